"""Sentences and figures for the tabletop systems."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from larpref.locale import Translator
from larpref.tabletop.play import Step, Word


def worded(t: Translator, key: str, values: Mapping[str, Any]) -> str:
    return t(
        key, **{name: t(value.key) if isinstance(value, Word) else value for name, value in values.items()}
    )


def step_text(t: Translator, step: Step) -> str:
    text = worded(t, step.key, step.values)
    dice = ", ".join(f"{face} (d{sides})" for sides, face in step.dice)
    if len({sides for sides, _ in step.dice}) == 1:
        dice = ", ".join(str(face) for _, face in step.dice) + f" (d{step.dice[0][0]})"
    return t("table.rolled", what=text.rstrip("."), dice=dice) if dice else text


def move_title(t: Translator, system: str, kind: str) -> str:
    """A question mark for a kind that this version does not know."""
    return t(key) if t.has(key := f"{system}.move.{kind}") else "?"


def outcome_label(t: Translator, key: str, outcome: object) -> str:
    name = str(outcome).lower() if isinstance(outcome, bool) else str(outcome)
    return t(f"{key}.{name}") if t.has(f"{key}.{name}") else name


def percent(t: Translator, chance: Fraction) -> str:
    """To a tenth. What can happen never shows as 0, nor what can fail as 100."""
    figure = f"{float(chance) * 100:.1f}"
    if 0 < chance < 1:
        figure = {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure)
    figure = figure.removesuffix(".0")
    return t("common.percent", figure=figure.replace(".", t("common.decimal_mark")))
