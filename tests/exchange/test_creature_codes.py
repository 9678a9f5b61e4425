import itertools
import random

import pytest
import segno

from larpref.errors import Refusal
from larpref.exchange.codes import creature_code, read_code, wrap
from larpref.exchange.creatures import code_of, embodiment, is_cut
from larpref.game.bestiary import MAX_BRIEFING, Bestiary, Creature, Shout, call_faults
from larpref.game.characters import Characters
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.rulebook import builtin
from tests.default_game import HouseRules, new_sheet, parse_call

_letters = random.Random(1)
LONG = " ".join("".join(_letters.choices("abcdéfghijklmnop", k=7)) for _ in range(MAX_BRIEFING // 8))
ORC = Creature(
    sheet=new_sheet("Orc", pv=4, monster=True), calls=(Shout(call=parse_call("2 de feu")),), lives=2
)


@pytest.fixture
def device():
    """Makes journals that share a clock."""
    ticks = itertools.count(1_800_000_000_000, 1000)
    return lambda: Journal(MemoryStore(), wall=lambda: next(ticks))


def write(journal, creature):
    journal.append(Bestiary(journal).save(creature, "orc")[1])
    return code_of(journal, "orc")


def scan(journal, code):
    shared, bestiary = read_code(code, 0), Bestiary(journal)
    if news := bestiary.is_news(shared.id, shared.creature, shared.edition):
        journal.append(bestiary.copy(shared.id, shared.creature, shared.edition))
    return news


def held(journal):
    return Bestiary(journal).get("orc")


def test_calls_get_the_engine_s_warnings():
    def codes(text, rules=None, **more):
        return [step.code for step in call_faults(parse_call(text), rules or builtin(), **more)]

    assert codes("2 de glace") == codes("charme 3 minutes") == codes("") == []
    assert codes("9 de glace") == ["damage_above_max"]
    assert codes("charme 3 minutes", in_combat=True) == ["duration_above_max"]
    assert codes("9 de glace", HouseRules(clamp_calls=True)) == ["damage_above_max"]
    (gone,) = call_faults(parse_call("2 de feu"), builtin("empire"))
    assert gone.key == "larp.not_in_rulebook"


def test_a_code_carries_the_whole_creature_once(device):
    laptop, phone = device(), device()
    code = write(laptop, orc := ORC.but(briefing="Grogne.", loot="Une dent"))
    assert (scan(phone, code), scan(phone, code), held(phone), is_cut(code)) == (True, False, orc, False)
    assert code_of(phone, "orc") == code


@pytest.mark.parametrize("briefing", [LONG, LONG.replace(" ", "x")])
def test_a_long_briefing_is_cut_to_a_code_of_89_squares(briefing):
    code = creature_code("orc", ORC.but(briefing=briefing), builtin())
    read = read_code(code, 0).creature
    assert segno.make_qr(code, error="m").symbol_size(border=0)[0] <= 89
    assert read.but(briefing="", cut=False) == ORC
    assert read.cut
    assert briefing.startswith(read.briefing.removesuffix("…"))
    assert (len(read.briefing) > 200) == (" " in briefing)


def test_a_cut_copy_never_replaces_a_whole_one(device):
    laptop, early, late = device(), device(), device()
    code = write(laptop, whole := ORC.but(briefing=LONG))
    early.merge(laptop.all_events())
    assert (scan(early, code), scan(late, code), held(late).cut) == (False, True, True)
    laptop.merge(late.all_events())
    late.merge(laptop.all_events())
    assert held(laptop) == held(late) == whole

    assert scan(early, write(laptop, whole.but(lives=5)))
    assert held(early) == whole.but(lives=5)


def test_an_old_card_undoes_no_correction_and_no_deletion(device):
    laptop, phone, other = device(), device(), device()
    card, newer = write(laptop, ORC), write(laptop, ORC.but(lives=9))
    assert (scan(other, newer), scan(other, card), held(other).lives) == (True, False, 9)
    scan(phone, card)
    laptop.merge(phone.all_events())
    assert held(laptop).lives == 9
    laptop.append(Bestiary(laptop).remove("orc"))
    laptop.merge(other.all_events())
    assert (scan(laptop, newer), held(laptop)) == (False, None)


def test_a_copy_from_a_fast_clock_can_still_be_edited(device):
    laptop, phone = Journal(MemoryStore(), wall=lambda: 1_900_000_000_000), device()
    scan(phone, write(laptop, ORC))
    write(phone, ORC.but(lives=7))
    assert held(phone).lives == 7


def test_a_wave_s_member_is_one_sheet_on_both_phones(device):
    laptop, phone, rules = device(), device(), builtin()
    write(laptop, ORC)
    laptop.append(Characters(laptop).create(ORC.embodied("orc", rules, "Orc 7"), "seven")[1])
    shared, characters = (
        read_code(code_of(laptop, "orc", sheet_id="seven", name="Orc 7"), 0),
        Characters(phone),
    )
    id, drafts = embodiment(characters, phone, shared, rules, "Léa")
    phone.append(*drafts)
    phone.append(characters.act(id, Blow(call=Call())))
    assert embodiment(characters, phone, shared, rules, "Léa") == ("seven", [])
    laptop.merge(phone.all_events())
    assert [row.name for row in Characters(laptop).listings()] == ["Orc 7"]
    assert Characters(laptop).sheet("seven").pv == 3


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ('{"id":"a/b","creature":{"sheet":{"pv":1}}}', "codes.invalid"),
        ('{"id":"a","creature":{"sheet":{"pv":1},"lives":0}}', "codes.invalid"),
        ('{"id":"a","creature":{"sheet":{"pv":1},"wings":2}}', "codes.unknown"),
    ],
)
def test_a_malformed_creature_is_refused(content, key):
    with pytest.raises(Refusal) as raised:
        read_code(wrap(f'{{"creature":{content}}}'.encode()), 0)
    assert raised.value.key == key
