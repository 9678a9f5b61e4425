from larpref.locale import Texts

TEXTS: Texts = {
    "ok": ("Compris", "OK"),
    "cancel": ("Annuler", "Cancel"),
    "confirm": ("Confirmer", "Confirm"),
    "close": ("Fermer", "Close"),
    "back": ("Retour", "Back"),
    "save": ("Enregistrer", "Save"),
    "delete": ("Supprimer", "Delete"),
    "yes": ("Oui", "Yes"),
    "no": ("Non", "No"),
    "less_of": ("{label} : moins", "{label}: less"),
    "more_of": ("{label} : plus", "{label}: more"),
    "rule": ("Règle", "Rule"),
    "interpretation": ("Interprétation", "Interpretation"),
    "house": ("Règle maison", "House rule"),
    "uncovered": ("Non couvert", "Not covered"),
}
