"""What a mirror holds of invitations and revocations, by the time that the hub answers."""

import asyncio
import json

import pytest

from larpref.errors import Refusal
from larpref.hub.grants import Grants
from larpref.journal import Journal
from tests.hub.support import Camp


class Copy:
    def __init__(self, camp):
        camp.hub.mirror, self.hub, self.kinds, self.up = self, camp.hub, [], True

    async def flush(self):
        if not self.up:
            raise Refusal("hub.log_down")
        self.kinds = [event.kind for event in self.hub.grants.journal.arrivals]


def ask(camp, phone, name, **fields):
    token = phone.client.link.doors[0].token
    status, _ = asyncio.run(camp.hub.answer(name, token, json.dumps(fields).encode()))
    return status


def test_a_blow_is_confirmed_only_with_the_revocation_that_a_command_made_before_it():
    camp = Camp()
    referee, lost, copy = camp.phone("referee"), camp.phone("referee"), Copy(camp)
    Grants(Journal(camp.access)).revoke(lost.journal.device)
    referee.call("ana", "2")
    referee.sync()
    assert "revoke" in copy.kinds


@pytest.mark.parametrize("up", [True, False])
def test_a_revocation_from_a_phone_waits_for_the_mirror_and_holds_without_it(up):
    camp = Camp()
    organiser, lost, copy = camp.phone("organiser"), camp.phone("referee"), Copy(camp)
    copy.up = up
    assert ask(camp, organiser, "revoke", device=lost.journal.device) == 200
    assert ("revoke" in copy.kinds, lost.refusal(lost.sync)) == (up, "hub.revoked")
