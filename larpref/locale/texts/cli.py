"""The command line's help and reports."""

from larpref.locale import Texts

TEXTS: Texts = {
    "about": (
        "Le compagnon de GN. Sans commande, ouvre l’application dans le navigateur.",
        "The LARP companion. With no command, opens the app in the browser.",
    ),
    "usage": ("{cause} (voir « {command} --help »)", "{cause} (see “{command} --help”)"),
    "data": ("dossier des données", "data folder"),
    "lang": ("langue des messages", "language of the messages"),
    "json": ("écrit le résultat en JSON", "print the result as JSON"),
    "file": ("fichier à lire, ou - pour l’entrée standard", "file to read, or - for standard input"),
    "serve": ("Sert l’application sans ouvrir de navigateur.", "Serve the app without opening a browser."),
    "port": ("port d’écoute ; 0 en choisit un libre", "port to listen on; 0 picks a free one"),
    "host": (
        "adresse d’écoute ; par défaut, cet ordinateur seul",
        "address to bind; this computer only by default",
    ),
    "resolve": (
        "Rejoue un scénario de combat, sans rien stocker.",
        "Replay a combat scenario, storing nothing.",
    ),
    "audit": (
        "Contrôle une liste d’équipement, sans rien stocker.",
        "Audit an equipment list, storing nothing.",
    ),
    "import": (
        "Fusionne une liste d’équipement ou un fichier d’événement, en entier ou pas du tout.",
        "Merge an equipment list or an event file, whole or not at all.",
    ),
    "export": (
        "Écrit tout l’événement, ou sa liste d’équipement.",
        "Write the whole event, or its equipment list.",
    ),
    "export_file": ("fichier à écrire : .json, .csv ou .xlsx", "file to write: .json, .csv or .xlsx"),
    "extension": (
        "{path} : l’extension doit être .json, .csv ou .xlsx.",
        "{path}: the extension must be .json, .csv or .xlsx.",
    ),
    "unwritable": ("Impossible d’écrire {path} : {cause}.", "Cannot write {path}: {cause}."),
    "no_folder": (
        "Le dossier de données {folder} n’existe pas : l’export est vide.",
        "The data folder {folder} does not exist: the export is empty.",
    ),
    "would_erase": (
        "Le dossier de données {folder} n’existe pas. {path} n’est pas remplacé par un export vide.",
        "The data folder {folder} does not exist. {path} was not replaced by an empty export.",
    ),
    "written": ("Écrit : {path}", "Written: {path}"),
    "merged": ("Enregistrements ajoutés : {events}.", "Records added: {events}."),
    "bad_rows": (
        "Rien n’est importé. Lignes illisibles : {n}. {rows}",
        "Nothing was imported. Unreadable rows: {n}. {rows}",
    ),
    "needs_python": (
        "build-web demande Python. Dans un clone du projet, lancez : python3 run.py build-web DIR",
        "build-web needs Python. In a clone of the project, run: python3 run.py build-web DIR",
    ),
    "poster": (
        "Écrit une affiche A4 avec le code QR du lien de l’application.",
        "Write an A4 poster with the QR code of the app’s link.",
    ),
    "poster_url": ("adresse de l’application publiée", "address of the published app"),
    "poster_file": ("fichier HTML à écrire", "HTML file to write"),
    "build-web": (
        "Construit l’application web installable, qui marche hors ligne.",
        "Build the installable web app, which works offline.",
    ),
    "site": (
        "dossier à écrire : nouveau, vide ou déjà construit",
        "folder to write: new, empty or an old build",
    ),
    "odds": ("Donne les chances exactes d’un jet de table.", "Give the exact odds of a tabletop roll."),
    "odds.line": ("{label} : {percent} ({fraction})", "{label}: {percent} ({fraction})"),
    "odds.hits": ("Réussites : {count}", "Réussites: {count}"),
    "odds.critical_success": ("Réussite critique", "Critical success"),
    "odds.success": ("Réussite", "Success"),
    "odds.failure": ("Échec", "Failure"),
    "odds.critical_failure": ("Échec critique", "Critical failure"),
    "odds.hit": ("Touché", "Hit"),
    "odds.parried": ("Paré", "Parried"),
    "odds.first": ("Le premier l’emporte", "The first wins"),
    "odds.second": ("Le second l’emporte", "The second wins"),
    "scenario": ("Scénario {number}", "Scenario {number}"),
    "poisoned": ("empoisonné", "poisoned"),
    "in_combat": ("en combat", "in combat"),
    "effects": ("Effets : {list}", "Effects: {list}"),
    "ps": ("PS : {list}", "PS: {list}"),
    "say": ("Dire : « {list} »", "Say: “{list}”"),
    "warnings": ("Attention : {list}", "Warning: {list}"),
    "too-many-qualifiers": ("trop de qualificatifs", "too many qualifiers"),
    "too-many-effects": ("trop d’effets", "too many effects"),
    "damage-above-max": ("dégâts au-dessus du maximum", "damage above the maximum"),
    "duration-above-max": ("durée au-dessus du maximum", "duration above the maximum"),
}
