from asyncio import run

from larpref.journal import Journal, MemoryStore
from tests.journal.support import MINUTE, START, Wall, note


def test_time_flows_on_when_the_clock_is_set_back():
    wall = Wall()
    journal = Journal(MemoryStore(), wall=wall)
    wall.now -= 60 * MINUTE
    assert journal.now() == START
    wall.now += MINUTE
    assert journal.now() == START + MINUTE
    assert journal.wall_time(journal.now()) == wall.now


def test_time_passes_while_the_app_is_closed(connect):
    run(Journal(connect(), wall=Wall()).save(note(1)))
    assert Journal(connect(), wall=Wall(START + 4 * MINUTE)).now() == START + 4 * MINUTE


def test_a_restart_never_goes_back_before_the_last_write(connect):
    wall = Wall()
    journal = Journal(connect(), wall=wall)
    run(journal.save(note(1)))
    assert Journal(connect(), wall=Wall(START - MINUTE)).now() == START
    wall.now += 10 * MINUTE
    run(journal.mark_time())
    assert Journal(connect(), wall=Wall()).now() == START + 10 * MINUTE


def test_the_offset_outlives_restarts_and_compaction():
    store, wall = MemoryStore(), Wall()
    Journal(store, wall=wall).append(note(1))
    wall.now -= 60 * MINUTE
    Journal(store, wall=wall).append(note(2))
    Journal(store, wall=wall).compact()
    wall.now += 4 * MINUTE
    assert Journal(store, wall=wall).now() == START + 4 * MINUTE


def test_two_windows_agree_on_the_time():
    store, wall = MemoryStore(), Wall()
    idle, busy = Journal(store, wall=wall), Journal(store, wall=wall)
    wall.now += 30 * MINUTE
    busy.append(note(1))
    wall.now -= 60 * MINUTE
    idle.refresh()
    assert idle.now() == busy.now() == START + 30 * MINUTE
