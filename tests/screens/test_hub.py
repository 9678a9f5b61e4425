"""Phones, each with a folder of its own, and a hub behind no socket."""

import asyncio
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from larpref.exchange.codes import Origin, invitation_code, read_code, rules_code, sheet_code
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.games import Game, describe, game_of
from larpref.game.rules import current_rules
from larpref.journal import Draft, FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.sync import joining, transport
from larpref.ui.holder import role_of
from larpref.ui.syncing import rights_of, syncing
from tests import marsh
from tests.default_game import HouseRules, new_sheet, parse_call
from tests.hub.support import URL, Camp
from tests.screens.driver import Phone
from tests.screens.test_codes import paste
from tests.screens.web_app import Page


class Wall:
    @property
    def now(self):
        return time.time_ns() // 10**6


class Pocket:
    """The test's server, with another data folder."""

    def __init__(self, server, name):
        self._server, self.data = server, server.folder / name

    def __getattr__(self, name):
        return getattr(self._server, name)


@pytest.fixture
def camp(server, monkeypatch):
    monkeypatch.setattr("tests.hub.support.World", Wall)
    camp = Camp()
    camp.requests = 0

    async def post(*request):
        camp.requests += 1
        return await camp.post(*request)

    monkeypatch.setattr(transport, "default_transport", lambda: post)
    return camp


def another(server, name):
    return Phone(Pocket(server, name)).open()


def join(phone, camp, role, sheet=None):
    paste(phone, invitation_code(camp.invite(role, sheet)))
    if role != "player":
        phone.fill("Votre nom", "Maud")
    phone.tap("Rejoindre le jeu")
    phone.see("Vous avez rejoint Brumes")
    phone.wait(2)
    return phone


def strike(phone, camp, id):
    """On the hub's own laptop."""
    camp.journal.append(Characters(camp.journal).act(id, Blow(call=parse_call("1"))))
    phone.client.loop.call_soon(camp.hub.follow)
    phone.wait(1)


def hubs_pv(camp, id):
    return Characters(camp.journal).sheet(id).pv


def hand_over(desk, name="Ysolde"):
    desk.goto("/desk")
    desk.fill("Chercher ou ajouter un nom", name)
    desk.tap("Ajouter «")
    desk.taps("PV", "4", "Accepter")
    desk.tap("Remettre la fiche")
    desk.tap("Copier le code")
    return desk.clipboard


def test_staff_join_with_a_name_and_keep_their_other_game(phone, camp):
    phone.open("/codes")
    paste(phone, sheet_code("old", new_sheet("Ancienne", pv=3), 0))
    phone.tap("Enregistrer la fiche")
    assert not phone.has("Hub :")
    paste(phone, invitation_code(camp.invite("desk")))
    for text in ("Brumes", "Accueil", "hub.example.org"):
        phone.see(text)
    phone.tap("Rejoindre le jeu")
    assert not camp.requests
    phone.tap("Compris")
    phone.fill("Votre nom", "Maud")
    camp.up = False
    phone.tap("Rejoindre le jeu")
    phone.see("Vérifiez que cet appareil est sur le Wi-Fi")
    camp.up = True
    phone.tap("Rejoindre le jeu", times=2)
    phone.see("Hub : connecté")
    assert (phone.app.route, role_of(phone.app)) == ("/desk", "desk")
    assert [(each["name"], each["role"]) for each in camp.hub.office.devices()] == [("Maud", "desk")]
    assert [each.game.name for each in Games(phone.app.journal).held()] == ["", "Brumes"]


def test_a_browser_is_sent_to_the_camps_trust_page_and_passes_its_fingerprint_on(phone, camp, monkeypatch):
    monkeypatch.setattr(joining, "sys", SimpleNamespace(platform="emscripten"))
    phone.open(device=Page().device)
    paste(phone, invitation_code(camp.invite("desk").but(authority="ab" * 16)))
    phone.fill("Votre nom", "Maud")
    camp.up = False
    phone.tap("Rejoindre le jeu")
    phone.see(f"Ouvrez {URL}/trust")
    assert phone.has("Ouvrir la page du certificat")
    camp.up = True
    phone.tap("Rejoindre le jeu")
    assert joining.invite_player(phone.app.journal, "ana").authority == "ab" * 16


