"""tests/fixtures/season-1 holds the formats that came after the first release. Never make it again."""

import asyncio
import json
import shutil
from datetime import date
from types import SimpleNamespace

import pytest

from larpref.errors import Refusal
from larpref.exchange.bestiary_lists.plan import plan_import
from larpref.exchange.bestiary_lists.reader import read_creatures
from larpref.exchange.codes import SharedRules, read_code
from larpref.exchange.lists.intake import read_as_before
from larpref.exchange.lists.reader import read_list
from larpref.game.announcements import announcements
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.encounters import Encounters
from larpref.game.games import game_of
from larpref.game.log import Log
from larpref.game.phases import catch_up, last_phase
from larpref.game.registry import Registry
from larpref.game.rules import current_rules, use_rulebook
from larpref.game.runs import Runs
from larpref.game.updates import update_needed
from larpref.game.waves import Waves
from larpref.hub.grants import Grants
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.rulebook import read_rulebook
from larpref.rulebook.adapting import adaptations, take_all_back
from larpref.ui.screens.drill.memory import progress_in
from tests.breaking.support import SEASON, SEASON_END, YSOLDE, season_events
from tests.breaking.tour import tour

START = SEASON_END - 60_000
GAME, EDITION = "aaae5b8ab0e8a5b9", "cc7419785216b4e1"
PEOPLE = [
    {
        **{"name": "Ysolde", "player": "Joueuse A", "ticket": "B-101", "faction": "Corbeaux"},
        **{"pv": 7, "pe": 5, "details": {"Tente": "12"}, "private": {"Remarque": "asthme"}},
        "gear": [{"name": "Épée", "kind": "arme", "size": "95 cm"}],
        "skills": {
            "skill:coup sournoi": "Coup sournois",
            "spell:boule de feu": "Boule de feu (2 PE) : 3 de feu",
            "potion:elixir": "Élixir",
        },
    },
    {
        **{"name": "Bran", "player": "Joueur B", "ticket": "B-102", "faction": "Loups"},
        **{"pv": 4, "pe": 0, "details": {"Tente": "7"}},
    },
]


def plain(model):
    return model.model_dump(mode="json", exclude_defaults=True)


def merged(events):
    journal = Journal(MemoryStore(), wall=lambda: SEASON_END)
    journal.merge(events)
    return journal


def code(kind):
    return read_code((SEASON / f"{kind}-code.txt").read_text("ascii"), SEASON_END)


def check_ysolde(sheet):
    """7 PV, less 2, 3 and 1, plus 2 from a potion and 2 from a phase. 5 PE, less 2, plus 1."""
    assert (sheet.name, sheet.pv, sheet.pv_max, sheet.pe, sheet.phase) == ("Ysolde", 5, 7, 4, 1)
    assert (sheet.used, sheet.reminders) == ({"Élixir": 1}, ("spécial",))
    assert [plain(skill) for skill in sheet.skills] == [
        {"name": "Coup sournois"},
        {"name": "Boule de feu", "kind": "spell", "cost": {"pe": 2}, "shout": "3 de feu"},
        {"name": "Élixir", "kind": "potion"},
    ]


def check_lich(lich):
    sheet = lich.sheet
    assert (sheet.name, sheet.pv, sheet.pa, sheet.immunities) == ("Liche", 12, 2, ("poison",))
    assert [weakness.qualifier for weakness in sheet.weaknesses] == ["feu"]
    assert [(each.call.number, each.call.qualifiers, each.note) for each in lich.calls] == [
        (2, ("eau",), ""),
        (None, ("estoc",), "Une fois par combat"),
    ]
    assert (lich.briefing, lich.loot, lich.lives) == ("Parle bas.", "Une clé", 2)


@pytest.fixture
def device(tmp_path):
    folder = shutil.copytree(SEASON / "device", tmp_path / "data")
    return GameJournal(FolderStore(folder), wall=lambda: SEASON_END)


@pytest.fixture(params=["folder", "event file"])
def journal(request, device):
    journal = device if request.param == "folder" else merged(season_events())
    assert (len(journal.all_events()), journal.notices, update_needed(journal)) == (97, [], [])
    return journal


