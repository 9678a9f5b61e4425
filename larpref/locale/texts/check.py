"""« Vérifier ce téléphone ». `STEP.is.RESULT` is a finding; `.do`, `.iphone` and `.android` its remedies."""

from larpref.locale import Texts

_WEB_APP_ONLY = ("Seulement dans l’application web hors ligne.", "Only in the offline web app.")
_USE_SAFARI = (
    "ouvrez le lien dans Safari, ajoutez-le à l’écran d’accueil, puis lancez l’icône avec du réseau.",
    "open the link in Safari, add it to the Home Screen, then start the icon while connected.",
)
_USE_CHROME = (
    "ouvrez le lien dans Chrome, hors navigation privée, puis choisissez « Installer l’application ».",
    "open the link in Chrome, not in a private tab, then choose “Install app”.",
)
_USE_BACKUP = (
    "Pour sortir vos données, essayez Plus, Sauvegarde, ou montrez votre code QR.",
    "To get your data out, try More, Backup, or show your QR code.",
)

TEXTS: Texts = {
    "intro": (
        "Six essais, environ une minute. Faites-les chez vous, depuis l’icône de larpref.",
        "Six trials, about a minute. Do them at home, from larpref’s icon.",
    ),
    "try": ("Essayer", "Try"),
    "trying": ("Essai en cours", "Trying"),
    "skip": ("Passer", "Skip"),
    "skipped": ("Non essayé.", "Not tried."),
    "next": ("Continuer", "Continue"),
    "yes": ("Oui", "Yes"),
    "no": ("Non", "No"),
    "line": ("{name} : {text}", "{name}: {text}"),
    "redo": ("Refaire : {name}", "Try again: {name}"),
    "again": ("Tout recommencer", "Start over"),
    "fine": ("Tous les essais ont réussi.", "Every trial passed."),
    "partial": ("Aucun échec, mais tout n’a pas été essayé.", "Nothing failed, but not all was tried."),
    "faults": ("Tout ne marche pas : voici quoi faire.", "Not everything works: here is what to do."),
    "report": ("Rapport pour les orgas", "Report for the organisers"),
    "copy": ("Copier le rapport", "Copy the report"),
    "copied": ("Rapport copié.", "Report copied."),
    "app.installed": ("Application web installée", "Web app, installed"),
    "app.tab": ("Application web, dans un onglet", "Web app, in a tab"),
    "app.served": ("Application servie par un ordinateur", "App served by a computer"),
    "app.native": ("Application native", "Native app"),
    "offline": ("Démarrage sans réseau", "Offline start"),
    "offline.ready": (
        "larpref doit démarrer en pleine forêt. Pour le prouver, il va redémarrer en mode avion.",
        "larpref must start deep in a forest. To prove it, it will restart in aeroplane mode.",
    ),
    "offline.restart": (
        "Passez en mode avion, Wi-Fi coupé. Fermez tout à fait larpref et rouvrez-le, ou touchez "
        "« Redémarrer ». La vérification reprendra ici.",
        "Turn aeroplane mode on and Wi-Fi off. Close larpref fully and open it again, or tap “Restart”. "
        "The check will carry on here.",
    ),
    "offline.reload": ("Redémarrer", "Restart"),
    "offline.never": ("Il n’a pas démarré", "It did not start"),
    "offline.is.ok": ("Démarré sans réseau.", "Started with no network."),
    "offline.is.elsewhere": (
        "À essayer dans l’application web hors ligne : celle-ci n’a pas besoin d’internet.",
        "To be tried in the offline web app: this one needs no internet.",
    ),
    "offline.is.online": (
        "Redémarré, mais le réseau répondait encore : rien n’est prouvé.",
        "Restarted, but the network still answered: nothing is proved.",
    ),
    "offline.is.online.do": (
        "Le Wi-Fi peut rester allumé en mode avion : coupez-le aussi, puis réessayez.",
        "Wi-Fi can stay on in aeroplane mode: turn it off too, then try again.",
    ),
    "offline.is.not_ready": (
        "L’application n’est pas toute téléchargée.",
        "The app is not fully downloaded.",
    ),
    "offline.is.not_ready.do": (
        "Avec du réseau, attendez que Plus, Hors ligne dise « Prêt pour le hors-ligne ».",
        "While connected, wait until More, Offline says “Ready for offline use”.",
    ),
    "offline.is.unable": ("Ce navigateur ne garde pas l’application.", "This browser does not keep the app."),
    "offline.is.unable.do": ("Il faut un lien en https.", "The link must be https."),
    "offline.is.unable.iphone": _USE_SAFARI,
    "offline.is.unable.android": _USE_CHROME,
    "offline.is.no_start": ("Pas de démarrage sans réseau.", "It did not start with no network."),
    "offline.is.no_start.iphone": _USE_SAFARI,
    "offline.is.no_start.android": _USE_CHROME,
    "offline.is.failed": ("L’essai n’a pas abouti.", "The trial did not complete."),
    "offline.is.failed.do": ("Mettez le navigateur à jour.", "Update the browser."),
    "storage": ("Stockage durable", "Lasting storage"),
    "storage.ready": (
        "larpref va écrire dans ses données, et s’assurer qu’elles ne seront pas effacées.",
        "larpref will write to its data, and make sure that it will not be erased.",
    ),
    "storage.is.ok": ("Les données s’écrivent et sont protégées.", "Data is written and protected."),
    "storage.is.unprotected": (
        "Les données s’écrivent, mais le navigateur peut les effacer.",
        "Data is written, but the browser may erase it.",
    ),
    "storage.is.unprotected.do": (
        "Faites une sauvegarde (Plus, Sauvegarde), et gardez de la place libre.",
        "Save a backup (More, Backup), and keep some room free.",
    ),
    "storage.is.unprotected.iphone": _USE_SAFARI,
    "storage.is.unprotected.android": _USE_CHROME,
    "storage.is.unwritable": ("Rien ne peut être enregistré.", "Nothing can be saved."),
    "storage.is.unwritable.do": (
        "Libérez de la place, quittez la navigation privée, puis rouvrez larpref.",
        "Free some room, leave private browsing, then open larpref again.",
    ),
    "camera": ("Caméra", "Camera"),
    "camera.ready": (
        "Elle lit les codes QR. Si le téléphone le demande, autorisez-la : l’image s’affiche un instant.",
        "It reads QR codes. If the phone asks, allow it: the picture shows for a moment.",
    ),
    "camera.is.ok": ("La caméra donne une image.", "The camera gives a picture."),
    "camera.is.elsewhere": _WEB_APP_ONLY,
    "camera.is.denied": ("L’accès à la caméra est refusé.", "Access to the camera is denied."),
    "camera.is.denied.iphone": (
        "dans Réglages, Safari, Appareil photo, choisissez « Demander », puis rouvrez larpref.",
        "in Settings, Safari, Camera, choose “Ask”, then open larpref again.",
    ),
    "camera.is.denied.android": (
        "dans Chrome, Paramètres, Paramètres des sites, Caméra, autorisez ce site.",
        "in Chrome, Settings, Site settings, Camera, allow this site.",
    ),
    "camera.is.missing": ("Aucune caméra n’a été trouvée.", "No camera was found."),
    "camera.is.missing.do": ("Un code peut toujours être collé.", "A code can always be pasted."),
    "camera.is.insecure": ("Sans https, pas de caméra.", "Without https there is no camera."),
    "camera.is.insecure.do": (
        "Demandez un lien en https aux orgas.",
        "Ask the organisers for an https link.",
    ),
    "camera.is.failed": ("La caméra n’a pas donné d’image.", "The camera gave no picture."),
    "camera.is.failed.do": (
        "Fermez les applications qui s’en servent, puis réessayez. Un code peut toujours être collé.",
        "Close the apps that use it, then try again. A code can always be pasted.",
    ),
    "share": ("Partage d’un fichier", "Sharing a file"),
    "share.ready": (
        "Les sauvegardes sortent par là. Envoyez ce petit fichier où vous voulez, par exemple dans Fichiers.",
        "Backups leave this way. Send this small file wherever you like, such as to Files.",
    ),
    "share.content": ("Fichier d’essai de larpref, à supprimer.\n", "larpref’s test file, safe to delete.\n"),
    "share.asking": ("Le fichier larpref-test.txt est-il arrivé ?", "Did the file larpref-test.txt arrive?"),
    "share.is.ok": ("Le fichier a été remis.", "The file was handed over."),
    "share.is.cancelled": ("Le partage a été annulé.", "Sharing was cancelled."),
    "share.is.cancelled.iphone": ("choisissez « Enregistrer dans Fichiers ».", "choose “Save to Files”."),
    "share.is.cancelled.android": (
        "choisissez une application, comme Files ou une messagerie.",
        "choose an app, such as Files or a messenger.",
    ),
    "share.is.downloaded": (
        "Pas de partage ici : un téléchargement a été lancé à la place.",
        "No sharing here: a download was started instead.",
    ),
    "share.is.downloaded.do": (
        "Si larpref-test.txt est dans vos téléchargements, vos sauvegardes y seront aussi. Sinon :",
        "If larpref-test.txt is in your downloads, your backups will be too. If not:",
    ),
    "share.is.downloaded.iphone": _USE_SAFARI,
    "share.is.downloaded.android": _USE_CHROME,
    "share.is.failed": ("Le partage a échoué.", "Sharing failed."),
    "share.is.failed.do": _USE_BACKUP,
    "share.is.unnoticed": ("Le fichier n’est pas arrivé.", "The file did not arrive."),
    "share.is.unnoticed.do": _USE_BACKUP,
    "vibration": ("Vibration", "Vibration"),
    "vibration.ready": (
        "Elle signale la fin d’un compte à rebours, écran allumé. Gardez le téléphone en main.",
        "It signals the end of a countdown while the screen is on. Keep the phone in your hand.",
    ),
    "vibration.asking": ("Le téléphone a-t-il vibré ?", "Did the phone vibrate?"),
    "vibration.is.ok": ("Vibration ressentie.", "Vibration felt."),
    "vibration.is.unable": ("Ce navigateur ne vibre jamais.", "This browser never vibrates."),
    "vibration.is.unable.iphone": (
        "c’est normal. L’écran clignote à la place ; la cloche s’active dans Réglages.",
        "this is normal. The screen flashes instead, and the bell can be turned on in Settings.",
    ),
    "vibration.is.unable.android": _USE_CHROME,
    "vibration.is.unnoticed": ("Aucune vibration ressentie.", "No vibration felt."),
    "vibration.is.unnoticed.iphone": (
        "une page web ne le fait pas vibrer. L’écran clignote à la place.",
        "a web page cannot make it vibrate. The screen flashes instead.",
    ),
    "vibration.is.unnoticed.android": (
        "passez du mode silencieux au mode vibreur, et coupez « Ne pas déranger » et l’économie d’énergie.",
        "go from silent to vibrate mode, and turn off Do Not Disturb and battery saving.",
    ),
    "bell": ("Cloche, écran verrouillé", "Bell when locked"),
    "bell.ready": (
        "Montez le volume, touchez « Essayer », puis verrouillez le téléphone. "
        "Une cloche sonnera 15 secondes plus tard.",
        "Turn the volume up, tap “Try”, then lock the phone. A bell will ring 15 seconds later.",
    ),
    "bell.ringing": (
        "Verrouillez le téléphone maintenant. Revenez après la cloche, ou dans 20 secondes.",
        "Lock the phone now. Come back after the bell, or in 20 seconds.",
    ),
    "bell.asking": (
        "Avez-vous entendu la cloche, téléphone verrouillé ?",
        "Did you hear the bell while the phone was locked?",
    ),
    "bell.is.ok": ("Entendue, téléphone verrouillé.", "Heard with the phone locked."),
    "bell.is.ok.do": (
        "Pour qu’elle sonne en jeu, activez-la dans Plus, Réglages.",
        "For it to ring in play, turn it on in More, Settings.",
    ),
    "bell.is.elsewhere": _WEB_APP_ONLY,
    "bell.is.unlocked": (
        "L’écran était allumé à l’heure de la cloche : rien n’est prouvé.",
        "The screen was on when the bell was due: nothing is proved.",
    ),
    "bell.is.unlocked.do": (
        "Réessayez, et laissez le téléphone verrouillé jusqu’à la cloche.",
        "Try again, and leave the phone locked until the bell.",
    ),
    "bell.is.stopped": ("Le son s’est arrêté avant la cloche.", "The sound stopped before the bell."),
    "bell.is.stopped.do": (
        "Si cela se répète, choisissez « Garder l’écran allumé » dans les réglages de larpref.",
        "If it happens again, choose “Keep the screen on” in larpref’s settings.",
    ),
    "bell.is.stopped.iphone": (
        "arrêtez toute musique, coupez le mode économie d’énergie, et mettez iOS à jour.",
        "stop any music, turn Low Power Mode off, and update iOS.",
    ),
    "bell.is.stopped.android": (
        "arrêtez toute musique ; dans Paramètres, Applications, Chrome, Batterie, levez les restrictions.",
        "stop any music; in Settings, Apps, Chrome, Battery, choose Unrestricted.",
    ),
    "bell.is.unnoticed": ("Jouée, mais pas entendue.", "Played, but not heard."),
    "bell.is.unnoticed.iphone": (
        "montez le volume pendant l’essai, quittez le mode silencieux, et déconnectez les écouteurs.",
        "turn the volume up during the trial, leave silent mode, and disconnect earphones.",
    ),
    "bell.is.unnoticed.android": (
        "montez le volume des médias, pas celui de la sonnerie, et déconnectez les écouteurs.",
        "turn up the media volume, not the ringtone’s, and disconnect earphones.",
    ),
}
