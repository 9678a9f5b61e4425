"""What a device remembers of its hubs, for one game. It is a preference, so no file or code carries it."""

from typing import Any, NamedTuple

from larpref.journal import Journal
from larpref.sync.access import ROLES, Rights, Role

LINK = "hub"
FORMAT = 1


class Door(NamedTuple):
    """A hub's address and our token for it. `authority` is a camp's own certificate, in PEM."""

    url: str
    token: str
    authority: str | None = None
    fingerprint: str | None = None
    """Of that certificate, as the invitation stated it. A browser keeps only this, to pass it on."""


class Link(NamedTuple):
    doors: tuple[Door, ...]
    """The one that answered last comes first."""
    role: Role
    sheet: str | None = None
    key: str | None = None
    """What a desk signs its players' invitations with."""
    cursor: str | None = None
    pushed: int = 0
    """The clock up to which this device's own events have been sent."""
    shared: int = 0
    """How many of our events the hub is known to hold."""
    aside: dict[str, str] = {}  # noqa: RUF012
    """The events that stay here, by id, each with its reason."""
    timed: int = 0
    """Our clock when it was last compared with the hub's."""
    revoked: bool = False
    heard: int = 0
    """The instant of the hub's last answer."""

    @property
    def rights(self) -> Rights:
        return Rights(self.role, self.sheet)

    def stored(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict()}


def link_of(journal: Journal) -> Link | None:
    """None if this game has not joined a hub."""
    match journal.preferences.get(LINK):
        case {"format": 1, "doors": [_, *_] as doors, "role": role, **rest} if role in ROLES:
            known: dict[str, Any] = {name: value for name, value in rest.items() if name in Link._fields}
            return Link(tuple(Door(*door) for door in doors), role, **known)
    return None


async def keep_link(journal: Journal, link: Link | None) -> None:
    await journal.set_preferences(**{LINK: link and link.stored()})
