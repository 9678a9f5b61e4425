"""Feeds damaged input to one parser under a memory cap: `python -m tests.breaking.fuzz TARGET COUNT [FIRST]`.

Case `n` depends only on the target and `n`, so a failure is replayed with a count of 1 and `n` as FIRST.
"""

import asyncio
import csv
import io
import json
import resource
import sys
import traceback
import zlib
from collections import Counter
from contextlib import contextmanager
from functools import cache
from random import Random

from larpref.api import resolve
from larpref.errors import Refusal
from larpref.exchange import codes, notices
from larpref.exchange.bestiary_lists import plan, preview
from larpref.exchange.bestiary_lists.reader import read_creatures
from larpref.exchange.bestiary_lists.writer import write_creatures
from larpref.exchange.event_file import read_events, write_events
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import write_list
from larpref.exchange.merging import preview_merge
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.identity import in_step
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.game.rules import current_rules, use_rulebook
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Use
from larpref.larp.examples import run_examples
from larpref.reading import load_json
from larpref.reference.library import LARP, Book
from larpref.rulebook import adapting, builtin, load_rulebook, read_rulebook
from larpref.rulebook.measures import parse_measure
from larpref.sync.access import ROLES, Rights
from larpref.sync.moving import Meeting
from larpref.sync.moving_format import seal, unseal
from larpref.tabletop.grimoire import dice
from larpref.wording.bypass_chart import bypass_chart_html
from larpref.wording.notices import byline
from tests.breaking.hub_fuzz import hub_requests  # noqa: F401
from tests.breaking.mutations import damaged_json, garbled, mistyped, odd_event, retyped, rezipped, twisted
from tests.breaking.support import END, FROZEN, TRANSLATORS, frozen_events, worded
from tests.breaking.tour import may_refuse, tour
from tests.default_game import DEFAULT_RULES, new_sheet, parse_call, shouted

MEMORY = 512 * 2**20
CALLS = [
    "2 critique",
    "mental, peur, 30 secondes",
    "vingt et un de feu",
    "poison paralysie 1 min 30",
    "brise",
]
MEASURES = ["110,5 cm", "1 m 20", "44 po", "3 pi²", "3' 6\"", "1 100 mm", "2 1/2 pieds"]
SKILLS = [
    "Boule de feu (2 PE) : 3 de feu",
    "Potion de soin x2 : +2 PV",
    "Coup critique, Lire et écrire ; Rage",
    "Charme (1 PE, 3 doses) : mental, charme, 3 minutes · une fois par jour",
]
EDITS = {
    "calls": {"label": "Stab", "names": ["jab"], "bypasses": ["armour"], "damage": 2, "answer": "Ouch"},
    "effects": {"label": "Nap", "lasts": "30 s", "tell": "Lie down."},
    "states": {"lasts": "1 min", "tell": "Wait."},
    "skills": {"kind": "spell", "cost": {"mana": 1}, "doses": 2, "call": "pierce", "gain": {"body": 1}},
    "entries": {"label": "Duels", "text": "By consent."},
}


@cache
def frozen(name):
    return (FROZEN / name).read_bytes()


def new_journal():
    return Journal(MemoryStore(), wall=lambda: END)


def calls(random):
    call = parse_call(mistyped(random, random.choice(CALLS)))
    with _no_refusal():
        assert parse_call(shouted(call)) == call


def measures(random):
    measure = parse_measure(mistyped(random, random.choice(MEASURES)), random.choice([None, "cm", "pi"]))
    with _no_refusal():
        assert parse_measure(str(measure)) == measure


def dice_formulas(random):
    parsed = dice.parse(mistyped(random, random.choice(["d10+d6+2", "2d8 - 1", "D4"])))
    with _no_refusal():
        assert dice.parse(str(parsed)) == parsed


def csv_lists(random):
    text = mistyped(random, frozen("list.csv").decode("utf-8-sig"))
    content = text.encode(random.choice(["utf-8", "utf-16", "cp1252"]), "replace")
    _listed(garbled(random, content) if random.random() < 0.3 else content)


def xlsx_lists(random):
    _listed((garbled if random.random() < 0.3 else rezipped)(random, frozen("list.xlsx")))


def skill_cells(random):
    """What a list says of skills reaches a sheet, where each can be used or is refused in words."""
    cells = [mistyped(random, random.choice(SKILLS)) for _ in range(3)]
    csv.writer(text := io.StringIO()).writerows(
        [["personnage", "PV", "PE", "compétences", "sorts", "potions"], ["Ana", 4, 3, *cells]]
    )
    journal = _listed(text.getvalue().encode(errors="replace"))
    with _no_refusal():
        (record,), characters = Registry(journal).records(), Characters(journal)
        journal.append(Registry(journal).check(record.id, "overridden", "Accueil", "Essai"))
        journal.append(*in_step(journal))
        for skill in characters.sheet(record.id).skills:
            with may_refuse():
                journal.append(characters.act(record.id, Use(name=skill.name)))
        tour(journal)


