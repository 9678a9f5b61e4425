from tests.browser.driver import Phone


def test_each_browser_keeps_its_own_holder_across_a_restart(phone, server):
    phone.resize(360, 640)
    phone.open()
    keys = phone.button("Critique").bounding_box()
    skip = phone.button("Passer").bounding_box()
    assert skip["y"] + skip["height"] < keys["y"]
    phone.tap("Arbitre")
    phone.fill("Votre nom", "Anne")
    phone.tap("Confirmer")
    phone.see_no("Qui signe")
    assert phone.button("Critique").bounding_box() == keys

    other = Phone(phone.context.browser, server).open()
    other.tap("Joueur")
    other.see("Scanner ma fiche")
    other.close()

    server.restart()
    phone.open("/more")
    phone.see("Arbitre · Anne")
