"""A walk through every screen and the main panels, on a well-filled journal.

`python -m tests.browser.tour FOLDER 360x640 fr night large [STOP...]` writes contact sheets of it.
"""

import asyncio
import sys
import tempfile
from importlib import import_module
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from larpref.game.characters import Characters
from larpref.game.encounters import Encounters
from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.gear import Gear, Person
from larpref.larp.sheet import Armour, Item
from larpref.locale import Translator
from larpref.rulebook import builtin
from larpref.tabletop.ardri import model as ardri
from larpref.tabletop.ardri.turns import Add
from larpref.tabletop.ether import roster as ether
from larpref.tabletop.grimoire import roster as grimoire
from larpref.tabletop.lud import roster as lud
from tests.browser.driver import running_app
from tests.default_game import new_sheet, parse_call

LONG = "Marie-Églantine de Montmorency-Laval"
HERO, FOE = "Gwenhwyfar la Téméraire", "Royaliste"
LIST = Path(__file__).parents[1] / "fixtures" / "equipment.csv"
PER_SHEET = 6
KINDS = builtin().checkin.kinds

# A route, then the buttons to tap: locale keys, or texts of the rulebook. A path is a list to pick.
STOPS = {
    "referee": ("/referee/call/critique",),
    "referee-others": ("/referee", "referee.others"),
    "referee-effects": ("/referee", "referee.effect"),
    "scratch": ("/referee/scratch",),
    "who-takes-it": ("/referee/table",),
    "lutte": ("/referee/lutte",),
    "sheets": ("/sheets",),
    "sheet-find": ("/sheets/find",),
    "sheet-new": ("/sheets/new",),
    "sheet-edit": ("/sheets/{hero}/edit",),
    "games": ("/games",),
    "games-delete": ("/games", "games.delete"),
    "game-new": ("/games/new",),
    "game-edition": ("/games/edition",),
    "phase": ("/sheets/phase",),
    "announcements": ("/announcements",),
    "announcement-new": ("/announcements/new", "notices.ready.stop"),
    "archive": ("/sheets/archive",),
    "live": ("/play/{hero}",),
    "live-call": ("/play/{hero}", "play.called"),
    "live-effects": ("/play/{hero}", "play.called", "play.blow.effects"),
    "live-heal": ("/play/{hero}", "play.heal"),
    "live-actions": ("/play/{hero}", "play.actions"),
    "history": ("/play/{hero}/history",),
    "reference": ("/reference",),
    "entry": ("/reference/critique",),
    "more": ("/more",),
    "settings": ("/settings",),
    "holder": ("/holder",),
    "holder-player": ("/holder/player",),
    "hq": ("/hq",),
    "hq-board": ("/hq/board",),
    "hq-devices": ("/hq/devices",),
    "log": ("/log",),
    "log-entry": ("/log", "log.kind.warning"),
    "log-note": ("/log/new/{hero}", "log.kind.injury"),
    "log-whom": ("/log/new", "log.about"),
    "house-rules": ("/house_rules",),
    "rulebook": ("/rulebook",),
    "rulebook-choose": ("/rulebook/choose",),
    "rulebook-effects": ("/rulebook/effects",),
    "rulebook-gaps": ("/rulebook/gaps",),
    "rulebook-call": ("/rulebook/new/calls",),
    "rulebook-effect": ("/rulebook/effects/peur",),
    "rulebook-entry": ("/rulebook/new/entries",),
    "rulebook-state": ("/rulebook/states/agonie",),
    "rulebook-prices": ("/rulebook/forge/prices",),
    "desk": ("/desk",),
    "person": ("/desk/{person}",),
    "weapon": ("/desk/{person}", KINDS["arme"].title),
    "armour": ("/desk/{person}", KINDS["armure"].title),
    "person-about": ("/desk/{person}/about",),
    "person-menu": ("/desk/{person}", "desk.more"),
    "desk-filters": ("/desk", "desk.filters"),
    "conflicts": ("/desk/conflicts",),
    "lists": ("/lists",),
    "lists-preview": ("/lists", LIST),
    "lists-columns": ("/lists", LIST, lambda language: _start(language, "imports.columns.read")),
    "lists-absent": ("/lists", LIST, lambda language: _start(language, "imports.absent")),
    "hub": ("/hub",),
    "scan": ("/codes",),
    "nearby": ("/nearby",),
    "code": ("/codes/sheet/{hero}",),
    "forge": ("/forge/{hero}",),
    "merge": ("/merge",),
    "printing": ("/printing",),
    "backup": ("/backup",),
    "offline": ("/offline",),
    "check": ("/check",),
    "check-report": ("/check", "check.skip", "check.skip", "check.skip"),
    "table": ("/table",),
    "encounters": ("/table/ardri",),
    "ardri": ("/table/ardri/{ardri}",),
    "ardri-form": ("/table/ardri/{ardri}", "ardri_ui.attack"),
    "ardri-dice": ("/table/ardri/{ardri}", "ardri_ui.attack", "ardri_ui.resolve"),
    "ether": ("/table/ether/{ether}",),
    "ether-form": ("/table/ether/{ether}", "ether.ui.add"),
    "lud": ("/table/lud/{lud}",),
    "lud-fight": ("/table/lud/{lud}", "lud_screen.fight"),
    "grimoire": ("/table/grimoire/{grimoire}",),
    "grimoire-form": ("/table/grimoire/{grimoire}", "grimoire.add"),
    "grimoire-dice": ("/table/grimoire/{grimoire}", "grimoire.start"),
}
# Each module of `stops/` adds its own, and may `seed(journal)` what they show.
DETOURS = [
    import_module(f"tests.browser.stops.{path.stem}")
    for path in sorted(Path(__file__).with_name("stops").glob("*.py"))
]
STOPS |= {name: stop for detour in DETOURS for name, stop in detour.STOPS.items()}


