"""A phase reaches every sheet once, at its place in history, however and whenever it is heard."""

import asyncio
from random import Random

import pytest

from larpref.exchange.codes import notice_code, read_code
from larpref.exchange.notices import accept, placed, share
from larpref.game.notices import PHASES
from larpref.game.phases import catch_up, last_phase, latest_phase, redo_phase, start_phase, undo_phase
from larpref.journal import Draft
from tests.devices import DAY, HOUR, MINUTE, SECOND, World, meet


def start(device, number):
    return device.save(*start_phase(device.journal, number, "Maud"))[-1]


def cancel(device):
    phase = latest_phase(device.journal, device.characters)
    return phase, device.save(*undo_phase(device.characters, phase))[-1]


def tell(shower, notice, reader):
    now = reader.journal.now()
    shared = read_code(notice_code(share(shower.journal, notice.id)), now)
    foreseen = placed(reader.journal, shared, now)
    asyncio.run(accept(reader.journal, shared, now))
    assert reader.journal.event(notice.id).at == foreseen.at


def kinds(device, id="p"):
    return [event.kind for event in device.journal.live(f"sheet/{id}")][1:]


def wounded(world, error=0):
    """A player at 2 PV of 8."""
    player = world.device(error)
    player.create(pv=8)
    player.call("3"), player.call("3")
    world.wait(MINUTE)
    return player


@pytest.fixture
def world():
    return World()


@pytest.mark.parametrize("by_code", [False, True])
def test_a_phase_heard_late_comes_before_the_blows_and_once(world, by_code):
    player, hq = wounded(world), world.device()
    notice = start(hq, 1)
    player.call("3")
    assert player.sheet().state == "agonie"
    for _ in range(2):
        tell(hq, notice, player) if by_code else player.take(hq)
    meet(hq, player)
    assert kinds(player) == ["blow", "blow", "phase", "blow"]
    assert (player.sheet().pv, hq.sheet().pv, len(hq.journal.stored(PHASES))) == (1, 1, 1)


def test_only_sheets_in_play_at_that_instant_gain(world):
    player, hq = wounded(world), world.device()
    player.create("away", pv=8)
    player.save(player.characters.archive("away"))
    start(hq, 1)
    player.save(player.characters.archive("away", archived=False))
    player.create("late", pv=8)
    player.save(player.characters.archive("p"))
    player.take(hq)
    assert [player.sheet(id).phase for id in ("p", "away", "late")] == [1, 0, 0]


def test_two_notices_of_one_number_count_once_and_later_phases_wait_for_none(world):
    player, hq, other = wounded(world), world.device(), world.device()
    second, twin = start(hq, 2), start(other, 2)
    player.call("1")
    third = start(hq, 3)
    tell(hq, third, player), tell(other, twin, player), tell(hq, second, player)
    assert (kinds(player)[2:], player.sheet().pv) == (["phase", "blow", "phase"], 5)
    assert latest_phase(player.journal, player.characters).number == 3


def test_scanned_and_late_sheets_get_what_they_missed_and_no_more(world):
    had, missed, hq, late = wounded(world), wounded(world), world.device(), world.device()
    start(hq, 1)
    had.take(hq)
    world.wait(MINUTE)
    newcomer = wounded(world)
    for player, pv, copies in ((had, 4, 0), (missed, 4, 1), (newcomer, 2, 0)):
        first, then = world.device(), world.device()
        first.take(hq), first.scan(player.code())
        then.scan(player.code()), then.take(hq)
        for referee in (first, then):
            assert (referee.sheet().pv, kinds(referee).count("phase")) == (pv, copies)
            referee.take(player)
            assert referee.sheet().pv == pv
    late.take(hq), late.take(missed)
    assert late.sheet().pv == 4


def test_undoing_reaches_copies_and_unknown_notices_and_starting_again_works(world):
    player, hq, other = wounded(world), world.device(), world.device()
    tell(hq, start(hq, 1), player)
    start(other, 1)
    _, undone = cancel(hq)
    tell(hq, undone, player)
    assert player.sheet().pv == 2
    meet(player, other, hq)
    assert [each.sheet().pv for each in (player, other, hq)] == [2, 2, 2]
    assert last_phase(hq.journal, hq.characters) == (0, None)
    tell(hq, start(hq, 1), player)
    assert player.sheet().pv == 4
    meet(player, other, hq)
    assert [each.sheet().pv for each in (player, other, hq)] == [4, 4, 4]


def test_a_redone_phase_is_back_where_it_stood(world):
    player, hq = wounded(world), world.device()
    start(hq, 1)
    player.take(hq), player.call("3")
    phase, _ = cancel(hq)
    player.take(hq)
    assert player.sheet().state == "agonie"
    hq.save(*redo_phase(hq.journal, hq.characters, phase))
    meet(player, hq)
    assert (kinds(player)[2:], player.sheet().pv) == (["phase", "blow"], 1)


