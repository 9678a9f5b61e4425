"""Headquarters, on a laptop and on a phone."""

import asyncio

import pytest

from larpref.errors import Refusal
from larpref.exchange.codes import read_code
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.games import Game, describe, game_of
from larpref.game.phases import last_phase
from larpref.game.registry import Registry
from larpref.game.rules import use_rulebook
from larpref.hub.gate import Hub
from larpref.hub.grants import Grant, Grants
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.larp.actions import Blow
from larpref.larp.gear import Gear, Person
from larpref.larp.sheet import Sheet
from larpref.rulebook import builtin
from larpref.sync.access import Rights
from larpref.sync.joining import join
from larpref.ui.holder import keep
from larpref.wording.terms import state_name
from tests.default_game import new_sheet, parse_call
from tests.hub import support
from tests.screens.driver import Phone, RecordingDevice

LAPTOP, SEARCH = (1366, 768), "Chercher ou ajouter"
ORGANISER = Grant("", "", Rights("organiser"))


class Site(support.Camp):
    """A hub on the screens' own folder, and the office that they reach it by."""

    url, authority, app_url, trust_url = support.URL, None, f"{support.URL}/app/", None

    def __init__(self, server):
        self.server, self.world, self.asked = server, self, []
        self.up, self.drops_answers, self.bytes = True, False, 0
        self.journal = GameJournal(FolderStore(server.data))
        self.journal.append(describe(Game(), "Brumes"))
        self.hub = Hub(self.journal, Grants(Journal(MemoryStore())))
        self.game = game_of(self.journal).id

    @property
    def now(self):
        return self.server.time_ns() // 10**6

    async def call(self, name, **fields):
        if not self.up:
            raise Refusal("hub.out_of_reach", url=self.url)
        self.asked.append(name)
        return self.hub.office.answer(name, ORGANISER, fields)

    def open(self, route="/hq", size=LAPTOP):
        device = RecordingDevice()
        device.office = self
        return Phone(self.server, size).open(route, device=device)


@pytest.fixture
def site(server):
    return Site(server)


@pytest.fixture
def journal(server):
    return Journal(FolderStore(server.data))


@pytest.fixture
def laptop(server):
    return Phone(server, LAPTOP)


def enlist(journal, *names, **fields):
    added = [Registry(journal).add(Person(name=name, pv=5, **fields)) for name in names]
    journal.append(*(draft for _, draft in added))
    return [id for id, _ in added]


def enter(journal, name, *calls, id=None, **fields):
    id, draft = Characters(journal).create(new_sheet(name, pv=3, **fields), id)
    journal.append(draft)
    strike(journal, id, *calls)
    return id


def strike(journal, id, *calls):
    for call in calls:
        journal.refresh()
        journal.append(Characters(journal).act(id, Blow(call=parse_call(call))))


def at_the_desk(laptop):
    laptop.open("/hq/desk").do(lambda: keep(laptop.app, desk_checker="Anne"))
    return laptop


def accepted(journal):
    journal.refresh()
    return sorted(record.person.name for record in Registry(journal).records() if record.decision)


def code_on(screen):
    screen.tap("Copier")
    return read_code(screen.clipboard, screen.app.now())


def test_only_headquarters_takes_the_whole_window_and_follows_its_size(laptop):
    def width():
        return laptop.app.shell._root.width

    laptop.open("/hq")
    assert width() == 1366
    laptop.tap("Changer une règle")
    assert width() == 460
    assert not laptop.client.page.get("on_keyboard_event")
    laptop.back()
    laptop.resize(1920, 1080)
    assert width() == 1920
    laptop.see("Attendus · 0")
    laptop.resize(390, 844)
    assert width() == 460
    laptop.taps("Sur le terrain", "Attendus")
    laptop.see("Personne.")


