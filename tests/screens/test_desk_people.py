import pytest

from larpref.exchange.codes import read_code
from larpref.game.characters import Characters
from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.gear import Gear, Person
from larpref.ui.holder import keep
from tests.screens.test_desk import SEARCH, enrol, stored

GEAR = (
    Gear(name="Épée", kind="arme", size="1100 mm"),
    Gear(name="Dague", kind="arme", size="40 cm"),
    Gear(name="Rondache", kind="bouclier", size="50 cm"),
    Gear(name="Brigandine", kind="armure", material="leather"),
)
YSOLDE = Person(
    name="Ysolde",
    pv=5,
    gear=GEAR,
    player="Léa Morel",
    ticket="12",
    faction="Corbeaux",
    details={"Repas": "Végétarien"},
    private={"Allergies": "Arachide", "Urgence": "Gaël Roy"},
)
GAEL = Person(
    name="Gaël", pv=4, player="Luc Roy", ticket="112", faction="Loups", private={"Allergies": "R.A.S."}
)


def sign(phone, **more):
    phone.do(lambda: keep(phone.app, desk_checker="Maud", **more))
    return phone


@pytest.fixture
def desk(phone, server):
    enrol(Journal(FolderStore(server.data)), YSOLDE, GAEL)
    return sign(phone.open("/desk"))


def sheet(server):
    return Characters(Journal(FolderStore(server.data))).sheet(stored(server)[0].id)


def test_four_items_in_order_take_four_taps_with_the_code(desk, server):
    desk.fill(SEARCH, "morel")
    taps = ("Ysolde", "Tout est sûr", "Accepter", "Remettre la fiche")
    desk.taps(*taps)
    desk.see("Copier le code")
    record = stored(server)[0]
    assert len(taps) <= 4
    assert ([gear.foam_safe for gear in record.person.gear], record.presence) == ([True] * 4, "present")
    assert [item.name for item in sheet(server).items] == ["Épée", "Dague", "Rondache"]


@pytest.mark.parametrize("query", ["LEA mor", "12", "corbeaux yso", "vegetarien", "arachide"])
def test_enter_opens_the_one_person_found_by_anything(desk, query):
    desk.fill(SEARCH, query)
    desk.submit(SEARCH)
    desk.see("Léa Morel · Billet 12 · Corbeaux")


def test_a_mistyped_ticket_adds_nobody_and_a_contact_hides_no_player(desk, server):
    desk.fill(SEARCH, "999")
    desk.submit(SEARCH)
    desk.fill(SEARCH, "gael")
    desk.see_no("Ysolde")
    assert len(stored(server)) == 2


def test_unchecked_foam_is_a_warning_before_and_after_accepting(desk, server):
    desk.taps("Ysolde", "Mousse sûre : Épée", "Accepter")
    desk.see("Mousse non vérifiée : Dague, Rondache.")
    assert not stored(server)[0].checks
    desk.tap("Confirmer sans vérifier")
    desk.see("Accepté par Maud")
    desk.see("Mousse non vérifiée : Dague, Rondache.")
    desk.taps("Annuler la dernière saisie", "Accepter", "Tout est sûr : accepter")
    desk.see("En règle")
    desk.see_no("Mousse non vérifiée")


def test_accepting_without_a_weapon_keeps_it_off_the_sheet_until_it_is_mended(desk, server):
    desk.taps("Ysolde", "Mousse dangereuse : Épée", "Le reste est sûr", "Accepter sans cette arme")
    desk.see("En règle")
    desk.see("Mis de côté")
    assert [item.name for item in sheet(server).items] == ["Dague", "Rondache"]
    tags = desk.window("/printing").download("Étiquettes d’objets").text
    assert ("Dague" in tags, "Épée" in tags) == (True, False)
    desk.taps("Reprendre : Épée", "Mousse sûre : Épée")
    desk.see("Modifié depuis la décision de Maud")
    desk.tap("Accepter")
    assert {item.name for item in sheet(server).items} == {"Épée", "Dague", "Rondache"}


def test_a_change_of_life_reaches_the_sheet_and_needs_a_new_decision(desk, server):
    desk.taps("Ysolde", "Tout est sûr", "Accepter", "PV", "6")
    desk.see("En attente")
    assert not desk.has("Remettre la fiche")
    desk.taps("Accepter", "Fiche en jeu")
    assert (sheet(server).pv, desk.app.route) == (6, f"/play/{stored(server)[0].id}")


@pytest.mark.parametrize("second", ["Métal", "Mousse sûre"])
def test_a_second_window_on_one_item_keeps_unsafe_foam(desk, server, second):
    other = desk.window("/desk")
    for window in (desk, other):
        window.taps("Ysolde", "Épée")
    desk.taps("Mousse dangereuse", "Enregistrer")
    other.taps(second, "Enregistrer")
    record = stored(server)[0]
    material = "metal" if second == "Métal" else None
    assert (record.person.gear[0], record.conflicts) == (GEAR[0].but(foam_safe=False, material=material), ())


def test_an_acceptance_does_not_lift_a_refusal_that_was_not_on_screen(desk, server):
    desk.taps("Ysolde", "Tout est sûr")
    accept, journal = desk.button("Accepter"), Journal(FolderStore(server.data))
    desk.wait(1)
    journal.append(Registry(journal).check(stored(server)[0].id, "refused", "Luc", "Ivre"))
    accept.tap(after=0)
    desk.see("Refusé par Luc. Motif : Ivre")
    desk.see("À revoir")


