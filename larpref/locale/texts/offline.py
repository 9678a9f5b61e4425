"""Installing the offline web app, its storage and its updates."""

from larpref.locale import Texts

TEXTS: Texts = {
    "title": ("Hors ligne", "Offline"),
    "title.help": ("Installation, stockage, mises à jour", "Installing, storage, updates"),
    "ready": ("Prêt pour le hors-ligne", "Ready for offline use"),
    "ready.help": (
        "Tout est sur cet appareil : larpref démarre sans réseau.",
        "Everything is on this device: larpref starts with no signal.",
    ),
    "loading": ("Pas encore prêt : {percent} %", "Not ready yet: {percent}%"),
    "loading.help": (
        "Gardez le réseau et cette page ouverte jusqu’à la fin du téléchargement.",
        "Stay connected and keep this page open until the download ends.",
    ),
    "not_ready": ("Pas prêt pour le hors-ligne", "Not ready for offline use"),
    "failed": (
        "Le téléchargement a échoué ({cause}). Vérifiez le réseau et la place libre, puis réessayez.",
        "The download failed ({cause}). Check the connection and free space, then try again.",
    ),
    "insecure": (
        "Cette adresse n’est pas en HTTPS : le navigateur ne garde pas l’application, qui ne démarrera pas "
        "sans réseau. Demandez un lien en https aux orgas.",
        "This address is not HTTPS: the browser does not keep the app, which will not start without a "
        "connection. Ask the organisers for an https link.",
    ),
    "in_app": (
        "Ouvrez ce lien dans Safari, par le menu de cette page. Le navigateur d’une autre application, comme "
        "Messenger, ne garde pas larpref hors ligne, et ce que vous y saisissez n’ira pas dans Safari.",
        "Open this link in Safari, from this page’s menu. The browser of another app, such as Messenger, "
        "does not keep larpref for offline use, and what you enter there will not reach Safari.",
    ),
    "elsewhere": ("Ceci n’est pas l’application web", "This is not the web app"),
    "served": (
        "Ici, larpref tourne sur un ordinateur, qui garde les données et n’a pas besoin d’internet. "
        "Les téléphones reçoivent plutôt l’application hors ligne : créez-la avec "
        "«\u00a0larpref build-web\u00a0», "
        "publiez-la en HTTPS et donnez le lien aux joueurs.",
        "Here larpref runs on a computer, which keeps the data and needs no internet. Phones get the offline "
        "app instead: make it with “larpref build-web”, publish it over HTTPS and give players the link.",
    ),
    "native": (
        "Cette application est déjà entière sur l’appareil : elle n’a jamais besoin de réseau.",
        "This app is already whole on the device: it never needs a connection.",
    ),
    "install": ("Installer", "Install"),
    "install.now": ("Installer larpref", "Install larpref"),
    "installed": ("larpref est installé sur cet appareil.", "larpref is installed on this device."),
    "android": ("Android", "Android"),
    "android.help": (
        "Dans Chrome, ouvrez le menu à trois points, puis "
        "«\u00a0Ajouter à l’écran d’accueil\u00a0» et «\u00a0Installer\u00a0».",
        "In Chrome, open the three-dot menu, then “Add to Home screen” and “Install”.",
    ),
    "iphone": ("iPhone", "iPhone"),
    "iphone.help": (
        "Dans Safari, touchez «\u00a0Partager\u00a0», puis «\u00a0Sur l’écran d’accueil\u00a0». "
        "Ouvrez ensuite l’icône une fois "
        "avec du réseau, jusqu’à lire «\u00a0Prêt pour le hors-ligne\u00a0».",
        "In Safari, tap “Share”, then “Add to Home Screen”. Then open the icon once while connected, until "
        "it says “Ready for offline use”.",
    ),
    "iphone.warning": (
        "Installez avant de créer vos fiches : l’icône a ses propres données, séparées de celles de Safari. "
        "Sans installation, Safari peut tout effacer après 7 jours sans visite.",
        "Install before you make your sheets: the icon has its own data, apart from Safari’s. "
        "If it is not installed, Safari may erase everything after 7 days without a visit.",
    ),
    "storage": ("Stockage", "Storage"),
    "persisted": (
        "Stockage protégé : le navigateur n’effacera pas vos données pour faire de la place.",
        "Storage is protected: the browser will not erase your data to make room.",
    ),
    "not_persisted": (
        "Stockage non protégé : le navigateur peut effacer vos données s’il manque de place. "
        "Installez larpref, et gardez une sauvegarde.",
        "Storage is not protected: the browser may erase your data if it runs out of room. "
        "Install larpref, and keep a backup.",
    ),
    "persist": ("Demander la protection", "Ask for protection"),
    "persist.refused": ("Le navigateur a refusé.", "The browser said no."),
    "usage": (
        "{used} Mo utilisés, application comprise, sur {quota} Mo permis.",
        "{used} MB used, the app included, of {quota} MB allowed.",
    ),
    "version": ("Version", "Version"),
    "update": ("Une mise à jour est prête", "An update is ready"),
    "update.help": (
        "Elle est déjà téléchargée. larpref redémarre en quelques secondes ; vos données sont gardées.",
        "It is already downloaded. larpref restarts in a few seconds, and your data is kept.",
    ),
    "update.now": ("Mettre à jour", "Update now"),
    "update.hint": (
        "Une mise à jour attend dans Plus, Hors ligne.",
        "An update is waiting in More, Offline.",
    ),
    "update.check": ("Chercher une mise à jour", "Check for an update"),
    "update.checking": ("Recherche en cours.", "Checking."),
    "update.none": ("Aucune mise à jour trouvée.", "No update found."),
    "update.failed": (
        "La mise à jour n’a pas abouti ({cause}). Cette version reste utilisable.",
        "The update did not complete ({cause}). This version still works.",
    ),
    "store_denied": (
        "Le navigateur refuse le stockage à larpref : rien ne peut être enregistré. "
        "Quittez la navigation privée, ou autorisez les données de ce site.",
        "The browser denies larpref its storage: nothing can be saved. "
        "Leave private browsing, or allow this site’s data.",
    ),
    "store_failed": (
        "Le stockage du navigateur ne répond pas ({cause}) : rien n’a été enregistré. "
        "Recommencez, ou fermez puis rouvrez larpref.",
        "The browser’s storage is not working ({cause}): nothing was saved. "
        "Try again, or close and reopen larpref.",
    ),
    "store_unsure": (
        "Le stockage du navigateur ne répond pas : ceci n’est peut-être pas enregistré. "
        "Vérifiez avant de recommencer.",
        "The browser’s storage is not answering: this may not have been saved. Check before you do it again.",
    ),
    "store_dead": (
        "Le stockage du navigateur ne répond toujours pas. Ce que vous faites est gardé dans une réserve de "
        "petite taille. Dès que possible, faites une sauvegarde, puis fermez et rouvrez larpref.",
        "The browser’s storage is still not answering. What you do is kept in a small reserve. "
        "When you can, save a backup, then close and reopen larpref.",
    ),
    "restarted": ("larpref a dû redémarrer.", "larpref had to restart."),
    "erased": (
        "Le navigateur vient d’effacer les données de larpref. Elles ne sont plus que dans cette fenêtre : "
        "faites une sauvegarde maintenant (Plus, Sauvegarde), rouvrez larpref, puis restaurez-la.",
        "The browser has just erased larpref’s data. Only this window still has it: "
        "save a backup now (More, Backup), reopen larpref, then restore it.",
    ),
}
