import pytest

from larpref.exchange.codes import read_code, sheet_code
from larpref.exchange.printouts import boxes, gear_lines
from larpref.game.carrying import _people
from larpref.game.characters import Characters
from larpref.game.identity import Identity
from larpref.game.registry import Registry
from larpref.game.rules import current_rules, use_rulebook
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow, Edit
from larpref.larp.creation import new_sheet
from larpref.rulebook import builtin, load_rulebook
from larpref.rulebook.adapting import Change, change
from tests.default_game import parse_call
from tests.screens.driver import File
from tests.screens.test_desk_people import sign

LIST = """Personnage;PV;PE;Compétences;Vos sorts connus;Potions
Morgane;5;3;Lire et écrire, critique;"Boule de feu (2 PE) : 3 de feu
Gel : 3 de froidure";Potion de soin x2 : +2 PV
Yvain;6;0;aucune;;-
"""


def load(phone, text):
    phone.goto("/lists")
    phone.pick("Choisir un fichier", File("list.csv", text if isinstance(text, bytes) else text.encode()))


def record(phone, *drafts):
    phone.do(lambda: phone.app.save(*drafts))


def sheet(phone, id):
    return Characters(phone.app.journal).sheet(id)


@pytest.fixture
def mage(phone):
    sign(phone.open("/lists"))
    load(phone, LIST)
    phone.see("Boule de feu : Sort · 2 PE · « 3 de feu »")
    phone.see("Ligne 2. Gel : « 3 de froidure » n’est ni un coût")
    phone.tap("Importer")
    registry = Registry(phone.app.journal)
    id = registry.records()[0].id
    phone.goto(f"/desk/{id}")
    phone.see("Lire et écrire, critique, Boule de feu, Gel, Potion de soin")
    phone.tap("Accepter")
    phone.goto(f"/play/{id}")
    return id


def test_one_tap_pays_shouts_and_is_undone(phone, mage):
    phone.see("Aussi : Lire et écrire")
    phone.tap("Boule de feu")
    phone.see("3 de feu")
    phone.see("Notez chaque coup")
    phone.see("Il faut 2 PE")
    assert sheet(phone, mage).points("pe") == 1
    phone.tap("Boule de feu")
    phone.see("Boule de feu coûte 2 PE, et il vous en reste 1.")
    phone.back()
    phone.tap("Annuler")
    assert (sheet(phone, mage).points("pe"), sheet(phone, mage).in_combat) == (3, False)


def test_a_potion_heals_runs_out_and_is_regained(phone, mage):
    record(phone, Characters(phone.app.journal).act(mage, Blow(call=parse_call("4"))))
    phone.tap("Potion de soin")
    phone.taps("Détails et doses", "Potion de soin", "Pour quelqu’un d’autre")
    phone.see("Plus de dose")
    assert sheet(phone, mage).points("pv") == 3
    phone.taps("Détails et doses", "Potion de soin", "Regagner une dose")
    phone.see("1/2 doses")
    played = sheet(phone, mage).but(combat_ends=None)
    assert read_code(sheet_code(mage, played, 0), 0).sheet == played
    phone.tap("Historique")
    phone.see("Une dose utilisée, il en reste 0.")


def test_a_silenced_caster_is_warned_before_and_after(phone, mage):
    record(phone, Characters(phone.app.journal).act(mage, Blow(call=parse_call("silence"))))
    phone.see("Interdit : silence")
    phone.tap("Gel")
    phone.see("Interdit pour l’instant (silence) : Gel.")
    assert sheet(phone, mage).points("pe") == 2


def test_a_later_list_changes_only_what_it_names(phone, mage):
    phone.tap("Potion de soin")
    load(phone, "Personnage;Sorts;Potions\nMorgane;boule de feu (1 PE) : 2 de feu;\n")
    phone.tap("Importer")
    skills = {own.key: own for own in sheet(phone, mage).skills}
    assert (len(skills), skills["boule de feu"].cost) == (5, {"pe": 1})
    assert sheet(phone, mage).used == {"Potion de soin": 1}


