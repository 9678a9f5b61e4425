from larpref.locale import Texts

TEXTS: Texts = {
    "game": ("Le jeu", "The game"),
    "device": ("Cet appareil", "This device"),
    "motto": (
        "Le compagnon de GN, sans réseau et sans compte.",
        "The LARP companion: no signal, no account.",
    ),
    "title": ("Réglages", "Settings"),
    "title.help": ("Langue, thème, taille du texte", "Language, theme, text size"),
    "language": ("Langue", "Language"),
    "language.fr": ("Français", "Français"),
    "language.en": ("English", "English"),
    "theme": ("Thème", "Theme"),
    "theme.dark": ("Sombre", "Dark"),
    "theme.dark.help": ("Discret, lisible du matin au soir.", "Discreet, and readable from dawn to dusk."),
    "theme.night": ("Nuit rouge", "Red night"),
    "theme.night.help": (
        "Du rouge seul : les yeux restent habitués au noir.",
        "Red only: eyes stay used to the dark.",
    ),
    "theme.sun": ("Soleil", "Sunlight"),
    "theme.sun.help": ("Encre sur parchemin, pour le plein jour.", "Ink on parchment, for broad daylight."),
    "text_size": ("Taille du texte", "Text size"),
    "text_size.normal": ("Normale", "Normal"),
    "text_size.large": ("Grande", "Large"),
    "house_rules": ("Règles maison", "House rules"),
    "house_rules.help": (
        "Variantes, plafonds et durées de votre GN",
        "Your game’s variants, caps and durations",
    ),
}
