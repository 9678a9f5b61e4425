"""The live sheet of someone who is down, and of a crew member who plays a creature."""

import re

import pytest

from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.rulebook import builtin
from tests.browser.stops.down import TWELVE
from tests.default_game import new_sheet, parse_call
from tests.screens.reader import walk
from tests.screens.test_any_rulebook_play import play, stored

HEAL = re.compile(r"Soigner \+1\sPV")


def opened(phone, server, sheet, *calls):
    journal = Journal(FolderStore(server.data))
    characters = Characters(journal)
    id, draft = characters.create(sheet)
    journal.append(draft)
    for call in calls:
        journal.append(characters.act(id, Blow(call=parse_call(call))))
    phone.open(f"/play/{id}")
    return id


def ghoul(server, calls=("2 de feu", "peur 30 s"), **more):
    journal = Journal(FolderStore(server.data))
    shouts = tuple(Shout(call=parse_call(call), note="Une fois" * (n == 0)) for n, call in enumerate(calls))
    creature = Creature(sheet=new_sheet("Goule", pv=2, immunities=("poison",)), calls=shouts, **more)
    id, draft = Bestiary(journal).save(creature)
    journal.append(draft)
    return creature.embodied(id, builtin())


def by_size(phone):
    texts = [each for each in walk(phone.client.page) if each.get("value") and each.get("size")]
    return [each["value"].replace("\xa0", " ") for each in sorted(texts, key=lambda each: -each["size"])]


def test_the_time_spent_is_the_largest_text_and_outlives_a_restart(phone, server):
    id = opened(phone, server, new_sheet("Ada", pv=1))
    phone.tap("Coup simple")
    phone.see("Il faut un soin.")
    phone.see("Le livre ne fixe pas de durée")
    assert by_size(phone)[:2] == ["0:00", "Agonie"]
    phone.wait(65.5)
    assert phone.shows("1:05")
    phone.tap("Coup simple")
    server.advance(minutes=60)
    server.restart()
    phone.open(f"/play/{id}").see(re.compile(r"1:01:0\d"))
    phone.taps("Compris", HEAL)
    phone.see("PV 1/1")
    phone.see_no("Depuis")
    phone.tap("Annuler")
    phone.see(re.compile(r"1:01:\d\d"))


def test_a_late_blow_dates_the_fall(phone, server):
    opened(phone, server, new_sheet("Ada", pv=1))
    phone.taps("Actions", phone.app.t("play.earlier"), "5 min", "Coup simple")
    assert by_size(phone)[0] == "5:00"


def test_a_finger_that_was_tapping_blows_still_is_and_undo_is_one_tap(phone, server):
    id = opened(phone, server, new_sheet("Ada", pv=2))
    blow, undo = phone.button("Coup simple"), phone.button("Annuler")
    for pause in (0.7, 0.1, 0.1):
        blow.tap(after=pause)
    phone.tap(HEAL, after=0.1)
    assert [e.kind for e in phone.app.journal.live(f"sheet/{id}")] == ["create", "blow", "blow", "blow"]
    undo.tap(after=0)
    undo.tap()
    phone.see("PV 1/2")
    assert not phone.has(HEAL)


def test_poison_puts_the_antidote_in_the_place_of_healing(phone, server):
    opened(phone, server, new_sheet("Ada", pv=1), "poison")
    phone.see("il faut un antidote")
    phone.see("aucun soin n’y met fin")
    assert not phone.has(HEAL)
    phone.taps("Antidote", HEAL)
    phone.see("PV 1/1")


def test_a_countdown_leads_out_of_a_state_by_itself(phone, server):
    opened(phone, server, new_sheet("Ada", pv=1), "temporaire")
    for text in ("Réveil", "Ensuite : Debout", "seul le temps y met fin", "Ne peut pas"):
        phone.see(text)
    assert not phone.has(HEAL)
    phone.wait(601)
    phone.see_no("Réveil")
    phone.see("PV 1/1")


def test_a_countdown_leads_into_a_state_by_itself(phone, server):
    play(phone, server, "crowded", {"count": 1})
    phone.taps("Annonce", "Effets", "bleed")
    phone.see_no("Temps restant")
    phone.wait(11)
    phone.see("Temps restant")
    phone.see("Ensuite : Gone")
    phone.see("Clutch the wound.")


