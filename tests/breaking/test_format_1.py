"""tests/fixtures/weekend-1 is format 1, frozen. Every later version must open it: never make it again."""

import shutil

import pytest

from larpref.exchange.codes import Tag, read_code
from larpref.exchange.lists.reader import read_list
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.encounters import Encounters
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp import legacy
from larpref.larp.actions import ACTIONS
from larpref.tabletop.play import load_system
from tests.breaking.support import END, FROZEN, SYSTEMS, frozen_events
from tests.breaking.tour import tour
from tests.default_game import shouted

RULES = {"wide_magic_shield": True, "cap": 14, "combat_effect_s": 20}
SWORD = {
    "name": "Épée",
    "kind": "arme",
    "size": "110,5 cm",
    "material": "metal",
    "ps": 2,
    "enchantment": "passif",
    "foam_safe": True,
}
PEOPLE = [
    {
        "name": "Ysolde",
        "pv": 6,
        "pe": 3,
        "pf": 1,
        "pa_limit": 4,
        "gear": [
            SWORD,
            {"name": "Cotte", "kind": "armure", "material": "metal", "limbs": 2, "full_limbs": 1},
        ],
    },
    {
        "name": "Bran",
        "pv": 7,
        "gear": [{"name": "Écu", "kind": "bouclier", "size": "24 po", "material": "wood"}],
    },
    {"name": "=Maëlle", "pv": 4, "gear": [{"name": "Dague", "kind": "arme", "size": "30 cm", "ps": 3}]},
    {"name": "Ysolde", "pv": 4},
    {"name": "Bran", "pv": 3},
]
YSOLDE = {
    "name": "Ysolde",
    "pv": 4,
    "pv_max": 6,
    "pa": 3,
    "pa_max": 3,
    "pe": 2,
    "pe_max": 3,
    "pf": 2,
    "armour": {"material": "metal", "ps": 2, "ps_max": 2},
    "helmet": "metal",
    "items": [{"name": "Épée", "ps": 3, "ps_max": 3, "metal": True}],
    "effects": [{"key": "Bénédiction", "ends": 1_780_000_939_000, "named": True, "category": "spell"}],
    "combat_ends": 1_780_000_940_000,
    "phase": 1,
}
CODES_MADE_AT = 1_780_000_243_000


def plain(model):
    return model.model_dump(mode="json", exclude_defaults=True)


def code(kind):
    return read_code((FROZEN / f"{kind}-code.txt").read_text("ascii"), CODES_MADE_AT)


@pytest.fixture(params=["folder", "event file"])
def journal(request, tmp_path):
    if request.param == "folder":
        journal = Journal(
            FolderStore(shutil.copytree(FROZEN / "journal", tmp_path / "data")), wall=lambda: END
        )
        assert journal.preferences == {"language": "en"}
    else:
        journal = Journal(MemoryStore(), wall=lambda: END)
        journal.merge(frozen_events())
    assert (len(journal.all_events()), journal.notices) == (252, [])
    return journal


def test_sheets_templates_and_house_rules(journal):
    characters = Characters(journal)
    assert current_rules(journal).changes() == RULES
    assert plain(characters.sheet("ysolde")) == YSOLDE
    assert (characters.sheet("troll").pv, characters.sheet("troll").immunities) == (15, ("poison",))
    assert [(row.name, row.monster) for row in characters.listings()] == [("Troll", True), ("Ysolde", False)]
    assert [row.name for row in characters.listings(archived=True)] == ["Bran le Roux"]
    assert [(each.name, each.sheet.pv) for each in Bestiary(journal).creatures().values()] == [("Troll", 20)]
    assert journal.redoable("sheet/ysolde").data["call"] == {
        "number": 3,
        "qualifiers": ["critique"],
        "effects": [],
        "durations": [],
        "metres": None,
    }


