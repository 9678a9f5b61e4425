"""Calls and effects, in sentences."""

from collections.abc import Iterator

from larpref.basis import Basis
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.larp.route import route
from larpref.larp.scene import Scene, is_among
from larpref.reference.facts.teller import Fact, Teller
from larpref.rulebook.rows import Effect, Expiry, Interval, Qualifier
from larpref.wording.endings import Ending, endings_text, usual_endings
from larpref.wording.terms import duration


def of_call(tell: Teller, row: Qualifier) -> Iterator[Fact]:
    rules = tell.rules
    if own := tell.told("", row):
        yield Fact(own)
    yield from tell.cases(row.cases)
    if row.wears:
        pieces = [tell(f"wears.{part}.{kind}") for part, kind in row.wears if kind != "none"]
        yield tell.fact("call.wears", pieces=tell.listed(pieces, "or"))
    if rules.taint and rules.taint.call == row.key:
        cures = [key for key, cure in rules.treatments.items() if cure.cures_taint]
        yield tell.fact("call.taints_own" if rules.taint.own_points_only else "call.taints")
        if cures:
            yield Fact(tell.t("referee.ends", causes=tell.names(rules.treatments, cures, "or")), "ends")
    if rules.bruises and rules.bruises.call == row.key:
        key = "call.bruises_together" if rules.bruises.together else "call.bruises"
        yield tell.fact(key, time=duration(rules.bruises.every))
    if row.delivers:
        yield tell.fact("call.delivers")
    if not row.cases:
        yield from of_route(tell, Call(qualifiers=(row.key,)))
    if row.needs_number:
        yield tell.fact("call.needs_number")
    if row.max_damage:
        yield tell.fact("call.max_damage", n=row.max_damage)
    rivals = [key for key, other in rules.calls.items() if other.category == row.category and key != row.key]
    if row.category and rivals:
        yield tell.fact("call.category", names=tell.names(rules.calls, rivals, "or"))
    if row.cost > 1:
        yield tell.fact("call.cost", n=row.cost)


def of_route(tell: Teller, call: Call) -> Iterator[Fact]:
    """Where the damage goes when nothing particular is known of the blow or its target."""
    scene = Scene(tell.rules, call)
    if not scene.damage or scene.wears or any(deed.stops in ("damage", "call") for deed, _ in scene.deeds()):
        return
    passages = route(scene)
    marks = [passage.basis for passage in passages if passage.basis is not Basis.RULE]
    mark = _as_written(max(marks, key=list(Basis).index, default=None))
    pools = (tell.rules.pools[passage.pool] for passage in passages if passage.does == "absorbs")
    if taken := [tell.own(pool.title) for pool in pools]:
        yield Fact(tell("route", pools=tell.listed(taken, "then")), mark=mark)
    if blocking := [passage.pool for passage in passages if passage.does == "blocks"]:
        yield Fact(tell("route.blocked", pools=tell.gauges(blocking, "or")), mark=mark)


def of_effect(tell: Teller, row: Effect) -> Iterator[Fact]:
    if row.forbids:
        mark = Basis.INTERPRETATION if row.inferred else None
        yield Fact(tell("bans", bans=tell.bans(row.forbids)), "forbids", mark)
    yield from _meanwhile(tell, row)
    yield _lifetime(tell, row)
    causes, basis = usual_endings(row.key, tell.rules)
    if not row.instant:
        # Those that ask something of the patient were not found by trying.
        cures = (c for c in tell.rules.treatments.values() if is_among(row, c.cures) or row.family in c.cures)
        causes += tuple(Ending("row", cure) for cure in cures if cure.when and tell.may_apply(cure))
    if causes:
        tell.mentioned += (cause.row.key for cause in causes if cause.code == "row" and cause.row)
        words = endings_text(tell.t, tell.rules, causes, usual=True)
        yield Fact(tell.t("referee.ends", causes=words), "ends", _as_written(basis))
    if row.then:
        name = tell.names(tell.rules.effects, [row.then.effect])
        key = "effect.then_for" if row.then.lasts else "effect.then"
        yield tell.fact(key, name=name, time=duration(row.then.lasts or 0))
        if row.then.on_time_only:
            yield tell.fact("effect.on_time_only")
    if row.runs_out and (outcome := tell("separator").join(_expiry(tell, row.runs_out))):
        yield Fact(tell.line(tell("effect.runs_out"), outcome))
    yield from _landing(tell, row)


