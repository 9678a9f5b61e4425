"""The reference's groups, and the facts it words from the keyword tables."""

from larpref.locale import Texts

TEXTS: Texts = {
    "ignores": (
        "Ignore l’armure : les dégâts vont droit aux PV temporaires, puis aux PV.",
        "Bypasses armour: the damage goes straight to temporary PV, then PV.",
    ),
    "ignores_worn": (
        "Ignore l’armure portée : les dégâts vont aux PA temporaires, puis aux PV temporaires et aux PV.",
        "Bypasses worn armour: the damage goes to temporary PA, then temporary PV and PV.",
    ),
    "stopped": (
        "N’ignore pas l’armure : les PA l’encaissent comme un coup ordinaire.",
        "Does not bypass armour: PA soak it up like an ordinary blow.",
    ),
    "limited": (
        "Un sort ou un effet en inflige {max_spell_damage} au plus.",
        "A spell or an effect deals {max_spell_damage} of it at most.",
    ),
    "bans": ("La cible ne peut pas : {bans}.", "The target cannot: {bans}."),
    "end_combat": (
        "le début d’un combat (s’il a été lancé hors combat)",
        "the start of combat (if cast out of combat)",
    ),
    "instant": (
        "Se joue sur-le-champ : pas de compte à rebours, et aucun autre effet n’est remplacé.",
        "Played out on the spot: no countdown, and no other effect is replaced.",
    ),
    "lasts": (
        "Durée de base : {combat_effect_s} en combat ({combat_effect_max_s} au plus), {calm_effect_s} "
        "hors combat ({calm_effect_max_s} au plus).",
        "Base duration: {combat_effect_s} in combat ({combat_effect_max_s} at most), {calm_effect_s} out "
        "of combat ({calm_effect_max_s} at most).",
    ),
    "lasts_defensive": (
        "Durée de base : {defensive_effect_s} ({defensive_effect_max_s} au plus).",
        "Base duration: {defensive_effect_s} ({defensive_effect_max_s} at most).",
    ),
    "group.qualifiers": ("Qualificatifs", "Qualifiers"),
    "group.mental": ("Effets mentaux", "Mental effects"),
    "group.physical": ("Effets physiques", "Physical effects"),
    "group.body": ("Vie et énergie", "Life and energy"),
    "group.combat": ("Combat", "Combat"),
    "group.equipment": ("Équipement", "Equipment"),
}
