"""Two phones and their moving codes, less the frames."""

import asyncio
import json
import zlib
from pathlib import Path
from random import Random

import pytest

from larpref.errors import Refusal
from larpref.game.collection import Games
from larpref.game.games import Game, close, describe, game_of
from larpref.journal import Draft, Event
from larpref.journal.drift import Reading
from larpref.rulebook import builtin
from larpref.sync.access import ROLES, Rights
from larpref.sync.moving import Meeting
from larpref.sync.moving_format import MAX_BYTES, MAX_INFLATED, Message, Party, seal, unseal
from tests.default_game import new_sheet
from tests.devices import HOUR, MINUTE
from tests.hub.support import Camp

FROZEN = Path(__file__).parents[1] / "fixtures" / "nearby-1"
ANA, BOB, CREW = Rights("player", "ana"), Rights("player", "bob"), Rights("crew")
REFEREE, ORGANISER = Rights("referee"), Rights("organiser")
EDITION = f"rulebook/{builtin().digest}"
EVERYONE = {"phases", "announcements", "game", EDITION}
FOR_CREW = {"sheet/ana", "sheet/bob", "person/ana", "template/orc"}
FOR_STAFF = {"private/ana", "log/1", "future/1"}
run = asyncio.run


@pytest.fixture
def camp():
    return Camp()


def meet(first, second, rights=(REFEREE, REFEREE), facing=None):
    """Gives each message that was shown, and each turn."""
    sides = [Meeting(phone.journal, each) for phone, each in zip((first, second), rights, strict=True)]
    shown, messages, turns = run(sides[0].begin(facing or rights[1])), [], []
    while shown:
        messages.append(unseal(shown.sealed))
        assert len(messages) < 30
        reader = sides[len(messages) % 2]
        turns.append(run(reader.answer(reader.hear(shown.sealed))))
        shown = turns[-1].reply
    return messages, turns


def note(phone, *streams):
    return phone.journal.append(*(Draft(stream, "note", {}) for stream in streams))


def streams(phone):
    return {event.stream for event in phone.journal.stored()}


def forged(reader, rights, events, device="mallory"):
    party = Party(device, rights, game=game_of(reader.journal))
    return seal(
        Message(party, Reading(device, reader.journal.now()), {}, reader.journal.device, events=events)
    )


def given(reader, rights, sealed):
    meeting = Meeting(reader.journal, rights)
    return run(meeting.answer(meeting.hear(sealed)))


def test_three_codes_give_each_phone_only_what_it_lacks(camp):
    first, second = camp.phone("referee"), camp.phone("referee")
    ours, theirs = first.call("ana", "2"), second.call("bob", "3")
    messages, turns = meet(first, second)
    assert [list(message.events) for message in messages] == [[], [theirs], [ours]]
    assert [turn.reply and turn.reply.last for turn in turns] == [False, True, None]
    second.restart()
    assert (second.pv("ana"), first.pv("bob"), first.ids()) == (4, 3, second.ids())
    assert len(meet(first, second)[0]) == 1


def test_two_codes_are_enough_when_only_the_first_phone_is_behind(camp):
    first, second = camp.phone("referee"), camp.phone("referee")
    second.call("bob", "3")
    messages, turns = meet(first, second)
    assert (len(messages), turns[0].reply.last, first.pv("bob")) == (2, True, 3)


def test_staff_who_began_as_for_a_player_still_exchange_everything(camp):
    first, second = camp.phone("referee"), camp.phone("referee")
    note(first, "log/1"), note(second, "log/2")
    messages, _ = meet(first, second, facing=Rights("player"))
    assert list(messages[0].summaries) == ["everyone"]
    assert first.ids() == second.ids()


