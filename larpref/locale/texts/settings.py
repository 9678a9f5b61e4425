from larpref.locale import Texts

TEXTS: Texts = {
    "game": ("Le jeu", "The game"),
    "device": ("Cet appareil", "This device"),
    "motto": (
        "Le compagnon de GN, sans réseau et sans compte.",
        "The LARP companion: no signal, no account.",
    ),
    "title": ("Réglages", "Settings"),
    "title.help": ("Langue, thème, taille du texte, minuteurs", "Language, theme, text size, timers"),
    "language": ("Langue", "Language"),
    "language.fr": ("Français", "Français"),
    "language.en": ("English", "English"),
    "theme": ("Thème", "Theme"),
    "theme.dark": ("Sombre", "Dark"),
    "theme.dark.help": ("Discret, lisible du matin au soir.", "Discreet, and readable from dawn to dusk."),
    "theme.night": ("Nuit rouge", "Red night"),
    "theme.night.help": (
        "Du rouge seul : les yeux restent habitués au noir.",
        "Red only: eyes stay used to the dark.",
    ),
    "theme.sun": ("Soleil", "Sunlight"),
    "theme.sun.help": ("Encre sur parchemin, pour le plein jour.", "Ink on parchment, for broad daylight."),
    "text_size": ("Taille du texte", "Text size"),
    "text_size.normal": ("Normale", "Normal"),
    "text_size.large": ("Grande", "Large"),
    "buttons": ("Boutons", "Buttons"),
    "buttons.still": ("Sobres", "Still"),
    "buttons.lit": ("Éclairés", "Lit"),
    "buttons.help": (
        "Éclairés, ils réagissent au doigt et se parcourent au clavier. Sobres, ils ménagent la batterie.",
        "Lit buttons respond under a finger and work with a keyboard. Still ones spare the battery.",
    ),
    "timers": ("Minuteurs", "Timers"),
    "stay_awake": ("Garder l’écran allumé", "Keep the screen on"),
    "stay_awake.help": ("Tant qu’un minuteur tourne.", "While a timer runs."),
    "stay_awake.dimmed": (
        "Tant qu’un minuteur tourne. Il s’assombrit après 15 s sans toucher.",
        "While a timer runs. It dims after 15 s without a touch.",
    ),
    "bell": ("Cloche, même verrouillé", "Bell, even when locked"),
    "bell.help": (
        "Sonne à chaque fin, jusqu’à une heure d’avance, et coupe la musique. "
        "Elle peut trahir un joueur caché.",
        "Rings at each ending, up to an hour ahead, and pauses music. It can give a hiding player away.",
    ),
    "sound": ("Sonner à la fin", "Sound at the end"),
    "sound.help": (
        "Trois bips, écran allumé seulement, même en mode silencieux.",
        "Three beeps, only while the screen is on, even in silent mode.",
    ),
    "flash": ("Faire clignoter l’écran", "Flash the screen"),
    "flash.help": ("Trois éclats, quand rien n’a sonné.", "Three flashes, when nothing has sounded."),
    "try_signal": ("Essayer le signal", "Try the signal"),
    "locked": (
        "Sans la cloche, un téléphone verrouillé reste muet : larpref dit au retour ce qui s’est terminé. "
        "Ici, ni un iPhone, ni Firefox, ni un Android en mode silencieux ne vibrent.",
        "Without the bell, a locked phone stays silent: larpref tells you on your return what has ended. "
        "Here an iPhone, Firefox and an Android in silent mode do not vibrate.",
    ),
    "no_bell": (
        "Seule l’application web hors ligne sonne, même verrouillée. "
        "Ici, larpref dit au retour ce qui s’est terminé.",
        "Only the offline web app rings, even when locked. "
        "Here larpref tells you on your return what has ended.",
    ),
    "house_rules": ("Règles maison", "House rules"),
    "house_rules.help": (
        "Variantes, plafonds et durées de votre GN",
        "Your game’s variants, caps and durations",
    ),
    "variants": ("Variantes", "Variants"),
    "numbers": ("Valeurs", "Values"),
    "durations": ("Durées", "Durations"),
    "from_now": (
        "Un changement vaut pour la suite : les coups déjà notés restent tels quels.",
        "A change applies from now on: blows already recorded stay as they are.",
    ),
    "default": ("Par défaut : {value}", "Default: {value}"),
    "changed": ("Modifié. Par défaut : {value}", "Changed. Default: {value}"),
    "reset": ("Tout rétablir", "Reset all"),
    "reset.title": ("Revenir aux règles par défaut ?", "Go back to the default rules?"),
    "reset.text": ("Règles maison à effacer : {count}.", "House rules to clear: {count}."),
    "reset.yes": ("Rétablir", "Reset"),
    "above_maximum": (
        "« {field} » ne peut pas dépasser « {ceiling} » ({limit}).",
        "“{field}” cannot be above “{ceiling}” ({limit}).",
    ),
    "too_low": ("« {field} » : il en faut au moins {limit}.", "“{field}”: it takes at least {limit}."),
}
