"""The usual ways to get a call wrong, each played by the engine."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from larpref.errors import Refusal
from larpref.larp.drill.situation import Situation
from larpref.larp.scene import Scene
from larpref.larp.steps import Outcome
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER

MOST_MISHEARD = 12


def played(readings: Iterable[Situation], rules: Rulebook) -> Iterator[list[Outcome]]:
    for reading in readings:
        with suppress(Refusal):
            yield reading.outcomes(rules)


def oversights(asked: Situation, rules: Rulebook) -> Iterator[Situation]:
    """One thing forgotten: a word, the place, a circumstance, a defence or a pool."""
    target, blow, call = asked.target, asked.blow, asked.blow.call
    for key in call.qualifiers:
        yield asked.calling(qualifiers=tuple(other for other in call.qualifiers if other != key))
    if call.effects and Scene(rules, call).damage:
        yield asked.calling(effects=(), durations=())
    if blow.circumstances:
        yield asked.landing(circumstances=())
    if target.traits or target.effects or target.helmet:
        yield asked.against(traits=(), effects=(), helmet=None)
    if blow.on in rules.places:
        yield from (asked.landing(on=place) for place in rules.places if place != blow.on)
    outer = [key for key in rules.pools if key != rules.life.key and target.points(key)]
    yield from (asked.holding({key: 0}) for key in outer)
    if len(outer) > 1:
        yield asked.holding(dict.fromkeys(outer, 0))
    if target.items:
        yield asked.against(items=tuple(item.but(metal=not item.metal) for item in target.items))
    if target.armour and Scene(rules, call).wears:
        other = "leather" if target.armour.material == "metal" else "metal"
        yield asked.against(armour=target.armour.but(material=other))


def miscounts(asked: Situation, rules: Rulebook) -> Iterator[Situation]:
    """The number ignored, one off, or doubled."""
    if asked.times > 1:
        yield from (asked.but(times=times) for times in (1, asked.times - 1, asked.times + 1))
    scene = Scene(rules, asked.blow.call)
    given = (deed.damage for deed, _ in scene.deeds() if deed.gives or deed.drains)
    number = scene.call.number or scene.damage or next(given, 0) or 0
    for other in dict.fromkeys((1, number - 1, number + 1, number * 2, number + 2)):
        if 0 < other <= MAX_NUMBER and other != number:
            yield asked.calling(number=other)


def confusions(asked: Situation, rules: Rulebook) -> Iterator[Situation]:
    """Taken for another call: a harmless one for another such, and a blow for another blow."""
    call = asked.blow.call
    if call.qualifiers and not call.effects:
        harms = bool(Scene(rules, call).damage)
        others = (asked.calling(qualifiers=(key,)) for key in rules.calls)
        alike = (other for other in others if bool(Scene(rules, other.blow.call).damage) == harms)
        yield from islice(alike, MOST_MISHEARD)
