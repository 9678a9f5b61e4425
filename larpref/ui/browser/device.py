"""The phone, as the page reaches it."""

from typing import Any

from larpref.ui.browser.bridge import Bridge
from larpref.ui.device import Device


class BrowserDevice(Device):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.is_web_app = True
        self.backs = 0
        """Presses of the back button dealt with, so that the page can ignore a depth they have outdated."""
        self._bridge = bridge
        self._depth = (0, 0)
        self._dims = True

    async def ask(self, name: str) -> Any:
        return await self._bridge.call(name)

    def vibrate(self) -> None:
        self._bridge.send("pulse")

    def signal(self) -> None:
        self._bridge.send("signal")

    def set_depth(self, depth: int) -> None:
        if self._depth != (depth, self.backs):
            self._depth = depth, self.backs
            self._bridge.send("depth", {"depth": depth, "backs": self.backs})

    def allow_dimming(self, allowed: bool) -> None:
        if allowed != self._dims:
            self._dims = allowed
            self._bridge.send("options", {"dims": allowed})

    def _apply(self, *, awake: bool, sound: bool) -> None:
        self._bridge.send("options", {"awake": awake, "sound": sound})
