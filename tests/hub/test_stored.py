"""What a joined desk and its hub stored must always open. The fixture is never made again."""

import asyncio
from pathlib import Path

import pytest

from larpref.exchange.codes import read_code
from larpref.exchange.event_file import read_parcel
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.hub.grants import Grants
from larpref.journal import Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.sync.access import Rights
from larpref.sync.link import link_of

FIXTURE = Path(__file__).parent.parent / "fixtures" / "hub-1"
THEN = 1_790_000_002_000


def store(name):
    copy = MemoryStore()
    copy.pieces = {path.name: path.read_bytes() for path in (FIXTURE / name).iterdir()}
    return copy


def desk():
    return GameJournal(store("desk"), wall=lambda: THEN)


def from_file():
    journal = Journal(MemoryStore(), wall=lambda: THEN)
    journal.merge(read_parcel((FIXTURE / "event.json").read_bytes()).events)
    return journal


@pytest.mark.parametrize("opened", [desk, from_file])
def test_a_person_their_scanned_sheet_and_a_fast_phones_blows(opened):
    journal = opened()
    (record,) = Registry(journal).records()
    person, sheet = record.person, Characters(journal).sheet(record.id)
    assert (person.player, person.private, record.presence) == ("Joueuse A", {"Allergies": "noix"}, "present")
    assert (Registry(journal).status(record), current_rules(journal).changes()) == ("done", {"cap": 14})
    assert (sheet.name, sheet.pv, sheet.combat_ends - THEN) == (
        "Ysolde",
        4,
        1000 * current_rules(journal).combat.lasts,
    )


def test_the_other_game_of_the_device():
    games = Games(desk())
    first, second = games.held()
    assert (first.game.name, second.game.name, second.current) == ("Automne", "Brumes", True)
    assert Characters(asyncio.run(games.look_at(first.key))).sheet("orc").pv == 3


def test_tokens_revocations_and_invitations():
    grants = Grants(Journal(store("access"), wall=lambda: THEN))
    assert grants.holder(link_of(desk()).doors[0].token).rights == Rights("desk")
    assert {each.rights.role for each in grants.devices() if grants.is_revoked(each.id)} == {"crew"}
    invitation = read_code((FIXTURE / "invitation-code.txt").read_text(), THEN)
    assert (invitation.name, grants.invited(invitation.secret, None, "new")) == ("Brumes", Rights("referee"))


def test_a_hand_over_code():
    shared = read_code((FIXTURE / "hand-over-code.txt").read_text(), THEN)
    assert (shared.sheet.pv, shared.invitation.sheet, [*shared.origin.seen]) == (
        6,
        shared.id,
        [desk().device],
    )
