"""Effects landing, stacking and ending."""

from collections.abc import Iterable, Sequence

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Boon, EndEffect, Hold
from larpref.larp.damage import Harm
from larpref.larp.scene import Scene, is_among
from larpref.larp.sheet import ActiveEffect, Category
from larpref.larp.status import is_beneficial, row_of
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Effect, Ending


def duration_limits(row: Effect | None, rules: Rulebook, *, in_combat: bool) -> tuple[int, int] | None:
    """The base duration, which is also its step, and the maximum. None where the rulebook gives none.

    No row is a benefit that the user named.
    """
    if row and row.lasts:
        return row.lasts, row.lasts_max or row.lasts
    if (durations := rules.durations) is None:
        return None
    beneficial = row is None or row.beneficial
    span = durations.defensive if beneficial else durations.combat if in_combat else durations.calm
    return span.base, span.max


def usual_duration(row: Effect, rules: Rulebook, *, in_combat: bool) -> int | None:
    """How long it lasts when no duration is called. None is until it is cured."""
    limits = None if row.until_cured else duration_limits(row, rules, in_combat=in_combat)
    return limits[0] if limits else None


def endings_of(row: Effect, rules: Rulebook) -> tuple[Ending, ...]:
    if row.ended_by is not None:
        return row.ended_by
    return rules.families[row.family].ended_by if row.family else ()


def land(
    res: Resolution,
    row: Effect,
    seconds: int | None,
    *,
    tainted: bool = False,
    category: Category | None = None,
    item: str | None = None,
) -> None:
    """Puts an effect on the sheet, with all that it replaces and dispels."""
    sheet, rules = res.sheet, res.rules
    if row.instant:
        res.explain("effect_played", row, why=row.told, effect=row.key)
        end_all(res, curable(res, row.dispels), "dispelled")
        return
    effect = _started(res, row, None if row.until_cured else seconds).but(
        tainted=tainted,
        category=category or (Category.SPELL if row.beneficial and rules.durations else None),
        item=item if row.held else None,
    )
    if _is_outlasted(res, row, effect):
        res.explain("effect_ignored", row, effect=row.key)
        return
    effect = effect.but(calm=False) if tainted or row.beneficial or effect.ends is None else effect
    end_all(res, curable(res, row.dispels), "dispelled")
    _add(res, effect)
    if effect.ends is None:
        res.explain("effect_stays", row, effect=row.key)
    else:
        res.explain("taint_lands" if tainted else "effect_lands", row, effect=row.key, seconds=seconds)
    if row.remind and not sheet.in_combat:
        remind(res, row.remind)
        res.explain("reminded", row, reminder=rules.reminders[row.remind].title)
    if row.leaves_combat and rules.combat:
        res.set(combat_ends=None)
        res.explain("leaves_combat", row)
    end_all(res, curable(res, row.knocks_out), "knocked_out", sparing=effect)


def inflict(res: Resolution, scene: Scene, keys: Sequence[str]) -> None:
    """Effects that nobody shouted, each for its usual time."""
    for row in (res.rules.effects[key] for key in keys if key not in res.sheet.immunities):
        if scene.allows(row):
            land(res, row, usual_duration(row, res.rules, in_combat=res.sheet.in_combat))
        else:
            res.explain("effect_missed", row, effect=row.key)


def remind(res: Resolution, key: str) -> None:
    res.set(reminders=tuple(dict.fromkeys((*res.sheet.reminders, key))))


def curable(res: Resolution, names: Sequence[str]) -> list[ActiveEffect]:
    """The running effects among these keys, families and groups, less those of the taint."""
    running = (e for e in res.sheet.effects if names and not e.tainted)
    return [
        e for e in running if (row := row_of(e, res.rules)) and (is_among(row, names) or row.family in names)
    ]


def ended_by(res: Resolution, *endings: Ending) -> list[ActiveEffect]:
    """The running effects that one of these ends."""
    rows = ((e, row_of(e, res.rules)) for e in res.sheet.effects if not e.tainted)
    return [e for e, row in rows if row and any(each in endings for each in endings_of(row, res.rules))]


def ended_by_damage(res: Resolution, harm: Harm, *, from_caster: bool = False) -> list[ActiveEffect]:
    if not (res.sheet.effects and (harm.wounds if res.rules.limits.only_wounds_end_effects else harm.lost)):
        return []
    endings: list[Ending] = ["damage", "wound"] if harm.wounds else ["damage"]
    if from_caster:
        endings += ["caster"] if res.before.in_combat else ["caster", "caster out of combat"]
    return [effect for effect in ended_by(res, *endings) if effect.item is None and not effect.held]


def knock_out(res: Resolution) -> None:
    """Ends the effects that the character's state leaves no room for."""
    if res.sheet.effects and (state := res.rules.states.get(res.sheet.state)):
        end_all(res, curable(res, state.knocks_out), "knocked_out")


def end_all(
    res: Resolution,
    effects: Iterable[ActiveEffect],
    cause: str,
    basis: Basis | None = Basis.RULE,
    *,
    sparing: ActiveEffect | None = None,
    **values: object,
) -> None:
    """Ends those of `effects` that still run, and starts what follows them.

    `sparing` is the effect that has just caused the ending: what follows does not replace it.
    """
    rules = res.rules
    for effect in list(effects):
        if not any(other is effect for other in res.sheet.effects):
            continue
        res.set(effects=tuple(other for other in res.sheet.effects if other is not effect))
        row = row_of(effect, rules)
        res.explain(f"ended_{cause}", row, basis=basis, why=None, taken=0, effect=effect.key, **values)
        if row and row.held and not any(row_of(other, rules) is row for other in res.sheet.effects):
            end_all(
                res,
                [other for other in res.sheet.effects if other.held],
                cause,
                basis,
                sparing=None,
                **values,
            )
        if row and row.then and (cause == "on_time" or not row.then.on_time_only):
            sequel = rules.effects[row.then.effect]
            seconds = row.then.lasts or usual_duration(sequel, rules, in_combat=res.sheet.in_combat)
            if sequel.instant:
                land(res, sequel, None)
            elif not _is_outlasted(res, sequel, started := _started(res, sequel, seconds)):
                _add(res, started, sparing=sparing)
                res.explain(
                    "sequel" if seconds else "effect_stays", row, effect=sequel.key, seconds=seconds or 0
                )


