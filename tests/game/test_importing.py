"""A list imported again, over the desk's work."""

from asyncio import run
from itertools import permutations
from random import Random

import pytest

from larpref.exchange.lists.intake import plan_list
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import entries, write_list
from larpref.game.carrying import start_game
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.identity import in_step
from larpref.game.importing.batches import as_batch, last_import
from larpref.game.importing.outcome import outcome_of
from larpref.game.registry import Registry
from larpref.game.rules import current_rules, use_rulebook
from larpref.journal import Draft, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.larp.actions import Edit, Upgrade
from larpref.larp.gear import Gear, Person
from larpref.locale import Translator
from larpref.rulebook import builtin
from larpref.wording.imports import changed_lines, question_text

HEAD = "Personnage;PV;Objet;Type;Taille;Matériau;PS;Mousse sûre"
YSOLDE = "Ysolde;4;Épée;arme;105 cm;métal;;"
NUMBERED = "Personnage;Homonyme;Objet;Type;Taille"
LOUPS = "Loup;1;Épée;arme;105 cm", "Loup;2;Dague;arme;28 cm"
PLAYED = "Joueur;Personnage;Objet;Type;Matériau"
PLAYERS = "Anne Exemple;Loup;Cotte;armure;mailles", "Marc Témoin;Loup;Broigne;armure;cuir"


class Desk:
    def __init__(self, journal=None):
        self.journal = journal or Journal(MemoryStore())
        self.registry = Registry(self.journal)

    def load(self, *rows, head=HEAD, **answers):
        return self.read("\n".join([head, *rows]).encode(), **answers)

    def read(self, content, **answers):
        """Every import must give what its preview showed, and a second one nothing."""
        listed = read_list(content, current_rules(self.journal))
        assert not listed.faults
        answers = {(kind,): answer for kind, answer in answers.items()}
        self.plan = plan = plan_list(self.registry, listed, answers)
        self.outcome = outcome_of(self.registry, plan)
        self.save(*as_batch(plan.drafts))
        assert all(person in [each for each, _ in entries(self.registry)] for person in self.outcome.people)
        assert [len(part) for part in self.outcome] == [len(part) for part in plan[1:4]]
        assert plan_list(self.registry, listed, {}).drafts == []
        return self

    def save(self, *drafts):
        self.journal.append(*drafts)
        self.journal.append(*in_step(self.journal))
        return self

    def edit(self, place=0, **fields):
        record = self.first
        gear = record.person.gear[place].but(**fields)
        return self.save(self.registry.put_gear(record.id, gear, record.keys[place]))

    def update(self, **fields):
        return self.save(self.registry.update(self.first.id, **fields))

    def accept(self):
        return self.save(self.registry.check(self.first.id, "accepted", "Ana"))

    def take(self, *others):
        for other in others:
            self.journal.merge(other.journal.all_events())
        return self

    def export(self):
        return write_list(entries(self.registry), current_rules(self.journal), Translator("fr"), "csv")

    @property
    def first(self):
        return self.registry.records()[0]

    @property
    def item(self):
        return self.first.person.gear[0]

    @property
    def asked(self):
        return [question.kind for question in self.plan.questions]

    @property
    def carried(self):
        return [(r.person.name, [gear.name for gear in r.person.gear]) for r in self.registry.records()]


def test_a_list_that_changes_another_field_keeps_the_desks_measure():
    desk = Desk().load(YSOLDE).edit(size="115 cm").load("Ysolde;4;Épée;arme;105 cm;bois;2;")
    assert (desk.item.size, desk.item.material, desk.item.ps) == ("115 cm", "wood", 2)
    assert (desk.first.conflicts, desk.asked) == ((), ["corrected"])
    assert [change.field for change in desk.outcome.changed[0].changes] == ["material", "ps"]


@pytest.mark.parametrize(
    ("answer", "size", "conflicts"), [("later", "115 cm", 1), ("desk", "115 cm", 0), ("file", "90 cm", 0)]
)
def test_a_size_that_both_changed_is_asked_once(answer, size, conflicts):
    desk = Desk().load(YSOLDE).edit(size="115 cm").load("Ysolde;4;Épée;arme;90 cm;bois;;", conflicts=answer)
    assert (desk.item.size, desk.item.material, len(desk.first.conflicts)) == (size, "wood", conflicts)
    assert "conflicts" not in desk.load("Ysolde;4;Épée;arme;90 cm;bois;;").asked


