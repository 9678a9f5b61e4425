"""What the last action did, and what to shout."""

import flet as ft

from larpref.game.chronicle import Shift
from larpref.larp.actions import Action
from larpref.larp.steps import FAULTS, Outcome
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screens.play.changes import change_text, changes, swallowed_text
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.fit import fitted_size
from larpref.wording.house import credited
from larpref.wording.larp import action_title, capital, step_text, telling
from larpref.wording.terms import gauge_name

WIDTH = 430
ONE_LINE = 14
SHOUT_SIZE: float = 76
COMPACT_SHOUT_SIZE = 58


def headline(t: Translator, rules: Rulebook, action: Action | None, outcome: Outcome) -> str:
    losses = [
        f"-{points} {gauge_name(t, rules, pool, short=True)}"
        for pool, points in outcome.lost.items()
        if points
    ]
    return " · ".join([action_title(t, rules, action), *losses])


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

    def __init__(self, app: App, rules: Rulebook, *, compact: bool = False) -> None:
        """`compact` is for a short screen, where it must leave the countdowns in view."""
        kit = app.kit
        self.app, self.kit, self.rules, self.compact = app, kit, rules, compact
        self.shout = kit.shout(max_lines=2, visible=False)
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

    def show(
        self,
        action: Action | None,
        outcome: Outcome | None,
        late: Shift | None = None,
        *,
        brief: bool = False,
    ) -> None:
        """No outcome hides it. A `late` entry tells what it changes now, rather than what it did then.

        `brief` is for a look that needs the room, and tells a change of state itself.
        """
        changed = assign(self, visible=outcome is not None)
        if outcome is not None:
            t, palette, rules = self.kit.t, self.kit.palette, self.rules
            detail = warning(t, outcome) if outcome.warnings else explanation(t, outcome)
            if brief and outcome.before.state != outcome.sheet.state and not outcome.warnings:
                detail = ""
            title, lost = headline(t, rules, action, outcome), ""
            if late:
                now = (change_text(t, each) for each in changes(t, rules, late.before, late.after, late.at))
                title, lost = (
                    " · ".join([action_title(t, rules, action), *now]),
                    swallowed_text(self.app, rules, late),
                )
            if lost:
                detail = f"{lost}\n{detail}" if outcome.warnings else lost
            ink = palette.warning if outcome.warnings or lost else palette.muted
            lines = 4 if not self.compact else 2 if outcome.say and not lost else 3
            if brief and not (outcome.warnings or lost):
                lines = 1 if self.compact else 2
            shout, size = capital(outcome.say or ""), COMPACT_SHOUT_SIZE if self.compact else SHOUT_SIZE
            if shout:
                room = min(self.app.page.width or WIDTH, WIDTH) - 32
                size = fitted_size(shout, size, room, lines=1 if len(shout) <= ONE_LINE else 2)
            changed |= assign(self.shout, value=shout, visible=bool(shout), size=size)
            changed |= assign(self.headline, value=title)
            changed |= assign(self.detail, value=detail, visible=bool(detail), color=ink, max_lines=lines)
        if changed:
            redraw(self)