def test_a_folder_with_a_closed_game_a_deleted_one_and_the_current_one(device):
    lande, brumes = Games(device).held()
    assert lande.game[1:5] == ("Lande", date(2026, 5, 1), date(2026, 5, 3), True)
    assert (brumes.game[:5], brumes.current) == ((GAME, "Brumes", date(2026, 11, 18), None, False), True)
    assert json.loads((SEASON / "lande.json").read_bytes())["format"] == 2
    for past in (asyncio.run(Games(device).look_at(lande.key)), merged(season_events("lande"))):
        assert (game_of(past), current_rules(past).name) == (lande.game, "empire")
        # The second treatment began at 6 s, and takes 30.
        during, after = (Characters(past).sheet("wren", START + 1000 * s) for s in (35, 36))
        assert [(each.state, each.points("hits")) for each in (during, after)] == [("dying", 0), ("ok", 1)]


def test_an_adapted_edition_and_its_house_rule(journal):
    rules = current_rules(journal)
    assert (rules.digest, rules.changes(), rules.calls["estoc"].damage) == (EDITION, {"cap": 14}, 2)
    assert (rules.states["agonie"].lasts, rules.states["agonie"].then) == (600, "mort")
    assert (rules.skills["coup sournois"].cost, rules.skills["élixir"].doses) == ({"pe": 2}, 3)
    assert "coup brise armure" not in rules.skills
    assert rules.forge.prices.repair == {"": "2 lingots"}


def test_people_and_their_private_notes(journal):
    registry = Registry(journal)
    records = registry.records()
    assert [plain(record.person) for record in records] == PEOPLE
    assert [(registry.status(each), each.presence) for each in records] == [
        ("done", "present"),
        ("waiting", "gone"),
    ]


def test_skills_a_scan_and_a_blow_from_a_clock_an_hour_ahead(journal):
    characters = Characters(journal)
    check_ysolde(sheet := characters.sheet(YSOLDE))
    assert sheet.combat_ends == START + 25_000 + 15 * 60_000
    assert characters.sheet("gael").pv == 1 + 2


def test_phases_and_announcements(journal):
    assert last_phase(journal, Characters(journal))[0] == 1
    assert catch_up(journal, ["phases"]) == []
    assert [(each.text, each.by, each.withdrawn) for each in announcements(journal, withdrawn=True)] == [
        ("Repas à midi", "Orga", False),
        ("Orage", "Orga", True),
    ]


def test_the_log(journal):
    referral, warning, injury, ruling = entries = Log(journal).entries(withdrawn=True)
    assert [(each.kind, each.text, each.by, each.name) for each in entries] == [
        ("referral", "", "", "Ysolde"),
        ("warning", "Frappe trop fort", "Arbitre", "Ysolde"),
        ("injury", "Cheville", "Arbitre", "Bran"),
        ("ruling", "Erreur", "Arbitre", ""),
    ]
    assert (referral.dealt_with.by, warning.corrected.by, ruling.withdrawn.by) == ("Orga", "Orga", "Arbitre")
    assert (warning.earlier, warning.withdrawn) == (("Frappe fort",), None)
    assert injury.stream.startswith("private/")


def test_the_bestiary_and_a_wave_in_its_second_run(journal):
    bestiary = Bestiary(journal)
    assert (list(bestiary.creatures()), bestiary.edition("rat")) == (["lich", "rat"], 5)
    check_lich(bestiary.get("lich"))
    (wave,) = Waves(journal).waves()
    assert (wave.name, wave.rows, wave.run, wave.running) == ("Crypte", (("rat", 2), ("lich", 1)), 2, True)
    assert wave.crew == {("lich", 1): "Maud", ("rat", 1): "Malo"}
    sheets = [each.sheet for each in Runs(journal, Characters(journal), bestiary).fighters(wave).values()]
    # One blow on all, a second one undone, then a phase.
    assert [(each.name, each.pv, each.pa) for each in sheets] == [
        ("Rat 1", 2, 0),
        ("Rat 2", 2, 0),
        ("Liche", 12, 1),
    ]
    assert len(Characters(journal).listings(archived=True)) == 3


