"""What the app gives the loading page to show of the phone's own sheet."""

import asyncio
import json

import pytest

from larpref.game.carrying import start_game
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow, Gain
from larpref.rulebook import builtin
from larpref.ui.browser import outlook
from larpref.ui.browser.vitals import Vitals
from tests.default_game import new_sheet, parse_call
from tests.screens.driver import Phone
from tests.screens.test_any_rulebook_play import play
from tests.screens.web_app import Page


class Keeper(Phone):
    """A tab whose records are noted, as JSON would carry them."""

    def __init__(self, server):
        super().__init__(server)
        self.kept = []
        self.vitals = Vitals(lambda record: self.kept.append(json.loads(json.dumps(record))))

    def open(self, route=""):
        return super().open(route, device=Page().device)

    def _launched(self, app):
        self.app = app
        self.vitals.attach(app)
        self.server.loop.create_task(app.catch_up())

    @property
    def record(self):
        self.wait(0.3)
        return self.kept[-1]


@pytest.fixture
def phone(server):
    return Keeper(server)


@pytest.fixture
def journal(server):
    journal = Journal(FolderStore(server.data))
    for name in ("Ada", "Bob"):
        journal.append(Characters(journal).create(new_sheet(name, pv=5, pa=2), name.lower())[1])
    return journal


def strike(journal, *calls):
    journal.refresh()
    for call in calls:
        journal.append(Characters(journal).act("ada", Blow(call=parse_call(call))))


def figures(frame):
    return {gauge["label"]: gauge["value"] for gauge in frame["gauges"]}


def points(record):
    return figures(record["frames"][0])["PV"], figures(record["frames"][0])["PA"]


def test_a_tap_withdraws_the_figures_at_once_and_the_new_ones_follow_as_does_an_undo(phone, journal):
    assert points(phone.open("/play/ada").record) == (5, 2)
    phone.tap("Coup simple")
    assert phone.kept[-1] is None
    assert points(phone.record) == (5, 1)
    phone.tap("Annuler")
    assert points(phone.record) == (5, 2)
    assert phone.record["name"] == "Ada"
    count = len(phone.kept)
    phone.wait(120)
    assert len(phone.kept) == count


def test_what_an_effect_leads_to_and_points_that_lapse_are_worked_out_ahead(phone, journal):
    start = journal.now()
    strike(journal, "mental rage 30 s")
    journal.append(Characters(journal).act("ada", Gain(pool="pa_temp", points=2, seconds=60)))
    record = phone.open("/play/ada").record
    at = {(frame["at"] - start) // 1000: frame for frame in record["frames"]}
    ends = {s: {row["label"]: (row["ends"] - start) // 1000 for row in at[s]["rows"]} for s in at}
    assert ends[0]["Rage"] == 30
    assert "Faiblesse" not in ends[0]
    assert ends[30]["Faiblesse"] == 630
    assert "Rage" not in ends[30]
    assert sum(figures(at[30]).values()) - sum(figures(at[60]).values()) == 2
    assert max(at) == 630
    assert ends[630] == {}
    assert record["until"] is None


def test_a_record_that_runs_out_says_when_and_is_renewed_before(phone, journal, monkeypatch):
    monkeypatch.setattr(outlook, "MOST_FRAMES", 1)
    start = journal.now()
    strike(journal, "mental peur 20 s")
    assert phone.open("/play/ada").record["until"] == start + 20_000
    phone.wait(21)
    assert "Peur" not in str(phone.record)


def test_a_state_is_named_in_the_users_language(phone, journal):
    strike(journal, "7")
    assert phone.open("/play/ada").record["frames"][0]["state"] == "Agonie"
    phone.do(lambda: phone.app.restyle(language="en", theme="night", text_size="large"))
    assert [phone.record[key] for key in ("language", "theme", "scale")] == ["en", "night", 1.2]


def test_a_player_keeps_their_own_sheet_and_a_referee_only_the_open_one(phone, journal):
    assert phone.open("/play/bob/history").record["name"] == "Bob"
    phone.goto("/referee")
    assert phone.record is None
    phone.do(lambda: phone.app.journal.set_preferences(role="player", own_sheet="ada"))
    assert phone.record["name"] == "Ada"
    phone.goto("/play/bob")
    assert phone.record["name"] == "Ada"


def test_it_follows_what_is_recorded_elsewhere_until_the_sheet_is_put_away(phone, journal):
    asyncio.run(journal.set_preferences(role="player", own_sheet="ada"))
    phone.open("/more")
    strike(journal, "3")
    phone.do(lambda: None)
    assert points(phone.record) == (4, 0)
    journal.append(Characters(journal).archive("ada"))
    phone.do(lambda: None)
    assert phone.record is None


def test_a_tab_with_no_sheet_withdraws_what_another_left_when_anything_changes(phone, journal):
    phone.open("/referee").wait(1)
    phone.kept[:] = ["another tab's"]
    strike(journal, "1")
    phone.do(lambda: None)
    assert phone.record is None


def test_another_game_has_other_vitals(phone, journal):
    asyncio.run(journal.set_preferences(role="player", own_sheet="ada"))
    assert phone.open().record["name"] == "Ada"

    async def switch():
        games = Games(phone.app.journal)
        await games.enter(await start_game(games, "Hiver"))

    phone.do(switch)
    assert phone.record is None


def test_a_clock_set_back_is_made_up_for(phone, journal, server):
    before = phone.open("/play/ada").record
    server.advance(minutes=-60)
    phone.do(lambda: None)
    assert before["offset"] == 0
    assert phone.record["offset"] == pytest.approx(3_600_000, abs=1000)
    assert phone.record["seen"] >= before["seen"]


@pytest.mark.parametrize("name", ["chronicles", "empire"])
def test_another_rulebook_gives_its_own_pools(phone, server, name):
    rules = builtin(name)
    play(phone, server, name, {rules.life.key: 3})
    main = [gauge for gauge in phone.record["frames"][0]["gauges"] if gauge["main"]]
    assert len(main) == len(rules.main_pools)
    assert (3, 3) in [(gauge["value"], gauge["most"]) for gauge in main]
