"""What the four tabletop systems share."""

from larpref.locale import Texts

TEXTS: Texts = {
    "title": ("Table", "Table"),
    "about.ardri": (
        "3d12 sous un seuil ; fatigue, armure et blessures",
        "3d12 under a seuil; fatigue, armour and wounds",
    ),
    "about.ether": (
        "Actions partagées entre attaque et parade ; esquive et magie",
        "Actions shared by attack and parade; esquive and magic",
    ),
    "about.lud": ("Un d6 contre un d6, pour jouer sur forum", "One d6 against another, for forum play"),
    "about.grimoire": (
        "Initiative au d12, Défis et Contestations",
        "d12 initiative, Défis and Contestations",
    ),
    "new": ("Nouvelle rencontre", "New encounter"),
    "default_name": ("Rencontre", "Encounter"),
    "none": ("Aucune rencontre", "No encounters"),
    "name": ("Nom de la rencontre", "Name of the encounter"),
    "options": ("Options : {name}", "Options: {name}"),
    "archive": ("Ranger", "Put away"),
    "unarchive": ("Ressortir", "Bring back"),
    "archived": ("Rencontres rangées", "Encounters put away"),
    "rules": ("Règles", "Rules"),
    "history": ("Historique", "History"),
    "no_history": ("Rien n’a encore été joué", "Nothing has been played yet"),
    "older": ("Plus anciens", "Older"),
    "undo": ("Annuler", "Undo"),
    "redo": ("Rétablir", "Redo"),
    "undone": ("Annulé : {what}", "Undone: {what}"),
    "redone": ("Rétabli : {what}", "Redone: {what}"),
    "saved": ("Combattants gardés", "Saved combatants"),
    "no_saved": ("Aucun combattant gardé pour ce jeu.", "No combatant is saved for this game."),
    "kept": ("{name} rejoint les combattants gardés.", "{name} joins the saved combatants."),
    "forget": ("Oublier {name}", "Forget {name}"),
    "forget_detail": (
        "Les rencontres qui l’emploient ne changent pas.",
        "Encounters that use them do not change.",
    ),
    "roll": ("Lancer", "Roll"),
    "real_dice": ("Ou vos vrais dés", "Or your real dice"),
    "die": ("Dé {number} sur {count} : d{sides}", "Die {number} of {count}: d{sides}"),
    "face": ("d{sides} : {face}", "d{sides}: {face}"),
    "erase": ("Effacer le dernier dé", "Erase the last die"),
    "odds": ("Chances", "Odds"),
    "rolled": ("{what} : {dice}.", "{what}: {dice}."),
    "submit": ("Valider", "Confirm"),
    "type": ("Saisir {label}", "Type {label}"),
    "not_a_number": (
        "{label} : un nombre entier de {low} à {high}.",
        "{label}: a whole number from {low} to {high}.",
    ),
    "bad_field": ("{label} : valeur absente ou impossible.", "{label}: missing or impossible value."),
    "skipped": ("Sans effet : ce geste ne s’applique plus.", "No effect: this move no longer applies."),
    "too_many_dice": ("Un jet compte {limit} dés au plus.", "A roll has {limit} dice at most."),
    "dice_count": (
        "Ce jet demande {wanted} dés, pas {given}.",
        "This roll takes {wanted} dice, not {given}.",
    ),
    "impossible_face": ("Un d{sides} ne peut pas faire {face}.", "A d{sides} cannot show {face}."),
    "dice_left_over": (
        "Il y a plus de jets que ce geste n’en demande.",
        "There are more rolls than this move takes.",
    ),
}
