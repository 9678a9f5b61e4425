"""Pools, resources, states, protections, treatments and skills, in sentences."""

from collections.abc import Iterator

from larpref.larp.sheet import OwnSkill
from larpref.larp.skills import ability, needs_of
from larpref.reference.facts.teller import Fact, Teller, least_firm
from larpref.rulebook.rows import Pool, Protection, Resource, State, Treatment
from larpref.rulebook.skills import Skill
from larpref.wording.terms import duration


def of_pool(tell: Teller, row: Pool) -> Iterator[Fact]:
    rules = tell.rules
    keys = list(rules.pools)
    before, after = keys[: keys.index(row.key)], keys[keys.index(row.key) + 1 :]
    if after:
        yield tell.fact("pool.before", names=tell.gauges(after, "then"))
    else:
        yield tell.fact("pool.life", floor=row.floor)
    if before:
        yield tell.fact("pool.after", names=tell.gauges(before))
    if meetings := list(tell.in_order(row.meets)):
        lines = []
        for condition, meeting in meetings:
            answer = [tell("deed.answer", words=meeting.answer)] if meeting.answer else []
            lines.append(tell.line(condition, tell.listed([tell(f"pool.{meeting.does}"), *answer])))
        yield Fact("\n".join(lines), mark=least_firm(meeting for _, meeting in meetings))
    if not row.meets and (calls := [key for key, call in rules.calls.items() if row.key in call.bypasses]):
        yield tell.fact("pool.bypassed_by", names=tell.names(rules.calls, calls))
    for key, state in rules.states.items():
        if row.key in state.at:
            outcome = tell("deed.state", name=tell.states(key))
            yield Fact(tell.line(_threshold(tell, state), outcome), mark=state.mark)
    if row.temporary:
        yield tell.fact("pool.temporary")
        yield tell.fact("pool.gains_add" if row.gains == "add" else "pool.gains_higher")
    if row.max:
        yield tell.fact("gauge.max", n=row.max)
    if rules.limits.cap:
        yield tell.fact("pool.cap", n=rules.limits.cap)


def of_resource(tell: Teller, row: Resource) -> Iterator[Fact]:
    yield tell.fact("resource.spent" if row.spent else "resource.fixed")
    if row.max:
        yield tell.fact("gauge.max", n=row.max)
    if row.exhausted:
        yield Fact(tell.own(row.exhausted))
    if row.forbids:
        yield tell.fact("resource.forbids", "forbids", bans=tell.bans(row.forbids))
    if row.per_phase:
        yield of_recovery(tell, row)


def of_recovery(tell: Teller, row: Resource) -> Fact:
    text = tell("per_phase", n=row.per_phase, pool=tell.gauges([row.key]))
    return Fact(text, "regained", tell.mark("resources", row.key))


def of_state(tell: Teller, row: State) -> Iterator[Fact]:
    rules = tell.rules
    if row.at and tell.may_apply(row):
        yield tell.fact("state.entered", condition=_threshold(tell, row))
    if earlier := [key for key, state in rules.states.items() if state.then == row.key]:
        yield tell.fact("state.follows", names=tell.states(*earlier))
    if row.lasts:
        parts = [tell("deed.state", name=tell.states(row.then))] if row.then else []
        parts += [tell.levels("set", row.then_set)] if row.then_set else []
        key = "state.lasts_then" if parts else "lasts"
        yield tell.fact(key, "lasts", base=duration(row.lasts), outcome=tell.listed(parts))
        if pausing := [key for key, cure in rules.treatments.items() if _pauses(cure, row)]:
            yield tell.fact("state.paused", "lasts", names=tell.names(rules.treatments, pausing, "or"))
    if row.forbids:
        yield tell.fact("bans", "forbids", bans=tell.bans(row.forbids))
    yield tell.fact(f"state.healing.{row.healed}", "ends")
    yield from tell.cases(row.guards, tell("guards"))
    if row.clears:
        yield tell.fact("state.clears")
    elif row.knocks_out:
        yield tell.fact("it_ends", names=tell.effects(row.knocks_out))
    if row.answer:
        yield tell.fact("state.answer", words=row.answer)


