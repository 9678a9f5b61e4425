"""A referee's verdict in words. Every claim is read from the engine; none is decided here."""

from typing import NamedTuple

from larpref.larp.actions import Action, Antidote, Blow, Combat
from larpref.larp.basis import Basis, Section
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.larp.engine import apply
from larpref.larp.house_rules import DEFAULT_RULES, DURATIONS, HouseRules
from larpref.larp.keywords import EFFECTS, POOLS, Ban, Pool
from larpref.larp.route import Passage, route
from larpref.larp.sheet import HEAD, Armour, Item, Sheet, new_sheet
from larpref.larp.steps import FAULTS, Outcome, Step
from larpref.locale import Translator
from larpref.wording.larp import capital, duration, step_text

_ROUTINE = ("combat_starts", "combat_goes_on")
_INFERRED_BANS = {("peur", Ban.ATTACK), ("oubli", Ban.INCANTATION), ("rage", Ban.INCANTATION)}
"""What follows from an effect's description without being written in it."""


class Line(NamedTuple):
    text: str
    basis: Basis | None = None


class Verdict(NamedTuple):
    """`basis` and `section` are those of the headline's own claim; each line and passage has its own."""

    headline: str
    basis: Basis
    section: Section
    passages: tuple[Passage, ...]
    """Empty when the call deals no damage."""
    lines: list[Line]
    outcome: Outcome


def example_target(t: Translator) -> Sheet:
    """A fighter in mail with a sword and a wooden shield, out of combat and bareheaded."""
    items = (
        Item(name=t("referee.sword"), ps=2, ps_max=2, metal=True),
        Item(name=t("referee.shield"), kind="shield", ps=2, ps_max=2),
    )
    armour = Armour(material="metal", ps=2, ps_max=2)
    return new_sheet(t("referee.target"), pv=4, pa=3, armour=armour, items=items)


def judge(t: Translator, blow: Blow, target: Sheet, rules: HouseRules, now: int = 0) -> Verdict:
    """The general answer to a call, with `target` as its example. Raises the engine's refusal, if any."""
    call, outcome = blow.call, apply(target, blow, now, rules)
    lines = [Line(effect_summary(t, key, rules)) for key in call.effects] + step_lines(t, outcome)
    for key in call.effects:
        lines += _effect_lines(t, key, outcome, rules, now)
    if not call.damage:
        row = EFFECTS[call.effects[0]]
        headline = t("referee.head.effect", name=capital(row.key), family=t(f"referee.family.{row.family}"))
        return Verdict(headline, Basis.RULE, row.section, (), lines, outcome)
    passages = route(call.qualifiers, rules, head=blow.on == HEAD)
    armour = passages[POOLS.index(Pool.PA)]
    if not call.breaks and not any(step.pool for step in outcome.steps):
        stop = next((step for step in outcome.steps if step.points), None)
        if stop and stop.basis and stop.section:
            headline = step_text(t, stop)
            lines = [line for line in lines if line.text != headline]
            return Verdict(headline.rstrip("."), stop.basis, stop.section, (), lines, outcome)
    return Verdict(_headline(t, call, armour), armour.basis, armour.section, passages, lines, outcome)


def effect_summary(t: Translator, key: str, rules: HouseRules) -> str:
    """What an effect does, in the words of its entry in the reference."""
    area = "mental" if EFFECTS[key].family == "mental" else "physical"
    values = {name: duration(value) if name in DURATIONS else value for name, value in rules}
    return t(f"ref_larp_{area}.{key}.rule.answer", **values)


def faults(t: Translator, outcome: Outcome) -> list[str]:
    """Why the call is over the game's limits; empty for a legal call."""
    return [step_text(t, step) for step in outcome.steps if step.code in FAULTS]


def step_lines(t: Translator, outcome: Outcome) -> list[Line]:
    """What happened, less what the pools' drawing and `faults` already say."""
    return [Line(step_text(t, step), step.basis) for step in outcome.steps if _worth_a_line(step)]


def passage_lines(t: Translator, passages: tuple[Passage, ...]) -> list[str]:
    """What the blow goes through, what blocks it at no cost, then where it takes its points."""
    blocking = [p for p in passages if p.does == "blocks"]
    groups = {
        "through": [p for p in passages if p.does == "bypassed"],
        "blocked": blocking,
        "else_takes" if blocking else "takes": [p for p in passages if p.does == "absorbs"],
    }
    return [
        t(f"referee.{name}", pools=", ".join(t(f"referee.pool.{p.pool}") for p in group))
        for name, group in groups.items()
        if group
    ]


