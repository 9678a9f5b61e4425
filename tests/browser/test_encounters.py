from larpref.tabletop import SYSTEMS
from tests.browser.offline import offline_app
from tests.screens.exchanges import lud


def test_each_system_loads_with_no_signal_and_an_exchange_is_kept(build):
    with offline_app(build, "/more") as phone:
        phone.server.stop()
        for system in sorted(SYSTEMS, key="lud".__eq__):
            phone.goto(f"/table/{system}")
            phone.tap("Nouvelle rencontre")
            phone.button("Ajouter")
        lud.play(phone)

        phone.restart(offline=True).open("/table/lud")
        phone.tap("Rencontre")
        phone.tap("Annuler")
        phone.see("Annulé")
        phone.tap("Historique")
        phone.see("Taranis")
