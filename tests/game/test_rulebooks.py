"""The past never moves: rulebooks in the journal, through edits, merges and updates of the app."""

import shutil
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.exchange.event_file import read_events, write_events
from larpref.exchange.merging import preview_merge
from larpref.game import editions
from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import change_rules, current_rules, known_rulebooks, use_rulebook
from larpref.game.updates import update_needed
from larpref.journal import Draft, Journal, MemoryStore
from larpref.larp.actions import Adopt, Blow
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.paths import assets_dir
from larpref.rulebook import builtin, load_rulebook, loading

FIXTURES = Path(__file__).parents[1] / "fixtures"
HIT = Blow(call=Call())


def duel(damage=1, comment=""):
    return load_rulebook(f'{comment}\nname = "duel"\n[pools.hits]\n[blows]\ndamage = {damage}\n')


def game(rules, *events):
    journal = Journal(MemoryStore())
    journal.merge(events)
    journal.append(*use_rulebook(journal, rules))
    characters = Characters(journal)
    journal.append(characters.create(new_sheet(rules, "Ana", {rules.life.key: 9}), "a")[1])
    journal.append(characters.act("a", HIT))
    return journal, characters


def restored(*journals):
    copy = Journal(MemoryStore())
    for journal in journals:
        copy.merge(read_events(write_events(journal.all_events())))
    return copy


def test_an_edit_changes_the_next_blow_and_not_the_last():
    journal, characters = game(duel(1))
    journal.append(*use_rulebook(journal, duel(3)))
    journal.append(characters.act("a", HIT))
    copy = restored(journal)
    assert Characters(copy).sheet("a").points("hits") == 5
    assert known_rulebooks(copy) == [current_rules(copy)] == [duel(3)]


def test_a_sheet_of_another_rulebook_plays_on_under_its_own():
    journal, characters = game(duel(2))
    journal.append(*use_rulebook(journal, builtin()))
    journal.append(characters.act("a", HIT))
    assert (characters.sheet("a").points("hits"), characters.rules_of("a")) == (5, duel(2))
    assert characters.start_phase(1) == []
    journal.append(characters.act("a", Adopt(sheet=new_sheet(builtin(), "Ana", {"pv": 3}))))
    assert (characters.listings()[0].rulebook, characters.rules_of("a")) == ("default", builtin())


def test_a_rulebook_is_carried_once_however_many_events_need_it():
    journal = Journal(MemoryStore())
    characters = Characters(journal)
    drafts = [characters.create(new_sheet(builtin(), name, {"pv": 3}))[1] for name in "ABC"]
    assert len(journal.append(*drafts[:2])) == 2
    journal.append(drafts[2], *use_rulebook(journal, builtin()))
    assert len(editions.carried(journal)) == 1


def test_thirty_edits_weigh_less_than_a_second_copy():
    journal, source = Journal(MemoryStore()), builtin().source
    journal.append(*use_rulebook(journal, builtin()))
    once = len(write_events(editions.carried(journal)))
    files = [source + f'\n[reminders.extra]\ntext = "{n}"\n' for n in range(30)]
    for file in files:
        rules = builtin().but(origin=builtin().origin._replace(source=file, digest=f"{hash(file):x}"))
        journal.append(*editions.carrying(rules, journal))
    assert len(write_events(editions.carried(journal))) < 2 * once
    assert [editions._source(journal, event.data) for event in editions.carried(journal)[-2::-1]] == files


def test_two_phones_that_carry_one_edition_with_other_comments_both_keep_their_edits():
    notes = ["\n".join(f"# {(n + 7) ** power}" for n in range(400)) for power in (9, 11)]
    phones = [game(duel(1, note))[0] for note in notes]
    for journal, note, damage in zip(phones, notes, (2, 3), strict=True):
        journal.append(*use_rulebook(journal, duel(damage, note)))
        assert "patch" in editions.carried(journal)[0].data
    both = restored(*phones)
    assert [editions.edition(both, duel(n).digest).blows.damage for n in (2, 3)] == [2, 3]


def test_merged_phones_agree_and_the_preview_names_the_change():
    here, there = game(builtin())[0], game(builtin("empire"))[0]
    there.merge(here.all_events())
    there.append(*use_rulebook(there, duel()))
    preview = preview_merge(here, there.all_events())
    assert (preview.old_rules, preview.new_rules, preview.updates) == (builtin(), duel(), [])
    assert current_rules(restored(here, there)) == current_rules(restored(there, here)) == duel()