def _worth_a_line(step: Step) -> bool:
    return step.pool is None and step.code not in FAULTS + _ROUTINE


def _headline(t: Translator, call: Call, armour: Passage) -> str:
    if armour.because:
        return t("referee.head.ignores", name=capital(armour.because))
    if armour.does == "bypassed":
        return t("referee.head.head")
    if not (words := call.qualifiers or [key for key in call.effects if EFFECTS[key].limb]):
        return t("referee.head.plain")
    return capital(t(f"referee.head.{armour.does}", name=" ".join(words)))


def _effect_lines(t: Translator, key: str, outcome: Outcome, rules: HouseRules, now: int) -> list[Line]:
    row, lines = EFFECTS[key], list[Line]()
    landed = next((effect for effect in outcome.sheet.effects if effect.key == key), None)
    if landed is None:
        return lines
    for inferred in (False, True):
        if bans := [t(f"larp.ban.{ban}") for ban in row.bans if ((key, ban) in _INFERRED_BANS) == inferred]:
            lines.append(Line(t("larp.cannot", bans=", ".join(bans)), _basis(ruled=inferred)))
    if landed.ends is None:
        return lines
    fight, calm = (duration_limits(row, rules, in_combat=state) for state in (True, False))
    spans = [t("referee.span", base=duration(base), most=duration(most)) for base, most in (fight, calm)]
    lasts = t("referee.lasts" if fight == calm else "referee.lasts_both", a=spans[0], b=spans[1])
    in_text = [duration_limits(row, DEFAULT_RULES, in_combat=state) for state in (True, False)]
    ruled = row.beneficial or key == "engourdissement" or [fight, calm] != in_text
    lines.append(Line(lasts, _basis(ruled=ruled)))
    ends = [t(f"referee.end.{cause}") for cause in ("time", *_endings(key, outcome.sheet, rules, now))]
    ruled = row.beneficial or key == "souffrance"
    lines.append(Line(t("referee.ends", causes=", ".join(ends)), _basis(ruled=ruled)))
    if row.followed_by:
        lines.append(Line(t("referee.followed", effect=row.followed_by), Basis.RULE))
    return lines


def _basis(*, ruled: bool) -> Basis:
    return Basis.INTERPRETATION if ruled else Basis.RULE


def _endings(key: str, sheet: Sheet, rules: HouseRules, now: int) -> list[str]:
    """What cuts the effect short, found by trying each thing on its bearer."""
    wound = Call(qualifiers=("critique",))
    healthy = sheet.but(pv=9, pv_max=9)
    fighting = healthy.but(combat_ends=now + rules.combat_end_s * 1000)
    family = EFFECTS[key].family
    rival = next(other for other in _RIVALS[family] if other != key)

    def ends(action: Action, code: str, bearer: Sheet = healthy) -> bool:
        steps = apply(bearer, action, now, rules).steps
        return any(step.code == code and step.values["effect"] == key for step in steps)

    by_caster = Blow(call=wound, from_caster=True)
    wounds = {
        "damage": ends(Blow(call=wound), "ended_by_damage"),
        "caster": ends(by_caster, "ended_by_damage", fighting),
        "calm_caster": ends(by_caster, "ended_by_damage"),
    }
    trials: list[tuple[str, Action, str]] = [
        ("combat", Combat(), "ended_by_combat"),
        ("attack", Combat(attacking=True), "ended_by_attacking"),
        ("antidote", Antidote(), "ended_by_antidote"),
        *((row.key, Blow(call=Call(effects=(row.key,))), "ended_dispelled") for row in _DISPELLERS),
        (family, Blow(call=Call(effects=(rival,))), "ended_replaced"),
    ]
    found = [cause for cause, ended in wounds.items() if ended][:1]
    found += [cause for cause, action, code in trials if ends(action, code)]
    return [*found, "spent"] if key == "rage" and "antidote" not in found else found


_DISPELLERS = [row for row in EFFECTS.values() if row.dispels]
_RIVALS = {"mental": ("confusion", "provocation"), "physique": ("danse", "silence")}
