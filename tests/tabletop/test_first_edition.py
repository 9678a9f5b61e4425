"""tests/fixtures/table-1 was played with the first edition of the rules: never make it again.

Its named encounters do what is now refused, or now takes other dice. The others are random play.
`states.json` is where each one stood then.
"""

import json
import shutil
from functools import reduce
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.game.encounters import Encounters
from larpref.journal import FolderStore, Journal
from larpref.tabletop.ardri.care import FirstAid
from larpref.tabletop.play import NeedsRoll, load_system, run

FIXTURE = Path(__file__).parents[1] / "fixtures" / "table-1"
STATES = json.loads((FIXTURE / "states.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def encounters(tmp_path_factory):
    folder = shutil.copytree(FIXTURE / "journal", tmp_path_factory.mktemp("table") / "data")
    return Encounters(Journal(FolderStore(folder)))


def as_then(now, then):
    """`now` without the fields added since."""
    if isinstance(then, dict) and then:
        return {key: as_then(now[key], value) for key, value in then.items()}
    if isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def ardri(encounters, name):
    return next(heading.id for heading in encounters.headings("ardri") if heading.name == name)


@pytest.mark.parametrize("where", STATES)
def test_every_move_replays_to_the_same_state(encounters, where):
    system, id = where.split("/")
    moves = list(encounters.history(system, id))
    assert moves
    assert [event.kind for event, steps in moves if "table.skipped" in [step.key for step in steps]] == []
    # LUD's forum text now follows more moves.
    then = {key: value for key, value in STATES[where].items() if key != "post"}
    assert as_then(encounters.result(system, id).state.model_dump(mode="json"), then) == then


@pytest.mark.parametrize("name", ["Vieille blessure soignée", "Debout trop tôt", "Moine PNJ"])
def test_todays_rules_would_not_replay_these(encounters, name):
    system = load_system("ardri")
    events = [event for event, _ in encounters.history("ardri", ardri(encounters, name))]

    def play(state, event):
        return run(state, system.move(event.kind, event.data["move"]), event.data["rolls"]).state

    with pytest.raises((Refusal, NeedsRoll)):
        reduce(play, reversed(events), system.encounter())


def test_an_old_encounter_goes_on_under_todays_rules(encounters):
    with pytest.raises(Refusal, match="too late"):
        encounters.move("ardri", ardri(encounters, "Vieille blessure"), FirstAid(name="Ana"))


@pytest.mark.parametrize("system", ["ardri", "ether", "grimoire"])
def test_saved_combatants_open_as_they_fell(encounters, system):
    fallen = encounters.cast(system)["Garde"]
    assert fallen.rested() != fallen
