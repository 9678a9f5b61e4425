"""The cases of test_exchange.py again, with CouchDB as the log."""

import asyncio

import pytest

from larpref.hub.couch import CouchMirror, open_mirror
from larpref.hub.couch_database import Database
from larpref.locale import Translator
from tests.hub.support import Camp
from tests.hub.test_exchange import *  # noqa: F403

pytestmark = pytest.mark.slow


class CouchCamp(Camp):
    """These cases start an event loop for each request, so the mirror catches up at each flush."""

    def __init__(self, url, data):
        self.database, self.data = Database(url), data
        super().__init__()

    def restart(self):
        super().restart()
        self.hub.mirror, self.mirror = self, None

    async def flush(self):
        self.mirror = self.mirror or CouchMirror(
            self.database, self.data, self.journal, self.hub.grants, Translator("en")
        )
        await self.mirror.catch_up()
        await self.database.close()
        self.hub.follow()


@pytest.fixture
def camp(node, database, tmp_path):
    """Whatever the case did, the database alone then gives back both journals."""
    camp = CouchCamp(node.url(database), tmp_path / "hub")
    yield camp
    asyncio.run(camp.flush())
    heir = open_mirror(tmp_path / "heir", node.url(database), Translator("en"))
    assert heir.journal.all_events() == camp.journal.all_events()
    assert heir.grants.journal.all_events() == camp.hub.grants.journal.all_events()
