"""The reference's entries: body. `reference/points.py` explains the keys."""

from larpref.locale import Texts

TEXTS: Texts = {
    "pv.title": ("Points de vie (PV)", "Hit points (PV)"),
    "pv.names": ("PV, vie, santé", "HP, life, health"),
    "pv.rule.answer": (
        "Ce qu’il reste de vie au personnage. À 0 PV, c’est l’agonie.",
        "The life a character has left. At 0 PV, agonie begins.",
    ),
    "pv.rule.silent": (
        "Un coup porté sans annonce coûte 1 point.",
        "A blow struck with no call costs 1 point.",
    ),
    "pv.rule.floor": (
        "Le compte s’arrête à 0 : les dégâts en trop sont perdus.",
        "The count stops at 0: extra damage is lost.",
    ),
    "pv.rule.act": (
        "Jouez votre état : moins il reste de PV, plus le personnage est mal en point.",
        "Play your condition: the fewer PV are left, the worse the character feels.",
    ),
    "pv.uncovered.start": (
        "Les PV de départ sont fixés par l’organisation.",
        "The organisers set starting PV.",
    ),
    "ordre.title": ("Ordre des pertes", "Order of loss"),
    "ordre.names": ("ordre des dégâts, réserves, quoi en premier", "damage order, pools, lose first"),
    "ordre.rule.answer": (
        "Protection magique, PA temporaires, PA, PV temporaires, puis PV.",
        "Magic protection, temporary PA, PA, temporary PV, then PV.",
    ),
    "ordre.rule.overflow": (
        "Quand une réserve est vide, le reste du coup passe à la suivante.",
        "When a pool runs out, the rest of the blow moves on to the next.",
    ),
    "ordre.rule.magic": (
        "La protection magique n’entre en jeu que contre un coup magique.",
        "Magic protection only comes into play against a magic blow.",
    ),
    "ordre.interpretation.blow": (
        "Dans un même coup : d’abord les dégâts, sur l’état d’avant; puis la fin des effets qu’ils "
        "rompent; puis le début du combat, même si rien n’est passé; enfin l’effet du coup.",
        "Within one blow: first the damage, on the earlier state; then the end of effects it breaks; then "
        "the start of combat, even if nothing got through; last, the blow’s own effect.",
    ),
    "plafond.title": ("Plafond de points", "Point cap"),
    "plafond.names": ("maximum de PV, limite, 12, douze", "maximum HP, limit, twelve"),
    "plafond.rule.answer": (
        "Vie, armure et points temporaires ne dépassent jamais {cap} au total.",
        "Life, armour and temporary points never total more than {cap}.",
    ),
    "plafond.rule.excess": (
        "Au plafond, on ne gagne plus de PV temporaires, de PA temporaires ni de protection magique. En "
        "dessous, on prend ce qui rentre et le surplus est perdu.",
        "At the cap you gain no temporary PV, temporary PA or magic protection. Below it you take what "
        "fits and the surplus is lost.",
    ),
    "plafond.off.cap_temporary_only": (
        "Le total porte sur les cinq réserves du moment. Soins et réparations s’y arrêtent aussi, et le "
        "surplus ne revient pas.",
        "The total is that of the five pools as they stand. Healing and repairs stop there too, and the "
        "surplus never comes back.",
    ),
    "plafond.on.cap_temporary_only": (
        "Seules les trois réserves temporaires sont bornées : soins et réparations passent en entier.",
        "Only the three temporary pools are held back: healing and repairs apply in full.",
    ),
    "plafond.interpretation.above": (
        "Une fiche créée au-delà du plafond est signalée. Un monstre peut en être dispensé.",
        "A sheet created above the cap is flagged. A monster can be exempt.",
    ),
    "protection-magique.title": ("Protection magique", "Magic protection"),
    "protection-magique.names": ("bouclier magique, point de protection", "magic shield, ward"),
    "protection-magique.rule.answer": (
        "Première réserve touchée par un coup magique; un coup ordinaire passe à côté.",
        "The first pool a magic blow hits; an ordinary blow goes past it.",
    ),
    "protection-magique.rule.cap": (
        "Elle compte dans le plafond de {cap} points.",
        "It counts towards the cap of {cap} points.",
    ),
    "protection-magique.off.wide_magic_shield": (
        "La protection magique n’absorbe que les coups annoncés « magique ».",
        "Magic protection absorbs only blows called « magique ».",
    ),
    "protection-magique.on.wide_magic_shield": (
        "La protection magique absorbe aussi les coups élémentaires, bénis, mentaux et vampiriques.",
        "Magic protection also absorbs elemental, béni, mental and vampirique blows.",
    ),
    "points-temporaires.title": ("PV et PA temporaires", "Temporary PV and PA"),
    "points-temporaires.names": (
        "points de vie temporaires, armure temporaire, armure magique",
        "temporary hit points, temporary armour, temp HP",
    ),
    "points-temporaires.rule.answer": (
        "Des points en plus, perdus avant les vrais : PA temporaires avant les PA, PV temporaires avant "
        "les PV.",
        "Extra points, lost before the real ones: temporary PA before PA, temporary PV before PV.",
    ),
    "points-temporaires.rule.cap": (
        "Ils comptent dans le plafond de {cap} points.",
        "They count towards the cap of {cap} points.",
    ),
    "points-temporaires.rule.source": (
        "Les PA temporaires sont ceux que donne la magie.",
        "Temporary PA are those granted by magic.",
    ),
    "points-temporaires.uncovered.lapse": (
        "Le livre ne dit pas quand ils disparaissent. L’application propose la durée défensive.",
        "The rulebook does not say when they lapse. The app offers the defensive duration.",
    ),
    "agonie.title": ("Agonie", "Agonie (dying)"),
    "agonie.names": ("mort, mourir, 0 PV, zéro PV", "death, die, down, zero HP, agony"),
    "agonie.rule.answer": (
        "L’état d’un personnage tombé à 0 PV.",
        "The state of a character who has dropped to 0 PV.",
    ),
    "agonie.interpretation.heal": (
        "Un soin y met fin. Le changement de phase ne rend rien à un agonisant.",
        "Healing ends it. A new phase gives a dying character nothing.",
    ),
    "agonie.interpretation.out": (
        "Un inconscient à 0 PV qui prend un vrai coup passe en agonie.",
        "An unconscious character at 0 PV who takes a real blow goes into agonie.",
    ),
    "agonie.uncovered.next": (
        "Sa durée et son issue relèvent des règlements généraux, pas du livre de combat.",
        "How long it lasts and how it ends belong to the general rules, not the combat rulebook.",
    ),
    "inconscience.title": ("Inconscience", "Unconsciousness"),
    "inconscience.names": ("inconscient, évanoui, KO", "unconscious, knocked out, faint"),
    "inconscience.rule.answer": (
        "Dure {inconscience_s} quand le dernier PV part sur un dégât temporaire.",
        "Lasts {inconscience_s} when temporary damage takes the last PV.",
    ),
    "inconscience.interpretation.full": (
        "Un PV revenu entre-temps ne l’abrège pas : le réveil vient à la fin du délai.",
        "A PV that comes back meanwhile does not shorten it: the character wakes when the time is up.",
    ),
    "inconscience.interpretation.blow": (
        "À 0 PV, un vrai coup la change en agonie.",
        "At 0 PV, a real blow turns it into agonie.",
    ),
    "inconscience.uncovered.next": (
        "Ce qu’on peut faire à un inconscient relève des règlements généraux.",
        "What may be done to an unconscious character belongs to the general rules.",
    ),
    "phase.title": ("Phase et régénération", "Phase and regeneration"),
    "phase.names": ("nouvelle phase, repos, récupération", "new phase, rest, recovery"),
    "phase.rule.answer": (
        "Chaque fin de phase rend {phase_regeneration} PV.",
        "Each phase gives back {phase_regeneration} PV as it ends.",
    ),
    "phase.interpretation.only": (
        "Elle ne rend ni PA ni PE, et rien du tout en agonie.",
        "It restores neither PA nor PE, and nothing at all in agonie.",
    ),
    "phase.rule.poison": (
        "Les dégâts de poison ne reviennent pas d’eux-mêmes.",
        "Poison damage does not come back on its own.",
    ),
    "phase.uncovered.length": (
        "La longueur d’une phase est fixée par l’organisation.",
        "The organisers set how long a phase is.",
    ),
    "soins.title": ("Soins", "Healing"),
    "soins.names": ("guérison, soigner, guérir, soin magique, chirurgie", "heal, cure, surgery"),
    "soins.interpretation.answer": (
        "Un soin rend des PV et sort de l’agonie.",
        "Healing gives back PV and ends agonie.",
    ),
    "soins.rule.poison": (
        "Un empoisonné boit un antidote avant d’être soigné.",
        "A poisoned character drinks an antidote before being healed.",
    ),
    "soins.rule.limb": (
        "Un membre cassé demande une chirurgie, ou des soins magiques qui ramènent tous les PV.",
        "A broken limb takes surgery, or magical healing that brings back every PV.",
    ),
    "antidote.title": ("Antidote", "Antidote"),
    "antidote.names": ("contrepoison, remède", "antivenom, remedy"),
    "antidote.rule.answer": (
        "Se boit pour lever un poison, à dégâts comme à effet.",
        "Drunk to lift a poison, whether it deals damage or an effect.",
    ),
    "antidote.rule.heal": (
        "Il permet de nouveau les soins; il ne rend pas lui-même de PV.",
        "It makes healing possible again; it gives back no PV itself.",
    ),
    "pe.title": ("Points d’énergie (PE)", "Energy points (PE)"),
    "pe.names": (
        "PE, énergie, mana, fatigue, très fatigué, sort, compétence",
        "energy, EP, tired, spell, skill",
    ),
    "pe.rule.answer": (
        "Un sort ou une compétence principale coûte 1 PE à chaque usage.",
        "A spell or a main skill costs 1 PE each time it is used.",
    ),
    "pe.rule.tired": (
        "À 0 PE, le personnage est très fatigué jusqu’à ce qu’il en retrouve un.",
        "At 0 PE the character is très fatigué (worn out) until one comes back.",
    ),
    "pe.rule.locked": (
        "Sous rage ou oubli, les compétences à PE sont interdites.",
        "Under rage or oubli, skills that cost PE are barred.",
    ),
    "pe.uncovered.start": (
        "Les PE de départ et leur récupération sont fixés par l’organisation.",
        "The organisers set starting PE and how they come back.",
    ),
    "resistance.title": ("Résistances et immunités", "Resistances and immunities"),
    "resistance.names": ("monstre, vulnérabilité, immunisé", "monster, vulnerability, immune"),
    "resistance.rule.answer": (
        "Sans compétence ni effet qui dise le contraire, la magie et ses effets vous touchent.",
        "Unless a skill or an effect says otherwise, magic and its effects work on you.",
    ),
    "resistance.rule.physical": (
        "Armures, boucliers et sorts de protection sont les protections physiques.",
        "Armour, shields and protective spells are the physical protections.",
    ),
    "resistance.uncovered.monsters": (
        "Les immunités et les faiblesses de chaque monstre viennent de l’organisation.",
        "Each monster’s immunities and weaknesses come from the organisers.",
    ),
}
