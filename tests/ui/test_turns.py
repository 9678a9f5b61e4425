import asyncio
from contextvars import ContextVar, copy_context

import pytest

from larpref.ui.browser import turns


class Browser:
    """An event loop with a clock, which runs what it was given only when asked."""

    def __init__(self):
        self.now, self.soon, self.later, self.errors = 0, [], [], []
        self.call_exception_handler = self.errors.append
        self.call_soon = turns.Turns(self, self.soon.append).call_soon

    def get_debug(self):
        return False

    def call_later(self, _delay, callback):
        self.later.append(callback)

    def monotonic(self):
        return self.now


@pytest.fixture
def browser(monkeypatch):
    monkeypatch.setattr(turns, "time", browser := Browser())
    return browser


def test_steps_and_those_they_add_run_in_order_in_one_turn(browser):
    done = []
    browser.call_soon(browser.call_soon, done.append, "added")
    browser.call_soon(done.append, "cancelled").cancel()
    browser.call_soon(int, "fails")
    browser.call_soon(done.append, "second")
    assert (done, len(browser.soon)) == ([], 1)
    browser.soon.pop()()
    assert (done, browser.soon, browser.later) == (["second", "added"], [], [])
    assert [type(error["exception"]) for error in browser.errors] == [ValueError]
    browser.call_soon(done.append, "next")
    browser.soon.pop()()
    assert done[-1] == "next"


def test_a_step_runs_in_its_context(browser):
    page, seen = ContextVar("page", default=None), []
    (context := copy_context()).run(page.set, "mine")
    browser.call_soon(lambda: seen.append(page.get()), context=context)
    browser.soon.pop()()
    assert seen == ["mine"]


def test_long_work_leaves_the_browser_its_turns(browser):
    steps = []

    async def work():
        for step in range(3):
            browser.now += 0.6 * turns.TURN_S
            steps.append(step)
            await asyncio.sleep(0)

    def drive(task):
        if next(task, "ended") != "ended":
            browser.call_soon(drive, task)

    browser.call_soon(drive, work().__await__())
    browser.soon.pop()()
    assert (steps, browser.soon, len(browser.later)) == ([0, 1], [], 1)
    browser.later.pop()()
    assert (steps, browser.soon, browser.later) == ([0, 1, 2], [], [])