def _pauses(cure: Treatment, state: State) -> bool:
    elsewhere = cure.when and cure.when.state and state.key not in cure.when.state
    barred = any(state.key in each.state for each in cure.unless)
    return bool(cure.pauses and cure.lasts) and not (elsewhere or barred)


def _threshold(tell: Teller, state: State) -> str:
    return tell.condition(state, tell.levels("when.at_most", state.at))


def of_protection(tell: Teller, row: Protection) -> Iterator[Fact]:
    if tell.may_apply(row):
        yield Fact(tell.told(tell.condition(row) or tell("protection.always"), row))
    else:
        yield tell.fact("effect.never")
    if row.charges:
        yield tell.fact("protection.charges", "lasts", n=row.charges)
        if cures := [key for key, cure in tell.rules.treatments.items() if row.key in cure.restores]:
            names = tell.names(tell.rules.treatments, cures, "or")
            yield tell.fact("protection.restored", "regained", names=names)
    else:
        yield tell.fact("protection.unlimited", "lasts")


def of_treatment(tell: Teller, row: Treatment) -> Iterator[Fact]:
    if not tell.may_apply(row):
        yield tell.fact("effect.never")
    elif outcome := tell.listed(_treated(tell, row)):
        yield Fact(tell.line(tell.condition(row), outcome))
    if not row.lasts:
        yield tell.fact("treatment.instant", "lasts")
        return
    yield tell.fact("treatment.lasts", "lasts", time=duration(row.lasts))
    if row.pauses:
        yield tell.fact("treatment.pauses", "lasts")
    yield tell.fact(f"treatment.hit.{row.when_hit.partition(' ')[0]}", "ends")
    if row.when_attacking != "goes on":
        yield tell.fact(f"treatment.attacking.{row.when_attacking}", "ends")


def of_skill(tell: Teller, row: Skill) -> Iterator[Fact]:
    rules = tell.rules
    skill = ability(OwnSkill(name=row.key), rules)
    kind = tell.t(f"skills.kind.{row.kind}")
    cost = tell.listed(f"{points} {tell.gauges([key])}" for key, points in skill.cost.items())
    yield tell.fact("skill.cost", kind=kind, cost=cost) if cost else tell.fact("skill.free", kind=kind)
    if skill.doses:
        yield tell.fact("skill.doses", "lasts", n=skill.doses)
    if skill.shout:
        tell.mentioned += (*skill.call.qualifiers, *skill.call.effects) if skill.call else ()
        yield tell.fact("skill.shout", words=skill.shout)
    gets = [f"+{points} {tell.gauges([key])}" for key, points in row.gain.items()]
    gets += [tell.names(rules.effects, row.lands)] if row.lands else []
    gets += [tell.names(rules.treatments, [row.treats])] if row.treats else []
    gets += [tell("skill.boon")] if row.boon else []
    if gets:
        yield tell.fact("skill.gets", what=tell.listed(gets))
    if row.lasts:
        yield tell.fact("lasts", "lasts", base=duration(row.lasts), outcome="")
    if needs := needs_of(skill, rules):
        yield tell.fact("skill.needs", "forbids", bans=tell.bans(needs))


def _treated(tell: Teller, row: Treatment) -> Iterator[str]:
    rules = tell.rules
    if gains := ({rules.life.key: row.heal} if row.heal else {}) | row.gain:
        yield tell.levels("gain", gains)
    if row.fills:
        yield tell("treatment.fills", names=tell.gauges(row.fills))
    if row.set:
        yield tell.levels("set", row.set)
    if row.state:
        yield tell("deed.state", name=tell.states(row.state))
    if row.cures_one and row.cures:
        yield tell("treatment.cures_one", names=tell.effects(row.cures, "or"))
    elif row.cures:
        yield tell("deed.cures", names=tell.effects(row.cures))
    if row.cures_taint and rules.taint:
        yield tell("deed.cures", names=tell.names(rules.calls, [rules.taint.call]))
    if row.lands:
        yield tell("deed.lands", names=tell.names(rules.effects, row.lands))
    if row.mends:
        yield tell("treatment.mends")
    if row.restores:
        yield tell("treatment.restores", names=tell.names(rules.protections, row.restores))
