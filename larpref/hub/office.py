"""What organisers ask of a hub: who is there, what was set aside, an invitation, a revocation."""

from typing import Any

from larpref.errors import Refusal
from larpref.exchange.invitations import Invitation
from larpref.game.games import game_of
from larpref.hub.grants import ASIDE, Grant, Grants
from larpref.journal import Journal
from larpref.sync.access import ROLES, Rights

CHANGES = ("invite", "withdraw", "revoke")


class Office:
    """Commands use it on the hub's folder, and organisers' devices through the hub."""

    def __init__(self, journal: Journal, grants: Grants) -> None:
        self._journal, self._grants = journal, grants
        self.heard: dict[str, int] = {}
        """When each device was last heard, since this hub started."""

    def invite(self, rights: Rights, url: str, uses: int = 1, authority: str | None = None) -> Invitation:
        if (rights.role == "player") != (rights.sheet is not None):
            raise Refusal("hub.needs_person" if rights.sheet is None else "hub.only_players")
        game = game_of(self._journal)
        secret = self._grants.invite(rights, uses)
        fields = {"url": url, "game": game.id, "name": game.name, "secret": secret, "authority": authority}
        return Invitation.model_validate(fields | rights._asdict())

    def devices(self) -> list[dict[str, Any]]:
        return [
            {
                "device": grant.device,
                "name": grant.name,
                **grant.rights._asdict(),
                "joined": grant.joined,
                "heard": self.heard.get(grant.device),
                "revoked": self._grants.is_revoked(grant.id),
            }
            for grant in self._grants.devices()
        ]

    def aside(self) -> list[dict[str, Any]]:
        notes = self._grants.aside()
        return [{**note.data, "device": note.stream.removeprefix(ASIDE), "at": note.at} for note in notes]

    def answer(self, name: str, grant: Grant, fields: dict[str, Any]) -> dict[str, object]:
        """Staff may see who is there. The rest is for organisers."""
        if name not in ("devices", "uses", *CHANGES):
            raise Refusal("hub.no_such_request")
        if name == "devices" and grant.rights.staff:
            return {"devices": self.devices(), "aside": self.aside()}
        if grant.rights.role != "organiser":
            raise Refusal("hub.organisers_only")
        match name, fields:
            case "invite", {"role": role, "sheet": str() | None as sheet, "uses": int(uses)} if role in ROLES:
                if (role == "player") != bool(sheet):
                    raise Refusal("hub.only_players" if sheet else "hub.needs_person")
                return {"secret": self._grants.invite(Rights(role, sheet and sheet[:100]), uses)}
            case "uses", {"secret": str(secret)}:
                return {"left": self._grants.uses_left(secret)}
            case "withdraw", {"secret": str(secret)} if self._grants.uses_left(secret):
                self._grants.withdraw(secret)
            case "withdraw", {"secret": str()}:
                pass
            case "revoke", {"device": str(device)}:
                self._grants.revoke(device)
            case _:
                raise Refusal("hub.bad_request")
        return {}
