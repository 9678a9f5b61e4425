"""The offline app's builder and its loading page."""

from larpref.locale import Texts

TEXTS: Texts = {
    "starting": ("larpref démarre…", "larpref is starting…"),
    "downloading": ("Téléchargement pour le hors-ligne :", "Downloading for offline use:"),
    "start_failed": (
        "larpref n’a pas pu démarrer. Vos données sont gardées. Réessayez, si possible avec du réseau.",
        "larpref could not start. Your data is kept. Try again, with a signal if you can.",
    ),
    "too_old": (
        "Ce navigateur est trop ancien : larpref risque de ne pas démarrer. Il faut iOS ou Safari {safari}, "
        "Chrome {chrome} ou Firefox {firefox}, au moins. Mettez-le à jour.",
        "This browser is too old: larpref may not start. It needs iOS or Safari {safari}, "
        "Chrome {chrome} or Firefox {firefox}, at least. Update it.",
    ),
    "no_wasm": (
        "Ce navigateur a coupé WebAssembly, dont larpref a besoin. Sur iPhone, excluez ce site du mode "
        "Isolement.",
        "This browser has WebAssembly turned off, and larpref needs it. On iPhone, exclude this site from "
        "Lockdown Mode.",
    ),
    "in_app": (
        "Ouvrez ce lien dans Safari. Le navigateur d’une autre application ne garde pas larpref hors ligne.",
        "Open this link in Safari. Another app’s browser does not keep larpref for offline use.",
    ),
    "retry": ("Réessayer", "Try again"),
    "take_update": ("Installer la nouvelle version", "Install the new version"),
    "footnote": (
        "* Interprétation : le livre de règles ne le dit pas.",
        "* Interpretation: the rulebook does not say.",
    ),
    "step.packages": ("Téléchargement des paquets Python", "Downloading the Python packages"),
    "step.client": ("Copie du client web et des polices", "Copying the web client and the fonts"),
    "step.app": ("Archivage de l’application", "Packing the app"),
    "step.seal": ("Calcul des empreintes", "Hashing the files"),
    "built": (
        "Version {version} écrite dans {folder} ({size} Mo avant compression). Publiez ce dossier en HTTPS.",
        "Version {version} written to {folder} ({size} MB before compression). Publish it over HTTPS.",
    ),
    "pip_failed": (
        "pip n’a pas pu télécharger les paquets. Vérifiez la connexion et que pip est installé : {cause}",
        "pip could not download the packages. Check the connection, and that pip is installed: {cause}",
    ),
    "cannot_write": ("Impossible de construire {folder} : {cause}", "Cannot build {folder}: {cause}"),
    "not_a_build": (
        "{folder} existe et ne vient pas de build-web. Choisissez un dossier nouveau ou vide.",
        "{folder} exists and was not made by build-web. Choose a new or empty folder.",
    ),
    "foreign_file": (
        "{folder} contient {file}, qui ne vient pas de build-web. Déplacez-le ou changez de dossier.",
        "{folder} holds {file}, which build-web did not write. Move it or choose another folder.",
    ),
}
