"""The live-action rulebook: one entry per row of the keyword tables, and one per topic."""

from typing import NamedTuple

from larpref.basis import Basis
from larpref.larp.basis import Section
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import EFFECTS, QUALIFIERS, SPELL_DAMAGE, Effect, Qualifier
from larpref.locale import Translator
from larpref.reference.entries import Entry, Group, Point
from larpref.reference.points import Writer
from larpref.text import fold
from larpref.wording.endings import endings_text, usual_endings

GROUPS = ("qualifiers", "mental", "physical", "body", "combat", "equipment")


class Topic(NamedTuple):
    group: str
    section: Section


TOPICS = {
    "elements": Topic("qualifiers", Section.QUALIFIERS),
    "pv": Topic("body", Section.PV),
    "ordre": Topic("body", Section.PV),
    "plafond": Topic("body", Section.PV),
    "protection-magique": Topic("body", Section.PV),
    "points-temporaires": Topic("body", Section.PV),
    "agonie": Topic("body", Section.PV),
    "inconscience": Topic("body", Section.TEMPORARY),
    "phase": Topic("body", Section.PV),
    "soins": Topic("body", Section.PV),
    "antidote": Topic("body", Section.QUALIFIERS),
    "pe": Topic("body", Section.PE),
    "resistance": Topic("body", Section.RESISTANCE),
    "degats": Topic("combat", Section.PHYSICAL),
    "annonces": Topic("combat", Section.STACKING),
    "reponses": Topic("combat", Section.PROTECTIONS),
    "combat": Topic("combat", Section.COMBAT),
    "durees": Topic("combat", Section.DURATIONS),
    "effets-mentaux": Topic("combat", Section.MENTAL_EFFECTS),
    "effets-physiques": Topic("combat", Section.PHYSICAL_EFFECTS),
    "empilement": Topic("combat", Section.STACKING),
    "pf": Topic("combat", Section.PF),
    "lutte": Topic("combat", Section.PF),
    "armure": Topic("equipment", Section.PA),
    "calcul-armure": Topic("equipment", Section.ARMOUR),
    "armure-abimee": Topic("equipment", Section.ARMOUR),
    "casque": Topic("equipment", Section.ARMOUR),
    "ps": Topic("equipment", Section.PS),
    "reparation": Topic("equipment", Section.PS),
    "armes": Topic("equipment", Section.PS),
    "bouclier": Topic("equipment", Section.SHIELDS),
    "taille-boucliers": Topic("equipment", Section.PS),
    "projectiles": Topic("equipment", Section.SHIELDS),
    "objets-fragiles": Topic("equipment", Section.FRAGILE),
    "objets-magiques": Topic("equipment", Section.MAGIC_ITEMS),
}

# The entries of one line all point to each other.
NEIGHBOURS = (
    ("pv", "ordre", "plafond", "points-temporaires", "protection-magique"),
    ("pv", "agonie", "soins", "phase"),
    ("temporaire", "inconscience", "casque"),
    ("inconscience", "agonie"),
    ("poison", "antidote", "soins"),
    ("casse membre", "soins"),
    ("casse membre", "engourdissement", "reponses"),
    ("pe", "rage", "oubli"),
    ("magique", "protection-magique", "resistance"),
    ("intangible", "magique", "mental", "vampirique"),
    ("elements", "armure", "resistance"),
    ("degats", "annonces", "reponses"),
    ("combat", "durees"),
    ("effets-mentaux", "effets-physiques", "empilement", "durees"),
    ("pf", "lutte", "faiblesse"),
    ("armure", "calcul-armure", "armure-abimee", "casque"),
    ("brise armure", "armure-abimee", "reparation"),
    ("brise", "brise armure", "rouille", "ps", "reponses"),
    ("rouille", "calcul-armure"),
    ("ps", "armes", "taille-boucliers", "reparation"),
    ("bouclier", "taille-boucliers", "projectiles", "objets-fragiles"),
    ("objets-magiques", "empilement"),
    ("brûlant", "souffrance"),
    ("maladresse", "désarmement", "jambette"),
    ("repoussement", "jambette"),
    ("apaisement", "rage", "charme", "peur"),
    ("rage", "faiblesse"),
    ("paralysie", "pétrification"),
)

# Points of another entry that an entry repeats.
BORROWED = {
    "armure-abimee": ("reponses.armour_says_brise", "reparation.no_repair_at_zero"),
    "brise armure": ("reponses.armour_says_brise", "reparation.no_repair_at_zero"),
    "brise": ("reponses.item",),
    "critique": ("annonces.skills",),
    "sournois": ("annonces.skills",),
    "rouille": ("calcul-armure.material",),
    "soins": ("poison.poison_blocks_own_points_only", "plafond.cap_temporary_only"),
    "engourdissement": ("casse membre.armour",),
    "effets-mentaux": ("effets-physiques.only_wounds_end_effects",),
    "elements": ("protection-magique.wide_magic_shield",),
}

