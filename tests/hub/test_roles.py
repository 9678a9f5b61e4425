"""Every role against every stream, through requests that no honest phone would make."""

import asyncio
import json
from itertools import count

import pytest

from larpref.game.editions import carrying
from larpref.game.rules import current_rules
from larpref.hub.limits import BURST, Pace
from larpref.journal import Draft, Event
from larpref.rulebook import builtin
from larpref.sync.joining import invite_player
from larpref.sync.wire import FURTHEST_MS, MAX_BODY, MAX_EVENT, PAGE_EVENTS
from tests.devices import DAY
from tests.hub.support import Camp

ROLES = {"P": "player", "C": "crew", "R": "referee", "D": "desk", "O": "organiser"}
TABLE = {
    # stream: (who reads, who writes). The player is Ana.
    "sheet/ana": ("PCRDO", "PCRDO"),
    "sheet/bob": ("CRDO", "CRDO"),
    "archive/ana": ("PCRDO", "CRDO"),
    "archive/bob": ("CRDO", "CRDO"),
    "template/orc": ("CRDO", "CRDO"),
    "wave/crypt": ("CRDO", "CRDO"),
    "person/ana": ("CRDO", "RDO"),
    "people-links": ("CRDO", "RDO"),
    "private/ana": ("RDO", "RDO"),
    "private/log/1": ("RDO", "RDO"),
    "log/1": ("RDO", "RDO"),
    "table/lud/1": ("RDO", "RDO"),
    "rules": ("PCRDO", "O"),
    "game": ("PCRDO", "O"),
    "phases": ("PCRDO", "RDO"),
    "announcements": ("PCRDO", "RDO"),
    "rulebook/0123456789abcdef": ("PCRDO", "RDO"),
    "clock": ("PCRDO", "RDO"),
    "of-a-later-version": ("RDO", "RDO"),
    "sheet/ana/x": ("CRDO", "CRDO"),
    "sheet/anabelle": ("CRDO", "CRDO"),
    "sheet/Ana": ("CRDO", "CRDO"),
    "sheet/ana/../bob": ("CRDO", "CRDO"),
    "player/ana": ("RDO", "RDO"),
    " rules": ("RDO", "RDO"),
    "": ("RDO", "RDO"),
}
numbers = count(1)


@pytest.fixture
def camp():
    return Camp()


def joined(camp, role):
    return camp.phone(role, "ana" if role == "player" else None)


def request(phone, name, token=None, **fields):
    token = phone.client.link.doors[0].token if token is None else token
    status, content = asyncio.run(phone.camp.hub.answer(name, token, json.dumps(fields).encode()))
    return status, json.loads(content)


def event(phone, stream, kind="note", data=None, **forged):
    now, device = phone.camp.world.now, phone.journal.device
    return Event(f"{device}-{next(numbers)}", device, now + 99, now, stream, kind, data or {})._replace(
        **forged
    )


def reason(phone, sent):
    """Why the hub set it aside, or None if it holds it."""
    _, answer = request(phone, "sync", events=[sent])
    found = answer["aside"].get(sent.id)
    assert (phone.camp.journal.recorded(sent.id) == sent) == (found is None)
    return found


@pytest.mark.parametrize("letter", ROLES)
def test_each_role_reads_and_writes_its_streams_and_no_other(camp, letter):
    camp.journal.append(*(Draft(stream, "note", {}) for stream in TABLE))
    phone = joined(camp, ROLES[letter])
    held = set(phone.journal.streams()) - {f"rulebook/{builtin().digest}"}
    assert held == {name for name, (read, _) in TABLE.items() if letter in read}
    written = {stream for stream in TABLE if reason(phone, event(phone, stream)) is None}
    assert written == {name for name, (_, write) in TABLE.items() if letter in write}


def test_no_request_gives_a_player_a_word_of_anothers(camp):
    referee = camp.phone("referee")
    referee.call("bob", "1")
    referee.journal.append(Draft("private/bob", "set", {"note": "asthme"}))
    referee.sync()
    player = joined(camp, "player")
    run = player.client.link.cursor.partition(":")[0]
    answers = [request(player, name) for name in ("summary", "devices", "invite", "revoke", "uses")]
    answers += [request(player, "sync", cursor=f"{run}:{n}", floors={}) for n in range(-1, 8)]
    answers += [request(player, "sync", summary={}, sheet="bob", role="organiser")]
    assert "Ana" in str(answers)
    assert [word for word in ("Bob", "bob", "asthme", referee.journal.device) if word in str(answers)] == []


@pytest.mark.parametrize("role", ["player", "crew"])
def test_only_staff_bring_events_under_another_devices_name(camp, role):
    phone, referee = joined(camp, role), camp.phone("referee")
    blow = referee.call("ana", "1")
    referee.sync()
    for device in (referee.journal.device, camp.journal.device, "nobody"):
        assert reason(phone, event(phone, "sheet/ana", device=device)) == "device"
    assert reason(phone, event(phone, "sheet/ana", id=blow.id)) == "id"
    assert reason(phone, event(phone, "sheet/ana", id=blow.id + "7")) == "id"
    assert reason(phone, event(phone, "clock", "lead", {"device": referee.journal.device, "by": DAY}))
    assert reason(phone, event(phone, "clock", "lead", {"device": phone.journal.device, "by": "Bob"}))


