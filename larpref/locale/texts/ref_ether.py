"""The rules of Éther, for the reference."""

from larpref.locale import Texts

TEXTS: Texts = {
    "group.tests": ("Jets et chance", "Rolls and luck"),
    "test.title": ("Test de stat", "Stat test"),
    "test.section": ("Règles de Roleplay", "Règles de Roleplay"),
    "test.interpretation.die": (
        "Un d20 inférieur ou égal à la stat réussit.",
        "A d20 at or under the stat succeeds.",
    ),
    "test.rule.modifier": (
        "La stat donne le seuil, que le MJ ajuste selon la situation et le jeu du joueur.",
        "The stat sets the threshold, which the GM adjusts for the situation and the player's acting.",
    ),
    "test.rule.rounding": ("On arrondit à l’avantage du joueur.", "Rounding goes the player's way."),
    "confrontation.title": ("Confrontation", "Confrontation"),
    "confrontation.section": ("Règles de Roleplay", "Règles de Roleplay"),
    "confrontation.rule.roll": (
        "Chacun ajoute sa stat à un d10 ; le plus haut total gagne.",
        "Each adds a stat to a d10; the higher total wins.",
    ),
    "confrontation.uncovered.tie": (
        "Hors parade, le MJ départage une égalité.",
        "Outside a parade, the GM settles a tie.",
    ),
    "roleplay.title": ("Jouer son personnage", "Playing a character"),
    "roleplay.section": ("Aparté sur les dérives du roleplay", "Aparté sur les dérives du roleplay"),
    "roleplay.rule.together": (
        "Le plaisir du groupe ne se prend pas aux dépens d’un joueur : le MJ y veille, et on l’alerte en "
        "fin de séance s’il n’a rien vu.",
        "The group's fun must not cost one player theirs: the GM watches for it, and is told after the "
        "session if it went unseen.",
    ),
    "roleplay.rule.coherent": (
        "Un personnage reste fidèle à son caractère, qui ne change que peu à peu.",
        "A character stays true to a personality, which changes only by degrees.",
    ),
    "bol.title": ("Points de bol", "Bol points"),
    "bol.section": (
        "Point de bol – de manque de bol – de destin",
        "Point de bol – de manque de bol – de destin",
    ),
    "bol.rule.bonus": ("Chaque point brûlé vaut +2 sur un jet.", "Each point burnt is worth +2 on a roll."),
    "bol.rule.gain": (
        "Le MJ en offre à son gré, pour un beau moment de jeu par exemple.",
        "The GM awards them at will, for a fine piece of acting for instance.",
    ),
    "manque.title": ("Manque de bol", "Manque de bol"),
    "manque.section": (
        "Point de bol – de manque de bol – de destin",
        "Point de bol – de manque de bol – de destin",
    ),
    "manque.rule.twice": (
        "Le MJ en dépense un pour faire doubler un jet et retenir le résultat de son choix.",
        "The GM spends one to have a roll made twice and keep either result.",
    ),
    "manque.rule.cancel": (
        "Un point peut aussi annuler un point de destin.",
        "A point can also cancel a destin point.",
    ),
    "manque.rule.gain": (
        "Il sanctionne un acte contraire au personnage, parfois un retard ou une fiche oubliée, jamais un"
        " choix sensé qui dérange le MJ.",
        "It punishes acting out of character, at times lateness or a forgotten sheet, never a sensible "
        "choice that troubles the GM.",
    ),
    "manque.interpretation.worst": (
        "L’application retient le pire dé, sauf réglage contraire.",
        "The app keeps the worse die unless set otherwise.",
    ),
    "destin.title": ("Points de destin", "Destin points"),
    "destin.section": (
        "Point de bol – de manque de bol – de destin",
        "Point de bol – de manque de bol – de destin",
    ),
    "destin.rule.twice": (
        "Annoncé avant de lancer, un point double le jet et garde le meilleur dé.",
        "Announced before rolling, a point doubles the roll and keeps the better die.",
    ),
    "destin.rule.back": (
        "Les points reviennent quand le scénario se termine.",
        "The points come back when the scenario ends.",
    ),
    "group.combat": ("Combat", "Combat"),
    "actions.title": ("Actions et tour", "Actions and the turn"),
    "actions.section": ("Règles de combat", "Règles de combat"),
    "actions.rule.pool": (
        "Attaques et parades puisent dans la même réserve : 2 actions avec une arme, 3 avec deux armes ou"
        " un bouclier.",
        "Attacks and parades draw on one pool: 2 actions with one weapon, 3 with two or a shield.",
    ),
    "actions.rule.third": (
        "Avec une arme, une troisième action sert à bouger ou à la magie.",
        "With one weapon, a third action serves for movement or magic.",
    ),
    "actions.rule.order": (
        "Les joueurs agissent, puis leurs adversaires ; les réserves se remplissent ensuite.",
        "The players act, then their foes; the pools then refill.",
    ),
    "actions.interpretation.two": (
        "Avec deux armes, le déplacement s’ajoute aux 3 actions, et un sort en coûte une.",
        "With two weapons, movement comes on top of the 3 actions, and a spell costs one.",
    ),
    "actions.interpretation.foes": (
        "Les adversaires ont la même réserve : ce qu’ils usent à parer leur manque pour attaquer.",
        "Foes have the same pool: what they spend on parades is gone when they attack.",
    ),
    "other.title": ("Autres actions", "Other actions"),
    "other.section": ("Les autres actions", "Les autres actions"),
    "other.uncovered.cost": (
        "Potion, objet à ramasser : le MJ fixe le coût, en actions ou en tours.",
        "A potion, an item to pick up: the GM sets the cost, in actions or turns.",
    ),
    "simple.title": ("Attaque simple et parade", "Simple attack and parade"),
    "simple.section": ("Règles de combat", "Règles de combat"),
    "simple.rule.hit": (
        "Elle touche d’office, sauf parade ou esquive.",
        "It hits outright unless parried or dodged.",
    ),
    "simple.rule.parade": (
        "Une parade oppose d10 + ATT à d10 + PARADE.",
        "A parade sets d10 + ATT against d10 + PARADE.",
    ),
    "simple.interpretation.tie": ("Le défenseur gagne l’égalité.", "The defender wins a tie."),
    "simple.uncovered.damage": (
        "Les dégâts de l’arme et la valeur de l’armure sont à saisir.",
        "The weapon's damage and the armour's value are entered.",
    ),
    "complex.title": ("Attaque complexe", "Complex attack"),
    "complex.section": ("Règles de combat", "Règles de combat"),
    "complex.rule.roll": (
        "Un coup sauté, lancé en pleine course ou visé demande un d20 sous ATT.",
        "A leaping, running or aimed blow takes a d20 under ATT.",
    ),
    "complex.interpretation.parade": (
        "La parade est un second d20, sous PARADE, sans lien avec le premier.",
        "The parade is a second d20, under PARADE, unrelated to the first.",
    ),
    "complex.uncovered.aim": ("Le malus de visée vient du MJ.", "The aiming malus comes from the GM."),
    "esquive.title": ("Esquive", "Esquive (dodge)"),
    "esquive.section": ("Pour se défendre", "Pour se défendre"),
    "esquive.rule.roll": (
        "Un d20 sous l’Adresse, possible sans action, qui interdit de parer pour le reste du tour.",
        "A d20 under Adresse, allowed with no action left, which forbids any parade for the rest of the "
        "turn.",
    ),
    "esquive.rule.parfaite": (
        "Parfaite, jusqu’à la moitié de l’Adresse arrondie au-dessus : aucun dégât, on peut esquiver "
        "encore et le tour suivant est intact.",
        "Perfect, up to half of Adresse rounded up: no damage, another esquive is allowed and the next "
        "turn is whole.",
    ),
    "esquive.rule.classique": (
        "Classique, jusqu’à l’Adresse : aucun dégât, mais plus d’esquive, et au tour suivant seulement un"
        " déplacement ou des gestes simples.",
        "Ordinary, up to Adresse: no damage, but no further esquive, and next turn only movement or "
        "simple gestures.",
    ),
    "esquive.rule.echec": (
        "Échec : le coup touche, et le tour suivant est perdu de même.",
        "Failure: the blow hits, and the next turn is lost likewise.",
    ),
    "esquive.interpretation.modify": (
        "Bonus et malus s’appliquent avant la moitié. Un échec ne permet pas d’autre esquive dans le tour.",
        "Modifiers apply before halving. A failure allows no other esquive that turn.",
    ),
    "ranged.title": ("Armes à distance", "Ranged weapons"),
    "ranged.section": ("Pour les armes à distance", "Pour les armes à distance"),
    "ranged.rule.reload": (
        "Un tir est un jet d’attaque. Recharger prend 1 action pour un arc, 2 pour une arbalète ou une "
        "couleuvrine.",
        "A shot is an attack roll. Reloading takes 1 action for a bow, 2 for a crossbow or a culverin.",
    ),
    "ranged.rule.preload": (
        "Arbalète et couleuvrine peuvent arriver chargées au combat, l’arc non.",
        "A crossbow or culverin may come to the fight loaded; a bow may not.",
    ),
    "ranged.interpretation.parade": (
        "On ne pare pas avec une arme à distance, sauf mention sur l’arme.",
        "A ranged weapon cannot be used to parry, unless it says so.",
    ),
    "ranged.interpretation.thrown": (
        "Une arme de jet ne se recharge pas.",
        "A thrown weapon needs no reloading.",
    ),
    "ranged.uncovered.gm": (
        "Le MJ dit si un projectile se pare, si les munitions d’une couleuvrine sont sous la main et ce "
        "qu’on risque à la garder chargée.",
        "The GM says whether a missile can be parried, whether a culverin's supplies are at hand and what"
        " keeping it loaded risks.",
    ),
    "surprise.title": ("Attaque par surprise", "Surprise attack"),
    "surprise.section": ("L'attaque par surprise", "L'attaque par surprise"),
    "surprise.rule.effect": (
        "Simple, elle ne se pare pas ; complexe, elle gagne +4, même à distance. Elle n’ajoute pas de "
        "dégâts.",
        "A simple one cannot be parried; a complex one gains +4, at range too. It adds no damage.",
    ),
    "surprise.interpretation.parade": (
        "Aucune attaque surprise ne se pare, et elle peut survenir hors du tour de son camp.",
        "No surprise attack can be parried, and one may come outside its side's turn.",
    ),
    "surprise.uncovered.gm": (
        "Le MJ décide du malus de visée, des suites (jusqu’à la mort), d’une esquive et de l’instinct qui"
        " sauve un PNJ.",
        "The GM decides the aiming malus, the aftermath (up to death), any esquive and the instinct that "
        "saves an NPC.",
    ),
    "postures.title": ("Postures", "Postures"),
    "postures.section": ("Les positions de combat", "Les positions de combat"),
    "postures.rule.change": (
        "On en choisit une quand le combat commence ; en changer coûte une action.",
        "One is chosen as the fight begins; changing costs an action.",
    ),
    "postures.rule.list": (
        "Classique : rien. Offensive : +1 en attaque, -1 en parade et en esquive. Défensive : l’inverse. "
        "Concentrée : +1 au tir et au lancer, -1 au corps à corps.",
        "Classic: nothing. Offensive: +1 to attack, -1 to parade and esquive. Defensive: the reverse. "
        "Focused: +1 to shoot and throw, -1 in melee.",
    ),
    "postures.interpretation.concentree": (
        "Le -1 de la posture concentrée vaut pour l’attaque au corps à corps et la parade.",
        "The focused posture's -1 is on melee attack and parade.",
    ),
    "postures.uncovered.more": (
        "Les postures apprises avec une arme se saisissent comme bonus ou malus.",
        "Postures learnt with a weapon are entered as a bonus or malus.",
    ),
    "charisme.title": ("Charisme et postures", "Charisme and postures"),
    "charisme.section": ("Les stats durant les combats", "Les stats durant les combats"),
    "charisme.rule.free": (
        "Un changement gratuit par tour, en se déplaçant dès 13, pendant toute action physique dès 16 ; "
        "deux, sans condition, à 19.",
        "One free change a turn, while moving from 13, during any physical action from 16; two, with no "
        "condition, at 19.",
    ),
    "bonus.title": ("Bonus de stats", "Stat bonuses"),
    "bonus.section": ("Les stats durant les combats", "Les stats durant les combats"),
    "bonus.rule.steps": (
        "+1, +2, +3 à 13, 15, 19 : aux dégâts pour la Force, au critique pour l’Adresse, à la réactivité "
        "pour l’Intelligence.",
        "+1, +2, +3 at 13, 15, 19: damage for Force, critical for Adresse, réactivité for Intelligence.",
    ),
    "bonus.uncovered.critique": (
        "L’effet d’un critique n’est pas décrit : seul le bonus s’affiche.",
        "What a critical does is not described: only the bonus is shown.",
    ),
    "opportunity.title": ("Actions d’opportunité", "Opportunity actions"),
    "opportunity.section": ("Les stats durant les combats", "Les stats durant les combats"),
    "opportunity.rule.keep": (
        "À son tour, on met des actions de côté pour intervenir chez un allié ou un ennemi ; elles "
        "expirent au début de son tour suivant.",
        "On their turn, a character sets actions aside to step in on an ally's or enemy's; they lapse as "
        "their next turn starts.",
    ),
    "opportunity.interpretation.count": (
        "1, 2 et 2 actions à 13, 16 et 19 d’Intelligence.",
        "1, 2 and 2 actions at Intelligence 13, 16 and 19.",
    ),
    "opportunity.uncovered.gm": ("Le MJ peut refuser un emploi banal.", "The GM may refuse a routine use."),
    "equipment.title": ("Armes et armures", "Weapons and armour"),
    "equipment.section": ("Règles d’équipement", "Règles d’équipement"),
    "equipment.rule.untrained": (
        "Tout s’équipe, mais à moins de 100 XP dans sa catégorie une arme donne -4 en attaque et en parade.",
        "Anything can be equipped, but with under 100 XP in its category a weapon gives -4 to attack and "
        "parade.",
    ),
    "equipment.rule.armour": (
        "Une armure lourde protège mieux, mais freine la course, l’esquive, l’adresse et la discrétion. "
        "Une légère ne gêne pas.",
        "Heavy armour protects better but hampers running, esquive, deftness and stealth. Light armour "
        "does not.",
    ),
    "equipment.uncovered.figures": (
        "Protection et gêne sont à saisir ; la protection se retire des dégâts.",
        "Protection and hindrance are entered; protection comes off the damage.",
    ),
    "group.magic": ("Magie", "Magic"),
    "lien.title": ("Lien éthérique", "Lien éthérique"),
    "lien.section": ("Pour la magie", "Pour la magie"),
    "lien.rule.score": (
        "La stat des sorts (LE) vaut 10, +1 à 300, 1000 et 2100 XP dans une branche, sans cumul entre "
        "branches.",
        "The stat for spells (LE) is 10, +1 at 300, 1000 and 2100 XP in a branch; branches do not add up.",
    ),
    "lien.interpretation.best": (
        "La meilleure branche de magie compte : de 10 à 13.",
        "The best branch of magic counts: 10 to 13.",
    ),
    "lien.uncovered.spells": (
        "Sorts, coûts et durées sont à saisir.",
        "Spells, costs and casting times are entered.",
    ),
    "incantation.title": ("Incantation et concentration", "Incantation and concentration"),
    "incantation.section": ("Pour la magie", "Pour la magie"),
    "incantation.rule.actions": (
        "Incanter prend toutes les actions, parade comprise, parfois plusieurs tours.",
        "Incanting takes every action, parades included, sometimes for several turns.",
    ),
    "incantation.rule.test": (
        "Touché ou en esquivant, le mage teste la moyenne de Courage et d’Intelligence pour continuer, "
        "avec un malus si le MJ le veut.",
        "When hit or dodging, the mage tests the mean of Courage and Intelligence to go on, with a malus "
        "if the GM wishes.",
    ),
    "incantation.interpretation.timing": (
        "Le mana se paie au départ ; le sort part, sans action, une fois le dernier tour écoulé.",
        "Mana is paid at the start; the spell goes, for no action, once the last turn is over.",
    ),
    "mana.title": ("Mana et repos", "Mana and rest"),
    "mana.section": ("Pour la magie", "Pour la magie"),
    "mana.rule.rest": (
        "Le repos rend la moitié du mana dépensé ce jour-là, plus le jet de récupération.",
        "Rest gives back half of that day's spent mana, plus the recovery roll.",
    ),
    "mana.rule.sleepless": (
        "Une nuit blanche perd cette moitié pour de bon : la nuit d’après ne compte que sa journée.",
        "A sleepless night forfeits that half: the next night counts its own day only.",
    ),
    "group.character": ("Personnage", "Character"),
    "xp.title": ("Expérience", "Experience"),
    "xp.section": ("Règles d’expérience", "Règles d’expérience"),
    "xp.rule.trees": (
        "Pas de niveaux : chaque XP gagné compte dans les trois arbres (caractéristiques, armement, "
        "magie) et s’y répartit librement entre les branches.",
        "No levels: each XP counts in all three trees (characteristics, weapons, magic) and is shared "
        "freely among their branches.",
    ),
    "xp.rule.gain": (
        "Une quête rapporte d’ordinaire 100 XP, 6300 au plus en tout ; leçons et entraînements s’y ajoutent.",
        "A quest usually gives 100 XP, at most 6300 in all; lessons and training come on top.",
    ),
    "xp.rule.tiers": (
        "Paliers d’une branche : 100, 300, 600, 1000, 1500 et 2100 XP.",
        "A branch's tiers: 100, 300, 600, 1000, 1500 and 2100 XP.",
    ),
    "xp.rule.growth": (
        "Chaque centaine d’XP donne 1 PV ou 1 point de mana.",
        "Each hundred XP gives 1 PV or 1 mana.",
    ),
    "pv.title": ("PV par peuple", "PV by people"),
    "pv.section": ("La mort et les pv", "La mort et les pv"),
    "pv.rule.caps": (
        "Au plus 70 PV pour un non éthériste ou un enfant terne, 60 pour un éthériste ou un fahun, 25 "
        "pour un Myu, 80 pour un Slint.",
        "At most 70 PV for a non-éthériste or enfant terne, 60 for an éthériste or fahun, 25 for a Myu, "
        "80 for a Slint.",
    ),
    "pv.interpretation.sixty": (
        "Le plafond de 60 cité avec l’expérience est celui de l’éthériste. Les adversaires n’ont pas de "
        "plafond.",
        "The cap of 60 given with experience is the éthériste's. Foes have no cap.",
    ),
    "death.title": ("Courage, inconscience et mort", "Courage, unconsciousness and death"),
    "death.section": ("La mort et les pv", "La mort et les pv"),
    "death.rule.courage": (
        "À 10 PV ou moins (5 pour un Myu), un jet de courage raté fait perdre connaissance.",
        "At 10 PV or less (5 for a Myu), a failed courage test means fainting.",
    ),
    "death.rule.zero": (
        "À 0 PV, on est inconscient et on perd un point de destin, s’il en reste.",
        "At 0 PV a character is unconscious and loses a destin point, if any is left.",
    ),
    "death.rule.death": (
        "La mort vient à moins la moitié des PV maximum.",
        "Death comes at minus half of the maximum PV.",
    ),
    "death.interpretation.once": (
        "Le jet se fait au passage du seuil. Un Myu de 25 PV meurt à -13.",
        "The test is made on crossing the threshold. A Myu of 25 PV dies at -13.",
    ),
    "death.uncovered.time": (
        "Le MJ dit combien de temps on survit sous 0 sans soins, et quand on se réveille.",
        "The GM says how long one lasts under 0 without care, and when one wakes.",
    ),
}
