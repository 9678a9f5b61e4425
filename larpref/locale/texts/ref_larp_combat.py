"""The reference's entries: combat. `reference/points.py` explains the keys."""

from larpref.locale import Texts

TEXTS: Texts = {
    "degats.title": ("Dégâts physiques", "Physical damage"),
    "degats.names": ("dommages, coup normal, coup simple, attaque, touche", "plain blow, normal hit, attack"),
    "degats.rule.answer": (
        "Toute arme fait 1 dégât, sans annonce. L’armure l’encaisse.",
        "Any weapon deals 1 damage, with no call. Armour takes it.",
    ),
    "degats.rule.call": ("On ne dit un nombre qu’à partir de 2.", "A number is only called from 2 upwards."),
    "degats.rule.strength": ("La force n’ajoute rien aux dégâts.", "Strength adds nothing to damage."),
    "annonces.title": ("Annonces", "Calls"),
    "annonces.names": (
        "annoncer, crier, qualificatifs, mots-clefs, annonce légale",
        "shout, qualifiers, keywords, legal call",
    ),
    "annonces.rule.answer": (
        "Un coup porte au plus {max_qualifiers} qualificatifs et {max_effects} effet, dits à voix haute.",
        "A blow carries at most {max_qualifiers} qualifiers and {max_effects} effect, called aloud.",
    ),
    "annonces.rule.category": (
        "Deux qualificatifs d’un même coup viennent de catégories d’effet différentes.",
        "Two qualifiers on one blow come from different effect categories.",
    ),
    "annonces.interpretation.skills": (
        "Critique et sournois sont deux habiletés physiques : ensemble, ils sont signalés, sans rien "
        "retrancher. Le livre ne classe aucun autre qualificatif.",
        "Critique and sournois are both physical abilities: together they are flagged, and nothing is cut. "
        "The rulebook puts no other qualifier in a category.",
    ),
    "annonces.rule.effect": (
        "Pour un effet : le type, le mot-clef, puis la durée, comme « Mental, peur, 10 secondes ».",
        "For an effect: the type, the keyword, then the duration, as in « Mental, peur, 10 secondes ».",
    ),
    "annonces.interpretation.one": (
        "Un qualificatif de dégâts annoncé sans nombre vaut 1.",
        "A damage qualifier called with no number is worth 1.",
    ),
    "annonces.interpretation.alone": (
        "Un effet seul ne blesse pas. Casse membre et engourdissement font exception : ce sont des coups "
        "d’arme à 1 dégât.",
        "An effect on its own does not wound. Casse membre and engourdissement are the exception: they "
        "are weapon blows for 1 damage.",
    ),
    "annonces.interpretation.poison": (
        "Poison compte dans le nombre de qualificatifs.",
        "Poison counts towards the number of qualifiers.",
    ),
    "annonces.off.clamp_calls": (
        "Une annonce qui dépasse une limite (qualificatifs, effets, dégâts, durée) est signalée mais "
        "appliquée telle quelle : un monstre peut y avoir droit.",
        "A call beyond a limit (qualifiers, effects, damage, duration) is flagged but applied as it "
        "stands: a monster may be entitled to it.",
    ),
    "annonces.on.clamp_calls": (
        "Une annonce qui dépasse une limite est signalée, et ses dégâts comme sa durée sont ramenés au "
        "maximum.",
        "A call beyond a limit is flagged, and its damage and duration are cut down to the maximum.",
    ),
    "annonces.interpretation.spelling": (
        "À la saisie, l’ordre, les accents, les pluriels, les nombres en lettres et les abréviations (s, "
        "min) sont libres. Un mot inconnu est signalé avec le mot-clef le plus proche, jamais deviné.",
        "When typing, order, accents, plurals, spelt-out numbers and abbreviations (s, min) are free. An "
        "unknown word is pointed out with the closest keyword, never guessed.",
    ),
    "reponses.title": ("Quoi répondre", "What to answer"),
    "reponses.names": ("résiste, brisé, détruit, réponse, dire", "resist, reply, say"),
    "reponses.rule.answer": (
        "« Résiste » si l’armure bloque, « brisé » ou « détruit » sur un brise, « intangible » si le coup "
        "vous traverse.",
        "« Résiste » when armour blocks, « brisé » or « détruit » on a brise, « intangible » when the "
        "blow goes through you.",
    ),
    "reponses.rule.resist": (
        "« Résiste » répond à un dégât temporaire, un casse membre ou un engourdissement arrêté par "
        "l’armure.",
        "« Résiste » answers temporary damage, casse membre or engourdissement that armour stops.",
    ),
    "reponses.interpretation.item": (
        "Une arme ou un bouclier qui garde des PS : « brisé », et l’objet sert encore. Tout objet à 0 "
        "PS : « détruit ».",
        "A weapon or shield that keeps some PS: « brisé », and it still works. Any item at 0 PS: "
        "« détruit ».",
    ),
    "reponses.off.armour_says_brise": (
        "Une armure qui garde des PS après un brise armure : dites « résiste ». Le livre donne les deux "
        "mots, selon le passage.",
        "Armour that keeps some PS after a brise armure: say « résiste ». The rulebook gives both words, "
        "in different places.",
    ),
    "reponses.on.armour_says_brise": (
        "Une armure qui garde des PS après un brise armure : dites « brisé ».",
        "Armour that keeps some PS after a brise armure: say « brisé ».",
    ),
    "combat.title": ("Début et fin du combat", "Start and end of combat"),
    "combat.names": ("hors combat, en combat, acte agressif", "out of combat, fight, aggressive act"),
    "combat.rule.answer": (
        "Il commence au premier geste agressif et finit après {combat_end_s} sans aucun autre.",
        "It starts with the first aggressive act and ends after {combat_end_s} without another.",
    ),
    "combat.rule.cancel": (
        "Son début annule les effets offensifs lancés hors combat.",
        "Its start cancels offensive effects cast out of combat.",
    ),
    "combat.interpretation.poison": (
        "Les effets de poison survivent au début du combat.",
        "Poison effects outlast the start of combat.",
    ),
    "combat.interpretation.each": (
        "Chaque personnage a son propre compte. Un coup reçu ou le bouton de combat le lance; un effet "
        "annoncé seul ne suffit pas.",
        "Each character has their own clock. A blow taken or the combat button starts it; an effect "
        "called on its own is not enough.",
    ),
    "combat.interpretation.restart": (
        "Une fois en combat, chaque coup, effet nuisible ou appui sur le bouton relance le compte.",
        "Once in combat, every blow, harmful effect or press of the button restarts the clock.",
    ),
    "durees.title": ("Durées", "Durations"),
    "durees.names": ("temps, minutes, secondes, offensive, défensive", "time, how long, seconds, defensive"),
    "durees.rule.answer": (
        "De base : {combat_effect_s} en combat, {calm_effect_s} hors combat, {defensive_effect_s} pour un "
        "effet défensif.",
        "By default: {combat_effect_s} in combat, {calm_effect_s} out of combat, {defensive_effect_s} for "
        "a defensive effect.",
    ),
    "durees.rule.fight": (
        "Effet offensif en combat : par tranches de {combat_effect_s}, jusqu’à {combat_effect_max_s}.",
        "Offensive effect in combat: in steps of {combat_effect_s}, up to {combat_effect_max_s}.",
    ),
    "durees.rule.calm": (
        "Effet offensif hors combat : par tranches de {calm_effect_s}, jusqu’à {calm_effect_max_s}. Il "
        "tombe si un combat éclate.",
        "Offensive effect out of combat: in steps of {calm_effect_s}, up to {calm_effect_max_s}. It drops "
        "if a fight breaks out.",
    ),
    "durees.rule.defensive": (
        "Effet défensif : par tranches de {defensive_effect_s}, jusqu’à {defensive_effect_max_s}.",
        "Defensive effect: in steps of {defensive_effect_s}, up to {defensive_effect_max_s}.",
    ),
    "durees.interpretation.none": (
        "Sans durée annoncée, comptez la durée de base.",
        "With no duration called, count the base duration.",
    ),
    "effets-mentaux.title": ("Effets mentaux", "Mental effects"),
    "effets-mentaux.names": ("fin d’un effet mental", "ending a mental effect"),
    "effets-mentaux.rule.answer": (
        "Ils cessent à la fin de leur durée, à l’arrivée d’un autre effet mental ou, hors combat, sur un "
        "dégât du lanceur. Lancés hors combat, ils tombent aussi au début d’un combat.",
        "They stop when their time is up, when another mental effect lands or, out of combat, on damage "
        "from the caster. Cast out of combat, they also drop at the start of combat.",
    ),
    "effets-mentaux.interpretation.word": (
        "Dans « Mental, charme, 3 minutes », « mental » n’est que le type de l’effet : aucun point n’est "
        "perdu.",
        "In « Mental, charme, 3 minutes », « mental » is only the effect’s type: no point is lost.",
    ),
    "effets-physiques.title": ("Effets physiques", "Physical effects"),
    "effets-physiques.names": ("fin d’un effet physique", "ending a physical effect"),
    "effets-physiques.rule.answer": (
        "Ils cessent à la fin de leur durée, au premier dégât reçu ou à l’arrivée d’un autre effet physique. "
        "Lancés hors combat, ils tombent aussi au début d’un combat.",
        "They stop when their time is up, on the first damage taken or when another physical effect lands. "
        "Cast out of combat, they also drop at the start of combat.",
    ),
    "effets-physiques.off.only_wounds_end_effects": (
        "Pour rompre un effet, tout point perdu compte, même un point d’armure.",
        "Any point lost breaks an effect, even an armour point.",
    ),
    "effets-physiques.on.only_wounds_end_effects": (
        "Pour rompre un effet, il faut perdre un PV, temporaire ou non : l’armure ne compte pas.",
        "Breaking an effect takes a lost PV, temporary or not: armour does not count.",
    ),
    "empilement.title": ("Empilement d’effets", "Stacking effects"),
    "empilement.names": (
        "cumul, cumuler, deux effets, catégories, bénéfique, nuisible",
        "stack, two effects, buff, beneficial, harmful",
    ),
    "empilement.rule.answer": (
        "Des effets de catégories différentes se cumulent; dans une même catégorie, le nouveau chasse "
        "l’ancien.",
        "Effects of different categories add up; within a category, the new one drives out the old.",
    ),
    "empilement.rule.both": (
        "Un effet bénéfique et un effet nuisible peuvent coexister. Le personnage et l’armure qu’il porte "
        "comptent pour un.",
        "A beneficial and a harmful effect can coexist. A character and the armour they wear count as one.",
    ),
    "empilement.rule.categories": (
        "Trois catégories : enchantements permanents (cristaux), enchantements temporaires (sorts, "
        "cérémonies, rituels) et habiletés physiques (compétences à PE).",
        "Three categories: permanent enchantments (crystals), temporary enchantments (spells, ceremonies, "
        "rituals) and physical abilities (PE skills).",
    ),
    "empilement.rule.items": (
        "Armes, boucliers et autres objets reçoivent des effets aux mêmes conditions.",
        "Weapons, shields and other items take effects on the same terms.",
    ),
    "empilement.off.one_harmful_effect": (
        "On peut subir à la fois un effet nuisible mental et un effet nuisible physique, pas deux du même "
        "type.",
        "You can be under one harmful mental and one harmful physical effect at once, never two of a type.",
    ),
    "empilement.on.one_harmful_effect": (
        "On ne subit qu’un effet nuisible à la fois, mental ou physique : le nouveau remplace l’ancien.",
        "You are under only one harmful effect at a time, mental or physical: the new one replaces the old.",
    ),
    "empilement.interpretation.source": (
        "On garde un effet bénéfique par catégorie. Si la catégorie d’un effet nuisible est précisée, il "
        "remplace aussi l’effet nuisible de cette catégorie.",
        "You keep one beneficial effect per category. When a harmful effect’s category is given, it also "
        "replaces the harmful effect of that category.",
    ),
    "empilement.interpretation.outside": (
        "Les effets instantanés, ceux d’un poison et un membre cassé ne remplacent rien.",
        "Instant effects, poison effects and a broken limb replace nothing.",
    ),
    "pf.title": ("Points de force (PF)", "Strength points (PF)"),
    "pf.names": ("PF, force, soulever, objet lourd", "strength, lift, heavy object"),
    "pf.rule.answer": (
        "De 0 au départ à {max_pf_skill} par les compétences, et {max_pf} au plus avec sorts et potions.",
        "From 0 to begin with, up to {max_pf_skill} through skills, and {max_pf} at most with spells and "
        "potions.",
    ),
    "pf.rule.use": (
        "Ils servent à lutter, à retenir quelqu’un ou à soulever une charge; chaque compétence de force "
        "en donne 1.",
        "They serve to wrestle, hold someone or lift a load; each strength skill gives 1.",
    ),
    "pf.rule.damage": ("Ils ne changent pas les dégâts.", "They do not change damage."),
    "pf.rule.lift": (
        "Pour une charge très lourde, on s’entraide comme en lutte.",
        "For a very heavy load, people help each other as in a lutte.",
    ),
    "lutte.title": ("Lutte", "Lutte (wrestling)"),
    "lutte.names": ("lutter, maîtriser, retenir, neutraliser", "grapple, wrestle, restrain, hold"),
    "lutte.rule.answer": (
        "Le plus de PF l’emporte. À égalité, les deux sont neutralisés.",
        "The higher PF wins. On a tie, both are neutralised.",
    ),
    "lutte.rule.how": (
        "Annoncez votre force et posez les deux mains sur les épaules de l’adversaire, nulle part ailleurs.",
        "Call your strength and put both hands on the opponent’s shoulders, nowhere else.",
    ),
    "lutte.rule.tie": (
        "Une égalité dure jusqu’à ce que l’un cède pour le jeu de rôle.",
        "A tie holds until one gives way for the sake of role-play.",
    ),
    "lutte.rule.helper": (
        "Un allié qui pose une main sur l’épaule de l’adversaire apporte 1 PF, quelle que soit sa propre "
        "force.",
        "An ally who puts a hand on the opponent’s shoulder brings 1 PF, whatever their own strength.",
    ),
    "lutte.rule.three": (
        "À {opponents_to_neutralise} ou plus sur un joueur, celui-ci est neutralisé, même s’il est plus "
        "fort.",
        "With {opponents_to_neutralise} or more on one player, that player is neutralised, even if stronger.",
    ),
    "lutte.interpretation.past": (
        "L’aide peut porter le total au-delà de {max_pf}. Seuls les adversaires comptent pour neutraliser.",
        "Help can take the total past {max_pf}. Only opponents count towards neutralising.",
    ),
}
