from tests.browser.offline import offline_app
from tests.browser.test_offline import create, taps


def test_the_offline_app_keeps_its_games_apart_across_tabs_and_restarts(build):
    with offline_app(build) as phone:
        create(phone, "Ysolde")
        phone.goto("/games")
        phone.tap("Nouveau jeu")
        phone.fill("Nom du jeu", "Hiver")
        phone.tap("Commencer ce jeu")
        phone.see("Autres jeux")
        phone.back()
        phone.see("Réglages")
        create(phone, "Gaël")

        phone.restart()
        phone.open("/sheets")
        phone.see("Gaël")
        phone.see_no("Ysolde")
        other = phone.new_tab()
        other.open("/games")
        taps(other, "Jeu sans nom", "Passer à ce jeu")
        phone.page.bring_to_front()
        phone.see("Ysolde")
        phone.goto("/games")
        taps(phone, "Supprimer ce jeu", "Supprimer définitivement", "Effacer")
        phone.see("a été supprimé")
        phone.tap("Fiches")
        phone.see("Gaël")
