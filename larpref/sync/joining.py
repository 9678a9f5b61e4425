"""Trading an invitation for a token of this device's own."""

import os
import sys
from contextlib import suppress
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.exchange.invitations import Invitation
from larpref.game.characters import SHEETS
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.journal import Event, Journal
from larpref.journal.compartments import GameJournal
from larpref.sync.link import LINK, Door, Link, link_of
from larpref.sync.transport import Transport, ask
from larpref.sync.wire import checked_url, hashed, message, signed

SEED = "hub_seed"
"""The preference from which this device's tokens are made, so that asking twice asks for the same."""
FORMER, FORMER_KEPT = "hub_tokens", 10
"""The preference with the hashes of its latest tokens, which prove who it is after it has left a hub."""
AWAITED = "hub_invitation"
"""The preference that holds a player's invitation until it has reached the hub."""


class Welcome(NamedTuple):
    """The hub's answer to an invitation."""

    door: Door
    answer: dict[str, Any]


async def join(games: Games, invitation: Invitation, transport: Transport, name: str = "") -> GameJournal:
    """Gives the journal of the invitation's game, now current. The device's other games stay as they are.

    `name` is what the organisers will see this device as.
    """
    return await settle(games, await present(games, invitation, transport, name))


async def join_later(journal: Journal, invitation: Invitation) -> None:
    """The seed is settled now, so that every window asks for the same token."""
    await journal.set_preferences(**{AWAITED: invitation.model_dump(mode="json"), SEED: _seed(journal)})


def _seed(journal: Journal) -> str:
    return str(journal.preferences.get(SEED) or os.urandom(16).hex())


def awaited(journal: Journal) -> Invitation | None:
    """Its `name` is the player's."""
    with suppress(ValueError):
        return Invitation.model_validate(kept) if (kept := journal.preferences.get(AWAITED)) else None
    return None


async def present(games: Games, invitation: Invitation, transport: Transport, name: str = "") -> Welcome:
    """The half of `join` that needs the network. It changes no game."""
    url, authority = checked_url(invitation.url), None
    if invitation.authority and sys.platform != "emscripten":
        from larpref.sync.by_httpx import fetch_authority

        authority = await fetch_authority(url, invitation.authority)
    await games.recover()
    held = games.find(invitation.game)
    former = link_of(await games.look_at(held.key)) if held else None
    seed = _seed(games.journal)
    token = signed(seed, url, invitation.secret) + signed(seed, invitation.secret, url)
    door = Door(url, token, authority, invitation.authority)
    held_before = {
        *_former(games.journal),
        *(hashed(each.token) for each in (former.doors if former else ())),
    }
    proofs = [signed(each, hashed(door.token)) for each in sorted(held_before)]
    fields = {"secret": invitation.secret, "sheet": invitation.sheet, "name": name, "proofs": proofs}
    await ask(transport, door, "invited", message(fields, []))
    # The token, and the device's id, must outlast an answer that is lost.
    await games.journal.set_preferences(**{SEED: seed})
    answer = await ask(transport, door, "join", message({**fields, "device": games.journal.device}, []))
    return Welcome(door, answer)


async def settle(games: Games, welcome: Welcome) -> GameJournal:
    """The other half."""
    door, answer = welcome
    journal = await _journal_for(games, answer)
    link, former = Link((door,), answer["role"], answer.get("sheet"), answer.get("key")), link_of(journal)
    if former and former.rights == link.rights and not former.revoked:
        link = former._replace(
            doors=(door, *(each for each in former.doors if each.url != door.url)), key=link.key
        )
    tokens = [*_former(journal), hashed(door.token)][-FORMER_KEPT:]
    await journal.set_preferences(**{LINK: link.stored(), AWAITED: None, FORMER: tokens})
    return journal


async def leave(journal: Journal) -> None:
    """The game stays whole, and goes on alone."""
    await journal.set_preferences(**{LINK: None, AWAITED: None})


def _former(journal: Journal) -> list[str]:
    kept = journal.preferences.get(FORMER)
    return list(map(str, kept)) if isinstance(kept, list) else []


def invite_player(journal: Journal, sheet: str) -> Invitation | None:
    """What a desk hands over with a sheet, even out of reach. None if this device may not."""
    link, game = link_of(journal), game_of(journal)
    if link is None or link.key is None or link.revoked or game.id is None:
        return None
    (grant, _, key), door, nonce = link.key.partition("."), link.doors[0], os.urandom(4).hex()
    secret = f"{grant}.{nonce}.{signed(key, sheet, nonce)}"
    return Invitation(
        url=door.url, game=game.id, secret=secret, role="player", sheet=sheet, authority=door.fingerprint
    )


async def _journal_for(games: Games, answer: dict[str, Any]) -> GameJournal:
    """A game with no id that shares the hub's first events, or the player's sheet, is that very game."""
    events, journal = [Event(*row) for row in answer["events"]], games.journal

    async def fill(journal: Journal) -> None:
        await journal.save_merged(events)

    if held := games.find(answer["game"]):
        journal = await games.use(held.key)
    else:
        shared = any(map(journal.event, answer["kin"])) or journal.stored(f"{SHEETS}{answer.get('sheet')}")
        if game_of(journal).id or not shared:
            return await games.start(fill)
    await fill(journal)
    with suppress(Refusal):
        await Games(journal).update_card()
    return journal
