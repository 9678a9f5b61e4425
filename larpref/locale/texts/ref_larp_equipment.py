"""The reference's entries: equipment. `reference/points.py` explains the keys."""

from larpref.locale import Texts

TEXTS: Texts = {
    "armure.title": ("Armure et PA", "Armour and PA"),
    "armure.names": ("armure, PA, points d’armure", "armour, armor, AP, armour points"),
    "armure.rule.answer": (
        "Les PA encaissent les coups physiques; ce qui dépasse va aux PV.",
        "PA soak up physical blows; whatever is left over goes to PV.",
    ),
    "armure.rule.ignored": (
        "Critique, magique, mental et vampirique ignorent l’armure, sauf mention contraire.",
        "Critique, magique, mental and vampirique bypass armour, unless stated otherwise.",
    ),
    "armure.rule.blocks": (
        "L’armure arrête aussi les dégâts temporaires, casse membre et engourdissement : dites « résiste ».",
        "Armour also stops temporary damage, casse membre and engourdissement: say « résiste ».",
    ),
    "armure.off.bypass_worn_armour_only": (
        "Un coup qui ignore l’armure saute aussi les PA temporaires.",
        "A blow that bypasses armour skips temporary PA too.",
    ),
    "armure.on.bypass_worn_armour_only": (
        "Un coup qui ignore l’armure ne saute que l’armure portée : les PA temporaires l’encaissent.",
        "A blow that bypasses armour skips only worn armour: temporary PA soak it up.",
    ),
    "armure.interpretation.two": (
        "Sur deux qualificatifs, il suffit qu’un seul ignore l’armure.",
        "Of two qualifiers, it is enough that one bypasses armour.",
    ),
    "calcul-armure.title": ("Calcul des PA", "Working out PA"),
    "calcul-armure.names": (
        "cuir, matelassé, mailles, plaques, torse, jambières, brassards",
        "leather, padded, mail, plate, torso, greaves, bracers",
    ),
    "calcul-armure.rule.answer": (
        "Torse : 1 PA en cuir ou matelassé, 2 PA en mailles ou en plaques. Les membres couverts s’y "
        "ajoutent.",
        "Torso: 1 PA in leather or padding, 2 PA in mail or plate. Covered limbs add to that.",
    ),
    "calcul-armure.off.full_limb_gives_two": (
        "Chaque membre couvert au moins à moitié donne 1 PA, pas davantage.",
        "Each limb that is half covered or more gives 1 PA, and no more.",
    ),
    "calcul-armure.on.full_limb_gives_two": (
        "Un membre couvert à moitié donne 1 PA; entièrement couvert, 2 PA.",
        "A half-covered limb gives 1 PA; a fully covered one, 2 PA.",
    ),
    "calcul-armure.rule.limbs": (
        "Sur les membres, le matériau est sans importance.",
        "On limbs, the material makes no difference.",
    ),
    "calcul-armure.interpretation.helmet": ("Le casque ne donne aucun PA.", "A helmet gives no PA."),
    "calcul-armure.rule.material": (
        "Face à la rouille, l’armure est du matériau de son torse; sans torse, de celui qui en fait plus "
        "de 51 %.",
        "Against rouille, armour is made of what its torso is made of; with no torso piece, of what makes "
        "up over 51% of it.",
    ),
    "calcul-armure.rule.skill": (
        "Les compétences de port d’armure limitent les PA. Des ressources métalliques peuvent améliorer "
        "PA et PS.",
        "Armour skills limit PA. Metal resources can improve PA and PS.",
    ),
    "calcul-armure.uncovered.limit": (
        "La limite de chaque compétence vient de l’organisation.",
        "The organisers give each skill’s limit.",
    ),
    "armure-abimee.title": ("Armure abîmée ou détruite", "Damaged or destroyed armour"),
    "armure-abimee.names": ("abîmée, détruite", "damaged, destroyed"),
    "armure-abimee.rule.answer": (
        "Abîmée dès qu’elle perd un PA; détruite quand elle n’a plus de PS.",
        "Abîmée as soon as it loses a PA; détruite when it has no PS left.",
    ),
    "armure-abimee.rule.damaged": (
        "Un forgeron rend ses PA à une armure abîmée.",
        "A smith restores the PA of damaged armour.",
    ),
    "armure-abimee.rule.ps": (
        "Une armure a 1 PS de base; brise armure le lui enlève.",
        "Armour has 1 PS to begin with; brise armure takes it away.",
    ),
    "armure-abimee.rule.destroyed": (
        "Détruite, elle perd tous ses PA et ne sert plus.",
        "Once destroyed it loses all its PA and is of no use.",
    ),
    "casque.title": ("Casque", "Helmet"),
    "casque.names": ("heaume, tête, assommer, assommé, coup de poing", "helm, head, knock out, punch"),
    "casque.rule.answer": (
        "En cuir ou en métal, il évite d’être assommé, si l’on a au moins le port d’armure légère.",
        "Leather or metal, it saves you from being knocked out, if you have at least the light armour skill.",
    ),
    "casque.rule.fists": (
        "Un casque de métal arrête les coups de poing temporaires à la tête.",
        "A metal helmet stops temporary punches to the head.",
    ),
    "casque.interpretation.leather": (
        "Un casque de cuir n’arrête pas ces coups : être assommé et subir un dégât temporaire sont deux "
        "choses.",
        "A leather helmet does not stop those punches: being knocked out and taking temporary damage are "
        "two things.",
    ),
    "casque.interpretation.pa": ("Il ne donne aucun PA.", "It gives no PA."),
    "ps.title": ("Points de solidité (PS)", "Solidity points (PS)"),
    "ps.names": ("PS, solidité", "solidity, durability"),
    "ps.rule.answer": (
        "Ce qu’un objet peut subir de brise avant d’être détruit; {max_ps} PS au plus.",
        "How much brise an item can take before it is destroyed; {max_ps} PS at most.",
    ),
    "ps.rule.base": (
        "De base : 1 PS pour une armure, de 1 à 3 pour une arme ou un bouclier selon sa taille.",
        "To begin with: 1 PS for armour, 1 to 3 for a weapon or shield depending on its size.",
    ),
    "ps.rule.destroyed": (
        "Un objet détruit ne sert plus au combat.",
        "A destroyed item is of no more use in combat.",
    ),
    "reparation.title": ("Réparation", "Repair"),
    "reparation.names": (
        "réparer, forgeron, travailleur du cuir, recycler",
        "mend, fix, smith, leatherworker, recycle",
    ),
    "reparation.rule.answer": (
        "Un forgeron ou un travailleur du cuir rend les PS perdus, avec des ressources trouvées en jeu.",
        "A smith or a leatherworker restores lost PS, with resources found in play.",
    ),
    "reparation.rule.pa": (
        "Les PA perdus reviennent par l’entretien d’un forgeron.",
        "Lost PA come back through a smith’s upkeep.",
    ),
    "reparation.off.no_repair_at_zero": (
        "À 0 PS, une armure se répare encore chez le forgeron; tout autre objet est perdu.",
        "At 0 PS, a smith can still mend armour; any other item is gone.",
    ),
    "reparation.on.no_repair_at_zero": (
        "À 0 PS, plus rien ne se répare, pas même une armure.",
        "At 0 PS nothing can be mended, not even armour.",
    ),
    "reparation.rule.recycle": (
        "Un objet irréparable se recycle : on récupère une partie de ses ressources.",
        "An item beyond repair can be recycled for part of its resources.",
    ),
    "reparation.uncovered.cost": (
        "Le coût d’une réparation est fixé par l’organisation.",
        "The organisers set what a repair costs.",
    ),
    "armes.title": ("Taille des armes", "Weapon sizes"),
    "armes.names": (
        "arme, épée, dague, lance, hast, longueur, arc, deux mains",
        "weapon, sword, dagger, spear, polearm, length, bow, two-handed",
    ),
    "armes.rule.answer": (
        "Courte (5 à 30 cm) : 1 PS. Moyenne (31 à 110 cm) : 2 PS. Grande (111 cm et plus) : 3 PS.",
        "Courte (5 to 30 cm): 1 PS. Moyenne (31 to 110 cm): 2 PS. Grande (111 cm and up): 3 PS.",
    ),
    "armes.rule.hast": (
        "Arme d’hast, à partir de 120 cm ou 47 po : 3 PS. Grandes armes et armes d’hast se tiennent à "
        "deux mains.",
        "Hast (polearm), from 120 cm or 47 in: 3 PS. Grande and hast weapons take two hands.",
    ),
    "armes.rule.measure": ("On mesure du pommeau à la pointe.", "Measure from pommel to tip."),
    "armes.interpretation.round": (
        "La longueur est convertie en cm et arrondie à l’unité, la demie vers le haut.",
        "The length is converted to cm and rounded to a whole number, halves upwards.",
    ),
    "armes.interpretation.hast": (
        "Une arme est d’hast parce qu’on la déclare ainsi. Trop courte, elle reste sans classe tant qu’on "
        "ne la déclare pas autrement.",
        "A weapon is a hast because it is declared one. If too short, it has no class until declared as "
        "something else.",
    ),
    "armes.uncovered.manual": (
        "Les arcs et les armes de moins de 5 cm n’ont pas de classe : leurs PS sont à décider.",
        "Bows and weapons under 5 cm have no class: someone must decide their PS.",
    ),
    "armes.uncovered.foam": (
        "La sécurité de la mousse est jugée par l’organisation.",
        "The organisers judge whether foam is safe.",
    ),
    "taille-boucliers.title": ("Taille des boucliers", "Shield sizes"),
    "taille-boucliers.names": (
        "petit bouclier, grand bouclier, diamètre",
        "small shield, large shield, diameter",
    ),
    "taille-boucliers.rule.answer": (
        "Petit : 1 PS. Moyen : 2 PS. Grand : 3 PS. La mousse compte dans la mesure.",
        "Petit: 1 PS. Moyen: 2 PS. Grand: 3 PS. The foam is part of the measurement.",
    ),
    "taille-boucliers.off.shields_by_area": (
        "On mesure le plus grand diamètre : petit jusqu’à 30,48 cm (1 pied), moyen jusqu’à 91,44 cm (3 "
        "pieds), grand au-delà.",
        "Measure the widest diameter: petit up to 30.48 cm (1 ft), moyen up to 91.44 cm (3 ft), grand "
        "above that.",
    ),
    "taille-boucliers.on.shields_by_area": (
        "On mesure la surface : petit jusqu’à 1 pied² (929 cm²), moyen jusqu’à 3 pieds² (2 787 cm²), "
        "grand au-delà.",
        "Measure the area: petit up to 1 ft² (929 cm²), moyen up to 3 ft² (2,787 cm²), grand above that.",
    ),
    "taille-boucliers.interpretation.why": (
        "Le livre parle de diamètre mais donne des surfaces, et ses pieds² ne valent pas ses cm² : il "
        "faut trancher.",
        "The rulebook speaks of a diameter but gives areas, and its ft² do not match its cm²: a choice "
        "has to be made.",
    ),
    "bouclier.title": ("Bouclier et parade", "Shields and parrying"),
    "bouclier.names": ("bouclier, parer, bloquer", "shield, parry, block"),
    "bouclier.rule.answer": (
        "Un bouclier pare les coups et les projectiles, jamais les effets.",
        "A shield parries blows and projectiles, never effects.",
    ),
    "bouclier.rule.both": (
        "Un coup qui touche à la fois le bouclier (ou l’arme) et son porteur compte.",
        "A blow that lands on both the shield (or weapon) and its bearer counts.",
    ),
    "bouclier.rule.poison": (
        "Il ne protège pas d’un poison de contact.",
        "It is no protection from a contact poison.",
    ),
    "projectiles.title": ("Projectiles", "Projectiles"),
    "projectiles.names": ("flèche, carreau, tir, esquiver, arbalète", "arrow, bolt, shot, dodge, crossbow"),
    "projectiles.rule.answer": (
        "On ne peut ni esquiver ni bloquer exprès une flèche ou un carreau.",
        "You cannot dodge or block an arrow or a bolt on purpose.",
    ),
    "projectiles.rule.unless": (
        "Seule exception : un tir de côté sur le bouclier, ou hors cible.",
        "The only exception: a shot sideways at the shield, or off target.",
    ),
    "projectiles.rule.shield": (
        "Un projectile arrêté par un bouclier n’abîme ni le bouclier ni son porteur.",
        "A projectile stopped by a shield harms neither the shield nor its bearer.",
    ),
    "objets-fragiles.title": ("Objets fragiles", "Fragile objects"),
    "objets-fragiles.names": ("sacoche, sac, bourse", "bag, pouch, satchel"),
    "objets-fragiles.rule.answer": (
        "Parer exprès avec un objet fragile le détruit, avec son contenu, et le coup vous blesse quand même.",
        "Blocking on purpose with a fragile object destroys it and its contents, and the blow still "
        "wounds you.",
    ),
    "objets-magiques.title": ("Objets magiques", "Magic items"),
    "objets-magiques.names": (
        "enchantement permanent, objet enchanté, cristal, passif, actif",
        "enchanted item, enchantment, crystal, passive, active",
    ),
    "objets-magiques.rule.answer": (
        "On porte au plus {max_enchanted_items} objets à enchantement permanent.",
        "You carry at most {max_enchanted_items} permanently enchanted items.",
    ),
    "objets-magiques.rule.passive": (
        "Un objet passif agit en continu et compte dans l’empilement, comme effet permanent.",
        "A passive item works all the time and counts for stacking, as a permanent effect.",
    ),
    "objets-magiques.rule.active": (
        "Un objet actif se déclenche d’un geste ou d’un mot de pouvoir et reste hors de l’empilement.",
        "An active item is set off by a gesture or a word of power and stays out of stacking.",
    ),
    "objets-magiques.interpretation.count": (
        "Les objets actifs comptent tout de même dans le nombre d’objets portés.",
        "Active items still count towards the number carried.",
    ),
    "objets-magiques.rule.craft": (
        "Il faut des cristaux magiques et un maître forgeron ou un maître du cuir pour enchanter.",
        "Enchanting takes magic crystals and a master smith or master leatherworker.",
    ),
}
