"""Numbers below one hundred, spelled out in French or English."""

from collections.abc import Sequence

_FRENCH = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = {
    **{"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60},
    **{"septante": 70, "huitante": 80, "nonante": 90},
    **{"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90},
}


def _spellings() -> dict[tuple[str, ...], int]:
    small = {(word,): n for words in (_FRENCH, _ENGLISH) for n, word in enumerate(words.split())}
    below_twenty: dict[tuple[str, ...], int] = {**small, ("une",): 1}  # type: ignore[dict-item]
    below_twenty |= {("dix", "sept"): 17, ("dix", "huit"): 18, ("dix", "neuf"): 19}
    spelled = below_twenty | {("quatre", "vingts"): 80}
    for tens, base in [*(((word,), n) for word, n in _TENS.items()), (("quatre", "vingt"), 80)]:
        spelled[tens] = base
        for words, n in below_twenty.items():
            if 0 < n < (20 if tens[-1] == "soixante" or len(tens) == 2 else 10):
                spelled[(*tens, *words)] = base + n
                if n % 10 == 1:
                    spelled[(*tens, "et", *words)] = base + n
    return spelled


_SPELLED = _spellings()
NUMBER_WORDS = tuple(words[0] for words in _SPELLED if len(words) == 1)


def read_number(words: Sequence[str], start: int) -> tuple[int, int] | None:
    """The longest number spelled from `words[start]` on, and how many words it takes."""
    for length in range(min(4, len(words) - start), 0, -1):
        if (value := _SPELLED.get(tuple(words[start : start + length]))) is not None:
            return value, length
    return None
