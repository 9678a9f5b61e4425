"""How often one may ask."""

import time
from collections.abc import Callable

from larpref.errors import Refusal

PER_SECOND, BURST = 50, 500


class Pace:
    """A token bucket for each name."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, name: str, cost: float = 1) -> None:
        now = self._clock()
        left, then = self._buckets.get(name, (BURST, now))
        left = min(BURST, left + (now - then) * PER_SECOND)
        self._buckets[name] = (left - cost if left >= cost else left, now)
        if left < cost:
            raise Refusal("hub.too_fast", limit=PER_SECOND)
