"""The questions about a situation. The right choice is the engine's, and no other choice equals it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.drill.misreadings import confusions, miscounts, oversights, played
from larpref.larp.drill.situation import NOW, Chance, Situation, Toll, toll_of
from larpref.larp.effects import duration_limits
from larpref.larp.scene import Scene
from larpref.larp.steps import Outcome
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Deed
from larpref.rulebook.rows import Effect

Asks = Literal["toll", "reply", "conduct", "duration", "legal"]
CHOICES = 4
LONG_CHOICES = 3
MOST_QUESTIONS = 3
HELPLESS = 4
"""Under an effect with this many bans, any other ban may hold too."""
SILENT_ODDS = 0.2
"""Most calls get no reply. Asked each time, silence would be the safe bet."""
WHOLE_FIGHT = 0
"""A duration that players often assume, and that no rulebook can give."""


class Question(NamedTuple):
    """By what it `asks`, a choice is a `Toll`, the words shouted back or None, the key of the effect whose
    line says what to do, seconds or None for until cured, or a bool."""

    asks: Asks
    choices: tuple[Any, ...]
    right: int
    effect: str | None = None

    @property
    def answer(self) -> Any:
        return self.choices[self.right]


def questions(asked: Situation, rules: Rulebook, chance: Chance) -> list[Question]:
    """One at least. Raises the engine's refusal."""
    outcomes, target = asked.outcomes(rules), asked.target
    last = outcomes[-1]
    if asked.judged:
        return [Question("legal", (True, False), int(bool(last.warnings)))]
    toll, scene = toll_of(outcomes, rules), Scene(rules, asked.blow.call, target)
    found = []
    if row := next((row for row in scene.effects if row.key in toll.effects), None):
        found = [
            each
            for each in (_conduct(row, rules, chance), _duration(asked, last, row, rules, chance))
            if each
        ]
    in_doubt = target.traits or target.effects or asked.blow.circumstances
    if found and not (scene.damage or in_doubt or toll.points):
        return found
    slips = list(played(oversights(asked, rules), rules))
    if rules.changes():
        slips += played([asked], rules.usual)
    unhurt = scene.damage and not any(key in rules.life_pools for key, _ in toll.points)
    tempting = unhurt or in_doubt or any(each[-1].say for each in slips)
    worth_asking = last.say or (tempting and chance.random() < SILENT_ODDS)
    reply = _reply(last.say, scene, chance) if worth_asking else None
    return [_toll(asked, toll, slips, rules, chance), *([reply] if reply else []), *found][:MOST_QUESTIONS]


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[.!?])\s+(?=[A-ZÀ-Ý])", text, maxsplit=1)[0]


def _dealt(asks: Asks, right: object, wrong: Iterable[object], chance: Chance) -> Question:
    choices = list(dict.fromkeys((right, *wrong)))[:CHOICES]
    chance.shuffle(choices)
    return Question(asks, tuple(choices), choices.index(right))


def _toll(
    asked: Situation, right: Toll, slips: Sequence[list[Outcome]], rules: Rulebook, chance: Chance
) -> Question:
    """An oversight or two, then miscounts of any of those, so that the right one is not their middle."""
    near = _others(asked, right, (toll_of(each, rules) for each in slips), chance)[:2]
    readings = [*miscounts(asked, rules), *confusions(asked, rules)]
    readings += [each for slip in list(oversights(asked, rules))[:2] for each in miscounts(slip, rules)]
    far = _others(asked, right, (Toll(), *(toll_of(each, rules) for each in played(readings, rules))), chance)
    peers = [toll for toll in far if toll.size >= right.size and toll not in near][:1]
    spare = (Toll(((rules.life.key, points),)) for points in range(1, asked.target.points(rules.life.key)))
    return _dealt("toll", right, (*near, *peers, *far, *spare, Toll(((rules.life.key, 1),))), chance)


