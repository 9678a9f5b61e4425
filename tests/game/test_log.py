import json
from itertools import permutations

import pytest

from larpref.cli import main
from larpref.errors import Refusal
from larpref.exchange.log_page import log_section
from larpref.exchange.summary import summary_page
from larpref.game.characters import Characters
from larpref.game.glimpses import known
from larpref.game.log import Log
from larpref.game.referrals import _leads
from larpref.game.registry import Registry
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow, Dismiss, Edit
from larpref.larp.gear import Person
from larpref.locale import Translator
from larpref.rulebook import builtin, load_rulebook
from larpref.sync.access import Rights
from tests.default_game import new_sheet, parse_call


@pytest.fixture
def journal():
    return Journal(MemoryStore())


def copy(*journals):
    merged = Journal(MemoryStore())
    for journal in journals:
        merged.merge(journal.all_events())
    return merged


def hero(journal, **fields):
    id, draft = Characters(journal).create(new_sheet("Ysolde", pv=6, **fields))
    journal.append(draft)
    return id


def call(journal, id, text):
    journal.append(Characters(journal).act(id, Blow(call=parse_call(text))))


def test_an_entry_follows_its_person_s_name(journal):
    id, log = hero(journal), Log(journal)
    person, draft = Registry(journal).add(Person(name="Gaël"))
    journal.append(draft)
    journal.append(log.note("warning", "Trop fort", "Anne", id), log.note("ruling", "", "Bob", person))
    journal.append(Characters(journal).act(id, Edit(name="Iseult")))
    assert {(e.kind, e.name, e.by) for e in log.entries()} == {
        ("warning", "Iseult", "Anne"),
        ("ruling", "Gaël", "Bob"),
    }


@pytest.mark.parametrize(("text", "by"), [("x", " "), (" ", "Anne"), ("x" * 1001, "Anne")])
def test_an_unsigned_empty_or_endless_note_is_refused(journal, text, by):
    with pytest.raises(Refusal):
        Log(journal).note("ruling", text, by)


def test_an_injury_is_only_ever_in_a_private_stream(journal):
    log = Log(journal)
    journal.append(log.note("ruling", "Chute", "Anne"))
    (before,) = log.entries()
    journal.append(*log.correct(before, "injury", "Entorse", "Bob"))
    (entry,) = log.entries(withdrawn=True)
    assert (entry.kind, entry.at, entry.by, entry.corrected.by) == ("injury", before.at, "Anne", "Bob")
    journal.append(*log.correct(entry, "injury", "Entorse grave", "Bob"), log.withdraw(entry, "Bob"))
    assert {e.stream[:8] for e in journal.all_events() if "Entorse" in str(e.data)} == {"private/"}


def test_corrections_made_apart_merge_and_none_is_lost(journal):
    journal.append(Log(journal).note("ruling", "Un", "Anne"))
    (entry,) = Log(journal).entries()
    phones = [copy(journal) for _ in range(3)]
    for phone, change in zip(
        phones, [("warning", "Un"), ("ruling", "Deux"), ("ruling", "Trois")], strict=True
    ):
        phone.append(*Log(phone).correct(entry, *change, "Bob"))
    (merged,) = {tuple(Log(copy(*order)).entries()) for order in permutations(phones)}
    assert [(e.kind, {e.text, *e.earlier}) for e in merged] == [("warning", {"Un", "Deux", "Trois"})]


def test_each_special_call_leaves_an_entry_that_follows_an_undo(journal):
    id, log = hero(journal), Log(journal)
    for text in ("1", "1 spécial", "1", "1 spécial"):
        call(journal, id, text)
    first, _ = log.entries()
    assert (first.kind, first.name, first.waiting) == ("referral", "Ysolde", True)
    journal.append(journal.undo(f"sheet/{id}"))
    journal.append(Characters(journal).act(id, Dismiss(reminder="spécial")))
    assert log.entries() == [first]
    other = copy(journal)
    other.append(Log(other).deal_with(first, "Orga"))
    journal.merge(other.all_events())
    assert [entry.dealt_with.by for entry in log.entries()] == ["Orga"]


