"""What phones hand each other by QR code or by pasting: a sheet, a creature, an item's tag, or house rules.

docs/codes.md has the format. Countdowns travel as times left, so clocks need not agree.
"""

import base64
import hashlib
import json
import re
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Field, StringConstraints, ValidationError, field_validator

from larpref.errors import Refusal
from larpref.exchange.invitations import Invitation
from larpref.exchange.legacy import DICTIONARY
from larpref.exchange.notices import SharedNotice
from larpref.game.bestiary import Creature
from larpref.larp.actions import Blow
from larpref.larp.calls import Call, Keyword, Points
from larpref.larp.creation import check_sheet
from larpref.larp.gear import Gear
from larpref.larp.sheet import Instant, Keywords, Sheet
from larpref.model import Frozen, Name
from larpref.reading import invalid, load_json
from larpref.rulebook import Rulebook, builtin

FORMAT = 1
MAX_TEXT = 20_000
MAX_INFLATED = 100_000
MAX_BLOWS = 5
MAX_DEVICES = 500
EASY_LENGTH = 419
"""What a QR code of 65 squares a side holds. Blows are dropped to stay within it."""
CREATURE_LENGTH = 816
"""What one of 89 squares holds. A briefing is cut to stay within it."""

_Model = TypeVar("_Model", bound=Frozen)
_Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
_Id = Annotated[str, StringConstraints(pattern=r"^[^/\x00-\x1f]{1,100}$")]
_Fingerprint = Annotated[str, StringConstraints(pattern=r"^[0-9A-Z]{3}-[0-9A-Z]{3}$")]
_Device = Annotated[str, StringConstraints(max_length=100)]
_Clock = Annotated[int, Field(ge=0, lt=2**53)]
_LATEST = 2**52
_START = re.compile(r"LARPREF(\d{1,4})-")
_HEAD_BYTES, _HEAD_LETTERS = 10, 16
_FINGERPRINT_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class RecentBlow(NamedTuple):
    at: int
    blow: Blow
    lost: int
    """The points it took, from all pools together."""


class SharedSheet(NamedTuple):
    """A sheet on the reader's clock, with its latest blows, newest first."""

    id: str
    sheet: Sheet
    recent: tuple[RecentBlow, ...]
    fingerprint: str | None
    """That of the sender's rules, if the code has it."""
    digest: str | None = None
    """That of the sender's rulebook, unless it is the app's default."""
    origin: "Origin | None" = None
    invitation: Invitation | None = None
    """What the desk gives a player with it."""


class Origin(Frozen):
    """Where a sheet in play comes from: the events that it has `seen`, its device and that one's time."""

    seen: Annotated[dict[_Device, _Clock], Field(max_length=MAX_DEVICES)]
    device: _Device
    at: _Clock
    sure: bool = False
    """Whether it sets its time by a hub."""
    game: _Device | None = None
    """The id of its game, if that has one."""
    age: Annotated[int, Field(ge=0, lt=2**40)] | None = None
    """For how many seconds the sheet has been in play, so that no earlier phase is given to it."""


class SharedRules(Frozen):
    """A rulebook other than the app's default, which is too large to travel, and its house rules."""

    name: Keyword
    digest: _Digest
    rules: dict[str, Any] = Field(default_factory=dict)


class SharedCreature(Frozen):
    """A creature of the bestiary and, for one of a wave, the id and `name` of the sheet that plays it."""

    id: _Id
    creature: Creature
    edition: _Clock = 0
    game: _Device | None = None
    fingerprint: _Fingerprint | None = None
    digest: _Digest | None = None
    sheet_id: _Id | None = None
    name: Name | None = None

    @property
    def sheet(self) -> Sheet:
        return self.creature.sheet


class Tag(Frozen):
    owner: Name
    gear: Gear


class _PackedBlow(Frozen):
    ago: Instant
    call: Call
    on: Name | None = None
    lost: Points = 0
    circumstances: Keywords = ()


class _PackedSheet(Frozen):
    id: _Id
    sheet: Sheet
    blows: Annotated[tuple[_PackedBlow, ...], Field(max_length=MAX_BLOWS)] = ()
    fingerprint: _Fingerprint | None = None
    digest: _Digest | None = None
    origin: Origin | None = None
    invitation: Invitation | None = None

    @field_validator("sheet")
    @classmethod
    def _items_differ(cls, sheet: Sheet) -> Sheet:
        if len({item.name for item in sheet.items}) < len(sheet.items):
            raise ValueError("two items have one name")
        return sheet


