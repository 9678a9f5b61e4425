"""Who may come in: invitations, and the tokens that they became. Only hashes are stored.

They are events too, in a journal apart from the game's, so that no file or phone can bring one in.
"""

import hmac
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from larpref.atomic import write_whole
from larpref.errors import Refusal
from larpref.game.collection import access_place
from larpref.journal import Draft, Event, FolderStore, Journal
from larpref.journal.stores import refusing
from larpref.sync.access import ROLES, Rights
from larpref.sync.wire import hashed, signed
from larpref.text import encodable

INVITATIONS, DEVICES, ASIDE = "invitation/", "device/", "aside/"
VALID_DAYS = 14
MAX_USES = 5000
ASIDE_KEPT = 50
"""For each device."""
_SIGNERS = ("desk", "organiser")


class Grant(NamedTuple):
    """`id` is the hash of its token, and `invitation` that of the secret that it was traded for."""

    id: str
    device: str
    rights: Rights
    name: str = ""
    invitation: str = ""
    key: str | None = None
    joined: int = 0


def access_folder(data: Path, game: str) -> Path:
    place = access_place(data, game)
    with refusing(place):
        return place.with_name(place.read_text()) if place.is_file() else place


def share_access(data: Path, game: str, ids: Iterable[str]) -> None:
    """Leads these other ids of a game to its folder, by a file that names it."""
    folder = access_folder(data, game)
    with refusing(folder):
        for place in (access_folder(data, id) for id in ids):
            if place != folder and not place.exists():
                folder.mkdir(parents=True, exist_ok=True)
                write_whole(place, folder.name.encode())


def open_grants(data: Path, game: str) -> "Grants":
    return Grants(Journal(FolderStore(access_folder(data, game))))