def test_a_sheet_that_arrives_with_the_reminder_leaves_an_entry(journal):
    journal.append(Characters(journal).create(new_sheet("Ysolde", pv=6).but(reminders=("spécial",)))[1])
    assert [entry.kind for entry in Log(journal).entries()] == ["referral"]


@pytest.mark.parametrize("held_before", [False, True])
def test_a_call_that_arrives_after_its_scan_is_one_entry_still_dealt_with(journal, held_before):
    id = hero(journal)
    organiser = copy(journal) if held_before else copy()
    call(journal, id, "1 spécial")
    log, seen = Log(organiser), known(journal, f"sheet/{id}")
    organiser.append(Characters(organiser).glimpse(id, Characters(journal).sheet(id), seen))
    (scanned,) = log.entries()
    organiser.append(log.deal_with(scanned, "Orga"))
    call(journal, id, "1 spécial")
    organiser.merge(journal.all_events())
    assert [entry.waiting for entry in log.entries()] == [False, True]
    organiser.append(log.deal_with(log.entries()[0], "Orga", done=False))
    assert [entry.waiting for entry in log.entries()] == [True, True]


def test_the_log_merges_into_the_closing_summary(journal):
    id, other = hero(journal), Journal(MemoryStore())
    call(journal, id, "1 spécial")
    journal.append(Log(journal).note("warning", "Trop fort", "Anne", id))
    other.merge(journal.all_events())
    page = summary_page(Translator("en"), other)
    assert all(text in page for text in ("Trop fort", "Anne", "go and see the organisers", "To deal with"))


def test_namesakes_are_told_apart(journal):
    journal.append(*(Registry(journal).add(Person(name="Gaël", player=each))[1] for each in ("", "", "Léa")))
    assert sorted(Log(journal).names().values()) == ["Gaël", "Gaël (2)", "Gaël (Léa)"]


def test_any_rulebook_may_log_a_reminder():
    plain = builtin("chronicles")
    source = plain.source.replace("[reminders.enervated]", "[reminders.enervated]\nlogged = true")
    assert _leads(plain) == set()
    assert "enervate" in _leads(load_rulebook(source))


@pytest.mark.parametrize("odd", [None, 3, [], {"a": 1}, "\ud800"])
def test_odd_events_are_read(journal, odd):
    data = dict.fromkeys(("kind", "text", "by", "about", "name"), odd)
    journal.append(*(Draft("log/x", kind, data, at=-5) for kind in ("correct", "note", "future")))
    assert "<td>Décision</td>" in log_section(Translator("fr"), journal)


def test_users_text_stays_text_on_paper(journal):
    journal.append(Log(journal).note("injury", "<script>", "<b>"))
    page = log_section(Translator("en"), journal)
    assert "&lt;script&gt;" in page
    assert "<b>" not in page
    assert "medical" in page


def test_the_command_lists_what_another_recorded(tmp_path, capsys):
    journal = Journal(FolderStore(tmp_path))
    journal.append(Log(journal).note("warning", "Trop\x1b fort", "Anne", hero(journal)))

    def run(*words):
        assert main([*words, "--data", str(tmp_path), "--lang", "fr"]) == 0
        return capsys.readouterr().out

    run("play", "Ysolde", "1 spécial")
    rows = json.loads(run("log", "--json"))
    assert [(row["kind"], row["name"], row["by"]) for row in rows] == [
        ("warning", "Ysolde", "Anne"),
        ("referral", "Ysolde", None),
    ]
    assert "Anne · Avertissement · Ysolde\n  Trop? fort" in run("log")
    assert "Anne" not in run("log", "--kind", "referral")
    assert "Spécial" not in run("log", "--search", "anne FORT")


def test_what_an_injury_said_while_it_was_a_ruling_reaches_no_player_or_crew_and_no_page(journal):
    log = Log(journal)
    journal.append(log.note("ruling", "Malaise", "Anne"))
    journal.append(*log.correct(log.entries()[0], "injury", "Vu au poste", "Bob"))
    streams = {event.stream for event in journal.all_events() if "Malaise" in str(event.data)}
    assert streams
    assert not any(Rights(role, "a").reads(stream) for role in ("player", "crew") for stream in streams)
    assert "Malaise" not in str(log.entries(withdrawn=True))
