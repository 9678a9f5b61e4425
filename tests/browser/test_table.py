from importlib import import_module

from larpref.tabletop import SYSTEMS
from tests.browser.offline import offline_app


def test_an_exchange_in_each_system_on_the_offline_build(build):
    with offline_app(build, "/more") as phone:
        phone.server.stop()
        phone.tap("Table")
        for system in SYSTEMS:
            phone.goto(f"/table/{system}")
            phone.tap("Nouvelle rencontre")
            import_module(f"tests.browser.exchanges.{system}").play(phone)

        phone.restart(offline=True).open("/table/lud")
        phone.tap("Rencontre")
        phone.tap("Annuler")
        phone.see("Annulé")
        phone.tap("Historique")
        phone.see("Taranis")
