"""Time that never goes back."""

import time
from collections.abc import Callable
from datetime import datetime


def system_time() -> int:
    """The wall clock, in ms since the epoch."""
    return time.time_ns() // 1_000_000


class Clock:
    """The wall clock plus an offset, which grows by as much as the wall clock is seen to go back."""

    def __init__(self, wall: Callable[[], int]) -> None:
        self.seen = 0
        self.offset = 0
        self._wall = wall

    def now(self) -> int:
        """The present instant. If the wall clock is set back, it flows on from the last one seen."""
        wall = int(self._wall())
        self.offset = max(self.offset, self.seen - wall)
        self.seen = wall + self.offset
        return self.seen

    def wall_time(self, instant: int) -> int:
        """An instant as the device's clock, set as it is now, would have shown it."""
        self.now()
        return instant - self.offset

    def local_time(self, instant: int) -> datetime:
        """`wall_time` in the device's time zone."""
        return datetime.fromtimestamp(self.wall_time(instant) / 1000)

    def recall(self, seen: int, offset: int) -> None:
        """Take in what an earlier run or another window knew."""
        self.seen = max(self.seen, seen)
        self.offset = max(self.offset, offset)