def test_first_aid_holds_the_clock_and_death_leaves_other_ways_then_none(phone, server):
    play(phone, server, "chronicles")
    phone.taps("Annonce", "1", "2", "Valider", "First Aid", "Commencer")
    phone.see("Unconscious dans")
    held = by_size(phone)[0]
    phone.wait(20)
    assert by_size(phone)[0] == held == "0:59"
    phone.taps("First Aid : en cours", "Interrompre")
    phone.wait(60)
    phone.see("Ensuite : Dissipated")
    assert [phone.has(name) for name in ("Life", "Revivify", "Heal Light")] == [True, True, False]
    phone.wait(300)
    phone.see("aucun moyen d’en sortir")
    assert not phone.has("Life")


def test_a_small_screen_keeps_the_other_ways_one_tap_away(phone, server):
    phone.size = (360, 640)
    id = play(phone, server, "empire")
    phone.taps("Coup simple", "Coup simple", "5 autres moyens")
    assert not phone.has("Execution")
    phone.tap("Elixir Vitae")
    assert stored(server, id).state == "ok"


def test_a_sheet_that_came_here_fallen_does_not_claim_to_know_since_when(phone, server):
    opened(phone, server, new_sheet("Ada", pv=0, pv_max=3))
    phone.see("Depuis au moins")
    phone.see("ne sait pas quand")


def test_a_creature_is_briefed_first_and_its_calls_are_the_largest_text(phone, server):
    opened(phone, server, ghoul(server, briefing="Rampez.", loot="Une dent", lives=2))
    phone.see("Rampez.")
    phone.tap("Compris")
    phone.see_no("Rampez.")
    assert by_size(phone)[:2] == ["2 de feu", "Mental, peur, 30 secondes"]
    for text in ("Une fois", "PV 2/2", "2 vies restantes", "poison"):
        phone.see(text)
    phone.tap("Briefing et butin")
    phone.see("Rampez.")
    phone.see("Une dent")


def test_the_first_blow_puts_the_briefing_away(phone, server):
    opened(phone, server, ghoul(server, briefing="Rampez."))
    phone.tap("Coup simple")
    phone.see("PV 1/2")
    phone.see_no("Rampez.")


@pytest.mark.parametrize("size", [(360, 640), (390, 844)])
def test_twelve_calls_are_all_larger_than_the_points_and_hide_no_effect(phone, server, size):
    phone.size = size
    opened(phone, server, ghoul(server, TWELVE), "ralentissement 10 min")
    rules = builtin()
    shouts = {re.sub("^(Mental|Physique), ", "", text).lower() for text in by_size(phone)[:12]}
    assert shouts == {parse_call(call).text(rules) for call in TWELVE}
    screen = phone.read()
    assert screen.index("Ralentissement") < screen.index("Critique")


def test_a_fallen_creature_respawns_until_it_is_out_and_then_only_after_a_warning(phone, server):
    id = opened(phone, server, ghoul(server, loot="Une dent", lives=2), "2")
    for text in ("Va réapparaître", "Une dent", "1 vie restante"):
        phone.see(text)
    assert not phone.shows("Il faut un soin")
    assert not phone.has(HEAL)
    phone.tap("Réapparaître")
    phone.see("2 de feu")
    phone.taps("Coup simple", "Coup simple")
    phone.see("Hors jeu")
    phone.tap("Réapparaître")
    assert stored(server, id).state == "agonie"
    phone.tap("Réapparaître quand même")
    phone.see("PV 2/2")


def test_a_monster_with_no_creature_respawns_too(phone, server):
    opened(phone, server, new_sheet("Orc", pv=2, monster=True), "2")
    phone.see("Va réapparaître")
    phone.tap("Réapparaître")
    phone.see("PV 2/2")


def test_a_creature_that_is_not_here_is_still_played(phone, server):
    opened(phone, server, new_sheet("Orc", pv=2, monster=True, creature="gone"))
    phone.see("n’a pas cette créature")
    phone.tap("Coup simple")
    phone.see("PV 1/2")
