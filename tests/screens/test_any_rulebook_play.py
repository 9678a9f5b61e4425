"""Sheets, cards, calls and forms under other rulebooks than the default."""

import random
import re

import pytest

from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import use_rulebook
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow, Treat
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.larp.sheet import Item
from larpref.larp.status import timers
from larpref.locale import Translator
from larpref.rulebook import builtin
from larpref.rulebook.loading import load_rulebook
from larpref.ui.screens.sheets.bell import forecast
from larpref.ui.screens.sheets.watcher import NEVER, quiet_from

BARE = 'name = "bare"\n[pools.life]\n[blows]\nnumbers = false\n'
ARMED = """
name = "armed"
pools.life.start = 5
circumstances = { dagger.group = "weapon", "great axe".group = "weapon" }
blows = { numbers = false, cases = { when.with = "great axe", damage = 3 } }
"""
CROWDED = """
name = "crowded"
[pools]
ward = { temporary = true, label = "Ward of the <b>seven</b> sleeping kings" }
template = {}
material = {}
armour = { start = 2 }
vigour = { temporary = true, life = true }
count = { start = 4, floor = -3, label = "Wounds before the long night" }
[resources]
mana = { start = 3, exhausted = "No mana left." }
faith = { start = 1 }
luck = {}
might = { spent = false }
[equipment]
[forge.prices]
repair = "2 iron"
[effects.bleed]
every = { time = "10 s", damage = 1, bypasses = "armour" }
lasts = "35 s"
tell = "Clutch the wound."
then = { effect = "dizzy" }
[effects.dizzy]
lasts = "2 min"
[effects.regrowth]
beneficial = true
every = { time = "1 min", heal = 1 }
[states.down]
at = { count = 0 }
lasts = "5 min"
then = "gone"
[states.gone]
lasts = "1 h"
then = "ghost"
[states.ghost]
[protections.aegis]
charges = 2
stops = "call"
answer = "The aegis holds against all comers"
[treatments.ritual]
lasts = "20 min"
pauses = true
[calls]
""" + "".join(f"zap{a}{b} = {{}}\n" for a in "abcdef" for b in "klmnopqrtu")
DEFAULT_WORDS = re.compile(r"\b(PV|PA|PS|PE|PF|[Aa]gonie|Antidote|Intangible|Casque|Phase|Plafond)\b")


def book(name):
    return (
        load_rulebook(source)
        if (source := {"bare": BARE, "armed": ARMED, "crowded": CROWDED}.get(name))
        else builtin(name)
    )


def start(journal, name, figures=None, **others):
    rules = book(name)
    journal.append(*use_rulebook(journal, rules))
    figures = {key: max(row.start, row is rules.life) for key, row in rules.gauges.items()} | (figures or {})
    id, draft = Characters(journal).create(new_sheet(rules, "Ada", figures, **others))
    journal.append(draft)
    return id


def play(phone, server, name, figures=None, **others):
    id = start(Journal(FolderStore(server.data)), name, figures, **others)
    phone.open(f"/play/{id}")
    return id


def stored(server, id):
    return Characters(Journal(FolderStore(server.data))).sheet(id)


@pytest.mark.parametrize("name", ["chronicles", "empire", "bare", "crowded"])
def test_no_screen_speaks_of_the_default_game(phone, server, name):
    id = play(phone, server, name)
    phone.tap("Coup simple")
    seen = [phone.read()]
    panels = [["Soin"], ["Actions"], *([["Annonce"], ["Annonce", "Détails"]] if name != "bare" else [])]
    visits = [(f"/play/{id}", taps) for taps in panels]
    visits += [(route, []) for route in ("/sheets", f"/play/{id}/history", "/sheets/templates")]
    visits += [
        (f"/sheets/{id}/edit", ["Immunités"]),
        (f"/sheets/{id}/edit", []),
        ("/sheets/new", ["Monstre"]),
    ]
    for route, taps in visits:
        phone.goto("/sheets")
        phone.goto(route)
        phone.taps(*taps)
        seen.append(phone.read())
    assert not DEFAULT_WORDS.findall("\n".join(seen))


def test_what_a_game_lacks_has_no_button_and_its_route_says_so(phone, server):
    id = play(phone, server, "bare")
    assert not phone.has("Annonce")
    phone.tap("Actions")
    assert not any(map(phone.has, ("Forge", "Effet bénéfique", "En combat", "Points")))
    phone.goto(f"/forge/{id}")
    phone.see("Ces règles n’ont pas de forge.")
    phone.goto("/sheets/phase")
    phone.see("Ces règles n’ont pas de phases.")


@pytest.mark.parametrize(
    ("taps", "hits", "effects"),
    [
        (["cleave", "Torso", "Sans"], 0, []),
        (["cleave", "Torso", "Medium armour"], 4, []),
        (["cleave", "Arm", "Light armour"], 4, ["ruined arm"]),
        (["cleave", "Head or neck"], 4, []),
        (["paralyse"], 4, ["paralyse"]),
        (["entangle", "Rien de particulier"], 4, ["entangle"]),
        (["entangle", "Parried"], 5, ["entangle"]),
        (["mass", "entangle"], 5, ["entangle"]),
        (["Détails", "Leg", "Heavy armour", "Détails", "impale"], 4, []),
    ],
)
def test_the_spot_and_its_armour_are_asked_for_only_when_they_matter(phone, server, taps, hits, effects):
    id = play(phone, server, "empire", {"hits": 5})
    phone.tap("Annonce")
    assert not phone.has("2")
    phone.taps(*taps)
    assert not phone.has("Valider")
    assert not phone.has("Sans")
    sheet = stored(server, id)
    assert (sheet.points("hits"), [effect.key for effect in sheet.effects]) == (hits, effects)


