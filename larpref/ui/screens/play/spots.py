"""Where a blow landed and in what circumstances: offered beforehand, or asked for once they matter."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import flet as ft

from larpref.larp.actions import Blow
from larpref.larp.questions import Question, answered, open_questions, toggled
from larpref.rulebook import Rulebook
from larpref.ui.screens.play.player import Player
from larpref.ui.widgets.buttons import SMALL
from larpref.ui.widgets.kit import Kit
from larpref.wording.larp import action_title
from larpref.wording.terms import capital, say


def circumstance_chips(
    kit: Kit,
    rules: Rulebook,
    keys: Sequence[str],
    chosen: Sequence[str],
    keep: Callable[[list[str]], object],
    *,
    height: int = SMALL,
) -> ft.Control:
    """A chip for each of `keys`. Those of one group exclude each other."""
    rows, held = rules.circumstances, list(chosen)

    def toggle(key: str, _: bool) -> None:
        held[:] = toggled(rules, held, key)
        for each, chip in chips.items():
            chip.set(selected=each in held)
        keep(list(held))

    chip = partial(kit.chip, hug=False, height=height, size=17, icon="tune")
    chips = {
        key: chip(say(kit.t, rows[key].title), partial(toggle, key), selected=key in held) for key in keys
    }
    return kit.grid(list(chips.values()), min(3, len(chips)), spacing=4)


async def ask_then(
    player: Player, blow: Blow, strike: Callable[[Blow], Awaitable[None]], settled: Sequence[Question] = ()
) -> None:
    """One panel for each thing that still matters, then `strike`. Going back takes the last answer back."""
    app, kit, t, rules = player.app, player.app.kit, player.app.t, player.rules
    questions = open_questions(blow, player.sheet, app.now(), rules, settled)
    if not questions:
        await strike(blow)
        return
    first, lone = questions[0], [each for each in questions if each.kind == "circumstance"]
    passed = [*settled, *lone, first]

    def button(question: Question, answer: str, done: Sequence[Question]) -> ft.Control:
        rows = rules.places if question.kind == "place" else rules.circumstances
        tap = partial(ask_then, player, answered(blow, question, answer), strike, done)
        return kit.big(say(t, rows[answer].title), tap)

    answers = [] if first in lone else [button(first, answer, passed) for answer in first.answers]
    others = [button(each, each.key, settled) for each in lone]
    if first.kind != "place":
        label = t("play.ask.none" if answers else "play.ask.neither")
        answers.insert(0, kit.big(label, partial(ask_then, player, blow, strike, passed)))
    controls: list[ft.Control] = [kit.grid(answers, min(2, len(answers)))]
    if others:
        heading = [] if first in lone else [kit.section(t("play.ask.or"))]
        controls += [*heading, kit.grid(others, min(2, len(others)))]
    question = kit.title(t(f"play.ask.{first.kind}", group=capital(first.key)), color=app.palette.accent)
    app.panel(action_title(t, rules, blow), question, *controls)
