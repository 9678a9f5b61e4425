from functools import reduce

import pytest

from larpref.game.registry import Registry
from larpref.game.rules import change_rules
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.gear import Gear, Person
from larpref.ui.screens.desk.keypad import ERASE, typed
from larpref.ui.screens.desk.search import matching
from tests.default_game import HouseRules

SEARCH = "Chercher ou ajouter un nom"


def stored(server):
    return Registry(Journal(FolderStore(server.data))).records()


def enrol(journal, *people):
    drafts = [Registry(journal).add(person) for person in people]
    journal.append(*(draft for _, draft in drafts))
    return [id for id, _ in drafts]


@pytest.mark.parametrize(
    ("keys", "digits"),
    [("110,5", "110,5"), (",5", "0,5"), ("1,,2,", "1,2"), ("007", "7"), (["1", ERASE, ERASE], "")],
)
def test_the_keypad_only_makes_numbers(keys, digits):
    assert reduce(typed, keys, "") == digits


def test_a_search_ignores_accents_and_word_order_and_prefers_the_start_of_a_word():
    names = {"a": "anselme", "e": "eloise la rousse", "z": "zoe"}
    assert matching(names, "ÉL") == ["e", "a"]
    assert matching(names, "rou élo") == ["e"]


def test_a_whole_check_in_with_an_override_then_a_second_one(phone, server):
    phone.open("/desk")
    phone.fill(SEARCH, "Éloïse")
    phone.taps("Ajouter « Éloïse »", "PV", "6", "Arme", "1", "1", "0", "Virgule", "5")
    phone.see("Grande arme, 3 PS")
    phone.see("Interprétation")
    phone.taps("Hast", "Mousse sûre", "Ajouter")
    phone.taps("Armure", "Torse", "Bras gauche", "Jambe droite", "Casque", "Métal", "Casque de cuir")
    phone.see("Armure, 4 PA, 1 PS")
    phone.taps("Ajouter", "Limite PA", "3")
    phone.see("Anomalies : 2")
    phone.tap("Déroger")
    phone.fill("Votre nom", "Maud")
    phone.tap("Confirmer")
    phone.see("Une dérogation demande un motif.")
    phone.taps("Compris", "Accord de l’organisation")
    phone.see("Dérogation de Maud")
    phone.tap("Suivant")
    phone.see("1 en règle")

    server.restart()
    phone.open("/desk")
    phone.fill(SEARCH, "eloi")
    phone.taps("Éloïse", "Limite PA", "4", "Hast", "Arme", "Enregistrer", "Accepter")
    phone.see("Accepté par Maud")
    phone.see("Motif : Accord de l’organisation")
    (record,) = stored(server)
    assert [(check.decision, check.findings) for check in record.checks] == [
        ("overridden", ("hast-too-short", "pa-above-limit")),
        ("accepted", ()),
    ]
    weapon, armour, helmet = record.person.gear
    assert (weapon.name, weapon.kind, weapon.size, weapon.foam_safe) == ("Arme", "arme", "110,5 cm", True)
    assert (armour.torso, armour.limbs, armour.material, helmet.material) == (True, 2, "metal", "leather")


def test_full_limbs_without_a_torso_then_undo_a_refusal_and_a_removal(phone, server):
    journal = Journal(FolderStore(server.data))
    journal.append(change_rules(HouseRules(full_limb_gives_two=True)))
    enrol(journal, Person(name="Anselme"), Person(name="Zoé"))
    phone.open("/desk")
    phone.taps("Anselme", "Armure", "Bras droit", "Bras droit", "Jambe gauche", "Ajouter")
    phone.see("Choisissez le matériau de l’armure.")
    phone.taps("Compris", "Cuir", "Casque", "Casque de cuir", "Ajouter")
    phone.see("3 PA portés")
    phone.tap("Annuler la dernière saisie")
    phone.see("0 PA porté")
    phone.tap("Annuler la dernière saisie")
    phone.see("Rien à annuler")
    phone.tap("Refuser")
    phone.fill("Votre nom", "Maud")
    phone.taps("Matériel dangereux", "Suivant", "1 à revoir")
    phone.see_no("Zoé")
    phone.taps("Anselme", "Autres actions", "Retirer de la liste", "Retirer")
    phone.see("0 à revoir")
    assert [record.person.name for record in stored(server)] == ["Zoé"]


def test_namesakes_are_joined_and_their_conflicts_chosen(phone, server):
    here, there = Journal(FolderStore(server.data)), Journal(MemoryStore())
    for journal, pv, size in ((here, 5, "90 cm"), (there, 6, "120 cm")):
        enrol(journal, Person(name="Aldric", pv=pv, gear=(Gear(name="Épée", kind="arme", size=size),)))
    (other,) = enrol(there, Person(name="Zoé"))
    there.append(Registry(there).check(other, "accepted", "Maud"))
    here.merge(there.all_events())
    phone.open("/desk")
    phone.tap("Conflits à trancher : 1")
    phone.see("Maud")
    phone.taps("Même personne", "Garder : 5", "Garder les deux objets")
    phone.see("Aucun conflit")
    assert sorted(gear.size for gear in stored(server)[0].person.gear) == ["120 cm", "90 cm"]
    phone.taps("Annuler le dernier choix", "Garder : Arme moyenne, 90 cm, 2 PS", "Retour à l’accueil")
    phone.see("1 en attente")
    record, _ = stored(server)
    assert (record.person.figures.get("pv"), [gear.size for gear in record.person.gear]) == (5, ["90 cm"])
    assert not record.conflicts


def test_missing_pv_are_asked_before_the_hand_over_and_may_call_for_a_new_decision(phone, server):
    journal = Journal(FolderStore(server.data))
    (id,) = enrol(journal, Person(name="Zoé"))
    journal.append(Registry(journal).check(id, "accepted", "Maud"))
    phone.open("/desk")
    phone.taps("Zoé", "Remettre la fiche", "13")
    phone.see("Anomalies : 1")
    phone.taps("Annuler la dernière saisie", "Remettre la fiche", "5")
    phone.fill("Votre nom", "Luc")
    phone.tap("Confirmer")
    phone.see("Copier le code")