# Armour's part in these is too particular for the table: their own first point tells it.
_OWN_ANSWER = ("poison", "temporaire")


def groups(t: Translator, rules: HouseRules) -> list[Group]:
    writer = Writer(t, rules, [f"ref_larp_{group}" for group in GROUPS])
    found: dict[str, list[Entry]] = {group: [] for group in GROUPS}
    for qualifier in QUALIFIERS.values():
        found["qualifiers"].append(_qualifier(writer, qualifier))
    for effect in sorted(EFFECTS.values(), key=lambda row: fold(row.key)):
        found["mental" if effect.family == "mental" else "physical"].append(_effect(writer, effect))
    for key, topic in TOPICS.items():
        found[topic.group].append(_entry(writer, key, topic.section, writer.points(key)))
    return [Group(id=key, title=t(f"ref_larp.group.{key}"), entries=tuple(found[key])) for key in GROUPS]


def _entry(
    writer: Writer,
    key: str,
    section: Section,
    points: list[Point],
    names: tuple[str, ...] = (),
    related: tuple[str, ...] = (),
) -> Entry:
    borrowed = [point for name in BORROWED.get(key, ()) for point in writer.points(name)]
    near = [other for line in NEIGHBOURS if key in line for other in line if other != key]
    return Entry(
        id=key,
        title=writer.text(f"{key}.title"),
        names=tuple(dict.fromkeys((*writer.text(f"{key}.names").split(", "), *names))),
        answer=points[0],
        points=(*points[1:], *borrowed),
        section=section.value,
        related=tuple(dict.fromkeys((*related, *near))),
    )


def _qualifier(writer: Writer, row: Qualifier) -> Entry:
    points = writer.points(row.key)
    related: tuple[str, ...] = ("elements",) if row.element else ()
    if not row.breaks:
        related += ("armure", "annonces")
    if not row.breaks and row.key not in _OWN_ANSWER:
        switched = row.element and writer.rules.elements_ignore_armour
        if row.ignores_armour or switched:
            worn_only = writer.rules.bypass_worn_armour_only
            key = "ref_larp.ignores_worn" if worn_only else "ref_larp.ignores"
            basis = Basis.INTERPRETATION if switched else Basis.RULE
            armour = writer.fact(key, basis, switched=switched or worn_only)
            points += writer.points("armure.bypass_worn_armour_only")
        else:
            armour = writer.fact("ref_larp.stopped", Basis.INTERPRETATION)
        points.insert(1 if writer.points(f"{row.key}.answer") else 0, armour)
    if row.maximum == SPELL_DAMAGE:
        points.insert(1, writer.fact("ref_larp.limited", Basis.RULE))
    if row.element:
        points += writer.points("elements.call") + writer.points("elements.monsters")
    if row.half_magic:
        points += writer.points("protection-magique.wide_magic_shield")
    return _entry(writer, row.key, row.section, points, row.names, related)


def _effect(writer: Writer, row: Effect) -> Entry:
    points = writer.points(row.key)
    if row.bans:
        bans = ", ".join(writer.t(f"larp.ban.{ban}") for ban in row.bans)
        # The list is drawn from the effect's description; the rulebook gives no such list.
        points.append(writer.fact("ref_larp.bans", Basis.INTERPRETATION, bans=bans))
    points += _lifetime(writer, row)
    family = "effets-mentaux" if row.family == "mental" else "effets-physiques"
    return _entry(writer, row.key, row.section, points, row.names, (family, "durees"))


def _lifetime(writer: Writer, row: Effect) -> list[Point]:
    """How long an effect lasts and what ends it. A broken limb has no timer, and says so itself."""
    if row.instant:
        return [writer.fact("ref_larp.instant", Basis.INTERPRETATION)]
    if row.until_cured:
        return []
    points = []
    if row.beneficial:
        points.append(writer.fact("ref_larp.lasts_defensive", Basis.INTERPRETATION))
    elif not row.own_duration:
        points.append(writer.fact("ref_larp.lasts", Basis.RULE))
    causes, basis = usual_endings(row.key, writer.rules)
    words = endings_text(writer.t, writer.rules, causes, usual=True)
    return [
        *points,
        writer.fact("referee.ends", basis, switched=basis is Basis.HOUSE, causes=words),
    ]
