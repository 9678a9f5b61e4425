from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.gear import Gear, Person


def test_an_organiser_saves_pages_for_all_but_the_refused(phone, server):
    journal = Journal(FolderStore(server.data))
    desk, gear = Registry(journal), (Gear(name="Dague", kind="arme", size="25 cm"),)
    people = [desk.add(Person(name=f"Joueur {letter}", pv=3, gear=gear)) for letter in "ABCDEFGH"]
    journal.append(*(draft for _, draft in people))
    journal.append(desk.check(people[0][0], "refused", "Léa"))

    phone.open("/printing")
    assert "Joueur A" in phone.download("Rapport de contrôle").text
    tags = phone.download("Étiquettes d’objets").text
    assert tags.count("<svg") == 7
    assert "Joueur A" not in tags
    phone.see_no("Codes QR prêts")
    phone.fill("Tout le monde", "joueur c")
    phone.see("Cartes : 1")
    cards = phone.download("Cartes de personnage").text
    assert cards.count("<svg") == 1
    assert "Joueur C" in cards
    assert "Empreinte" in phone.download("Aide-mémoire des règles").text
