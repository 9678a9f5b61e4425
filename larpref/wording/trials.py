"""What a call depends on, found by trying it on an example target in every setting."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from larpref.larp.actions import Blow
from larpref.larp.creation import new_sheet
from larpref.larp.engine import apply
from larpref.larp.scene import Scene
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.larp.steps import Outcome
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Row
from larpref.rulebook.values import MAX_NUMBER
from larpref.wording.endings import under
from larpref.wording.larp import step_text
from larpref.wording.terms import capital, duration, gauge_name, mention, say, state_name

LANDINGS = ("effect_lands", "taint_lands", "effect_stays", "effect_played")
_TOLD_IN_FULL = ("item_damaged", "item_destroyed", "destroys", "ended_dispelled", "ended_by_treatment")


class Case(NamedTuple):
    setting: str
    result: str


def example_target(t: Translator, rules: Rulebook) -> Sheet:
    """The rulebook's `dummy`, or else a fighter who outlives a blow, out of combat and bareheaded."""
    life, equipment = rules.life, rules.equipment
    points = life.start if life.start > rules.blows.damage else 3 * max(1, rules.blows.damage)
    figures = {key: gauge.start for key, gauge in rules.gauges.items()} | {life.key: points}
    figures |= {key: figures[key] or (points + 1) // 2 for key in rules.pools if key in rules.bounded}
    figures = {key: min(n, rules.gauges[key].max or MAX_NUMBER) for key, n in figures.items()} | rules.dummy
    gear: dict[str, object] = {}
    if equipment:
        ps = min(2, equipment.max or 2)
        gear["items"] = (
            Item(name=t("referee.sword"), ps=ps, ps_max=ps, metal=True),
            Item(name=t("referee.shield"), kind="shield", ps=ps, ps_max=ps),
        )
        gear["armour"] = Armour(material="metal", ps=ps, ps_max=ps) if equipment.armour else None
    return new_sheet(rules, t("referee.target"), figures, **gear)


def gist(t: Translator, rules: Rulebook, outcome: Outcome, *, answer: bool = False) -> list[str]:
    """What changed, in a few words each. The answer comes last: if it is asked for, or if it is all."""
    before, after, steps = outcome.before, outcome.sheet, outcome.steps
    dropped = {step.values["pool"] for step in steps if step.code == "pool_set"}
    words = []
    for key in (*rules.pools, *rules.resources):
        name, left = gauge_name(t, rules, key), after.points(key)
        if key in dropped:
            words.append(t("referee.gist.set", pool=name, left=left))
        elif change := left - before.points(key):
            words.append(f"{name} {change:+}")
    for step in steps:
        if step.code in LANDINGS:
            name, seconds = say(t, rules.effects[step.values["effect"]].title), step.values.get("seconds")
            words.append(t("referee.gist.for", name=name, time=duration(seconds)) if seconds else name)
        elif step.code in _TOLD_IN_FULL:
            words.append(step_text(t, step).rstrip("."))
    if after.state != before.state:
        words.append(state_name(t, rules, after.state))
    if outcome.say and (answer or not words):
        words = [*(words or [t("referee.gist.nothing")]), t("referee.gist.says", word=outcome.say)]
    return words


def wanting(sheet: Sheet, rules: Rulebook) -> Sheet:
    """With room for whatever it is given."""
    return sheet.with_figures({f"{key}_max": MAX_NUMBER for key in rules.bounded})


def needed_loss(scene: Scene) -> str | None:
    """The "wound" or the "loss" without which a blow does not bring its effects."""
    needs = [row.only_if or scene.rules.blows.effects_need for row in scene.effects]
    return next((need for need in ("wound", "loss") if need in needs), None)


def cases(t: Translator, blow: Blow, target: Sheet, rules: Rulebook, now: int) -> list[Case]:
    """What the call does on each place, then wherever a circumstance or the target makes it do otherwise."""
    scene = Scene(rules, blow.call, target)
    needs = {deed.only_if for row in scene.qualifiers for deed in (row, *row.cases)}
    needs_loss = needs - {None, "hit"} or needed_loss(scene)
    own_cases = any(row.cases for row in scene.qualifiers)
    conditional = own_cases or needs_loss or any(row.when or row.unless for row in scene.effects)
    general = rules.circumstances or rules.protections or rules.blows.cases
    if scene.wears or not (conditional or general):
        return []
    target = wanting(target, rules)

    def result(sheet: Sheet = target, *, answer: bool = False, **setting: object) -> str:
        outcome = apply(sheet, blow.but(**setting), now, rules)
        return ", ".join(gist(t, rules, outcome, answer=answer)) or t("referee.gist.nothing")

    def on_each_place(*circumstances: str) -> dict[str | None, str]:
        places: list[str | None] = [*rules.places] or [None]
        return {place: result(on=place, circumstances=circumstances) for place in places}

    usual = on_each_place()
    found = _by_place(t, rules, usual) if len(set(usual.values())) > 1 else []
    others = []
    for key, row in rules.circumstances.items():
        if (results := on_each_place(key)) == usual:
            continue
        if len(set(results.values())) == 1:
            others.append(Case(_title(t, row), results.popitem()[1]))
        else:
            changed = {place: told for place, told in results.items() if told != usual[place]}
            others += [Case(f"{_title(t, row)} ({at})", told) for at, told in _by_place(t, rules, changed)]
    found += _grouped(others)

    armour = [pool for key, pool in rules.pools.items() if key not in rules.life_pools and target.points(key)]
    if armour and scene.damage and needs_loss:
        bare = target.with_figures({pool.key: 0 for pool in armour})
        if _besides_damage(apply(bare, blow, now, rules)) != _besides_damage(apply(target, blow, now, rules)):
            pools = ", ".join(mention(t, pool) for pool in armour)
            found.append(Case(t("referee.gist.without", pools=pools), result(bare)))
    tried = [Case(name, result(sheet, answer=True)) for name, sheet in _other_targets(t, scene, target, now)]
    here = result(answer=True) if tried else None
    return found + _grouped(case for case in tried if case.result != here)


def _other_targets(t: Translator, scene: Scene, target: Sheet, now: int) -> Iterator[tuple[str, Sheet]]:
    """States are tried on harmless calls only: any damage goes otherwise on a target who has fallen."""
    rules = scene.rules
    if scene.qualifiers and not (scene.damage or scene.effects):
        for key, state in rules.states.items():
            yield _title(t, state), target.with_figures(state.at).but(state=key)
        if any(row.cases for row in scene.qualifiers):
            yield from (
                (_title(t, row), under(key, target, rules, now)) for key, row in rules.effects.items()
            )
    cost = max((row.cost for row in scene.qualifiers), default=1)
    for key, row in rules.protections.items():
        times = cost if row.charges and row.stops else 1
        name = _title(t, row) + (f" ×{times}" if times > 1 else "")
        yield name, target.but(traits=(key,) * -(-times // (row.charges or 1)), spent=())


def _besides_damage(outcome: Outcome) -> list[str]:
    return [step.code for step in outcome.steps if step.code in (*LANDINGS, "pool_set", "told", "destroys")]


def _by_place(t: Translator, rules: Rulebook, results: dict[str | None, str]) -> list[Case]:
    return _grouped(Case(_title(t, rules.places[place]), told) for place, told in results.items() if place)


def _grouped(found: Iterable[Case]) -> list[Case]:
    """One case for all the settings that give the same result."""
    settings: dict[str, list[str]] = {}
    for setting, result in found:
        settings.setdefault(result, []).append(setting)
    return [Case(", ".join(names), capital(result)) for result, names in settings.items()]


def _title(t: Translator, row: Row) -> str:
    return say(t, row.title)
