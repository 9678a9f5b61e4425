"""Using a skill, a spell or a potion. A sheet names it, and the rulebook fills in the rest."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Boon, Combat, Gain, Heal, Restock, Treat, Use
from larpref.larp.calls import Call
from larpref.larp.combat import fight
from larpref.larp.effects import give_boon, land, usual_duration
from larpref.larp.recovery import gain, heal
from larpref.larp.scene import Scene
from larpref.larp.sheet import Category, OwnSkill, Sheet
from larpref.larp.status import bans
from larpref.larp.steps import Resolution
from larpref.larp.treatments import treat
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.cases import Why
from larpref.rulebook.skills import MAX_DOSES, Kind, Skill, skill_key


class Ability(NamedTuple):
    """A sheet's skill as it is played under one rulebook."""

    own: OwnSkill
    row: Skill | None
    kind: Kind
    cost: Mapping[str, int]
    doses: int | None
    """None if it can be used without limit."""
    shout: str
    call: Call | None
    """What others receive, if the shout holds a call."""
    gain: Mapping[str, int]

    @property
    def name(self) -> str:
        return self.own.name

    @property
    def title(self) -> Text:
        return (self.row and self.row.label) or Text.plain(self.name)

    @property
    def acts_on_user(self) -> bool:
        row = self.row
        return bool(self.gain or (row and (row.lands or row.boon or row.treats)))

    @property
    def is_passive(self) -> bool:
        """Whether a use would leave nothing to record or to shout."""
        attacks = self.row and self.row.attacks
        return not (self.cost or self.doses or self.shout or self.acts_on_user or attacks)

    def left(self, sheet: Sheet) -> int | None:
        return None if self.doses is None else max(0, self.doses - sheet.used.get(self.name, 0))


def ability(own: OwnSkill, rules: Rulebook) -> Ability:
    row = rules.skill_named(own.name)
    kind = row.kind if row else own.kind
    usual = rules.skill_kinds.get(kind)
    costs = (own.cost, row and row.cost, usual and usual.cost)
    return Ability(
        own,
        row,
        kind,
        cost=next((cost for cost in costs if isinstance(cost, dict)), {}),
        doses=own.doses or (row and row.doses) or (1 if kind == "potion" else None),
        shout=own.shout or (" ".join(filter(None, (row.say, row.call))) if row else ""),
        call=call_in(own.shout or (row and row.call) or "", rules),
        gain=own.gain or (row.gain if row else {}),
    )


def abilities(sheet: Sheet, rules: Rulebook) -> list[Ability]:
    return [ability(own, rules) for own in sheet.skills]


def call_in(shout: str, rules: Rulebook) -> Call | None:
    """None for words that are no call of this rulebook."""
    if shout:
        from larpref.larp.parser import parse_call

        with suppress(Refusal):
            return call if (call := parse_call(shout, rules)) != Call() else None
    return None


def is_attack(skill: Ability, sheet: Sheet, rules: Rulebook) -> bool:
    """As for whoever receives the call, a harmful effect alone starts no combat."""
    if skill.row and skill.row.attacks is not None:
        return skill.row.attacks
    if skill.call is None:
        return False
    scene = Scene(rules, skill.call)
    harms = not all(row.beneficial for row in scene.effects)
    return bool(scene.damage) or (harms and (sheet.in_combat or rules.combat is None))


def needs_of(skill: Ability, rules: Rulebook) -> list[str]:
    """The bans that its row, its kind and the resources that it spends name."""
    rows = (skill.row, rules.skill_kinds.get(skill.kind))
    spending = (row.needs for key, row in rules.resources.items() if row.needs and key in skill.cost)
    return list(dict.fromkeys((*(ban for row in rows if row for ban in row.needs), *spending)))


def forbidden_by(skill: Ability, sheet: Sheet, rules: Rulebook) -> Text | None:
    """The effect, state or exhaustion that forbids it now."""
    needs = needs_of(skill, rules)
    for key, cause in bans(sheet, rules).items():
        ban = rules.bans.get(key)
        if key in needs or (ban and (ban.hides_all or (ban.attacks and is_attack(skill, sheet, rules)))):
            return cause
    return None


def lack(skill: Ability, sheet: Sheet, rules: Rulebook) -> Refusal | None:
    """Why it cannot be paid for."""
    for key in (*skill.cost, *skill.gain):
        if key not in rules.gauges:
            return Refusal("larp.not_in_rulebook", key=key, rulebook=rules.heading)
    if skill.left(sheet) == 0:
        return Refusal("skills.no_dose", skill=skill.title)
    for key, points in skill.cost.items():
        if points > (left := sheet.points(key)):
            pool = rules.gauges[key].brief
            return Refusal("skills.too_dear", skill=skill.title, points=points, pool=pool, left=left)
    return None


