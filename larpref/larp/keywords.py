"""The game's keywords, one row each. The parser, the engine, the buttons and the reference read them."""

from enum import StrEnum
from typing import Literal, NamedTuple

from larpref.larp.basis import Section


class Pool(StrEnum):
    """The five pools, in the order in which they are lost."""

    MAGIC_SHIELD = "magic_shield"
    PA_TEMP = "pa_temp"
    PA = "pa"
    PV_TEMP = "pv_temp"
    PV = "pv"


POOLS = tuple(Pool)
ARMOUR_POOLS = (Pool.PA_TEMP, Pool.PA)
LIFE_POOLS = (Pool.PV_TEMP, Pool.PV)
TEMPORARY_POOLS = (Pool.MAGIC_SHIELD, Pool.PA_TEMP, Pool.PV_TEMP)


class Qualifier(NamedTuple):
    """A word that changes how a blow's damage is dealt. `key` is the word itself."""

    key: str
    names: tuple[str, ...] = ()
    """Other spellings and names. Case, accents and plurals need no entry."""
    ignores_armour: bool = False
    pierces_intangible: bool = False
    element: bool = False
    limited: bool = False
    """The rulebook gives its damage a maximum."""
    breaks: bool = False
    """It takes PS from an item instead of points from the pools."""
    half_magic: bool = False
    """Magic protection absorbs it under the wider house rule."""
    section: Section = Section.QUALIFIERS


def _element(key: str, *names: str) -> Qualifier:
    return Qualifier(key, names, element=True, limited=True, half_magic=True)


QUALIFIERS: dict[str, Qualifier] = {
    row.key: row
    for row in (
        Qualifier("critique", ignores_armour=True),
        Qualifier("magique", ignores_armour=True, pierces_intangible=True, limited=True),
        Qualifier(
            "mental",
            ("mentale", "mentaux"),
            ignores_armour=True,
            pierces_intangible=True,
            limited=True,
            half_magic=True,
        ),
        Qualifier("vampirique", ignores_armour=True, pierces_intangible=True, half_magic=True),
        Qualifier("poison"),
        Qualifier("temporaire", section=Section.TEMPORARY),
        Qualifier("béni", ("bénie", "divin", "divine", "sacré", "sacrée"), half_magic=True),
        Qualifier("sournois", ("sournoise",)),
        Qualifier("spécial", ("spéciale", "spéciaux")),
        _element("feu", "feux"),
        _element("air", "foudre"),
        _element("terre", "acide"),
        _element("eau", "eaux", "glace"),
        _element("radiant", "radiante"),
        _element("noirceur"),
        Qualifier("brise", breaks=True),
        Qualifier("brise armure", breaks=True),
        Qualifier("rouille", breaks=True),
    )
}


class Ban(StrEnum):
    """Something that a character cannot do for now."""

    PE_SKILLS = "pe_skills"
    INCANTATION = "incantation"
    RUN = "run"
    MOVE = "move"
    SPEAK = "speak"
    SEE = "see"
    HEAR = "hear"
    ATTACK = "attack"
    HEAVY_BLOWS = "heavy_blows"
    LIMB = "limb"
    ACT = "act"


class Effect(NamedTuple):
    """A keyword that puts its target in some state. `key` is the word itself."""

    key: str
    family: Literal["mental", "physique"]
    names: tuple[str, ...] = ()
    bans: tuple[Ban, ...] = ()
    instant: bool = False
    """Played out on the spot: it has no countdown and replaces nothing."""
    limb: bool = False
    """A weapon blow to a limb: it deals damage, and armour resists it."""
    beneficial: bool = False
    on_object: bool = False
    dispels: tuple[str, ...] = ()
    followed_by: str | None = None

    @property
    def section(self) -> Section:
        return Section.MENTAL_EFFECTS if self.family == "mental" else Section.PHYSICAL_EFFECTS


_FROZEN = (Ban.MOVE, Ban.RUN, Ban.SPEAK, Ban.INCANTATION, Ban.ATTACK)

EFFECTS: dict[str, Effect] = {
    row.key: row
    for row in (
        Effect("apaisement", "mental", bans=(Ban.ATTACK,), dispels=("rage", "charme", "peur")),
        Effect("charme", "mental"),
        Effect("confusion", "mental"),
        # Every spell costs 1 PE, so a ban on PE skills is one on incantations too.
        Effect("oubli", "mental", bans=(Ban.PE_SKILLS, Ban.INCANTATION)),
        Effect("pantin", "mental"),
        Effect("peur", "mental", bans=(Ban.ATTACK,)),
        Effect("provocation", "mental"),
        Effect("rage", "mental", bans=(Ban.PE_SKILLS, Ban.INCANTATION), followed_by="faiblesse"),
        Effect("aveuglement", "physique", bans=(Ban.SEE,)),
        Effect("brûlant", "physique", ("brûlante",), on_object=True),
        Effect("désarmement", "physique", instant=True),
        Effect("danse", "physique"),
        Effect("casse membre", "physique", bans=(Ban.LIMB,), limb=True),
        Effect("engourdissement", "physique", bans=(Ban.LIMB,), limb=True),
        Effect("enchevêtrement", "physique", bans=(Ban.MOVE, Ban.RUN)),
        Effect("faiblesse", "physique", bans=(Ban.HEAVY_BLOWS,)),
        Effect("intangible", "physique", beneficial=True),
        Effect("jambette", "physique", instant=True),
        Effect("maladresse", "physique", instant=True),
        Effect("paralysie", "physique", bans=_FROZEN),
        Effect("pétrification", "physique", bans=_FROZEN),
        Effect("repoussement", "physique", instant=True),
        Effect("ralentissement", "physique", bans=(Ban.RUN, Ban.ATTACK)),
        Effect("surdité", "physique", bans=(Ban.HEAR, Ban.INCANTATION)),
        Effect("souffrance", "physique", bans=(Ban.ACT,)),
        Effect("silence", "physique", bans=(Ban.SPEAK, Ban.INCANTATION)),
        Effect("sommeil", "physique", bans=(Ban.ACT,)),
    )
}


class Category(StrEnum):
    """Where an effect comes from, for stacking."""

    PERMANENT = "permanent"
    SPELL = "spell"
    SKILL = "skill"
