from importlib import import_module

import pytest

from larpref.tabletop import SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_exchange_then_a_restart_and_an_undo(phone, server, system):
    phone.open("/more").tap("Table")
    phone.goto(f"/table/{system}")
    phone.tap("Nouvelle rencontre")
    import_module(f"tests.screens.exchanges.{system}").play(phone)

    server.restart()
    phone.open(f"/table/{system}").taps("Rencontre", "Annuler")
    phone.see("Annulé")
