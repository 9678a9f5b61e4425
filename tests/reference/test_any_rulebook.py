"""The reference of a rulebook that writes few entries or none, and of one that organisers have adapted."""

import re

import pytest

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.exchange.rules_card import rules_card
from larpref.locale import LANGUAGES, Translator
from larpref.reference.library import open_book
from larpref.rulebook import builtin, builtin_names, load_rulebook
from larpref.rulebook.adapting import Change, change, remove
from larpref.rulebook.entries import DESCRIBED

GAME = """
name = "marsh"
about = "Unofficial <b>notes</b>."
[pools.armour]
[pools.health]
floor = -2
[resources.mana]
forbids = "cast"
[places.chest]
[places.arm]
[circumstances.behind]
[calls.pierce]
names = "thrust"
bypasses = "armour"
[[calls.smite.cases]]
when = { on = "arm" }
unless = { with = "behind" }
only_if = "wound"
lands = "daze"
[[calls.smite.cases]]
when = { variant = "harsh" }
multiply = 2
[[calls.smite.cases]]
add = 1
[effects.daze]
lasts = "20 s"
forbids = "run"
ended_by = "damage"
then = { effect = "bleed", lasts = "1 min" }
[effects.bleed]
called = false
every = { time = "30 s", damage = 1 }
[states.down]
at = { health = 0 }
lasts = "2 min"
then = "gone"
[states.gone]
[protections.ward]
when = { calls = "smite" }
stops = "call"
charges = 2
answer = "warded"
[treatments.bandage]
when = { state = "down" }
lasts = "45 s"
pauses = true
heal = 1
cures = "bleed"
[variants.harsh]
[variants.count]
figure = "states.down.lasts"
"""


def book(more="", **changes):
    return open_book("larp", "en", load_rulebook(GAME + more).varied(changes))


def told(entry):
    return "\n".join(point.text for point in (entry.answer, *entry.points))


def house(entry):
    return "\n".join(point.text for point in (entry.answer, *entry.points) if point.house_rule)


def adapted(*changes):
    return open_book("larp", "fr", load_rulebook(change(builtin().source, *changes)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", builtin_names())
def test_every_row_has_an_entry_that_its_name_finds(name, language):
    rules = builtin(name)
    reference = open_book("larp", language, rules)
    for row in (row for table in DESCRIBED for row in getattr(rules, table).values()):
        entry = reference.about(row.key)
        assert entry in [hit.entry for hit in reference.search(row.title(language))[:3]], row.key
        assert not re.search(r"[{}]|None|: \.", told(entry))
        assert set(entry.related) <= set(reference.entries)


@pytest.mark.parametrize(
    ("key", "sentences"),
    [
        ("pierce", ["The damage bypasses Armour.", "the damage comes off Health."]),
        (
            "smite",
            [
                "If the place struck is “Arm”, unless “Behind” applies: the target gets Daze, "
                "provided that the blow wounds.\nOtherwise: 1 more damage."
            ],
        ),
        ("daze", ["cannot: run.", "It lasts 20 s.", "its duration, any damage", "Bleed begins, for 1 min."]),
        ("bleed", ["Every 30 s: 1 damage.", "No countdown", "Ended by: Bandage.", "never called"]),
        ("down", ["at 0 Health or less.", "2 min, and then the state becomes “Gone”.", "during: Bandage."]),
        ("gone", ["when the time of “Down” is up.", "healing does nothing."]),
        ("ward", ["If the blow carries Smite: damage and effects are all", "“warded”", "Charges: 2."]),
        ("bandage", ["state is “Down”: +1 Health and it ends Bleed.", "It takes 45 s."]),
        ("armour", ["before Health.", "Bypassed by: Pierce."]),
        ("health", ["down to -2", "only after Armour"]),
        ("mana", ["At 0, you cannot: cast."]),
    ],
)
def test_a_file_with_no_entries_is_told_from_its_data(key, sentences):
    text = told(book().entries[key])
    assert [sentence for sentence in sentences if sentence not in text] == []


def test_other_names_and_misspellings_find_a_row_and_links_go_both_ways():
    assert [book().search(query)[0].entry.id for query in ("thrust", "bandgae")] == ["pierce", "bandage"]
    assert "ward" in book().entries["smite"].related
    assert "smite" in book().entries["ward"].related


def test_what_a_variant_changes_is_told_as_a_house_rule():
    assert not any(house(entry) for entry in book().entries.values())
    entries = book(harsh=True, count=30).entries
    assert house(entries["smite"]).endswith("\nOtherwise: damage × 2.")
    assert house(entries["down"]) == "It lasts 30 s, and then the state becomes “Gone”."


def test_an_entry_stands_alone_or_adds_to_a_row():
    reference = book(
        """
        [entries.looting]
        text = "Ask for a {search}."
        names = "rob, frisk"
        mark = "house"
        points = "No weapons."
        [entries.down]
        text = "Count {count}."
        see = "looting"
        points = [{ text = "No crawling.", if_on = "harsh" }, { text = "Crawl.", if_off = "harsh" }]
        """
    )
    looting, down = reference.search("frisk")[0].entry, reference.entries["down"]
    assert (looting.title, house(looting)) == ("Looting", "Ask for a {search}.\nNo weapons.")
    assert reference.groups[-1].entries == (looting,)
    assert (down.answer.text, down.related[0]) == ("Count 2 min.", "looting")
    assert ["Crawl." in told(down), "No crawling" in told(down), "Gone" in told(down)] == [True, False, True]


def test_rows_of_one_name_share_a_page():
    text = told(book('[calls.bandage]\ntreats = "bandage"').entries["bandage"])
    assert "The call — The target receives Bandage." in text
    assert "The treatment — It takes 45 s." in text


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ("[entries.loot]", "entries.loot"),
        ('[entries.loot]\ntext = "x"\nsee = "dwon"', "entries.loot.see"),
        ('[entries.loot]\ndescribes = "loot"', "entries.loot.describes"),
        ('[entries.down]\npoints = { text = "x", if_on = "count" }', "entries.down.points.if_on"),
        ('[entries.down]\npoints = { text = "x", also_in = "up" }', "entries.down.points.also_in"),
        ('[entry_groups.life]\nholds = "state"', "entry_groups.life.holds"),
    ],
)
def test_a_bad_entry_is_refused_by_its_key(more, field):
    with pytest.raises(Refusal) as refusal:
        load_rulebook(GAME + more)
    assert f"“{field}”" in refusal.value.message(Translator("en"))


