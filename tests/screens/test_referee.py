from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from tests.default_game import new_sheet


def test_critique_is_answered_one_tap_from_launch(phone):
    phone.open()
    phone.tap("Critique")
    phone.see("Critique ignore l’armure")
    phone.see("PA : 3, traversé (règle)")
    phone.see("PA temporaires : 0, traversé (interprétation)")
    phone.see("PV : de 4 à 3")


def test_a_typed_call_is_mended_flagged_and_aimed(phone):
    phone.open("/referee")
    phone.fill("Taper une annonce", "4 magiqe")
    phone.see("Mot inconnu")
    phone.tap("Remplacer par « magique »")
    phone.see("Magique ignore l’armure")
    phone.see("Trop de dégâts : 3 au plus en magique")
    phone.fill("Taper une annonce", "brise")
    phone.see("Qu’est-ce qui a été frappé ?")
    phone.tap("Épée de métal")
    phone.see("Brisé")


def test_the_scratch_target_records_nothing(phone, server):
    phone.open("/referee")
    for name in ("Essai", "Frapper", "Frapper"):
        phone.tap(name)
    phone.see("PA : de 2 à 1")
    phone.tap("Remettre la cible à neuf")
    phone.see("PA : 3")
    for name in ("Régler", "Protection magique : plus", "Terminé", "Magique", "Frapper"):
        phone.tap(name)
    phone.see("Protection magique : de 1 à 0")
    assert not Journal(FolderStore(server.data)).streams()


def test_a_copied_character_is_left_unharmed(phone, server):
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet("Ysolde", pv=7))
    journal.append(draft)
    phone.open("/referee/scratch")
    for name in ("Régler", "Copier un personnage", "Ysolde", "Frapper"):
        phone.tap(name)
    phone.see("PV : de 7 à 6")
    assert Characters(Journal(FolderStore(server.data))).sheet(id).pv == 7


def test_a_row_of_the_table_opens_its_verdict(phone):
    phone.open("/referee/table")
    phone.tap("Vampirique. Protection magique traversé")
    phone.see("Vampirique ignore l’armure")


def test_a_lutte(phone):
    phone.open("/referee/lutte")
    phone.tap("PF de A : plus")
    phone.see("A l’emporte")
    phone.tap("A subit faiblesse")
    phone.see("Tous deux neutralisés")
    phone.tap("Aides de B : plus")
    phone.see("B l’emporte")


def test_an_impossible_duration_is_refused_as_a_duration(phone):
    phone.open("/referee")
    for call, cause in (
        ("sommeil 0 s", "de 1 seconde à 31 jours"),
        ("peur 1,5 s", "secondes entières"),
        ("peur 9000 heures", "de 1 seconde à 31 jours"),
    ):
        phone.fill("Taper une annonce", call)
        phone.see(cause)


def test_combat_durations_under_hors_combat_are_explained(phone):
    why = "Un coup ouvre le combat"
    phone.open("/referee")
    for call, explained in (("2 mental peur", True), ("peur", False), ("2 jambette", False)):
        phone.fill("Taper une annonce", call)
        assert phone.shows(why) == explained
