"""The reference's physical effects. `reference/points.py` explains the keys."""

from larpref.locale import Texts

TEXTS: Texts = {
    "aveuglement.title": ("Aveuglement", "Aveuglement (blindness)"),
    "aveuglement.names": ("aveugle, aveuglé, cécité", "blind, blindness"),
    "aveuglement.rule.answer": (
        "Fermez les yeux. En combat, gardez-les plutôt ouverts et ratez exprès vos coups.",
        "Close your eyes. In combat, better to keep them open and miss on purpose.",
    ),
    "brûlant.title": ("Brûlant", "Brûlant (burning hot)"),
    "brûlant.names": ("brûlure, objet brûlant", "burning, hot, heat"),
    "brûlant.rule.answer": (
        "Lâchez l’objet visé. Le garder en main vous met en souffrance.",
        "Drop the targeted object. Holding on to it puts you in souffrance.",
    ),
    "brûlant.rule.damage": (
        "Un dégât ne rompt pas cette souffrance.",
        "Damage does not break that souffrance.",
    ),
    "brûlant.interpretation.until": (
        "Elle dure jusqu’à ce que l’objet soit lâché ou refroidi.",
        "It lasts until the object is dropped or has cooled.",
    ),
    "désarmement.title": ("Désarmement", "Désarmement (disarm)"),
    "désarmement.names": ("désarmer, désarmé", "disarm"),
    "désarmement.rule.answer": (
        "Ouvrez la main 3 secondes et laissez tomber ce qu’elle tient.",
        "Open your hand for 3 seconds and let go of what it holds.",
    ),
    "désarmement.rule.tied": (
        "Même si l’objet est attaché, la main reste ouverte 3 secondes.",
        "Even if the object is strapped on, the hand stays open for 3 seconds.",
    ),
    "danse.title": ("Danse", "Danse (dance)"),
    "danse.names": ("danser", "dance, dancing"),
    "danse.rule.answer": ("Vous dansez, quoi que vous fassiez.", "You dance, whatever you are doing."),
    "casse membre.title": ("Casse membre", "Casse membre (break limb)"),
    "casse membre.names": (
        "membre cassé, bras cassé, jambe cassée, fracture",
        "broken limb, broken arm, broken leg",
    ),
    "casse membre.rule.answer": (
        "Le bras ou la jambe touché ne sert plus. Avec des PA : « résiste ».",
        "The arm or leg struck is useless. With PA: « résiste ».",
    ),
    "casse membre.rule.heal": (
        "Pour en guérir : une chirurgie, ou des soins magiques qui ramènent tous les PV.",
        "To mend it: surgery, or magical healing that brings back every PV.",
    ),
    "casse membre.rule.one": (
        "Il se porte avec une arme, jamais au tronc, et un seul membre est cassé à la fois.",
        "It is dealt with a weapon, never to the trunk, and only one limb is broken at a time.",
    ),
    "casse membre.interpretation.armour": (
        "C’est un coup à 1 dégât. Avec un PA, même temporaire, on perd le point mais pas le membre, sauf "
        "si le coup ignore l’armure.",
        "It is a blow for 1 damage. With a PA, even a temporary one, you lose the point but not the limb, "
        "unless the blow bypasses armour.",
    ),
    "casse membre.interpretation.stays": (
        "Ni les dégâts ni un autre effet ne le lèvent. Un second casse membre ne fait que son dégât.",
        "Neither damage nor another effect lifts it. A second casse membre only deals its damage.",
    ),
    "engourdissement.title": ("Engourdissement", "Engourdissement (numbness)"),
    "engourdissement.names": ("engourdi, membre engourdi", "numb, numbness"),
    "engourdissement.rule.answer": (
        "Le membre touché ne sert plus pendant {engourdissement_s}. Avec des PA : « résiste ».",
        "The limb struck is useless for {engourdissement_s}. With PA: « résiste ».",
    ),
    "engourdissement.rule.limb": (
        "Un bras lâche ce qu’il tient; une jambe traîne. Un seul membre à la fois.",
        "An arm drops what it holds; a leg drags. One limb at a time.",
    ),
    "engourdissement.interpretation.most": (
        "Ces {engourdissement_s} sont aussi son maximum.",
        "Those {engourdissement_s} are also its maximum.",
    ),
    "engourdissement.interpretation.second": (
        "Un second engourdissement remplace le premier.",
        "A second engourdissement replaces the first.",
    ),
    "enchevêtrement.title": ("Enchevêtrement", "Enchevêtrement (entangle)"),
    "enchevêtrement.names": ("enchevêtré, immobilisé", "entangle, root"),
    "enchevêtrement.rule.answer": (
        "Vos pieds restent sur place; le haut du corps est libre.",
        "Your feet stay where they are; your upper body is free.",
    ),
    "faiblesse.title": ("Faiblesse", "Faiblesse (weakness)"),
    "faiblesse.names": ("faible, affaibli", "weak, weakness"),
    "faiblesse.rule.answer": (
        "Vous tombez à 0 PF et vos armes ne font pas plus de 1 dégât.",
        "You drop to 0 PF and your weapons deal no more than 1 damage.",
    ),
    "intangible.title": ("Intangible", "Intangible"),
    "intangible.names": ("fantôme, traverser les murs", "ghost, incorporeal"),
    "intangible.rule.answer": (
        "Seuls magique, mental et vampirique vous touchent. Aux autres coups, répondez « intangible ».",
        "Only magique, mental and vampirique reach you. To other blows, answer « intangible ».",
    ),
    "intangible.rule.walls": (
        "Vous passez à travers gens, portes et murs, sauf les portes et murs d’un donjon.",
        "You pass through people, doors and walls, except a dungeon’s doors and walls.",
    ),
    "intangible.rule.attack": (
        "Attaquer, incanter ou tout autre geste offensif le dissipe.",
        "Attacking, casting or any other offensive act dispels it.",
    ),
    "intangible.interpretation.kind": (
        "C’est un effet bénéfique, de durée défensive, qui bloque tous les autres coups. Un dégât ne le "
        "rompt pas; un effet qui le remplace, oui.",
        "It is a beneficial effect, of defensive duration, that blocks every other blow. Damage does not "
        "break it; an effect that replaces it does.",
    ),
    "jambette.title": ("Jambette", "Jambette (trip)"),
    "jambette.names": ("chute, tomber, croche-pied", "trip, knockdown, fall"),
    "jambette.rule.answer": (
        "Tombez, touchez le sol des épaules, puis relevez-vous.",
        "Fall, touch the ground with your shoulders, then get up.",
    ),
    "maladresse.title": ("Maladresse", "Maladresse (fumble)"),
    "maladresse.names": ("maladroit", "fumble, clumsy"),
    "maladresse.rule.answer": (
        "Désarmement et jambette à la fois : lâchez tout et tombez.",
        "Désarmement and jambette at once: drop what you hold and fall.",
    ),
    "paralysie.title": ("Paralysie", "Paralysie (paralysis)"),
    "paralysie.names": ("paralysé, figé", "paralysis, paralysed"),
    "paralysie.rule.answer": (
        "Ni geste ni parole, mais vous restez conscient.",
        "No movement and no speech, but you stay conscious.",
    ),
    "pétrification.title": ("Pétrification", "Pétrification (petrified)"),
    "pétrification.names": ("pétrifié, pierre, statue", "petrify, stone"),
    "pétrification.rule.answer": (
        "Ni geste ni parole, et aucun dégât ne vous atteint. Vous restez conscient.",
        "No movement, no speech, and no damage reaches you. You stay conscious.",
    ),
    "pétrification.interpretation.blow": (
        "Puisqu’aucun dégât ne passe, aucun dégât ne la rompt. Lancée hors combat, elle tombe pourtant "
        "au premier coup, qui ouvre le combat.",
        "Since no damage gets through, damage never breaks it. Cast out of combat, it still drops on "
        "the first blow, which starts the combat.",
    ),
    "repoussement.title": ("Repoussement", "Repoussement (knockback)"),
    "repoussement.names": ("repoussé, repousser, recul", "knockback, push, repel"),
    "repoussement.rule.answer": (
        "Reculez de la distance annoncée, une enjambée par mètre, puis tombez comme sur une jambette.",
        "Go back the distance called, one stride per metre, then fall as for a jambette.",
    ),
    "repoussement.rule.hit": (
        "Heurter un obstacle ou un joueur coûte 1 dégât; le joueur heurté en prend 1 aussi.",
        "Hitting an obstacle or a player costs 1 damage; the player you hit takes 1 too.",
    ),
    "ralentissement.title": ("Ralentissement", "Ralentissement (slow)"),
    "ralentissement.names": ("ralenti, lent", "slow, slowed"),
    "ralentissement.rule.answer": (
        "Plus de course, et la parole traîne. En combat, vous ne faites que parer.",
        "No running, and your speech drags. In combat you can only parry.",
    ),
    "surdité.title": ("Surdité", "Surdité (deafness)"),
    "surdité.names": ("sourd", "deaf, deafness"),
    "surdité.rule.answer": (
        "Vous n’entendez plus : ni incantation, ni prière, ni prestation de barde.",
        "You cannot hear: no incantation, prayer or bardic performance.",
    ),
    "surdité.rule.bard": (
        "Les prestations des autres ne vous profitent plus.",
        "Other people’s performances no longer benefit you.",
    ),
    "souffrance.title": ("Souffrance", "Souffrance (pain)"),
    "souffrance.names": ("douleur, souffrir", "pain, suffering"),
    "souffrance.rule.answer": (
        "À terre, vous ne pouvez que vous tordre et gémir.",
        "On the ground, all you can do is writhe and moan.",
    ),
    "souffrance.off.souffrance_outlasts_damage": (
        "Un dégât rompt la souffrance, sauf celle d’un objet brûlant gardé en main.",
        "Damage breaks souffrance, except that of holding on to a brûlant object.",
    ),
    "souffrance.on.souffrance_outlasts_damage": (
        "Aucun dégât ne rompt la souffrance, quelle que soit sa cause.",
        "No damage breaks souffrance, whatever caused it.",
    ),
    "silence.title": ("Silence", "Silence"),
    "silence.names": ("muet", "mute, silenced"),
    "silence.rule.answer": (
        "Plus un mot : ni incantation, ni prière, ni prestation à voix.",
        "Not a word: no incantation, prayer or vocal performance.",
    ),
    "sommeil.title": ("Sommeil", "Sommeil (sleep)"),
    "sommeil.names": ("dormir, endormi", "sleep, asleep"),
    "sommeil.rule.answer": (
        "Écroulez-vous, endormi. Vous êtes aussitôt hors combat.",
        "Collapse, asleep. You are out of combat at once.",
    ),
    "sommeil.interpretation.state": (
        "C’est un effet comme un autre, distinct de l’inconscience à 0 PV. Il met fin à la rage.",
        "It is an effect like any other, distinct from being unconscious at 0 PV. It ends rage.",
    ),
}