def test_a_list_that_once_agreed_with_the_desk_does_not_own_its_measure():
    desk = Desk().load(YSOLDE).edit(size="115 cm").load(YSOLDE.replace("105", "115")).load(YSOLDE)
    assert desk.item.size == "115 cm"


def test_absent_columns_and_blank_cells_erase_nothing():
    head = "Personnage;Objet;Type;Taille;Matériau;Membres;PS;Enchantement"
    desk = Desk().load(
        "Ysolde;Épée;arme;105 cm;métal;;4;passif", "Ysolde;Cotte;armure;;mailles;4;1;", head=head
    )
    sword, mail = desk.first.person.gear
    desk.load("Ysolde;Épée;arme;oui", "Ysolde;Cotte;armure;", head="Personnage;Objet;Type;Mousse sûre")
    assert desk.first.person.gear == (sword.but(foam_safe=True), mail)
    assert desk.load("Ysolde;Nord", head="Personnage;Faction").asked == []
    assert (len(desk.first.person.gear), desk.first.person.faction) == (2, "Nord")


@pytest.mark.parametrize("before", ["", "oui", "non"])
def test_no_list_makes_unsafe_foam_safe(before):
    desk = Desk().load(YSOLDE + before).edit(foam_safe=False)
    desk.load(YSOLDE + "oui", conflicts="file", corrected="file")
    assert (desk.item.foam_safe, desk.asked) == (False, ["unsafe"])
    desk.save(desk.registry.choose(desk.first.id, desk.first.keys[0], None))
    assert desk.load(YSOLDE + "oui").carried == [("Ysolde", [])]
    assert desk.load(YSOLDE + "oui", corrected="file").item.foam_safe is False


def test_a_list_may_fail_foam_but_not_again_once_the_desk_has_passed_it():
    desk = Desk().load(YSOLDE).edit(foam_safe=True).load(YSOLDE + "non")
    assert desk.item.foam_safe is False
    assert desk.edit(foam_safe=True).load(YSOLDE + "non").item.foam_safe is True


def test_case_and_accents_are_applied():
    desk = Desk().load("ELOISE;4;epee;arme;;;;").load("Éloïse;4;Épée;arme;;;;")
    assert (desk.carried, desk.plan.changed) == ([("Éloïse", ["Épée"])], ["Éloïse"])


@pytest.mark.parametrize("edited", [b";4;", b";7;"])
def test_an_edited_export_says_what_was_edited(edited):
    desk = Desk().load(YSOLDE).update(pv=5)
    assert desk.read(desk.export()).plan.drafts == []
    desk.read(content := desk.export().replace(b";5;", edited))
    [conflict] = desk.first.conflicts
    assert [version.value for version in conflict.versions] == [int(edited[1:2]), 5]
    desk.save(desk.registry.choose(desk.first.id, "pv", 5))
    assert desk.read(content).first.conflicts == ()


def test_an_edited_export_changes_what_the_desk_had_not_touched():
    desk = Desk().load(YSOLDE).update(pv=5)
    desk.read(desk.export().replace(b"105 cm", b"100 cm"))
    assert (desk.item.size, desk.first.person.figures, desk.first.conflicts) == ("100 cm", {"pv": 5}, ())


def test_the_export_of_an_upgraded_sword_changes_nothing():
    desk = Desk().load(YSOLDE).accept()
    desk.save(Characters(desk.journal).act(desk.first.id, Upgrade(item="Épée")))
    assert entries(desk.registry)[0][0].gear[0].ps == 3
    assert desk.read(desk.export()).plan.drafts == []
    desk = Desk().load("Ysolde;4;Épée;arme;105 cm;métal;2;").accept()
    desk.save(Characters(desk.journal).act(desk.first.id, Upgrade(item="Épée")))
    assert desk.load("Ysolde;4;Épée;arme;105 cm;métal;2;").asked == ["played"]


@pytest.mark.parametrize(
    "row", ["Isolde;4;Épée;arme;105 cm;;;", "Ysolde de Brume;;;;;;;", "Morgane;4;Épée;arme;105 cm;;;"]
)
def test_someone_who_seems_renamed_is_announced_and_can_be_linked(row):
    assert Desk().load(YSOLDE).load(row).asked == ["renamed", "absent"]
    desk = Desk().load(YSOLDE).edit(size="115 cm").load(row, renamed="link")
    assert (desk.carried, desk.item.size) == ([(row.split(";")[0], ["Épée"])], "115 cm")


