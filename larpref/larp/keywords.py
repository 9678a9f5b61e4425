"""TRANSITIONAL, delete once nothing imports it. The game's keywords, one row each."""

from enum import StrEnum
from typing import Literal, NamedTuple

from larpref.larp.basis import Section
from larpref.larp.sheet import Category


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


Family = Literal["mental", "physique"]


class Qualifier(NamedTuple):
    """A word that changes how a blow's damage is dealt. `key` is the word itself."""

    key: str
    names: tuple[str, ...] = ()
    """Other spellings and names. Case, accents and plurals need no entry."""
    variants: tuple[str, ...] = ()
    """Those of its names that are answered as they were called: « glace » is not told back as « eau »."""
    category: Category | None = None
    """A blow carries one qualifier of each."""
    ignores_armour: bool = False
    pierces_intangible: bool = False
    element: bool = False
    maximum: str | None = None
    """The field of `HouseRules` that limits its damage."""
    breaks: bool = False
    """It takes PS from an item instead of points from the pools."""
    half_magic: bool = False
    """Magic protection absorbs it under the wider house rule."""
    section: Section = Section.QUALIFIERS


SPELL_DAMAGE = "max_spell_damage"


def _element(key: str, *names: str, variants: tuple[str, ...] = ()) -> Qualifier:
    return Qualifier(key, names + variants, variants, element=True, maximum=SPELL_DAMAGE, half_magic=True)


QUALIFIERS: dict[str, Qualifier] = {
    row.key: row
    for row in (
        Qualifier("critique", category=Category.SKILL, ignores_armour=True),
        Qualifier("magique", ignores_armour=True, pierces_intangible=True, maximum=SPELL_DAMAGE),
        Qualifier(
            "mental",
            ("mentale", "mentaux"),
            ignores_armour=True,
            pierces_intangible=True,
            maximum=SPELL_DAMAGE,
            half_magic=True,
        ),
        Qualifier("vampirique", ignores_armour=True, pierces_intangible=True, half_magic=True),
        Qualifier("poison"),
        Qualifier("temporaire", maximum="max_temporaire_damage", section=Section.TEMPORARY),
        Qualifier("béni", ("bénie", "divin", "divine", "sacré", "sacrée"), half_magic=True),
        Qualifier("sournois", ("sournoise",), category=Category.SKILL),
        Qualifier("spécial", ("spéciale", "spéciaux")),
        _element("feu", "feux"),
        _element("air", variants=("foudre",)),
        _element("terre", variants=("acide",)),
        _element("eau", "eaux", variants=("glace",)),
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
    family: Family
    names: tuple[str, ...] = ()
    bans: tuple[Ban, ...] = ()
    inferred_bans: tuple[Ban, ...] = ()
    """Those of `bans` that follow from its description without being written in it."""
    instant: bool = False
    """Played out on the spot: it has no countdown and replaces nothing."""
    limb: bool = False
    """A weapon blow to a limb: it deals damage, and armour resists it."""
    beneficial: bool = False
    on_object: bool = False
    dispels: tuple[str, ...] = ()
    followed_by: str | None = None
    takes_command: bool = False
    """The word after it is an order to its target."""
    own_duration: str | None = None
    """The field of `HouseRules` that is both its length and its maximum."""
    until_cured: bool = False
    """It has no countdown."""
    ruled_endings: bool = False
    """What ends it is an interpretation."""
    unseen_endings: tuple[str, ...] = ()
    """What ends it besides what the engine can be asked to try."""

    @property
    def timed(self) -> bool:
        return not (self.instant or self.until_cured)

    @property
    def section(self) -> Section:
        return Section.MENTAL_EFFECTS if self.family == "mental" else Section.PHYSICAL_EFFECTS


_FROZEN = (Ban.MOVE, Ban.RUN, Ban.SPEAK, Ban.INCANTATION, Ban.ATTACK)

EFFECTS: dict[str, Effect] = {
    row.key: row
    for row in (
        Effect("apaisement", "mental", bans=(Ban.ATTACK,), dispels=("rage", "charme", "peur")),
        Effect("charme", "mental", ruled_endings=True),
        Effect("confusion", "mental"),
        # Every spell costs 1 PE, so a ban on PE skills is one on incantations too.
        Effect("oubli", "mental", bans=(Ban.PE_SKILLS, Ban.INCANTATION), inferred_bans=(Ban.INCANTATION,)),
        Effect("pantin", "mental", takes_command=True),
        Effect("peur", "mental", bans=(Ban.ATTACK,), inferred_bans=(Ban.ATTACK,)),
        Effect("provocation", "mental"),
        Effect(
            "rage",
            "mental",
            bans=(Ban.PE_SKILLS, Ban.INCANTATION),
            inferred_bans=(Ban.INCANTATION,),
            followed_by="faiblesse",
            unseen_endings=("spent",),
        ),
        Effect("aveuglement", "physique", bans=(Ban.SEE,)),
        Effect("brûlant", "physique", ("brûlante",), on_object=True),
        Effect("désarmement", "physique", instant=True),
        Effect("danse", "physique"),
        Effect("casse membre", "physique", bans=(Ban.LIMB,), limb=True, until_cured=True),
        Effect("engourdissement", "physique", bans=(Ban.LIMB,), limb=True, own_duration="engourdissement_s"),
        Effect("enchevêtrement", "physique", bans=(Ban.MOVE, Ban.RUN)),
        Effect("faiblesse", "physique", bans=(Ban.HEAVY_BLOWS,)),
        Effect("intangible", "physique", beneficial=True, ruled_endings=True),
        Effect("jambette", "physique", instant=True),
        Effect("maladresse", "physique", instant=True),
        Effect("paralysie", "physique", bans=_FROZEN),
        Effect("pétrification", "physique", bans=_FROZEN, ruled_endings=True),
        Effect("repoussement", "physique", instant=True),
        Effect("ralentissement", "physique", bans=(Ban.RUN, Ban.ATTACK)),
        Effect("surdité", "physique", bans=(Ban.HEAR, Ban.INCANTATION)),
        Effect("souffrance", "physique", bans=(Ban.ACT,), ruled_endings=True),
        Effect("silence", "physique", bans=(Ban.SPEAK, Ban.INCANTATION)),
        Effect("sommeil", "physique", bans=(Ban.ACT,)),
    )
}