def test_going_back_while_the_hub_is_slow_changes_nothing(phone, camp):
    async def slow(*request, post=camp.post):
        await asyncio.sleep(5)
        return await post(*request)

    camp.post, code = slow, invitation_code(camp.invite("player", "ana"))
    paste(phone.open(), code)
    phone.taps("Rejoindre le jeu", "Retour", "Fiches")
    phone.wait(20)
    assert (phone.app.route, rights_of(phone.app)) == ("/sheets", None)
    paste(phone, code)
    phone.tap("Rejoindre le jeu")
    phone.wait(30)
    phone.see("PV 6/6")


def test_a_used_invitation_says_what_to_do(phone, server, camp):
    code = invitation_code(camp.invite("player", "ana"))
    for each in (phone.open(), late := another(server, "late")):
        paste(each, code)
        each.tap("Rejoindre le jeu")
    phone.see("PV 6/6")
    late.see("Demandez-en une nouvelle")
    assert rights_of(late.app) is None


def test_blows_wait_for_the_network_and_go_both_ways(phone, server, camp):
    join(phone.open(), camp, "player", "ana")
    phone.tap("Coup simple")
    phone.wait(1)
    assert hubs_pv(camp, "ana") == 5
    strike(phone, camp, "ana")
    phone.see("PV 4/6")
    camp.up = False
    phone.taps("Coup simple", "Coup simple")
    phone.see("hors de portée, 2 saisies en attente")
    before = camp.requests
    phone.wait(300)
    assert camp.requests - before < 20
    phone.open()
    phone.tap("Hub :")
    phone.see("2 saisies en attente")
    phone.wait(60)
    camp.up = True
    phone.hide()
    phone.show()
    phone.see("Tout est envoyé")
    assert (hubs_pv(camp, "ana"), camp.hub.office.aside()) == (2, [])


def test_others_events_redraw_nothing_that_does_not_show_them(phone, camp):
    join(phone.open(), camp, "referee")
    for route in ("/more", "/desk", "/play/ana"):
        phone.goto(route)
        phone.wait(6)
        refreshes = []
        phone.app.screen.refresh = lambda refreshes=refreshes: refreshes.append(1)
        strike(phone, camp, "bob")
        assert not refreshes
    assert Characters(phone.app.journal).sheet("bob").pv == 3


def test_a_screen_of_the_whole_game_holds_still_between_refreshes(phone, camp):
    join(phone.open(), camp, "referee").goto("/log")
    phone.wait(6)
    refreshes = []
    phone.app.screen.refresh = lambda: refreshes.append(Characters(phone.app.journal).sheet("bob").pv)
    for _ in range(4):
        strike(phone, camp, "bob")
    phone.wait(6)
    assert refreshes == [5, 2]


def test_house_rules_changed_before_joining_give_way_to_the_games(phone, camp):
    paste(phone.open(), rules_code(HouseRules(cap=14)))
    phone.tap("Adopter ces règles")
    paste(phone, sheet_code("ana", new_sheet("Ana", pv=6), 0, invitation=camp.invite("player", "ana")))
    phone.tap("Enregistrer la fiche")
    phone.wait(5)
    assert current_rules(phone.app.journal) == current_rules(camp.journal)
    phone.tap("Hub :")
    for text in ("ce rôle ne peut pas modifier cela", "Tout est envoyé"):
        phone.see(text)
    assert len(camp.hub.office.aside()) == 1


def test_a_wrong_clock_is_told(phone, camp):
    camp.hub._now = lambda: camp.journal.now() - 600_000
    join(phone.open(), camp, "referee").goto("/hub")
    phone.see("avance de 10 min")


