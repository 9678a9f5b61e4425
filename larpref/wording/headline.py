"""The one sentence that matters most about a call, in the game that is being played."""

from collections.abc import Iterable
from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.larp.engine import apply
from larpref.larp.route import Passage, route
from larpref.larp.scene import Scene
from larpref.larp.steps import Outcome, Step
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Keyword
from larpref.wording.larp import step_text
from larpref.wording.terms import capital, mention, say, terms
from larpref.wording.trials import LANDINGS, gist, needed_loss, wanting

_DEEDS = ("pool_set", "destroys")
_STOPS = ("call_stopped", "damage_stopped", "told")


class Headline(NamedTuple):
    text: str
    basis: Basis
    section: str | None


def headline(
    t: Translator, scene: Scene, blow: Blow, outcome: Outcome, passages: tuple[Passage, ...]
) -> Headline:
    """It is no firmer than the words called, and what the organisers wrote is theirs."""
    found = _headline(t, scene, blow, outcome, passages)
    rows: list[Keyword] = [*scene.qualifiers, *scene.effects]
    if theirs := next((row for row in rows if row.mark is Basis.HOUSE), None):
        return Headline(capital(found.text), Basis.HOUSE, theirs.section)
    return Headline(capital(found.text), weakest([found.basis, *(row.mark for row in rows)]), found.section)


def weakest(bases: Iterable[Basis | None]) -> Basis:
    used = set(bases)
    return next((basis for basis in reversed(Basis) if basis in used), Basis.RULE)


def setting_names(t: Translator, rules: Rulebook, on: str | None, circumstances: Iterable[str]) -> list[str]:
    """Where a blow landed and its circumstances, for the middle of a sentence."""
    place = t("larp.field.armour") if on == rules.armour else on
    rows = [rules.places.get(on or ""), *(rules.circumstances[key] for key in circumstances)]
    names = [say(t, row.mention) if row.mention else say(t, row.title).lower() for row in rows if row]
    return [place.lower(), *names] if on and place and on not in rules.places else names


def _headline(
    t: Translator, scene: Scene, blow: Blow, outcome: Outcome, passages: tuple[Passage, ...]
) -> Headline:
    rules, steps = scene.rules, outcome.steps
    typed = [row for row in scene.effects if row.family and rules.families[row.family].exclusive]
    if typed and not scene.damage:
        row, name = typed[0], say(t, typed[0].title)
        if row.takes == "command" and blow.call.command:
            name = t("referee.head.command", name=name, command=blow.call.command)
        family = rules.families[row.family or ""]
        text = t(
            "referee.head.effect", name=name, family=say(t, family.label) if family.label else family.key
        )
        return Headline(text, Basis.RULE, row.section)

    landed = [s for s in steps if s.code in LANDINGS and s.values["effect"] not in [r.key for r in typed]]
    met = any(step.pool for step in steps)
    if not (met or landed or scene.wears):
        stop = next((step for step in steps if step.points or step.code in _STOPS), None)
        if stop and stop.basis and (scene.damage or not gist(t, rules, outcome)):
            text = step_text(t, stop).rstrip(".")
            if stop.code == "told":
                text = t("referee.head.result", name=_name(t, scene), result=text)
            return Headline(text, stop.basis, stop.section)
    if met and len(rules.pools) > 1 and (carrier := _carrier(t, scene)):
        return carrier
    deeds = [*landed, *(step for step in steps if step.code in _DEEDS)]
    armour = _armour(rules, passages, outcome)
    if scene.wears and passages:
        text = t("referee.head.untouched", name=_name(t, scene), **terms(t, rules))
        return Headline(text, passages[0].basis, passages[0].section)
    wounds = any(outcome.lost.get(pool) for pool in rules.life_pools)
    in_order = all(passage.does == "absorbs" for passage in passages)
    if armour and not deeds and (rules.armour or not (in_order and wounds)):
        return _against_armour(t, scene, passages, armour)
    return _by_its_result(t, scene, blow, outcome, deeds)


