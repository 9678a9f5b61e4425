"""The LUD rules, for the reference."""

from larpref.locale import Texts

TEXTS: Texts = {
    "group.characters": ("Personnages", "Characters"),
    "pv.title": ("Points de vie", "Hit points"),
    "pv.section": ("Échelles de points de vie", "Échelles de points de vie"),
    "pv.names": ("PV, Divin, Créature, Humain", "PV, Divin, Créature, Humain"),
    "pv.rule.scale": (
        "Un Divin a 12 PV, une Créature 10, un Humain 8.",
        "A Divin has 12 PV, a Créature 10, a Humain 8.",
    ),
    "pv.rule.meaning": (
        "Les PV mêlent endurance, forme et chance. Chacun raconte ses pertes, en accord avec l’attaque "
        "reçue.",
        "PV blend stamina, fitness and luck. Players tell their own losses, in keeping with the attack.",
    ),
    "pv.uncovered.healing": (
        "Rien ne règle les soins ni le repos : le MJ fixe les PV rendus.",
        "Nothing governs healing or rest: the GM sets the PV regained.",
    ),
    "ko.title": ("KO", "KO"),
    "ko.section": ("KO", "KO"),
    "ko.names": ("mort, capture, Mort Véritable, death", "mort, capture, Mort Véritable, death"),
    "ko.rule.zero": ("À 0 PV, le personnage est KO.", "At 0 PV, the character is KO."),
    "ko.rule.fate": (
        "Il ne meurt que si son joueur le veut. Autrement, on le capture ou on le laisse là, mal en point.",
        "They die only if their player wishes. Otherwise they are captured or left there, badly hurt.",
    ),
    "ko.rule.true_death": (
        "La Mort Véritable d’un Divin exige un pouvoir ou un objet de même nature.",
        "A Divin's Mort Véritable takes a power or an object of the same nature.",
    ),
    "group.dice": ("Quand lancer les dés", "When to roll"),
    "required.title": ("Dés obligatoires", "Dice required"),
    "required.section": ("Quand les dés sont obligatoires", "Quand les dés sont obligatoires"),
    "required.names": ("trame", "trame"),
    "required.rule.when": (
        "Pour un combat entre personnages en rp de trame, et pour un acte ou un pouvoir qui touche une "
        "foule extérieure au rp.",
        "For a fight between characters in a rp de trame, and for a deed or a power that affects a crowd "
        "outside the scene.",
    ),
    "advised.title": ("Dés conseillés", "Dice advised"),
    "advised.section": ("Quand les dés sont conseillés", "Quand les dés sont conseillés"),
    "advised.names": ("rp classique, témoins, PNJ", "rp classique, témoins, PNJ"),
    "advised.rule.when": (
        "Pour un combat en rp classique, un pouvoir de zone, un but incertain qui touche quelques "
        "personnes, la réaction de nombreux témoins ou une situation dure à juger.",
        "For a fight in an ordinary rp, an area power, an uncertain goal that affects a few people, the "
        "reaction of many witnesses or a situation that is hard to judge.",
    ),
    "needless.title": ("Sans dés", "No dice"),
    "needless.section": ("Ce qui n’a pas besoin de dés", "Ce qui n’a pas besoin de dés"),
    "needless.names": ("privé, private", "privé, private"),
    "needless.rule.when": (
        "En privé : un pouvoir que personne ne voit, un combat sans témoin qui ne touche aucun PNJ.",
        "In private: a power that nobody sees, a fight with no witness that affects no NPC.",
    ),
    "action.title": ("Dé action", "Action die"),
    "action.section": ("Le dé action", "Le dé action"),
    "action.rule.die": (
        "Un simple d6, pour compléter un jet ou trancher ce qui n’est ni combat ni pouvoir.",
        "A plain d6, to add to a roll or settle what is neither a fight nor a power.",
    ),
    "action.uncovered.scale": (
        "Il n’a pas de barème : les joueurs s’accordent avant de lancer.",
        "It has no scale: the players agree before rolling.",
    ),
    "gaps.title": ("Cas non prévus", "Cases not covered"),
    "gaps.section": (
        "Que faire si je suis dans un cas qui n’est pas défini dans les règles ?",
        "Que faire si je suis dans un cas qui n’est pas défini dans les règles ?",
    ),
    "gaps.names": ("staff", "staff"),
    "gaps.rule.ask": (
        "Demandez au staff du forum, qui peut faire évoluer les règles.",
        "Ask the forum's staff, who may amend the rules.",
    ),
    "gaps.rule.forgotten": (
        "Un bonus oublié ne porte pas à conséquence : le récit passe d’abord.",
        "A forgotten bonus does not matter: the story comes first.",
    ),
    "group.combat": ("Combat", "Combat"),
    "exchange.title": ("Échange", "Exchange"),
    "exchange.section": ("Un combat", "Un combat"),
    "exchange.names": (
        "attaque, dégâts, égalité, attack, damage, tie",
        "attaque, dégâts, égalité, attack, damage, tie",
    ),
    "exchange.rule.roll": (
        "Chacun lance un d6. Le plus haut gagne, et le perdant perd l’écart en PV.",
        "Each rolls a d6. The higher wins, and the loser loses the gap in PV.",
    ),
    "exchange.rule.post": (
        "Au contact comme à distance, le défenseur frappe aussi. Chacun décrit son geste et annonce ses "
        "bonus dans son message.",
        "In melee as at range, the defender strikes too. Each describes their move and states their "
        "bonuses in their post.",
    ),
    "exchange.interpretation.gap": (
        "L’écart est celui des totaux modifiés, plus le bonus de dégâts du vainqueur. En option : son "
        "avance aux dés nus, au moins 0.",
        "The gap is that of the modified totals, plus the winner's damage bonus. As an option: their lead"
        " on the bare dice, at least 0.",
    ),
    "exchange.interpretation.tie": (
        "Une égalité ne fait rien, et le combat n’a pas de critiques.",
        "A tie does nothing, and combat has no criticals.",
    ),
    "riposte.title": ("Défenseur sans riposte", "A defender who cannot riposte"),
    "riposte.section": ("Un combat", "Un combat"),
    "riposte.names": ("tir, désarmé, shot, unarmed", "tir, désarmé, shot, unarmed"),
    "riposte.rule.miss": (
        "S’il gagne, l’attaque rate et il peut tenter de fuir ; l’attaquant ne perd aucun PV.",
        "If they win, the attack misses and they may try to flee; the attacker loses no PV.",
    ),
    "flight.title": ("Fuite et fin du combat", "Flight and the end of a fight"),
    "flight.section": ("Un combat", "Un combat"),
    "flight.names": ("fuir, victoire, flee, victory", "fuir, victoire, flee, victory"),
    "flight.rule.end": (
        "Un camp gagne quand tous ses adversaires sont hors de combat ou en fuite.",
        "A side wins when all its opponents are out of the fight or have fled.",
    ),
    "flight.rule.spoils": (
        "Fuir laisse l’enjeu de la scène aux attaquants.",
        "Fleeing leaves what was at stake to the attackers.",
    ),
    "flight.uncovered.roll": (
        "La fuite n’a pas de jet : les joueurs décident si elle réussit.",
        "Flight has no roll: the players decide whether it works.",
    ),
    "combat_bonuses.title": ("Bonus de combat", "Combat bonuses"),
    "combat_bonuses.section": ("Bonus/malus en cas de combat", "Bonus/malus en cas de combat"),
    "combat_bonuses.names": (
        "arme blanche, arme à feu, fragment, objet magique, dé de sauvegarde",
        "arme blanche, arme à feu, fragment, objet magique, dé de sauvegarde",
    ),
    "combat_bonuses.rule.die": (
        "Au dé : entraînement +1 ; contre un Divin ou une Créature, fragment magique +1, objet magique +3.",
        "To the die: training +1; against a Divin or a Créature, magic fragment +1, magic object +3.",
    ),
    "combat_bonuses.rule.damage": (
        "Aux dégâts, si le dé de sauvegarde échoue : arme blanche +1, arme à feu +2.",
        "To damage, if the dé de sauvegarde fails: melee weapon +1, firearm +2.",
    ),
    "combat_bonuses.rule.kinds": (
        "Un bonus au dé aide à gagner ; un bonus aux dégâts ne compte qu’une fois l’échange gagné.",
        "A die bonus helps to win; a damage bonus counts only once the exchange is won.",
    ),
    "combat_bonuses.interpretation.save": (
        "Le dé de sauvegarde est le dé du perdant : pas de jet en plus.",
        "The dé de sauvegarde is the loser's die: there is no extra roll.",
    ),
    "combat_bonuses.interpretation.groups": (
        "Une seule arme compte, et un seul fragment ou objet. Le reste s’additionne.",
        "One weapon counts, and one fragment or object. The rest add up.",
    ),
    "group.powers": ("Pouvoirs", "Powers"),
    "casting.title": ("Jet de pouvoir", "Power roll"),
    "casting.section": ("Réussite des jets de pouvoir", "Réussite des jets de pouvoir"),
    "casting.names": ("niveau, level, critique, critical", "niveau, level, critique, critical"),
    "casting.rule.divin": (
        "Divin : pouvoir 1 sans jet, puis 3+, 4+, 5+ et 6 sur un d6 pour les pouvoirs 2 à 5.",
        "Divin: power 1 with no roll, then 3+, 4+, 5+ and 6 on a d6 for powers 2 to 5.",
    ),
    "casting.rule.creature": (
        "Créature : pouvoir 1 sans jet, pouvoir 2 à 4+, pouvoir 3 à 5+.",
        "Créature: power 1 with no roll, power 2 on 4+, power 3 on 5+.",
    ),
    "casting.rule.natural": (
        "Un 1 naturel échoue et un 6 naturel réussit, quels que soient les modificateurs.",
        "A natural 1 fails and a natural 6 works, whatever the modifiers.",
    ),
    "casting.interpretation.odds": (
        "3+ réussit 2 fois sur 3, bien que le texte annonce 60 %.",
        "3+ works 2 times in 3, although the text says 60%.",
    ),
    "offensive.title": ("Pouvoir offensif", "Offensive power"),
    "offensive.section": ("Interprétations des jets de pouvoir", "Interprétations des jets de pouvoir"),
    "offensive.rule.damage": (
        "Réussi, il retire autant de PV que son niveau.",
        "When it works, it takes as many PV as its level.",
    ),
    "offensive.interpretation.defence": (
        "La cible n’a pas de jet de défense, et force ou précision n’y ajoute rien.",
        "The target gets no defence roll, and strength or precision adds nothing.",
    ),
    "area.title": ("Pouvoir de zone", "Area power"),
    "area.section": ("Interprétations des jets de pouvoir", "Interprétations des jets de pouvoir"),
    "area.names": ("périmètre, ampleur, reach", "périmètre, ampleur, reach"),
    "area.rule.reach": (
        "Le dé peut donner l’ampleur : les abords pour une réussite de justesse, toute la zone sur un 6.",
        "The die may give the reach: the near surroundings when barely made, the whole area on a 6.",
    ),
    "area.rule.friends": (
        "Les plus grands pouvoirs épargnent rarement les alliés.",
        "The greatest powers seldom spare allies.",
    ),
    "area.uncovered.targets": ("Le MJ désigne qui est touché.", "The GM says who is hit."),
    "power_bonuses.title": ("Bonus de pouvoir", "Power bonuses"),
    "power_bonuses.section": (
        "Bonus/malus pour utiliser des pouvoirs",
        "Bonus/malus pour utiliser des pouvoirs",
    ),
    "power_bonuses.names": (
        "fidèles, panthéon, élément, Rituel de Pouvoir, Abondance, Ferveur, Devoir",
        "fidèles, panthéon, élément, Rituel de Pouvoir, Abondance, Ferveur, Devoir",
    ),
    "power_bonuses.rule.each": (
        "+1 au dé pour chacun : fidèles présents, dieu dans son élément, panthéon puissant (Monothéistes,"
        " Nouveaux Dieux).",
        "+1 to the die for each: faithful present, god in their element, powerful pantheon (Monothéistes,"
        " Nouveaux Dieux).",
    ),
    "power_bonuses.rule.ritual": (
        "Rituel de Pouvoir : +1 avec ses alliés, -1 sans eux.",
        "Rituel de Pouvoir: +1 with its allies, -1 without them.",
    ),
    "power_bonuses.rule.source": (
        "+1 selon ce qui nourrit le dieu : l’Abondance devant des témoins humains, la Ferveur parmi ses "
        "fidèles, le Devoir quand le pouvoir sert sa mission.",
        "+1 by what feeds the god: Abondance before human witnesses, Ferveur among the faithful, Devoir "
        "when the power serves their mission.",
    ),
    "power_bonuses.interpretation.groups": (
        "Une seule source et un seul Rituel comptent. Une Créature n’a que le bonus de panthéon, le seul "
        "qui la nomme.",
        "One source and one Rituel count. A Créature gets only the pantheon bonus, the only one that "
        "names it.",
    ),
    "boosts.title": ("Bonus donnés par un pouvoir", "Bonuses from a power"),
    "boosts.section": ("Bonus/malus donnés par des pouvoirs", "Bonus/malus donnés par des pouvoirs"),
    "boosts.names": (
        "courage, frénésie, force, précision, affaiblissement, maladie",
        "courage, frénésie, force, précision, affaiblissement, maladie",
    ),
    "boosts.rule.values": (
        "Courage ou frénésie : +1 au dé. Force ou précision : +1 aux dégâts. Affaiblissement ou maladie :"
        " -1 au dé.",
        "Courage or frenzy: +1 to the die. Strength or precision: +1 damage. Weakening or disease: -1 to "
        "the die.",
    ),
    "boosts.rule.who": (
        "Le pouvoir doit réussir ; il peut viser son lanceur ou quelqu’un d’autre.",
        "The power must work; it may be aimed at its caster or at someone else.",
    ),
    "boosts.interpretation.powers": (
        "Les modificateurs au dé valent aussi pour les jets de pouvoir. Un même effet ne se cumule pas.",
        "The die modifiers also count for power rolls. The same effect does not stack.",
    ),
    "boosts.uncovered.duration": ("Leur durée est au choix du MJ.", "The GM chooses how long they last."),
}
