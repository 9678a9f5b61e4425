"""Desks that decide apart. Their clocks are set so that a race decided by time would go the wrong way."""

import random

import pytest

from larpref.errors import Refusal
from larpref.game.records import DETAIL, OWN, SECRET
from larpref.game.registry import PEOPLE, PRIVATE
from larpref.game.updates import update_needed
from larpref.journal import Draft
from larpref.larp.gear import Gear, Person
from tests.game.test_merging_desks import HOUR, SWORD, Desk

both_ways = pytest.mark.parametrize("skew", [-HOUR, HOUR])


def pair(skew=HOUR):
    one = Desk()
    one.save(one.registry.add(Person(name="Ysolde", pv=5, gear=(SWORD,)))[1])
    return one, Desk(skew).take(one)


def decide(desk, decision):
    return desk.save(desk.registry.check(desk.first.id, decision, "Maud", "why"))


def edit(desk, **fields):
    record = desk.first
    return desk.save(desk.registry.put_gear(record.id, record.person.gear[0].but(**fields), record.keys[0]))


def status(desk):
    return desk.registry.status(desk.first)


def in_first_format(desk, draft):
    data = {key: value for key, value in draft.data.items() if key not in ("format", "figures", "over")}
    return desk.save(draft._replace(data=data | ({"slots": {}} if draft.kind == "check" else {})))


@both_ways
@pytest.mark.parametrize("unaware", ["accepted", "overridden"])
def test_a_refusal_stands_until_someone_who_saw_it_decides(skew, unaware):
    a, b = pair(skew)
    decide(b, "refused")
    decide(decide(a, unaware), unaware).take(b)
    assert (status(a), a.first.refused, status(b.take(a))) == ("flagged", True, "flagged")
    assert status(b.take(decide(a, "accepted"))) == "done"


def test_a_second_refusal_is_not_lifted_by_someone_who_saw_only_the_first():
    a, b = pair()
    b.take(decide(a, "refused"))
    assert status(decide(b, "accepted").take(decide(a, "refused"))) == "flagged"


def test_undoing_the_acceptance_brings_the_refusal_back():
    a, _ = pair()
    decide(decide(a, "refused"), "accepted").save(a.journal.undo(PEOPLE + a.first.id))
    assert (a.first.refused, a.first.presence) == (True, "expected")


@both_ways
def test_fields_of_one_item_merge_one_by_one(skew):
    a, b = pair(skew)
    edit(a, foam_safe=False, measures={"width": "4 cm"}).take(
        edit(b, material="metal", measures={"x": "1 cm"})
    )
    measures = {"width": "4 cm", "x": "1 cm"}
    assert a.first.person.gear == (SWORD.but(foam_safe=False, material="metal", measures=measures),)
    assert (a.first.conflicts, b.take(a).first.person) == ((), a.first.person)


def test_an_edit_of_another_field_settles_no_conflict():
    a, b = pair()
    edit(edit(a, size="90 cm").take(edit(b, size="95 cm")), material="metal")
    [conflict] = a.first.conflicts
    sides = [version.value for version in conflict.versions]
    assert sides == [SWORD.but(size=size, material="metal") for size in ("90 cm", "95 cm")]
    for side in sides:
        desk = Desk().take(a)
        desk.save(desk.registry.choose(desk.first.id, conflict.slot, side))
        assert (desk.first.person.gear, desk.first.conflicts) == ((side,), ())


@both_ways
def test_unsafe_foam_stands_until_someone_who_saw_it_passes_it(skew):
    a, b = pair(skew)
    edit(a, foam_safe=False)
    decide(edit(edit(b, foam_safe=False), foam_safe=True), "accepted").take(a)
    assert (b.first.person.gear[0].foam_safe, status(b)) == (False, "flagged")
    assert a.take(edit(b, foam_safe=True)).first.person.gear[0].foam_safe is True


CHANGES = {
    "figure": lambda desk: desk.save(desk.registry.update(desk.first.id, pv=6)),
    "item": lambda desk: edit(desk, material="metal"),
    "drop": lambda desk: desk.save(desk.registry.choose(desk.first.id, desk.first.keys[0], None)),
    "new": lambda desk: desk.save(desk.registry.put_gear(desk.first.id, SWORD.but(name="Autre"))),
}


