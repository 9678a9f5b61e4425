from random import Random

import pytest

from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.characters import Characters
from larpref.game.rules import use_rulebook
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.larp.creation import new_sheet
from larpref.larp.drill.rounds import Progress, Round, Syllabus
from larpref.larp.drill.situation import Situation
from larpref.larp.parser import parse_call
from larpref.rulebook import builtin, load_rulebook
from larpref.ui.holder import keep, kept
from larpref.ui.screens.drill import home
from larpref.ui.screens.drill.memory import MOST_RULEBOOKS, progress_in, remember
from larpref.wording.drill import choices


@pytest.fixture
def seeded(monkeypatch):
    seeds = Random(3)
    monkeypatch.setattr(home, "fresh_chance", lambda: Random(seeds.random()))


def only(monkeypatch, rules, call, **figures):
    asked = Situation(target=new_sheet(rules, "?", figures), blow=Blow(call=parse_call(call, rules)))
    monkeypatch.setattr(Syllabus, "new_round", lambda *_: Round(queue=(asked,)))


def use(server, rules):
    journal = Journal(FolderStore(server.data))
    journal.append(*use_rulebook(journal, rules))


def answer(phone, right=True):
    screen = phone.app.screen
    asked = screen.asked
    for question in screen.questions():
        labels = choices(phone.app.t, question, home.syllabus_for(phone.app, referee=False).rules)
        phone.tap(labels[question.right if right else question.right - 1])
    phone.tap("Continuer")
    return asked


def finish(phone, missing=()):
    played = []
    while phone.app.screen.round.queue:
        played.append(answer(phone, phone.app.screen.asked not in missing))
    return played


def test_a_wrong_answer_is_corrected_explained_and_asked_again(phone, seeded, monkeypatch):
    only(monkeypatch, builtin(), "temporaire", pv=3, pa=2)
    phone.open("/reference")
    phone.taps("Entraînement", "Commencer")
    for text in ("2 PA", "3 PV", "« Temporaire »", "Que perdez-vous ?"):
        phone.see(text)
    phone.tap("1 PA")
    phone.see("Que répondez-vous ?")
    phone.tap("« Résiste »")
    for text in (
        "Manqué",
        "Rien du tout",
        "Votre choix : 1 PA",
        "le coup s’arrête là",
        "Les protections physiques",
    ):
        phone.see(text)
    phone.tap("Continuer")
    phone.see("Deuxième essai")
    phone.taps("Rien du tout", "« Résiste »")
    phone.see("Juste")
    phone.tap("Continuer")
    phone.see("0/1")
    phone.see("Juste au deuxième essai")
    assert progress_in(phone.app, "default").missed == ()


def test_a_double_tap_answers_one_question(phone, seeded, monkeypatch):
    only(monkeypatch, builtin(), "temporaire", pv=3, pa=2)
    phone.open("/drill")
    phone.taps("Commencer", "Rien du tout")
    phone.tap("Ne rien dire", after=0.1)
    assert len(phone.app.screen.given) == 1


def test_an_interpretation_says_so(phone, seeded, monkeypatch):
    only(monkeypatch, builtin(), "3 de feu", pv=3, pa=2)
    phone.open("/drill")
    phone.taps("Commencer", "2 PA, 1 PV")
    phone.see("Interprétation")
    phone.see("un arbitre peut trancher autrement")


def test_what_the_book_does_not_cover_is_not_marked(phone, server, seeded, monkeypatch):
    use(server, builtin("empire"))
    only(monkeypatch, builtin("empire"), "mass venom", hits=3)
    phone.open("/drill")
    phone.taps("Commencer", "10 s")
    phone.see("Non noté")
    phone.see("Non couvert")
    phone.tap("Continuer")
    phone.see("0/0")
    assert progress_in(phone.app, "empire").missed == ()


def test_a_miss_outlives_a_restart_until_it_is_answered_rightly_and_no_event_is_recorded(
    phone, server, seeded
):
    journal = Journal(FolderStore(server.data))
    journal.append(Characters(journal).create(new_sheet(builtin(), "Ada", {"pv": 3}))[1])
    before = list(journal.all_events())
    phone.open("/drill")
    phone.tap("Commencer")
    missed = phone.app.screen.asked
    assert finish(phone, [missed]).count(missed) == 2
    phone.see("7/8")
    phone.see("Reviendra")
    server.restart()
    phone.open("/drill")
    phone.see("À revoir")
    phone.tap("Commencer")
    assert finish(phone).count(missed) == 1
    phone.see("8/8")
    phone.tap("Nouvelle série")
    assert missed not in phone.app.screen.round.queue
    assert progress_in(phone.app, "default").rounds == 2
    assert list(Journal(FolderStore(server.data)).all_events()) == before


def test_two_starts_differ(phone):
    phone.open("/drill")
    phone.tap("Commencer")
    first = phone.app.screen.round
    phone.back()
    phone.tap("Commencer")
    assert phone.app.screen.round != first


def test_progress_is_by_rulebook_bounded_and_can_be_reset(phone, seeded):
    phone.open("/drill")
    phone.do(lambda: keep(phone.app, drill=[7, [], ["default", {"missed": "?"}]]))
    for number in range(MOST_RULEBOOKS + 2):
        phone.do(lambda number=number: remember(phone.app, f"game {number}", Progress(rounds=4)))
    phone.tap("Commencer")
    answer(phone, right=False)
    phone.back()
    phone.see("Sujets vus")
    phone.taps("Repartir de zéro", "Tout oublier")
    phone.see_no("Sujets vus")
    assert len(kept(phone.app)["drill"]) == MOST_RULEBOOKS
    assert progress_in(phone.app, "game 7").rounds == 4


@pytest.mark.parametrize(("role", "told"), [("player", False), ("crew", True)])
def test_the_bestiary_is_drilled_by_those_who_may_read_it(phone, server, seeded, role, told):
    journal = Journal(FolderStore(server.data))
    shout = Shout(call=parse_call("3 de noirceur", builtin()))
    lich = Creature(sheet=new_sheet(builtin(), "Liche", {"pv": 9}), calls=(shout,))
    journal.append(Bestiary(journal).save(lich)[1])
    phone.open("/drill")
    phone.do(lambda: keep(phone.app, role=role))
    phone.tap("Commencer")
    read = ""
    while phone.app.screen.round.queue:
        read += phone.read()
        answer(phone)
    assert ("Liche vous annonce" in read) == told


@pytest.mark.parametrize("name", ["default", "chronicles", "empire", "pool"])
def test_a_referee_plays_a_round_in_any_book(phone, server, seeded, name):
    use(server, load_rulebook('name = "pool"\n[pools.life]\n') if name == "pool" else builtin(name))
    phone.open("/drill")
    assert phone.has("En arbitre") == (name != "pool")
    phone.taps(*(["En arbitre"] if name != "pool" else []), "Commencer")
    assert sum(each.judged for each in finish(phone)) == (0 if name == "pool" else 2)
    done = phone.app.screen.round
    phone.see(f"{done.marked}/{done.marked}")


def test_other_rules_start_another_round(phone, seeded):
    phone.open("/drill")
    phone.tap("Commencer")
    answer(phone)
    phone.do(lambda: phone.app.save(*use_rulebook(phone.app.journal, builtin("empire"))))
    phone.see("Situation 1/8")
    assert phone.app.screen.asked.target.rulebook == "empire"
