"""Skills as people type them in a list: a name, doses, a cost in brackets and, after a colon, a call."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.larp.sheet import MAX_SHOUT, MAX_SKILL_NOTE, OwnSkill
from larpref.larp.skills import call_in
from larpref.names import MAX_NAME
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Gauge
from larpref.rulebook.skills import KINDS, MAX_DOSES, Kind, skill_key
from larpref.text import fold, slips

MAX_ENTRY = 500
_ENCLOSED = r"\([^()]*\)|\[[^\[\]]*\]|«[^«»]*»|“[^“”]*”|\"[^\"]*\""
_COLON = r":| [-–—=] "
_BULLET = re.compile(r"^(?:[-–—*•·/] ?|\d{1,2}[.)] )+")
_QUOTED = re.compile(r"[«“\"] ?(.+?) ?[»”\"]")
_DOSES = r"(?:[x×*] ?(\d{1,4})|(\d{1,4}) ?(?:[x×]|doses?|fois|uses?|charges?|utilisations?))"
_FREE = ("gratuit", "gratuite", "free")
_ON_SELF = re.compile(r" (?:sur soi|pour soi|on self|on yourself)$")


class Reading(NamedTuple):
    skill: OwnSkill
    doubts: tuple[Refusal, ...]
    """What was not understood, and so is not applied."""


def split_lines(cell: str) -> list[str]:
    """A line that ends inside brackets or quotes goes on."""
    return _split("\n".join(cell.splitlines()), "\n")


def split_skills(line: str) -> list[str]:
    """The entries of one line. After a colon, a comma belongs to the call, unless another colon follows."""
    entries: list[str] = []
    for part in _split(line, r"[;|•]| / "):
        found: list[str] = []
        for piece in _split(part, r",(?!\d)"):
            if found and _split(found[-1], _COLON)[1:] and not _split(piece, _COLON)[1:]:
                found[-1] += f",{piece}"
            else:
                found.append(piece)
        entries += (_BULLET.sub("", " ".join(each.split())).removesuffix(".") for each in found)
    return [entry for entry in entries if entry]


@lru_cache(maxsize=2048)
def read_skill(text: str, kind: Kind, rules: Rulebook) -> Reading:
    """`kind` is that of its column. Refuses a text that names nothing, or is too long to be one skill."""
    if len(text) > MAX_ENTRY:
        raise Refusal("skills.no_name", text=excerpt(text), limit=MAX_NAME)
    head, *tail = _split(" ".join(text.split()), _COLON, most=1)
    reader = _Reader(kind, rules)
    name = reader.name(head)
    if not 0 < len(name) <= MAX_NAME or not any(map(str.isalpha, name)):
        raise Refusal("skills.no_name", text=excerpt(text), limit=MAX_NAME)
    row = rules.skill_named(name)
    reader.kind = row.kind if row else kind
    for piece in _split(tail[0], " · ") if tail else ():
        reader.detail(piece.strip())
    doubts = [Refusal("skills.unread", skill=name, text=excerpt(each)) for each in reader.unread]
    if row is None and (near := _near(name, rules)):
        doubts.append(Refusal("skills.near", skill=name, other=rules.skills[near].title))
    fields = reader.fields | ({} if reader.kind == "skill" else {"kind": reader.kind})
    return Reading(OwnSkill(name=name, **fields), tuple(doubts))


def written(own: OwnSkill, rules: Rulebook) -> str:
    """As `read_skill` reads it."""

    def points(figures: Mapping[str, int], sign: str = "") -> str:
        names = {key: row.brief(rules.language) for key, row in rules.gauges.items()}
        return ", ".join(f"{sign}{count} {names.get(key, key)}" for key, count in figures.items())

    french = rules.language == "fr"
    head = own.name + (f" x{own.doses}" if own.doses else "")
    if own.cost is not None:
        head += f" ({points(own.cost) or ('gratuit' if french else 'free')})"
    shout = own.shout if not own.shout or call_in(own.shout, rules) else f"« {own.shout} »"
    gain = points(own.gain, "+")
    if gain and own.kind != "potion":
        gain += " sur soi" if french else " on self"
    tail = " · ".join(filter(None, (shout, gain, own.note)))
    return f"{head}{' : ' if french else ': '}{tail}" if tail else head


def slot_of(own: OwnSkill, rules: Rulebook) -> str:
    """Its key among a person's skills: the same under any name that the rulebook has for it."""
    row = rules.skill_named(own.name)
    return f"{row.kind}:{skill_key(row.key)}" if row else f"{own.kind}:{own.key}"


def slot_kind(slot: str) -> Kind:
    return next((kind for kind in KINDS if slot.startswith(f"{kind}:")), KINDS[0])


def listed_skills(texts: Mapping[str, str], rules: Rulebook) -> dict[str, OwnSkill]:
    """A person's skills by their key. Of two that are one skill, the later stands."""
    found: dict[str, tuple[str, OwnSkill]] = {}
    for key, text in texts.items():
        with suppress(Refusal):
            own = read_skill(text, slot_kind(key), rules).skill
            found[slot_of(own, rules).partition(":")[2]] = key, own
    return dict(found.values())