@pytest.mark.parametrize("seed", range(12))
def test_phones_with_any_gaps_end_alike(camp, seed):
    random, writers = Random(seed), [camp.phone() for _ in range(3)]
    events = [note(random.choice(writers), random.choice(sorted(FOR_CREW | FOR_STAFF)))[0] for _ in range(30)]
    first, second = camp.phone("referee"), camp.phone("referee")
    for phone in (first, second):
        phone.journal.merge(random.sample(events, random.randrange(31)))
    union = first.ids() | second.ids()
    meet(first, second)
    assert first.ids() == second.ids() >= union


@pytest.mark.parametrize("staff_first", [True, False])
@pytest.mark.parametrize(
    ("rights", "expected"),
    [
        (Rights("player"), EVERYONE),
        (ANA, EVERYONE | {"sheet/ana"}),
        (CREW, EVERYONE | FOR_CREW),
        *((Rights(role), EVERYONE | FOR_CREW | FOR_STAFF) for role in ROLES[2:]),
    ],
)
def test_a_blank_phone_starts_the_game_with_what_its_role_may_read(camp, rights, expected, staff_first):
    referee, blank = camp.phone("referee"), camp.phone()
    note(referee, "phases", "announcements", "person/ana", "template/orc", *FOR_STAFF)
    order = slice(None, None, 1 if staff_first else -1)
    messages, turns = meet(*(referee, blank)[order], (REFEREE, rights)[order])
    assert {event.stream for message in messages for event in message.events} == streams(blank) == expected
    assert game_of(blank.journal) == game_of(camp.journal)
    assert not any(turn.left_out for turn in turns)


@pytest.mark.parametrize("rights", [REFEREE, CREW, BOB])
def test_nothing_shown_to_a_player_tells_of_another(camp, rights):
    ana, bob = camp.phone("player", "ana"), camp.phone("player", "bob")
    other = bob if rights == BOB else camp.phone(rights.role)
    other.journal.merge([bob.call("bob", "2")])
    ana.call("ana", "1")
    for messages in (meet(other, ana, (rights, ANA))[0], meet(ana, other, (ANA, rights))[0]):
        for message in (each for each in messages if each.party.device == other.journal.device):
            assert set(message.summaries) <= {"everyone", "player/ana"}
            assert all(bob.journal.device not in summary for summary in message.summaries.values())
    assert "sheet/bob" not in streams(ana)
    assert ("sheet/ana" in streams(other)) == (rights != BOB)


def test_a_player_passes_on_notices_and_nothing_else_of_others(camp):
    ana, crew, referee = camp.phone("player", "ana"), camp.phone("crew"), camp.phone("referee")
    notices, blow = note(referee, "phases", "announcements"), referee.call("ana", "2")
    meet(referee, ana, (REFEREE, ANA))
    own, _ = ana.call("ana", "1"), note(ana, "announcements")
    assert blow.id in ana.ids()
    before = crew.ids()
    meet(ana, crew, (ANA, CREW))
    assert crew.ids() - before == {event.id for event in (*notices, own)}


def test_what_was_picked_up_reaches_the_hub_with_the_next_staff_phone(camp):
    ana, first, second = camp.phone("player", "ana"), camp.phone("referee"), camp.phone("referee")
    blow = ana.call("ana", "2")
    meet(ana, first, (ANA, REFEREE))
    meet(first, second)
    second.restart()
    assert second.sync().set_aside == ()
    assert camp.journal.recorded(blow.id) == blow
    assert (ana.sync().sent, first.sync().sent, camp.phone("desk").pv("ana")) == (0, 0, 4)


