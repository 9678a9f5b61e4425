"""Recording what happens to one character, and taking it back."""

from larpref.game.characters import SHEETS, Characters
from larpref.game.chronicle import Chronicle
from larpref.game.replay import read_action
from larpref.journal import Draft, Event
from larpref.larp.actions import Action
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screens.play.changes import shift_text
from larpref.wording.larp import action_title


class Player:
    def __init__(self, app: App, id: str) -> None:
        self.app, self.id, self.stream = app, id, SHEETS + id
        self.characters = app.service(Characters)
        self.chronicle = Chronicle(app.journal, self.characters)
        self.briefed = False
        """Whether a creature's briefing has been put away."""

    @property
    def sheet(self) -> Sheet:
        return self.characters.sheet(self.id)

    @property
    def rules(self) -> Rulebook:
        return self.characters.rules_of(self.id)

    @property
    def last(self) -> Event | None:
        """What undo takes back: this device's last action, whatever has arrived from others since."""
        return self.app.journal.undoable(self.stream, own=True)

    @property
    def undone(self) -> Event | None:
        return self.app.journal.redoable(self.stream, own=True)

    async def record(self, action: Action, *, minutes_ago: int = 0) -> bool:
        """Save an action, then close the panels that led to it. A refusal leaves them open."""
        app = self.app
        at = app.now() - minutes_ago * 60_000 if minutes_ago else None
        if not await app.save(self.characters.act(self.id, action, at=at)):
            return False
        app.device.vibrate()
        app.navigator.close_panels()
        return True

    async def undo(self) -> None:
        if target := self.last:
            await self.take_back(target)

    async def take_back(self, target: Event) -> None:
        await self._mark(target, self.characters.undo(target), "play.undone")

    async def redo(self) -> None:
        if target := self.undone:
            await self._mark(target, self.characters.take_back([target], again=True), "play.redone")

    async def _mark(self, target: Event, markers: list[Draft], message: str) -> None:
        app = self.app
        if await app.save(*markers):
            app.device.vibrate()
            told = app.t(message, what=action_title(app.t, self.rules, read_action(target)))
            shift = self.chronicle.amended(self.id)
            app.toast(f"{told}\n{shift_text(app, self.rules, shift)}".strip() if shift else told)