def test_nobody_gains_a_right_by_going_through_another_phone(camp):
    player, referee, organiser = joined(camp, "player"), camp.phone("referee"), camp.phone("organiser")
    assert reason(referee, event(player, "sheet/ana")) is None
    assert reason(organiser, event(player, "sheet/bob")) == "stream"
    assert reason(organiser, event(referee, "rules", "set", {"cap": 14})) == "stream"
    assert reason(referee, event(organiser, "rules", "set", {"cap": 14})) == "stream"
    assert current_rules(camp.journal).changes() == {}
    camp.hub.grants.revoke(player.journal.device)
    assert reason(referee, event(player, "sheet/ana")) == "revoked"


@pytest.mark.parametrize("role", ["player", "crew"])
def test_only_staff_take_back_anothers_event(camp, role):
    phone, referee = joined(camp, role), camp.phone("referee")
    theirs, own = referee.call("ana", "2"), phone.call("ana", "1")
    referee.sync()
    phone.sync()
    for kind, data in (
        ("undo", {"target": theirs.id}),
        ("redo", {"target": theirs.id}),
        ("undo", {"target": theirs.id + "0"}),
        ("undo", {"target": [own.id]}),
        ("glimpse", {"replaces": [own.id, theirs.id]}),
    ):
        assert reason(phone, event(phone, "sheet/ana", kind, data)) == "undo"
    assert reason(phone, event(phone, "sheet/ana", "undo", {"target": own.id})) is None
    assert reason(referee, event(referee, "sheet/ana", "redo", {"target": own.id})) is None


def test_an_undo_in_ones_own_stream_reaches_no_other(camp):
    player, referee = joined(camp, "player"), camp.phone("referee")
    theirs = referee.call("bob", "2")
    referee.sync()
    assert reason(player, event(player, "sheet/ana", "undo", {"target": theirs.id})) == "undo"
    assert reason(player, event(player, "sheet/bob", "undo", {"target": theirs.id})) == "stream"


def test_a_player_carries_only_a_true_rulebook_that_the_hub_lacks(camp):
    player, (draft,) = joined(camp, "player"), carrying(builtin("empire"))
    assert reason(player, event(player, draft.stream, "create", {**draft.data, "name": "default"}))
    assert reason(player, event(player, "rulebook/" + "0" * 16, "create", draft.data))
    assert reason(player, event(player, draft.stream, "create", draft.data)) is None
    assert reason(player, event(player, draft.stream, "create", draft.data))


def test_one_bad_event_is_set_aside_and_reported_and_blocks_nothing(camp):
    player = joined(camp, "player")
    good = [event(player, "sheet/ana") for _ in range(2)]
    bad = {
        "size": event(player, "sheet/ana", data={"text": "x" * MAX_EVENT}),
        "date": event(player, "sheet/ana", at=camp.world.now + 2 * FURTHEST_MS),
        "malformed": event(player, "sheet/ana", clock="soon"),
        "stream": event(player, "rules"),
    }
    _, answer = request(player, "sync", events=[good[0], *bad.values(), None, [], good[1]])
    assert answer["new"] == 2
    assert answer["aside"] == {"": "malformed"} | {each.id: why for why, each in bad.items()}
    assert {note["reason"] for note in camp.hub.office.aside()} == set(bad)


def test_a_phone_keeps_what_was_set_aside_and_does_not_send_it_again(camp):
    referee = camp.phone("referee")
    (change,) = referee.journal.append(Draft("rules", "set", {"cap": 14}))
    referee.call("ana", "1")
    assert referee.sync()[:3] == (1, 0, ("stream",))
    referee.restart()
    assert (referee.sync()[:3], referee.client.waiting, change.id in referee.ids()) == ((0, 0, ()), 0, True)


def test_the_highest_clock_that_is_let_in_shuts_nobody_out(camp):
    player, other = joined(camp, "player"), camp.phone("crew")
    assert reason(player, event(player, "sheet/ana", clock=camp.world.now + FURTHEST_MS)) is None
    other.sync()
    other.journal.append(*[Draft("sheet/bob", "note", {})] * 50)
    assert other.sync()[:3] == (50, 0, ())


@pytest.mark.parametrize("role", ROLES.values())
def test_only_organisers_invite_and_revoke(camp, role):
    phone, other = joined(camp, role), camp.phone("crew")
    invited, _ = request(phone, "invite", role="organiser", sheet=None, uses=1)
    revoked, _ = request(phone, "revoke", device=other.journal.device)
    assert (invited, revoked) == ((200, 200) if role == "organiser" else (403, 403))
    assert other.refusal(other.sync) == ("hub.revoked" if role == "organiser" else None)


def test_without_a_token_nothing_is_read_and_none_is_stored(camp):
    invitation, phone = camp.invite("organiser"), camp.phone()
    phone.join(invitation)
    token, stored = phone.client.link.doors[0].token, b"".join(camp.access.pieces.values())
    assert (token.encode() in stored, invitation.secret.encode() in stored) == (False, False)
    for guess in ("", invitation.secret, camp.hub.grants.holder(token).id, token[:-1]):
        assert request(phone, "sync", guess, summary={})[0] == 401


