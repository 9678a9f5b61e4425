"""Wrong clocks, scans, undos and house rules, where two phones meet."""

import pytest

from larpref.exchange.codes import sheet_code
from larpref.exchange.event_file import write_events
from larpref.game.characters import SHEETS
from larpref.game.chronicle import Chronicle, Deed
from larpref.game.rules import change_rules, current_rules, rules_unread, use_rulebook
from larpref.journal import Draft, Event
from larpref.journal.drift import measure
from larpref.larp.actions import Edit, Heal, Phase
from larpref.rulebook import builtin, load_rulebook
from tests.default_game import HouseRules, new_sheet
from tests.devices import DAY, HOUR, MINUTE, SECOND, World, meet

ERRORS = [HOUR, 365 * DAY, 3 * MINUTE, -HOUR, -365 * DAY]


@pytest.fixture
def world():
    return World()


def pair(world, error=0, **figures):
    here, there = world.device(), world.device(error)
    here.create(**figures or {"pv": 6})
    there.take(here)
    return here, there


def pv(*devices):
    return {device.sheet().pv for device in devices}


@pytest.mark.parametrize("error", ERRORS)
@pytest.mark.parametrize("stamped", [True, False])
def test_a_wrong_clock_elsewhere_stretches_no_countdown_here(world, error, stamped):
    here, there = pair(world, error)
    there.call("1")
    here.take(there if stamped else write_events(there.journal.all_events()))
    here.call("paralysie 10 s")
    assert (here.left(), pv(here)) == ({"paralysie": 10}, {5})
    here.restart()
    world.wait(10 * SECOND)
    assert here.left() == {}


@pytest.mark.parametrize("error", ERRORS)
def test_a_countdown_from_a_wrong_clock_runs_from_its_blow(world, error):
    here, there = pair(world, error)
    there.call("paralysie 30 s")
    world.wait(8 * SECOND)
    meet(here, there)
    assert here.left() == there.left() == {"paralysie": pytest.approx(22, abs=2)}


def test_the_drift_is_told_once_and_right_clocks_add_nothing(world):
    here, there = pair(world, HOUR)
    there.call("1")
    drift = here.take(there).drift
    assert (drift.apart, drift.ours, here.take(there).drift.apart) == (HOUR, False, 0)
    here, there = pair(world, SECOND)
    there.call("1")
    meet(here, there)
    assert here.journal.streams("clock") == []


def test_a_year_mistyped_once_leaves_no_trace(world):
    here, there = pair(world)
    there.call("2")
    world.wait(MINUTE)
    here.act(Heal(points=6))
    there.set_clock(365 * DAY)
    there.call("1")
    there.set_clock(0)
    here.call("paralysie 30 s")
    there.take(here)
    assert (there.left(), pv(there)) == ({"paralysie": 30}, {5})
    here.take(there)
    assert (here.left(), pv(here)) == ({"paralysie": 30}, {5})


def test_a_phone_that_lost_its_time_blames_itself(world):
    here, there = pair(world)
    lost = world.device(10**6 - world.now)
    assert lost.take(here).drift.ours
    lost.call("paralysie 30 s")
    there.take(lost)
    assert there.left() == {"paralysie": pytest.approx(30, abs=2)}


def test_a_clock_put_right_overnight_is_trusted_again(world):
    here, there = pair(world, HOUR)
    there.call("1")
    meet(here, there)
    world.wait(8 * HOUR)
    there.error = 0
    there.restart()
    meet(here, there)
    there.call("paralysie 30 s")
    here.take(there)
    assert here.left() == {"paralysie": pytest.approx(30, abs=2)}


def test_a_journal_that_the_first_release_dragged_into_the_future_is_mended(world):
    here, _ = pair(world)
    future, stream = world.now + 365 * DAY, SHEETS + "p"
    here.journal.merge(
        [
            Event("a", "fast", future, future, stream, "blow", {"call": {}}),
            Event("b", here.journal.device, future + 1, future, stream, "blow", {"call": {}}),
        ]
    )
    here.save(*measure(here.journal).drafts)
    here.call("paralysie 10 s")
    assert (here.left(), pv(here), measure(here.journal).drafts) == ({"paralysie": 10}, {4}, ())


def test_after_a_fast_phone_only_a_late_entry_is_shown_as_one(world):
    here, there = pair(world, HOUR)
    there.call("1")
    here.take(there)
    world.wait(10 * MINUTE)
    here.call("1")
    here.save(here.characters.act("p", Heal(points=1), at=world.now - 5 * MINUTE))
    lines, _ = Chronicle(here.journal, here.characters).page("p", 0, 10)
    late = [(line.event.kind, line.entered) for line in lines if isinstance(line, Deed) and line.entered]
    assert late == [("heal", world.now)]


@pytest.mark.parametrize("merged_first", [True, False])
def test_a_fast_phones_house_rule_gives_way_to_a_later_one(world, merged_first):
    here, there = pair(world, HOUR)
    there.vary(cap=14)
    if merged_first:
        here.take(there)
    world.wait(5 * MINUTE)
    here.vary(cap=15)
    meet(here, there)
    assert current_rules(here.journal).changes() == current_rules(there.journal).changes() == {"cap": 15}