def bestiaries(random):
    text = mistyped(random, frozen("../bestiary.csv").decode())
    content = text.encode(random.choice(["utf-8", "utf-16", "cp1252"]), "replace")
    listed = read_creatures(garbled(random, content) if random.random() < 0.3 else content, DEFAULT_RULES)
    planned = plan.plan_import(journal := new_journal(), listed, DEFAULT_RULES)
    for remark in listed.notes + planned.faults:
        worded(remark)
    if planned.faults:
        raise planned.faults[0]
    with _no_refusal():
        journal.append(*planned.drafts)
        preview.flagged_lines(TRANSLATORS[0], DEFAULT_RULES, planned)
        stored = Bestiary(journal).creatures().values()
        assert len(stored) == len(planned.added)
        export = read_creatures(write_creatures(stored, DEFAULT_RULES, TRANSLATORS[0], "csv"), DEFAULT_RULES)
        assert plan.plan_import(journal, export, DEFAULT_RULES).unchanged == [*stored]


def mistyped_codes(random):
    code = frozen(f"{random.choice(['sheet', 'item', 'rules'])}-code.txt").decode()
    read = codes.read_code(mistyped(random, code), END)
    assert read == codes.read_code(code, END)


def sealed_codes(random):
    """The checksums hold, whatever the content."""
    content = codes._unwrap(frozen(f"{random.choice(['sheet'] * 4 + ['item', 'rules'])}-code.txt").decode())
    read = codes.read_code(codes.wrap(damaged_json(random, json.loads(content))), END)
    if isinstance(read, codes.SharedSheet):
        with _no_refusal():
            journal = new_journal()
            journal.append(Characters(journal).create(read.sheet, read.id)[1])
            assert Characters(journal).exists(read.id)
            tour(journal)


def notice_codes(random):
    name = random.choice(["phase", "announcement", "cancel"])
    code = (FROZEN.parent / "notices-1" / f"{name}-code.txt").read_text()
    read = codes.read_code(codes.wrap(damaged_json(random, json.loads(codes._unwrap(code)))), END)
    if isinstance(read, notices.SharedNotice):
        journal = new_journal()
        journal.append(Characters(journal).create(new_sheet("Ana"))[1])
        with _no_refusal():
            foreseen = notices.content_of(notices.placed(journal, read, END))
            assert byline(TRANSLATORS[0], journal, foreseen)
            asyncio.run(notices.accept(journal, read, END))
            assert journal.recorded(read.recorded.id) == read.recorded
            tour(journal)


def garbled_event_files(random):
    events = frozen_events()[:20]
    content = write_events(events)
    damaged = garbled(random, content) if random.random() < 0.5 else damaged_json(random, json.loads(content))
    assert read_events(damaged) == events


def sealed_event_files(random):
    """The checksum holds, and a few events of one family of streams are odd."""
    family = random.choice(sorted({_family(event) for event in frozen_events()}))
    events = [event for event in frozen_events() if _family(event) == family]
    for _ in range(random.choice([1, 1, 3])):
        place = random.choice([0, *[random.randrange(len(events))] * 5])
        events[place] = odd_event(random, events[place], random.choice(events))
    journal, events = new_journal(), read_events(write_events(events))
    try:
        preview_merge(journal, events)
        journal.merge(events)
    except Refusal:
        assert journal.all_events() == []
        raise
    with _no_refusal():
        tour(journal)


def garbled_moving_codes(random):
    sealed = frozen("../nearby-1/message.bin")
    assert unseal(garbled(random, sealed)) == unseal(sealed)


def sealed_moving_codes(random):
    """The checksum holds, whatever the content. What comes in is what the reader's role may read."""
    journal = new_journal()
    meeting = Meeting(journal, rights := Rights(random.choice(ROLES)))
    sealed = seal(unseal(frozen("../nearby-1/message.bin"))._replace(to=journal.device))
    fields = json.loads(zlib.decompress(sealed[3:]))
    heard = meeting.hear(sealed[:3] + zlib.compress(damaged_json(random, fields)))
    with _no_refusal():
        meeting.doubts_game(heard)
        if reply := asyncio.run(meeting.answer(heard)).reply:
            unseal(reply.sealed)
        assert all(rights.reads(event.stream) for event in journal.stored())
        tour(journal)


def scenarios(random):
    scenario = random.choice(json.loads(frozen("../scenarios.json")))
    scenario.pop("expect")
    json.dumps(resolve(load_json(damaged_json(random, scenario))), allow_nan=False)