def _harm(tell: Teller, part: Expiry | Interval) -> Iterator[str]:
    if part.damage:
        yield tell("deed.damage", n=part.damage)
        if part.bypasses:
            yield tell("deed.bypasses", names=tell.gauges(part.bypasses))


def _expiry(tell: Teller, expiry: Expiry) -> Iterator[str]:
    yield from _harm(tell, expiry)
    if expiry.set:
        yield tell.levels("deed.set", expiry.set)
    if expiry.state:
        yield tell("deed.state", name=tell.states(expiry.state))


def _meanwhile(tell: Teller, row: Effect) -> Iterator[Fact]:
    rules = tell.rules
    if every := row.every:
        parts = list(_harm(tell, every))
        if every.heal:
            parts.append(tell("gain", pool=tell.gauges([rules.life.key]), level=every.heal))
        if parts:
            yield Fact(tell.line(tell("every", time=duration(every.time)), tell("separator").join(parts)))
    yield from tell.cases(row.guards, tell("guards"))
    if ended := (*row.dispels, *row.knocks_out):
        yield tell.fact("it_ends", names=tell.effects(ended))
    if row.zeroes:
        yield tell.fact("effect.zeroes", names=tell.gauges(row.zeroes))
    if row.held:
        yield tell.fact("effect.held", name=tell.names(rules.effects, [row.held]))
    if row.leaves_combat and rules.combat:
        yield tell.fact("effect.leaves_combat")
    if row.remind:
        yield tell.fact("effect.remind", note=tell.own(rules.reminders[row.remind].title))


def _lifetime(tell: Teller, row: Effect) -> Fact:
    if row.instant:
        return tell.fact("instant", "lasts")
    fight, calm = (duration_limits(row, tell.rules, in_combat=each) for each in (True, False))
    if row.until_cured or not (fight and calm):
        return tell.fact("effect.stays", "lasts")
    base, most = map(duration, calm)
    if fight != calm and tell.rules.combat:
        short, short_most = map(duration, fight)
        return tell.fact("lasts_by_combat", "lasts", fight=short, fight_max=short_most, base=base, max=most)
    return tell.fact("lasts" if base == most else "lasts_up_to", "lasts", base=base, max=most)


def _landing(tell: Teller, row: Effect) -> Iterator[Fact]:
    rules = tell.rules
    if not row.called:
        yield tell.fact("effect.uncalled")
    else:
        if damage := Scene(rules, Call(effects=(row.key,))).damage:
            yield tell.fact("effect.damage", n=damage)
        if not tell.may_apply(row):
            yield tell.fact("effect.never")
        elif condition := tell.condition(row):
            yield tell.fact("effect.when", condition=condition)
        if needs := row.only_if or rules.blows.effects_need:
            yield tell.fact("effect.only_if", clause=tell(f"only_if.{needs}"))
        if row.stopped_by:
            yield tell.fact("effect.stopped_by", names=tell.gauges(row.stopped_by, "or"))
        if row.takes:
            yield tell.fact(f"effect.takes.{row.takes}")
    if not row.instant and "repeat" in row.model_fields_set:
        yield tell.fact(f"effect.repeat.{row.repeat.partition(' ')[0]}")


def _as_written(basis: Basis | None) -> Basis | None:
    """The book finds what a variant has changed by itself, and tells it apart from what organisers wrote."""
    return None if basis is Basis.HOUSE else basis