def test_the_desk_is_worked_from_the_keyboard(laptop, journal):
    enlist(journal, "Aldric", "Alix", "Bran")
    at_the_desk(laptop).fill(SEARCH, "al")
    laptop.press("Arrow Down")
    laptop.see_selected("Alix")
    laptop.press("Enter")
    assert laptop.has("Accepter")
    for letter in ("A", "N", " ", "Backspace", "Delete"):
        laptop.press(letter)
    assert accepted(journal) == []
    laptop.press("Enter", ctrl=True)
    assert accepted(journal) == ["Alix"]
    laptop.press("Escape")
    assert laptop.value(SEARCH) == ""
    laptop.see("Tapez un nom")
    laptop.press("Enter")
    laptop.press("Escape")
    laptop.see_selected("Alix")
    assert laptop.has("Suivant")


def test_a_key_accepts_nobody_unseen(laptop, journal):
    enlist(journal, "Aldric", "Bran")
    at_the_desk(laptop).press("Enter")
    laptop.fill(SEARCH, "bran")
    laptop.press("Enter", ctrl=True)
    assert accepted(journal) == []
    laptop.tap("Refuser")
    laptop.press("Enter", ctrl=True)
    laptop.press("Escape")
    assert (accepted(journal), laptop.value(SEARCH)) == ([], "bran")
    laptop.press("Enter", ctrl=True)
    assert accepted(journal) == ["Bran"]


def test_unchecked_foam_takes_its_own_key(laptop, journal):
    (id,) = enlist(journal, "Aldric", gear=(Gear(name="Épée", kind="arme", size="90 cm"),))
    at_the_desk(laptop).press("Enter")
    laptop.press("Enter", ctrl=True)
    assert accepted(journal) == []
    laptop.press("Escape")
    laptop.press("Enter", ctrl=True, shift=True)
    assert accepted(journal) == ["Aldric"]
    assert Registry(journal).record(id).person.gear[0].foam_safe


def test_arrows_cross_pages_and_enter_adds_a_stranger(laptop, journal):
    enlist(journal, *(f"Garde {n:02}" for n in range(30)))
    at_the_desk(laptop)
    for key in ["Page Down"] * 5 + ["Arrow Up"]:
        laptop.press(key)
    laptop.see_selected("Garde 28")
    laptop.fill(SEARCH, "Zoé")
    laptop.press("Enter")
    laptop.press("Enter", ctrl=True)
    assert accepted(journal) == ["Zoé"]


def test_the_desk_comes_back_from_a_hand_over_and_a_removal(laptop, journal):
    enlist(journal, "Aldric", "Bran")
    at_the_desk(laptop).taps("Aldric", "Accepter", laptop.app.t("desk.hand_over"))
    laptop.tap(laptop.app.t("codes.next_person"))
    assert laptop.app.route.startswith("/hq")
    t = laptop.app.t
    laptop.taps("Bran", t("desk.more"), t("desk.remove"), t("desk.remove_yes"))
    laptop.see_no("Bran")


def test_news_from_elsewhere_swallows_no_click(laptop, journal):
    enlist(journal, "Aldric", "Bran")
    orc = enter(journal, "Orc")
    at_the_desk(laptop).tap("Aldric")
    laptop.wait(1)
    held = [laptop.button(name).node.control["_i"] for name in ("Accepter", "Bran")]
    strike(journal, orc, "1")
    enlist(journal, "Zoé")
    laptop.see("Zoé")
    assert [laptop.button(name).node.control["_i"] for name in ("Accepter", "Bran")] == held
    laptop.tap("Accepter", after=0)
    assert accepted(journal) == ["Aldric"]


