"""Odd events and codes under a valid checksum, met through the screens."""

import json
from contextlib import suppress
from random import Random

import pytest

from larpref.errors import Refusal
from larpref.exchange import codes
from larpref.journal import FolderStore, Journal
from larpref.journal.events import admitted
from larpref.locale import Translator
from larpref.sync import by_httpx
from larpref.sync.transport import OutOfReach
from larpref.ui import router
from tests.breaking.mutations import damaged_json, odd_event
from tests.breaking.support import SEASON, SEASON_END, YSOLDE, season_events, size, worded
from tests.screens.conftest import phone, server  # noqa: F401

# ruff: noqa: F811

pytestmark = pytest.mark.slow
t = Translator()
TABS = [t(f"shell.{tab}") for tab in router.TABS]
LICH = "8cbd26ac71272119"
SHEET = (f"/play/{YSOLDE}", f"/play/{YSOLDE}/history", f"/sheets/{YSOLDE}/edit", "/sheets", "/hq/board")
WAVE = ("/waves", "/waves/crypt/edit", "/waves/crypt/crew", "/holder/crew", "/waves/crypt")
CREATURE = ("/bestiary", "/bestiary/lich", "/bestiary/lich/edit", "/codes/creature/lich", f"/play/{LICH}")
FAMILIES = {
    "wave": (("wave/crypt",), WAVE),
    "template": (("template/lich",), (*CREATURE, "/drill", *WAVE)),
    "use": ((f"sheet/{YSOLDE}",), SHEET),
    "log": (("log/", "private/log/"), ("/log", "/hq/log")),
    "notice": (("phases", "announcements", "game", "clock"), ("/sheets/phase", "/announcements", "/games")),
}


@pytest.fixture(autouse=True)
def at_the_season_s_end_with_no_network(server, monkeypatch):
    async def post(_, door, *__):
        raise OutOfReach("hub.out_of_reach", url=door.url)

    async def fetch_authority(url, _):
        raise OutOfReach("hub.out_of_reach", url=url)

    monkeypatch.setattr(by_httpx.Http, "post", post)
    monkeypatch.setattr(by_httpx, "fetch_authority", fetch_authority)
    server.advance(seconds=(SEASON_END - server.time_ns() // 10**6) / 1000)


def stands(phone):
    """Closes a refusal, if there is one."""
    phone.read().encode()
    assert not phone.server.log, phone.server.take_log()
    assert not phone.shows(t("shell.failed"))
    if phone.has("Compris"):
        phone.tap("Compris")


def start(phone):
    """Past the news of what ended meanwhile."""
    phone.open().wait(3)
    stands(phone)


def tap_any(phone, *names):
    for name in names:
        phone.wait(1)
        if any(node.enabled for node in phone.control(name)[:1]):
            phone.tap(name, after=0)
            stands(phone)


def tap_main_button(phone):
    """The dock's last, on a screen that offers what a code holds."""
    if any(part in type(phone.app.screen).__module__ for part in (".codes.", ".hub.")):
        buttons = [node for node in phone.nodes() if node.role == "button" and node.name not in TABS]
        tap_any(phone, next(node.name for node in reversed(buttons) if "Repas à midi" not in node.name))


@pytest.mark.parametrize("case", range(size(2, 20)))
@pytest.mark.parametrize("family", FAMILIES)
def test_odd_events_break_no_screen(phone, server, family, case):
    random, (streams, routes) = Random(f"{family} {case}"), FAMILIES[family]
    journal, events = Journal(FolderStore(server.data)), list(season_events())
    places = [place for place, event in enumerate(events) if event.stream.startswith(streams)]
    for place in random.choices(places, k=min(4, len(places))):
        odd = odd_event(random, events[place], events[random.choice(places)])
        with suppress(Refusal):
            events[place] = admitted(odd, SEASON_END)
    journal.merge(events)
    start(phone)
    for route in routes:
        phone.goto(route)
        stands(phone)
        if route == "/waves/crypt":
            tap_any(phone, "Rétablir", "Annuler", t("waves.choose"), t("waves.everyone"), "Coup")
        elif route == SHEET[0]:
            tap_any(phone, "Élixir", "Boule de feu", "Annuler")


@pytest.mark.parametrize("case", range(size(2, 10)))
@pytest.mark.parametrize("kind", ["sheet", "creature", "invitation", "rulebook"])
def test_odd_codes_are_refused_in_words_or_can_be_accepted(phone, server, kind, case):
    random = Random(f"{kind} {case}")
    content = json.loads(codes._unwrap((SEASON / f"{kind}-code.txt").read_text()))
    Journal(FolderStore(server.data)).merge(
        e for e in season_events() if case % 2 or "/" not in e.stream or e.stream.startswith("rulebook/")
    )
    start(phone)
    for _ in range(40):
        code = codes.wrap(damaged_json(random, content))
        try:
            codes.read_code(code, SEASON_END)
        except Refusal as refusal:
            worded(refusal)
            continue
        if json.loads(codes._unwrap(code).decode(errors="replace")) != content:
            phone.goto("/codes")
            phone.fill("Code reçu", code)
            phone.tap("Lire le code")
            stands(phone)
            for _ in range(2):
                tap_main_button(phone)
    for route in ("/sheets", "/bestiary", "/games"):
        phone.goto(route)
        stands(phone)


def test_a_creature_whose_game_has_an_empty_id_is_played_here(phone, server):
    Journal(FolderStore(server.data)).merge(season_events())
    content = json.loads(codes._unwrap((SEASON / "creature-code.txt").read_text()))
    content["creature"] |= {"game": "", "sheet_id": "new", "name": "Liche 2"}
    start(phone)
    phone.goto("/codes")
    phone.fill("Code reçu", codes.wrap(json.dumps(content).encode()))
    phone.taps("Lire le code", "Jouer cette créature")
    phone.see("Liche 2")
    phone.see("PV 12/12")
