"""What the first release's docs showed keeps working: commands, routes and Python names, as written there.

`fixtures/names-1.json` is that release's house rules and the ids of its reference entries.
"""

import json
import pkgutil
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from larpref.api import Refusal, resolve
from larpref.cli.arguments import build_parser
from larpref.exchange.event_file import read_events
from larpref.game.characters import Characters
from larpref.game.registry import Registry
from larpref.journal import Draft, Journal, MemoryStore, Projection
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.larp.sheet import Sheet
from larpref.locale import Translator
from larpref.tabletop.lud.odds import fight_odds
from larpref.ui import app as app_module
from larpref.ui import router
from larpref.ui.screen import Screen
from larpref.ui.widgets.text import icon_data
from larpref.wording.table import table_html
from tests.cli.conftest import larpref  # noqa: F401
from tests.screens import driver
from tests.screens.conftest import phone, server  # noqa: F401

# ruff: noqa: F811

FIXTURES = Path(__file__).parent / "fixtures"
WEEKEND = FIXTURES / "weekend-1"
RELEASED = json.loads((FIXTURES / "names-1.json").read_text("utf-8"))
SCENARIO = {
    "character": {"pv": 4, "pv_max": 6, "pa": 2},
    "steps": ["2 critique", "Mental, peur, 30 secondes", {"wait": 10}],
}
RESULT = {
    **{"pv": 2, "pv_temp": 0, "pa": 2, "pa_temp": 0, "magic_shield": 0, "pf": 0, "state": "ok"},
    **{"poisoned": False, "in_combat": True, "effects": {"peur": 20}, "ps": {"armure": 1}},
    **{"say": None, "warnings": []},
}
NAMES = {
    "larpref.journal": "Draft Event Journal MemoryStore FolderStore Projection",
    "larpref.journal:Store": "names read write delete flush pull",
    "larpref.journal.piece": "FORMAT MIGRATIONS",
    "larpref.tabletop.play": "Play.judge",
    "larpref.ui.app": "App WATCHERS",
    "larpref.ui.screens.more": "MENU",
    "larpref.ui.screen:Screen": "title body dock actions tabs refresh rebuild wake_at t kit palette",
    "larpref.webapp.build": "build_web",
    "larpref.webapp.packages": "REQUIREMENTS",
}
APP = """handler save go open back panel close_panel toast alert confirm hint service now t palette kit
journal screen watch ticker.at device.vibrate device.signal device.is_web_app device.ask journal.save
journal.live journal.now journal.mark_time journal.local_time journal.notices journal.pull"""
KIT = """set text caption title numeral shout countdown icon primary big button danger icon_button chip
tappable segmented stepper switch field card section list_row pager grid wrap row column slot empty banner
badge basis"""
ROUTES = """/referee /referee/scratch /referee/table /referee/lutte /referee/call /referee/call/critique
/referee/call/peur /sheets /sheets/new /sheets/phase /sheets/templates /sheets/archive /sheets/{sheet}/edit
/play/{sheet} /play/{sheet}/history /forge /forge/{sheet} /desk /desk/conflicts /desk/{person} /codes
/codes/rules /codes/sheet/{sheet} /codes/person/{person} /reference /reference/lud /table /table/lud /more
/house_rules /lists /merge /backup /printing /settings /offline"""


def has(thing, dotted):
    first, _, rest = dotted.partition(".")
    return hasattr(thing, first) and (not rest or has(getattr(thing, first), rest))


def test_resolve_gives_each_key_in_python_and_as_a_command(larpref):
    Path("fight.json").write_text(json.dumps(SCENARIO))
    printed = json.loads(larpref("resolve", "fight.json", "--json").out)
    assert printed == resolve(SCENARIO)
    assert {key: printed[key] for key in RESULT} == RESULT
    with pytest.raises(Refusal, match="critique"):
        resolve(SCENARIO | {"steps": ["2 critik"]})


def test_audit_import_and_export_give_their_keys(larpref):
    audit = json.loads(larpref("audit", WEEKEND / "list.csv", "--json").out)
    assert set(audit["items"][0]) >= {"character", "name", "class", "base_ps", "pa", "findings"}
    assert set(audit["characters"][0]) >= {"name", "findings"}
    listed = json.loads(larpref("import", WEEKEND / "list.xlsx", "--json", "--data", "desk").out)
    assert listed == {"added": len(audit["characters"]), "changed": 0, "unchanged": 0}
    assert json.loads(larpref("import", WEEKEND / "event.json", "--json").out) == {"events": 252}
    assert larpref("export", "all.json").status == 0
    assert read_events(Path("all.json").read_bytes()) == read_events((WEEKEND / "event.json").read_bytes())


@pytest.mark.parametrize(
    ("question", "keys"),
    [
        ("ardri damage --vd 6", "0 1 2 3"),
        ("ardri action --seuil 7", "critical_success success failure critical_failure"),
        ("ether parade --att 12 --parade 10", "hit parried"),
        ("lud fight --pv 12 8 --die-bonus 0 1 --damage-bonus 0 2", "first second"),
        ("grimoire defi --dice d10+d6+2 --opposition 10", "success failure"),
    ],
)
def test_odds_give_their_keys(larpref, question, keys):
    assert set(json.loads(larpref("odds", *question.split(), "--json").out)) == set(keys.split())