def _others(asked: Situation, right: Toll, tolls: Iterable[Toll], chance: Chance) -> list[Toll]:
    """Less those that take more than the target has, or name an effect that it is under anyway."""
    target = asked.target

    def is_fair(toll: Toll) -> bool:
        possible = all(lost <= target.points(key) or (key, lost) in right.points for key, lost in toll.points)
        return possible and not any(target.under(key) and key not in right.effects for key in toll.effects)

    others = [toll for toll in dict.fromkeys(tolls) if toll != right and is_fair(toll)]
    chance.shuffle(others)
    return others


def _reply(right: str | None, scene: Scene, chance: Chance) -> Question | None:
    """Silence is always a choice. A game in which nothing is shouted back has no such question."""
    rules = scene.rules
    deeds: list[Deed] = [*rules.blows.cases, *rules.protections.values()]
    deeds += [deed for row in rules.calls.values() for deed in (row, *row.cases)]
    deeds += [deed for row in rules.effects.values() for deed in row.guards]
    deeds += [deed for state in rules.states.values() for deed in state.guards]
    words = [rules.blows.resisted, *(deed.answer for deed in deeds)]
    words += [state.answer for state in rules.states.values()]
    words += [meeting.answer for pool in rules.pools.values() for meeting in pool.meets]
    if scene.wears and (gear := rules.equipment):
        words = [gear.damaged, gear.destroyed, gear.armour.holds if gear.armour else None]
    distinct = {word.casefold(): word for word in (*words, right) if word}
    wrong = list(distinct.values())
    chance.shuffle(wrong)
    return _dealt("reply", right, (None, *wrong), chance) if wrong else None


def _duration(
    asked: Situation, last: Outcome, row: Effect, rules: Rulebook, chance: Chance
) -> Question | None:
    landed = next((each for each in reversed(last.sheet.effects) if each.key == row.key), None)
    if landed is None or asked.blow.call.durations:
        return None
    right = None if landed.ends is None else (landed.ends - NOW) // 1000

    def spans(rows: Iterable[Effect]) -> list[int | None]:
        limits = (duration_limits(each, rules, in_combat=state) for each in rows for state in (True, False))
        found: list[int | None] = list(dict.fromkeys(n for pair in limits for n in pair or ()))
        chance.shuffle(found)
        return found

    usual = spans([rules.usual.effects[row.key]])
    vague = [WHOLE_FIGHT] if chance.random() < (0.2 if right else 0.6) else []
    wrong = [*vague, *spans([row]), *usual, *spans(rules.effects.values()), None, 30, 60, 600]
    return _dealt("duration", right, wrong, chance)._replace(effect=row.key)


def _conduct(row: Effect, rules: Rulebook, chance: Chance) -> Question | None:
    told = [each for each in rules.effects.values() if each.tell and each.mark is not Basis.UNCOVERED]
    if row not in told:
        return None
    chance.shuffle(told)
    chosen = [row]
    for other in told:
        if len(chosen) < LONG_CHOICES and not any(_are_alike(other, each, rules) for each in chosen):
            chosen.append(other)
    if len(chosen) < 2:
        return None
    return _dealt("conduct", row.key, (each.key for each in chosen), chance)._replace(effect=row.key)


def _are_alike(one: Effect, other: Effect, rules: Rulebook) -> bool:
    """Whether what one tells its bearer might be true under the other too."""

    def bans(row: Effect) -> set[str]:
        rows = [rules.bans[key] for key in row.forbids if key in rules.bans]
        if len(row.forbids) >= HELPLESS or any(ban.hides_all for ban in rows):
            return {*rules.bans, *row.forbids}
        return {*row.forbids, *(key for ban in rows for key in ban.hides)}

    def lines(row: Effect) -> list[str]:
        return [first_sentence(text).casefold() for text in (row.tell or {}).values()]

    words = [set(re.findall(r"\w{5,}", " ".join(lines(row)))) for row in (one, other)]
    same = set(lines(one)) & set(lines(other))
    return bool(
        same or (one.instant and other.instant) or bans(one) & bans(other) or len(words[0] & words[1]) > 1
    )