def test_a_receiver_leaves_out_what_the_senders_role_may_not_hand_over(camp):
    referee = camp.phone("referee")
    held, now = referee.call("ana", "2"), camp.world.now

    def event(id, stream="sheet/ana", kind="note", device="mallory", clock=now, **data):
        return Event(id, device, clock, now, stream, kind, data)

    denied = [
        event("m-2", "sheet/bob"),
        event("m-3", "rules", "set"),
        event("m-4", "game", "set", closed=True),
        event("m-5", "phases"),
        event("m-6", device="someone"),
        event("m-7", kind="undo", target=held.id),
    ]
    unsound = [
        event(held.id),
        event(f"{held.id}9"),
        event("m-8", clock=now + 200 * 365 * 24 * HOUR),
        event("m-9", text="a" * 70_000),
        event("m-10", stream=3),
    ]
    before = referee.ids()
    turn = given(referee, REFEREE, forged(referee, ANA, [*denied, *unsound, event("m-1")]))
    assert (turn.received, turn.left_out) == (1, {"role": 6, "unsound": 5})
    assert (referee.ids() - before, referee.journal.recorded(held.id)) == ({"m-1"}, held)


def test_a_receiver_leaves_out_what_it_may_not_read(camp):
    ana, now = camp.phone("player", "ana"), camp.world.now
    events = [Event(f"m-{s}", "mallory", now, now, s, "note", {}) for s in ("sheet/bob", "private/ana")]
    turn = given(ana, ANA, forged(ana, ORGANISER, events))
    assert (turn.received, turn.left_out) == (0, {"unread": 2})


def test_only_an_organiser_brings_a_change_to_a_game_that_is_here(camp):
    organiser, first, second = camp.phone("organiser"), camp.phone("referee"), camp.phone("referee")
    organiser.journal.append(describe(game_of(organiser.journal), "Brumes II"), close())
    meet(organiser, first, (ORGANISER, REFEREE))
    meet(first, second)
    assert game_of(first.journal) == game_of(organiser.journal)
    assert game_of(second.journal).name == "Brumes"


@pytest.mark.parametrize(
    ("ours", "theirs", "asked"),
    [
        (REFEREE, ANA, False),
        (ANA, BOB, False),
        (REFEREE, CREW, True),
        (CREW, CREW, True),
        (ANA, REFEREE, True),
    ],
)
def test_a_role_must_be_vouched_for_unless_it_is_a_players(camp, ours, theirs, asked):
    phone = camp.phone("referee")
    meeting = Meeting(phone.journal, ours)
    heard = meeting.hear(forged(phone, theirs, []))
    assert meeting.doubts_role(heard) == asked
    run(meeting.answer(heard))
    assert not meeting.doubts_role(heard)
    assert meeting.doubts_role(meeting.hear(forged(phone, ORGANISER, [])))
    assert meeting.doubts_role(meeting.hear(forged(phone, theirs, [], "another"))) == asked


def test_another_game_and_another_phones_answer_are_refused(camp):
    referee, stranger, third = camp.phone("referee"), camp.phone(), camp.phone("referee")
    stranger.journal.append(describe(Game(), "Marais"))
    first = run(Meeting(referee.journal, REFEREE).begin(REFEREE)).sealed

    def refusal(phone, sealed):
        return phone.refusal(lambda: Meeting(phone.journal, REFEREE).hear(sealed))

    assert refusal(stranger, first) == "nearby.other_game"
    assert refusal(referee, first) == "nearby.own_code"
    assert refusal(third, forged(referee, REFEREE, [])) == "nearby.not_for_us"
    third.journal = run(Games(third.journal).start(lambda journal: journal.save(Draft("log/1", "note", {}))))
    assert refusal(third, first) == "nearby.held_game"


def test_an_unnamed_game_that_holds_something_is_asked_about(camp):
    referee, unnamed = camp.phone("referee"), camp.phone()
    meeting = Meeting(unnamed.journal, REFEREE)
    heard = meeting.hear(run(Meeting(referee.journal, REFEREE).begin(REFEREE)).sealed)
    assert not meeting.doubts_game(heard)
    note(unnamed, "log/1")
    assert meeting.doubts_game(heard)


