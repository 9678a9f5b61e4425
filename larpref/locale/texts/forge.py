"""The forge's screens."""

from larpref.locale import Texts

TEXTS: Texts = {
    "title": ("Forge", "Forge"),
    "whose": ("Pour qui ?", "For whom?"),
    "more": ("Et {n} de plus : tapez un nom.", "And {n} more: type a name."),
    "nobody": ("Aucune fiche", "No sheet"),
    "nobody.help": (
        "Scannez le code du joueur, ou créez sa fiche dans l’onglet Fiches.",
        "Scan the player’s code, or create their sheet in the Sheets tab.",
    ),
    "nothing": ("Rien à forger", "Nothing to forge"),
    "nothing.help": ("Cette fiche n’a ni armure ni objet.", "This sheet has no armour and no item."),
    "needs.upkeep": ("à entretenir", "needs entretien"),
    "needs.repair": ("à réparer", "needs repair"),
    "needs.recycle": ("à recycler", "needs recycling"),
    "resources": ("Ressources (facultatif)", "Resources (optional)"),
    "resources.hint": ("Notées avec le prochain travail", "Noted with the next job"),
    "costs": ("Les organisateurs fixent les coûts.", "The organisers set the costs."),
    "upkeep": ("Entretien", "Entretien"),
    "repair": ("Réparer +{points} PS", "Repair +{points} PS"),
    "upgrade": ("Améliorer +1 PS", "Upgrade +1 PS"),
    "recycle": ("Recycler", "Recycle"),
    "on": ("{job} : {piece}", "{job}: {piece}"),
    "at_most": ("Rien à faire : le maximum est de {limit} PS.", "Nothing to do: the maximum is {limit} PS."),
}
