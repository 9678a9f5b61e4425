import pytest

from larpref.errors import Refusal
from larpref.exchange.arrivals import offered_rules, rules_for_sheet
from larpref.exchange.codes import fingerprint, read_code, rules_code, sheet_code
from larpref.game.characters import Characters
from larpref.game.rules import current_rules, use_rulebook
from larpref.game.updates import update_needed
from larpref.journal import Journal, MemoryStore
from larpref.larp.creation import new_sheet
from larpref.larp.sheet import ActiveEffect
from larpref.larp.status import timers
from larpref.rulebook import builtin, builtin_names, load_rulebook
from tests import marsh


def test_the_frozen_journal_replays_each_blow_under_its_own_edition():
    journal = marsh.journal()
    characters = Characters(journal)
    grit = [entry.outcome.sheet.points("grit") for entry in characters.history("wren") if entry.event]
    assert grit[::-1] == [4, 3, 3, 1, 0, 0]
    sheet = characters.sheet("wren", marsh.SHOWN_AT)
    assert (sheet.state, sheet.state_paused, sheet.points("hide")) == ("sinking", 110_000, 1)
    assert (fingerprint(current_rules(journal)), update_needed(journal)) == ("JFK-M2H", [])


def test_the_frozen_codes_still_scan_and_are_still_written_so():
    journal = marsh.journal()
    rules, shared = current_rules(journal), read_code(marsh.SHEET_CODE, marsh.SHOWN_AT)
    assert shared.sheet == Characters(journal).sheet("wren", marsh.SHOWN_AT)
    assert shared.recent[0].blow.circumstances == ("wading",)
    assert rules_for_sheet(journal, shared) == offered_rules(journal, read_code(marsh.RULES_CODE, 0)) == rules
    assert sheet_code("wren", shared.sheet, marsh.SHOWN_AT, shared.recent, rules) == marsh.SHEET_CODE.strip()
    assert rules_code(rules) == marsh.RULES_CODE.strip()


def test_care_and_ticks_run_on_the_reader_s_clock_and_a_pause_stays():
    sheet = read_code(marsh.SHEET_CODE, 5000).sheet
    assert {timer.kind: timer.ends - 5000 for timer in timers(sheet)} == {
        "tick": 8000,
        "care": 38_000,
        "effect": 98_000,
    }
    assert sheet.state_paused == 110_000


def test_a_phone_without_the_rulebook_is_told_which_it_needs():
    journal = Journal(MemoryStore())
    for read, code in ((rules_for_sheet, marsh.SHEET_CODE), (offered_rules, marsh.RULES_CODE)):
        with pytest.raises(Refusal, match="needs the rulebook “marsh”"):
            read(journal, read_code(code, 0))


def test_every_phone_has_the_built_in_rulebooks_and_tells_them_apart():
    journal, books = Journal(MemoryStore()), list(map(builtin, builtin_names()))
    for rules in books[1:]:
        shared = read_code(sheet_code("a", new_sheet(rules, "A", {rules.life.key: 2}), 0, rules=rules), 0)
        assert (
            rules_for_sheet(journal, shared)
            == offered_rules(journal, read_code(rules_code(rules), 0))
            == rules
        )
    assert len(set(map(fingerprint, books))) == len(books)


def test_a_sheet_takes_the_sender_s_edition_only_if_this_one_lacks_something():
    bare, richer = (load_rulebook(f'name = "duel"\n[pools.hits]\n{more}') for more in ("", "[effects.daze]"))
    journal = Journal(MemoryStore())
    journal.append(*use_rulebook(journal, bare))
    sheet = new_sheet(richer, "A", {"hits": 2})

    def read(**changes):
        return rules_for_sheet(journal, read_code(sheet_code("a", sheet.but(**changes), 0, rules=richer), 0))

    dazed = (ActiveEffect(key="daze"),)
    assert read() == bare
    with pytest.raises(Refusal, match="needs the rulebook"):
        read(effects=dazed)
    journal.append(*use_rulebook(journal, richer), *use_rulebook(journal, bare))
    assert read(effects=dazed) == richer
    with pytest.raises(Refusal, match=r"invalid.*wings"):
        read(traits=("wings",))