def test_the_desk(journal):
    registry = Registry(journal)
    records = registry.records()
    assert [plain(record.person) for record in records] == PEOPLE
    assert [registry.status(record) for record in records] == [
        "done",
        "flagged",
        "done",
        "waiting",
        "waiting",
    ]
    assert [(each.slot, [version.value for version in each.versions]) for each in records[1].conflicts] == [
        ("pv", [6, 7])
    ]
    assert [(check.decision, check.by, check.reason) for check in records[2].checks] == [
        ("refused", "Accueil", ""),
        ("overridden", "Orga", "Relique du scénario"),
    ]
    assert registry.namesakes() == [(records[0], records[3])]


def test_encounters_and_saved_combatants(journal):
    encounters = Encounters(journal)
    ardri, ether, grimoire, lud = (encounters.result(system, f"{system}-1").state for system in SYSTEMS)
    assert (ardri.combat, ardri.round) == (5, 2)
    assert [(each.name, each.legeres.missing, each.graves.missing) for each in ardri.characters] == [
        ("Ana 2", 2, 0),
        ("Bran", 0, 2),
        ("Cyr", 0, 0),
    ]
    assert [(each.name, each.pv) for each in ether.fighters[:2]] == [("Bran", 5), ("Ana", 2)]
    assert [(each.name, each.xp, each.mana) for each in ether.fighters[2:]] == [
        ("Ana 2", 200, 0),
        ("Sage", 0, 0),
        ("Mage", 0, 19),
    ]
    assert [(each.name, [wound.power for wound in each.wounds]) for each in grimoire.combatants] == [
        ("Bran", []),
        ("Cyr 2", []),
        ("Dana", []),
        ("Elouan", [5]),
    ]
    assert [(each.name, each.lost, each.fled) for each in lud.combatants] == [
        ("Ana 2", 0, False),
        ("Ana 3", 8, True),
        ("Cyr", 11, False),
    ]
    assert [list(encounters.cast(system)) for system in SYSTEMS] == [
        ["Ana"],
        ["Ana", "Bran"],
        ["Ana"],
        ["Ana"],
    ]
    headings = [(each.name, each.archived) for system in SYSTEMS for each in encounters.headings(system)]
    assert headings == [("Le gué", False)] * 3 + [("Le gué", True)]


def test_no_event_replays_as_skipped_and_the_weekend_goes_on(journal):
    characters, encounters = Characters(journal), Encounters(journal)
    entries = [entry for id in ("ysolde", "troll", "bran") for entry in characters.history(id)]
    moves = [move for system in SYSTEMS for move in encounters.history(system, f"{system}-1")]
    assert (sum(entry.event is not None for entry in entries), len(moves)) == (36, 166)
    assert [entry.event for entry in entries if any(step.code == "skipped" for step in entry.steps)] == []
    assert [event for event, steps in moves if any(step.key == "table.skipped" for step in steps)] == []
    tour(journal)


@pytest.mark.parametrize(
    ("system", "count"), [(None, 22), ("ardri", 42), ("ether", 32), ("grimoire", 13), ("lud", 12)]
)
def test_no_stored_action_or_move_loses_its_name(system, count):
    prefix = f"table/{system}/" if system else "sheet/"
    stored = {event.kind for event in frozen_events() if event.stream.startswith(prefix)} - {
        "create",
        "undo",
        "redo",
    }
    assert len(stored) == count
    stored = stored if system else {legacy.read_action(kind, {})[0] for kind in stored}
    assert stored <= ({move.__name__ for move in load_system(system).moves} if system else set(ACTIONS))


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_lists(name):
    listed = read_list((FROZEN / name).read_bytes())
    assert ([plain(person) for person in listed.people], listed.faults) == (PEOPLE, [])


def test_codes():
    shared = code("sheet")
    assert (shared.id, plain(shared.sheet), shared.fingerprint) == ("ysolde", YSOLDE, "17A-1TE")
    assert [(CODES_MADE_AT - at, shouted(blow.call), lost) for at, blow, lost in shared.recent] == [
        (30_000, "2 magique", 2)
    ]
    assert code("item") == Tag(owner="Ysolde", gear=SWORD)
    assert code("rules").changes() == RULES