def test_strangers_do_not_seem_renamed():
    desk = Desk().load("Orc 12;4;;;;;;", YSOLDE).load("Orc 13;4;;;;;;", "Gaël;4;Épée;arme;80 cm;;;")
    assert desk.asked == ["absent", "absent"]


def test_a_renamed_item_is_announced_and_can_be_linked():
    row = "Ysolde;4;Lame du matin;arme;105 cm;;;"
    assert Desk().load(YSOLDE).load(row).asked == ["renamed", "absent_items"]
    desk = Desk().load(YSOLDE).edit(size="115 cm").load(row, renamed="link")
    assert (desk.carried, desk.item.size) == ([("Ysolde", ["Lame du matin"])], "115 cm")
    assert Desk().load(YSOLDE).load(row, absent_items="remove").carried == desk.carried


@pytest.mark.parametrize("rows", [*permutations(["Robert;4;;;;;;", "Bob;6;Hache;arme;80 cm;;;"])])
def test_a_new_bob_is_not_the_one_who_became_robert(rows):
    desk = Desk().load("Bob;4;Épée;arme;;;;").update(name="Robert")
    assert desk.load("Bob;4;Épée;arme;;;;").carried == [("Robert", ["Épée"])]
    assert desk.load(*rows).carried == [("Robert", ["Épée"]), ("Bob", ["Hache"])]


def test_someone_removed_returns_only_if_asked_and_never_checked_in():
    desk = Desk().load(YSOLDE).accept()
    desk.save(desk.registry.remove(desk.first.id))
    assert (desk.load(YSOLDE).asked, desk.take(Desk().load(YSOLDE)).carried) == (["removed"], [])
    desk.load(YSOLDE, removed="return")
    assert (desk.registry.status(desk.first), desk.first.presence) == ("waiting", "expected")
    assert desk.registry.status(desk.accept().first) == "done"


@pytest.mark.parametrize("sizes", [("", ""), ("28 cm", "30 cm")])
def test_the_first_of_two_daggers_keeps_its_new_name(sizes):
    rows = [f"Ysolde;4;Dague;arme;{size};;;" for size in sizes]
    desk = Desk().load(*rows).edit(name="Stylet")
    for again in (rows, rows[::-1]):
        assert desk.load(*again).plan.drafts == []
    assert desk.read(desk.export()).carried == [("Ysolde", ["Stylet", "Dague"])]


@pytest.mark.parametrize(("head", "rows"), [(NUMBERED, LOUPS), (PLAYED, PLAYERS)])
def test_namesakes_at_three_desks_are_two_people_and_no_question(head, rows):
    desk = (
        Desk().load(*rows, head=head).take(Desk().load(*rows[::-1], head=head), Desk().load(*rows, head=head))
    )
    assert sorted(len(gear) for _, gear in desk.carried) == [1, 1]
    assert (desk.registry.namesakes(), [r.conflicts for r in desk.registry.records()]) == ([], [(), ()])
    assert desk.read(desk.export()).plan.drafts == []


@pytest.mark.parametrize("rows", [*permutations(LOUPS)])
def test_a_list_of_the_second_namesake_alone_reaches_the_second(rows):
    axe = "Loup;2;Hache;arme;80 cm"
    desk = Desk().load(*rows, head=NUMBERED).load(axe, head=NUMBERED)
    assert desk.carried == [("Loup", ["Épée"]), ("Loup", ["Dague", "Hache"])]
    desk = Desk().load(axe, head=NUMBERED).load(*rows, head=NUMBERED)
    assert (desk.carried, desk.registry.namesakes()) == (
        [("Loup", ["Hache", "Dague"]), ("Loup", ["Épée"])],
        [],
    )


def test_a_blank_number_is_the_first_namesake():
    desk = Desk().load(LOUPS[1], head=NUMBERED).load("Loup;;Épée;arme;105 cm", head=NUMBERED)
    assert desk.carried == [("Loup", ["Dague"]), ("Loup", ["Épée"])]


def test_another_player_of_a_known_character_is_someone_else():
    desk = Desk().load(PLAYERS[0], head=PLAYED).load(PLAYERS[1], head=PLAYED)
    assert desk.carried == [("Loup", ["Cotte"]), ("Loup", ["Broigne"])]