@both_ways
@pytest.mark.parametrize("change", CHANGES)
def test_a_later_or_concurrent_change_needs_a_new_decision(skew, change):
    a, b = pair(skew)
    CHANGES[change](b)
    assert status(decide(a, "accepted").take(b)) == "waiting"
    assert status(decide(a, "accepted")) == "done"
    assert status(CHANGES[change](decide(pair()[0], "accepted"))) == "waiting"


def test_who_someone_is_and_where_they_are_needs_no_new_decision():
    a, b = pair()
    id = decide(a, "accepted").first.id
    assert a.first.presence == "present"
    a.save(*a.registry.write(id, {OWN + "ticket": "12", SECRET + "Santé": "asthme"}))
    a.take(b.save(b.registry.mark(id, "gone")))
    assert (status(a), a.first.presence, a.first.person.ticket) == ("done", "gone", "12")


@both_ways
def test_decisions_of_the_first_format_err_on_the_safe_side(skew):
    a, b = pair(skew)
    id = a.first.id
    for decision in ("refused", "accepted"):
        in_first_format(a, a.registry.check(id, decision, "Maud"))
    assert status(in_first_format(a, a.registry.update(id, pv=6))) == "done"
    assert status(Desk().take(a).save(a.registry.update(id, pv=7))) == "waiting"
    assert status(a.take(in_first_format(b, b.registry.check(id, "refused", "Luc")))) == "flagged"
    assert status(decide(a, "accepted")) == "done"


def test_private_notes_travel_in_their_own_stream_and_conflict_like_the_rest():
    a = Desk()
    person = Person(name="Y", player="Léa", details={"Repas": "végé"}, private={"Santé": "asthme"})
    id, draft = a.registry.add(person)
    b = Desk(HOUR).take(a.save(draft))
    assert a.first.person == person
    assert [event.stream for event in a.journal.all_events() if "asthme" in str(event)] == [PRIVATE + id]
    for desk, text in ((a, "un"), (b, "deux")):
        desk.save(*desk.registry.write(id, {SECRET + "Santé": text, DETAIL + "Repas": text}))
    assert {conflict.slot for conflict in a.take(b).first.conflicts} == {SECRET + "Santé", DETAIL + "Repas"}
    assert a.registry.choose(id, SECRET + "Santé", "un").stream == PRIVATE + id


@pytest.mark.parametrize(("other", "asked"), [("Luc Roy", 0), ("", 1), ("MOREL léa", 1)])
def test_two_real_names_are_two_people(other, asked):
    desk = Desk()
    desk.save(*(desk.registry.add(Person(name="Ana", player=name))[1] for name in ("Léa Morel", other)))
    assert len(desk.registry.namesakes()) == asked


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("check", {"decision": "banned"}),
        ("seal", {}),
        ("set", {"format": 3}),
        ("set", {"slots": {"gear:arc#1": {"value": {"name": "Arc", "kind": "arme", "draw": 30}}}}),
    ],
)
def test_what_a_newer_version_wrote_asks_for_an_update(kind, data):
    a, _ = pair()
    assert update_needed(decide(a, "accepted").journal) == []
    a.save(Draft(PEOPLE + a.first.id, kind, data))
    assert ([note.key for note in update_needed(a.journal)], status(a)) == (["update.people"], "flagged")
    with pytest.raises(Refusal):
        decide(a, "accepted")


@pytest.mark.parametrize("seed", range(30))
def test_random_desks_agree_and_never_lose_a_failure_that_nobody_saw(seed):
    rng, first = random.Random(seed), pair()[0]
    desks = [Desk(rng.randint(-5, 5) * HOUR).take(first) for _ in range(3)]
    known, failures, lifted = [set(), set(), set()], set(), set()
    for step in range(25):
        n, other = rng.sample(range(3), 2)
        desk, move = desks[n], rng.choice(["take", "take", "foam", "size", "ps"])
        gear: Gear = desk.first.person.gear[0]
        if move == "take":
            desk.take(desks[other])
            known[n] |= known[other]
        elif move != "foam":
            edit(desk, **{move: f"{60 + step} cm" if move == "size" else step % 3})
        elif gear.foam_safe is False:
            edit(desk, foam_safe=True)
            lifted |= known[n]
        elif rng.random() < 0.5:
            edit(desk, foam_safe=False)
            known[n].add(step)
            failures.add(step)
        else:
            edit(desk, foam_safe=True)
    whole = Desk().take(*desks).first
    assert (whole.person.gear[0].foam_safe is False) == bool(failures - lifted)
    assert Desk().take(*reversed(desks)).first.person == whole.person
