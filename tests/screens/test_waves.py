import pytest

from larpref.game.bestiary import Bestiary, Creature
from larpref.game.characters import Characters
from larpref.game.rules import use_rulebook
from larpref.game.waves import Waves
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.rulebook import builtin
from tests.crypt import compose
from tests.screens.reader import walk
from tests.screens.test_hub import another, camp, join, paste  # noqa: F401

HIT = "Coup simple : Squelette {}".format


@pytest.fixture
def journal(server):
    return Journal(FolderStore(server.data))


@pytest.fixture
def fight(phone, journal):
    compose(journal, start=True)
    return phone.open("/waves/crypt")


def test_a_wave_is_composed_corrected_duplicated_and_deleted_with_nobody_in_play(phone, journal):
    compose(journal)
    phone.open("/sheets").taps("Vagues", "Nouvelle vague", "Enregistrer")
    phone.see("au moins une créature")
    phone.tap("Compris")
    phone.fill("Nom de la vague", "Pont")
    phone.tap("Squelette : plus", times=3)
    phone.taps("Spectre : plus", "Enregistrer")
    phone.see("4 créatures")
    phone.taps("Corriger la vague", "Squelette : moins", "Enregistrer")
    phone.see("2 × Squelette")
    phone.tap("Dupliquer")
    phone.see("Pont 2")
    phone.taps("Supprimer", "Supprimer")
    phone.see("2 × Squelette, 1 × Spectre")
    assert [wave.name for wave in Waves(phone.app.journal).waves()] == ["Crypte", "Pont"]
    phone.goto("/sheets")
    phone.see("Personne en jeu")


def test_starting_twice_makes_one_line_in_the_list_of_sheets(phone, journal):
    compose(journal)
    phone.open("/waves/crypt").tap("Lancer la vague", times=2)
    phone.tap(HIT(1), times=2)
    phone.goto("/sheets")
    phone.see("11/12 debout")
    phone.see_no("Squelette")
    phone.see_no("Personne en jeu")
    phone.taps("Crypte", "Terminer")
    phone.goto("/sheets")
    phone.see("Personne en jeu")
    phone.taps("Vagues", "Crypte", "Annuler la fin")
    phone.see("11/12 debout")
    phone.taps("Rétablir", "Relancer la vague")
    phone.see("12/12 debout")


def test_undo_goes_back_to_before_the_start(phone, journal):
    compose(journal)
    phone.open("/waves/crypt").taps("Lancer la vague", HIT(1), "Annuler", "Annuler")
    assert phone.has("Lancer la vague")
    assert Characters(phone.app.journal).listings() == []
    phone.taps("Rétablir le lancement", "Rétablir")
    phone.see("PV 1/2")
    phone.taps("Annuler", "Annuler", "Lancer la vague")
    phone.see("12/12 debout")


def test_undoing_the_start_asks_first_once_another_phone_has_played(phone, journal):
    wave, other = compose(journal, start=True), Journal(MemoryStore())
    other.merge(journal.all_events())
    other.append(Characters(other).act(wave.sheets["spectre", 1], Blow(call=Call())))
    journal.merge(other.all_events())
    phone.open("/waves/crypt").tap("Annuler")
    phone.see("a déjà joué")
    assert Waves(phone.app.journal).get("crypt").running
    phone.tap("Annuler le lancement")
    phone.see("Rétablir le lancement")


def test_every_button_but_the_way_back_has_a_word_on_it(phone, journal):
    compose(journal, skeletons=20, start=True)
    for n in range(12):
        orc = new_sheet(builtin(), f"Orc {n}", {"pv": 1}, monster=True)
        journal.append(Bestiary(journal).save(Creature(sheet=orc))[1])
    phone.open("/waves")
    for route in ("/waves", "/waves/crypt", "/waves/crypt/crew", "/waves/crypt/edit"):
        phone.goto(route)
        buttons = [node for node in phone.nodes() if node.role == "button"]
        mute = {node.name for node in buttons if not any(each.get("value") for each in walk(node.control))}
        assert buttons
        assert mute <= {"Retour"}
    assert phone.has("Page suivante")


def test_one_call_strikes_several_and_one_undo_takes_it_back_after_a_restart(fight, server):
    fight.taps("Choisir", *(f"Choisir : Squelette {n}" for n in (1, 2, 3, 4, 5)), "Annonce", "2", "magique")
    fight.see("7/12 debout")
    fight.see("Réapparaît")
    fight.see_no("Agonie")
    server.restart()
    fight.open("/waves/crypt").tap("Annuler")
    fight.see("12/12 debout")
    fight.see("5 créatures")
    fight.tap("Rétablir")
    fight.see("7/12 debout")
    fight.tap("Tous reviennent")
    fight.see("12/12 debout")
    fight.tap("Annuler")
    fight.see("7/12 debout")


