"""Scenarios: a character and a list of steps, replayed through the engine. docs/cli.md has the format."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from larpref.errors import Refusal
from larpref.larp.actions import Action, Blow, Combat, Gain, Heal, Interrupt, Phase, Spend, Treat, Use
from larpref.larp.calls import Amount, Points
from larpref.larp.creation import new_sheet
from larpref.larp.deadlines import advance
from larpref.larp.edits import reserved_names
from larpref.larp.engine import apply
from larpref.larp.forge import pieces
from larpref.larp.parser import parse_call
from larpref.larp.sheet import MAX_ITEMS, MAX_LISTED, MAX_SKILLS, PLAIN, Armour, Item, Material, Sheet
from larpref.larp.skill_text import read_skill
from larpref.larp.skills import abilities
from larpref.larp.states import enter
from larpref.larp.status import state_left, value
from larpref.larp.steps import Flag, Resolution
from larpref.model import Frozen, Name
from larpref.reading import excerpt, invalid
from larpref.rulebook import Rulebook, builtin
from larpref.rulebook.cases import Row
from larpref.rulebook.values import MAX_NUMBER
from larpref.text import fold

MAX_STEPS = 200_000
MAX_YEARS = 10
_MAX_SECONDS = MAX_YEARS * 366 * 86_400
_Listed = Annotated[list[str], Field(max_length=MAX_LISTED)]


class _Strict(Frozen):
    model_config = ConfigDict(strict=True)


class _Armour(_Strict):
    material: Material = "leather"
    ps: Points = 1


class _Item(_Strict):
    ps: Points = 1
    metal: bool = False
    fragile: bool = False


class _Call(_Strict):
    call: str
    on: str | None = None
    circumstances: _Listed = Field([], alias="with")
    from_caster: bool = False


class _Wait(_Strict):
    wait: Annotated[float, Field(ge=0, le=_MAX_SECONDS)]


class _Gain(_Strict):
    gain: dict[str, Points]


class _Spend(_Strict):
    spend: dict[str, Amount]


class _Heal(_Strict):
    heal: Points
    magic: bool = False


class _Use(_Strict):
    use: Name
    for_other: bool = False


class _Do(_Strict):
    do: str


_FORMS: dict[str, type[_Call | _Wait | _Gain | _Spend | _Heal | _Use | _Do]] = {
    "call": _Call,
    "wait": _Wait,
    "gain": _Gain,
    "spend": _Spend,
    "heal": _Heal,
    "use": _Use,
    "do": _Do,
}
_Step = tuple[Action, ...] | float | None
"""What happens, the seconds that pass, or an undo."""


class _Moment(NamedTuple):
    """What an undo goes back to."""

    sheet: Sheet
    say: str | None = None
    warnings: tuple[Flag, ...] = ()


def resolve(source: Any, *, rulebook: Rulebook | None = None) -> Any:
    """The state after a scenario's last step, or a list of states for a list of scenarios.

    Raises a `Refusal` that names the scenario and the step at fault.
    """
    rulebook = rulebook or builtin()
    scenarios = source if isinstance(source, list) else [source]
    if len(scenarios) > MAX_STEPS:
        raise Refusal("scenario.too_many_scenarios", limit=MAX_STEPS)
    steps = (each.get("steps") for each in scenarios if isinstance(each, dict))
    if sum(len(each) for each in steps if isinstance(each, list)) > MAX_STEPS:
        raise Refusal("scenario.too_many_steps", limit=MAX_STEPS)
    if not isinstance(source, list):
        return _play(*_read(source, rulebook))
    results = []
    number = 0
    try:
        # All are read before any is played, so that a fault in the last is reported at once.
        ready = []
        for number, each in enumerate(scenarios, 1):  # noqa: B007
            ready.append(_read(each, rulebook))
        for number, parts in enumerate(ready, 1):  # noqa: B007
            results.append(_play(*parts))
    except Refusal as refusal:
        raise Refusal("scenario.in_scenario", number=number, cause=refusal) from refusal
    return results


def report(sheet: Sheet, now: int, rules: Rulebook) -> dict[str, Any]:
    """A sheet as the command line gives it."""
    # Of two running effects with one keyword, the longer is reported.
    running = sorted(sheet.effects, key=lambda effect: (effect.ends is None, effect.ends or 0))
    left = state_left(sheet, now)
    doses = {each.name: each.left(sheet) for each in abilities(sheet, rules) if each.doses}
    return {
        **{key: value(sheet, key, rules) for key in rules.gauges},
        "state": sheet.state,
        "state_left": None if left is None else -(-left // 1000),
        "poisoned": sheet.poisoned,
        "in_combat": sheet.in_combat,
        "effects": {e.key: None if e.ends is None else -((now - e.ends) // 1000) for e in running},
        "ps": {name: piece.ps for name, piece in pieces(sheet, rules).items()},
        **({"doses": doses} if doses else {}),
    }


def aimed(call: str, on: str | None, circumstances: list[str], sheet: Sheet, rules: Rulebook) -> Blow:
    """The blow that these words stand for, however they are spelled."""
    targets = {fold(name): name for name in (*reserved_names(rules), *(item.name for item in sheet.items))}
    targets |= _spellings(rules.places)
    if on is not None and fold(on.strip()) not in targets:
        if rules.equipment:
            raise Refusal("larp.no_such_item", item=excerpt(on))
        _key("on", on, rules.places)
    given = {"on": targets[fold(on.strip())]} if on is not None else {}
    keys = tuple(dict.fromkeys(_key("with", name, rules.circumstances) for name in circumstances))
    return Blow.model_validate(
        {"call": parse_call(call, rules)} | given | ({"circumstances": keys} if keys else {})
    )


def _spellings(rows: Mapping[str, Row]) -> dict[str, str]:
    return {fold(name): key for key, row in rows.items() for name in (key, *getattr(row, "names", ()))}


def _key(field: str, name: str, rows: Mapping[str, Row], others: tuple[str, ...] = ()) -> str:
    if (
        key := (_spellings(rows) | {each: each for each in others}).get(" ".join(fold(name).split()))
    ) is None:
        known = ", ".join((*others, *rows)) or "—"
        raise Refusal("reading.not_among", field=field, value=excerpt(name), limit=known)
    return key


@lru_cache(maxsize=8)
def _scenario_model(rules: Rulebook) -> type[BaseModel]:
    fields: dict[str, Any] = {"traits": (_Listed, []), "immunities": (_Listed, [])}
    fields["skills"] = (Annotated[list[str], Field(max_length=MAX_SKILLS)], [])
    if equipment := rules.equipment:
        fields["items"] = (Annotated[dict[Name, _Item], Field(max_length=MAX_ITEMS)], {})
        fields |= {"armour": (_Armour | None, None)} if equipment.armour else {}
        fields |= {"helmet": (Material | None, None)} if equipment.helmets else {}
    for number, name in enumerate(rules.figures):
        floor = rules.floor(name)
        default = ... if name == rules.life.key else None
        kind = int if name in rules.gauges else int | None
        fields.pop(name, None)
        fields[f"figure_{number}"] = (kind, Field(default, alias=name, ge=floor, le=MAX_NUMBER))
    return create_model(
        "Scenario",
        __base__=_Strict,
        character=(create_model("Character", __base__=_Strict, **fields), ...),
        steps=(list[Any], []),
        rules=(dict[str, Any], {}),
        name=(Any, None),
        expect=(Any, None),
    )


def _read(source: Any, rulebook: Rulebook) -> tuple[Sheet, list[_Step], Rulebook]:
    try:
        scenario: Any = _scenario_model(rulebook.usual).model_validate(source)
    except ValidationError as error:
        raise invalid(error) from None
    rules = rulebook.varied(rulebook.changes() | scenario.rules)
    sheet = _sheet(dict(scenario.character), rules)
    steps = []
    for number, step in enumerate(scenario.steps, 1):
        try:
            steps.append(_step(step, sheet, rules))
        except Refusal as refusal:
            raise Refusal("scenario.in_step", number=number, cause=refusal) from refusal
    if sum(step for step in steps if isinstance(step, float)) > _MAX_SECONDS:
        raise Refusal("scenario.too_much_time", limit=MAX_YEARS)
    return sheet, steps, rules


def _sheet(character: dict[str, Any], rules: Rulebook) -> Sheet:
    given = ((name, character[f"figure_{number}"]) for number, name in enumerate(rules.figures))
    figures = {name: figure for name, figure in given if figure is not None}
    for key in rules.bounded:
        if figures.get(key, 0) > figures.get(f"{key}_max", MAX_NUMBER):
            raise Refusal("scenario.above_max", key=key)
    others = {"helmet": character.get("helmet")}
    if (armour := character.get("armour")) and rules.equipment and rules.equipment.armour:
        pool = rules.pools[rules.equipment.armour.pool]
        if armour.ps == 0 and figures.get(pool.key):
            raise Refusal("larp.destroyed_armour", armour=pool.brief, solidity=rules.equipment.solidity)
        others["armour"] = Armour(**dict(armour), ps_max=armour.ps)
    items, taken = character.get("items", {}), set(map(fold, reserved_names(rules)))
    for name in items:
        if fold(name) in taken:
            raise Refusal("larp.item_name_taken", item=excerpt(name))
        taken.add(fold(name))
    keywords: dict[str, Row] = {**rules.calls, **rules.effects}
    plain = () if PLAIN in keywords else (PLAIN,)
    sheet = new_sheet(
        rules,
        "?",
        figures,
        traits=[_key("character.traits", name, rules.protections) for name in character["traits"]],
        immunities=[_key("character.immunities", name, keywords, plain) for name in character["immunities"]],
        skills=tuple(read_skill(text, "skill", rules).skill for text in character.get("skills", ())),
        items=tuple(Item(name=name, ps_max=item.ps, **dict(item)) for name, item in items.items()),
        **others,
    )
    # A character who starts down starts that countdown too.
    res = Resolution(sheet, 0, rules)
    enter(res, rules.states.get(sheet.state), None)
    return res.sheet


def _step(source: Any, sheet: Sheet, rules: Rulebook) -> _Step:
    source = {"call": source} if isinstance(source, str) else source
    form = next((_FORMS[key] for key in source if key in _FORMS), None) if isinstance(source, dict) else None
    if form is None:
        raise Refusal("scenario.unknown_step", value=excerpt(source))
    try:
        step = form.model_validate(source)
    except ValidationError as error:
        raise invalid(error) from None
    if isinstance(step, _Wait):
        return float(step.wait)
    if isinstance(step, _Call):
        blow = aimed(step.call, step.on, step.circumstances, sheet, rules)
        return (blow.but(from_caster=step.from_caster),)
    if isinstance(step, _Gain):
        gaining = {key: row for key, row in rules.gauges.items() if row is not rules.life}
        return tuple(Gain(pool=_key("gain", name, gaining), points=n) for name, n in step.gain.items())
    if isinstance(step, _Spend):
        spent = rules.spent_resources
        return tuple(Spend(resource=_key("spend", name, spent), points=n) for name, n in step.spend.items())
    if isinstance(step, _Heal):
        return (Heal(points=step.heal, magic=step.magic),)
    if isinstance(step, _Use):
        return (Use(name=step.use, for_other=step.for_other),)
    deeds = dict(_deeds(rules))
    key = _key("do", step.do, rules.treatments, tuple(deeds))
    return deeds.get(key, (Treat(key=key),))


def _deeds(rules: Rulebook) -> Iterator[tuple[str, _Step]]:
    """What `do` may say, besides a treatment's name."""
    if rules.combat:
        yield "combat", (Combat(),)
    if rules.phases:
        yield "phase", (Phase(number=1),)
    yield "attack", (Combat(attacking=True),)
    yield "interrupt", (Interrupt(),)
    yield "undo", None


def _play(sheet: Sheet, steps: list[_Step], rules: Rulebook) -> dict[str, Any]:
    moments = [_Moment(sheet)]
    waited = 0.0
    now = 0
    for number, step in enumerate(steps, 1):
        if step is None:
            del moments[max(1, len(moments) - 1) :]
        elif isinstance(step, tuple):
            sheet, say, warnings = moments[-1]
            for action in step:
                try:
                    # A scenario's phases have no number: each one counts.
                    outcome = apply(sheet.but(phase=0) if sheet.phase else sheet, action, now, rules)
                except Refusal as refusal:
                    raise Refusal("scenario.in_step", number=number, cause=refusal) from refusal
                sheet = outcome.sheet
                if isinstance(action, Blow | Use):
                    say, warnings = outcome.say, outcome.warnings
            moments.append(_Moment(sheet, say, warnings))
        else:
            waited += step
            now = round(waited * 1000)
    last = moments[-1]
    passed = advance(last.sheet, now, rules)
    say = passed.say or last.say
    return report(passed.sheet, now, rules) | {"say": say and say.lower(), "warnings": list(last.warnings)}
