"""The hub as the screens reach it: in this very process on its laptop, or else through the client."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from larpref.game.games import game_of
from larpref.ui.device import HubOffice
from larpref.ui.holder import role_of
from larpref.ui.syncing import rights_of, syncing

if TYPE_CHECKING:
    from larpref.sync.client import Client
    from larpref.ui.app import App


class FarOffice(NamedTuple):
    """A hub that this device has joined as staff. It does not tell where its pages are."""

    client: Client
    game: str | None
    app_url: str | None = None
    trust_url: str | None = None

    @property
    def url(self) -> str:
        return self.client.link.doors[0].url

    @property
    def authority(self) -> str | None:
        return self.client.link.doors[0].fingerprint

    async def call(self, name: str, **fields: Any) -> dict[str, Any]:
        return await self.client.call(name, **fields)


def office_of(app: App) -> HubOffice | None:
    """The laptop's own hub comes first, unless it serves another game and this one has joined a hub."""
    own, game, rights = app.device.office, game_of(app.journal).id, rights_of(app)
    if (own is None or own.game != game) and rights and rights.staff and (line := syncing(app)):
        return FarOffice(line.client, game)
    return own


def organises(app: App) -> bool:
    """A hub's word on the role comes before the holder's. With neither, nothing is in the way."""
    rights = rights_of(app)
    return (rights.role if rights else role_of(app)) in (None, "organiser")
