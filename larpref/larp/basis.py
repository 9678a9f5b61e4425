"""The sections that an answer cites."""

from enum import StrEnum


class Section(StrEnum):
    """The rulebook's headings, as a referee would look them up."""

    PV = "Point de vie (PV)"
    PE = "Point d’énergie (PE)"
    PF = "Point de force (PF)"
    RESISTANCE = "Résistance"
    PROTECTIONS = "Les protections physiques"
    ARMOUR = "Armure"
    PA = "Point d’armure (PA)"
    FRAGILE = "Objets fragiles"
    MAGIC_ITEMS = "Objets magiques"
    STACKING = "Empilement d’effet"
    PS = "Point de solidité (PS)"
    PHYSICAL = "Dommages physiques"
    TEMPORARY = "Dommages temporaires"
    QUALIFIERS = "Dommages à qualificatifs"
    COMBAT = "Début et fin d’un combat"
    DURATIONS = "Les durées"
    EFFECTS = "Les effets principaux"
    MENTAL_EFFECTS = "Effets mentaux"
    PHYSICAL_EFFECTS = "Effets physiques"
    SHIELDS = "Les boucliers"
