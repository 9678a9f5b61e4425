"""A character at a glance: name, weapon, tracks and conditions."""

from collections.abc import Iterable
from typing import get_args

import flet as ft

from larpref.locale import Translator
from larpref.tabletop.ardri.action import force_malus, opposed_nd, pnj_malus
from larpref.tabletop.ardri.model import Caracteristique, Character, Settings, TrackName
from larpref.tabletop.ardri.trials import WRETCHED
from larpref.tabletop.ardri.wounds import RANKS, WEAPONS
from larpref.ui.screen import Screen

MOST_PIPS = 4
PIPS = {
    "fatigue": ("circle", "circle_outlined", "warning"),
    "armure": ("shield", "shield_outlined", "blue"),
    "legeres": ("water_drop", "water_drop_outlined", "danger"),
    "graves": ("favorite", "favorite_border", "danger"),
}


def summary(screen: Screen, who: Character, settings: Settings) -> list[ft.Control]:
    kit, t, palette = screen.kit, screen.t, screen.palette
    idle = who.status != "conscious" or who.acted
    name = kit.title(who.name, size=22, color=palette.muted if idle else None, expand=True, max_lines=2)
    side = kit.badge(t("ardri_ui.pj"), color=palette.good) if who.pj else kit.badge(t("ardri_ui.pnj"))
    lines: list[ft.Control] = [
        kit.row(name, *([kit.badge(t("ardri_ui.acted"), icon="check")] if who.acted else []), side),
        kit.caption(gear(screen, who, settings)),
        kit.grid([_track(screen, who, rank) for rank in RANKS]),
    ]
    badges = _conditions(screen, who, settings)
    return [*lines, kit.wrap(badges)] if badges else lines


def gear(screen: Screen, who: Character, settings: Settings) -> str:
    t, harm = screen.t, WEAPONS[who.weapon]
    parts = [
        t("ardri_ui.force", force=who.force or "?") if who.pj else f"ND {opposed_nd(who, settings):+d}",
        t(f"ardri_ui.f.weapon.{who.weapon}"),
        f"VD {harm.vd}" + (" (DD)" if harm.double else ""),
    ]
    return " · ".join([*parts, f"VB {who.vb}"] if who.armure.full else parts)


def _track(screen: Screen, who: Character, name: TrackName) -> ft.Control:
    kit, track = screen.kit, who.track(name)
    full, empty, tone = PIPS[name]
    color, label = getattr(screen.palette, tone), screen.t(f"ardri_ui.track.{name}")
    pips: list[ft.Control]
    if 0 < track.full <= MOST_PIPS:
        pips = [kit.icon(full, color=color, size=18) for _ in range(track.left)]
        pips += [kit.icon(empty, color=screen.palette.muted, size=18) for _ in range(track.missing)]
    else:
        figure = f"{track.left}/{track.full}" if track.full else "-"
        pips = [kit.numeral(figure, size=18, color=color if track.left else screen.palette.muted)]
    return ft.Semantics(
        content=kit.column(kit.row(*pips, spacing=1, height=20 * kit.scale), kit.caption(label), spacing=1),
        label=f"{who.name}, {label} {track.left}/{track.full}",
        container=True,
        exclude_semantics=True,
    )


def _conditions(screen: Screen, who: Character, settings: Settings) -> list[ft.Control]:
    kit, t, palette = screen.kit, screen.t, screen.palette
    if who.status == "dead":
        return [kit.badge(t("ardri_ui.f.status.dead"), color=palette.danger, icon="dangerous")]
    ailments = [t("ardri_ui.f.status.unconscious")] if who.status == "unconscious" else []
    if malus := force_malus(who, settings):
        ailments.append(t("ardri_ui.force", force=malus))
    if who.surprise:
        ailments.append(t("ardri_ui.surprise", shift=f"{who.surprise:+d}"))
    marks = _marks(t, who)
    idle = any(pnj_malus(who, settings, base) for base in get_args(Caracteristique))
    if idle and not who.pj and who.status == "conscious" and not settings.maluses_ease_nd:
        marks.append(t("ardri_ui.idle_malus"))
    return [
        *(kit.badge(text, color=palette.warning) for text in ailments),
        *([kit.caption(" · ".join(marks), color=palette.warning)] if marks else []),
    ]


def harm(t: Translator, who: Character) -> list[str]:
    """All that is amiss, in words."""
    status = [] if who.status == "conscious" else [t(f"ardri_ui.f.status.{who.status}")]
    return [*status, *_losses(t, who, RANKS), *_marks(t, who)]


def _losses(t: Translator, who: Character, names: Iterable[TrackName]) -> list[str]:
    tracks = {t(f"ardri_ui.track.{name}"): who.track(name) for name in names}
    return [f"{label} {track.left}/{track.full}" for label, track in tracks.items() if track.missing]


def _marks(t: Translator, who: Character) -> list[str]:
    marks = [
        f"{each.label or t(each.cause)} ({t(f'ardri_peace.form.on.{each.on}')} {each.value})"
        for each in who.penalties
    ]
    marks += [name for name in who.handicaps if all(each.label != name for each in who.penalties)]
    marks += _losses(t, who, ("ame", "volonte"))
    if who.course.handicaps_due:
        marks.append(t("ardri_ui.handicap_due"))
    if who.course.convalescence != "none":
        marks.append(t("ardri_ui.convalescent", days=-(-who.course.bed_hours // 24)))
    if who.choc:
        marks.append(t("ardri_ui.choc", choc=who.choc))
    if who.miserable and all(each.cause != WRETCHED for each in who.penalties):
        marks.append(t("ardri_ui.miserable"))
    return marks
