"""Numbers below one thousand, spelled out in French or English."""

from collections.abc import Sequence

_FRENCH = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_ENGLISH = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = {
    **{"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60},
    **{"septante": 70, "huitante": 80, "octante": 80, "nonante": 90},
    **{"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60},
    **{"seventy": 70, "eighty": 80, "ninety": 90},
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
_HUNDRED = ("cent", "cents", "hundred")
FRENCH_NUMBERS = (*(word for word in _FRENCH.split() if len(word) > 3), *list(_TENS)[:5])


def read_number(words: Sequence[str], start: int) -> tuple[int, int] | None:
    """The longest number spelled from `words[start]` on, and how many words it takes."""
    count, length = _below_hundred(words, start) or (1, 0)
    end = start + length
    if not (0 < count < 10 and end < len(words) and words[end] in _HUNDRED):
        return (count, length) if length else None
    link = int(end + 1 < len(words) and words[end + 1] == "and")
    rest, more = _below_hundred(words, end + 1 + link) or (0, -link)
    return 100 * count + rest, length + 1 + link + more


def _below_hundred(words: Sequence[str], start: int) -> tuple[int, int] | None:
    for length in range(min(4, len(words) - start), 0, -1):
        if (value := _SPELLED.get(tuple(words[start : start + length]))) is not None:
            return value, length
    return None