def test_a_ticket_follows_its_holder_but_not_a_stranger():
    head = "Billet;Joueur;Personnage"
    desk = Desk().load("1;Anne Exemple;Ysolde", head=head).load("1;EXEMPLE Anne;Morgane", head=head)
    assert desk.carried == [("Morgane", [])]
    assert desk.load("1;Marc Témoin;Gaël", head=head).asked == ["renamed", "absent"]


def test_a_list_of_real_names_and_one_of_characters_meet():
    desk = Desk().load("Anne Exemple;7", head="Joueur;Billet").load(PLAYERS[0], head=PLAYED)
    assert desk.load("Anne Exemple;Nord", head="Joueur;Faction").carried == [("Loup", ["Cotte"])]
    assert (desk.first.person.ticket, desk.first.person.faction) == ("7", "Nord")


def test_a_desk_of_the_first_release_merges_with_no_question():
    sword = {"name": "Épée", "kind": "arme", "size": "105 cm", "material": "metal"}
    slots = {"name": {"value": "Ysolde"}, "pv": {"value": 4}, "gear:epee#1": {"value": sword}}
    old = Desk().save(Draft("person/6e3e8bc500b13957", "set", {"slots": slots, "imported": True}))
    desk = Desk().load(YSOLDE + ";Anne", head=HEAD + ";Joueur").take(old.edit(size="115 cm"))
    assert (len(desk.carried), desk.item.size, desk.first.conflicts) == (1, "115 cm", ())


@pytest.mark.parametrize(("answer", "left"), [("keep", ["expected"]), ("mark", ["gone"]), ("remove", [])])
def test_the_absent(answer, left):
    desk = Desk().load(YSOLDE, "Gaël;5;;;;;;").load(YSOLDE, absent=answer)
    assert [record.presence for record in desk.registry.records()[1:]] == left


def test_a_list_does_not_overwrite_someone_typed_at_the_desk():
    desk = Desk()
    desk.save(desk.registry.add(Person(name="ysolde", pv=6))[1]).load(YSOLDE)
    assert (desk.carried, desk.first.person.figures) == ([("Ysolde", ["Épée"])], {"pv": 6})
    assert [conflict.slot for conflict in desk.first.conflicts] == ["pv"]


def test_private_columns_stay_in_their_own_stream():
    desk = Desk().load("Ysolde;noix", head="Personnage;Allergies")
    desk.save(*desk.registry.write(desk.first.id, {"private:Allergies": "noix, miel"}))
    desk.load("Ysolde;noix, lait", head="Personnage;Allergies")
    streams = {event.stream for event in desk.journal.all_events() if "noix" in str(event.data)}
    assert (streams, len(desk.first.conflicts)) == ({f"private/{desk.first.id}"}, 1)


def test_imports_are_undone_whole_and_in_turn():
    desk = Desk().load(YSOLDE, "Gaël;5;;;;;;").edit(size="115 cm").accept()
    before = entries(desk.registry)
    desk.load("Ysolde;6;Épée;arme;90 cm;bois;;", "Morgane;3;;;;;;", absent="remove")
    assert entries(desk.save(*last_import(desk.registry).drafts).registry) == before
    first = last_import(desk.registry)
    assert (first.kept, desk.save(*first.drafts).carried) == (["Ysolde"], [("Ysolde", ["Épée"])])
    assert last_import(desk.registry) is None
    assert len(desk.load(YSOLDE, "Gaël;5;;;;;;").carried) == 2


@pytest.mark.parametrize("seed", range(12))
def test_lists_edits_and_merges_in_any_order_lose_no_measure(seed):
    dice, desks = Random(seed), [Desk().load(YSOLDE), Desk().load(YSOLDE)]
    for step in range(12):
        desk, other = dice.sample(desks, 2)
        if dice.random() < 0.4:
            desk.edit(size=f"{150 + step} cm")
        before = {each.value["size"] for each in desk.first.slots[desk.first.keys[0]].candidates}
        pv, size, material = dice.choice("456"), dice.choice(["", "90", "105"]), dice.choice(["", "bois"])
        desk.load(f"Ysolde;{pv};Épée;arme;{size};{material};;")
        after = {each.value["size"] for each in desk.first.slots[desk.first.keys[0]].candidates}
        assert before - {"90 cm", "105 cm"} <= after
        if dice.random() < 0.4:
            assert desk.take(other).carried == [("Ysolde", ["Épée"])]


