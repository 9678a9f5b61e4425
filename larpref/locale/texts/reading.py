"""Why a file or a value is refused."""

from larpref.locale import Texts

TEXTS: Texts = {
    "unreadable": ("Impossible de lire {path} : {cause}.", "Cannot read {path}: {cause}."),
    "too_big": ("Le fichier dépasse {limit} Mo.", "The file is over {limit} MB."),
    "no_memory": (
        "La mémoire de cet appareil ne suffit pas pour lire ce fichier.",
        "This device has too little memory to read this file.",
    ),
    "empty": ("Le fichier est vide.", "The file is empty."),
    "not_json": (
        "JSON invalide, ligne {line}, colonne {column}.",
        "Invalid JSON at line {line}, column {column}.",
    ),
    "too_deep": ("JSON imbriqué sur plus de {limit} niveaux.", "JSON nested more than {limit} levels deep."),
    "absurd_number": ("Nombre absurde : {value}.", "Absurd number: {value}."),
    "missing": ("« {field} » manque.", "“{field}” is missing."),
    "unknown_key": ("Clé inconnue : « {field} ».", "Unknown key: “{field}”."),
    "too_small": (
        "« {field} » vaut {value} ; le minimum est {limit}.",
        "“{field}” is {value}; the minimum is {limit}.",
    ),
    "too_large": (
        "« {field} » vaut {value} ; le maximum est {limit}.",
        "“{field}” is {value}; the maximum is {limit}.",
    ),
    "too_long": ("« {field} » est trop long : {limit} au plus.", "“{field}” is too long: {limit} at most."),
    "not_among": ("« {field} » vaut {value} ; attendu : {limit}.", "“{field}” is {value}; expected {limit}."),
    "not_whole": (
        "« {field} » doit être un entier, pas {value}.",
        "“{field}” must be a whole number, not {value}.",
    ),
    "not_number": (
        "« {field} » doit être un nombre, pas {value}.",
        "“{field}” must be a number, not {value}.",
    ),
    "not_boolean": ("« {field} » doit être true ou false.", "“{field}” must be true or false."),
    "not_text": ("« {field} » doit être un texte.", "“{field}” must be a text."),
    "not_list": ("« {field} » doit être une liste.", "“{field}” must be a list."),
    "not_object": (
        "« {field} » doit être un objet, pas {value}.",
        "“{field}” must be an object, not {value}.",
    ),
    "invalid": ("« {field} » ne peut pas valoir {value}.", "“{field}” cannot be {value}."),
}
