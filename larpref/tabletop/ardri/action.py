"""The two rolls of 3d12: the action roll, which has criticals, and the consequence roll."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from typing import Literal

from larpref.errors import Refusal
from larpref.tabletop.ardri.model import Caracteristique, Character, Domaine, Settings
from larpref.tabletop.odds import chances, in_order
from larpref.tabletop.play import Play, Word

Outcome = Literal["critical_success", "success", "failure", "critical_failure"]
OUTCOMES: tuple[Outcome, ...] = ("critical_success", "success", "failure", "critical_failure")
DICE = (12, 12, 12)
Term = tuple[str, int]


def reussites(seuil: int, *faces: int) -> int:
    """How many dice show the seuil or less."""
    return sum(face <= seuil for face in faces)


def judge_action(seuil: int, settings: Settings, *faces: int) -> Outcome:
    """Any triple is critical, as the roll goes; but 3-3-3 succeeds and 12-12-12 fails."""
    success = reussites(seuil, *faces) >= settings.needed
    if not settings.triples or len(set(faces)) > 1:
        return "success" if success else "failure"
    if faces[0] == 12 and settings.twelves_fail:
        return "critical_failure"
    return "critical_success" if success or faces[0] == 3 else "critical_failure"


def outcome_odds(seuil: int, settings: Settings) -> dict[str, Fraction]:
    """The chance of each outcome, best first."""
    return in_order(chances(partial(judge_action, seuil, settings), *DICE), OUTCOMES)


def succeeded(outcome: Outcome) -> bool:
    return outcome in ("critical_success", "success")


def terms(
    who: Character, settings: Settings, base: Caracteristique, domaine: Domaine | None = None
) -> list[Term]:
    """What the character brings to a seuil, each with its locale key: wounds and penalties too."""
    if not getattr(who, base):
        raise Refusal(f"ardri.needs_{base}" if who.pj else "ardri.pnj_never_rolls", name=who.name)
    found = [(f"ardri.trait.{name}", getattr(who, name)) for name in (base, domaine) if name]
    if base == "force":
        found += [("ardri.term.wounds", force_malus(who, settings))]
        found += [("ardri.term.surprise", who.surprise)]
    return found + [(p.cause, p.value) for p in who.penalties if p.on in (base, domaine, "all")]


def pnj_malus(who: Character, settings: Settings, base: Caracteristique) -> int:
    """What wounds and penalties would take from a PNJ's caractéristique, if a PNJ rolled."""
    wounds = force_malus(who, settings) if base == "force" else 0
    return wounds + sum(each.value for each in who.penalties if each.on in (base, "all"))


def opposed_nd(who: Character, settings: Settings, base: Caracteristique = "force") -> int:
    """The ND that a PNJ imposes. The text does not tie it to maluses, so the game master chooses."""
    nd: int = getattr(who, f"nd_{base}")
    return nd - pnj_malus(who, settings, base) if settings.maluses_ease_nd else nd


def granted(talent: int, nd: int) -> list[Term]:
    """What the game master adds to a seuil."""
    return [("ardri.term.talent", talent), ("ardri.term.nd", nd)]


def force_malus(who: Character, settings: Settings) -> int:
    if not settings.maluses_add:
        return who.wound_malus
    return -(who.fatigue.spent + 2 * who.legeres.spent + 3 * who.graves.spent)


def total(parts: Iterable[Term]) -> int:
    return sum(value for _, value in parts)


def roll_action(play: Play, settings: Settings, name: str, parts: Iterable[Term]) -> Outcome:
    """Explains the seuil term by term, rolls against it, and explains the outcome."""
    parts = [(key, value) for key, value in parts if value]
    seuil = total(parts)
    for key, value in parts:
        play.remark("ardri.step.term", term=Word(key), value=f"{value:+d}")
    judge, odds = partial(judge_action, seuil, settings), partial(outcome_odds, seuil, settings)
    faces, outcome = play.judge("ardri.action", DICE, judge, odds=odds, name=name, seuil=seuil)
    count = reussites(seuil, *faces)
    play.interpretation(f"ardri.step.{outcome}", "Lois de Brian", count=count, needed=settings.needed)
    return outcome


def roll_consequence(play: Play, key: str, seuil: int, **values: object) -> int:
    """Counts réussites, with no critical. The text `key` gets `seuil` beside `values`."""
    _, count = play.judge(key, DICE, partial(reussites, seuil), seuil=seuil, **values)
    return count
