"""The referee's table, and the same as plain HTML for the page that shows while Python starts."""

from html import escape
from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.larp.calls import Call, alone
from larpref.larp.route import Passage, bypass_chart
from larpref.larp.scene import Scene
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK, Keyword, State
from larpref.wording.terms import duration, gauge_name, say, state_name


class CribLine(NamedTuple):
    name: str
    text: str
    key: str | None = None
    called: bool = True
    """False for a state."""


def chart(rules: Rulebook) -> dict[str | None, tuple[Passage, ...]]:
    """The calls that deal damage, against every pool. Empty if they all go the way of a plain blow."""
    rows = {
        key: passages
        for key, passages in bypass_chart(rules).items()
        if key is None or Scene(rules, alone(key, rules)).damage
    }
    ways = {tuple(p.does for p in passages) for passages in rows.values() if passages[0].does != "untouched"}
    return rows if len(ways) > 1 and len(rules.pools) > 1 else {}


def call_name(t: Translator, rules: Rulebook, key: str | None) -> str:
    return say(t, rules.calls[key].title) if key else t("larp.title.blow")


def crib(t: Translator, rules: Rulebook) -> list[CribLine]:
    """What stands for an empty chart: a line for the plain blow, for each call and for each state."""
    from larpref.wording.trials import cases, example_target, gist
    from larpref.wording.verdict import judge, passage_lines, summary

    target = example_target(t, rules)

    def does(row: Keyword) -> str:
        call = alone(row.key, rules)
        if row.tell:
            effect = rules.effects.get(row.key) if call.effects else None
            lasts = f"{duration(effect.lasts)}. " if effect and effect.lasts else ""
            return lasts + summary(t, row, rules)
        blow = Blow(call=call, on=target.items[0].name if Scene(rules, call).needs_target else None)
        found = cases(t, blow, target, rules, 0) if call.qualifiers and rules.calls[row.key].cases else []
        told = [t("referee.head.result", name=setting, result=result) for setting, result in found]
        return ". ".join(told or [judge(t, blow, target, rules).headline]) + "."

    plain = judge(t, Blow(call=Call()), target, rules)
    order = passage_lines(t, rules, plain.passages)
    words: list[Keyword] = [*rules.calls.values(), *rules.called_effects.values()]
    return [
        CribLine(
            call_name(t, rules, None),
            " ".join(order) or ", ".join(gist(t, rules, plain.outcome)) or plain.headline,
        ),
        *(CribLine(say(t, row.title), does(row), row.key) for row in words),
        *(CribLine(say(t, row.title), _fate(t, rules, row), called=False) for row in rules.states.values()),
    ]


def bypass_chart_html(t: Translator, rules: Rulebook) -> str:
    """A table and its footnote. A cell's class is what the pool does; a star marks an interpretation."""
    if not (passages := chart(rules)):
        lines = "".join(
            f'<tr><th scope="row" class="call">{escape(line.name)}</th>'
            f'<td class="does">{escape(line.text)}</td></tr>'
            for line in crib(t, rules)
        )
        return f"<table><caption>{escape(t('referee.table.calls'))}</caption><tbody>{lines}</tbody></table>"
    heads = "".join(f'<th scope="col">{escape(say(t, pool.brief))}</th>' for pool in rules.pools.values())
    rows = "".join(
        f'<tr><th scope="row">{escape(call_name(t, rules, key))}</th>'
        f"{''.join(_cell(t, passage) for passage in row)}</tr>"
        for key, row in passages.items()
    )
    starred = any(passage.basis is not Basis.RULE for row in passages.values() for passage in row)
    return (
        f"<table><caption>{escape(t('referee.table.title'))}</caption>"
        f"<thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>"
    ) + (f"<p>{escape(t('webapp.footnote'))}</p>" if starred else "")


def _cell(t: Translator, passage: Passage) -> str:
    star = "" if passage.basis is Basis.RULE else "*"
    return f'<td class="{passage.does}">{escape(t(f"larp.does.{passage.does}"))}{star}</td>'


def _fate(t: Translator, rules: Rulebook, state: State) -> str:
    """When a state is entered, how long it lasts, and what to do in it."""
    parts = [f"{level} {gauge_name(t, rules, pool)}." for pool, level in state.at.items()]
    if state.lasts and state.then not in (None, OK):
        parts.append(
            t("referee.table.then", time=duration(state.lasts), state=state_name(t, rules, state.then))
        )
    elif state.lasts:
        parts.append(f"{duration(state.lasts)}.")
    return " ".join([*parts, *([say(t, state.tell)] if state.tell else [])])
