"""Time that never goes back."""

import time
from collections.abc import Callable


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
        wall = int(self._wall())
        self.offset = max(self.offset, self.seen - wall)
        self.seen = wall + self.offset
        return self.seen

    def recall(self, seen: int, offset: int) -> None:
        """Take in what an earlier run or another window knew."""
        self.seen = max(self.seen, seen)
        self.offset = max(self.offset, offset)
