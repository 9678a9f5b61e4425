"""The reference's screens."""

from larpref.locale import Texts

TEXTS: Texts = {
    "books": ("Règles des jeux de table", "Tabletop rules"),
    "title": ("Règles", "Rules"),
    "search": ("Chercher une règle", "Search the rules"),
    "hint": ("critique armure, paralysie", "critique armour, paralysis"),
    "clear": ("Effacer la recherche", "Clear the search"),
    "nothing": ("Aucune règle trouvée", "No rule found"),
    "nothing.help": (
        "Essayez un autre mot. Ce que le livre ne dit pas se demande à l’organisation.",
        "Try another word. What the rulebook does not say is a question for the organisers.",
    ),
    "more": ("Voir les autres ({count})", "Show the rest ({count})"),
    "names": ("Aussi : {names}", "Also: {names}"),
    "section": ("Livre de règles : {section}", "Rulebook: {section}"),
    "related": ("Voir aussi", "See also"),
}
