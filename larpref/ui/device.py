"""What the phone can do beyond its screen."""

import asyncio
import logging

import flet as ft

log = logging.getLogger(__name__)


class Device:
    """Calls return at once, and do nothing on a device without the means."""

    def __init__(self) -> None:
        self._haptics: ft.HapticFeedback | None = None
        self._running: set[asyncio.Task[None]] = set()

    def vibrate(self) -> None:
        """One short pulse: something was recorded."""
        self._start(1)

    def signal(self) -> None:
        """Several pulses, to be felt through a pouch: a timer has ended."""
        self._start(5)

    def _start(self, pulses: int) -> None:
        task = asyncio.create_task(self._pulse(pulses))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _pulse(self, pulses: int) -> None:
        try:
            self._haptics = self._haptics or ft.HapticFeedback()
            for _ in range(pulses):
                await self._haptics.vibrate()  # type: ignore[no-untyped-call]
                await asyncio.sleep(0.15)
        except (RuntimeError, TimeoutError) as error:
            log.info("No vibration: %s", error)