def test_a_renamed_combatant_and_the_game_goes_on(journal):
    encounters = Encounters(journal)
    (heading,) = encounters.headings("ardri")
    assert [each.name for each in encounters.result("ardri", heading.id).state.characters] == ["Anaïs"]
    tour(journal)


def test_the_drill_s_progress(device):
    app = SimpleNamespace(journal=device, device=SimpleNamespace(browser_settings=None))
    progress = progress_in(app, "default")
    (missed,) = progress.missed
    assert (progress.rounds, progress.seen) == (2, ("call:critique",))
    assert (missed.target.pv, missed.target.pa, missed.blow.call.qualifiers) == (3, 2, ("critique",))


def test_the_remembered_columns(device):
    content = b"Qui;Joueur;Billet;Faction;PV;PE;Remarque;Tente\nAna;;;;3;;noix;4\n"
    listed, mapping = read_as_before(content, current_rules(device), device, {})
    assert mapping == {"Qui": "person", "Remarque": "private", "Tente": "keep"}
    assert [(each.name, each.private) for each in listed.people] == [("Ana", {"Remarque": "noix"})]


def test_a_hub_s_withdrawn_invitation_and_what_it_set_aside(tmp_path):
    folder = shutil.copytree(SEASON / "access", tmp_path / "access")
    grants = Grants(Journal(FolderStore(folder), wall=lambda: SEASON_END))
    assert [(note.stream, note.data["reason"]) for note in grants.aside()] == [("aside/phone", "stream")]
    with pytest.raises(Refusal) as refused:
        grants.invited("706579270144f34c10a19d42", None, "new")
    assert refused.value.key == "hub.invitation_over"


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_exported_lists(extension):
    rules = current_rules(merged(season_events()))
    listed = read_list((SEASON / f"people.{extension}").read_bytes(), rules)
    assert ([plain(person) for person in listed.people], listed.faults) == (PEOPLE, [])
    journal = merged([])
    journal.append(*use_rulebook(journal, rules))
    creatures = read_creatures((SEASON / f"bestiary.{extension}").read_bytes(), rules)
    journal.append(*plan_import(journal, creatures, rules).drafts)
    lich, rat = Bestiary(journal).creatures().values()
    check_lich(lich)
    assert (rat.name, rat.sheet.pv, rat.lives) == ("Rat", 2, None)


def test_a_rulebook_file_with_adaptations_and_skills():
    rules = read_rulebook((SEASON / "rulebook.toml").read_bytes())
    assert {key: row.bypasses for key, row in rules.calls.items()} == {"pierce": (), "thrust": ("armour",)}
    assert (rules.effects["sleep"].lasts, rules.states["down"].then) == (20, "dead")
    assert [(key, row.kind, row.cost, row.doses) for key, row in rules.skills.items()] == [
        ("lunge", "skill", {"mana": 2}, None),
        ("salve", "potion", None, 2),
        ("lullaby", "spell", {"mana": 1}, None),
    ]
    assert ("calls", "crush", "removed") in adaptations(rules)
    assert list(read_rulebook(take_all_back(rules.source).encode()).calls) == ["pierce", "crush"]


def test_codes():
    shared, invitation, creature = code("sheet"), code("invitation"), code("creature")
    check_ysolde(shared.sheet)
    assert (shared.id, shared.digest, shared.fingerprint) == (YSOLDE, EDITION, "SGF-HGH")
    assert (shared.origin.game, shared.origin.at, len(shared.origin.seen)) == (GAME, SEASON_END, 2)
    assert shared.invitation == invitation.but(role="player", sheet=YSOLDE)
    assert plain(invitation) == {
        **{"url": "https://hub.example.org", "game": GAME, "name": "Brumes"},
        **{"role": "crew", "secret": "0" * 24, "authority": "ab" * 16},
    }
    assert code("rulebook") == SharedRules(name="default", digest=EDITION, rules={"cap": 14})
    check_lich(creature.creature)
    assert (creature.id, creature.game, creature.sheet_id) == ("lich", GAME, "8cbd26ac71272119")
