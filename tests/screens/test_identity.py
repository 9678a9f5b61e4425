import re

import pytest

from larpref.exchange import printouts
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import entries, write_list
from larpref.game.characters import Characters
from larpref.game.games import Game, describe
from larpref.game.identity import in_step
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Upgrade
from larpref.larp.audit import audit_person
from larpref.larp.creation import new_sheet
from larpref.larp.gear import Gear, Person
from larpref.locale import Translator
from larpref.rulebook import builtin

T = Translator()
SWORD = Gear(name="Épée", kind="arme", size="90 cm", foam_safe=True)
HAST = Gear(name="Vouge", kind="hast", size="180 cm", foam_safe=False)
YSOLDE = Person(
    name="Ysolde",
    figures={"pv": 5},
    gear=(SWORD,),
    player="Hélène Martin",
    faction="Corbeaux",
    ticket="T-042",
    private={"Santé": "asthme"},
)


@pytest.fixture
def journal(server):
    return Journal(FolderStore(server.data))


def write(journal, *drafts):
    journal.append(*drafts)
    journal.append(*in_step(journal))


def listed(journal, *people, decision="accepted"):
    desk = Registry(journal)
    added = dict(map(desk.add, people))
    journal.append(*added.values())
    if decision:
        write(journal, *(desk.check(id, decision, "Léa", "vu") for id in added))
    return next(iter(added))


def crowd(size):
    return [Person(name=f"Garde {n}", figures={"pv": 3}) for n in range(1, size + 1)]


def boxes(page, label):
    return re.search(rf"<p[^>]*>{label}.*?</p>", page)[0].count("<i></i>")


def test_an_empty_roster_leads_those_who_are_listed_to_the_desk(phone, journal):
    listed(journal, *crowd(3), decision=None)
    phone.open("/sheets")
    phone.see("3 personnes inscrites, aucune en jeu")
    phone.tap("Aller à l’accueil")
    assert phone.app.route == "/desk"


def test_a_referee_finds_a_sheet_by_anything_but_a_private_note(phone, journal):
    id = listed(journal, YSOLDE, *crowd(149))
    listed(journal, Person(name="Mordred"), decision="refused")
    listed(journal, Person(name="Sans-Points"))
    phone.open("/referee")
    phone.tap("Trouver")
    field = "Personnage, joueur, faction, billet"
    for query, shown in (
        ("asthme", T("sheets.no_match")),
        ("mordred", "Refusé à l’accueil"),
        ("sans", "Il manque les PV de Sans-Points"),
        ("t-042", "Ysolde"),
        ("garde 149", "Garde 149"),
        ("martin helene", "Hélène Martin · T-042 · Corbeaux"),
    ):
        phone.fill(field, query)
        phone.see(shown)
    phone.tap("Ysolde")
    assert phone.app.route == f"/play/{id}"


def test_the_roster_holds_all_who_were_accepted_and_finds_them_by_faction(phone, journal):
    listed(journal, YSOLDE, *crowd(149))
    phone.open("/sheets")
    phone.see(T("sheets.page", page=1, pages=19))
    phone.fill(T("sheets.search"), "corbeaux")
    phone.see("Ysolde")
    phone.see_no("Garde 1")


def test_the_gains_of_a_phase_come_by_pages(phone, journal):
    listed(journal, *crowd(25))
    phone.open("/sheets/phase")
    phone.tap("Commencer la phase 1")
    phone.see("Garde 20")
    phone.see_no("Garde 21")
    phone.tap(T("sheets.next"))
    phone.see("Garde 25")


def test_cards_follow_the_desk_and_the_forge_and_hold_nothing_private(phone, journal):
    id, desk = listed(journal, YSOLDE), Registry(journal)
    write(journal, describe(Game(), "Brumes <3"), Characters(journal).act(id, Upgrade(item="Épée")))
    write(journal, desk.update(id, pv=8))
    phone.open("/printing")
    cards, tags = (phone.download(name).text for name in ("Cartes de personnage", "Étiquettes d’objets"))
    assert (boxes(cards, "PV"), boxes(cards, "Épée")) == (8, 3)
    for page in (cards, tags):
        assert "Brumes &lt;3" in page
        assert "3\u00a0PS" in page
        assert "asthme" not in page
    write(journal, desk.check(id, "refused", "Léa"))
    phone.open("/printing")
    phone.see(T("printing.cards.none"))


@pytest.mark.parametrize("overridden", [True, False])
def test_an_unsafe_weapon_has_a_tag_only_if_it_is_on_the_sheet(phone, journal, overridden):
    id = listed(journal, YSOLDE.but(gear=(SWORD, HAST)), decision="overridden" if overridden else None)
    phone.open("/printing")
    for name in ("Étiquettes d’objets", "Cartes de personnage"):
        assert ("Vouge" in phone.download(name).text) == overridden
    assert not overridden or Characters(journal).sheet(id).item("Vouge")


def test_the_desk_edits_an_item_as_the_forge_left_it(phone, journal):
    id = listed(journal, YSOLDE)
    write(journal, Characters(journal).act(id, Upgrade(item="Épée")))
    phone.open(f"/desk/{id}")
    phone.see("En règle")
    phone.tap("Épée")
    phone.see("3 PS")
    phone.taps("Métal", "Enregistrer", "PV", "8")
    phone.see("3 PS")
    phone.see_no("Anomalies")
    journal.refresh()
    sheet = Characters(journal).sheet(id)
    assert (sheet.points("pv"), sheet.items[0].ps, sheet.items[0].metal) == (8, 3, True)


def test_a_hand_over_puts_in_play_someone_who_was_accepted_without_a_sheet(phone, journal):
    id = listed(journal, YSOLDE, decision=None)
    journal.append(Registry(journal).check(id, "accepted", "Léa"))
    phone.open(f"/desk/{id}")
    phone.tap("Remettre la fiche")
    phone.goto("/sheets")
    phone.see("Ysolde")


def test_the_export_and_its_audit_have_the_upgrade(journal):
    id = listed(journal, YSOLDE)
    write(journal, Characters(journal).act(id, Upgrade(item="Épée")))
    ((_, status),) = rows = entries(Registry(journal))
    (person,) = read_list(write_list(rows, builtin(), T, "csv"), builtin()).people
    audit = audit_person(person, builtin())
    assert (status, audit.items[0].ps, audit.all_findings) == ("done", 3, ())
    claimed = person.but(gear=(person.gear[0].but(ps=4),))
    assert audit_person(claimed, builtin()).all_findings == ("ps-above-base",)


@pytest.mark.parametrize("name", ["default", "chronicles", "empire"])
def test_a_card_has_a_box_for_each_point_under_any_rulebook(name):
    rules = builtin(name)
    figures = {key: 2 + place for place, key in enumerate(rules.bounded)}
    card = printouts.card(T, "id", new_sheet(rules, "Ysolde", figures), rules)
    pools = re.findall(r'<p class="pool">.*?</p>', card)
    assert [n for pool in pools if (n := pool.count("<i></i>"))] == list(figures.values())