def test_a_player_who_undoes_it_is_not_fought_nor_one_who_redoes_it(world):
    player, hq = wounded(world), world.device()
    hq.take(player)
    tell(hq, start(hq, 1), player)
    player.undo()
    meet(player, hq)
    assert (player.sheet().pv, hq.sheet().pv) == (2, 2)
    player.save(player.journal.redo("sheet/p", own=True))
    meet(hq, player)
    assert (player.sheet().pv, hq.sheet().pv) == (4, 4)


def test_a_phase_tapped_by_mistake_and_undone_does_not_shut_out_the_real_one(world):
    player, hq = wounded(world), world.device()
    player.save(*start_phase(player.journal, 1, notify=False))
    player.undo()
    tell(hq, start(hq, 1), player)
    assert player.sheet().pv == 4


def test_alone_a_phase_undone_on_its_only_sheet_is_offered_again(world):
    player = wounded(world)
    start(player, 1)
    assert start_phase(player.journal, 1) == []
    player.undo()
    assert last_phase(player.journal, player.characters) == (0, None)
    assert latest_phase(player.journal, player.characters) is None
    start(player, 1)
    assert (catch_up(player.journal, [PHASES]), player.sheet().pv) == ([], 4)


def test_a_late_copy_gives_what_the_rules_gave_then(world):
    player, hq = wounded(world), world.device()
    start(hq, 1)
    hq.vary(phase_regeneration=5)
    player.take(hq)
    assert player.sheet().pv == 4


@pytest.mark.parametrize(
    "errors",
    [(HOUR, 0, 0), (DAY * 400, 0, 0), (0, HOUR, 0), (0, 0, -HOUR), (HOUR, 0, -HOUR), (0, -HOUR, -HOUR)],
)
def test_a_code_passed_on_keeps_its_place_under_wrong_clocks(world, errors):
    hq, runner, player = world.device(errors[0]), world.device(errors[1]), wounded(world, errors[2])
    notice = start(hq, 1)
    tell(hq, notice, runner)
    world.wait(MINUTE)
    player.call("3")
    world.wait(10 * MINUTE)
    if errors[1] > 0:
        runner.take(hq), hq.take(runner), runner.take(hq)
    tell(runner, notice, player)
    assert kinds(player) == ["blow", "blow", "phase", "blow"]
    assert abs(player.journal.now() - player.journal.event(notice.id).at - 11 * MINUTE) < 5 * SECOND
    meet(hq, runner, player)
    assert [each.sheet().pv for each in (hq, runner, player)] == [1, 1, 1]


def test_odd_notices_and_copies_change_nothing(world):
    player, hq = wounded(world), world.device()
    odd = [{}, {"format": 2, "number": 1, "key": "k"}, {"format": 1, "number": True, "key": "k"}]
    odd += [{"format": 1, "number": 1, "key": [], "ago": "x"}, {"format": 1, "number": 10**9, "key": "k"}]
    hq.save(*(Draft(PHASES, kind, data) for data in odd for kind in ("start", "end")))
    hq.save(
        Draft("sheet/p", "phase", {"number": [], "notice": {}}), Draft("sheet/none", "phase", {"number": 1})
    )
    player.take(hq)
    assert (player.sheet().pv, last_phase(player.journal, player.characters)) == (2, (0, None))
    assert latest_phase(player.journal, player.characters).announced is None


@pytest.mark.parametrize("seed", range(25))
def test_devices_settle_on_the_phases_that_stand(world, seed):
    random, hq, players = Random(seed), world.device(), [world.device() for _ in range(3)]
    for id, player in enumerate(players):
        player.create(str(id), pv=8)
    notices, standing = [], []
    for _ in range(25):
        one, other = random.sample([hq, *players], 2)
        match random.choice(["start", "cancel", "file", "file", "code", "code"]):
            case "start":
                standing.append(len(standing) + 1)
                notices.append(start(hq, standing[-1]))
            case "cancel" if standing:
                phase, notice = cancel(hq)
                assert phase.number == standing.pop()
                notices.append(notice)
            case "file":
                one.take(other)
            case "code" if held := [each for each in notices if other.journal.event(each.id)]:
                tell(other, random.choice(held), one)
    meet(hq, *players)
    for device in (hq, *players):
        for id in "012":
            given = {e.data["number"] for e in device.journal.live(f"sheet/{id}") if e.kind == "phase"}
            assert (given, device.sheet(id).phase) == (set(standing), len(standing))