def test_a_plain_blow_is_one_tap_and_a_blow_with_no_word_asks_for_the_weapon(phone, server):
    play(phone, server, "armed")
    phone.taps("Coup simple", "Annonce", "Coup sans mot", "Great axe")
    phone.see("Life 1/5")


def test_going_back_from_a_question_records_nothing_and_forgets_the_answer(phone, server):
    id = play(phone, server, "empire", {"hits": 5})
    phone.taps("Annonce", "cleave", "Torso")
    phone.back()
    assert stored(server, id).points("hits") == 5
    phone.taps("Leg", "Sans")
    phone.see("Sit on the ground")


def test_a_treatment_pauses_the_countdown_until_it_is_interrupted_or_done(phone, server):
    id = play(phone, server, "chronicles")
    phone.taps("Annonce", "1", "2", "Valider")
    phone.see("Body -1/10")
    phone.see("Bleeding out")
    phone.see("Lie still.")
    phone.taps("Soin", "First Aid", "Commencer")
    phone.see("Dead in (en pause)")
    phone.taps("First Aid", "Interrompre")
    phone.see_no("en pause")
    phone.taps("Soin", "First Aid", "Commencer")
    phone.wait(61)
    phone.see("Waking in")
    assert stored(server, id).state == "unconscious"


def test_a_treatment_can_be_entered_once_it_is_over(phone, server):
    play(phone, server, "empire")
    phone.taps("Coup simple", "Coup simple", "Soin", "Chirurgeon", "Déjà fini")
    phone.see("Hits 1/2")


def test_a_call_that_needs_a_number_asks_for_it(phone, server):
    play(phone, server, "chronicles", {"body": 50})
    phone.taps("Annonce", "slay", "Autre nombre", "30")
    phone.see("Body 20/50")


def test_protections_are_chosen_spent_and_corrected(phone, server):
    play(phone, server, "chronicles")
    phone.goto("/sheets/new")
    phone.fill("Nom", "Bo")
    phone.taps("Protections", "Resist Magic : plus", "Resist Magic : plus", "Half damage", "Terminé", "Créer")
    phone.taps("Annonce", "magic", "sleep")
    phone.see(re.compile(r"Resist Magic\s+1/2"))
    phone.taps("Corriger", "Protections", "Resist Magic : dépensées : plus", "Terminé", "Enregistrer")
    phone.see(re.compile(r"Resist Magic\s+0/2"))
    phone.taps("Resist Magic", "Tout regagner")
    phone.see(re.compile(r"Resist Magic\s+2/2"))


def test_pools_may_bear_the_names_of_a_form_s_own_fields(phone, server):
    id = play(phone, server, "crowded")
    phone.taps("Corriger", "Armour : plus", "Template : plus", "Material : plus", "Gone", "Ghost")
    phone.tap("Saisir Wounds before the long night")
    phone.fill("Autre nombre", "-2")
    phone.taps("Confirmer", "Enregistrer")
    sheet = stored(server, id)
    assert [sheet.points(key) for key in ("armour", "template", "material", "count")] == [3, 1, 1, -2]
    assert (sheet.name, sheet.state, sheet.armour) == ("Ada", "ghost", None)


def test_each_resource_is_spent_and_a_tick_has_its_countdown(phone, server):
    play(phone, server, "crowded")
    phone.taps("Actions", "Dépenser Mana", "3")
    phone.see("No mana left.")
    phone.taps("Annonce", "Effets", "bleed")
    phone.see("Clutch the wound.")
    phone.see("Bleed : prochaine fois")
    phone.wait(21)
    phone.see("night 2/4")


def test_the_forge_shows_its_prices(phone, server):
    play(phone, server, "crowded", items=[Item(name="Axe", ps=1, ps_max=2)])
    phone.taps("Actions", "Forge")
    phone.see("Prix : 2 iron")


def test_the_roster_keeps_other_rulebooks_sheets_within_reach(phone, server):
    journal = Journal(FolderStore(server.data))
    start(journal, "empire")
    journal.append(*use_rulebook(journal, builtin()))
    phone.open("/sheets").see("Personne en jeu")
    phone.taps("1 fiche attend sous d’autres règles", "Ada", "Coup simple")
    phone.see("Hits 1/2")


@pytest.mark.parametrize("name", ["default", "chronicles", "empire", "crowded"])
def test_no_timer_runs_once_a_sheet_is_said_to_be_quiet(name):
    rules, dice, bounded = book(name), random.Random(name), 0
    actions = [Blow(call=Call(effects=(key,))) for key in rules.called_effects]
    actions += [Treat(key=key) for key in rules.treatments] + [
        Blow(call=Call(number=n)) for n in (1, 5, 20)
    ] * 3
    for _ in range(60):
        journal = Journal(MemoryStore())
        id, characters = start(journal, name), Characters(journal)
        for action in dice.choices(actions, k=3):
            journal.append(characters.act(id, action))
        if (quiet := quiet_from(journal.live(SHEETS + id), journal)) != NEVER:
            bounded += 1
            assert quiet < journal.now() + 3 * 3_600_000
            assert not timers(characters.sheet(id, quiet))
    assert bounded >= (40 if name == "crowded" else 60)


def test_the_bell_follows_a_chain_of_states_and_skips_idle_ticks():
    journal = Journal(MemoryStore())
    id, characters = start(journal, "crowded"), Characters(journal)

    def coming(call):
        journal.append(characters.act(id, Blow(call=call)))
        return [each.what for each in forecast(characters, id, journal.now(), Translator("en"))]

    assert coming(Call(effects=("regrowth",))) == []
    assert quiet_from(journal.live(SHEETS + id), journal) == NEVER
    id = start(journal, "crowded")
    assert coming(Call(number=6)) == ["Down", "Gone"]
