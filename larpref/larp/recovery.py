"""Points coming back: healing, phases, antidotes, temporary gains and PE, all under the cap."""

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.actions import Antidote, Gain, Heal, Phase, RegainPE, SpendPE
from larpref.larp.basis import Section
from larpref.larp.calls import MAX_NUMBER
from larpref.larp.effects import BROKEN_LIMB, curable, end_all
from larpref.larp.keywords import TEMPORARY_POOLS, Ban, Pool
from larpref.larp.sheet import Grant
from larpref.larp.status import bans
from larpref.larp.steps import Turn


def under_cap(turn: Turn, pool: Pool, points: int) -> int:
    """The part of a gain that fits under the cap. The rest is lost for good."""
    sheet, rules = turn.sheet, turn.rules
    temporary = pool in TEMPORARY_POOLS
    if sheet.uncapped or (rules.cap_temporary_only and not temporary):
        return min(points, MAX_NUMBER - sheet.points(pool))
    kept = min(points, max(0, rules.cap - sheet.total))
    if kept < points:
        basis = Basis.RULE if temporary else Basis.INTERPRETATION
        turn.note("capped", Section.PV, basis, points=points - kept, limit=rules.cap)
    return kept


def healing_blocked(turn: Turn) -> bool:
    return turn.sheet.poisoned and not turn.rules.poison_blocks_own_points_only


def restore_pv(turn: Turn, points: int, code: str, section: Section) -> None:
    """Gives back up to `points` PV: real wounds first, then those that would have returned anyway."""
    sheet = turn.sheet
    if healing_blocked(turn):
        turn.ruling("poison_blocks_healing", Section.QUALIFIERS)
        return
    missing = max(0, sheet.pv_max - sheet.pv)
    healable = max(0, missing - sheet.poisoned_pv)
    if healable < min(points, missing):
        turn.ruling("poison_keeps_points", Section.QUALIFIERS, points=sheet.poisoned_pv)
    gained = under_cap(turn, Pool.PV, min(points, healable))
    turn.set(pv=sheet.pv + gained)
    trim_bruises(turn)
    turn.rule(code, section, points=gained, left=turn.sheet.pv)
    if gained and sheet.state == "agonie":
        turn.ruling("agonie_ends", Section.PV)


def trim_bruises(turn: Turn) -> None:
    """No more PV can be waiting to return than are missing."""
    sheet = turn.sheet
    bruises = min(sheet.bruises, max(0, sheet.pv_max - sheet.pv))
    turn.set(bruises=bruises, bruise_heals=sheet.bruise_heals if bruises else None)


def heal(turn: Turn, action: Heal) -> None:
    restore_pv(turn, action.points, "healed", Section.PV)
    if action.magic and action.points and turn.sheet.pv >= turn.sheet.pv_max and not healing_blocked(turn):
        end_all(turn, curable(turn, [BROKEN_LIMB]), "by_healing")


def new_phase(turn: Turn, action: Phase) -> None:
    if action.number <= turn.sheet.phase:
        turn.record("phase_already", number=action.number)
        return
    turn.set(phase=action.number)
    if turn.sheet.state == "agonie":
        turn.ruling("no_regeneration", Section.PV)
    else:
        restore_pv(turn, turn.rules.phase_regeneration, "regenerated", Section.PV)


def cure_poison(turn: Turn) -> None:
    """Lifts damage poison. Temporary wounds that it held back start to heal again."""
    sheet = turn.sheet
    stalled = sheet.bruises and sheet.bruise_heals is None
    resumes = turn.after(turn.rules.temporaire_recovery_s) if stalled else sheet.bruise_heals
    turn.set(poisoned=False, poisoned_pv=0, bruise_heals=resumes)


def drink_antidote(turn: Turn, _: Antidote) -> None:
    doses = [effect for effect in turn.sheet.effects if effect.poison]
    turn.rule("antidote" if turn.sheet.poisoned or doses else "antidote_useless", Section.QUALIFIERS)
    cure_poison(turn)
    end_all(turn, doses, "by_antidote", Section.QUALIFIERS)


def gain(turn: Turn, action: Gain) -> None:
    pool = Pool(action.pool)
    points = under_cap(turn, pool, action.points)
    turn.set(**{pool.value: turn.sheet.points(pool) + points})
    turn.rule("gained", Section.PV, points=points, pool=pool)
    if points and action.seconds:
        turn.set(
            grants=(*turn.sheet.grants, Grant(pool=pool, points=points, ends=turn.after(action.seconds)))
        )
        turn.note("will_lapse", Section.DURATIONS, Basis.UNCOVERED, seconds=action.seconds)


def spend_pe(turn: Turn, action: SpendPE) -> None:
    """An effect that forbids PE skills gives a warning only; missing PE are refused."""
    sheet = turn.sheet
    if action.points > sheet.pe:
        raise Refusal("larp.not_enough_pe", left=sheet.pe)
    if cause := bans(sheet).get(Ban.PE_SKILLS):
        turn.rule("pe_forbidden", Section.MENTAL_EFFECTS, effect=cause)
    turn.set(pe=sheet.pe - action.points)
    turn.rule("pe_spent", Section.PE, points=action.points, left=turn.sheet.pe)
    if turn.sheet.pe == 0:
        turn.rule("exhausted", Section.PE)


def regain_pe(turn: Turn, action: RegainPE) -> None:
    points = min(action.points, max(0, turn.sheet.pe_max - turn.sheet.pe))
    turn.set(pe=turn.sheet.pe + points)
    turn.note("pe_regained", Section.PE, Basis.UNCOVERED, points=points, left=turn.sheet.pe)
