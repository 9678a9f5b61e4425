"""What holds for every blow, and the features that a rulebook switches on, in sentences."""

from collections.abc import Iterator

from larpref.larp.calls import Call
from larpref.reference.facts.body import of_recovery
from larpref.reference.facts.keywords import of_route
from larpref.reference.facts.teller import Fact, Teller
from larpref.rulebook.features import Blows, Combat, Durations, Forge, Lutte, Phases
from larpref.wording.terms import duration


def of_blows(tell: Teller, blows: Blows) -> Iterator[Fact]:
    limits = tell.rules.limits
    yield tell.fact("blows.numbers" if blows.numbers else "blows.no_numbers", n=blows.damage)
    yield from tell.cases(blows.cases)
    yield from of_route(tell, Call())
    if limits.calls:
        yield tell.fact("blows.calls", n=limits.calls)
    if limits.effects:
        yield tell.fact("blows.effects", n=limits.effects)


def of_durations(tell: Teller, durations: Durations) -> Iterator[Fact]:
    spans = (
        {"combat": durations.combat, "calm": durations.calm} if tell.rules.combat else {"any": durations.calm}
    )
    for name, span in (spans | {"defensive": durations.defensive}).items():
        yield tell.fact(f"durations.{name}", "lasts", base=duration(span.base), max=duration(span.max))


def of_combat(tell: Teller, combat: Combat) -> Iterator[Fact]:
    yield tell.fact("combat.lasts", "lasts", time=duration(combat.lasts))
    yield tell.fact("combat.cancels")


def of_phases(tell: Teller, phases: Phases) -> Iterator[Fact]:
    rules = tell.rules
    recovering = [row for row in rules.resources.values() if row.per_phase]
    if phases.heal:
        yield tell.fact("per_phase", n=phases.heal, pool=tell.gauges([rules.life.key]))
        if phases.not_in:
            yield tell.fact("phases.not_in", names=tell.states(*phases.not_in))
    elif not recovering:
        yield tell.fact("phases.nothing")
    yield from (of_recovery(tell, row) for row in recovering)


def of_lutte(tell: Teller, lutte: Lutte) -> Iterator[Fact]:
    yield tell.fact("lutte.score", score=tell.gauges([lutte.score]))
    yield tell.fact("lutte.crowd", n=lutte.crowd)


def of_forge(tell: Teller, forge: Forge) -> Iterator[Fact]:
    yield tell.fact("forge.jobs")
    for job, price in forge.prices or ():
        if price:
            yield Fact(tell(f"forge.{job}", price=tell.own(price)), "prices", tell.mark("forge", "prices"))