def _carrier(t: Translator, scene: Scene) -> Headline | None:
    """For a blow whose effect needs points to be lost."""
    rules = scene.rules
    carried: list[tuple[str | None, Keyword]] = [(needed_loss(scene), row) for row in scene.effects[:1]]
    carried += [(deed.only_if, rules.effects[key]) for deed, _ in scene.deeds() for key in deed.lands]
    for need, row in carried:
        if need in ("wound", "loss"):
            text = t(f"referee.head.needs_{need}", name=say(t, row.title), life=life_names(t, rules))
            return Headline(text, Basis.RULE, row.section or rules.blows.section)
    return None


def life_names(t: Translator, rules: Rulebook) -> str:
    """The pools of which any loss is a wound."""
    return " / ".join(say(t, rules.pools[key].brief) for key in rules.life_pools)


def _by_its_result(t: Translator, scene: Scene, blow: Blow, outcome: Outcome, deeds: list[Step]) -> Headline:
    rules, rows = scene.rules, [*scene.qualifiers, *scene.effects]
    if not scene.damage and outcome.steps:
        outcome = apply(wanting(outcome.before, rules), blow, outcome.steps[0].at, rules)
    words, name = gist(t, rules, outcome), _name(t, scene)
    sections = [*(step.section for step in deeds), *(row.section for row in rows), rules.blows.section]
    section = next(filter(None, sections), None)
    basis = weakest([step.basis for step in deeds] if rows else [rules.blows.mark, rules.life.mark])
    titles = tuple(say(t, row.title) for row in scene.effects)
    if own := [word for word in words if titles and word.startswith(titles)]:
        return Headline(", ".join([*own, *(word for word in words if word not in own)]), basis, section)
    place = scene.place if any(row.cases for row in scene.qualifiers) else blow.on
    if setting := setting_names(t, rules, place, blow.circumstances):
        name = f"{name} ({', '.join(setting)})"
    text = t("referee.head.result", name=name, result=", ".join(words)) if words else name
    return Headline(text, basis, section)


def _against_armour(t: Translator, scene: Scene, passages: tuple[Passage, ...], armour: Passage) -> Headline:
    rules, call = scene.rules, scene.call
    worn = t("referee.armour") if rules.armour else mention(t, rules.pools[armour.pool])
    passed = [passage for passage in passages if passage.because]
    if passed:
        first = armour if armour.because else passed[0]
        pools = ", ".join(mention(t, rules.pools[passage.pool]) for passage in passed)
        name = _word(t, scene, rules.calls[first.because or ""])
        text = t("referee.head.ignores", name=name, armour=worn if rules.armour and armour.because else pools)
        return Headline(text, first.basis, first.section)
    words: list[Keyword] = [*scene.qualifiers] or [row for row in scene.effects if row.stopped_by]
    name = " ".join(_word(t, scene, row) for row in words) or t("referee.head.plain")
    if armour.does != "bypassed":
        text = t(f"referee.head.{armour.does}", name=name, armour=worn)
    elif armour in route(Scene(rules, call, scene.sheet)):
        text = t("referee.head.ignores", name=name, armour=worn)
    else:
        setting = ", ".join(setting_names(t, rules, scene.on, scene.circumstances))
        text = t("referee.head.no_use", setting=setting or name, armour=worn)
    return Headline(text, armour.basis, armour.section)


def _armour(rules: Rulebook, passages: tuple[Passage, ...], outcome: Outcome) -> Passage | None:
    """The pool that a referee asks about: worn armour, or else the last before life that this blow met."""
    worn = rules.armour_pool
    met = [step.pool for step in outcome.steps if step.points]
    outer = [passage for passage in reversed(passages) if passage.pool not in rules.life_pools]
    return min(
        outer, key=lambda p: (p.pool != worn, p.pool not in met, rules.pools[p.pool].temporary), default=None
    )


def _name(t: Translator, scene: Scene) -> str:
    rows: list[Keyword] = [*scene.qualifiers] or [*scene.effects]
    return " ".join(_word(t, scene, row) for row in rows) or t("referee.head.plain")


def _word(t: Translator, scene: Scene, row: Keyword) -> str:
    """As it was called."""
    word = scene.call.word(row.key, scene.rules)
    return say(t, row.label) if row.label and word == row.key else word
