"""Scenarios: a character and a list of steps, replayed through the engine. docs/cli.md has the format."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field, ValidationError

from larpref.errors import Refusal
from larpref.larp.actions import Action, Antidote, Blow, Combat, Gain, Heal, Phase
from larpref.larp.calls import Points
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.larp.keywords import POOLS, Pool
from larpref.larp.parser import parse_call
from larpref.larp.sheet import ARMOUR, HEAD, MAX_ITEMS, Armour, Item, Material, Sheet
from larpref.larp.status import strength
from larpref.larp.steps import Answer, Flag
from larpref.model import Frozen, Name
from larpref.reading import excerpt, invalid
from larpref.text import fold

MAX_STEPS = 200_000
MAX_YEARS = 10
_MAX_SECONDS = MAX_YEARS * 366 * 86_400


class _Strict(Frozen):
    model_config = ConfigDict(strict=True)


class _Armour(_Strict):
    material: Material = "leather"
    ps: Points = 1


class _Item(_Strict):
    ps: Points = 1
    metal: bool = False
    fragile: bool = False


class _Character(_Strict):
    pv: Points
    pv_max: Points | None = None
    pv_temp: Points = 0
    pa: Points = 0
    pa_temp: Points = 0
    magic_shield: Points = 0
    pf: Points = 0
    armour: _Armour | None = None
    helmet: Material | None = None
    items: Annotated[dict[Name, _Item], Field(max_length=MAX_ITEMS, default_factory=dict)]


class _Scenario(_Strict):
    character: _Character
    steps: list[Any] = Field(default_factory=list)
    rules: HouseRules = DEFAULT_RULES
    name: Any = None
    expect: Any = None


class _Call(_Strict):
    call: str
    on: str | None = None
    from_caster: bool = False


class _Wait(_Strict):
    wait: Annotated[float, Field(ge=0, le=_MAX_SECONDS)]


class _Gain(_Strict):
    gain: dict[Literal["pv_temp", "pa_temp", "magic_shield"], Points]


class _Heal(_Strict):
    heal: Points
    magic: bool = False


class _Do(_Strict):
    do: Literal["combat", "phase", "antidote", "undo"]


_Step = _Call | _Wait | _Gain | _Heal | _Do
_STEPS: dict[str, type[_Step]] = {"call": _Call, "wait": _Wait, "gain": _Gain, "heal": _Heal, "do": _Do}


class _Moment(NamedTuple):
    """What an undo goes back to."""

    sheet: Sheet
    say: Answer | None = None
    warnings: tuple[Flag, ...] = ()


def resolve(source: Any) -> Any:
    """The state after a scenario's last step, or a list of states for a list of scenarios.

    Raises a `Refusal` that names the scenario and the step at fault.
    """
    scenarios = source if isinstance(source, list) else [source]
    if len(scenarios) > MAX_STEPS:
        raise Refusal("scenario.too_many_scenarios", limit=MAX_STEPS)
    steps = (each.get("steps") for each in scenarios if isinstance(each, dict))
    if sum(len(each) for each in steps if isinstance(each, list)) > MAX_STEPS:
        raise Refusal("scenario.too_many_steps", limit=MAX_STEPS)
    if not isinstance(source, list):
        return _play(*_read(source))
    results = []
    number = 0
    try:
        # All are read before any is played, so that a fault in the last is reported at once.
        ready = []
        for number, each in enumerate(scenarios, 1):  # noqa: B007
            ready.append(_read(each))
        for number, parts in enumerate(ready, 1):  # noqa: B007
            results.append(_play(*parts))
    except Refusal as refusal:
        raise Refusal("scenario.in_scenario", number=number, cause=refusal) from refusal
    return results


def _read(source: Any) -> tuple[Sheet, list[_Step | Blow], HouseRules]:
    try:
        scenario = _Scenario.model_validate(source)
    except ValidationError as error:
        raise invalid(error) from None
    sheet = _sheet(scenario.character)
    targets = {fold(name): name for name in (ARMOUR, HEAD, *(item.name for item in sheet.items))}
    steps = []
    for number, step in enumerate(scenario.steps, 1):
        try:
            steps.append(_step(step, targets))
        except Refusal as refusal:
            raise Refusal("scenario.in_step", number=number, cause=refusal) from refusal
    if sum(step.wait for step in steps if isinstance(step, _Wait)) > _MAX_SECONDS:
        raise Refusal("scenario.too_much_time", limit=MAX_YEARS)
    return sheet, steps, scenario.rules


def _sheet(character: _Character) -> Sheet:
    pv_max = character.pv if character.pv_max is None else character.pv_max
    armour = character.armour or (_Armour() if character.pa else None)
    if character.pv > pv_max:
        raise Refusal("scenario.pv_above_max")
    if armour and armour.ps == 0 and character.pa:
        raise Refusal("larp.destroyed_armour")
    taken = {fold(ARMOUR), fold(HEAD)}
    for name in character.items:
        if fold(name) in taken:
            raise Refusal("larp.item_name_taken", item=excerpt(name))
        taken.add(fold(name))
    return Sheet(
        **{pool.value: getattr(character, pool) for pool in POOLS},
        pv_max=pv_max,
        pa_max=character.pa,
        pf=character.pf,
        helmet=character.helmet,
        armour=Armour(**dict(armour), ps_max=armour.ps) if armour else None,
        items=tuple(Item(name=name, ps_max=item.ps, **dict(item)) for name, item in character.items.items()),
    )


def _step(source: Any, targets: dict[str, str]) -> _Step | Blow:
    source = {"call": source} if isinstance(source, str) else source
    model = next((_STEPS[key] for key in source if key in _STEPS), None) if isinstance(source, dict) else None
    if model is None:
        raise Refusal("scenario.unknown_step", value=excerpt(source))
    try:
        step = model.model_validate(source)
    except ValidationError as error:
        raise invalid(error) from None
    if not isinstance(step, _Call):
        return step
    on = None if step.on is None else targets.get(fold(step.on.strip()))
    if step.on is not None and on is None:
        raise Refusal("larp.no_such_item", item=excerpt(step.on))
    return Blow(call=parse_call(step.call), on=on, from_caster=step.from_caster)


def _play(sheet: Sheet, steps: list[_Step | Blow], rules: HouseRules) -> dict[str, Any]:
    moments = [_Moment(sheet)]
    waited = 0.0
    now = 0
    for number, step in enumerate(steps, 1):
        if isinstance(step, _Wait):
            waited += step.wait
            now = round(waited * 1000)
        elif isinstance(step, _Do) and step.do == "undo":
            del moments[max(1, len(moments) - 1) :]
        else:
            sheet, say, warnings = moments[-1]
            for action in _actions(step):
                try:
                    # A scenario's phases have no number: each one counts.
                    outcome = apply(sheet.but(phase=0) if sheet.phase else sheet, action, now, rules)
                except Refusal as refusal:
                    raise Refusal("scenario.in_step", number=number, cause=refusal) from refusal
                sheet = outcome.sheet
                if isinstance(action, Blow):
                    say, warnings = outcome.say, outcome.warnings
            moments.append(_Moment(sheet, say, warnings))
    last = moments[-1]
    return _report(last._replace(sheet=advance(last.sheet, now, rules).sheet), now, rules)


def _actions(step: _Step | Blow) -> Iterator[Action]:
    if isinstance(step, Blow):
        yield step
    elif isinstance(step, _Gain):
        yield from (Gain.model_validate({"pool": Pool(pool), "points": n}) for pool, n in step.gain.items())
    elif isinstance(step, _Heal):
        yield Heal(points=step.heal, magic=step.magic)
    elif isinstance(step, _Do):
        yield Combat() if step.do == "combat" else Antidote() if step.do == "antidote" else Phase(number=1)


def _report(moment: _Moment, now: int, rules: HouseRules) -> dict[str, Any]:
    sheet = moment.sheet
    # Of a poison and a spell with one keyword, the longer is reported.
    running = sorted(sheet.effects, key=lambda effect: (effect.ends is None, effect.ends or 0))
    armour = {ARMOUR: sheet.armour.ps} if sheet.armour else {}
    return {
        **{pool.value: sheet.points(pool) for pool in reversed(POOLS)},
        "pf": strength(sheet, rules),
        "state": sheet.state,
        "poisoned": sheet.poisoned,
        "in_combat": sheet.in_combat,
        "effects": {e.key: None if e.ends is None else -((now - e.ends) // 1000) for e in running},
        "ps": armour | {item.name: item.ps for item in sheet.items},
        "say": moment.say,
        "warnings": list(moment.warnings),
    }