def test_a_call_above_the_rules_is_recorded_and_told_once(fight):
    fight.taps("Choisir", "Tous", "Annonce", "4", "magique")
    assert fight.read().count("Trop de dégâts") == 1
    fight.tap("Compris")
    fight.see("0/12 debout")


def test_what_to_shout_names_who_shouts_it(fight):
    fight.taps("Choisir", "Tous", "Un coup chacun")
    fight.see("Résiste !")
    assert fight.read().count("PV 1/2") == 10


def test_the_last_life_puts_a_creature_out_but_the_app_does_not_overrule(fight):
    for _ in range(2):
        fight.tap("Coup simple : Goule", times=2)
        fight.tap(HIT(1), times=2)
        fight.tap("Tous reviennent")
    fight.see("11/12 debout")
    fight.see("Hors jeu")
    fight.tap("Options : Goule")
    fight.see("Plus aucune vie")
    fight.tap("Revenir quand même")
    fight.see("12/12 debout")


def test_one_blow_too_many_opens_nothing(fight):
    tile = fight.button(HIT(1))
    for after in (0.7, 0.2, 0.2):
        tile.tap(after=after)
    fight.see("11/12 debout")
    assert not fight.app.shell.panels


def test_a_tap_reads_one_sheet(fight, monkeypatch):
    fight.wait(5)
    fight.tap(HIT(1))
    characters, read = fight.app.service(Characters), set()
    played = characters.played
    monkeypatch.setattr(characters, "played", lambda id: read.add(id) or played(id))
    fight.tap(HIT(2))
    assert len(read) == 1


def test_a_choice_spans_pages(phone, journal):
    compose(journal, skeletons=28, start=True)
    phone.open("/waves/crypt").taps("Choisir", "Choisir : Squelette 2", "Page 1/3", "Choisir : Squelette 13")
    phone.taps("Un coup chacun", HIT(13))
    phone.see("29/30 debout")
    phone.taps("Page 2/3", "Page 3/3", HIT(2))
    phone.see("28/30 debout")


@pytest.mark.parametrize(("book", "blows"), [("default", 1), ("chronicles", 2), ("empire", 1)])
def test_a_fallen_monster_asks_for_no_care_and_rings_nothing(phone, journal, book, blows):
    rules = builtin(book)
    journal.append(*use_rulebook(journal, rules))
    sheet = new_sheet(rules, "Orc", {rules.life.key: 1}, monster=True)
    journal.append(Bestiary(journal).save(Creature(sheet=sheet), "orc")[1])
    journal.append(Waves(journal).save("Gué", {"orc": 2}, "ford")[1])
    journal.append(Characters(journal).create(sheet.but(name="Troll"))[1])
    phone.open("/waves/ford").tap("Lancer la vague")
    phone.tap("Coup simple : Orc 1", times=blows)
    phone.see("1/2 debout")
    phone.goto("/sheets")
    phone.tap("Coup simple : Troll", times=blows)
    phone.see("Réapparaît")
    phone.wait(600)
    assert not phone.signals


def test_a_code_makes_another_phone_play_that_member(fight, server):
    fight.taps("Équipe", "Code : Squelette 3", "Copier")
    other = another(server, "other")
    paste(other, fight.clipboard)
    other.tap("Jouer cette créature")
    other.see("Squelette 3")
    assert other.app.route == f"/play/{Waves(fight.app.journal).get('crypt').sheets['skeleton', 3]}"


def test_crew_get_a_creature_by_name_or_take_one_and_their_blows_show(phone, server, camp):  # noqa: F811
    compose(camp.journal)
    join(phone.open(), camp, "referee").goto("/waves/crypt")
    crew = join(another(server, "crew"), camp, "crew")
    phone.taps("Qui joue quoi", "Donner : Squelette 2")
    phone.fill("Qui la joue", "maud")
    phone.taps("Confirmer", "Retour", "Lancer la vague")
    crew.wait(2)
    crew.goto("/sheets")
    crew.taps("À vous : Squelette 2", "Coup simple", "Coup simple")
    phone.wait(2)
    phone.see("11/12 debout")
    crew.goto("/waves/crypt")
    crew.taps("Équipe", "Prendre : Spectre")
    assert crew.app.route.startswith("/play/")
    crew.goto("/waves/crypt")
    crew.taps("Terminer", "Annuler la fin", "Tous reviennent")
    phone.wait(2)
    phone.see("12/12 debout")
    assert camp.hub.office.aside() == []
