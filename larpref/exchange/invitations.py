"""What lets a device join a hub."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from larpref.model import Frozen

_Short = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class Invitation(Frozen):
    """Only the `secret` counts at the hub: the rest tells the user, and the device, what it is for."""

    url: _Short
    game: _Short
    secret: _Short
    role: Literal["player", "crew", "referee", "desk", "organiser"]
    name: Annotated[str, StringConstraints(max_length=200)] = ""
    """The game's."""
    sheet: _Short | None = None
    authority: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32,64}$")] | None = None
    """The start of the SHA-256 of a camp's own certificate."""