class Grants:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._read, self._losses = 0, -1
        self.follow()

    def follow(self) -> None:
        """Takes in what its journal has gained."""
        if self._losses != self.journal.losses:
            self._read, self._losses = 0, self.journal.losses
            self._grants: dict[str, Grant] = {}
            self._revoked: set[str] = set()
            self._by_device: defaultdict[str, list[Grant]] = defaultdict(list)
            self._users: defaultdict[str, set[str]] = defaultdict(set)
        for event in self.journal.arrivals[self._read :]:
            if event.kind == "revoke" and isinstance(ids := event.data.get("ids"), list):
                self._revoked.update(map(str, ids))
            elif event.kind == "join" and (grant := _grant(event)) and grant.id not in self._grants:
                self._grants[grant.id] = grant
                self._by_device[grant.device].append(grant)
                self._users[grant.invitation].add(grant.device)
        self._read = len(self.journal.arrivals)

    def holder(self, token: str) -> Grant:
        if (grant := self._grants.get(hashed(token))) is None:
            raise Refusal("hub.stranger")
        if self.is_revoked(grant.id):
            raise Refusal("hub.revoked")
        return grant

    def is_revoked(self, id: str) -> bool:
        return id in self._revoked

    def devices(self) -> list[Grant]:
        """The latest grant of each device, a live one if it has any."""
        held = filter(None, self._by_device.values())
        return [max(each, key=lambda grant: (grant.id not in self._revoked, grant.joined)) for each in held]

    def live(self, device: str) -> list[Grant]:
        return [grant for grant in self._by_device.get(device, ()) if grant.id not in self._revoked]

    def is_shut_out(self, device: str) -> bool:
        return bool(self._by_device.get(device)) and not self.live(device)

    def invite(self, rights: Rights, uses: int = 1) -> str:
        """A new secret, good for so many devices."""
        if not 1 <= uses <= MAX_USES:
            raise Refusal("hub.bad_uses", limit=MAX_USES)
        secret = os.urandom(12).hex()
        self._record(Draft(INVITATIONS + hashed(secret), "create", {**rights._asdict(), "uses": uses}))
        return secret

    def uses_left(self, secret: str) -> int:
        made = next(iter(self.journal.stored(INVITATIONS + hashed(secret))), None)
        return made.data["uses"] - len(self._users[hashed(secret)]) if made else 0

    def withdraw(self, secret: str) -> None:
        """Nobody else can join with it. Those who did stay."""
        self._record(Draft(INVITATIONS + hashed(secret), "revoke", {"ids": [hashed(secret)]}))

    def invited(self, secret: str, sheet: object, token: str) -> Rights:
        """What an invitation gives, or a refusal. A device that has used it may ask again."""
        id = hashed(secret)
        if (held := self._grants.get(hashed(token))) and held.invitation == id:
            return self.holder(token).rights
        rights, uses = self._from_desk(secret, sheet) if "." in secret else self._made_here(id)
        if len(self._users.get(id, ())) >= uses:
            raise Refusal("hub.invitation_used")
        return rights

    def join(
        self, secret: str, sheet: object, token: str, device: str, name: str, proofs: Sequence[str]
    ) -> Grant:
        """Only staff may name a device that has joined before, without `proofs` that it holds its token."""
        rights, id = self.invited(secret, sheet, token), hashed(token)
        if id in self._grants:
            return self.holder(token)
        former = self.live(device)
        proven = self.is_proven(device, token, proofs)
        if former and not (proven or rights.staff):
            raise Refusal("hub.device_taken")
        key = os.urandom(16).hex() if rights.role in _SIGNERS else None
        data = {"token": id, **rights._asdict(), "name": name, "invitation": hashed(secret), "key": key}
        outdated = [grant.id for grant in former if proven and grant.rights != rights]
        revocations = [Draft(DEVICES + device, "revoke", {"ids": outdated})] if outdated else []
        self._record(Draft(DEVICES + device, "join", data), *revocations)
        return self._grants[id]

    def is_proven(self, device: str, token: str, proofs: Sequence[str]) -> bool:
        return any(signed(grant.id, hashed(token)) in proofs for grant in self._by_device.get(device, ()))

    def revoke(self, device: str) -> None:
        if not (ids := [grant.id for grant in self.live(device)]):
            raise Refusal("hub.no_such_device", device=encodable(device)[:40])
        self._record(Draft(DEVICES + device, "revoke", {"ids": ids}))

    def note_aside(self, device: str, notes: Sequence[dict[str, Any]]) -> None:
        held = self.journal.stored(ASIDE + device)
        known = {event.data.get("id") for event in held}
        fresh = [note for note in notes if note["id"] not in known][: max(0, ASIDE_KEPT - len(held))]
        if fresh:
            self._record(*(Draft(ASIDE + device, "note", note) for note in fresh))

    def aside(self) -> list[Event]:
        """The notes of what was set aside, in streams named after the device that brought it."""
        return [event for stream in self.journal.streams(ASIDE) for event in self.journal.live(stream)]

    def _record(self, *drafts: Draft) -> None:
        self.journal.append(*drafts)
        self.follow()

    def _made_here(self, id: str) -> tuple[Rights, int]:
        made = next((e for e in self.journal.stored(INVITATIONS + id) if e.kind == "create"), None)
        if made is None or made.data.get("role") not in ROLES:
            raise Refusal("hub.invitation_unknown")
        if id in self._revoked or self.journal.now() > made.at + VALID_DAYS * 86_400_000:
            raise Refusal("hub.invitation_over", days=VALID_DAYS)
        return Rights(made.data["role"], made.data.get("sheet")), made.data["uses"]

    def _from_desk(self, secret: str, sheet: object) -> tuple[Rights, int]:
        """A desk signs these itself, so they fall with its own token."""
        desk, nonce, *_ = secret.split(".")
        for grant in (each for each in self._grants.values() if each.id[:8] == desk):
            if grant.key and isinstance(sheet, str):
                expected = f"{desk}.{nonce}.{signed(grant.key, sheet, nonce)}"
                if not hmac.compare_digest(hashed(expected), hashed(secret)):
                    continue
                if self.is_shut_out(grant.device):
                    raise Refusal("hub.invitation_over", days=VALID_DAYS)
                return Rights("player", sheet), 1
        raise Refusal("hub.invitation_unknown")


def desk_key(grant: Grant) -> str | None:
    """As `sync.joining.invite_player` takes it."""
    return grant.key and f"{grant.id[:8]}.{grant.key}"


def _grant(event: Event) -> Grant | None:
    data, device = event.data, event.stream.removeprefix(DEVICES)
    if data.get("role") not in ROLES or not isinstance(data.get("token"), str):
        return None
    rights, name = Rights(data["role"], data.get("sheet")), str(data.get("name", ""))
    return Grant(data["token"], device, rights, name, str(data.get("invitation")), data.get("key"), event.at)