def test_a_rulebook_travels_once_however_many_phones_recorded_it(camp):
    player, referee, blank = camp.phone(), camp.phone("referee"), camp.phone()
    player.journal.append(player.characters.create(new_sheet("Cy", pv=6), "cy")[1])
    messages, _ = meet(player, referee, (Rights("player", "cy"), REFEREE))
    assert {event.stream for message in messages for event in message.events} == {"game", "sheet/cy"}
    referee.journal.merge(player.journal.stored())
    meet(referee, blank)
    assert [len(phone.journal.stored(EDITION)) for phone in (referee, blank)] == [2, 1]
    false = Event("m-1", "mallory", 1, 1, "rulebook/0123", "create", {"name": "default"})
    assert given(blank, REFEREE, forged(blank, ANA, [false])).left_out == {"unsound": 1}


def test_a_backlog_goes_in_rounds_and_resumes_after_a_break(camp):
    first, second, random = camp.phone("referee"), camp.phone("referee"), Random(1)
    second.journal.append(
        *(Draft("log/1", "note", {"text": random.randbytes(500).hex()}) for _ in range(400))
    )
    (huge,) = second.journal.append(Draft("rulebook/x", "create", {"text": random.randbytes(70_000).hex()}))
    reply = given(second, REFEREE, run(Meeting(first.journal, REFEREE).begin(REFEREE)).sealed).reply
    assert (reply.events + reply.left, reply.last) == (400, False)
    assert given(first, REFEREE, reply.sealed).received == reply.events
    first.restart()
    messages, turns = meet(first, second)
    assert sum(len(message.events) for message in messages) == reply.left > 200
    assert (second.ids() - first.ids(), turns[0].oversize) == ({huge.id}, 1)


@pytest.mark.parametrize("error", [HOUR, 0, -HOUR])
def test_a_fast_clock_is_measured_however_long_the_code_was_shown(camp, error):
    first, second = camp.phone(error=error), camp.phone()
    shown = run(Meeting(first.journal, REFEREE).begin(REFEREE))
    camp.world.wait(10 * MINUTE)
    meeting = Meeting(second.journal, REFEREE)
    heard = meeting.hear(shown.sealed, 10 * MINUTE)
    camp.world.wait(5 * MINUTE)
    assert run(meeting.answer(heard)).drift.apart == max(error, 0)


@pytest.mark.parametrize(
    ("sealed", "key"),
    [
        (b"", "foreign"),
        (b"PK\3\4", "foreign"),
        (b"LN\2", "newer"),
        (b"LN\1" + bytes(MAX_BYTES), "too_large"),
        (b"LN\1" + zlib.compress(bytes(20 * MAX_INFLATED)), "too_large"),
        (b"LN\1" + zlib.compress(b"{}")[:-1], "damaged"),
        (b"LN\1" + zlib.compress(b"[" * 100_000), "damaged"),
    ],
    ids=range(7),
)
def test_what_is_no_message_is_refused(sealed, key):
    with pytest.raises(Refusal) as refused:
        unseal(sealed)
    assert refused.value.key == f"nearby.{key}"


def test_any_id_comes_back_as_it_was():
    ids = ["a-1", "a-01", "a-0", "a-", "-7", "7", "", "a-1\n", "a-" + "9" * 30, "é-b-12"]
    events = [Event(id, "d", 9 - n, n, "s", "k", {"b": 1.0, "a": None}) for n, id in enumerate(ids)]
    message = Message(Party("d", CREW), Reading("d", 1), {}, "e", events=events)
    assert unseal(seal(message)) == message


def test_the_frozen_message_opens_whole():
    message = unseal((FROZEN / "message.bin").read_bytes())
    assert [list(event) for event in message.events] == json.loads((FROZEN / "events.json").read_text())
    assert (message.party.rights, message.party.name, message.party.game.name) == (REFEREE, "Maud", "Brumes")
    assert {audience: len(summary) for audience, summary in message.summaries.items()} == {
        "everyone": 1,
        "crew": 2,
        "staff": 0,
    }
