"""Countdowns and wake-ups, both against deadlines. With neither, nothing runs."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Protocol

SECOND = 1000


class Ticking(Protocol):
    deadline: int

    def tick(self, now: int) -> None: ...


def clock_text(milliseconds: int) -> str:
    """`m:ss`, or `h:mm:ss` from one hour. Rounded up, so 0:00 shows only once the time is over."""
    minutes, seconds = divmod(max(0, -(-milliseconds // SECOND)), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


class Ticker:
    """Reads the clock once a second while anything is pending, since a phone's sleep stops timers.

    All countdowns move together, on the beat of the one that ends first.
    """

    def __init__(
        self, now: Callable[[], int], run: Callable[[Callable[[], object]], Awaitable[None]]
    ) -> None:
        self.now = now
        self._run = run
        self._countdowns: dict[int, Ticking] = {}
        self._alarms: dict[Hashable, tuple[int, Callable[[], object]]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._running: set[asyncio.Future[None]] = set()
        self.paused = False

    @property
    def asleep(self) -> bool:
        return self._timer is None

    def follow(self, countdown: Ticking) -> None:
        self._countdowns[id(countdown)] = countdown
        self.wake()

    def drop(self, countdown: Ticking) -> None:
        self._countdowns.pop(id(countdown), None)

    def at(self, key: Hashable, instant: int | None, action: Callable[[], object]) -> None:
        """Run `action` once at `instant`, in place of what `key` had planned. None only cancels."""
        self._alarms.pop(key, None)
        if instant is not None:
            self._alarms[key] = (instant, action)
        self.wake()

    def cancel(self, key: Hashable) -> None:
        self._alarms.pop(key, None)

    def pause(self) -> None:
        self.paused = True
        self.wake()

    def resume(self) -> None:
        """Catch up at once, after a pause or a sleep."""
        self.paused = False
        self._beat()

    def wake(self) -> None:
        """Plan the next beat afresh."""
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if self.paused:
            return
        now = self.now()
        waits = [instant - now for instant, _ in self._alarms.values()]
        if left := [each.deadline - now for each in self._countdowns.values() if each.deadline > now]:
            waits.append(min(left) % SECOND or SECOND)
        if waits:
            delay = max(0, min(*waits, SECOND)) + 2
            self._timer = asyncio.get_running_loop().call_later(delay / SECOND, self._beat)

    def _beat(self) -> None:
        now = self.now()
        for countdown in list(self._countdowns.values()):
            countdown.tick(now)
        for key, (instant, action) in sorted(self._alarms.items(), key=lambda item: item[1][0]):
            if instant <= now:
                del self._alarms[key]
                task = asyncio.ensure_future(self._run(action))
                self._running.add(task)
                task.add_done_callback(self._running.discard)
        self.wake()