def test_a_player_scans_once_with_no_signal_and_joins_later(phone, server, camp):
    desk = join(another(server, "desk"), camp, "desk")
    referee = join(another(server, "referee"), camp, "referee")
    camp.up = False
    code = hand_over(desk)
    id = read_code(code, 0).id
    paste(referee, code)
    referee.tap("Enregistrer la fiche")
    paste(phone.open(), code)
    phone.see("rejoindra aussi le hub")
    phone.taps("Enregistrer la fiche", "Coup simple")
    phone.open()
    phone.see("PV 3/4")
    camp.up = True
    phone.wait(60)
    assert (rights_of(phone.app), rights_of(referee.app).role) == (("player", id), "referee")
    assert game_of(phone.app.journal).name == "Brumes"
    assert (hubs_pv(camp, id), syncing(phone.app).waiting, camp.hub.office.aside()) == (3, 0, [])
    referee.see("PV 3/4")
    assert not phone.app.journal.streams("person/")

    desk.tap("Copier le code")
    assert read_code(desk.clipboard, 0).invitation == read_code(code, 0).invitation
    desk.goto(f"/codes/sheet/{id}")
    desk.tap("Copier le code")
    assert read_code(desk.clipboard, 0).invitation is None


def code_of(game, pv):
    origin = Origin(seen={"desk": 1}, device="desk", at=Wall().now, game=game)
    return sheet_code("y", new_sheet("Ysolde", pv=pv), 0, origin=origin)


def test_next_years_sheet_never_meets_last_years_wounds(phone):
    paste(phone.open(), code_of("2027", 5))
    phone.taps("Enregistrer la fiche", "Coup simple")
    paste(phone, code_of("2028", 5))
    phone.see("vient d’un autre jeu")
    phone.tap("L’ouvrir dans son jeu")
    phone.see("PV 5/5")
    paste(phone, code_of("2027", 5))
    phone.taps("L’ouvrir dans son jeu", "Ouvrir la fiche")
    phone.see("PV 4/5")
    assert [each.game.id for each in Games(phone.app.journal).held()] == ["2027", "2028"]


@pytest.mark.parametrize(("answer", "games"), [("L’ouvrir dans son jeu", 2), ("C’est le même jeu", 1)])
def test_a_player_whose_game_has_no_name_ends_up_in_the_sheets(phone, answer, games):
    phone.open().tap("Joueur")
    paste(phone, code_of(None, 5))
    phone.taps("Enregistrer la fiche", "Coup simple")
    paste(phone, code_of("2028", 5))
    phone.tap(answer)
    assert (game_of(phone.app.journal).id, len(Games(phone.app.journal).held())) == ("2028", games)


def test_a_rulebook_that_the_player_lacks_comes_from_the_hub(phone, camp):
    camp.journal.merge(marsh.journal().all_events())
    shared = read_code(marsh.SHEET_CODE, 0)
    characters = Characters(camp.journal)
    id = next(row.id for row in characters.listings() if row.rulebook == "marsh")
    code = sheet_code(id, shared.sheet, 0, (), characters.rules_of(id), None, camp.invite("player", id))
    camp.up = False
    paste(phone.open(), code)
    phone.tap("Rejoindre le jeu")
    phone.see("Votre fiche arrive")
    camp.up = True
    phone.wait(40)
    phone.see("Grit")


@pytest.mark.parametrize(
    ("role", "stream", "told"),
    [
        ("referee", "rules", "Seule l’organisation"),
        ("desk", "game", "Seule l’organisation"),
        ("player", "announcements", "Demandez à un arbitre"),
        ("crew", "person/x", "Demandez à un arbitre"),
        ("player", "table/lud/x", None),
        ("player", "sheet/scratch", None),
        ("organiser", "rules", None),
    ],
)
def test_what_the_hub_would_refuse_is_not_saved(phone, camp, role, stream, told):
    join(phone.open(), camp, role, "ana" if role == "player" else None)
    before = len(phone.app.journal.stored(stream))
    phone.do(lambda: phone.app.save(Draft(stream, "probe", {})))
    assert len(phone.app.journal.stored(stream)) - before == (told is None)
    assert told is None or phone.shows(told)


