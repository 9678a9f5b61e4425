import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.game import characters, chronicle
from larpref.game.characters import SHEETS
from larpref.game.chronicle import Amendment, Chronicle, Deed, Lapse
from larpref.journal import Draft, Journal, MemoryStore
from larpref.larp import actions as do
from tests.default_game import new_sheet
from tests.game.test_characters import Phone
from tests.journal.support import MINUTE
from tests.larp.strategies import sheets, stories


@pytest.fixture
def phone():
    return Phone(MemoryStore(), new_sheet("Ysolde", pv=5))


def lines(phone, kind=object, size=1000):
    reader, found, skipped, older = Chronicle(phone.journal, phone.characters), [], 0, True
    while older:
        page, older = reader.page(phone.id, skipped, size)
        found, skipped = found + page, skipped + size
    return [line for line in found if isinstance(line, kind)]


def change(before, after):
    return None if before == after else (before, after)


def test_undone_blows_stay_with_what_they_did_at_the_time(phone):
    for step in ("1", "2", None, None):
        phone.time += 1000
        phone.act(step) if step else phone.undo()
    told = [(d.outcome.before.pv, d.outcome.sheet.pv, d.undone) for d in lines(phone, Deed)]
    assert told == [(4, 2, phone.time - 1000), (5, 4, phone.time), (5, 5, None)]


@pytest.mark.parametrize("later", [do.Edit(pv=5), do.Respawn(), do.Heal(points=3)])
def test_a_late_blow_names_what_swallowed_it(phone, later):
    phone.act(later)
    phone.time += MINUTE
    phone.act("2", at=phone.time - 5 * MINUTE)
    (late,) = lines(phone, Amendment)
    assert (late.kind, late.at, late.shift.before.pv, late.shift.after.pv) == ("late", phone.time, 5, 5)
    assert {field: event.kind for field, event in late.shift.swallowed.items()} == {"pv": later.kind}


def test_a_late_blow_that_pushes_another_into_a_correction_is_swallowed_too():
    phone = Phone(MemoryStore(), new_sheet("Ysolde", pv=5, pa=1))
    phone.act("1")
    phone.act(do.Edit(pv=3))
    phone.act("1", at=phone.time - MINUTE)
    swallowed = lines(phone, Amendment)[0].shift.swallowed
    assert {field: event.kind for field, event in swallowed.items()} == {"pv": "edit", "pa": "blow"}


def test_a_merge_from_a_fast_phone_makes_no_blow_look_late(phone):
    fast = Journal(MemoryStore(), wall=lambda: phone.time + 5 * MINUTE)
    fast.append(Draft("note/a", "add", {}))
    phone.journal.merge(fast.all_events())
    phone.act("1")
    phone.act("1")
    assert lines(phone, Amendment) == []
    phone.act("1", at=phone.time - MINUTE)
    assert [(line.kind, line.at) for line in lines(phone, Amendment)] == [("late", phone.time)]


@given(sheets, stories, st.randoms(use_true_random=False))
def test_each_amendment_tells_what_the_sheet_showed_before_and_after_it(sheet, story, random):
    phone, seen = Phone(MemoryStore(), sheet), []
    for pause, action in story:
        phone.time += 1000 + pause * 1000
        before, way = phone.sheet, random.choice(["now", "now", "late", "undo", "undo", "redo"])
        try:
            if way in ("now", "late"):
                phone.act(action, at=phone.time - random.randint(1, 20) * MINUTE if way == "late" else None)
            elif marker := getattr(phone.journal, way)(SHEETS + phone.id):
                phone.journal.append(marker)
            else:
                continue
        except Refusal:
            continue
        if way != "now":
            seen.insert(0, (way, phone.time, change(before, phone.sheet)))
    told = lines(phone, Amendment, size=3)
    assert [(each.kind, each.at, change(each.shift.before, each.shift.after)) for each in told] == seen
    assert [line.at for line in lines(phone, size=2)] == [line.at for line in lines(phone)]


def test_what_fell_due_is_listed_once_among_the_amendments(phone):
    phone.act("silence")
    phone.act(do.Heal(points=1))
    phone.time += 2 * MINUTE
    phone.undo()
    assert [type(line) for line in lines(phone, size=1)] == [Amendment, Lapse, Deed, Deed, Deed]


def test_a_page_of_a_long_history_replays_little(phone, monkeypatch):
    stream = SHEETS + phone.id
    for n in range(2000):
        phone.time += 20_000
        late = phone.time - 2 * MINUTE if n % 7 == 0 else None
        phone.journal.append(Draft(stream, "blow", {"call": {}}, late))
        if n % 5 == 0:
            phone.undo()
    played = []
    monkeypatch.setattr(chronicle, "play", lambda *given: played.append(1) or characters.play(*given))
    monkeypatch.setattr(phone.characters.replays, "_fold", chronicle.play)
    assert phone.sheet.pv == 0
    reader = Chronicle(phone.journal, phone.characters)
    for skipped, most in ((0, 200), (1500, 800), (1515, 200)):
        played.clear()
        assert len(reader.page(phone.id, skipped, 15)[0]) == 15
        assert 0 < len(played) < most
