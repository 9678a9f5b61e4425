"""The reference to Grimoire's conflicts."""

from larpref.locale import Texts

TEXTS: Texts = {
    "group.round": ("Le tour", "The round"),
    "conflict.title": ("Conflit", "Conflit"),
    "conflict.section": ("Situation de Conflit", "Situation de Conflit"),
    "conflict.rule.rounds": (
        "Les tours s’enchaînent tant que des personnages actifs s’opposent.",
        "Rounds follow one another while active characters still oppose each other.",
    ),
    "conflict.rule.haste": (
        "Une situation précipitée peut se jouer en un seul tour. Pour savoir seulement qui réagit le "
        "premier, un jet d’Initiative suffit.",
        "A rushed scene can be played as one round. To learn only who reacts first, an initiative "
        "roll is enough.",
    ),
    "initiative.title": ("Initiative", "Initiative"),
    "initiative.section": ("Déroulement des tours", "Déroulement des tours"),
    "initiative.names": ("ordre, d12, égalité", "order, d12, tie"),
    "initiative.rule.roll": (
        "À chaque tour, tout acteur capable d’agir relance un d12 ; le plus haut commence.",
        "Each round, every actor able to act rolls a d12 again; the highest goes first.",
    ),
    "initiative.rule.luck": (
        "Ni Attribut ni Compétence ne s’y ajoute.",
        "No attribute or Compétence is added.",
    ),
    "initiative.rule.who": (
        "Chaque joueur agit à son rang ; le Meneur de Jeu joue les autres personnages.",
        "Each player acts in turn; the game master plays the other characters.",
    ),
    "initiative.interpretation.tie": (
        "Hors Coup de Maître, le Meneur de Jeu ordonne les égalités.",
        "Outside a Coup de Maître, the game master orders ties.",
    ),
    "initiative.interpretation.late": (
        "Qui arrive en cours de tour agit dès le tour suivant.",
        "Whoever arrives mid-round acts from the next round.",
    ),
    "action.title": ("Action", "Action"),
    "action.section": ("Déroulement des tours", "Déroulement des tours"),
    "action.names": ("Création d’avantage, Enchaînement", "Création d’avantage, Enchaînement"),
    "action.rule.kinds": (
        "Une Action est un Défi, une Création d’avantage ou un Enchaînement.",
        "An Action is a Défi, a Création d’avantage or an Enchaînement.",
    ),
    "action.rule.roll": (
        "On lance les dés, avec Modificateurs et Avantages, puis la main passe au prochain acteur qui"
        " n’a pas agi.",
        "Roll the dice, with modifiers and Avantages; then play passes to the next actor who has not acted.",
    ),
    "action.uncovered.effects": (
        "Le chapitre ne décrit ni la Création d’avantage ni l’Enchaînement : le Meneur de Jeu en fixe"
        " l’effet.",
        "The chapter describes neither the Création d’avantage nor the Enchaînement: the game master "
        "decides their effect.",
    ),
    "contest.title": ("Contestation", "Contestation"),
    "contest.section": ("Déroulement des tours", "Déroulement des tours"),
    "contest.names": (
        "Opposition Active, parade, esquive, défense",
        "active Opposition, parry, dodge, defence",
    ),
    "contest.rule.cost": (
        "Quiconque n’a pas encore agi peut contester une Action, au prix de la sienne.",
        "Anyone who has not acted yet may contest an Action, at the cost of their own.",
    ),
    "contest.interpretation.higher": (
        "L’Opposition est alors la plus haute des deux : son jet ou la valeur passive.",
        "The Opposition is then the higher of their roll and the passive value.",
    ),
    "contest.uncovered.several": (
        "Rien ne dit comment cumuler plusieurs Contestations d’une même Action.",
        "Nothing says how several Contestations of one Action combine.",
    ),
    "stroke.title": ("Coup de Maître", "Coup de Maître"),
    "stroke.section": ("Coup de Maître", "Coup de Maître"),
    "stroke.names": ("attaques simultanées", "simultaneous attacks"),
    "stroke.rule.both": (
        "Deux adversaires de même Initiative peuvent s’attaquer ensemble : le Défi le plus haut touche.",
        "Two foes on the same initiative may attack each other at once: the higher Défi hits.",
    ),
    "stroke.rule.passive": (
        "Le jet du perdant n’est pas une Opposition Active : sans Contestation d’un tiers, la "
        "réussite se mesure à l’Opposition Passive.",
        "The loser’s roll is no active Opposition: unless a third actor contests, success is measured"
        " against the passive Opposition.",
    ),
    "stroke.rule.tie": (
        "À Défis égaux, les deux attaques portent.",
        "With equal Défis, both attacks strike.",
    ),
    "stroke.interpretation.low": (
        "Sous l’Opposition Passive, le vainqueur porte une attaque Molle ; seule une Contestation "
        "plus haute l’arrête.",
        "Below the passive Opposition, the winner lands a Molle attack; only a higher Contestation stops it.",
    ),
    "delay.title": ("Temporisation", "Temporisation"),
    "delay.section": ("Temporisation", "Temporisation"),
    "delay.names": ("réserver, attendre", "hold, reserve, delay"),
    "delay.rule.hold": (
        "À son tour, un acteur peut garder son Action pour agir ou contester plus tard dans le tour.",
        "On their turn, an actor may keep their Action, to act or contest later in the round.",
    ),
    "delay.interpretation.lapse": (
        "Une Action réservée expire à la fin du tour.",
        "A reserved Action lapses when the round ends.",
    ),
    "interruption.title": ("Interruption", "Interruption"),
    "interruption.section": ("Interruption", "Interruption"),
    "interruption.names": ("Ténacité", "Ténacité"),
    "interruption.rule.lose": (
        "Un acteur blessé peut perdre son Action du tour, selon son jet de Ténacité.",
        "A wounded actor may lose their Action for the round, depending on their Ténacité roll.",
    ),
    "interruption.interpretation.several": (
        "Avec plusieurs Actions, le Meneur de Jeu retire la prochaine ou toutes.",
        "With several Actions, the game master takes the next one or all of them.",
    ),
    "interruption.uncovered.roll": (
        "Le jet de Ténacité n’est pas décrit : le Meneur de Jeu en donne le résultat.",
        "The Ténacité roll is not described: the game master gives its result.",
    ),
    "celerity.title": ("Élan de Célérité", "Élan de Célérité"),
    "celerity.section": ("Élan de Célérité", "Élan de Célérité"),
    "celerity.names": ("plusieurs actions, vitesse", "several actions, speed"),
    "celerity.rule.dice": (
        "Un acteur très rapide ou puissant tire plusieurs d12 et agit au rang de chacun.",
        "A very fast or mighty actor rolls several d12 and acts at each one’s rank.",
    ),
    "celerity.rule.contest": (
        "Pour contester, il dépense sa plus haute Initiative restante.",
        "To contest, they spend their highest remaining initiative.",
    ),
    "celerity.rule.uses": (
        "La variante convient à un ennemi majeur, un sort, une potion ou un temps déréglé.",
        "The variant suits a major foe, a spell, a potion or disturbed time.",
    ),
    "group.defi": ("Défi et Opposition", "Défi and Opposition"),
    "defi.title": ("Défi", "Défi"),
    "defi.section": ("Déroulement des tours", "Déroulement des tours"),
    "defi.names": (
        "jet, marge, Compétence, Talent, Outil, Avantage Dynamique",
        "roll, margin, Compétence, Talent, Outil, Avantage Dynamique",
    ),
    "defi.interpretation.roll": (
        "d10 + Attribut contre l’Opposition ; une marge de 0 ou plus réussit.",
        "d10 + attribute against the Opposition; a margin of 0 or more succeeds.",
    ),
    "defi.interpretation.extras": (
        "Une Compétence ajoute un d6 et son Talent, un Outil un d4 ou un modificateur, un Avantage "
        "Dynamique un d8.",
        "A Compétence adds a d6 and its Talent, an Outil a d4 or a modifier, an Avantage Dynamique a d8.",
    ),
    "opposition.title": ("Opposition Passive", "Passive Opposition"),
    "opposition.section": ("Combat et Opposition", "Combat et Opposition"),
    "opposition.names": (
        "difficulté, Facile, Jouable, Peu aisé, Compliquée, Difficile",
        "difficulty, Facile, Jouable, Peu aisé, Compliquée, Difficile",
    ),
    "opposition.rule.scale": (
        "Facile 6, Jouable 8, Peu aisé 10, Compliquée 12, Difficile 14.",
        "Facile 6, Jouable 8, Peu aisé 10, Compliquée 12, Difficile 14.",
    ),
    "opposition.rule.set": (
        "Le Meneur de Jeu en fixe une pour chaque Défi ; en combat, la distance et la précision le guident.",
        "The game master sets one for every Défi; in a fight, distance and precision guide the choice.",
    ),
    "reach.title": ("Portée en mêlée", "Melee reach"),
    "reach.section": ("Gestion de la distance", "Gestion de la distance"),
    "reach.names": (
        "allonge, corps-à-corps, Courte, Moyenne, Longue, Importante",
        "close combat, Courte, Moyenne, Longue, Importante",
    ),
    "reach.rule.gap": (
        "Plus votre arme est courte face à celle de l’adversaire, plus l’Opposition monte.",
        "The shorter your weapon is beside your foe’s, the higher the Opposition.",
    ),
    "reach.rule.kinds": (
        "Courte : mains nues, dague. Moyenne : arme de guerre à une main. Longue : arme à deux mains,"
        " bâton. Importante : arme d’hast.",
        "Short: bare hands, dagger. Medium: one-handed weapon of war. Long: two-handed weapon, staff."
        " Great: polearm.",
    ),
    "reach.rule.examples": (
        "Dague contre épée : 8. Dague contre lance : 12.",
        "Dagger against sword: 8. Dagger against spear: 12.",
    ),
    "reach.interpretation.scale": (
        "6 à Portée égale, +2 par cran de moins, 4 avec la plus longue.",
        "6 with equal reach, +2 for each step shorter, 4 with the longer reach.",
    ),
    "range.title": ("Portée à distance", "Range"),
    "range.section": ("Gestion de la distance", "Gestion de la distance"),
    "range.names": (
        "tir, arc, arbalète, fronde, Proche, Éloignée, Lointaine",
        "shot, bow, crossbow, sling, Proche, Éloignée, Lointaine",
    ),
    "range.rule.kinds": (
        "Proche (à la main) : 5 m. Éloignée (fronde, arc de chasse, arbalète à étrier) : 10 m. "
        "Lointaine (arc long, arbalète à moufles) : 20 m.",
        "Near (thrown): 5 m. Far (sling, hunting bow, stirrup crossbow): 10 m. Distant (longbow, "
        "windlass crossbow): 20 m.",
    ),
    "range.rule.examples": (
        "Proche : 8 à moins de 5 m, 14 à 15 m. Éloignée : 10 à 15 m.",
        "Near: 8 within 5 m, 14 at 15 m. Far: 10 at 15 m.",
    ),
    "range.rule.limit": (
        "Passé la distance maximale de l’arme, le Défi est impossible.",
        "Past the weapon’s greatest distance, the Défi is impossible.",
    ),
    "range.interpretation.table": (
        "Le schéma manque. Par pas de 5 m : Proche 8, 12, 14 ; Éloignée 8, 8, 10, 12, 14 ; Lointaine "
        "8, 8, 8, 8, 10, 12, 14, 14 ; puis impossible.",
        "The diagram is missing. In steps of 5 m: near 8, 12, 14; far 8, 8, 10, 12, 14; distant 8, 8,"
        " 8, 8, 10, 12, 14, 14; then impossible.",
    ),
    "range.uncovered.size": (
        "Ces valeurs visent une cible de taille humaine ; sinon, le Meneur de Jeu les ajuste.",
        "These values are for a human-sized target; the game master adjusts them for others.",
    ),
    "aim.title": ("Viser une zone", "Aiming"),
    "aim.section": ("Cible anatomique", "Cible anatomique"),
    "aim.rule.harder": (
        "Viser une zone précise peut relever l’Opposition : de 6 à 8 pour la main, par exemple.",
        "Aiming at one region may raise the Opposition: from 6 to 8 for a hand, for example.",
    ),
    "aim.interpretation.two": ("Toute visée ajoute 2.", "Any aiming adds 2."),
    "group.harm": ("Dommages", "Harm"),
    "region.title": ("Zone touchée", "Hit location"),
    "region.section": ("Cible anatomique", "Cible anatomique"),
    "region.names": ("localisation, d8, Tête, Torse", "d8, head, torso"),
    "region.rule.vital": ("Torse : +1 à la Puissance. Tête : +2.", "Torso: +1 to the Puissance. Head: +2."),
    "region.rule.seven": (
        "Sept zones : Tête, Épaules, Torse, Bras, Mains, Jambes, Pieds. Sans visée, un d8 peut choisir.",
        "Seven regions: head, shoulders, torso, arms, hands, legs, feet. Without aiming, a d8 may choose.",
    ),
    "region.interpretation.table": (
        "La table manque : 1 Pieds, 2 Jambes, 3 Mains, 4 Bras, 5 et 6 Torse, 7 Épaules, 8 Tête.",
        "The table is missing: 1 feet, 2 legs, 3 hands, 4 arms, 5 and 6 torso, 7 shoulders, 8 head.",
    ),
    "region.uncovered.bodies": (
        "Le Meneur de Jeu adapte les zones aux créatures, et tient compte de ce que l’armure couvre.",
        "The game master adapts the regions to creatures, and allows for what armour covers.",
    ),
    "power.title": ("Puissance", "Puissance"),
    "power.section": ("Déroulement des tours", "Déroulement des tours"),
    "power.names": (
        "Sévérité, dégâts, Molle, Percutante, Brutale, Redoutable, Dévastatrice",
        "Sévérité, damage, Molle, Percutante, Brutale, Redoutable, Dévastatrice",
    ),
    "power.rule.roll": (
        "Une attaque réussie donne un jet de Sévérité, d’autant plus fort que la réussite est nette.",
        "A successful attack gives a Sévérité roll, which grows with the level of success.",
    ),
    "power.interpretation.low": (
        "Marge 0, Molle : d4. De 1 à 4, Percutante : d4 + Modificateur. 5 ou 6, Brutale : un d8 de plus.",
        "Margin 0, Molle: d4. 1 to 4, Percutante: d4 + modifier. 5 or 6, Brutale: a d8 more.",
    ),
    "power.interpretation.high": (
        "De 7 à 9, Redoutable : Facilité sur ce d8, le meilleur de deux. Dès 10, Dévastatrice : d4 + "
        "Modificateur + 2d8.",
        "7 to 9, Redoutable: Facilité on that d8, the better of two. From 10, Dévastatrice: d4 + "
        "modifier + 2d8.",
    ),
    "mastery.title": ("Modificateur de maîtrise", "Mastery modifier"),
    "mastery.section": ("Modificateurs de maîtrise", "Modificateurs de maîtrise"),
    "mastery.names": ("sort, magie, pouvoir", "spell, magic, power"),
    "mastery.rule.half": (
        "Le Modificateur de dégâts d’un pouvoir vaut la moitié de son Opposition Passive, arrondie en"
        " dessous.",
        "A power’s damage modifier is half its passive Opposition, rounded down.",
    ),
    "mastery.rule.example": (
        "Un choc télékinétique Jouable (8) donne +4.",
        "A telekinetic shock at Jouable (8) gives +4.",
    ),
    "mastery.rule.scope": (
        "Le Meneur de Jeu fixe cette Opposition, et peut traiter ainsi toute technique dont la "
        "maîtrise fait la force.",
        "The game master sets that Opposition, and may do the same for any technique whose force "
        "comes from mastery.",
    ),
    "mastery.interpretation.aim": (
        "La visée et la taille de la cible ne changent pas ce Modificateur.",
        "Aiming and the target’s size do not change this modifier.",
    ),
    "wound.title": ("Blessures", "Wounds"),
    "wound.section": ("Interruption", "Interruption"),
    "wound.names": ("Résistance, Trauma, points de vie", "Résistance, Trauma, hit points"),
    "wound.uncovered.record": (
        "Pas de points de vie : le Meneur de Jeu donne la Résistance, la Blessure et le Trauma, qui "
        "sont notés sur la fiche.",
        "No hit points: the game master gives the Résistance, the wound and the Trauma, which go on "
        "the sheet.",
    ),
}
