"""Comparing what people type, whatever its case and accents."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ʼ": "'"})
_SOUNDS = (("ph", "f"), ("qu", "k"), ("ck", "k"), ("y", "i"), ("z", "s"), ("h", ""), ("ai", "e"))


def fold(text: str) -> str:
    """`text` in lower case with no accents: « Cœur d’Éloïse » gives "coeur d'eloise"."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def by_ear(word: str) -> str:
    """A rough spelling of a folded word, so that « fisik » and « physique » are one."""
    word = re.sub(r"c(?=[eiy])", "s", word)
    for written, heard in _SOUNDS:
        word = word.replace(written, heard)
    word = re.sub(r"([a-z])\1+", r"\1", word.replace("c", "k").replace("en", "an"))
    return word.removesuffix("e")


def slips(typed: str, meant: str, most: int = 1) -> int:
    """How many letters are missing, extra, wrong or swapped. Anything over `most` counts as `most + 1`."""
    if typed == meant:
        return 0
    if most == 0 or abs(len(typed) - len(meant)) > most:
        return most + 1
    same = 0
    while typed[same : same + 1] == meant[same : same + 1]:
        same += 1
    typed, meant = typed[same:], meant[same:]
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return 1 + min(slips(one, other, most - 1) for one, other in rests)


def encodable(value: object) -> str:
    """`value` as text that a screen or a file accepts: half of a surrogate pair becomes a question mark."""
    return str(value).encode(errors="replace").decode()