class _Reader:
    def __init__(self, kind: Kind, rules: Rulebook) -> None:
        self.kind, self.rules = kind, rules
        self.fields: dict[str, Any] = {}
        self.unread: list[str] = []

    def name(self, head: str) -> str:
        """`head` less its cost and its doses. Brackets that give neither are part of the name."""
        name = " ".join(re.sub(r"\(([^()]*)\)|\[([^\[\]]*)\]", self._bracket, head).split())
        if self.rules.skill_named(name):
            return name
        for pattern in (rf" {_DOSES}$", r" \d{1,4} ?\D+$", rf" {_DOSES}$", rf"^{_DOSES} (?:de |d['’]|of )?"):
            found = re.search(pattern, name, re.IGNORECASE)
            if found and self._figure(re.sub(r" (?:de |d['’]|of )$", "", found[0]).strip()):
                name = name[: found.start()] + name[found.end() :]
        self.unread += [found[0].strip() for found in re.finditer(rf" {_DOSES}$", name, re.IGNORECASE)]
        if found := re.fullmatch(r"(\d{1,2}) (.+)", name):
            row = self.rules.skill_named(found[2])
            if (row.kind if row else self.kind) == "potion" and self._figure(f"x{found[1]}"):
                return found[2]
        return name

    def detail(self, piece: str) -> None:
        quoted = _QUOTED.fullmatch(piece)
        shout = quoted[1] if quoted else piece
        gain = self._points(_ON_SELF.sub("", piece), self.rules.gauges, r"\+ ?")
        if piece.isdecimal() and self.kind == "potion" and self._figure(f"x{piece}"):
            return
        if not piece or self._figure(piece):
            return
        if gain and all(gain.values()) and (self.kind == "potion" or _ON_SELF.search(piece)):
            self.fields["gain"] = gain
        elif len(shout) <= MAX_SHOUT and (quoted or (not piece.isdecimal() and call_in(shout, self.rules))):
            self.fields["shout"] = shout
        else:
            self.unread.append(piece)
            note = " · ".join(filter(None, (self.fields.get("note"), piece)))
            self.fields["note"] = note if len(note) <= MAX_SKILL_NOTE else note[: MAX_SKILL_NOTE - 1] + "…"

    def _bracket(self, found: re.Match[str]) -> str:
        pieces = [piece.strip() for piece in re.split(r",(?!\d)|[;+]", found[1] or found[2] or "")]
        if self.kind == "potion":
            pieces = [f"x{piece}" if piece.isdecimal() else piece for piece in pieces]
        rest = [piece for piece in pieces if piece and not self._figure(piece)]
        for piece in (piece for piece in rest if any(map(str.isdigit, piece))):
            self.unread.append(piece)
            if piece[0].isdigit():  # It may be a cost, for which the usual one must not stand in.
                self.fields.setdefault("cost", {})
        return found[0] if rest == pieces else f" ({', '.join(rest)}) " if rest else " "

    def _figure(self, piece: str) -> bool:
        """Takes a cost or a number of doses, if that is what `piece` is."""
        cost = self._points(piece, self.rules.spent_resources, r"(?:(?:co[uû]t|cost) ?:? ?)?")
        if cost or fold(piece) in _FREE:
            self.fields["cost"] = self.fields.get("cost", {}) | {key: n for key, n in cost.items() if n}
            return True
        doses = re.fullmatch(_DOSES, piece, re.IGNORECASE)
        if doses and 0 < (count := int(doses[1] or doses[2])) <= MAX_DOSES:
            self.fields["doses"] = count
            return True
        return False

    def _points(self, text: str, gauges: Mapping[str, Gauge], before: str) -> dict[str, int]:
        """Empty unless all of `text` is points of these gauges."""
        points = {}
        for piece in text.split(","):
            found = re.fullmatch(rf"{before}(\d{{1,4}}) ?(\D+)", piece.strip(), re.IGNORECASE)
            named = (key for key, row in gauges.items() if found and skill_key(found[2]) in self._names(row))
            if found is None or (key := next(named, None)) is None:
                return {}
            points[key] = int(found[1])
        return points

    def _names(self, row: Gauge) -> Iterator[str]:
        headers = self.rules.checkin.headers.get(row.key, ())
        return map(skill_key, (row.key, *row.title.values(), *row.brief.values(), *headers))


def _split(text: str, separator: str, most: int | None = None) -> list[str]:
    """Outside brackets and quotes."""
    cuts = [found for found in re.finditer(f"{_ENCLOSED}|({separator})", text) if found[1]][:most]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _near(name: str, rules: Rulebook) -> str | None:
    typed = skill_key(name)
    rows = rules.skills.items() if len(typed) > 4 else ()
    return next((key for key, row in rows if any(slips(typed, each) < 2 for each in row.spellings)), None)