def sheet_code(
    id: str,
    sheet: Sheet,
    now: int,
    recent: Sequence[RecentBlow] = (),
    rules: Rulebook | None = None,
    origin: Origin | None = None,
    invitation: Invitation | None = None,
) -> str:
    """`recent` is newest first, and loses its oldest blows if the code would be hard to scan.

    Times left are rounded up to the second. Of `rules`, only the fingerprint and the digest travel.
    """
    packed = _PackedSheet(
        id=id,
        sheet=sheet.retimed(lambda ends: max(0, -((now - ends) // 1000))),
        fingerprint=None if rules is None else fingerprint(rules),
        digest=None if rules is None or _is_default(rules) else rules.digest,
        origin=origin,
        invitation=invitation,
    )
    blows = tuple(
        _PackedBlow(
            ago=max(0, now - at) // 1000,
            call=blow.call,
            on=blow.on,
            lost=lost,
            circumstances=blow.circumstances,
        )
        for at, blow, lost in recent[:MAX_BLOWS]
    )
    while True:
        code = _write("sheet", packed.but(blows=blows))
        if len(code) <= EASY_LENGTH or len(blows) <= 1:
            return code
        blows = blows[:-1]


def creature_code(
    id: str,
    creature: Creature,
    rules: Rulebook,
    *,
    edition: int = 0,
    game: str | None = None,
    sheet_id: str | None = None,
    name: str | None = None,
    length: int = CREATURE_LENGTH,
) -> str:
    """The briefing loses its last words if the code would be longer than `length`. Nothing else is cut.

    `creatures.code_of` fills in the `edition` and the `game` from a journal.
    """
    shared = SharedCreature(
        id=id,
        creature=creature,
        edition=edition,
        game=game,
        fingerprint=fingerprint(rules),
        digest=None if _is_default(rules) else rules.digest,
        sheet_id=sheet_id,
        name=name,
    )

    def cut_at(end: int) -> str:
        briefing = f"{creature.briefing[:end]}…"
        return _write("creature", shared.but(creature=creature.but(briefing=briefing, cut=True)))

    if len(whole := _write("creature", shared)) <= length or not creature.briefing:
        return whole
    ends = [0, *(gap.start() for gap in re.finditer(r"\s+", creature.briefing))]
    return cut_at(ends[max(0, bisect_right(ends, length, key=lambda end: len(cut_at(end))) - 1)])


def item_code(person_name: str, gear: Gear) -> str:
    return _write("item", Tag(owner=person_name, gear=gear))


def invitation_code(invitation: Invitation) -> str:
    return _write("invitation", invitation)


def notice_code(notice: SharedNotice) -> str:
    return _write("notice", notice)


def rules_code(rules: Rulebook) -> str:
    if not _is_default(rules):
        return _write("rulebook", SharedRules(name=rules.name, digest=rules.digest, rules=rules.changes()))
    return wrap(json.dumps({"rules": rules.changes()}, separators=(",", ":")).encode())


def fingerprint(rules: Rulebook) -> str:
    """Six characters to read aloud, like `7KQ-M2X`: the same for the same rules, on any phone."""
    content = rules.changes() if _is_default(rules) else [rules.digest, rules.changes()]
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).digest()
    letters = "".join(_FINGERPRINT_LETTERS[byte % 32] for byte in digest[:6])
    return f"{letters[:3]}-{letters[3:]}"


Content = SharedSheet | SharedCreature | Tag | Rulebook | SharedRules | Invitation | SharedNotice


def read_code(text: str, now: int) -> Content:
    """The first code in `text`, whatever its case, its line breaks and the words around it."""
    content = _unwrap(text)
    try:
        value = load_json(content.decode(errors="replace"))
    except Refusal as refusal:
        raise Refusal("codes.invalid", cause=refusal) from refusal
    match value:
        case {"sheet": fields, **rest} if not rest:
            return _on_clock(_validated(_PackedSheet, fields), now)
        case {"creature": fields, **rest} if not rest:
            return _validated(SharedCreature, fields)
        case {"item": fields, **rest} if not rest:
            return _validated(Tag, fields)
        case {"rules": fields, **rest} if not rest:
            return with_variants(builtin(), fields)
        case {"rulebook": fields, **rest} if not rest:
            return _validated(SharedRules, fields)
        case {"invitation": fields, **rest} if not rest:
            return _validated(Invitation, fields)
        case {"notice": fields, **rest} if not rest:
            return _validated(SharedNotice, fields).checked(now)
    raise Refusal("codes.unknown")


def with_variants(rules: Rulebook, changes: Any) -> Rulebook:
    """The rulebook under the house rules of a code."""
    if not isinstance(changes, dict):
        raise Refusal("codes.damaged")
    try:
        return rules.varied(changes)
    except Refusal as refusal:
        newer = refusal.key == "reading.unknown_key"
        raise Refusal("codes.unknown" if newer else "codes.invalid", cause=refusal) from refusal


def check_arrival(sheet: Sheet, rules: Rulebook) -> None:
    try:
        check_sheet(sheet, rules)
    except Refusal as refusal:
        # The sender's default may be that of a newer version.
        newer = refusal.key == "larp.not_in_rulebook" and _is_default(rules)
        raise Refusal("codes.unknown" if newer else "codes.invalid", cause=refusal) from refusal


def _is_default(rules: Rulebook) -> bool:
    return rules.digest == builtin().digest


def wrap(content: bytes) -> str:
    """The code that carries `content`, which is JSON."""
    packer = zlib.compressobj(9, wbits=-15, zdict=DICTIONARY)
    body = packer.compress(content) + packer.flush()
    head = len(body).to_bytes(3) + zlib.crc32(body).to_bytes(4)
    data = head + _head_check(head) + body
    return f"LARPREF{FORMAT}-{base64.b32encode(data).decode().rstrip('=')}"


def _write(kind: str, model: Frozen) -> str:
    content = {kind: model.model_dump(mode="json", exclude_defaults=True)}
    return wrap(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode())


def _head_check(head: bytes) -> bytes:
    """Tells a mistyped length from a code cut short."""
    return zlib.crc32(head).to_bytes(4)[:3]


def _unwrap(text: str) -> bytes:
    if len(text) > MAX_TEXT:
        raise Refusal("codes.oversized")
    letters = "".join(char for char in text.upper() if char.isprintable() and not char.isspace())
    if not letters:
        raise Refusal("codes.empty")
    start = _START.search(letters)
    if start is None:
        begun = len(letters) >= len("LARP") and f"LARPREF{FORMAT}".startswith(letters)
        raise Refusal("codes.truncated" if begun else "codes.foreign")
    if int(start[1]) > FORMAT:
        raise Refusal("codes.newer", found=int(start[1]), known=FORMAT)
    letters = letters[start.end() :]
    head = _bytes(letters, _HEAD_BYTES)
    if int(start[1]) != FORMAT or _head_check(head[:7]) != head[7:]:
        raise Refusal("codes.damaged")
    body = _bytes(letters[_HEAD_LETTERS:], int.from_bytes(head[:3]))
    if zlib.crc32(body).to_bytes(4) != head[3:7]:
        raise Refusal("codes.damaged")
    unpacker = zlib.decompressobj(wbits=-15, zdict=DICTIONARY)
    try:
        content = unpacker.decompress(body, MAX_INFLATED + 1)
    except zlib.error:
        raise Refusal("codes.damaged") from None
    if len(content) > MAX_INFLATED:
        raise Refusal("codes.oversized")
    if not unpacker.eof:
        raise Refusal("codes.damaged")
    return content


def _bytes(letters: str, count: int) -> bytes:
    needed = -(-count * 8 // 5)
    if len(letters) < needed:
        raise Refusal("codes.truncated")
    try:
        return base64.b32decode(letters[:needed] + "=" * (-needed % 8))
    except ValueError:
        raise Refusal("codes.damaged") from None


def _validated(model: type[_Model], fields: Any) -> _Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        newer = error.errors()[0]["type"] == "extra_forbidden"
        raise Refusal("codes.unknown" if newer else "codes.invalid", cause=invalid(error)) from error


def _on_clock(packed: _PackedSheet, now: int) -> SharedSheet:
    recent = tuple(
        RecentBlow(
            now - each.ago * 1000,
            Blow(call=each.call, on=each.on, circumstances=each.circumstances),
            each.lost,
        )
        for each in packed.blows
    )
    sheet = packed.sheet.retimed(lambda left: min(now + left * 1000, _LATEST))
    if packed.digest is None and sheet.rulebook == builtin().name:
        check_arrival(sheet, builtin())
    return SharedSheet(
        packed.id, sheet, recent, packed.fingerprint, packed.digest, packed.origin, packed.invitation
    )
