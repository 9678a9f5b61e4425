"""A label and an explanation for each field of `HouseRules`."""

from larpref.locale import Texts

TEXTS: Texts = {
    "clamp_calls": ("Ramener les annonces au maximum", "Clamp calls to the maximum"),
    "clamp_calls.help": (
        "Par défaut, une annonce trop forte est signalée puis appliquée telle quelle. Coché, dégâts et "
        "durée sont ramenés au maximum.",
        "By default a call over the limit is flagged, then applied as it stands. When on, damage and "
        "duration are cut to the maximum.",
    ),
    "cap_temporary_only": ("Plafond sur le temporaire seul", "Cap on temporary points only"),
    "cap_temporary_only.help": (
        "Par défaut, le plafond borne aussi les soins et les réparations. Coché, il ne borne que les "
        "points temporaires et la protection magique.",
        "By default the cap also limits healing and repairs. When on, it limits only temporary points and "
        "magic protection.",
    ),
    "wide_magic_shield": ("Protection magique élargie", "Wider magic protection"),
    "wide_magic_shield.help": (
        "Par défaut, elle n’absorbe que le magique. Coché, elle absorbe aussi les éléments, béni, mental "
        "et vampirique.",
        "By default it absorbs only magique. When on, it also absorbs elements, béni, mental and vampirique.",
    ),
    "elements_ignore_armour": ("Les éléments ignorent l’armure", "Elements bypass armour"),
    "elements_ignore_armour.help": (
        "Par défaut, l’armure encaisse le feu, la glace et les autres éléments. Coché, ils la traversent.",
        "By default armour soaks up fire, ice and the other elements. When on, they go through it.",
    ),
    "bypass_worn_armour_only": ("Les PA temporaires tiennent", "Temporary PA hold"),
    "bypass_worn_armour_only.help": (
        "Par défaut, un coup qui ignore l’armure saute aussi les PA temporaires. Coché, il ne saute que "
        "l’armure portée.",
        "By default a blow that bypasses armour skips temporary PA too. When on, it skips only worn armour.",
    ),
    "poison_blocks_own_points_only": ("Le poison ne bloque que ses PV", "Poison locks only its own PV"),
    "poison_blocks_own_points_only.help": (
        "Par défaut, un empoisonné ne guérit pas du tout. Coché, seuls les PV pris par le poison "
        "attendent l’antidote.",
        "By default a poisoned character cannot heal at all. When on, only the PV the poison took wait "
        "for the antidote.",
    ),
    "temporaire_costs_armour": ("Le temporaire use l’armure", "Temporaire wears armour down"),
    "temporaire_costs_armour.help": (
        "Par défaut, l’armure bloque un dégât temporaire sans rien perdre. Coché, elle y laisse des PA.",
        "By default armour blocks temporary damage and loses nothing. When on, it loses PA.",
    ),
    "temporaire_returns_together": ("Le temporaire guérit d’un coup", "Temporaire heals all at once"),
    "temporaire_returns_together.help": (
        "Par défaut, les PV reviennent l’un après l’autre. Coché, ils reviennent tous ensemble.",
        "By default PV come back one after another. When on, they all come back together.",
    ),
    "armour_says_brise": ("L’armure répond « brisé »", "Armour answers « brisé »"),
    "armour_says_brise.help": (
        "Par défaut, une armure qui tient sous un brise armure répond « résiste ». Coché, elle répond "
        "« brisé ».",
        "By default armour that survives a brise armure answers « résiste ». When on, it answers « brisé ».",
    ),
    "no_repair_at_zero": ("Aucune réparation à 0 PS", "No repair at 0 PS"),
    "no_repair_at_zero.help": (
        "Par défaut, un forgeron peut réparer une armure à 0 PS. Coché, elle est perdue comme tout autre "
        "objet.",
        "By default a smith can mend armour at 0 PS. When on, it is gone like any other item.",
    ),
    "full_limb_gives_two": ("2 PA par membre entier", "2 PA for a full limb"),
    "full_limb_gives_two.help": (
        "Par défaut, un membre couvert à moitié ou plus vaut 1 PA. Coché, un membre entièrement couvert "
        "en vaut 2.",
        "By default a limb half covered or more is worth 1 PA. When on, a fully covered limb is worth 2.",
    ),
    "shields_by_area": ("Boucliers classés par surface", "Shields sized by area"),
    "shields_by_area.help": (
        "Par défaut, on mesure le diamètre (1 et 3 pieds). Coché, on mesure la surface (1 et 3 pieds²).",
        "By default the diameter is measured (1 and 3 ft). When on, the area is (1 and 3 ft²).",
    ),
    "one_harmful_effect": ("Un seul effet nuisible", "One harmful effect only"),
    "one_harmful_effect.help": (
        "Par défaut, un effet mental et un effet physique se cumulent. Coché, tout nouvel effet nuisible "
        "remplace l’ancien.",
        "By default a mental and a physical effect add up. When on, any new harmful effect replaces the "
        "old one.",
    ),
    "only_wounds_end_effects": ("Seule une blessure rompt un effet", "Only a wound breaks an effect"),
    "only_wounds_end_effects.help": (
        "Par défaut, perdre un PA suffit. Coché, il faut perdre un PV, temporaire ou non.",
        "By default losing a PA is enough. When on, it takes a lost PV, temporary or not.",
    ),
    "souffrance_outlasts_damage": ("La souffrance survit aux dégâts", "Souffrance outlasts damage"),
    "souffrance_outlasts_damage.help": (
        "Par défaut, un dégât la rompt, sauf celle d’un objet brûlant. Coché, aucun dégât ne la rompt.",
        "By default damage breaks it, unless a brûlant object causes it. When on, no damage breaks it.",
    ),
    "cap": ("Plafond de points", "Point cap"),
    "cap.help": (
        "Le total maximal des PV, des PA, des points temporaires et de la protection magique.",
        "The highest total of PV, PA, temporary points and magic protection.",
    ),
    "phase_regeneration": ("PV rendus par phase", "PV regained per phase"),
    "phase_regeneration.help": (
        "Ce que chaque personnage récupère à la fin d’une phase.",
        "What each character gets back when a phase ends.",
    ),
    "max_spell_damage": ("Dégâts de sort au plus", "Most spell damage"),
    "max_spell_damage.help": (
        "Le maximum d’un coup magique, mental ou élémentaire.",
        "The maximum for a magique, mental or elemental blow.",
    ),
    "max_temporaire_damage": ("Dégâts temporaires au plus", "Most temporaire damage"),
    "max_temporaire_damage.help": (
        "Le maximum d’un coup annoncé « temporaire ».",
        "The maximum for a blow called « temporaire ».",
    ),
    "max_qualifiers": ("Qualificatifs par coup", "Qualifiers per blow"),
    "max_qualifiers.help": (
        "Au-delà, l’annonce est signalée. Poison compte pour un.",
        "Beyond this the call is flagged. Poison counts as one.",
    ),
    "max_effects": ("Effets par coup", "Effects per blow"),
    "max_effects.help": ("Au-delà, l’annonce est signalée.", "Beyond this the call is flagged."),
    "max_ps": ("PS au plus", "Most PS"),
    "max_ps.help": (
        "La solidité maximale d’une arme, d’une armure ou d’un bouclier.",
        "The highest solidity of a weapon, armour or shield.",
    ),
    "max_pf_skill": ("PF par compétences", "PF from skills"),
    "max_pf_skill.help": (
        "La force maximale sans sort ni potion.",
        "The highest strength without a spell or potion.",
    ),
    "max_pf": ("PF au plus", "Most PF"),
    "max_pf.help": (
        "La force maximale, sorts et potions compris.",
        "The highest strength, spells and potions included.",
    ),
    "max_enchanted_items": ("Objets enchantés portés", "Enchanted items carried"),
    "max_enchanted_items.help": (
        "Le nombre d’objets à enchantement permanent, actifs ou passifs.",
        "How many permanently enchanted items, active or passive.",
    ),
    "opponents_to_neutralise": ("Adversaires pour neutraliser", "Opponents to neutralise"),
    "opponents_to_neutralise.help": (
        "En lutte, ce nombre d’adversaires l’emporte sur n’importe quelle force.",
        "In a lutte, this many opponents beat any strength.",
    ),
    "combat_effect_s": ("Effet en combat", "Effect in combat"),
    "combat_effect_s.help": (
        "La durée d’un effet offensif en combat quand aucune n’est annoncée.",
        "How long an offensive effect lasts in combat when no duration is called.",
    ),
    "combat_effect_max_s": ("Effet en combat, au plus", "Effect in combat, at most"),
    "combat_effect_max_s.help": ("Une durée plus longue est signalée.", "A longer duration is flagged."),
    "calm_effect_s": ("Effet hors combat", "Effect out of combat"),
    "calm_effect_s.help": (
        "La durée d’un effet offensif hors combat quand aucune n’est annoncée.",
        "How long an offensive effect lasts out of combat when no duration is called.",
    ),
    "calm_effect_max_s": ("Effet hors combat, au plus", "Effect out of combat, at most"),
    "calm_effect_max_s.help": ("Une durée plus longue est signalée.", "A longer duration is flagged."),
    "defensive_effect_s": ("Effet défensif", "Defensive effect"),
    "defensive_effect_s.help": (
        "La durée d’un effet bénéfique quand aucune n’est annoncée.",
        "How long a beneficial effect lasts when no duration is called.",
    ),
    "defensive_effect_max_s": ("Effet défensif, au plus", "Defensive effect, at most"),
    "defensive_effect_max_s.help": ("Une durée plus longue est signalée.", "A longer duration is flagged."),
    "combat_end_s": ("Fin du combat", "End of combat"),
    "combat_end_s.help": (
        "Le temps sans geste agressif qui clôt un combat.",
        "The time without an aggressive act that ends a fight.",
    ),
    "temporaire_recovery_s": ("Guérison d’un dégât temporaire", "Temporaire recovery"),
    "temporaire_recovery_s.help": (
        "Le temps que met un PV à revenir.",
        "The time one PV takes to come back.",
    ),
    "inconscience_s": ("Inconscience", "Unconsciousness"),
    "inconscience_s.help": (
        "Sa durée, quand un dégât temporaire prend le dernier PV.",
        "How long it lasts when temporary damage takes the last PV.",
    ),
    "faiblesse_after_rage_s": ("Faiblesse après la rage", "Faiblesse after rage"),
    "faiblesse_after_rage_s.help": (
        "Sa durée, à compter de la fin de la rage.",
        "How long it lasts, from the end of the rage.",
    ),
    "engourdissement_s": ("Engourdissement", "Engourdissement"),
    "engourdissement_s.help": (
        "Le temps pendant lequel le membre ne sert plus.",
        "How long the limb is useless.",
    ),
}
