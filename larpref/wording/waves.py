"""What is said of a wave, and of a fallen monster."""

from collections.abc import Collection

from larpref.game.bestiary import Bestiary, Fate
from larpref.game.waves import Wave
from larpref.locale import Translator


def fallen_name(t: Translator, fate: Fate | None) -> str:
    """Nothing for one that stands or will get up by itself: its rulebook names that state."""
    return t("waves.out") if fate == "out" else t("waves.respawning") if fate == "respawning" else ""


def standing(t: Translator, fates: Collection[Fate]) -> str:
    return t("waves.standing", up=sum(fate == "up" for fate in fates), all=len(fates))


def creature_name(t: Translator, bestiary: Bestiary, id: str) -> str:
    creature = bestiary.get(id)
    return creature.name if creature else t("waves.unknown_creature")


def composition(t: Translator, bestiary: Bestiary, wave: Wave) -> list[str]:
    return [t("waves.row", count=count, name=creature_name(t, bestiary, id)) for id, count in wave.rows]
