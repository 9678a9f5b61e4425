"""Comparing what people type, whatever its case and accents."""

import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ʼ": "'"})


def fold(text: str) -> str:
    """`text` in lower case with no accents: « Cœur d’Éloïse » gives "coeur d'eloise"."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def encodable(value: object) -> str:
    """`value` as text that a screen or a file accepts: half of a surrogate pair becomes a question mark."""
    return str(value).encode(errors="replace").decode()