def test_the_board_follows_blows_and_time(laptop, journal):
    enlist(journal, "Retardataire")
    ana, bob, cid = (enter(journal, name) for name in ("Ana", "Bob", "Cid"))
    enter(journal, "Orc", "3", monster=True)
    strike(journal, bob, "3")
    laptop.open("/hq").wait(180)
    strike(journal, bob, "1")
    strike(journal, ana, "3 temporaire")
    strike(journal, cid, "1 poison")
    for text in ("À terre · 2", "Empoisonné · 1", "Attendus · 1", "Retardataire", "Agonie depuis 3 min"):
        laptop.see(text)
    screen = laptop.read()
    assert screen.index("Bob") < screen.index("Ana")
    assert "Ancien" not in screen
    laptop.wait(360)
    laptop.see("Ancien · dernière saisie il y a 6 min")
    laptop.wait(245)
    laptop.see_no("Inconscient")
    laptop.tap("Monstres")
    laptop.see("Orc")
    laptop.see("Réapparaît depuis 13 min")
    laptop.tap("Bob")
    assert laptop.app.route == f"/play/{bob}"


def test_a_row_is_as_fresh_as_its_own_phone(site):
    enter(site.journal, "Ana", "3", id="ana")
    player, screen = site.phone("player", "ana"), site.open()
    screen.wait(400)
    screen.see("Ancien · téléphone entendu il y a 6 min")
    player.sync()
    screen.wait(3)
    screen.see("téléphone entendu il y a < 1 min")
    screen.see_no("Ancien")


def test_the_hub_s_laptop_rings_only_for_the_sheets_that_it_plays(site):
    enter(site.journal, "Bob", id="bob")
    referee, screen = site.phone("referee"), site.open()
    enter(referee.journal, "Ana", "3 temporaire")
    referee.sync()
    screen.see("Inconscient")
    screen.wait(610)
    assert screen.signals == 0
    strike(site.journal, "bob", "3 temporaire")
    screen.wait(610)
    assert screen.signals


def test_with_no_hub_a_referee_s_phone_rings_only_for_the_sheets_that_it_plays(laptop, journal):
    elsewhere = Journal(MemoryStore(), wall=journal.now)
    enter(elsewhere, "Ana", "3 temporaire")
    journal.merge(elsewhere.all_events())
    laptop.open("/holder").tap("Arbitre")
    laptop.wait(610)
    assert laptop.signals == 0
    enter(journal, "Bob", "3 temporaire")
    laptop.wait(610)
    assert laptop.signals


@pytest.mark.parametrize("name", ["chronicles", "empire"])
def test_the_board_shows_any_rulebook_s_states(laptop, journal, name):
    rules = builtin(name)
    journal.append(*use_rulebook(journal, rules))
    for key in rules.states:
        sheet = Sheet(name=f"PJ {key}", rulebook=rules.name, figures={}, state=key)
        journal.append(Characters(journal).create(sheet)[1])
    laptop.open("/hq").see(f"À terre · {len(rules.states)}")
    for key in rules.states:
        laptop.see(f"{state_name(laptop.app.t, rules, key)} depuis")
    assert laptop.read().count('"Monstres"') == 1 + bool(rules.taint)


def test_the_log_shows_what_waits(laptop, journal):
    enter(journal, "Ysolde", "1 spécial")
    laptop.open("/hq").do(lambda: keep(laptop.app, desk_checker="Anne"))
    laptop.taps("1 note à traiter", "Pour l’organisation · Ysolde", "C’est traité")
    laptop.see("Rien n’attend")
    laptop.see("Traité par Anne")


@pytest.mark.parametrize("size", [LAPTOP, (390, 844)])
def test_a_new_hub_opens_on_its_codes_and_renews_each_one_used(site, size):
    screen = site.open(size=size)
    screen.see("Choisissez un rôle")
    screen.wait(10)
    assert "invite" not in site.asked
    screen.tap("Arbitre")
    first = code_on(screen)
    screen.resize(size[0] + 20, size[1] + 20)
    screen.taps("Appli hors ligne", "Fermer", "Arbitre")
    screen.wait(10)
    assert (code_on(screen), site.asked.count("invite")) == (first, 1)
    site.phone().join(first)
    screen.wait(3)
    screen.see("Appareil ")
    second = code_on(screen)
    assert (second.role, second.secret == first.secret) == ("referee", False)
    screen.tap("Retirer ce code")
    late = site.phone()
    assert late.refusal(lambda: late.join(second)) == "hub.invitation_over"
    screen.wait(10)
    assert site.asked.count("invite") == 2