@pytest.mark.parametrize(
    "line", ["serve --port 8000 --host 127.0.0.1", "poster https://example.org/ a.html", "build-web site"]
)
def test_the_other_commands_take_their_arguments(line):
    common = ["--data", "desk", "--lang", "en"]
    for words in ([*common, *line.split()], [*line.split(), *common]):
        assert build_parser(Translator("en")).parse_args(words).data == Path("desk")


def test_the_modules_have_their_names():
    wanted = [(pkgutil.resolve_name(place), name) for place, names in NAMES.items() for name in names.split()]
    assert [name for place, name in wanted if not has(place, name)] == []
    assert sum(fight_odds((2, 2), die_bonus=(1, 0)).values()) == 1


def test_the_journal_of_the_storage_page():
    journal = Journal(MemoryStore())
    total = Projection(journal, 0, lambda state, event: state + event.data["n"])
    journal.append(Draft("note/a", "add", {"n": 2}), Draft("note/a", "add", {"n": 3}))
    journal.append(journal.undo("note/a"))
    assert total.state("note/a") == 2


def test_house_rules_have_their_fields():
    usual = RELEASED["house_rules"]
    assert {name: getattr(HouseRules(), name) for name in usual} == usual
    changed = HouseRules(cap=14, clamp_calls=True)
    assert (changed.cap, changed.clamp_calls) == (14, True)
    assert (changed.changes(), DEFAULT_RULES.changes()) == ({"cap": 14, "clamp_calls": True}, {})
    assert not hasattr(changed, "unknown")


def test_the_engine_takes_house_rules_and_gives_a_sheet_with_its_fields():
    sheet, blow = Sheet(pv=4, pv_max=4, pa=2, pa_max=2), Blow(call=Call(number=2, qualifiers=("feu",)))
    usual = apply(sheet, blow, 0, HouseRules())
    assert (usual.sheet.pv, usual.sheet.pa, usual.say, usual.warnings) == (4, 0, None, ())
    varied = apply(sheet, blow, 0, HouseRules(elements_ignore_armour=True)).sheet
    assert (varied.pv, varied.pv_max, varied.pa, varied.poisoned_pv, varied.wakes) == (2, 4, 2, 0, None)
    assert not advance(varied, 900_000, DEFAULT_RULES).sheet.in_combat
    assert Sheet(pv=0, pv_max=4, wakes=600_000).wakes == 600_000


def test_the_loading_table_follows_the_house_rules():
    t = Translator("fr")
    assert '<th scope="row">Critique</th>' in table_html(t, DEFAULT_RULES)
    assert table_html(t, HouseRules(wide_magic_shield=True)) != table_html(t, DEFAULT_RULES)


class TallyScreen(Screen):
    def title(self):
        return "Compte"

    def body(self):
        self.total = self.kit.shout(self.count())
        return [self.kit.card(self.total)]

    def dock(self):
        return [self.kit.primary("Ajouter", self.add, icon="add")]

    def refresh(self):
        self.kit.set(self.total, value=self.count())

    def count(self):
        return f"{len(self.app.journal.live('tally'))} en tout"

    async def add(self):
        if await self.app.save(Draft("tally", "add", {})):
            self.app.device.vibrate()


def test_the_screen_of_the_screens_page_in_an_app_started_by_its_first_name(phone, server, monkeypatch):
    section = SimpleNamespace(__spec__=router.__spec__, resolve=lambda app, parts: TallyScreen(app))
    monkeypatch.setitem(sys.modules, "larpref.ui.screens.tally", section)
    monkeypatch.setattr(driver, "start", app_module.start)
    phone.open("/tally")
    phone.tap("Ajouter")
    phone.see("1 en tout")
    server.restart()
    phone.open("/tally")
    phone.see("1 en tout")


def test_the_app_and_its_kit_have_their_names(phone):
    app = phone.open().app
    assert [name for name in APP.split() if not has(app, name)] == []
    assert [name for name in KIT.split() if not has(app.kit, name)] == []
    assert app.kit.app is app
    for pool, shape, colour in [("pv", "favorite", "#ff8672"), ("pe", "bolt", "#c5dc6b")]:
        icon = app.kit.pool_icon(pool)
        assert (icon.icon, icon.color, app.palette.pool(pool)) == (icon_data(shape), colour, colour)


def test_every_route_opens(phone, server):
    shutil.copytree(WEEKEND / "journal", server.data)
    app = phone.open().app
    ids = {"sheet": app.service(Characters).listings()[0].id, "person": app.service(Registry).records()[0].id}
    encounters = [f"/{stream}" for stream in app.journal.streams("table/")]
    for route in [*ROUTES.format(**ids).split(), *encounters]:
        phone.goto(route)
        assert router.split(app.route) == router.split(route)
    for book, entries in RELEASED["reference"].items():
        for entry in entries:
            route = router.route_to("reference", *[book] * (book != "larp"), entry)
            assert router.resolve(app, route).title()
