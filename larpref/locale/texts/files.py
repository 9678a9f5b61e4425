"""Files and copies that leave the app."""

from larpref.locale import Texts

TEXTS: Texts = {
    "ready": ("Le fichier est prêt", "The file is ready"),
    "size": ("{n} ko", "{n} kB"),
    "share": ("Partager", "Share"),
    "keep": (
        "Pour le garder, touchez Partager, puis «\u00a0Enregistrer dans Fichiers\u00a0».",
        "To keep it, tap Share, then “Save to Files”.",
    ),
    "shared": ("Fichier remis à l’application choisie : {name}", "File handed to the app you chose: {name}"),
    "downloaded": ("Téléchargement lancé : {name}", "Download started: {name}"),
    "written": ("Fichier enregistré : {name}", "File saved: {name}"),
    "cancelled": ("Annulé : {name} n’est gardé nulle part.", "Cancelled: {name} is not kept anywhere."),
    "failed": (
        "Le partage a échoué : {name} n’est gardé nulle part. Réessayez.",
        "Sharing failed: {name} is not kept anywhere. Try again.",
    ),
    "not_saved": ("Le fichier n’a pas pu être écrit : {cause}", "The file could not be written: {cause}"),
    "not_copied": (
        "Le navigateur a refusé le presse-papiers : rien n’a été copié.",
        "The browser denied the clipboard: nothing was copied.",
    ),
}
