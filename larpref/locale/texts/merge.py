"""Sending a whole event, and merging one."""

from larpref.locale import Texts

TEXTS: Texts = {
    "title": ("Fusion", "Merge"),
    "held": ("Enregistrements ici : {n}", "Records here: {n}"),
    "about": (
        "Envoyez tout l’événement à un autre téléphone, puis recevez le sien : les deux seront pareils.",
        "Send the whole event to another phone, then receive its own: both will be the same.",
    ),
    "adds": (
        "Fusionner n’efface aucun enregistrement. L’ordre et les répétitions ne changent rien.",
        "Merging erases no record. Order and repeats make no difference.",
    ),
    "waiting": ("Conflits à trancher : {n}", "Conflicts to settle: {n}"),
    "send": ("Envoyer l’événement", "Send the event"),
    "save": ("Enregistrer un fichier", "Save as a file"),
    "receive": ("Recevoir un fichier", "Receive a file"),
    "ways": (
        "Sans réseau : Quick Share, AirDrop ou Bluetooth. Si cet appareil ne sait pas partager, le fichier "
        "est téléchargé.",
        "With no network: Quick Share, AirDrop or Bluetooth. If this device cannot share, the file is "
        "downloaded.",
    ),
    "up_to_date": ("Rien de nouveau", "Nothing new"),
    "nothing_new": ("Cet appareil a déjà tout ce fichier.", "This device already has all of this file."),
    "preview": ("Ce qui va changer", "What will change"),
    "records": ("Nouveaux enregistrements : {n}", "New records: {n}"),
    "conflicts": (
        "Conflits à trancher après la fusion : {names}.",
        "Conflicts to settle after merging: {names}.",
    ),
    "rules": ("Règles maison", "House rules"),
    "rule": ("{new} au lieu de {old}", "{new} instead of {old}"),
    "people": ("Accueil", "Check-in"),
    "people.added": ("Personnes ajoutées : {n}", "People added: {n}"),
    "people.changed": ("Personnes modifiées : {n}", "People changed: {n}"),
    "people.gone": ("Personnes retirées ou réunies : {n}", "People removed or joined: {n}"),
    "sheets": ("Fiches", "Sheets"),
    "sheets.added": ("Fiches ajoutées : {n}", "Sheets added: {n}"),
    "sheets.changed": ("Fiches modifiées : {n}", "Sheets changed: {n}"),
    "sheets.gone": ("Fiches archivées : {n}", "Sheets archived: {n}"),
    "and_more": ("{names} et {n} de plus", "{names} and {n} more"),
    "accept": ("Fusionner", "Merge"),
    "done": ("Fusion faite. Enregistrements ajoutés : {n}.", "Merged. Records added: {n}."),
}