def test_going_back_to_a_built_in_rulebook_hides_no_edition_of_the_organisers():
    theirs = load_rulebook('name = "default"\n[pools.hits]\n')
    journal, _ = game(theirs)
    journal.append(*use_rulebook(journal, builtin()))
    assert known_rulebooks(journal) == [theirs]


@pytest.fixture
def update(tmp_path, monkeypatch):
    """Installs a version of the app in which a built-in file has become another game."""

    def install(name):
        shutil.copytree(assets_dir() / "rulebooks", tmp_path / "rulebooks")
        (tmp_path / f"rulebooks/{name}.toml").write_text(f'name = "{name}"\n[pools.luck]\n')
        monkeypatch.setattr(loading, "assets_dir", lambda: tmp_path)
        loading._builtin.cache_clear()

    yield install
    loading._builtin.cache_clear()


@pytest.mark.parametrize("name", ["default", "chronicles"])
def test_an_update_of_a_built_in_file_rewrites_no_blow(update, name):
    old = builtin(name)
    journal, characters = game(old)
    before = [(entry.outcome.sheet, entry.steps) for entry in characters.history("a")]
    update(name)
    assert builtin(name).life.key == "luck"
    copy = restored(journal)
    assert [(entry.outcome.sheet, entry.steps) for entry in Characters(copy).history("a")] == before
    assert update_needed(copy) == []
    assert current_rules(copy) == (builtin() if name == "default" else old)


def carried_as(journal, **data):
    events = journal.all_events()
    copy = Journal(MemoryStore())
    copy.merge(
        e._replace(data=e.data | data) if e.stream.startswith(editions.EDITIONS) else e for e in events
    )
    return copy


@pytest.mark.parametrize(
    "text",
    [
        editions._packed(duel(5).source),
        editions._packed("format = 2\n" + duel().source),
        editions._packed(duel().source + "#" * 600_000),
        editions._packed(" " * 5_000_000),
        "AAAA",
        7,
    ],
    ids=["another", "newer", "large", "huge", "garbled", "mistyped"],
)
def test_a_carried_file_that_fails_its_checks_is_not_played(text):
    copy = carried_as(game(duel())[0], text=text)
    characters = Characters(copy)
    assert [note.key for note in update_needed(copy)] == ["update.rules", "update.sheets"]
    assert (characters.sheet("a").points("hits"), characters.played("a").unread) == (9, 2)
    with pytest.raises(Refusal, match="Update needed"):
        characters.act("a", HIT)

    copy.append(*use_rulebook(copy, duel()))
    assert (characters.sheet("a").points("hits"), update_needed(copy)) == (8, [])


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("teleport", {}),
        ("heal", {"points": 1, "slowly": True}),
        ("heal", {"points": 1, "rules": {"flying": True}}),
        ("heal", {"points": 1, "rulebook": "0" * 16}),
        ("create", {"sheet": {"name": "Ana", "pv": 1, "pv_max": 1, "wings": 2}}),
    ],
)
def test_newer_data_asks_for_an_update_until_it_is_undone(kind, data):
    here, _ = game(builtin())
    there = restored(here)
    there.append(Draft(SHEETS + "a", kind, data))
    (note,) = preview_merge(here, there.all_events()).updates
    assert (str(note).split(":")[0], note.values) == ("Update needed", {"names": "Ana"})
    assert Characters(there).played("a").unread == 1
    there.append(there.undo(SHEETS + "a"))
    assert bool(update_needed(there)) == bool(Characters(there).played("a").unread) == (kind == "create")


def test_a_sheet_created_by_a_newer_version_is_listed_with_what_can_be_read():
    journal = Journal(MemoryStore())
    journal.append(
        Draft(SHEETS + "a", "create", {"sheet": {"name": "Ana", "pv": 2, "pv_max": 2, "wings": 2}})
    )
    characters = Characters(journal)
    assert (characters.sheet("a").points("pv"), characters.played("a").unread) == (2, 1)


def test_newer_rules_ask_for_an_update_until_others_are_chosen():
    journal = Journal(MemoryStore())
    journal.append(Draft("rules", "set", {"flying": True}))
    assert [note.key for note in update_needed(journal)] == ["update.rules"]
    journal.append(change_rules(builtin()))
    assert update_needed(journal) == []


def test_a_journal_of_format_1_needs_no_update():
    journal = Journal(MemoryStore())
    journal.merge(read_events((FIXTURES / "weekend-1/event.json").read_bytes()))
    characters = Characters(journal)
    assert {characters.played(row.id).unread for row in characters.listings()} == {0}
    assert update_needed(journal) == []
