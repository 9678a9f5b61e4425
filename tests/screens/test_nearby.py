"""The screen on a page with no camera. The other phone is a journal."""

import asyncio
from base64 import b64decode, b64encode

import pytest

from larpref.game.games import Game, describe, game_of
from larpref.journal import Draft, FolderStore, Journal
from larpref.sync.access import Rights
from larpref.sync.link import Door, Link, keep_link
from larpref.sync.moving import Meeting
from larpref.sync.moving_format import identity, unseal
from tests.hub.support import Camp
from tests.screens.web_app import Page

REFEREE = Rights("referee")
run = asyncio.run


class Lens(Page):
    """The camera's handlers wait, as the page's do."""

    async def call(self, name, value=None):
        if name in ("scan", "read_moving", "show_moving"):
            self.answers[name] = asyncio.get_running_loop().create_future()
        return await super().call(name, value)

    @property
    def running(self):
        return [name for name, _ in self.calls if name.endswith(("scan", "_moving"))][-1]

    @property
    def shown(self):
        assert self.running == "show_moving"
        return b64decode(self.sent("show_moving")[-1]["message"])

    def gives(self, phone, **answer):
        phone.do(lambda: self.answers[self.running].set_result(answer))
        phone.wait(0.1)

    def films(self, phone, sealed):
        self.gives(phone, message=b64encode(sealed).decode(), id=identity(sealed), age=0)


@pytest.fixture
def other(server):
    """On the same time as the screen."""
    camp = Camp()
    server.advance(seconds=camp.world.now / 1000 - server.time_ns() / 1e9)
    return camp.phone("referee")


def start(phone, role="referee", route="/nearby"):
    run(Journal(FolderStore(phone.server.data)).set_preferences(role=role))
    page = Lens()
    phone.open(route, device=page.device)
    return page


def answer(meeting, sealed):
    return run(meeting.answer(meeting.hear(sealed))).reply


def test_without_a_camera_the_file_is_offered(phone):
    phone.open("/more").tap("Échanger sans réseau")
    phone.see("demande la caméra")
    phone.tap("Passer par un fichier")
    phone.button("Recevoir un fichier")


def test_nothing_moves_until_the_other_role_is_vouched_for(phone, other):
    page, theirs = start(phone), Meeting(other.journal, REFEREE, "Maud")
    phone.tap("Montrer à un arbitre ou un orga")
    reply = answer(theirs, page.shown)
    phone.tap("Lire sa réponse")
    page.films(phone, reply.sealed)
    phone.see("Arbitre · Maud")
    phone.see("notes médicales")
    phone.tap("Annuler")
    assert (list(phone.app.journal.stored()), page.running) == ([], "stop_scan")

    phone.do(lambda: phone.app.save(Draft("private/x", "note", {})))
    phone.tap("Lire son code")
    page.films(phone, reply.sealed)
    phone.see("compté dans")
    phone.tap("Je confirme")
    phone.see("4 enregistrements reçus")
    phone.see("Dernier code")
    assert game_of(phone.app.journal).name == "Brumes"
    assert "private/x" in [event.stream for event in unseal(page.shown).events]
    phone.tap("Terminer")
    assert page.running == "stop_scan"


def test_the_scanner_carries_on_into_a_moving_code_and_asks_for_a_role(phone, other):
    page, theirs = start(phone, None, "/codes"), Meeting(other.journal, REFEREE)
    page.gives(phone, text="LARPNEAR1-AAAA")
    phone.tap("Joueur")
    page.films(phone, run(theirs.begin(Rights("player"))).sealed)
    reply = answer(theirs, page.shown)
    phone.tap("Lire sa réponse")
    page.films(phone, reply.sealed)
    phone.see("Échange terminé")
    assert game_of(phone.app.journal).name == "Brumes"
    assert not phone.app.journal.streams("sheet/")


def test_a_refused_code_is_explained_and_the_camera_goes_on(phone, other):
    page = start(phone, route="/nearby/read")
    phone.do(lambda: phone.app.save(describe(Game(), "Marais")))
    page.films(phone, run(Meeting(other.journal, REFEREE).begin(REFEREE)).sealed)
    phone.see("dans un autre jeu")
    page.gives(phone, refused="foreign")
    phone.see("pas un code animé")
    page.films(phone, b"LN\1zzz")
    phone.see("abîmé")
    page.gives(phone, fault="denied")
    phone.see("L’accès à la caméra est refusé")
    phone.button("Passer par un fichier")


@pytest.mark.parametrize(("revoked", "rights"), [(False, Rights("crew")), (True, Rights("player"))])
def test_a_joined_phone_claims_the_hubs_role_and_not_the_holders(phone, server, revoked, rights):
    link = Link((Door("https://hub.example.org", "token"),), "crew", revoked=revoked)
    page = start(phone, "organiser", "/more")
    phone.do(lambda: keep_link(phone.app.journal, link))
    phone.tap("Échanger sans réseau")
    phone.tap("Montrer mon code" if revoked else "Montrer à un arbitre ou un orga")
    message = unseal(page.shown)
    assert (message.party.rights, "staff" in message.summaries) == (rights, False)