def test_the_form_s_changes_reach_the_export_and_the_next_edition(phone, mage):
    phone.taps(
        "Corriger", "Gel", "Retirer", "Ajouter compétence, sort ou potion", "Autre, hors du livre de règles"
    )
    phone.fill("Nom", "Cri")
    phone.fill("Ce qu’il faut annoncer", "À moi ; la garde !")
    phone.taps("Confirmer", "Enregistrer")
    phone.goto("/lists")
    exported = phone.download("Exporter CSV").content
    assert "Lire et écrire ; critique ; Cri : « À moi ; la garde ! »" in exported.decode()
    assert "Gel" not in exported.decode()
    load(phone, exported)
    phone.see("Rien de nouveau")
    later = Journal(MemoryStore())
    later.append(*_people(phone.app.journal, private=False))
    assert Identity(later).sheet(mage).skills == sheet(phone, mage).skills


def test_organisers_add_a_spell_and_repricing_it_leaves_the_past(phone, mage):
    phone.goto("/rulebook")
    phone.taps("Compétences, sorts, potions", "Nouvelle compétence, sort ou potion")
    phone.fill("Nom", "Gel")
    phone.tap("Sort")
    phone.fill("L’annonce à faire", "2 de froidure")
    phone.tap("Enregistrer")
    phone.see("froidure")
    phone.back()
    phone.fill("L’annonce à faire", "2 d’eau")
    phone.tap("Enregistrer")
    phone.goto(f"/play/{mage}")
    phone.tap("Gel")
    phone.see("2 d’eau")
    dearer = change(current_rules(phone.app.journal).source, Change("skills", "gel", {"cost": {"pe": 2}}))
    record(phone, *use_rulebook(phone.app.journal, load_rulebook(dearer)))
    assert sheet(phone, mage).points("pe") == 2
    phone.tap("Gel")
    assert sheet(phone, mage).points("pe") == 0
    phone.goto("/reference/gel")
    phone.see("Chaque utilisation coûte 2 PE.")


def test_someone_without_skills_sees_none(phone, mage):
    record(phone, Characters(phone.app.journal).act(mage, Edit(skills=())))
    phone.see_no("Détails et doses")


def test_a_game_without_resources_has_potions_too(phone):
    phone.open("/sheets")
    record(phone, *use_rulebook(phone.app.journal, empire := builtin("empire")))
    id, draft = Characters(phone.app.journal).create(new_sheet(empire, "Ash", {"hits": 1, "hits_max": 6}))
    record(phone, draft)
    phone.goto(f"/play/{id}")
    phone.taps(
        "Corriger", "Ajouter compétence, sort ou potion", "Elixir Vitae", "Enregistrer", "Elixir Vitae"
    )
    phone.see("Plus de dose")
    assert sheet(phone, id).points("hits") == 4
    phone.goto("/rulebook/skills/unstoppable")
    phone.taps("Doses : plus", "Enregistrer")
    assert current_rules(phone.app.journal).skills["unstoppable"].doses == 1


def test_a_new_sheet_takes_its_skills_in_the_same_form(phone):
    phone.open("/sheets/new")
    phone.fill("Nom", "Maud")
    phone.taps("Ajouter compétence, sort ou potion", "Coup critique")
    phone.tap("Créer")
    (row,) = Characters(phone.app.journal).listings()
    assert [skill.name for skill in sheet(phone, row.id).skills] == ["coup critique"]


def test_the_printed_card_has_a_box_for_each_dose(phone, mage):
    rules = current_rules(phone.app.journal)
    card = gear_lines(phone.app.t, sheet(phone, mage), rules)
    potion = next(line for line in card.split("<p>") if "Potion de soin" in line)
    assert boxes(2) in potion
    assert boxes(3) not in potion
