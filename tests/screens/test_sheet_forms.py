import pytest

from larpref.game.bestiary import Bestiary, Creature
from larpref.game.characters import SHEETS, Characters
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Edit
from larpref.larp.gear import Gear, Person
from larpref.larp.sheet import Armour, Item
from tests.default_game import new_sheet

QUESTION = "Quitter sans enregistrer"


def stored(server):
    return Characters(Journal(FolderStore(server.data)))


def add(server, *sheets):
    journal = Journal(FolderStore(server.data))
    characters = Characters(journal)
    ids, drafts = zip(*map(characters.create, sheets), strict=True)
    journal.append(*drafts)
    return ids[0]


def armour(server):
    characters = stored(server)
    sheet = characters.sheet(characters.listings()[0].id)
    return sheet.armour and sheet.armour.material, sheet.pa, sheet.pa_max


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ([], (None, 0, 0)),
        (["Métal"], ("metal", 2, 2)),
        (["Métal", "Cuir"], ("leather", 1, 1)),
        (["PA : plus"], ("leather", 1, 1)),
        (["PA : plus", "Métal"], ("metal", 1, 1)),
        (["Métal", "PA : plus", "Sans"], (None, 0, 0)),
        (["Cuir", "PA : moins"], (None, 0, 0)),
    ],
)
def test_armour_and_pa_agree_on_a_new_sheet(phone, server, taps, expected):
    phone.open("/sheets/new").fill("Nom", "Aldric")
    phone.taps(*taps, "Créer")
    assert armour(server) == expected


@pytest.mark.parametrize(
    ("pa", "taps", "expected"),
    [
        (0, ["PA : plus"], ("leather", 1, 1)),
        (0, ["PA max : plus"], ("leather", 0, 1)),
        (0, ["Métal"], ("metal", 2, 2)),
        (0, ["PS de l’armure : plus"], ("leather", 1, 1)),
        (3, ["Sans"], (None, 0, 0)),
        (3, ["Sans", "Métal"], ("metal", 3, 3)),
        (1, ["PA : moins"], ("leather", 0, 1)),
        (1, ["PA max : moins"], (None, 0, 0)),
    ],
)
def test_armour_and_pa_agree_after_a_correction(phone, server, pa, taps, expected):
    id = add(server, new_sheet("Aldric", pv=4, pa=pa))
    phone.open(f"/sheets/{id}/edit").taps(*taps, "Enregistrer")
    assert armour(server) == expected


def test_a_recorded_correction_that_left_pa_without_armour_replays_as_it_did(server):
    id = add(server, new_sheet("Aldric", pv=4, pa=2, armour=Armour(material="metal")))
    Journal(FolderStore(server.data)).append(stored(server).act(id, Edit(armour=None)))
    assert armour(server) == (None, 2, 2)


def test_one_tap_undoes_a_phase_on_every_sheet_and_spares_the_blows_since(phone, server):
    add(
        server, *(new_sheet(name, pv=9).with_figures({"pv": pv}) for name, pv in (("Aldric", 2), ("Bran", 5)))
    )
    phone.open("/sheets").taps("Phase", "Commencer la phase 1", "Retour", "Coup simple : Bran", "Phase")

    def state():
        characters = stored(server)
        return [(sheet.pv, sheet.phase) for sheet in (characters.sheet(r.id) for r in characters.listings())]

    phone.tap("Annuler la phase 1 pour tous")
    assert state() == [(2, 0), (4, 0)]
    assert phone.has("Commencer la phase 1")
    phone.tap("Rétablir la phase 1 pour tous")
    assert state() == [(4, 1), (6, 1)]


@pytest.mark.parametrize("from_a_card", [False, True])
@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Garder les deux", {"Squelette": 7, "Squelette 9": 3}),
        ("Remplacer", {"Squelette": 3}),
        ("Fermer", {"Squelette": 7}),
    ],
)
def test_a_template_is_not_replaced_unasked(phone, server, from_a_card, answer, expected):
    journal = Journal(FolderStore(server.data))
    first = Creature(sheet=new_sheet("Squelette", pv=7, monster=True), loot="Un os", lives=3)
    journal.append(Bestiary(journal).save(first, "first")[1])
    if from_a_card:
        add(server, new_sheet("Squelette 9", pv=3, monster=True))
        phone.open("/sheets").taps("Options : Squelette 9", "Garder au bestiaire")
    else:
        phone.open("/sheets/new").fill("Nom", "Squelette 9")
        phone.taps("Monstre", "Garder au bestiaire", "Créer")
    phone.tap(answer)
    kept = Bestiary(Journal(FolderStore(server.data))).creatures()
    assert {each.name: each.sheet.pv for each in kept.values()} == expected
    assert (kept["first"].loot, kept["first"].lives) == ("Un os", 3)
    assert len(stored(server).listings()) == (from_a_card or answer != "Fermer")


