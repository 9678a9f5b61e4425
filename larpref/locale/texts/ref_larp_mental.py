"""The reference's mental effects. `reference/points.py` explains the keys."""

from larpref.locale import Texts

TEXTS: Texts = {
    "apaisement.title": ("Apaisement", "Apaisement (calm)"),
    "apaisement.names": ("apaiser, apaisé, calme", "calm, soothe, pacify"),
    "apaisement.rule.answer": (
        "Lève la rage, le charme ou la peur. La cible cesse le combat et ne peut que se défendre.",
        "Lifts rage, charme or peur. The target stops fighting and may only defend.",
    ),
    "apaisement.interpretation.runs": (
        "Il court ensuite comme tout effet mental nuisible.",
        "It then runs like any harmful mental effect.",
    ),
    "charme.title": ("Charme", "Charme (charm)"),
    "charme.names": ("charmé, ami", "charm, charmed, friend"),
    "charme.rule.answer": (
        "La cible tient le lanceur pour son meilleur ami et l’aide de son mieux.",
        "The target takes the caster for their best friend and helps as best they can.",
    ),
    "charme.rule.limit": (
        "Elle n’ira ni contre ses valeurs profondes ni jusqu’à se blesser.",
        "They will not betray their core values or hurt themselves.",
    ),
    "charme.interpretation.caster": (
        "Le moindre dégât du lanceur le rompt, même en combat.",
        "Any damage from the caster breaks it, even in combat.",
    ),
    "confusion.title": ("Confusion", "Confusion"),
    "confusion.names": ("confus", "confused"),
    "confusion.rule.answer": (
        "La cible perd le fil de ses gestes et de ses paroles. En combat, elle frappe le plus proche.",
        "The target loses track of what they were doing or saying. In combat they strike whoever is nearest.",
    ),
    "oubli.title": ("Oubli", "Oubli (forget)"),
    "oubli.names": ("oublier, amnésie, mémoire", "forget, amnesia, memory"),
    "oubli.rule.answer": ("Plus de compétence à PE pendant l’effet.", "No PE skills while it lasts."),
    "oubli.rule.memory": (
        "Hors combat, il efface aussi les 10 dernières minutes, jusqu’à une délivrance de malédiction ou "
        "une purge de la magie.",
        "Out of combat it also wipes the last 10 minutes, until a curse is lifted or magic is purged.",
    ),
    "oubli.interpretation.note": (
        "Le blocage des PE expire; le trou de mémoire reste noté tant qu’on ne le lève pas.",
        "The PE lock runs out; the memory gap stays noted until it is lifted.",
    ),
    "pantin.title": ("Pantin", "Pantin (puppet)"),
    "pantin.names": ("commande, marionnette", "puppet, command"),
    "pantin.rule.answer": (
        "La cible exécute l’ordre d’un mot du lanceur, et rien d’autre.",
        "The target carries out the caster’s one-word order, and nothing else.",
    ),
    "pantin.rule.caster": (
        "Sur l’ordre d’attaquer, elle ne s’en prend jamais au lanceur.",
        "Ordered to attack, they never turn on the caster.",
    ),
    "pantin.interpretation.word": (
        "Le mot qui suit « pantin » est l’ordre, quel qu’il soit : « pantin sommeil » est un seul effet.",
        "The word after « pantin » is the command, whatever it is: « pantin sommeil » is one effect.",
    ),
    "peur.title": ("Peur", "Peur (fear)"),
    "peur.names": ("terreur, fuir, phobie", "fear, terror, flee"),
    "peur.rule.answer": (
        "Fuyez le lanceur à toutes jambes, ou recroquevillez-vous au sol.",
        "Run from the caster as fast as you can, or curl up on the ground.",
    ),
    "peur.rule.look": (
        "Vous voyez en lui ce que vous craignez le plus.",
        "You see in them what you fear most.",
    ),
    "provocation.title": ("Provocation", "Provocation (taunt)"),
    "provocation.names": ("provoquer, provoqué", "taunt, provoke"),
    "provocation.rule.answer": (
        "La cible doit affronter celui qui l’a provoquée.",
        "The target must fight whoever provoked them.",
    ),
    "rage.title": ("Rage", "Rage"),
    "rage.names": ("enragé, furie", "berserk, frenzy"),
    "rage.rule.answer": (
        "Attaquez le plus proche ou le dernier à vous avoir blessé, sans compétence à PE.",
        "Attack whoever is nearest or last wounded you, with no PE skills.",
    ),
    "rage.rule.ends": (
        "Elle cesse aussi si vous êtes apaisé, inconscient, maîtrisé en lutte ou seul conscient à 10 "
        "mètres à la ronde.",
        "It also stops if you are calmed, unconscious, held in a lutte or the only one conscious within "
        "10 metres.",
    ),
    "rage.rule.after": (
        "Elle laisse une faiblesse de {faiblesse_after_rage_s}.",
        "It leaves you with faiblesse for {faiblesse_after_rage_s}.",
    ),
    "rage.interpretation.agonie": (
        "Elle continue en agonie, que le livre ne compte pas parmi ses fins.",
        "It runs on in agonie, which the rulebook does not count among its ends.",
    ),
    "rage.interpretation.after": (
        "Cette faiblesse part de l’instant où la rage finit, pour quelque cause que ce soit, et se "
        "comporte en effet physique ordinaire.",
        "That faiblesse starts the moment the rage ends, for whatever cause, and behaves as an ordinary "
        "physical effect.",
    ),
}