def give_boon(res: Resolution, boon: Boon) -> None:
    if boon.item is not None and res.sheet.item(boon.item) is None:
        raise Refusal("larp.no_such_item", item=boon.item)
    limits = duration_limits(None, res.rules, in_combat=False)
    seconds = boon.seconds or (limits[0] if limits else None)
    seconds = None if boon.category is Category.PERMANENT else seconds
    if seconds and limits and seconds > limits[1]:
        res.warnings.append("duration-above-max")
        res.explain("duration_above_max", seconds=limits[1])
        seconds = limits[1] if res.rules.limits.clamp else seconds
    ends = res.after(seconds) if seconds else None
    details = {"category": boon.category, "item": boon.item, "strength": boon.strength}
    _add(res, ActiveEffect(key=boon.name, named=True, ends=ends).but(**details))
    res.explain("boon_lands" if seconds else "boon_stays", effect=boon.name, seconds=seconds or 0)


def end_by_hand(res: Resolution, action: EndEffect) -> None:
    matches = [e for e in res.sheet.effects if e.key == action.key and e.item == action.item]
    if not matches:
        raise Refusal("larp.no_such_effect", effect=action.key)
    row = row_of(matches[0], res.rules)
    chosen = [e for e in matches if not e.tainted] or matches
    end_all(res, chosen[:1] if row and row.repeat == "add" else chosen, "by_hand", None)


def hold(res: Resolution, _: Hold) -> None:
    rules = res.rules
    rows = [(e, row) for e in res.sheet.effects if (row := row_of(e, rules)) and row.held]
    if not rows:
        key = next((key for key, row in rules.effects.items() if row.held), "?")
        raise Refusal("larp.no_such_effect", effect=key)
    hot, row = [effect for effect, _row in rows], rows[0][1]
    # From here on the effect is the object's: neither damage nor stacking on its bearer ends it.
    res.set(
        effects=tuple(e.but(item=e.item or "") if e in hot else e for e in res.sheet.effects if not e.held)
    )
    pain = ActiveEffect(key=row.held or "", ends=max(e.ends or 0 for e in hot) or None)
    _add(res, pain)
    res.set(effects=tuple(e.but(held=True) if e is pain else e for e in res.sheet.effects))
    res.explain("held", row, effect=pain.key)


def _started(res: Resolution, row: Effect, seconds: int | None) -> ActiveEffect:
    return ActiveEffect(
        key=row.key,
        ends=res.after(seconds) if seconds else None,
        calm=res.rules.combat is not None and not res.sheet.in_combat,
        ticks=res.after(row.every.time) if row.every else None,
    )


def _is_outlasted(res: Resolution, row: Effect, new: ActiveEffect) -> bool:
    """Whether the same effect, already running, keeps the new one out."""
    if row.repeat == "ignore":
        return res.sheet.under(row.key)
    same = (e for e in res.sheet.effects if (e.key, e.named, e.item) == (new.key, False, new.item))
    longer = (e.ends is None or (new.ends is not None and e.ends >= new.ends) for e in same)
    return row.repeat == "keep the longer" and any(longer)


def _add(res: Resolution, effect: ActiveEffect, *, sparing: ActiveEffect | None = None) -> None:
    others, rules = res.sheet.effects, res.rules
    if effect.tainted:
        doses = [e for e in others if e.tainted and (e.key, e.item) == (effect.key, effect.item)]
        longest = max([effect, *doses], key=lambda dose: dose.ends or 0)
        res.set(effects=(*(e for e in others if e not in doses), longest))
        return
    row = row_of(effect, rules)
    rivals = [e for e in others if e is not sparing and _rivals(effect, e, rules)]
    if row and row.then:
        # Starting afresh is no ending, unless the effect's family says that it replaces its like.
        renewed = [
            e
            for e in rivals
            if e.key == effect.key and not (row.family and rules.families[row.family].exclusive)
        ]
        others = tuple(e for e in others if e not in renewed)
    res.set(effects=(*others, effect))
    same_family = all(row and (other := row_of(e, rules)) and other.family == row.family for e in rivals)
    end_all(res, rivals, "replaced", Basis.RULE if same_family else Basis.INTERPRETATION, sparing=effect)


def _rivals(new: ActiveEffect, old: ActiveEffect, rules: Rulebook) -> bool:
    ours, theirs = row_of(new, rules), row_of(old, rules)
    beneficial = is_beneficial(new, rules)
    if old.tainted or old.held or new.item != old.item or beneficial != is_beneficial(old, rules):
        return False
    if new.key == old.key:
        return not (ours and ours.repeat == "add")
    if (ours and ours.apart) or (theirs and theirs.apart):
        return False
    if new.category is not None and new.category == old.category:
        return True
    if beneficial or not (ours and theirs):
        return False
    exclusive = (
        ours.family is not None and ours.family == theirs.family and rules.families[ours.family].exclusive
    )
    return rules.limits.one_harmful_effect or exclusive
