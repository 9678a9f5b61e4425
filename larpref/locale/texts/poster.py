"""The poster, its command and QR codes."""

from larpref.locale import Texts

TEXTS: Texts = {
    "heading": ("À installer avant de partir", "Install it before you leave"),
    "pitch": (
        "Vos PV, vos comptes à rebours et les règles du GN, même sans réseau.",
        "Your PV, your countdowns and the rules of the LARP, even with no signal.",
    ),
    "android_open": (
        "Scannez le code et ouvrez le lien dans Chrome.",
        "Scan the code and open the link in Chrome.",
    ),
    "android_add": (
        "Dans le menu à trois points : « Installer l’application » ou « Ajouter à l’écran d’accueil ».",
        "In the three-dot menu: “Install app” or “Add to Home screen”.",
    ),
    "iphone_open": (
        "Scannez le code et ouvrez le lien dans Safari.",
        "Scan the code and open the link in Safari.",
    ),
    "iphone_add": (
        "Touchez « Partager », puis « Sur l’écran d’accueil ».",
        "Tap “Share”, then “Add to Home Screen”.",
    ),
    "last": (
        "Tant que vous avez du réseau, ouvrez larpref par sa nouvelle icône et attendez "
        "qu’il se dise prêt hors ligne.",
        "While you still have a signal, open larpref from its new icon and wait until it "
        "says it is ready offline.",
    ),
    "check": (
        "Enfin : Plus, « Vérifier ce téléphone ».",
        "Last: More, “Check this phone”.",
    ),
    "plain_http": (
        "Attention : en HTTP simple, l’application ne peut ni s’installer ni marcher hors "
        "ligne. Il faut HTTPS.",
        "Warning: over plain HTTP the app can neither install nor work offline. It needs HTTPS.",
    ),
    "local": (
        "Attention : cette adresse ne marche que sur cet ordinateur. Les téléphones ont "
        "besoin d’un site en HTTPS.",
        "Warning: this address works on this computer only. Phones need a site served over HTTPS.",
    ),
    "bad_url": (
        "{url} n’est pas une adresse web. Exemple : https://example.org/larpref/",
        "{url} is not a web address. Example: https://example.org/larpref/",
    ),
    "long_url": ("L’adresse dépasse {limit} caractères.", "The address is longer than {limit} characters."),
    "password": (
        "L’adresse contient un identifiant ou un mot de passe, que l’affiche montrerait à tous.",
        "The address holds a user name or a password, which the poster would show to everyone.",
    ),
    "not_html": (
        "{path} : le nom doit finir par .html. Pour un PDF, imprimez ensuite ce fichier "
        "depuis un navigateur.",
        "{path}: the name must end in .html. For a PDF, then print that file from a browser.",
    ),
    "written": (
        "Affiche écrite dans {path}. Ouvrez-la dans un navigateur pour l’imprimer.",
        "Poster written to {path}. Open it in a browser to print it.",
    ),
    "qr_too_long": ("Ce texte est trop long pour un code QR.", "This text is too long for a QR code."),
    "qr_not_text": ("Ce texte contient un caractère invalide.", "This text holds an invalid character."),
}
