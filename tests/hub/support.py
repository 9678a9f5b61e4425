"""A hub and its phones in one process, with no socket between them."""

import asyncio

from larpref.errors import Refusal
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.games import Game, describe
from larpref.hub.gate import Hub
from larpref.hub.grants import Grants
from larpref.journal import Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.larp.actions import Blow
from larpref.sync.access import Rights
from larpref.sync.client import Client
from larpref.sync.joining import join
from larpref.sync.transport import OutOfReach
from larpref.sync.wire import PREFIX
from tests.default_game import new_sheet, parse_call
from tests.devices import World

URL = "https://hub.example.org"


class Camp:
    """A game with two sheets, `ana` and `bob`. `up` and `drops_answers` spoil the network."""

    def __init__(self):
        self.world, self.store, self.access = World(), MemoryStore(), MemoryStore()
        self.up, self.drops_answers, self.bytes = True, False, 0
        self.restart()
        characters = Characters(self.journal)
        sheets = (characters.create(new_sheet(id.title(), pv=6), id)[1] for id in ("ana", "bob"))
        self.journal.append(describe(Game(), "Brumes"), *sheets)

    def restart(self):
        self.journal = GameJournal(self.store, wall=lambda: self.world.now)
        self.hub = Hub(self.journal, Grants(Journal(self.access, wall=lambda: self.world.now)))
        self.hub.pace.spend = lambda *_: None

    async def post(self, door, path, body, _):
        if not self.up:
            raise OutOfReach("hub.out_of_reach", url=door.url)
        status, content = await self.hub.answer(path.removeprefix(PREFIX), door.token, body)
        self.bytes += len(body) + len(content)
        if self.drops_answers:
            raise OutOfReach("hub.out_of_reach", url=door.url)
        return status, content

    def invite(self, role, sheet=None, uses=1):
        return self.hub.office.invite(Rights(role, sheet), URL, uses)

    def phone(self, role=None, sheet=None, error=0):
        phone = Phone(self, error)
        if role:
            phone.join(self.invite(role, sheet))
            phone.sync()
        return phone


class Phone:
    def __init__(self, camp, error=0):
        self.camp, self.error, self.store = camp, error, MemoryStore()
        self.restart()

    def restart(self):
        self._open(GameJournal(self.store, wall=lambda: self.camp.world.now + self.error))

    def join(self, invitation):
        self._open(asyncio.run(join(Games(self.journal), invitation, self.camp.post)))

    def _open(self, journal):
        self.journal, self.characters, self._client = journal, Characters(journal), None

    @property
    def client(self):
        self._client = self._client or Client(self.journal, self.camp.post)
        return self._client

    def sync(self):
        return asyncio.run(self.client.exchange())

    def refusal(self, work):
        try:
            work()
        except Refusal as refusal:
            return refusal.key
        return None

    def call(self, id, text):
        self.camp.world.wait(1000)
        return self.journal.append(self.characters.act(id, Blow(call=parse_call(text))))[0]

    def pv(self, id):
        return self.characters.sheet(id).pv

    def ids(self):
        return {event.id for event in self.journal.stored()}