@pytest.mark.parametrize(
    ("size", "keys", "result"),
    [
        ("1100 mm", "1 1 2", "112 cm"),
        ("1100 mm", "Effacer 5", "1105 mm"),
        ("1,1 m", "1 1 2", "112 cm"),
        ("1,1 m", "1 Virgule 2", "1,2 m"),
        ("44 po", "4 5", "45 po"),
    ],
)
def test_a_new_number_is_never_in_a_unit_that_no_key_shows(phone, server, size, keys, result):
    enrol(Journal(FolderStore(server.data)), Person(name="Ana", gear=(GEAR[0].but(size=size),)))
    phone.open("/desk").taps("Ana", "Épée", *keys.split(), "Enregistrer")
    assert stored(server)[0].person.gear[0].size == result


def test_staff_see_a_mark_then_edit_the_notes(desk, server):
    desk.tap("Gaël")
    desk.see_no("Note médicale")
    desk.taps("Retour", "Ysolde")
    desk.see("Note médicale")
    desk.see_no("Arachide")
    desk.tap("Léa Morel")
    assert desk.value("Allergies") == "Arachide"
    desk.fill("Allergies", "Guêpes")
    desk.fill("Faction", "")
    desk.tap("Ajouter un champ")
    desk.fill("Nom du champ", "Tente")
    desk.tap("Confirmer")
    desk.fill("Tente", "B4")
    desk.tap("Enregistrer")
    desk.see("Tente : B4")
    person = stored(server)[0].person
    assert (person.faction, person.private) == ("", {"Allergies": "Guêpes", "Urgence": "Gaël Roy"})


@pytest.mark.parametrize("role", ["player", "crew"])
def test_players_and_crew_see_nothing_private(desk, server, role):
    sign(desk, role=role).fill(SEARCH, "arachide")
    desk.see_no("Ysolde")
    desk.fill(SEARCH, "")
    desk.tap("Ysolde")
    desk.see_no("Note médicale")
    desk.tap("Léa Morel")
    desk.see_no("Allergies")
    desk.fill("Billet", "13")
    desk.tap("Enregistrer")
    assert stored(server)[0].person == YSOLDE.but(ticket="13")
    desk.goto("/lists")
    desk.see_no("privé")


def test_filters_by_presence_and_faction(desk):
    desk.taps("Gaël", "Autres actions", "Parti", "Retour", "Filtrer", "Parti : 1")
    desk.see("Gaël")
    desk.see_no("Ysolde")
    desk.taps("Retirer le filtre", "Filtrer", "Corbeaux : 1")
    desk.see("1 en attente")
    desk.see_no("Gaël")


def test_private_notes_are_in_no_code_card_or_tag(desk, server):
    desk.taps("Ysolde", "Tout est sûr", "Accepter", "Remettre la fiche", "Copier le code")
    handed = repr(read_code(desk.clipboard, desk.app.now()))
    desk.open("/printing")
    pages = [desk.download(name).text for name in ("Cartes de personnage", "Étiquettes d’objets")]
    for text in (handed, *pages):
        assert "Ysolde" in text
        assert "Arachide" not in text
        assert "Gaël Roy" not in text


def test_a_note_for_the_log_starts_from_the_persons_menu(desk, server):
    desk.taps("Ysolde", "Autres actions", "Noter", "Règle rappelée", "Enregistrer")
    [entry] = Log(Journal(FolderStore(server.data))).entries()
    assert (entry.about, entry.by, desk.app.route) == (stored(server)[0].id, "Maud", f"/desk/{entry.about}")


def test_failing_an_items_foam_adds_nothing_above_the_next_row(desk):
    def above():
        return desk.read().partition("Mousse sûre : Dague")[0].splitlines()

    desk.tap("Ysolde")
    before = above()
    desk.tap("Mousse dangereuse : Épée")
    desk.see("Anomalies : 1")
    assert len(above()) == len(before) < len(desk.read().splitlines())


@pytest.mark.parametrize(("role", "counted"), [("desk", True), ("crew", False), ("player", False)])
def test_a_private_conflict_is_counted_only_where_it_can_be_settled(desk, server, role, counted):
    journal = Journal(FolderStore(server.data))
    seen = Registry(journal).records()[0]
    for text in ("Noix", "Gluten"):
        journal.append(*Registry(journal).write(seen.id, {"private:Allergies": text}, seen=seen))
    sign(desk, role=role)
    for route in ("/merge", "/desk", f"/desk/{seen.id}"):
        desk.goto(route)
        assert desk.shows("à trancher") == counted


@pytest.mark.parametrize(("role", "printed"), [("organiser", True), ("crew", False)])
def test_the_summary_has_injuries_for_staff_alone_and_private_notes_for_nobody(desk, role, printed):
    desk.do(lambda: desk.app.save(Log(desk.app.journal).note("injury", "Entorse", "Anne")))
    sign(desk, role=role).goto("/games")
    page = desk.download("Bilan à imprimer").text
    assert ("Entorse" in page, "Arachide" in page) == (printed, False)
