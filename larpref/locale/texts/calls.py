"""Why a call cannot be read."""

from larpref.locale import Texts

TEXTS: Texts = {
    "unknown": ("Mot inconnu : « {word} ».", "Unknown word: “{word}”."),
    "unknown_near": (
        "Mot inconnu : « {word} ». Vouliez-vous dire « {keyword} » ?",
        "Unknown word: “{word}”. Did you mean “{keyword}”?",
    ),
    "too_long": ("Annonce illégale : plus de {limit} caractères.", "Illegal call: over {limit} characters."),
    "force": (
        "Annonce illégale : « force » s’annonce en lutte, pas sur un coup.",
        "Illegal call: “force” is called in a lutte, not on a blow.",
    ),
    "half": (
        "Annonce illégale : « {word} » ne s’emploie que dans « {keyword} ».",
        "Illegal call: “{word}” is only used in “{keyword}”.",
    ),
    "duration_alone": (
        "Annonce illégale : une durée sans effet.",
        "Illegal call: a duration with no effect.",
    ),
    "unit_alone": ("Annonce illégale : « {word} » sans nombre.", "Illegal call: “{word}” with no number."),
    "bad_number": (
        "Annonce illégale : {number} n’est pas un nombre entier de 1 à {limit}.",
        "Illegal call: {number} is not a whole number from 1 to {limit}.",
    ),
    "bad_duration": (
        "Annonce illégale : une durée va de 1 seconde à {days} jours.",
        "Illegal call: a duration runs from 1 second to {days} days.",
    ),
    "split_second": (
        "Annonce illégale : une durée se compte en secondes entières.",
        "Illegal call: a duration is counted in whole seconds.",
    ),
    "two_numbers": (
        "Annonce ambiguë : {first} ou {second} dégâts ? Une durée prend son unité.",
        "Ambiguous call: {first} or {second} damage? A duration needs its unit.",
    ),
    "two_durations": (
        "Annonce ambiguë : donnez une seule durée, ou une par effet.",
        "Ambiguous call: give one duration, or one for each effect.",
    ),
    "metres": (
        "Annonce ambiguë : seul repoussement prend une distance, et une seule. Pour des minutes : « min ».",
        "Ambiguous call: only repoussement takes a distance, and only one. For minutes, write “min”.",
    ),
    "damage_or_duration": (
        "Annonce ambiguë : « {number} {effect} » pour des dégâts, ou « {effect} {number} s » ou « min ».",
        "Ambiguous call: write “{number} {effect}” for damage, or “{effect} {number} s” or “min”.",
    ),
    "damage_or_metres": (
        "Annonce ambiguë : écrivez « {number} {effect} » pour des dégâts, ou ajoutez une unité.",
        "Ambiguous call: write “{number} {effect}” for damage, or add a unit.",
    ),
    "two_commands": (
        "Annonce ambiguë : l’ordre est-il « {first} » ou « {second} » ?",
        "Ambiguous call: is the command “{first}” or “{second}”?",
    ),
    "long_command": (
        "Annonce illégale : un ordre est un mot de {limit} lettres au plus.",
        "Illegal call: a command is one word of {limit} letters at most.",
    ),
}
