"""Entries of the last tab whose own texts load only when they are opened."""

from larpref.locale import Texts

TEXTS: Texts = {
    "organisers": ("Organisation", "Organisers"),
    "between": ("Entre deux GN", "Between events"),
    "table": ("Table", "Table"),
    "table.help": ("Ardri, Éther, LUD et Grimoire", "Ardri, Éther, LUD and Grimoire"),
    "codes": ("Scanner un code", "Scan a code"),
    "codes.help": ("Recevoir une fiche ou des règles maison", "Receive a sheet or house rules"),
    "forge": ("Forge", "Forge"),
    "forge.help": ("Entretenir, réparer, améliorer, recycler", "Maintain, repair, upgrade, recycle"),
    "desk": ("Accueil", "Check-in"),
    "desk.help": ("Contrôler l’équipement de chacun", "Audit everyone’s equipment"),
    "lists": ("Listes", "Lists"),
    "lists.help": ("Importer ou exporter un tableur", "Import or export a spreadsheet"),
    "merge": ("Fusion", "Merge"),
    "merge.help": ("Réunir le travail de plusieurs téléphones", "Bring several phones’ work together"),
    "check": ("Vérifier ce téléphone", "Check this phone"),
    "check.help": ("Une minute d’essais avant de partir", "A minute of trials before you leave"),
    "printing": ("Impression", "Printing"),
    "printing.help": ("Rapport, étiquettes, cartes et règles", "Report, tags, cards and rules"),
}
