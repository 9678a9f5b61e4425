"""What ends an effect, found by trying each thing on its bearer. For the verdict and the reference."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Action, Blow, Boon, Combat, Heal, Treat
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.larp.effects import land, usual_duration
from larpref.larp.engine import apply
from larpref.larp.scene import Scene, is_among
from larpref.larp.sheet import Sheet
from larpref.larp.steps import Resolution, Step
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Row
from larpref.rulebook.rows import OK, Effect
from larpref.wording.terms import mention, say, terms

_PLENTY = 99


class Ending(NamedTuple):
    code: str
    """Names a text `referee.end.<code>`, unless it is "row" or "unseen"."""
    row: Row | None = None
    """The treatment, call, effect or family that it is about."""


class Endings(NamedTuple):
    causes: tuple[Ending, ...]
    """Empty for an effect that leaves nothing on the sheet, or that nothing ends."""
    basis: Basis


def endings(key: str, bearer: Sheet, rules: Rulebook, now: int) -> Endings:
    """What ends the effect `key` that `bearer` is under."""
    causes, row = _causes(key, bearer, rules, now), rules.effects[key]
    if rules.changes() and _gist(causes) != _gist(_causes(key, bearer, rules.usual, now)):
        return Endings(causes, Basis.HOUSE)
    firm = row.mark in (None, Basis.RULE)
    return Endings(causes, Basis(row.endings_mark if firm else str(row.mark)))


@lru_cache(maxsize=128)
def usual_endings(key: str, rules: Rulebook) -> Endings:
    """What ends the effect when it lands alone, out of combat. One that is a blow starts a combat first."""
    sheet = new_sheet(rules, "?", {rules.life.key: _PLENTY})
    if rules.combat and rules.effects[key].called and Scene(rules, Call(effects=(key,))).damage:
        sheet = sheet.but(combat_ends=rules.combat.lasts * 1000)
    return endings(key, under(key, sheet, rules, 0), rules, 0)


def endings_text(t: Translator, rules: Rulebook, causes: tuple[Ending, ...], *, usual: bool = False) -> str:
    """The list that follows "Ended by:". `usual` is for `usual_endings`, which supposes no combat."""
    words = []
    for code, row in causes:
        if code == "unseen" and isinstance(row, Effect) and row.also_ended_by:
            words.append(say(t, row.also_ended_by))
        elif code == "row" and row:
            words.append(mention(t, row))
        else:
            family = say(t, row.label) if row and row.label else row.key if row else ""
            key = "combat_if_calm" if usual and code == "combat" else code
            words.append(t(f"referee.end.{key}", family=family, **terms(t, rules)))
    return ", ".join(dict.fromkeys(words))


def under(key: str, sheet: Sheet, rules: Rulebook, now: int) -> Sheet:
    """The sheet with an effect on it, whatever it would have taken to land it."""
    return _landing(rules.effects[key], sheet, rules, now).sheet


def _landing(row: Effect, sheet: Sheet, rules: Rulebook, now: int) -> Resolution:
    res = Resolution(sheet, now, rules)
    land(res, row, usual_duration(row, rules, in_combat=sheet.in_combat))
    return res


def _gist(causes: tuple[Ending, ...]) -> object:
    return [(code, row and row.key) for code, row in causes]


def _causes(key: str, sheet: Sheet, rules: Rulebook, now: int) -> tuple[Ending, ...]:
    row, running = rules.effects[key], tuple(e for e in sheet.effects if e.key == key and not e.named)
    if not running:
        return ()
    healthy = sheet.but(effects=running, state=OK, state_ends=None, care=None, traits=(), immunities=())
    healthy = healthy.with_figures(dict.fromkeys(rules.figures, _PLENTY))

    def ended(steps: tuple[Step, ...] | list[Step], *codes: str) -> bool:
        return any(step.code in codes and step.values["effect"] == key for step in steps)

    def ends(action: Action, code: str, bearer: Sheet = healthy) -> bool:
        return ended(apply(bearer, action, now, rules).steps, code)

    def landing_ends(other: Effect, code: str) -> bool:
        return ended(_landing(other, healthy, rules, now).steps, code)

    harms = (
        code
        for code, blow, bearer in _blows(row, healthy, rules, now)
        if ends(blow, "ended_by_damage", bearer)
    )
    heals = (
        code
        for code, magic, step in (
            ("any_healing", False, "ended_by_any_healing"),
            ("healing", False, "ended_by_healing"),
            ("magical_healing", True, "ended_by_healing"),
        )
        if ends(Heal(points=1, magic=magic), step)
    )
    found = [Ending("time")] if any(effect.ends is not None for effect in running) else []
    found += [Ending(code) for code in (next(harms, None), next(heals, None)) if code]
    if rules.combat and ends(Combat(), "ended_by_combat"):
        found.append(Ending("combat"))
    if ends(Combat(attacking=True), "ended_by_attacking"):
        found.append(Ending("attack"))
    for cure in rules.treatments.values():
        if (cure.cures or cure.cures_taint) and ends(Treat(key=cure.key, done=True), "ended_by_treatment"):
            found.append(Ending("row", cure))
    for word in rules.calls.values():
        call = Call(qualifiers=(word.key,))
        cures = any(deed.cures for deed in (word, *word.cases)) and not Scene(rules, call).needs_target
        if cures and ends(Blow(call=call), "ended_dispelled"):
            found.append(Ending("row", word))
    others = [other for other in rules.effects.values() if other is not row]
    found += [Ending("row", e) for e in others if e.dispels and landing_ends(e, "ended_dispelled")]
    for family in (*rules.families, None):
        harmful = (e for e in others if e.family == family and not (e.beneficial or e.instant or e.apart))
        rival = next((e for e in harmful if not (e.dispels or e.held)), None)
        if rival and landing_ends(rival, "ended_replaced"):
            found.append(Ending("family", rules.families[family]) if family else Ending("harmful"))
    if rules.durations and ends(Boon(name="?"), "ended_replaced"):
        found.append(Ending("benefit"))
    if not all(effect.tainted for effect in running):
        knocks = [*(state.knocks_out for state in rules.states.values()), *(e.knocks_out for e in others)]
        if any(is_among(row, names) or row.family in names for names in knocks):
            found.append(Ending("knocked_out"))
        if row.also_ended_by:
            found.append(Ending("unseen", row))
    return tuple(found)


def _blows(row: Effect, healthy: Sheet, rules: Rulebook, now: int) -> Iterator[tuple[str, Blow, Sheet]]:
    """From the least that may end an effect to the most. One that guards its bearer meets every call."""
    words = [(), *((key,) for key, word in rules.calls.items() if row.guards and not word.wears)]
    bare = {pool: 0 for pool in rules.pools if pool not in rules.life_pools}
    fighting = healthy.but(combat_ends=now + rules.combat.lasts * 1000) if rules.combat else healthy
    for whose, bearer in (("", healthy), (".caster", fighting), (".calm_caster", healthy)):
        for harm, struck in (("damage", bearer), ("wound", bearer.with_figures(bare))):
            for qualifiers in words:
                yield (
                    harm + whose,
                    Blow(call=Call(number=1, qualifiers=qualifiers), from_caster=bool(whose)),
                    struck,
                )
