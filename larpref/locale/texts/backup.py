"""Backups and event files."""

from larpref.locale import Texts

TEXTS: Texts = {
    "title": ("Sauvegarde", "Backup"),
    "title.help": (
        "Tout garder dans un fichier, ou le reprendre",
        "Keep everything in a file, or bring it back",
    ),
    "held": (
        "{n} {n:enregistrement|enregistrements} sur cet appareil",
        "{n} {n:record|records} on this device",
    ),
    "about": (
        "Le fichier contient tout : fiches, historiques et règles maison. Gardez-le hors du navigateur.",
        "The file holds everything: sheets, histories and house rules. Keep it outside the browser.",
    ),
    "adds": (
        "Restaurer ajoute ce qui manque et n’efface rien.",
        "Restoring adds what is missing and erases nothing.",
    ),
    "save": ("Sauvegarder", "Save a backup"),
    "restore": ("Restaurer", "Restore"),
    "restored": ("Enregistrements restaurés : {n}.", "Records restored: {n}."),
    "nothing_new": ("Cet appareil avait déjà tout ce fichier.", "This device already had all of this file."),
    "foreign": ("Ce fichier n’est pas une sauvegarde de larpref.", "This file is not a larpref backup."),
    "not_json": (
        "Ce fichier n’est pas une sauvegarde de larpref. {cause}",
        "This file is not a larpref backup. {cause}",
    ),
    "cut": (
        "Cette sauvegarde est tronquée ou abîmée. {cause}",
        "This backup is truncated or damaged. {cause}",
    ),
    "damaged": (
        "Cette sauvegarde est abîmée ou a été modifiée : sa somme de contrôle est fausse.",
        "This backup is damaged or was edited: its checksum is wrong.",
    ),
    "newer": (
        "Ce fichier vient d’une version plus récente (format {found}, pas {known}). Mettez larpref à jour.",
        "This file comes from a newer version (format {found}, not {known}). Update larpref.",
    ),
}
