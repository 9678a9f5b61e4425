import re

from larpref.game.registry import Registry
from larpref.game.rules import use_rulebook
from larpref.journal import FolderStore, Journal
from larpref.larp.gear import Gear, Person
from tests.rulebook.test_checkin import book


def desk(phone, server, name, **person):
    journal = Journal(FolderStore(server.data))
    journal.append(*use_rulebook(journal, book(name)), Registry(journal).add(Person(name="Ana", **person))[1])
    phone.open("/desk").tap("Ana")


def stored(server):
    return Registry(Journal(FolderStore(server.data))).records()[0].person


def foreign(phone):
    return re.findall(r"\bP[VAEFS]\b", phone.read())


def test_three_measures_make_a_class_and_the_kind_changes_the_form(phone, server):
    desk(phone, server, "chronicles")
    phone.taps("Arme", "4", "0")
    phone.see("Il manque : Striking ; Handle.")
    phone.taps("Striking", "2", "2", "Handle", "1", "8")
    phone.see("Classe la plus proche : Long")
    assert not foreign(phone)
    phone.taps("Total", "6", "0", "Striking", "4", "0", "Polearm")
    phone.see("Il manque : Has a head")
    phone.taps("Oui", "Spear", "Ajouter", "Armure", "8", "Ajouter", "Limite Armor", "5")
    phone.see("Anomalies : 1")
    assert not foreign(phone)
    phone.taps("Spear", "Handle", "Retour")
    phone.see("Anomalies : 1")
    spear, armour = stored(server).gear
    assert (spear.kind, spear.answers) == ("spear", {})
    assert spear.measures == {"total": "60 po", "striking": "40 po", "handle": "18 po"}
    assert (armour.measures, stored(server).figures) == ({"rating": "8"}, {"armor_limit": 5})


def test_armour_by_material_and_an_item_from_another_rulebook(phone, server):
    desk(phone, server, "empire", pv=5, gear=(Gear(name="Épée", kind="arme", size="120 cm", ps=2),))
    phone.see("Anomalies : 1")
    phone.taps("Épée", "Arme")
    phone.see("Needs Weapon Master.")
    phone.taps("Enregistrer", "Armure", "Heavy", "Ajouter")
    phone.see("Heavy armour, 4 Hits")
    assert not foreign(phone)
    phone.tap("Accepter")
    phone.fill("Votre nom", "Maud")
    phone.taps("Confirmer", "Remettre la fiche")
    phone.see("Copier le code")
    assert stored(server).figures == {"pv": 5}
    phone.open("/printing")
    assert "Hits <b>6</b>" in phone.download("Cartes de personnage").text
    assert "Needs Weapon Master." in phone.download("Étiquettes d’objets").text


def test_a_body_and_a_helmet_with_no_solidity(phone, server):
    desk(phone, server, "guild")
    phone.taps("Armure", "Torse", "Bras droit", "Mail", "Casque", "Ajouter")
    phone.see("4 Armour portés")
    phone.taps("Arme", "Bow", "3", "5")
    phone.see("Too strong for our field.")


def test_a_rulebook_with_no_check_in_has_figures_and_foam_safety(phone, server):
    desk(phone, server, "bare")
    phone.taps("Energy", "2", "Life", "4", "Bouclier", "Mousse dangereuse")
    assert not foreign(phone)
    phone.tap("Ajouter")
    phone.see("Bouclier : Mousse non conforme.")
    assert stored(server).figures == {"energy": 2, "life": 4}