def test_the_measures_of_another_rulebook_merge_one_by_one():
    desk, head = Desk(), "character,Body,item,type,Total,Striking,Handle"
    desk.save(*use_rulebook(desk.journal, rules := builtin("chronicles")))
    desk.load("Ysolde,15,Sword,weapon,40 in,30 in,10 in", head=head)
    desk.edit(measures={slot: text.replace("40", "42") for slot, text in desk.item.measures.items()})
    desk.load("Ysolde,15,Sword,weapon,40 in,31 in,", head=head)
    t = Translator("en")
    assert changed_lines(t, rules, desk.outcome.changed[0]) == ["Sword · Striking: 30 in becomes 31 in"]
    assert "Total: 42 in at the desk, 40 in" in question_text(t, rules, desk.plan.questions[0])
    assert len(desk.item.measures) == 3


def test_an_edited_export_can_take_back_what_the_sheet_changed():
    desk = Desk().load(YSOLDE).accept()
    id, characters = desk.first.id, Characters(desk.journal)
    desk.save(characters.act(id, Upgrade(item="Épée")))
    desk.save(characters.act(id, Edit(figures={"pv_max": 6})))
    edited = desk.export().replace(b"Ysolde;6;", b"Ysolde;4;").replace(b";3;1;", b";2;0;")
    assert desk.read(edited, corrected="file").asked == ["corrected"]
    assert (characters.sheet(id).most("pv"), characters.sheet(id).items[0].ps_max) == (4, 2)


def test_a_row_deleted_from_an_export_is_asked_about_even_if_the_desk_added_it():
    desk = Desk().load(YSOLDE)
    desk.save(desk.registry.put_gear(desk.first.id, Gear(name="Dague", kind="arme", size="25 cm")))
    edited = b"\n".join(desk.export().splitlines()[:2])
    assert desk.read(edited, absent_items="remove").carried == [("Ysolde", ["Épée"])]


def test_an_item_set_aside_stays_so_through_an_export():
    desk = Desk().load(YSOLDE)
    assert "Mis de côté" not in desk.export().decode()
    content = desk.edit(foam_safe=False, aside=True).export()
    assert desk.read(content).plan.drafts == []
    other = Desk().read(content)
    assert other.item == desk.item
    assert not other.read(content.replace(b";non;oui;", b";non;non;")).item.aside


def test_next_years_list_finds_everyone_under_new_tickets():
    head = "Billet;Joueur;Personnage;PV"
    desk = Desk(GameJournal(MemoryStore()))
    desk.load("1;Anne Exemple;Loup;4", "2;Marc Témoin;Loup;5", "3;;Ysolde;6", head=head)
    ids = [record.id for record in desk.registry.records()]
    desk = Desk(run(start_game(Games(desk.journal), "2027", carry=True)))
    assert {record.person.ticket for record in desk.registry.records()} == {""}
    desk.load("3;;Gaël;3", "1;Marc Témoin;Loup;5", "2;;Ysolde;6", "4;Anne Exemple;Loup;4", head=head)
    assert [desk.registry.record(id).person.ticket for id in ids] == ["4", "1", "2"]
    assert (desk.plan.added, desk.asked) == (["Gaël"], [])


def test_a_new_edition_keeps_a_namesakes_number_and_sets_nothing_aside():
    desk = Desk(GameJournal(MemoryStore())).load(*LOUPS, head=NUMBERED)
    desk.save(desk.registry.remove(desk.first.id)).edit(foam_safe=False, aside=True)
    desk = Desk(run(start_game(Games(desk.journal), "2027", carry=True)))
    assert (desk.item.aside, desk.item.foam_safe) == (False, None)
    assert desk.load(LOUPS[1], head=NUMBERED).plan.unchanged == ["Loup"]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_guards_only_the_tickets_that_a_spreadsheet_would_alter(extension):
    desk = Desk().load("12;Ana", "007;Bob", "123456789012;Cid", head="Billet;Personnage")
    cells = [line.split(";")[1] for line in desk.export().decode().splitlines()[1:]]
    assert cells == ["12", "'007", "'123456789012"]
    assert desk.read(write_list(entries(desk.registry), builtin(), Translator(), extension)).plan.drafts == []