def use(res: Resolution, action: Use) -> None:
    """What forbids it gives a warning only; missing points or doses are refused."""
    sheet, rules = res.sheet, res.rules
    skill = _held(res, action.name)
    if refusal := lack(skill, sheet, rules):
        raise refusal
    if cause := forbidden_by(skill, sheet, rules):
        res.warnings.append("skill-forbidden")
        res.explain("skill_forbidden", skill.row, skill=skill.title, cause=cause)
    elif state := rules.states.get(sheet.state):
        res.warnings.append("skill-forbidden")
        res.explain("skill_in_state", basis=Basis.UNCOVERED, state=state.title)
    _pay(res, skill)
    if is_attack(skill, sheet, rules):
        fight(res, Combat(attacking=True))
    if action.for_other:
        res.explain("skill_given", basis=None)
    else:
        _benefit(res, skill)
    res.say = skill.shout or res.say


def restock(res: Resolution, action: Restock) -> None:
    """A dose more than the sheet ever had raises its number of doses."""
    sheet, skill = res.sheet, _held(res, action.name)
    if skill.doses is None:
        raise Refusal("skills.no_doses", skill=skill.title)
    left = min(MAX_DOSES, (skill.left(sheet) or 0) + action.doses)
    if left > skill.doses:
        res.set(skills=tuple(own.but(doses=left) if own is skill.own else own for own in sheet.skills))
    _count(res, skill.name, max(0, skill.doses - left))
    res.explain("dose_regained", basis=None, left=left)


def set_skills(res: Resolution, skills: Iterable[OwnSkill]) -> None:
    """Of two with one name the later stands. Doses that were used stay used."""
    old, used = res.sheet.skills, {skill_key(name): count for name, count in res.sheet.used.items()}
    named = {own.key: own for own in skills}
    if (new := tuple(named.values())) != old:
        res.set(skills=new, used={own.name: used[key] for key, own in named.items() if key in used})
        res.explain("corrected", basis=None, field="skills", old=old, new=new)


def _held(res: Resolution, name: str) -> Ability:
    skills, row = res.sheet.skills, res.rules.skill_named(name)
    own = next((own for own in skills if own.key == skill_key(name)), None)
    own = own or next((own for own in skills if row and own.key in row.spellings), None)
    if own is None:
        raise Refusal("skills.not_on_sheet", skill=name)
    return ability(own, res.rules)


def _count(res: Resolution, name: str, used: int) -> None:
    res.set(used={each: n for each, n in (res.sheet.used | {name: used}).items() if n})


def _pay(res: Resolution, skill: Ability) -> None:
    """A cost that the sheet gives is no rule of the book's."""
    row, rules = skill.row, res.rules
    source = row if row and row.cost is not None else rules.skill_kinds.get(skill.kind)
    why = Why(section=source.section, mark=source.mark) if source and skill.own.cost is None else None
    basis = Basis.RULE if why else None
    for key, points in skill.cost.items():
        left, resource = res.sheet.points(key) - points, rules.resources.get(key)
        res.put({key: left})
        res.explain("skill_paid", basis=basis, why=why, points=points, pool=key, left=left)
        if not left and resource and resource.exhausted:
            res.explain("exhausted", resource, note=resource.exhausted)
    if skill.doses is not None:
        _count(res, skill.name, res.sheet.used.get(skill.name, 0) + 1)
        res.explain("dose_used", basis=None, left=skill.left(res.sheet))


def _benefit(res: Resolution, skill: Ability) -> None:
    row, rules = skill.row, res.rules
    seconds = row.lasts if row else None
    for key, points in skill.gain.items():
        if key == rules.life.key:
            heal(res, Heal(points=points, magic=skill.kind == "spell"))
        else:
            gain(res, Gain(pool=key, points=points, seconds=seconds))
    if row is None:
        return
    category = Category.SKILL if skill.kind == "skill" else Category.SPELL
    for effect in (rules.effects[key] for key in row.lands):
        lasts = seconds or usual_duration(effect, rules, in_combat=res.sheet.in_combat)
        land(res, effect, lasts, category=category if effect.beneficial and rules.durations else None)
    if row.boon:
        give_boon(res, Boon(name=skill.name, category=category, seconds=seconds))
    if row.treats:
        treat(res, Treat(key=row.treats))
