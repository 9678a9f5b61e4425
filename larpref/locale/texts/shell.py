from larpref.locale import Texts

TEXTS: Texts = {
    "referee": ("Arbitre", "Referee"),
    "sheets": ("Fiches", "Sheets"),
    "reference": ("Règles", "Rules"),
    "more": ("Plus", "More"),
    "refused": ("Ce n’est pas fait", "That was not done"),
    "notice": ("À savoir", "Please note"),
    "failed": ("Erreur inattendue", "Unexpected error"),
    "failed_detail": (
        "Cette action n’a pas abouti. Ce qui était déjà enregistré est intact.",
        "This action did not complete. What was already saved is intact.",
    ),
    "unsaved": ("Quitter sans enregistrer ?", "Leave without saving?"),
    "unsaved_detail": ("Ce que vous venez de saisir sera perdu.", "What you have just entered will be lost."),
    "discard": ("Abandonner", "Discard"),
    "stay": ("Rester", "Stay"),
    "no_screen": ("Il n’y a pas d’écran à l’adresse {route}.", "There is no screen at {route}."),
    "cannot_open": ("Les données ne s’ouvrent pas", "The data cannot be opened"),
    "untouched": ("Rien n’a été modifié ni effacé.", "Nothing was changed or erased."),
    "retry": ("Réessayer", "Try again"),
    "port_busy": (
        "Le port {port} est déjà pris. Si ce n’est pas par larpref, choisissez-en un autre avec --port.",
        "Port {port} is already in use. Unless larpref is what uses it, choose another with --port.",
    ),
    "bad_port": ("Le port {port} n’est pas entre 0 et 65535.", "Port {port} is not between 0 and 65535."),
    "cannot_listen": (
        "Impossible d’écouter sur {host}, port {port} : {cause}",
        "Cannot listen on {host}, port {port}: {cause}",
    ),
}
