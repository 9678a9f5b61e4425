"""What the last action did, and what to shout."""

import flet as ft

from larpref.game.chronicle import Shift
from larpref.larp.actions import Action
from larpref.larp.steps import FAULTS, Outcome
from larpref.locale import Translator
from larpref.transitional import action_title
from larpref.ui.app import App
from larpref.ui.screens.play.changes import change_text, changes, swallowed_text
from larpref.ui.widgets.base import assign, redraw
from larpref.wording.house import credited
from larpref.wording.larp import capital, step_text, telling

SHOUT_SIZE = 76
COMPACT_SHOUT_SIZE = 58


def headline(t: Translator, action: Action | None, outcome: Outcome) -> str:
    losses = [f"-{points} {t(f'larp.short.{pool}')}" for pool, points in outcome.lost.items() if points]
    return " · ".join([action_title(t, action), *losses])


def explanation(t: Translator, outcome: Outcome) -> str:
    """The steps that the headline does not already tell. The engine puts warnings first."""
    steps = [step for step in telling(credited(outcome).steps) if not (step.pool and step.points)]
    return " ".join(step_text(t, step) for step in steps)


def warning(t: Translator, outcome: Outcome) -> str:
    """Only what is over the limits, and what was done about it. The history has the rest."""
    told = [step_text(t, step) for step in outcome.steps if step.code in (*FAULTS, "clamped")]
    return t("play.warning", text="\n".join(told))


class Verdict(ft.Column):
    """Sent as one update, however many of its lines change."""

    def __init__(self, app: App, *, compact: bool = False) -> None:
        """`compact` is for a short screen, where it must leave the countdowns in view."""
        kit = app.kit
        self.app, self.kit, self.compact = app, kit, compact
        self.shout = kit.shout(max_lines=1, visible=False)
        self.shout.size = COMPACT_SHOUT_SIZE if compact else SHOUT_SIZE
        self.headline = kit.title(size=20, text_align=ft.TextAlign.CENTER, max_lines=2)
        self.detail = kit.caption(text_align=ft.TextAlign.CENTER, max_lines=4)
        self.detail.overflow = ft.TextOverflow.ELLIPSIS
        super().__init__(
            [self.shout, self.headline, self.detail],
            spacing=0,
            tight=True,
            visible=False,
            horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        )

    def show(self, action: Action | None, outcome: Outcome | None, late: Shift | None = None) -> None:
        """No outcome hides it. A `late` entry tells what it changes now, rather than what it did then."""
        changed = assign(self, visible=outcome is not None)
        if outcome is not None:
            t, palette = self.kit.t, self.kit.palette
            detail = warning(t, outcome) if outcome.warnings else explanation(t, outcome)
            title, lost = headline(t, action, outcome), ""
            if late:
                now = (change_text(t, each) for each in changes(t, late.before, late.after, late.at))
                title, lost = " · ".join([action_title(t, action), *now]), swallowed_text(self.app, late)
            if lost:
                detail = f"{lost}\n{detail}" if outcome.warnings else lost
            ink = palette.warning if outcome.warnings or lost else palette.muted
            lines = 4 if not self.compact else 2 if outcome.say and not lost else 3
            changed |= assign(self.shout, value=capital(outcome.say or ""), visible=bool(outcome.say))
            changed |= assign(self.headline, value=title)
            changed |= assign(self.detail, value=detail, visible=bool(detail), color=ink, max_lines=lines)
        if changed:
            redraw(self)