def rulebooks(random):
    """A built-in file with a slip of the keyboard, damaged bytes, or sound TOML that holds an odd value."""
    _rulebook_file(random, builtin(random.choice(["default", *["chronicles", "empire"] * 3])).source)


def adapted_rulebooks(random):
    _rulebook_file(random, frozen("../season-1/rulebook.toml").decode())


def adapting_rulebooks(random):
    """Edits with odd names and values, one upon another. Each is refused, or can be saved and taken back."""
    source = first = frozen("../season-1/rulebook.toml").decode()
    rows = [(table, key) for table in EDITS for key in getattr(load_rulebook(source), table)]
    for _ in range(random.choice([1, 2, 4])):
        table, key = random.choice(rows)
        name = mistyped(random, key) if random.random() < 0.5 else random.choice(rows)[1]
        field, value = random.choice([*EDITS[table].items()])
        odd = mistyped(random, value) if isinstance(value, str) else twisted(random, value)
        # A form has None for an empty field, never inside one.
        values = EDITS[table] | {
            field: None if "null" in json.dumps(odd) else random.choice([odd, odd, value])
        }
        match random.randrange(6):
            case 0:
                source = random.choice([adapting.remove, adapting.take_back])(source, table, key)
            case 1:
                source = adapting.change(source, adapting.Change(table, name, values, new=True))
            case 2:
                source = adapting.change(source, adapting.Change(table, name, {}, replaces=key))
            case _:
                source = adapting.change(source, adapting.Change(table, key, values))
        with _no_refusal():
            _carried(read_rulebook(source.encode()))
            assert adapting.take_all_back(source) == adapting.take_all_back(first)


def _rulebook_file(random, source):
    if (choice := random.random()) < 0.1:
        content = garbled(random, source.encode())
    else:
        damage = mistyped if choice < 0.3 else retyped
        content = damage(random, source).encode(errors="surrogatepass")
    rules = read_rulebook(content)
    with _no_refusal():
        _carried(rules)
    run_examples(rules)


def _carried(rules):
    journal = new_journal()
    journal.append(*use_rulebook(journal, rules))
    copy = new_journal()
    copy.merge(read_events(write_events(journal.all_events())))
    assert current_rules(copy) == rules
    for t in TRANSLATORS:
        assert bypass_chart_html(t, rules).encode()
        assert Book(LARP, t.language, rules).entries


def floods(random):
    """Files just within their size limit, made of the smallest things that cost memory."""
    kind, filler = (
        random.choice(["event", "scenario", "list"]),
        random.choice([b"[],", b"{},", b'"ab",', b"\n"]),
    )
    if kind == "event":
        read_events(
            b'{"larpref":"event","format":1,"events":[' + filler * (59_000_000 // len(filler)) + b"0]}"
        )
    elif kind == "scenario":
        resolve(load_json(b"[" + filler * (19_000_000 // len(filler)) + b"0]"))
    else:
        _listed(b"personnage,objet,type\n" + filler * (9_000_000 // len(filler)))


def _family(event):
    kind, _, rest = event.stream.partition("/")
    if kind in ("table", "table-label", "cast"):
        return rest.partition("/")[0].partition("-")[0] + "-cast" * (kind == "cast")
    return {"archive": "sheet", "people-links": "person"}.get(kind, kind)


def _listed(content):
    listed = read_list(content)
    for remark in listed.notes + listed.faults:
        worded(remark)
    if listed.faults:
        raise listed.faults[0]
    with _no_refusal():
        journal = new_journal()
        journal.append(*plan_import(Registry(journal), listed.people).drafts)
        people = [(person, "waiting") for person in listed.people]
        if people:
            assert read_list(write_list(people, DEFAULT_RULES, TRANSLATORS[0], "csv")).people == listed.people
    return journal


@contextmanager
def _no_refusal():
    try:
        yield
    except Refusal as refusal:
        raise AssertionError(f"Accepted, then refused: {refusal.key}") from refusal


def main(name, count, first=0):
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    tally, faults = Counter(), {}
    for case in range(int(first), int(first) + int(count)):
        try:
            try:
                globals()[name](Random(f"{name} {case}"))
                tally["read"] += 1
            except Refusal as refusal:
                worded(refusal)
                tally["refused"] += 1
        except Exception as error:
            tally["failed"] += 1
            place = (
                str(error)[:20],
                *(frame.lineno for frame in traceback.extract_tb(error.__traceback__)[-3:]),
            )
            faults.setdefault(place, f"Case {case}: {traceback.format_exc(-4, chain=False)[-1200:]!a}")
    print(
        name,
        dict(tally),
        *(fault.replace("\\n", "\n") for fault in faults.values()),
        sep="\n" if faults else " ",
    )
    return bool(faults) or not tally["refused"]


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
