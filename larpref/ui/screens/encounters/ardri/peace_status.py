"""What is under way for a character outside combat, in words."""

from larpref.locale import Translator
from larpref.tabletop.ardri.care import DAY
from larpref.tabletop.ardri.model import Character, Encounter


def status(t: Translator, state: Encounter, who: Character) -> list[str]:
    lines = course(t, who)
    for penalty in who.penalties:
        cause, on = penalty.label or t(penalty.cause), t(f"ardri_peace.form.on.{penalty.on}")
        line = t("ardri_peace.state.penalty", cause=cause, nd=penalty.value, on=on)
        lines.append(_lasting(t, line, penalty.hours) if penalty.hours else line)
    lines += [t("ardri_peace.state.friend", name=name) for name in who.course.friends]
    lines += [t("ardri_peace.state.rival", name=name) for name in who.course.rivals]
    return [*lines, *under_way(t, state)]


def course(t: Translator, who: Character) -> list[str]:
    """What the game master must not forget about one character."""
    now, lines = who.course, []
    if now.handicaps_due:
        lines.append(t("ardri_peace.state.due", count=now.handicaps_due))
    for key, hours in (("bed", now.bed_hours), ("herbs", now.herb_hours)):
        if hours:
            lines.append(_lasting(t, t(f"ardri_peace.state.{key}"), hours))
    flags = ("soul_sleep", "searched_out", "prayed")
    return lines + [t(f"ardri_peace.state.{flag}") for flag in flags if getattr(now, flag)]


def under_way(t: Translator, state: Encounter) -> list[str]:
    """The researches, and the confrontation if both its sides are still in the encounter."""
    lines = [
        t("ardri_peace.state.inquiry", subject=each.subject, left=each.degree.left, full=each.degree.full)
        for each in state.inquiries
    ]
    will = {who.name: who.volonte.left for who in state.characters}
    if state.debate and all(name in will for name in state.debate):
        name, target = state.debate
        lines.append(
            t("ardri_peace.state.debate", name=name, left=will[name], target=target, target_left=will[target])
        )
    return lines


def _lasting(t: Translator, what: str, hours: int) -> str:
    days, hours = divmod(hours, DAY)
    parts = [t("ardri_peace.state.days", days=days)] if days else []
    parts += [t("ardri_peace.state.hours", hours=hours)] if hours else []
    return t("ardri_peace.state.for", what=what, time=" ".join(parts))