def seed(folder):
    """Fills a data folder, and gives the ids that the stops' routes name."""
    journal = Journal(FolderStore(folder))
    ids = {"hero": _skirmish(journal), "person": _desks(journal), **_encounters(journal)}
    for detour in DETOURS:
        ids |= detour.seed(journal) if hasattr(detour, "seed") else {}
    return ids


def visit(phone, ids, language="fr", names=STOPS):
    """Yields each stop's name once its last tap is made."""
    for name in names:
        route, *buttons = STOPS[name]
        phone.goto(route.format(**ids))
        if phone.has(discard := Translator(language)("shell.discard")):
            phone.settle(600)
            phone.tap(discard)
        for button in buttons:
            phone.settle(400)
            if isinstance(button, Path):
                phone.pick(Translator(language)("lists.pick"), button)
                continue
            label = Translator(language)(button) if isinstance(button, str) else button(language)
            phone.tap(f"{label}:" if phone.has(f"{label}:") else label)
        yield name


def _start(language, key):
    """A label without its figures."""
    return Translator(language)(key, n=0, read=0).partition(":")[0].strip()


def _skirmish(journal):
    characters = Characters(journal)
    items = (Item(name="Épée bâtarde de mon grand-père", ps=1, ps_max=3), Item(name="Écu", ps=2, ps_max=2))
    armour = Armour(material="metal", ps=2, ps_max=2)
    cast = {
        new_sheet("Troll des cavernes hurlantes", pv=25, pa=3, monster=True, uncapped=True): ["3 de feu"],
        **{new_sheet(f"Orc {n}", pv=4, pa=1, monster=True): ["2"] * (n - 1) + ["2 spécial"] for n in (1, 3)},
        new_sheet(LONG, pv=7, pa=4, pe=3, pf=1, armour=armour, items=items): [
            "2 critique",
            "brise armure",
            "poison ralentissement 30 min",
        ],
    }
    for sheet, calls in cast.items():
        id, creation = characters.create(sheet)
        journal.append(creation)
        for call in calls:
            journal.append(characters.act(id, Blow(call=parse_call(call))))
    journal.append(Log(journal).note("warning", "Frappe trop fort, deuxième rappel", "Camille", id))
    return id


def _desks(journal):
    other = Journal(MemoryStore())
    for desk, name, pv, size in (
        (other, "Aldric", 6, "120 cm"),
        (journal, "Aldric", 5, "90 cm"),
        (journal, LONG, 7, "110,5 cm"),
    ):
        sword = Gear(name="Épée bâtarde", kind="arme", size=size, material="metal")
        armour = Gear(name="Cotte de mailles", kind="armure", material="metal", limbs=3)
        person = Person(name=name, pv=pv, gear=(sword, armour), ticket=f"B-10{pv}", faction="Corbeaux")
        id, draft = Registry(desk).add(person.but(private={"Allergies": "Arachide"}))
        desk.append(draft)
    journal.merge(other.all_events())
    return id


def _encounters(journal):
    encounters, ids = Encounters(journal), {}
    cast = {
        "ardri": [
            Add(character=ardri.Character(name=HERO, force=6, epee=2)),
            Add(character=ardri.Character(name=FOE, pj=False)),
        ],
        "ether": [ether.Join(fighter={"name": name}) for name in (HERO, FOE)],
        "lud": [lud.Join(combatant={"name": name, "camp": camp}) for name, camp in ((HERO, "A"), (FOE, "B"))],
        "grimoire": [grimoire.Join(actor={"name": name}) for name in (HERO, FOE)],
    }
    for system, moves in cast.items():
        ids[system], creation = encounters.create(system, "Embuscade au gué des Trois Saules")
        journal.append(creation)
        for move in moves:
            journal.append(encounters.move(system, ids[system], move))
    return ids


def _contact_sheet(shots, path):
    width, height = next(iter(shots.values())).size
    sheet = Image.new("RGB", ((width + 6) * 3, (height + 16) * -(-len(shots) // 3)), "grey")
    for index, (name, shot) in enumerate(shots.items()):
        left, top = index % 3 * (width + 6), index // 3 * (height + 16)
        ImageDraw.Draw(sheet).text((left, top + 2), name)
        sheet.paste(shot, (left, top + 16))
    sheet.save(path)


def main(folder, size, language, theme, text_size, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        ids = seed(data := Path(scratch, "data"))
        look = {"language": language, "theme": theme, "text_size": text_size}
        asyncio.run(Journal(FolderStore(data)).set_preferences(**look))
        with running_app(folder=scratch, size=tuple(map(int, size.split("x")))) as phone:
            phone.settle(3000)  # The first picture comes well after the controls.
            shots = {}
            for index, name in enumerate(visit(phone, ids, language, names or STOPS)):
                if index % PER_SHEET == 0:
                    shots = {}
                phone.settle(600)
                shots[name] = Image.open(BytesIO(phone.page.screenshot()))
                _contact_sheet(shots, Path(folder, f"{index // PER_SHEET + 1}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
