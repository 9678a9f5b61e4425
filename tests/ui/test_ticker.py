import asyncio

import pytest

from larpref.ui.ticker import Ticker, clock_text


@pytest.mark.parametrize(
    ("left", "text"), [(-5, "0:00"), (0, "0:00"), (1, "0:01"), (359_001, "6:00"), (3_600_000, "1:00:00")]
)
def test_clock_text(left, text):
    assert clock_text(left) == text


def test_wake_ups_run_once_in_order_then_the_ticker_sleeps():
    now, done = [0], []

    async def run(action):
        action()

    async def play():
        ticker = Ticker(lambda: now[0], run)
        assert ticker.asleep
        for key, instant in (("late", 9000), ("early", 5000), ("cancelled", 6000), ("cancelled", None)):
            ticker.at(key, instant, lambda key=key: done.append(key))
        assert not ticker.asleep
        now[0] = 60_000
        ticker.resume()
        ticker.resume()
        await asyncio.sleep(0)
        assert ticker.asleep

    asyncio.run(play())
    assert done == ["early", "late"]
