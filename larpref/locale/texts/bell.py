"""The bell that rings a locked phone, and a screen that will not stay on."""

from larpref.locale import Texts

TEXTS: Texts = {
    "offer": ("Une cloche à la fin, même verrouillé ?", "A bell at the end, even when locked?"),
    "offer.risk": ("Elle peut trahir un joueur caché.", "It can give a hiding player away."),
    "yes": ("Sonner", "Ring"),
    "no": ("Non merci", "No thanks"),
    "needs_tap": (
        "La cloche est arrêtée : touchez l’écran pour la relancer.",
        "The bell has stopped: touch the screen to start it again.",
    ),
    "unplayable": (
        "Ce navigateur n’arrive pas à jouer la cloche : elle ne sonnera pas.",
        "This browser cannot play the bell: it will not ring.",
    ),
    "awake.old_ios": (
        "Avant iOS 18.4, une application de l’écran d’accueil ne peut pas garder l’écran allumé. "
        "Activez la cloche, ou allongez le verrouillage automatique de l’iPhone.",
        "Before iOS 18.4, a home-screen app cannot keep the screen on. "
        "Turn the bell on, or lengthen the iPhone’s Auto-Lock.",
    ),
    "awake.missing": (
        "Ce navigateur ne peut pas garder l’écran allumé. Activez la cloche, ou retardez la mise en veille.",
        "This browser cannot keep the screen on. Turn the bell on, or lengthen the screen’s timeout.",
    ),
    "awake.refused": (
        "Le téléphone refuse de garder l’écran allumé : l’économie d’énergie est peut-être activée.",
        "The phone refuses to keep the screen on: battery saving may be on.",
    ),
}