@pytest.mark.parametrize(
    "leave",
    [
        lambda phone: phone.tap("Retour"),
        lambda phone: phone.back(),
        lambda phone: phone.goto("/reference"),
        lambda phone: phone.do(lambda: phone.app.go("/more")),
    ],
    ids=["arrow", "system", "link", "tab"],
)
def test_every_way_out_of_a_correction_asks_and_keeps_all_or_nothing(phone, server, leave):
    id = add(server, new_sheet("Aldric", pv=4))
    phone.open("/sheets").taps("Corriger : Aldric", "Ajouter un objet")
    phone.fill("Nom de l’objet", "Dague")
    phone.tap("Confirmer")
    leave(phone)
    phone.tap("Rester")
    phone.see("Dague")
    phone.tap("PV : moins")
    leave(phone)
    phone.tap("Abandonner")
    phone.see_no("Corriger la fiche")
    assert len(Journal(FolderStore(server.data)).events(SHEETS + id)) == 1


def test_values_and_items_are_saved_together_with_no_question(phone, server):
    id = add(server, new_sheet("Aldric", pv=4, items=[Item(name="Épée"), Item(name="Écu")]))
    phone.open("/sheets").taps("Corriger : Aldric", "PV : moins", "Écu", "Retirer", "Ajouter un objet")
    phone.fill("Nom de l’objet", "épée")
    phone.tap("Confirmer")
    phone.see("déjà pris")
    phone.tap("Compris")
    phone.fill("Nom de l’objet", "Dague")
    phone.taps("Confirmer", "Dague", "PS : plus", "Confirmer", "Enregistrer")
    phone.see("PV 3/4")
    assert [(item.name, item.ps) for item in stored(server).sheet(id).items] == [("Épée", 1), ("Dague", 2)]


@pytest.mark.parametrize(
    ("route", "opening", "edit"),
    [
        ("/sheets", "Nouvelle fiche", "PV : plus"),
        ("/sheets", "Corriger : Aldric", "Empoisonné"),
        ("/desk/{}", "Arme", "9"),
        ("/desk/{}", "Dague", "Mousse sûre"),
        ("/desk/{}", "Armure", "Casque"),
        ("/desk/{}", "Cotte", "Bras gauche"),
    ],
)
def test_a_form_asks_only_once_something_was_entered(phone, server, route, opening, edit):
    add(server, new_sheet("Aldric", pv=4))
    journal = Journal(FolderStore(server.data))
    gear = (
        Gear(name="Dague", kind="arme", size="25,5 cm"),
        Gear(name="Cotte", kind="armure", material="metal"),
    )
    person, draft = Registry(journal).add(Person(name="Bran", gear=gear))
    journal.append(draft)
    phone.open(route.format(person)).taps(opening, "Retour")
    assert not phone.shows(QUESTION)
    phone.taps(opening, edit, "Retour")
    phone.see(QUESTION)


def test_the_immunity_form_says_that_mental_is_damage_and_offers_the_effects(phone):
    phone.open("/sheets/new").fill("Nom", "Golem")
    phone.taps("Monstre", "Immunités", "Mental")
    phone.see("« Mental » n’arrête pas un charme")
    phone.tap("Tous les effets mentaux")
    phone.see_selected("Peur")
    phone.tap("Terminé")
    phone.see("mental (dégâts), effets mentaux")
    phone.taps("Créer", "Annonce", "Effets", "charme", "Sans durée")
    phone.see("Immunité : charme")


def test_another_page_or_group_of_the_roster_starts_at_the_top(phone, server):
    add(server, *(new_sheet(f"Orc {n}", pv=3, monster=True) for n in range(20)))
    phone.open("/sheets")
    for button in ("Page suivante", "Monstres"):
        phone.scroll(300)
        phone.tap(button)
        phone.settle()
        assert phone.scrolled == 0
