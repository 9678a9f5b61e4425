"""What the last action did, and what to shout."""

import flet as ft

from larpref.larp.actions import Action
from larpref.larp.steps import FAULTS, Outcome
from larpref.locale import Translator
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.kit import Kit
from larpref.wording.larp import action_title, capital, step_text, telling

SHOUT_SIZE = 76


def headline(t: Translator, action: Action | None, outcome: Outcome) -> str:
    losses = [f"-{points} {t(f'larp.short.{pool}')}" for pool, points in outcome.lost.items() if points]
    return " · ".join([action_title(t, action), *losses])


def explanation(t: Translator, outcome: Outcome) -> str:
    """The steps that the headline does not already tell. The engine puts warnings first."""
    steps = [step for step in telling(outcome.steps) if not (step.pool and step.points)]
    return " ".join(step_text(t, step) for step in steps)


def warning(t: Translator, outcome: Outcome) -> str:
    """Only what is over the limits, and what was done about it. The history has the rest."""
    told = [step_text(t, step) for step in outcome.steps if step.code in (*FAULTS, "clamped")]
    return t("play.warning", text="\n".join(told))


class Verdict(ft.Column):
    """Sent as one update, however many of its lines change."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.shout = kit.shout(size=SHOUT_SIZE, max_lines=1, visible=False)
        self.shout.size = SHOUT_SIZE
        self.headline = kit.title(size=20, text_align=ft.TextAlign.CENTER)
        self.detail = kit.caption(text_align=ft.TextAlign.CENTER, max_lines=4)
        self.detail.overflow = ft.TextOverflow.ELLIPSIS
        super().__init__(
            [self.shout, self.headline, self.detail],
            spacing=0,
            tight=True,
            visible=False,
            horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        )

    def show(self, action: Action | None, outcome: Outcome | None) -> None:
        """No outcome hides it."""
        changed = assign(self, visible=outcome is not None)
        if outcome is not None:
            t, palette = self.kit.app.t, self.kit.palette
            detail = warning(t, outcome) if outcome.warnings else explanation(t, outcome)
            ink = palette.warning if outcome.warnings else palette.muted
            changed |= assign(self.shout, value=capital(outcome.say or ""), visible=bool(outcome.say))
            changed |= assign(self.headline, value=headline(t, action, outcome))
            changed |= assign(self.detail, value=detail, visible=bool(detail), color=ink)
        if changed:
            redraw(self)
