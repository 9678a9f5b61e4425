"""What the journal tells the user when it cannot save, or finds damage."""

from larpref.locale import Texts

TEXTS: Texts = {
    "full": (
        "Le stockage est plein : rien n’a été enregistré. Libérez de la place, puis recommencez.",
        "Storage is full: nothing was saved. Free some space, then try again.",
    ),
    "denied": (
        "L’accès aux données est refusé ({place}). Rien n’a été modifié. Vérifiez les droits du dossier.",
        "Access to the data is denied ({place}). Nothing was changed. Check the folder’s permissions.",
    ),
    "not_a_folder": (
        "{place} n’est pas un dossier. Choisissez un autre emplacement pour les données.",
        "{place} is not a folder. Choose another place for the data.",
    ),
    "failed": (
        "Le stockage a échoué ({place} : {cause}). Rien n’a été modifié.",
        "Storage failed ({place}: {cause}). Nothing was changed.",
    ),
    "newer": (
        "Ces données viennent d’une version plus récente de larpref ({name} : format {found}, "
        "cette version lit le format {known}). Mettez larpref à jour. Rien n’a été modifié.",
        "This data comes from a newer version of larpref ({name}: format {found}, "
        "this version reads format {known}). Update larpref. Nothing was changed.",
    ),
    "absurd_date": (
        "Un événement est daté à des siècles d’aujourd’hui : rien n’a été enregistré.",
        "An event is dated centuries from today: nothing was saved.",
    ),
    "bad_event": (
        "Un événement est mal formé : rien n’a été enregistré.",
        "An event is malformed: nothing was saved.",
    ),
    "damaged": (
        "Un fichier de données était abîmé. {outcome} Une copie est gardée sous le nom {name}.",
        "A data file was damaged. {outcome} A copy is kept under the name {name}.",
    ),
    "damaged_in_place": (
        "Le fichier de données {name} est abîmé. {outcome} "
        "Il reste en place, car le stockage est plein ou en lecture seule.",
        "The data file {name} is damaged. {outcome} It stays in place, as storage is full or read-only.",
    ),
    "none_lost": ("Tous ses événements ont été récupérés.", "All its events were recovered."),
    "some_lost": (
        "Événements récupérés : {saved} ; illisibles : {lost}. Vérifiez vos fiches.",
        "Events recovered: {saved}; unreadable: {lost}. Check your sheets.",
    ),
    "some_saved": (
        "Événements récupérés : {saved} ; d’autres peuvent manquer. Vérifiez vos fiches.",
        "Events recovered: {saved}; others may be missing. Check your sheets.",
    ),
    "settings_hit": (
        "Il ne contenait que des préférences : vérifiez vos réglages.",
        "It held only preferences: check your settings.",
    ),
    "unreadable": (
        "Le fichier de données {name} n’a pas pu être lu : ce qu’il contient manque pour l’instant. {cause}",
        "The data file {name} could not be read: what it holds is missing for now. {cause}",
    ),
}
