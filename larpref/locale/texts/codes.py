from larpref.locale import Texts

TEXTS: Texts = {
    "empty": ("Collez d’abord un code.", "Paste a code first."),
    "foreign": ("Ce n’est pas un code de larpref.", "This is not a larpref code."),
    "truncated": (
        "Ce code est incomplet : il en manque la fin. Copiez-le en entier.",
        "This code is incomplete: its end is missing. Copy all of it.",
    ),
    "damaged": (
        "Ce code a été altéré en route. Scannez-le ou copiez-le de nouveau.",
        "This code was altered on its way. Scan or copy it again.",
    ),
    "oversized": (
        "Ce code est bien trop gros pour venir de larpref.",
        "This code is far too big to come from larpref.",
    ),
    "newer": (
        "Ce code vient d’une version plus récente (format {found}, ici {known}). Mettez larpref à jour.",
        "This code comes from a newer version (format {found}, here {known}). Update larpref.",
    ),
    "unknown": (
        "Ce code contient des données que cette version ne connaît pas. Mettez larpref à jour.",
        "This code holds data that this version does not know. Update larpref.",
    ),
    "invalid": ("Le contenu de ce code est invalide. {cause}", "This code’s content is invalid. {cause}"),
    "scan.short": ("Scan", "Scan"),
    "scan.title": ("Lire un code", "Read a code"),
    "scan.aim": (
        "Visez le code d’une fiche, d’un objet ou de règles maison.",
        "Aim at the code of a sheet, an item or house rules.",
    ),
    "scan.camera": ("Scanner avec la caméra", "Scan with the camera"),
    "scan.paste": ("Coller un code", "Paste a code"),
    "scan.field": ("Code reçu", "Code received"),
    "scan.read": ("Lire le code", "Read the code"),
    "scan.again": ("Lire un autre code", "Read another code"),
    "scan.nothing_yet": (
        "Rien ne change sur ce téléphone avant votre accord.",
        "Nothing changes on this phone until you agree.",
    ),
    "camera.denied": (
        "L’accès à la caméra est refusé. Autorisez-le dans les réglages du navigateur, ou collez le code.",
        "Access to the camera is denied. Allow it in the browser’s settings, or paste the code.",
    ),
    "camera.missing": (
        "Aucune caméra n’a été trouvée. Collez le code.",
        "No camera was found. Paste the code.",
    ),
    "camera.insecure": (
        "Le navigateur ne prête la caméra qu’aux adresses en https. Collez le code.",
        "The browser lends the camera to https addresses only. Paste the code.",
    ),
    "camera.failed": (
        "La caméra n’a pas démarré : une autre application s’en sert peut-être. "
        "Réessayez, ou collez le code.",
        "The camera did not start: another app may be using it. Try again, or paste the code.",
    ),
    "camera.no_decoder": (
        "Seule l’application web hors ligne scanne avec la caméra. "
        "Ici, lisez le code avec l’appareil photo d’un téléphone, puis collez son texte.",
        "Only the offline web app scans with the camera. "
        "Here, read the code with a phone’s camera app, then paste its text.",
    ),
    "mine": ("Montrer mon code", "Show my code"),
    "share": ("Partager", "Share"),
    "image": ("Code QR", "QR code"),
    "copy": ("Copier le code", "Copy the code"),
    "copied": ("Code copié.", "Code copied."),
    "too_dense": (
        "Cela ne tient pas dans un code QR. Copiez le code pour l’envoyer.",
        "This does not fit in a QR code. Copy the code to send it.",
    ),
    "how": (
        "Sur l’autre téléphone : onglet Arbitre, puis Scan.",
        "On the other phone: Referee tab, then Scan.",
    ),
    "show.sheet": (
        "La fiche, ses effets en cours et ses derniers coups.",
        "The sheet, its running effects and its latest blows.",
    ),
    "show.person": ("Fiche contrôlée : {pv} PV, {pa} PA.", "Audited sheet: {pv} PV, {pa} PA."),
    "next_person": ("Personne suivante", "Next person"),
    "fingerprint": ("Empreinte {code}", "Fingerprint {code}"),
    "compare": (
        "Même empreinte sur deux téléphones : mêmes règles.",
        "The same fingerprint on two phones means the same rules.",
    ),
    "changes": ("Ce qui va changer", "What will change"),
    "change": ("{new}, au lieu de : {old}", "{new}, instead of: {old}"),
    "added": ("Ajout : {new}", "Added: {new}"),
    "removed": ("Retrait : {old}", "Removed: {old}"),
    "sheet.new": (
        "Nouvelle fiche. Vous pouvez la consulter sans l’enregistrer.",
        "A new sheet. You can look at it without saving it.",
    ),
    "sheet.namesake": (
        "Une autre fiche porte déjà ce nom ici. Elle sera conservée.",
        "Another sheet here already has this name. It will be kept.",
    ),
    "sheet.known": (
        "Ce téléphone a une autre version de cette fiche. La remplacer peut s’annuler.",
        "This phone has another version of this sheet. Replacing it can be undone.",
    ),
    "sheet.same": (
        "Ce téléphone a déjà cette fiche, à l’identique.",
        "This phone already has this very sheet.",
    ),
    "sheet.archived": (
        "Elle est rangée dans les archives, et en sortira.",
        "It is in the archive, and will be brought back.",
    ),
    "sheet.received": ("Fiche reçue", "Sheet received"),
    "sheet.add": ("Enregistrer la fiche", "Save the sheet"),
    "sheet.replace": ("Remplacer ma fiche", "Replace my sheet"),
    "sheet.open": ("Ouvrir la fiche", "Open the sheet"),
    "sheet.same_rules": ("Mêmes règles maison qu’ici ({code}).", "Same house rules as here ({code})."),
    "sheet.other_rules": (
        "Ses règles maison diffèrent : {theirs}, contre {ours} ici.",
        "Their house rules differ: {theirs}, against {ours} here.",
    ),
    "running": ("Effets en cours", "Running effects"),
    "lasting": ("sans échéance", "no time limit"),
    "blows": ("Derniers coups", "Latest blows"),
    "blow": ("Il y a {ago}. Points perdus : {lost}", "{ago} ago. Points lost: {lost}"),
    "field.poisoned_pv": ("PV perdus par poison", "PV lost to poison"),
    "field.bruises": ("PV perdus par temporaire", "PV lost to temporaire"),
    "field.reminders": ("Rappels", "Reminders"),
    "kind.weapon": ("arme", "weapon"),
    "kind.shield": ("bouclier", "shield"),
    "kind.object": ("objet", "object"),
    "fragile": ("fragile", "fragile"),
    "rules.same": ("Ce téléphone suit déjà ces règles.", "This phone already follows these rules."),
    "rules.ours": ("Empreinte actuelle de ce téléphone : {code}", "This phone’s fingerprint now: {code}"),
    "rules.adopt": ("Adopter ces règles", "Adopt these rules"),
    "rules.adopted": ("Règles adoptées. Empreinte {code}", "Rules adopted. Fingerprint {code}"),
    "tag.owner": ("Appartient à {name}", "Belongs to {name}"),
    "tag.clean": ("Rien à signaler.", "Nothing to report."),
    "tag.rules": (
        "Contrôle refait avec les règles maison de ce téléphone.",
        "Audited again under this phone’s house rules.",
    ),
}