def test_a_player_undoes_nobody_else_and_takes_no_higher_role(phone, camp):
    phone.open().tap("Organisation")
    join(phone, camp, "player", "ana")
    strike(phone, camp, "ana")
    phone.do(lambda: phone.app.save(phone.app.journal.undo("sheet/ana")))
    phone.see("Un autre appareil a saisi cela")
    phone.goto("/holder")
    assert not phone.has("Arbitre")
    phone.device.browser_settings["role"] = "organiser"
    assert role_of(phone.app) == "player"


def test_a_referee_is_not_offered_what_only_organisers_change(phone, camp):
    join(phone.open(), camp, "referee")
    for route in ("/rulebook", "/house_rules"):
        phone.goto(route)
        phone.see("viennent de l’organisation")
    switches = [node for node in phone.nodes() if node.role == "checkbox"]
    assert switches
    assert not any(node.enabled for node in switches)
    phone.goto("/games")
    assert not phone.has("Nom et dates")


def test_the_hubs_own_laptop_hands_an_invitation_over(phone, camp):
    class Office:
        url, authority, game = URL, None, game_of(camp.journal).id

        async def call(self, _, role, sheet, uses):
            return {"secret": camp.invite(role, sheet, uses).secret}

    Journal(FolderStore(phone.server.data)).merge(camp.journal.all_events())
    phone.open().device.office = Office()
    phone.goto("/desk")
    phone.device.browser_settings["desk_checker"] = "Maud"
    shared = read_code(hand_over(phone), 0)
    player = camp.phone()
    player.join(shared.invitation)
    assert player.client.link.rights == ("player", shared.id)


def test_a_revoked_device_says_so_and_works_alone(phone, camp):
    join(phone.open(), camp, "player", "ana")
    camp.hub.grants.revoke(phone.app.journal.device)
    phone.tap("Coup simple")
    phone.see("Hub : accès retiré")
    phone.wait(60)
    before = camp.requests
    phone.tap("Coup simple")
    phone.wait(600)
    assert (camp.requests, hubs_pv(camp, "ana")) == (before, 6)
    phone.open("/hub")
    phone.see("Il continue de marcher seul")
    join(phone, camp, "player", "ana")
    assert hubs_pv(camp, "ana") == 4


def test_leaving_keeps_the_data_in_every_window_and_a_new_invitation_works(phone, camp):
    join(phone.open(), camp, "player", "ana")
    window = phone.window("/play/ana")
    window.tap("Coup simple")
    phone.see("PV 5/6")
    strike(phone, camp, "ana")
    window.see("PV 4/6")
    phone.taps("Hub :", "Quitter le hub", "Quitter")
    phone.see("Ce jeu n’a pas de hub")
    window.see_no("Hub :")
    before = camp.requests
    window.tap("Coup simple")
    window.wait(100)
    assert camp.requests == before
    join(phone, camp, "player", "ana")
    assert hubs_pv(camp, "ana") == 3


def test_it_stops_with_its_game_and_with_its_page(phone, camp):
    join(phone.open(), camp, "referee")
    phone.close()
    before = camp.requests
    phone.server.loop.run_for(100)
    assert camp.requests == before
    phone.open().see("Hub : connecté")
    phone.do(lambda: Games(phone.app.journal).start(lambda new: new.save(describe(Game(), "Autre"))))
    phone.wait(2)
    before = camp.requests
    phone.wait(100)
    assert (camp.requests, phone.has("Hub :")) == (before, False)


def test_a_game_with_no_hub_imports_nothing_of_it(tmp_path):
    script = f"""
import sys
from tests.screens.driver import Phone, Server
Phone(Server({str(tmp_path)!r})).open().taps("Fiches", "Plus")
print([name for name in sys.modules if name.startswith(("larpref.sync", "larpref.hub", "larpref.ui.hub"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