def test_what_organisers_set_is_theirs_and_is_found():
    reference = adapted(
        Change("states", "agonie", {"lasts": "5 min", "then_set": {"pv": 1}}),
        Change("resources", "pe", {"per_phase": 2}),
        Change("forge", "prices", {"repair": "3 lingots"}),
        Change("calls", "achever", {"tell": "La cible meurt."}, new=True),
        Change("calls", "poison", {"tell": "Toussez."}),
    )
    entries = reference.entries
    assert "Dure 5 min, puis la cible passe à 1" in house(entries["agonie"])
    assert not entries["agonie"].answer.house_rule
    assert house(entries["pe"]) == house(entries["phase"]) == "Chaque phase rend 2 PE."
    assert house(entries["poison"]) == entries["poison"].answer.text == "Toussez."
    price = reference.search("lingots")[0]
    assert (price.entry.id, price.point.basis) == ("reparation", Basis.HOUSE)
    finish = reference.search("achever")[0].entry
    assert finish.answer.house_rule
    assert finish in reference.groups[0].entries
    card = rules_card(Translator(), reference.rules)
    assert all(f"{text}†" in card for text in ("La cible meurt.", "à 1 en PV.", "3 lingots"))


def test_the_books_answer_gives_way_to_a_changed_rule_but_not_to_a_new_name():
    entries = adapted(
        Change("calls", "feu", {"bypasses": ["pa_temp", "pa"]}),
        Change("calls", "critique", {"names": ["crit"]}),
    ).entries
    assert entries["feu"].answer.house_rule
    assert "ignorent" in entries["feu"].answer.text
    assert "N’ignore pas" not in told(entries["feu"])
    assert entries["critique"].answer == open_book("larp", "fr").entries["critique"].answer


@pytest.mark.parametrize("gone", ["critique", "feu", "air", "sournois"])
def test_removing_a_call_leaves_the_other_entries_their_points(gone):
    usual = open_book("larp", "fr").entries
    entries = open_book("larp", "fr", load_rulebook(remove(builtin().source, "calls", gone))).entries
    assert set(usual) - set(entries) == {gone}
    for key, entry in entries.items():
        assert (entry.answer, set(entry.points)) == (usual[key].answer, set(usual[key].points))


def test_a_switch_is_no_addition_of_the_organisers_on_the_card():
    rules = builtin().varied({"only_wounds_end_effects": True})
    assert "Ended by" not in rules_card(Translator("en"), rules)
    assert house(open_book("larp", "en", rules).entries["danse"]).startswith("Ended by")


def test_the_card_tells_any_game_and_keeps_its_text_as_text():
    card = rules_card(Translator("en"), load_rulebook(GAME + '[effects.hex]\ntell = "<script>"'))
    assert "<b>Down</b> (2 min). It begins" in card
    assert "&lt;b&gt;notes" in card
    assert "&lt;script&gt;" in card
    assert "<script>" not in card
    assert "<h2>Limits" not in card
