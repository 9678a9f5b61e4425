"""The phone, as the page reaches it."""

from collections.abc import Sequence
from typing import Any

from larpref.ui.browser.bridge import Bridge
from larpref.ui.device import SIGNAL_MS, Bell, Device


class BrowserDevice(Device):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.is_web_app = True
        self.backs = 0
        """Presses of the back button dealt with, so that the page can ignore a depth they have outdated."""
        self._bridge = bridge
        self._depth = (0, 0)
        self._dims = True
        bridge.listeners["warning"] = self._on_warning

    async def ask(self, name: str, value: object = None) -> Any:
        return await self._bridge.call(name, value)

    def vibrate(self) -> None:
        self._bridge.send("vibrate", 40)

    def signal(self, deadline: int | None = None) -> None:
        self.buzz()
        self._bridge.spawn(self._sound_or_flash(deadline))

    def buzz(self) -> None:
        self._bridge.send("vibrate", SIGNAL_MS)

    def set_bells(self, bells: Sequence[Bell]) -> None:
        self._bridge.send("bells", [bell._asdict() for bell in bells])

    def set_depth(self, depth: int) -> None:
        if self._depth != (depth, self.backs):
            self._depth = depth, self.backs
            self._bridge.send("depth", {"depth": depth, "backs": self.backs})

    def allow_dimming(self, allowed: bool) -> None:
        if allowed != self._dims:
            self._dims = allowed
            self._bridge.send("awake", {"dims": allowed})

    async def _sound_or_flash(self, deadline: int | None) -> None:
        if not await self.ask("signal", deadline):
            self._flash_if_wanted()

    async def _on_warning(self, name: str) -> None:
        self.warn(f"bell.{name}")

    def _apply(self, *, awake: bool, sound: bool) -> None:
        self._bridge.send("awake", {"awake": awake})
        self._bridge.send("sound", sound)