@pytest.mark.parametrize("first_release", [False, True])
def test_two_house_rules_changed_apart_both_stand(world, first_release):
    here, there = pair(world)
    for device, change in ((here, {"cap": 14}), (there, {"max_ps": 6})):
        device.save(change_rules(HouseRules(**change))) if first_release else device.vary(**change)
    meet(here, there)
    assert current_rules(here.journal).changes() == {"cap": 14, "max_ps": 6}
    there.save(change_rules(HouseRules(max_ps=7)))
    here.take(there)
    assert current_rules(here.journal).changes() == {"max_ps": 7}


def test_a_house_rule_outlives_an_edition_made_unaware_of_it(world):
    here, there = pair(world)
    edition = load_rulebook(builtin().source + '\n[calls.achever]\nlabel = "Achever"\n')
    here.vary(cap=14)
    there.save(*use_rulebook(there.journal, edition))
    here.vary(max_ps=6)
    meet(here, there)
    rules = current_rules(here.journal)
    assert (rules.digest, rules.changes()) == (edition.digest, {"cap": 14, "max_ps": 6})


def test_an_unknown_house_rule_asks_for_an_update_and_blocks_no_other(world):
    here = world.device()
    here.save(Draft("rules", "vary", {"rulebook": builtin().digest, "rules": {"newer": True}}))
    here.vary(cap=14)
    assert (rules_unread(here.journal), current_rules(here.journal).changes()) == (True, {"cap": 14})


@pytest.mark.parametrize("error", [0, -MINUTE, HOUR])
@pytest.mark.parametrize("photo", [False, True])
def test_of_two_scans_the_better_informed_counts(world, error, photo):
    player, first, second = world.device(), world.device(), world.device(error)
    player.create(pv=6)
    whole = player.code()
    if not photo:
        first.scan(whole)
    player.call("5 poison")
    second.scan(player.code())
    if photo:
        world.wait(MINUTE)
        first.scan(whole)
    meet(first, second)
    assert (pv(first, second), first.sheet().poisoned) == ({1}, True)


@pytest.mark.parametrize("error", [0, -MINUTE, MINUTE, -HOUR])
def test_a_scan_never_replays_on_top_of_its_own_blows(world, error):
    player, referee = world.device(), world.device(error)
    player.create(pv=6)
    referee.scan(player.code())
    player.call("3")
    referee.scan(player.code())
    referee.act(Heal(points=1))
    assert pv(referee) == {4}
    meet(player, referee)
    assert pv(player, referee) == {4}


@pytest.mark.parametrize("from_desk", [False, True])
@pytest.mark.parametrize("rescan", [False, True])
def test_a_blow_undone_after_a_scan_stays_undone(world, from_desk, rescan):
    desk, player, referee = (world.device() for _ in range(3))
    (desk if from_desk else player).create(pv=6)
    if from_desk:
        player.scan(desk.code())
    if rescan:
        referee.scan(player.code())
    player.call("2")
    referee.scan(player.code())
    assert pv(referee) == {4}
    player.undo()
    meet(player, referee)
    assert pv(player, referee) == {6}


def test_the_desks_later_word_wins_over_an_earlier_hand_over(world):
    desk, a, b = world.device(), world.device(HOUR), world.device()
    desk.create(pv=5)
    a.scan(desk.code())
    desk.act(Edit(figures={"pv": 8}))
    b.scan(desk.code())
    b.take(a)
    assert pv(b) == {8}


def test_a_referees_own_copy_of_a_blow_counts_once_when_replaced(world):
    player, referee = world.device(), world.device()
    player.create(pv=6)
    referee.scan(player.code())
    referee.call("2")
    player.call("2")
    assert referee.scan(player.code()).way == "replace"
    meet(player, referee)
    assert pv(player, referee) == {4}
    referee.undo()
    assert pv(referee) == {2}


def test_a_dying_player_is_not_offered_their_check_in_code(world):
    desk, player = world.device(), world.device()
    desk.create(pv=3)
    check_in = desk.code()
    player.scan(check_in)
    player.call("3")
    for code in (check_in, sheet_code("p", new_sheet("p", pv=3), 0)):
        assert [(each.way, each.result.pv) for each in player.offers(code)[1]] == [
            ("open", 0),
            ("replace", 3),
        ]
    desk.act(Edit(figures={"pe": 2}))
    assert player.scan(desk.code()).way == "update"
    assert (player.sheet().pv, player.sheet().points("pe")) == (0, 2)


def test_a_code_of_the_first_release_gives_way_to_the_history(world):
    player, referee = world.device(), world.device(-HOUR)
    player.create(pv=6)
    player.call("2")
    referee.scan(sheet_code("p", player.sheet(), world.now))
    meet(player, referee)
    assert pv(player, referee) == {4}


def test_a_scanned_countdown_is_on_each_phones_own_time(world):
    player, fast, other = world.device(), world.device(HOUR), world.device()
    player.create(pv=6)
    player.call("paralysie 30 s")
    fast.scan(player.code())
    other.take(fast)
    assert other.left() == {"paralysie": 30}


def test_undo_takes_back_this_devices_last_action(world):
    here, there = pair(world)
    here.call("1")
    there.call("2")
    here.take(there)
    here.undo()
    assert (pv(here), here.journal.undoable(SHEETS + "p", own=True)) == ({4}, None)
    there.take(here)
    assert there.journal.redoable(SHEETS + "p", own=True) is None


def test_a_phase_that_two_phones_started_is_undone_whole(world):
    here, there = pair(world)
    here.call("4")
    there.take(here)
    for device in (here, there):
        device.act(Phase(number=2))
    meet(here, there)
    assert pv(here) != {2}
    here.undo()
    assert (pv(here), here.sheet().phase) == ({2}, 0)