def test_a_revocation_ends_a_wait_at_once(camp):
    player, organiser = joined(camp, "player"), camp.phone("organiser")

    async def play():
        listening = asyncio.create_task(player.client.listen(600))
        await asyncio.sleep(0)
        await organiser.client.call("revoke", device=player.journal.device)
        await asyncio.wait_for(listening, 10)

    assert (player.refusal(lambda: asyncio.run(play())), player.client.link.revoked) == ("hub.revoked", True)


def test_an_invitation_gives_its_own_role_to_so_many_devices_for_so_long(camp):
    invitation, phones = camp.invite("crew", uses=2), [camp.phone() for _ in range(3)]
    outcomes = [
        each.refusal(lambda each=each: each.join(invitation.but(role="organiser"))) for each in phones
    ]
    assert (outcomes, phones[0].client.link.role) == ([None, None, "hub.invitation_used"], "crew")
    withdrawn, old = camp.invite("desk"), camp.invite("desk")
    camp.hub.grants.withdraw(withdrawn.secret)
    assert phones[2].refusal(lambda: phones[2].join(withdrawn)) == "hub.invitation_over"
    camp.world.wait(15 * DAY)
    assert phones[2].refusal(lambda: phones[2].join(old)) == "hub.invitation_over"


def test_a_desk_invites_a_player_to_one_sheet_with_no_network(camp):
    desk, referee, phone, late = camp.phone("desk"), camp.phone("referee"), camp.phone(), camp.phone()
    invitation, unused = invite_player(desk.journal, "ana"), invite_player(desk.journal, "bob")
    assert invite_player(referee.journal, "ana") is None
    for forged in (invitation.but(sheet="bob"), invitation.but(secret=invitation.secret + ".")):
        assert phone.refusal(lambda forged=forged: phone.join(forged)) == "hub.invitation_unknown"
    phone.join(invitation)
    phone.sync()
    assert [row.name for row in phone.characters.listings()] == ["Ana"]
    assert late.refusal(lambda: late.join(invitation)) == "hub.invitation_used"
    camp.hub.grants.revoke(desk.journal.device)
    assert (late.refusal(lambda: late.join(unused)), phone.refusal(phone.sync)) == (
        "hub.invitation_over",
        None,
    )


def test_nobody_joins_under_another_devices_name(camp):
    referee, other, stranger = camp.phone("referee"), camp.phone("player", "bob"), camp.phone()
    camp.journal.merge([event(stranger, "sheet/bob")])
    for device in (referee, other, stranger, camp):
        fields = {"secret": camp.invite("player", "ana").secret, "device": device.journal.device}
        assert request(referee, "join", "t" * 40, **fields)[1]["refusal"] == "hub.device_taken"


def test_a_phone_changes_role_with_a_new_invitation_and_loses_the_old(camp):
    phone = camp.phone("referee")
    old = phone.client.link.doors[0].token
    phone.join(camp.invite("player", "ana"))
    phone.call("ana", "1")
    assert (phone.sync().sent, request(phone, "summary", old)[0]) == (1, 401)


def test_stated_limits_are_refused(camp):
    phone, other = camp.phone("referee"), camp.phone("referee")
    assert request(phone, "sync", events=[None] * (PAGE_EVENTS + 1))[0] == 413
    assert request(phone, "sync", padding="x" * MAX_BODY)[0] == 413
    camp.hub.pace = Pace(lambda: camp.world.now / 1000)
    statuses = [request(phone, "devices")[0] for _ in range(BURST + 1)]
    assert (set(statuses[:-1]), statuses[-1], request(other, "devices")[0]) == ({200}, 429, 200)
    camp.world.wait(1000)
    assert request(phone, "devices")[0] == 200


@pytest.mark.parametrize("name", ["sync", "summary", "join", "invited", "invite", "revoke", "withdraw", "x"])
def test_no_request_breaks_the_hub(camp, name):
    phone = camp.phone("organiser")
    token, odd = (
        phone.client.link.doors[0].token,
        [None, True, -1, 1e99, "", "\ud800", "a.b", [], [[]], {"a": []}],
    )
    keys = "events cursor floors summary secret sheet device name proofs role uses".split()  # noqa: SIM905
    bodies = [b"", b"\xff", b"[" * 100_000, b"[]", b'{"wait":NaN}', b'{"uses":' + b"9" * 5000 + b"}"]
    for value in odd:
        usual = {
            "secret": camp.invite("crew").secret,
            "device": "d",
            "role": "crew",
            "sheet": None,
            "uses": 1,
        }
        bodies += [json.dumps(usual | {key: value}).encode() for key in keys]

    async def statuses():
        tokens = (f"{n:040}" if name == "join" else token for n in count())
        return {(await camp.hub.answer(name, next(tokens), body))[0] for body in bodies}

    assert asyncio.run(statuses()) <= {200, 400, 403, 404}
    assert phone.refusal(phone.sync) is None