def test_one_code_lets_a_crew_in_and_another_one_player(site):
    (ana,) = enlist(site.journal, "Ana")
    screen = site.open()
    screen.taps("PNJ", "Pour plusieurs appareils")
    crew = code_on(screen)
    for _ in range(2):
        site.phone().join(crew)
    screen.wait(3)
    screen.see("encore 48 appareils")
    screen.taps("Joueur", "Ana")
    player = site.phone()
    player.join(code_on(screen))
    assert player.client.link.rights == Rights("player", ana)
    screen.wait(3)
    screen.see("Ana · Joueur")
    screen.see("Choisissez un rôle")


def test_a_device_shows_what_was_set_aside_and_is_shut_out_once_confirmed(site):
    crew = site.phone("crew")
    crew.journal.append(Draft("rules", "set", {}))
    crew.sync()
    screen = site.open()
    screen.see("À terre")
    screen.taps("Appareils", "1 saisie écartée")
    screen.see("ce rôle ne peut pas modifier cela")
    screen.taps("Fermer", "Retirer l’accès", "Annuler")
    crew.sync()
    screen.taps("Retirer l’accès", "Retirer l’accès")
    screen.see("PNJ · accès retiré")
    assert crew.refusal(crew.sync) == "hub.revoked"


def test_the_devices_say_why_they_cannot_show(site, laptop):
    laptop.open("/hq/devices").see("larpref hub")
    screen = site.open("/hq/devices")
    site.up = False
    screen.wait(3)
    screen.see("Le hub ne répond pas")
    screen.tap("Arbitre")
    screen.see("hors de portée")
    screen.press("Escape")
    site.up, site.game = True, "another"
    screen.wait(3)
    screen.see("Le hub sert un autre jeu")
    assert not screen.has("Arbitre")
    site.game = game_of(site.journal).id
    screen.do(lambda: keep(screen.app, role="desk"))
    screen.wait(3)
    screen.see("Réservé à l’organisation")
    assert not screen.has("Arbitre")


@pytest.mark.parametrize("gap", [0, 0.2, 0.8])
def test_a_double_click_starts_one_phase_and_undoes_one(laptop, journal, gap):
    def phase():
        journal.refresh()
        return last_phase(journal, Characters(journal))[0]

    def twice(name):
        button = laptop.button(name)
        button.tap()
        button.tap(after=gap)
        if laptop.app.shell.panels:
            laptop.press("Escape")

    enter(journal, "Ana", "2")
    laptop.open("/hq")
    twice("Commencer la phase 1")
    assert phase() == 1
    assert journal.live("phases")
    laptop.taps("Commencer la phase 2", "Commencer la phase 2")
    assert phase() == 2
    twice("Annuler la phase 2")
    assert phase() == 1


def test_a_player_is_offered_no_order(laptop):
    laptop.open("/hq").tap("Faire une annonce")
    assert laptop.app.route == "/announcements/new"
    laptop.do(lambda: keep(laptop.app, role="player"))
    laptop.goto("/hq")
    laptop.see_no("Pour tous")


def test_a_joined_organiser_reaches_the_hub_through_the_client(server, monkeypatch):
    camp = support.Camp()
    camp.world.now = server.time_ns() // 10**6
    monkeypatch.setattr("larpref.sync.by_httpx.Http.post", lambda _, *request: camp.post(*request))
    games = Games(GameJournal(FolderStore(server.data)))
    asyncio.run(join(games, camp.invite("organiser"), camp.post, "Camille"))
    screen = Phone(server).open("/hq/devices")
    screen.see("Camille · Organisation")
    screen.tap("Accueil")
    referee = camp.phone()
    referee.join(code_on(screen))
    assert referee.client.link.role == "desk"
