"""What the phone can do beyond its screen."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import flet as ft

from larpref.ui.android import vibrate_as_alarm

log = logging.getLogger(__name__)
SIGNAL_MS = (400, 150, 400, 150, 400)


class Bell(NamedTuple):
    """A deadline on the device's own clock, and the two lines that the lock screen shows until then."""

    at: int
    title: str
    detail: str


class HubOffice(Protocol):
    """A hub, for those who run it."""

    @property
    def url(self) -> str: ...

    @property
    def game(self) -> str | None:
        """The id of the game that it serves."""

    @property
    def authority(self) -> str | None:
        """The fingerprint of a camp's own certificate."""

    @property
    def app_url(self) -> str | None:
        """Where it serves the offline app."""

    @property
    def trust_url(self) -> str | None:
        """Where it explains how to trust its certificate."""

    async def call(self, name: str, **fields: Any) -> dict[str, Any]:
        """A request of `larpref.hub.office`. Raises its `Refusal`."""


class Device:
    """Calls return at once, and do nothing on a device without the means."""

    def __init__(self) -> None:
        self.is_web_app = False
        """Whether this is the offline web app, whose page answers `ask`."""
        self.office: HubOffice | None = None
        """On the laptop that runs `larpref hub`, for its own screens."""
        self.in_view = True
        self.browser_settings: dict[str, object] | None = None
        """In the served app, what this browser keeps for itself: see `larpref.ui.holder`."""
        self.flash: Callable[[], None] = lambda: None
        self.warn: Callable[[str], None] = lambda key: None
        """Tells the user, by a locale key, that something they chose is not working."""
        self._flashes = True
        self._timers = self._may_stay_awake = self._sound = False
        self._applied = (False, False)
        self._wakelock: ft.Wakelock | None = None
        self._haptics: ft.HapticFeedback | None = None
        self._running: set[asyncio.Task[None]] = set()

    def vibrate(self) -> None:
        """One short pulse: something was recorded."""
        self._start(self._pulse(1))

    def signal(self, deadline: int | None = None) -> None:
        """A timer has ended, at `deadline` on the device's clock: long pulses, to be felt through a pouch.

        No phone tells whether it really vibrated, so the screen flashes unless there was a sound.
        """
        self.buzz()
        self._flash_if_wanted()

    def buzz(self) -> None:
        """The signal's vibration alone."""
        if not vibrate_as_alarm(SIGNAL_MS):
            self._start(self._pulse(5))

    def set_bells(self, bells: Sequence[Bell]) -> None:
        """All that must ring, even once the phone is locked. Only the offline web app can."""

    def timers_running(self, running: bool) -> None:
        """While any runs, the screen stays awake if the user wants it to."""
        self._timers = running
        self._review()

    def follow(self, preferences: Mapping[str, object]) -> None:
        self._may_stay_awake = preferences.get("stay_awake") is True
        self._flashes = preferences.get("flash") is not False
        self._sound = preferences.get("sound") is True
        self._review()

    def set_depth(self, depth: int) -> None:
        """How many screens and panels the back button has to close before it leaves the app."""

    def allow_dimming(self, allowed: bool) -> None:
        """Only the offline web app dims a screen that it keeps awake."""

    async def ask(self, name: str, value: object = None) -> Any:
        """The answer of one of the page's handlers. None outside the offline web app."""
        return None

    def _flash_if_wanted(self) -> None:
        if self._flashes and self.in_view:
            self.flash()

    def _review(self) -> None:
        awake = self._timers and self._may_stay_awake
        if (awake, self._sound) != self._applied:
            self._applied = awake, self._sound
            self._apply(awake=awake, sound=self._sound)

    def _apply(self, *, awake: bool, sound: bool) -> None:
        self._start(self._stay_awake(awake))

    async def _stay_awake(self, awake: bool) -> None:
        try:
            self._wakelock = self._wakelock or ft.Wakelock()
            await (self._wakelock.enable if awake else self._wakelock.disable)()  # type: ignore[no-untyped-call]
        except (RuntimeError, TimeoutError) as error:
            log.info("No wake lock: %s", error)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _pulse(self, pulses: int) -> None:
        try:
            self._haptics = self._haptics or ft.HapticFeedback()
            for _ in range(pulses):
                await self._haptics.vibrate()
                await asyncio.sleep(0.15)
        except (RuntimeError, TimeoutError) as error:
            log.info("No vibration: %s", error)
