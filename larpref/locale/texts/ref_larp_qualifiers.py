"""The reference's entries: qualifiers. `reference/points.py` explains the keys."""

from larpref.locale import Texts

TEXTS: Texts = {
    "critique.title": ("Critique", "Critique (critical)"),
    "critique.names": ("crit, coup critique, perce-armure", "critical hit, armour piercing"),
    "critique.rule.source": (
        "Il vient surtout des compétences d’arme.",
        "It mostly comes from weapon skills.",
    ),
    "critique.rule.poison": (
        "« Critique poison » empoisonne à travers l’armure.",
        "« Critique poison » poisons through armour.",
    ),
    "magique.title": ("Magique", "Magique (magic)"),
    "magique.names": ("magie, magie pure", "magic, magical"),
    "magique.rule.shield": ("La protection magique encaisse en premier.", "Magic protection takes it first."),
    "magique.rule.intangible": ("Il touche un personnage intangible.", "It hits an intangible character."),
    "mental.title": ("Mental", "Mental"),
    "mental.names": ("dégâts mentaux, esprit", "mental damage, mind, psychic"),
    "mental.rule.play": (
        "La cible peut jouer le choc quelques secondes.",
        "The target may act shaken for a few seconds.",
    ),
    "mental.rule.intangible": ("Il touche un personnage intangible.", "It hits an intangible character."),
    "mental.interpretation.word": (
        "Seul ou avec un nombre, « mental » est un dégât. Devant un effet et sans nombre, ce n’est que le "
        "type de l’effet.",
        "Alone or with a number, « mental » is damage. Before an effect and with no number, it is only "
        "the effect’s type.",
    ),
    "vampirique.title": ("Vampirique", "Vampirique (vampiric)"),
    "vampirique.names": ("vampire, drain de vie", "vampiric, life drain"),
    "vampirique.rule.drain": (
        "Le monstre aspire la force vitale de sa victime, parfois un peu de son âme.",
        "The monster draws out its victim’s life force, sometimes a little of their soul.",
    ),
    "vampirique.rule.intangible": ("Il touche un personnage intangible.", "It hits an intangible character."),
    "vampirique.uncovered.gain": (
        "Le livre ne dit pas si l’attaquant y gagne des PV.",
        "The rulebook does not say whether the attacker gains PV from it.",
    ),
    "béni.title": ("Béni", "Béni (blessed)"),
    "béni.names": ("divin, sacré", "blessed, holy, divine"),
    "béni.rule.source": (
        "Réservé aux armes et aux effets rendus sacrés; « béni » se dit après les dégâts.",
        "Only for weapons and effects made sacred; « béni » is called after the damage.",
    ),
    "feu.title": ("Feu", "Feu (fire)"),
    "feu.names": ("flamme", "fire, flame"),
    "air.title": ("Air ou foudre", "Air or foudre (lightning)"),
    "air.names": ("air, foudre, éclair", "lightning, wind"),
    "terre.title": ("Terre ou acide", "Terre or acide (earth, acid)"),
    "terre.names": ("terre, acide", "earth, acid"),
    "eau.title": ("Eau ou glace", "Eau or glace (water, ice)"),
    "eau.names": ("eau, glace, froid", "water, ice, cold"),
    "radiant.title": ("Radiant", "Radiant"),
    "radiant.names": ("lumière", "light"),
    "noirceur.title": ("Noirceur", "Noirceur (darkness)"),
    "noirceur.names": ("ténèbres", "darkness, shadow"),
    "elements.title": ("Dégâts élémentaires", "Elemental damage"),
    "elements.names": ("éléments, élémentaire", "elements, elemental"),
    "elements.rule.answer": (
        "Six éléments : feu, air ou foudre, terre ou acide, eau ou glace, radiant, noirceur.",
        "Six elements: feu, air or foudre, terre or acide, eau or glace, radiant, noirceur.",
    ),
    "elements.rule.call": (
        "On annonce le nombre puis l’élément, comme « 2 de glace ».",
        "Call the number, then the element, as in « 2 de glace ».",
    ),
    "elements.rule.monsters": (
        "Certains monstres y sont très sensibles.",
        "Some monsters are very vulnerable to them.",
    ),
    "elements.off.elements_ignore_armour": (
        "L’armure encaisse les dégâts élémentaires : le livre ne les range pas parmi ceux qui l’ignorent.",
        "Armour soaks up elemental damage: the rulebook does not list it among what bypasses armour.",
    ),
    "elements.on.elements_ignore_armour": (
        "Les dégâts élémentaires ignorent l’armure.",
        "Elemental damage bypasses armour.",
    ),
    "sournois.title": ("Sournois", "Sournois (sneak attack)"),
    "sournois.names": ("attaque sournoise", "sneak attack, backstab"),
    "sournois.rule.call": (
        "« Sournois » se dit après les dégâts.",
        "« Sournois » is called after the damage.",
    ),
    "sournois.uncovered.bonus": (
        "Ses conditions et son bonus ne sont pas dans le livre de combat.",
        "Its conditions and its bonus are not in the combat rulebook.",
    ),
    "spécial.title": ("Spécial", "Spécial (special)"),
    "spécial.names": ("animation", "special"),
    "spécial.rule.answer": (
        "Le combat fini, allez voir l’animation.",
        "Once the fight is over, go and see the crew.",
    ),
    "spécial.uncovered.what": ("Seule l’animation sait ce qu’il fait.", "Only the crew knows what it does."),
    "temporaire.title": ("Temporaire", "Temporaire (non-lethal)"),
    "temporaire.names": (
        "dégâts temporaires, mains nues, non létal",
        "temporary damage, non-lethal, bare hands, unarmed",
    ),
    "temporaire.rule.answer": (
        "Un PV perdu ainsi revient seul en {temporaire_recovery_s}. Au corps, l’armure le bloque : "
        "« résiste ».",
        "A PV lost this way comes back by itself in {temporaire_recovery_s}. On the body, armour blocks "
        "it: « résiste ».",
    ),
    "temporaire.rule.most": (
        "Dégâts par coup : {max_temporaire_damage}.",
        "Damage per blow: {max_temporaire_damage}.",
    ),
    "temporaire.rule.how": (
        "Il se donne à l’arme ou à mains nues. À la tête, seulement à mains nues, et le coup est mimé.",
        "It is dealt with a weapon or bare hands. To the head, bare hands only, and the blow is mimed.",
    ),
    "temporaire.rule.out": (
        "S’il prend le dernier PV : inconscience pendant {inconscience_s}.",
        "If it takes the last PV: unconscious for {inconscience_s}.",
    ),
    "temporaire.off.temporaire_costs_armour": (
        "Un seul PA, même temporaire, le bloque sans être perdu, sauf si le coup ignore l’armure.",
        "A single PA, even a temporary one, blocks it and is not lost, unless the blow bypasses armour.",
    ),
    "temporaire.on.temporaire_costs_armour": (
        "L’armure le bloque mais y laisse des PA, comme sur un coup ordinaire.",
        "Armour blocks it but loses PA doing so, as with an ordinary blow.",
    ),
    "temporaire.interpretation.head": (
        "À la tête, seul un casque de métal le bloque.",
        "To the head, only a metal helmet blocks it.",
    ),
    "temporaire.off.temporaire_returns_together": (
        "Les PV reviennent l’un après l’autre, un par tranche de {temporaire_recovery_s}.",
        "PV come back one after another, one every {temporaire_recovery_s}.",
    ),
    "temporaire.on.temporaire_returns_together": (
        "Les PV perdus reviennent tous ensemble, après {temporaire_recovery_s}.",
        "The lost PV all come back together, after {temporaire_recovery_s}.",
    ),
    "poison.title": ("Poison", "Poison"),
    "poison.names": ("empoisonné, venin, poison de contact", "poisoned, venom, contact poison"),
    "poison.rule.answer": (
        "Pas de guérison avant un antidote. L’armure arrête un poison d’arme, pas un poison de contact.",
        "No healing until an antidote. Armour stops a weapon poison, not a contact poison.",
    ),
    "poison.rule.weapon": (
        "Un poison à dégâts se porte avec une arme et s’ajoute à n’importe quel qualificatif. Avec "
        "critique ou magique, l’armure ne protège plus.",
        "A damage poison is delivered by a weapon and goes with any qualifier. With critique or magique, "
        "armour no longer protects.",
    ),
    "poison.interpretation.hold": (
        "Un poison d’arme prend dès qu’un PV, temporaire ou non, est perdu. Il n’ajoute pas de dégât.",
        "A weapon poison takes hold as soon as a PV, temporary or not, is lost. It adds no damage.",
    ),
    "poison.off.poison_blocks_own_points_only": (
        "Un poison à dégâts bloque tout soin et toute régénération jusqu’à l’antidote.",
        "A damage poison blocks all healing and all regeneration until the antidote.",
    ),
    "poison.on.poison_blocks_own_points_only": (
        "Seuls les PV pris par le poison attendent l’antidote; les autres se soignent.",
        "Only the PV the poison took wait for the antidote; the others can be healed.",
    ),
    "poison.rule.effect": (
        "Un poison à effet s’annonce avec l’effet et sa durée. Seuls l’antidote ou le temps y mettent fin.",
        "An effect poison is called with the effect and its duration. Only an antidote or time ends it.",
    ),
    "poison.interpretation.contact": (
        "Poison et effet sans nombre : poison de contact, sans dégât. Avec un nombre, c’est un coup d’arme.",
        "Poison and an effect with no number: a contact poison, with no damage. With a number, it is a "
        "weapon blow.",
    ),
    "poison.interpretation.stack": (
        "Un effet de poison échappe à l’empilement; ni les dégâts ni le début d’un combat ne le rompent.",
        "A poison effect stands apart from stacking; neither damage nor the start of a fight breaks it.",
    ),
    "brise.title": ("Brise", "Brise (break)"),
    "brise.names": ("briser, briser une arme, briser un bouclier", "break, sunder, shatter"),
    "brise.rule.answer": (
        "Retire le nombre annoncé aux PS de l’objet touché. Aucun PV ni PA n’est perdu.",
        "Takes the number called off the struck item’s PS. No PV or PA is lost.",
    ),
    "brise.rule.armour": (
        "Sur une armure, il ne fait rien : il faut « brise armure ».",
        "It does nothing to armour: that takes « brise armure ».",
    ),
    "brise.interpretation.one": (
        "Sans nombre, il retire 1 PS à l’objet frappé.",
        "With no number, it takes 1 PS from the item struck.",
    ),
    "brise armure.title": ("Brise armure", "Brise armure (armour break)"),
    "brise armure.names": ("briser une armure", "break armour, sunder armour"),
    "brise armure.rule.answer": (
        "Retire des PS à l’armure. À 0 PS, elle est détruite et perd tous ses PA.",
        "Takes PS from armour. At 0 PS it is destroyed and loses all its PA.",
    ),
    "brise armure.rule.kept": (
        "Tant qu’il lui reste 1 PS, l’armure garde ses PA.",
        "As long as it has 1 PS left, armour keeps its PA.",
    ),
    "brise armure.interpretation.one": (
        "Il retire le nombre annoncé, ou 1, où que le coup porte. Les PV et les PA temporaires ne bougent "
        "pas.",
        "It takes the number called, or 1, wherever the blow lands. PV and temporary PA are untouched.",
    ),
    "rouille.title": ("Rouille", "Rouille (rust)"),
    "rouille.names": ("rouiller, métal", "rust, metal"),
    "rouille.rule.answer": (
        "Agit comme brise ou brise armure sur l’équipement en métal.",
        "Works as brise or brise armure on metal equipment.",
    ),
    "rouille.interpretation.struck": (
        "Elle ne touche que l’objet frappé, et ne fait rien s’il n’est pas en métal.",
        "It affects only the item struck, and does nothing if that is not metal.",
    ),
}
