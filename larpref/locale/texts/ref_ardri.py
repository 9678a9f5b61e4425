"""The reference of Ardri, in reading order."""

from larpref.locale import Texts

TEXTS: Texts = {
    "group.rolls": ("Les jets", "Rolls"),
    "action.title": ("Jet d’action", "Action roll"),
    "action.section": (
        "Affrontements et impact sur le personnage",
        "Affrontements et impact sur le personnage",
    ),
    "action.names": ("seuil, 3d12, réussite, ND", "threshold, 3d12, success, ND"),
    "action.interpretation.answer": (
        "Lancez 3d12 : chaque dé qui ne dépasse pas le seuil est une réussite, et il en faut deux.",
        "Roll 3d12: each die at or under the seuil is a réussite, and two are needed.",
    ),
    "action.rule.seuil": (
        "Le seuil additionne caractéristique, domaine, talent et ND.",
        "The seuil adds up caractéristique, domaine, talent and ND.",
    ),
    "action.interpretation.one": (
        "Aucun exemple ne montre une réussite seule : la MD peut décider qu’elle suffit.",
        "No example shows a single réussite: the game master may decide that it is enough.",
    ),
    "action.uncovered.murphy": (
        "Les réussites de Murphy mises de côté relèvent d’un autre chapitre.",
        "Banked réussites de Murphy belong to another chapter.",
    ),
    "critical.title": ("Critiques", "Criticals"),
    "critical.section": (
        "Concernant les deux premières Lois de Murphy",
        "Concernant les deux premières Lois de Murphy",
    ),
    "critical.names": (
        "triple, Murphy, réussite critique, échec critique",
        "triple, Murphy, critical success, fumble",
    ),
    "critical.interpretation.answer": (
        "Trois dés identiques rendent le jet critique, en bien s’il réussit, en mal s’il échoue.",
        "Three matching dice make the roll critical, for better if it succeeds, for worse if it fails.",
    ),
    "critical.interpretation.ends": (
        "3-3-3 réussit toujours, 12-12-12 échoue toujours.",
        "3-3-3 always succeeds, 12-12-12 always fails.",
    ),
    "critical.rule.kill": (
        "Une attaque en réussite critique tue sa cible net.",
        "An attack that is a critical success kills its target outright.",
    ),
    "critical.uncovered.fumble": (
        "Sur un échec critique, la MD choisit la mésaventure de l’attaquant.",
        "On a critical failure, the game master picks the attacker’s mishap.",
    ),
    "consequence.title": ("Jet de conséquences", "Consequence roll"),
    "consequence.section": (
        "Affrontements et impact sur le personnage",
        "Affrontements et impact sur le personnage",
    ),
    "consequence.rule.answer": (
        "3d12 sous un seuil propre à la situation : seul compte le nombre de réussites, de 0 à 3.",
        "3d12 under a seuil set by the situation: only the number of réussites counts, from 0 to 3.",
    ),
    "consequence.rule.critical": ("Il n’est jamais critique.", "It is never critical."),
    "group.combat": ("Combat physique", "Physical combat"),
    "initiative.title": ("Initiative", "Initiative"),
    "initiative.section": ("Initiative", "Initiative"),
    "initiative.names": ("ordre, Réflexe", "order, reflex"),
    "initiative.rule.answer": (
        "Les PJ d’abord. Les PNJ réagissent à un échec, ou jouent une fois tous les PJ passés.",
        "PJ go first. PNJ react to a failure, or act once every PJ has.",
    ),
    "initiative.rule.ranked": (
        "Pour un ordre chiffré : Force + Geste + Réflexe.",
        "For a ranked order: Force + Geste + Réflexe.",
    ),
    "initiative.uncovered.tie": (
        "La loi « en cas de concurrence » est dans un autre chapitre.",
        "The law for contests (« en cas de concurrence ») is in another chapter.",
    ),
    "round.title": ("Tour de jeu", "Round"),
    "round.section": ("Tour de jeu", "Tour de jeu"),
    "round.names": ("round, durée", "turn, duration"),
    "round.rule.answer": (
        "Un tour de table complet, qui dure de quelques secondes à 2 minutes.",
        "Once around the table, lasting from a few seconds to 2 minutes.",
    ),
    "round.rule.outside": (
        "Hors combat, comptez 2 minutes par tour.",
        "Out of combat, count 2 minutes a round.",
    ),
    "melee.title": ("Mêlée", "Mêlée"),
    "melee.section": ("Mêlée", "Mêlée"),
    "melee.names": ("corps à corps, Épée", "close combat, melee, sword"),
    "melee.rule.answer": (
        "Force + Épée. Le PJ inflige ses dégâts s’il réussit, et subit ceux de l’adversaire s’il échoue.",
        "Force + Épée. The PJ deals damage on a success, and takes the opponent’s on a failure.",
    ),
    "melee.rule.when": (
        "Elle sert aux batailles confuses et aux adversaires mineurs.",
        "It is for brawls and minor opponents.",
    ),
    "duel.title": ("Duel", "Duel"),
    "duel.section": ("Duel", "Duel"),
    "duel.rule.answer": (
        "Comme en mêlée, mais le ND de Force de l’adversaire modifie le seuil.",
        "As in mêlée, but the opponent’s Force ND changes the seuil.",
    ),
    "duel.rule.when": (
        "Il sert au un contre un et aux personnages qui comptent.",
        "It is for single combat and characters who matter.",
    ),
    "ambush.title": ("Surprendre des PNJ", "Surprising PNJ"),
    "ambush.section": ("Surprise à l’initiative du PJ", "Surprise à l’initiative du PJ"),
    "ambush.names": ("surprise, embuscade", "surprise, ambush"),
    "ambush.rule.answer": (
        "S’ils ne voient rien venir, passez aux dégâts sans jet d’action.",
        "If they see nothing coming, go to damage with no action roll.",
    ),
    "ambush.rule.late": (
        "S’ils s’en aperçoivent in extremis, les PJ ont +1 en Force au premier tour.",
        "If they notice just in time, the PJ get +1 Force in the first round.",
    ),
    "ambushed.title": ("Être surpris", "Being surprised"),
    "ambushed.section": ("Surprise à l’initiative des PNJ", "Surprise à l’initiative des PNJ"),
    "ambushed.names": ("surprise, embuscade", "surprise, ambush"),
    "ambushed.rule.answer": (
        "Un PJ qui ne voit rien venir tente Force + Geste + Réflexe ; s’il échoue, il subit les dégâts.",
        "A PJ who sees nothing coming tries Force + Geste + Réflexe, and takes damage on a failure.",
    ),
    "ambushed.rule.late": (
        "S’il réussit, ou s’il voit l’attaque in extremis, il a -1 en Force au premier tour.",
        "On a success, or if they notice just in time, they have -1 Force in the first round.",
    ),
    "shot.title": ("Tir d’un PJ", "A PJ shoots"),
    "shot.section": ("A distance à l’initiative du PJ", "A distance à l’initiative du PJ"),
    "shot.names": ("distance, arc, flèche", "ranged, bow, arrow"),
    "shot.rule.answer": (
        "Un jet de Geste, puis les dégâts s’il réussit. Un tir manqué n’appelle pas forcément de riposte.",
        "A Geste roll, then damage on a success. A miss need not bring a counter-attack.",
    ),
    "shot.uncovered.aim": (
        "La MD fixe le malus d’une visée difficile.",
        "The game master sets the malus for a hard shot.",
    ),
    "shot_at.title": ("Tir d’un PNJ", "A PNJ shoots"),
    "shot_at.section": ("A distance à l’initiative du PNJ", "A distance à l’initiative du PNJ"),
    "shot_at.names": ("distance, tireur, esquive, parade", "ranged, shooter, dodge, parry"),
    "shot_at.rule.answer": (
        "Le PJ évite le tir sur un jet d’Esprit + Foi, sans Esquive ni Parade.",
        "The PJ avoids the shot with an Esprit + Foi roll, without Esquive or Parade.",
    ),
    "shot_at.rule.reflex": (
        "S’il a Réflexe et surveille le tireur, il fait plutôt un jet opposé au ND de Force de celui-ci.",
        "With Réflexe and an eye on the shooter, they roll against the shooter’s Force ND instead.",
    ),
    "shot_at.interpretation.traits": (
        "Ce jet opposé se fait en Force + Geste + Réflexe.",
        "That opposed roll uses Force + Geste + Réflexe.",
    ),
    "together.title": ("PJ coordonnés", "PJ acting together"),
    "together.section": ("En cas de coordination des PJ", "En cas de coordination des PJ"),
    "together.names": ("coordination", "coordination"),
    "together.rule.answer": (
        "Sur une réussite, chaque PJ lance les dégâts de son arme. Sur un échec, la MD désigne celui qui "
        "est touché.",
        "On a success, each PJ rolls their weapon’s damage. On a failure, the game master picks who is hit.",
    ),
    "together.uncovered.bonus": (
        "Le bonus de coordination est dans un autre chapitre : la MD le donne.",
        "The coordination bonus is in another chapter: the game master supplies it.",
    ),
    "outnumbered.title": ("PNJ coordonnés", "PNJ acting together"),
    "outnumbered.section": ("En cas de coordination des PNJ", "En cas de coordination des PNJ"),
    "outnumbered.names": ("coordination, surnombre", "coordination, outnumbered"),
    "outnumbered.rule.answer": (
        "Un duel, avec -1 de plus par PNJ engagé, -3 au pire.",
        "A duel, with a further -1 for each PNJ involved, -3 at worst.",
    ),
    "outnumbered.rule.result": (
        "Sur un échec, chaque PNJ lance ses dégâts. Sur une réussite, le PJ en frappe un, à son choix.",
        "On a failure, each PNJ rolls damage. On a success, the PJ strikes the one they choose.",
    ),
    "outnumbered.interpretation.toughest": (
        "Le ND retenu est celui du PNJ le plus redoutable.",
        "The toughest PNJ’s ND is used.",
    ),
    "feat.title": ("Belle action", "Fine move"),
    "feat.section": ("Ça se complique", "Ça se complique"),
    "feat.names": ("rang, viser, règle d’or, ça se complique", "rank, called shot, golden rule"),
    "feat.rule.answer": (
        "La MD la récompense d’un rang de dégâts en plus, ou d’une blessure légère en plus.",
        "The game master rewards it with one more rank of damage, or an extra blessure légère.",
    ),
    "feat.rule.obvious": (
        "Quand l’issue ne fait aucun doute, seuls les dégâts se lancent.",
        "When the outcome is beyond doubt, only damage is rolled.",
    ),
    "feat.interpretation.ranks": (
        "Les rangs montent ainsi : fatigue, armure, légère, grave.",
        "Ranks rise in this order: fatigue, armure, légère, grave.",
    ),
    "feat.uncovered.malus": (
        "La MD fixe le malus d’une action plus ardue.",
        "The game master sets the malus for a harder move.",
    ),
    "weak_spot.title": ("Point faible", "Weak spot"),
    "weak_spot.section": ("Point Faible", "Point Faible"),
    "weak_spot.names": ("Uilebeast, créature, musique", "Uilebeast, creature, music"),
    "weak_spot.rule.answer": (
        "L’atteindre cause une blessure grave, sans jet de dégâts.",
        "Hitting it deals a blessure grave, with no damage roll.",
    ),
    "weak_spot.rule.physical": (
        "Viser un point faible physique coûte -1 ou -2, au choix de la MD.",
        "Aiming at a physical weak spot costs -1 or -2, as the game master sees fit.",
    ),
    "weak_spot.rule.special": (
        "Une faiblesse d’un autre ordre, comme la musique, donne +1 aux combattants.",
        "A weakness of another kind, such as music, gives the fighters +1.",
    ),
    "weak_spot.rule.alone": (
        "Il ne s’ajoute pas à la récompense d’une belle action.",
        "It does not stack with the reward for a fine move.",
    ),
    "group.damage": ("Dégâts", "Damage"),
    "damage.title": ("Jet de dégâts", "Damage roll"),
    "damage.section": ("Les dégâts", "Les dégâts"),
    "damage.names": (
        "VD, fatigue, blessure légère, blessure grave",
        "VD, fatigue, light wound, serious wound",
    ),
    "damage.rule.answer": (
        "3d12 sous la VD. 0 réussite : fatigue ; 1 : armure ; 2 : blessure légère ; 3 : blessure grave.",
        "3d12 under the VD. 0 réussites: fatigue; 1: armure; 2: blessure légère; 3: blessure grave.",
    ),
    "damage.rule.overflow": (
        "Quand une jauge est vide, la suivante perd le point.",
        "When a track is empty, the next one loses the point.",
    ),
    "damage.interpretation.tracks": (
        "Par défaut : 3 points de fatigue, 2 blessures légères, 1 grave. Tout se modifie.",
        "By default: 3 fatigue points, 2 blessures légères, 1 grave. All can be edited.",
    ),
    "death.title": ("Inconscience et mort", "Unconsciousness and death"),
    "death.section": ("Les dégâts", "Les dégâts"),
    "death.names": ("inconscient, mourir", "knocked out, die"),
    "death.rule.answer": (
        "Sans point de blessure grave, une nouvelle grave tue ; tout autre dégât assomme.",
        "With no blessure grave point left, another grave kills; any other damage knocks out.",
    ),
    "death.interpretation.overflow": (
        "C’est le rang tiré qui compte : une légère qui déborde assomme sans tuer.",
        "The rank rolled is what counts: a légère that overflows knocks out without killing.",
    ),
    "malus.title": ("Malus de Force", "Force malus"),
    "malus.section": ("Les dégâts", "Les dégâts"),
    "malus.rule.answer": (
        "Fatigue à zéro : -1. Légères à zéro : -2. Graves à zéro : -3.",
        "No fatigue left: -1. No légères: -2. No graves: -3.",
    ),
    "malus.interpretation.worst": ("Seul le pire s’applique.", "Only the worst applies."),
    "armour.title": ("Armure et blocage", "Armour and blocking"),
    "armour.section": ("Les dégâts", "Les dégâts"),
    "armour.names": ("VB, cotte de mailles, fluidité", "VB, chain mail, fluidité"),
    "armour.rule.answer": (
        "Tant qu’il lui reste un point, l’armure prend les blessures des armes dont la VD ne dépasse pas "
        "sa VB.",
        "While it has a point left, armour takes the wounds of weapons whose VD is no higher than its VB.",
    ),
    "armour.rule.mail": ("Cotte de mailles : 2 points, VB 4.", "Cotte de mailles: 2 points, VB 4."),
    "armour.rule.quick": (
        "Option de fluidité : contre une telle arme, ôtez un point d’armure sans lancer les dégâts.",
        "Fluidité option: against such a weapon, remove one armour point without rolling damage.",
    ),
    "armour.uncovered.others": (
        "La MD chiffre les autres armures.",
        "The game master supplies the figures of other armour.",
    ),
    "weapons.title": ("Armes", "Weapons"),
    "weapons.section": ("Valeurs de dégâts des armes (VD)", "Valeurs de dégâts des armes (VD)"),
    "weapons.names": (
        "VD, dague, épée, hast, arbalète, siège, double dégâts, DD",
        "VD, dagger, sword, polearm, crossbow, siege, double damage, DD",
    ),
    "weapons.rule.answer": (
        "VD 3 : mains nues, arme improvisée. 4 : poing. 5 : hast, jet. 6 : une main, tir. 7 : deux mains,"
        " mécanique. 10 : siège.",
        "VD 3: unarmed, improvised. 4: knife, claws. 5: polearm, thrown. 6: one-handed, bow. 7: "
        "two-handed, mechanical. 10: siege.",
    ),
    "weapons.rule.double": (
        "Deux mains, mécanique et siège ôtent deux points au lieu d’un (DD).",
        "Two-handed, mechanical and siege weapons remove two points instead of one (DD).",
    ),
    "weapons.interpretation.double": (
        "Ces deux points sont du même rang et s’appliquent l’un après l’autre.",
        "Both points have the same rank and apply one after the other.",
    ),
    "weapons.rule.siege": (
        "Rien n’arrête une arme de siège : ni armure, VB, bouclier ou casque, ni Esquive ou Parade.",
        "Nothing stops a siege weapon: no armour, VB, shield or helmet, no Esquive or Parade.",
    ),
    "fall.title": ("Chute", "Fall"),
    "fall.section": ("Autres dégâts", "Autres dégâts"),
    "fall.names": ("tomber", "falling"),
    "fall.rule.answer": (
        "Un jet de dégâts de VD 6 à 10 selon le danger, sans armure.",
        "A damage roll at VD 6 to 10, by danger, ignoring armour.",
    ),
    "fall.rule.fatal": ("Au-delà de 20 mètres, elle tue.", "Beyond 20 metres, it kills."),
    "burn.title": ("Brûlure, asphyxie, noyade", "Burns, asphyxia, drowning"),
    "burn.section": ("Autres dégâts", "Autres dégâts"),
    "burn.names": ("feu, glace, froid, étouffer", "fire, ice, cold, suffocate"),
    "burn.rule.answer": (
        "Une blessure légère par tour, sans armure. La plupart des personnages meurent au quatrième.",
        "One blessure légère a round, ignoring armour. Most characters die on the fourth.",
    ),
    "burn.interpretation.fatal": (
        "Sans point de blessure grave, ces dégâts tuent au lieu d’assommer.",
        "With no blessure grave point left, this damage kills rather than knocks out.",
    ),
    "group.care": ("Soins", "Care"),
    "first_aid.title": ("Premiers soins", "Premiers soins (first aid)"),
    "first_aid.section": ("Premiers soins et récupération", "Premiers soins et récupération"),
    "first_aid.names": ("soigner, soin", "heal, first aid"),
    "first_aid.rule.answer": (
        "Ils rendent une blessure légère ou une grave, une fois par combat et par PJ, pendant le combat "
        "ou juste après.",
        "They restore one blessure légère or one grave, once per fight for each PJ, during it or just after.",
    ),
    "first_aid.rule.light": (
        "Légère : -1 en Force si le blessé reprend aussitôt le combat.",
        "Légère: -1 Force if the patient goes straight back to the fight.",
    ),
    "first_aid.interpretation.light": ("Ce -1 cesse au bout d’une heure.", "That -1 ends after an hour."),
    "first_aid.rule.grave": (
        "Grave : le blessé peut reprendre conscience, mais reste immobilisé et doit une semaine de lit au"
        " monastère.",
        "Grave: the patient may come round, but is immobilised and needs a week in a monastery bed.",
    ),
    "first_aid.rule.last": (
        "Un PJ qui perd sa dernière grave fait un jet de Force, et gagne un handicap s’il échoue.",
        "A PJ who loses their last grave rolls Force, and gains a handicap on a failure.",
    ),
    "first_aid.uncovered.roll": (
        "Le texte ne demande aucun jet pour soigner.",
        "The text asks for no roll to give first aid.",
    ),
    "revive.title": ("Ramener à la vie", "Bringing back to life"),
    "revive.section": ("Premiers soins et récupération", "Premiers soins et récupération"),
    "revive.names": ("réanimer, mort", "revive, dead"),
    "revive.rule.answer": (
        "Les premiers soins ramènent un PJ mort au tour précédent, inconscient. Jamais un PNJ.",
        "Premiers soins bring back a PJ who died the round before, unconscious. Never a PNJ.",
    ),
    "revive.rule.bed": (
        "Il lui faut un mois de lit au monastère. Sinon il guérit en 1d12 jours de soins, puis a -2 à "
        "tous ses jets pendant deux mois.",
        "They need a month in a monastery bed. Otherwise they heal in 1d12 days of care, then have -2 on "
        "every roll for two months.",
    ),
    "revive.rule.handicap": (
        "Il garde un handicap, sauf s’il vient d’en gagner un en perdant sa dernière grave.",
        "They keep a handicap, unless they have just gained one by losing their last grave.",
    ),
    "revive.interpretation.month": ("Un mois compte 30 jours.", "A month counts as 30 days."),
    "recovery.title": ("Récupération", "Recovery"),
    "recovery.section": ("Premiers soins et récupération", "Premiers soins et récupération"),
    "recovery.names": ("repos, monastère, forgeron, convalescence", "rest, monastery, smith, convalescence"),
    "recovery.rule.answer": (
        "Fatigue : une heure de repos par point. Armure : un jour de forge par point.",
        "Fatigue: an hour’s rest a point. Armour: a day at the smith’s a point.",
    ),
    "recovery.rule.light": (
        "Un passage au monastère guérit les blessures légères.",
        "A visit to a monastery heals blessures légères.",
    ),
    "recovery.rule.grave": (
        "Une grave demande une semaine de repos. Qui l’écourte a -2 en Force pendant deux semaines.",
        "A grave takes a week’s rest. Cutting it short means -2 Force for two weeks.",
    ),
    "recovery.interpretation.several": (
        "La même semaine guérit toutes les graves, et l’écourter n’en rend aucune.",
        "The same week heals every grave, and cutting it short restores none.",
    ),
    "herbs.title": ("Herbes et onguents", "Herbs and ointments"),
    "herbs.section": ("Herboristerie et onguents", "Herboristerie et onguents"),
    "herbs.names": ("herboristerie, plantes, remède", "herbalism, plants, remedy"),
    "herbs.rule.answer": (
        "Ils allègent un malus d’un point pendant 1d12 heures, sans hâter la guérison.",
        "They ease a malus by one point for 1d12 hours, without speeding recovery.",
    ),
    "herbs.interpretation.which": (
        "Ils agissent sur le malus qui suit des soins ou un repos écourté, et ne se cumulent pas.",
        "They act on the malus that follows first aid or a rest cut short, and do not stack.",
    ),
    "celestial.title": ("Soin céleste", "Soin céleste (heavenly healing)"),
    "celestial.section": ("Moines et soins célestes", "Moines et soins célestes"),
    "celestial.names": ("moine, guérison", "monk, healing"),
    "celestial.rule.answer": (
        "Sur un jet réussi, la cible retrouve toutes ses légères, toute sa fatigue ou les deux, sans malus.",
        "On a successful roll, the target regains all légères, all fatigue or both, with no malus.",
    ),
    "celestial.rule.limits": (
        "Il ne peut rien contre une grave, la mort, une maladie ou un poison.",
        "It does nothing for a grave, death, disease or poison.",
    ),
    "celestial.rule.monks": (
        "Les délais des monastères comptent déjà les dons des moines.",
        "Monastery times already allow for the monks’ gifts.",
    ),
    "celestial.uncovered.seuil": (
        "Le texte ne dit pas quel jet faire : la MD le choisit.",
        "The text does not say which roll: the game master chooses it.",
    ),
    "disease.title": ("Maladies et poisons", "Diseases and poisons"),
    "disease.section": ("Maladies et empoisonnement", "Maladies et empoisonnement"),
    "disease.names": ("empoisonnement, décoction, potion", "poisoning, decoction, potion"),
    "disease.rule.answer": (
        "Seuls les remèdes d’herboristerie les combattent ; les moines n’y peuvent rien.",
        "Only herbal remedies counter them; monks are powerless.",
    ),
    "disease.uncovered.strength": (
        "La MD fixe leur effet, du simple malus à la mort rapide.",
        "The game master sets their effect, from a mere malus to a swift death.",
    ),
    "group.mind": ("Parole et savoir", "Words and knowledge"),
    "social.title": ("Confrontation sociale", "Social confrontation"),
    "social.section": ("Confrontations sociales", "Confrontations sociales"),
    "social.names": (
        "convaincre, séduire, marchander, mentir, Verve, Indigne",
        "persuade, seduce, haggle, lie, Verve, Indigne",
    ),
    "social.rule.answer": (
        "Intention + Verve, ou + Indigne pour mentir et manipuler, avec le ND d’Intention de la cible.",
        "Intention + Verve, or + Indigne to lie and manipulate, with the target’s Intention ND.",
    ),
    "social.rule.impact": (
        "Le perdant du jet subit l’impact : 3d12 sous la Volonté initiale du gagnant, 1 point plus 1 par "
        "réussite.",
        "The loser takes the impact: 3d12 under the winner’s starting Volonté, 1 point plus 1 per réussite.",
    ),
    "social.rule.critical": (
        "Sur un critique, le perdant cède aussitôt, et l’affaire aura des suites, heureuses ou non pour "
        "le PJ.",
        "On a critical, the loser gives in at once, and good or ill will come of it for the PJ.",
    ),
    "social.rule.minor": (
        "Pour un petit enjeu, un jet simple au plus : réussi, c’est oui ; raté, il faut un petit compromis.",
        "For low stakes, one plain roll at most: a success is a yes; a failure takes a small compromise.",
    ),
    "will.title": ("Volonté", "Volonté (will)"),
    "will.section": ("La Volonté", "La Volonté"),
    "will.rule.answer": (
        "Autant de points que l’Intention. À zéro, on cède.",
        "As many points as Intention. At zero, one gives in.",
    ),
    "will.rule.back": (
        "Elle revient après chaque confrontation, sans permettre de se dédire.",
        "It returns after each confrontation, but does not let anyone go back on their word.",
    ),
    "roleplay.title": ("Bonus de roleplay", "Roleplay bonus"),
    "roleplay.section": ("Récompenser le roleplay", "Récompenser le roleplay"),
    "roleplay.rule.answer": (
        "+1 ou +2 pour une belle interprétation, +1 par camarade utile, +3 au plus en tout.",
        "+1 or +2 for fine acting, +1 for each helpful companion, +3 at most in all.",
    ),
    "roleplay.rule.who": ("L’interlocuteur principal lance les dés.", "The main speaker rolls."),
    "research.title": ("Recherche d’informations", "Research"),
    "research.section": ("La recherche d’informations", "La recherche d’informations"),
    "research.names": (
        "voie académique, voie intuitive, degré, Savoir, Nature, rumeur",
        "academic path, intuitive path, degree, Savoir, Nature, rumour",
    ),
    "research.rule.answer": (
        "Ramenez à zéro un degré de 6 à 12, par Esprit + Savoir (voie académique) ou Esprit + Nature "
        "(voie intuitive).",
        "Bring a degree of 6 to 12 down to zero, with Esprit + Savoir (academic path) or Esprit + Nature "
        "(intuitive path).",
    ),
    "research.rule.progress": (
        "Réussite : 3d12 sous l’Esprit ; le degré baisse de 1, plus 1 par réussite.",
        "Success: 3d12 under Esprit; the degree drops by 1, plus 1 per réussite.",
    ),
    "research.rule.tiring": (
        "Échec : le même jet coûte autant de fatigue (académique) ou de Volonté (intuitive).",
        "Failure: the same roll costs that much fatigue (academic) or Volonté (intuitive).",
    ),
    "research.rule.spent": (
        "On change de voie librement, mais une jauge à zéro arrête tout jusqu’au lendemain.",
        "Paths may be switched freely, but either track at zero stops everything until the next day.",
    ),
    "research.rule.critical": (
        "Réussite critique : tout est découvert. Échec critique : on s’en prend au PJ, et il faut "
        "chercher ailleurs.",
        "Critical success: all is found. Critical failure: the PJ is set upon, and must search elsewhere.",
    ),
    "research.rule.when": (
        "Réservez-la aux secrets et aux choses oubliées. Les bonnes et mauvaises idées valent un ND.",
        "Keep it for secrets and forgotten things. Good and bad ideas earn an ND.",
    ),
    "research.interpretation.esprit": (
        "Un Esprit élevé rend donc l’échec plus épuisant, comme dans l’exemple.",
        "A high Esprit thus makes failure more tiring, as in the example.",
    ),
    "research.interpretation.night": (
        "La Volonté dépensée à chercher revient le lendemain.",
        "Volonté spent on research returns the next day.",
    ),
    "renown.title": ("Renommée", "Renommée (renown)"),
    "renown.section": ("Jet de Renommée", "Jet de Renommée"),
    "renown.names": ("légende, hauts-faits, rayonnement, réputation", "legend, deeds, reputation"),
    "renown.rule.answer": (
        "Intention + Verve pour être reconnu, puis 3d12 sous les points de Légende.",
        "Intention + Verve to be recognised, then 3d12 under the Légende points.",
    ),
    "renown.rule.deeds": (
        "0 réussite : le nom et le clan. 1 : un haut fait. 2 : la moitié. 3 : tous sauf un, et au moins "
        "un. Le PJ choisit lesquels.",
        "0 réussites: name and clan. 1: one deed. 2: half. 3: all but one, and at least one. The PJ picks"
        " which.",
    ),
    "renown.rule.critical": (
        "Réussite critique : un ami qui sait tout, et +1 en Intention avec lui. Échec critique : un "
        "ennemi jaloux.",
        "Critical success: a friend who knows it all, and +1 Intention with them. Critical failure: a "
        "jealous enemy.",
    ),
    "renown.interpretation.half": (
        "La moitié s’arrondit au-dessus, avec un haut fait par point de Légende.",
        "Half rounds up, with one deed for each Légende point.",
    ),
    "group.trials": ("Âme, choc et handicaps", "Soul, shock and handicaps"),
    "soul.title": ("Défense de l’âme", "Defending the soul"),
    "soul.section": ("La défense de l’Âme", "La défense de l’Âme"),
    "soul.names": ("âme, Tirsidfern, Uilebeast", "âme, Tirsidfern, Uilebeast"),
    "soul.rule.answer": (
        "Esprit + Foi, avec le ND d’Esprit de la créature. Réussite : -1 fatigue. Échec : -1 point d’âme.",
        "Esprit + Foi, with the creature’s Esprit ND. Success: -1 fatigue. Failure: -1 âme point.",
    ),
    "soul.rule.death": (
        "Un humain a 3 points. À zéro il meurt, et les premiers soins n’y peuvent rien.",
        "A human has 3 points. At zero they die, beyond the help of premiers soins.",
    ),
    "soul.rule.critical": (
        "Réussite critique : aucune perte, la créature fuit. Échec critique : toute l’âme est prise.",
        "Critical success: no loss, and the creature flees. Critical failure: the whole soul is taken.",
    ),
    "soul.interpretation.tired": (
        "Sans fatigue à perdre, une réussite ne coûte rien.",
        "With no fatigue to lose, a success costs nothing.",
    ),
    "soul_spent.title": ("Dépenser son âme", "Spending one’s soul"),
    "soul_spent.section": ("La défense de l’Âme", "La défense de l’Âme"),
    "soul_spent.names": ("sacrifice, destin, sauver", "sacrifice, fate, save"),
    "soul_spent.rule.answer": (
        "Un point évite la mort ; si c’est le dernier, c’est un sacrifice.",
        "One point averts death; if it is the last, it is a sacrifice.",
    ),
    "soul_spent.rule.faint": (
        "Une fois à l’abri, le PJ sombre dans l’inconscience jusqu’à un repos en lieu saint.",
        "Once safe, the PJ falls unconscious until they rest in a holy place.",
    ),
    "soul_spent.rule.gift": (
        "Un point sauve aussi un PJ qui vient de perdre son dernier : il se réveillera en lieu saint, "
        "avec un handicap.",
        "One point also saves a PJ who has just lost their last: they will wake in a holy place, with a "
        "handicap.",
    ),
    "soul_spent.interpretation.gift": (
        "Le PJ sauvé reçoit le point donné.",
        "The saved PJ receives the point given.",
    ),
    "soul_back.title": ("Retrouver son âme", "Restoring the soul"),
    "soul_back.section": ("La défense de l’Âme", "La défense de l’Âme"),
    "soul_back.names": ("prière, lieu saint, lament, funérailles", "prayer, holy place, lament, funeral"),
    "soul_back.rule.answer": (
        "Un rituel en lieu saint rend un point sur un jet d’Esprit + Foi. Après un échec, attendez le "
        "lendemain.",
        "A ritual in a holy place restores one point on an Esprit + Foi roll. After a failure, wait for "
        "the next day.",
    ),
    "soul_back.rule.lament": (
        "Le lament d’un Fili à des funérailles rend un point, sans jet.",
        "A Fili’s lament at a funeral restores one point, with no roll.",
    ),
    "shock.title": ("Choc", "Choc (shock)"),
    "shock.section": ("Encaisser un choc", "Encaisser un choc"),
    "shock.names": ("traumatisme, Passion", "trauma, Passion"),
    "shock.rule.answer": (
        "Face à un traumatisme, un jet d’Intention raté donne un point de choc.",
        "Faced with a trauma, a failed Intention roll gives one choc point.",
    ),
    "shock.rule.passion": (
        "Réussi ou non, l’action suivante se joue sur la Passion.",
        "Either way, the next action is rolled with Passion.",
    ),
    "shock.rule.full": (
        "Quand les points égalent l’Intention, ils s’effacent et laissent un handicap : -1 à un domaine.",
        "When the points equal Intention, they clear and leave a handicap: -1 to one domaine.",
    ),
    "handicap.title": ("Handicaps", "Handicaps"),
    "handicap.section": ("Les handicaps", "Les handicaps"),
    "handicap.rule.answer": (
        "Des séquelles passagères ou durables, que le temps peut aider à surmonter.",
        "Passing or lasting marks, which time may help to overcome.",
    ),
    "handicap.uncovered.rules": (
        "Leurs règles ne sont pas publiées : la MD choisit leur nature.",
        "Their rules are unpublished: the game master chooses their nature.",
    ),
    "wretched.title": ("Misérable", "Misérable"),
    "wretched.section": ("Les handicaps", "Les handicaps"),
    "wretched.names": ("Piété", "Piété, piety, wretched"),
    "wretched.rule.answer": (
        "Piété à zéro : à chaque séance, 1d12 désigne ce qui subit -1.",
        "At zero Piété: each game, 1d12 picks what takes -1.",
    ),
    "wretched.rule.table": (
        "1 Force, 2 Épée, 3 Geste, 4 Corps, 5 Esprit, 6 Foi, 7 Nature, 8 Savoir, 9 Intention, 10 Passion,"
        " 11 Indigne, 12 Verve.",
        "1 Force, 2 Épée, 3 Geste, 4 Corps, 5 Esprit, 6 Foi, 7 Nature, 8 Savoir, 9 Intention, 10 Passion,"
        " 11 Indigne, 12 Verve.",
    ),
    "wretched.rule.end": (
        "Il ne cesse que si la Piété remonte à 1.",
        "It ends only when Piété returns to 1.",
    ),
}
