from asyncio import run

import pytest

from larpref.errors import Refusal
from larpref.exchange.event_file import read_parcel, write_journal
from larpref.exchange.merging import open_conflicts
from larpref.exchange.receiving import take_in
from larpref.exchange.summary import summary_page
from larpref.game.bestiary import Bestiary
from larpref.game.carrying import start_game
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.games import STREAM, game_of
from larpref.game.identity import in_step
from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.game.rules import change_rules, current_rules, use_rulebook
from larpref.journal import Draft, MemoryStore
from larpref.journal.compartments import GameJournal, key_of, open_game
from larpref.journal.shelf import LOCAL
from larpref.larp.actions import Blow, Upgrade
from larpref.larp.gear import Gear, Person
from larpref.larp.parser import parse_call
from larpref.locale import Translator
from larpref.rulebook import builtin
from larpref.ui.browser.store import BrowserStore
from tests.default_game import new_sheet
from tests.ui.test_browser_store import Database

SWORD = Gear(name="Épée", kind="arme", size="95 cm", material="metal", foam_safe=True)
YSOLDE = Person(
    name="Ysolde <b>", player="Anne", figures={"pv": 5}, gear=(SWORD,), private={"Santé": "asthme"}
)


def start(journal, name, **options):
    return run(start_game(Games(journal), name, **options))


def send(source, target):
    run(take_in(target, read_parcel(write_journal(source))))


@pytest.fixture
def played():
    journal = start(GameJournal(MemoryStore()), "2026")
    registry, characters = Registry(journal), Characters(journal)
    journal.append(change_rules(builtin().varied({"cap": 9})))
    id, draft = registry.add(YSOLDE)
    journal.append(draft)
    journal.append(registry.check(id, "refused", "Léa", "pointe <nue>"))
    journal.append(registry.check(id, "accepted", "Léa"))
    journal.append(*in_step(journal, [id]))
    journal.append(characters.act(id, Upgrade(item="Épée")))
    journal.append(*characters.start_phase(1))
    journal.append(characters.act(id, Blow(call=parse_call("2", builtin()))))
    journal.append(Bestiary(journal).keep(new_sheet("Orc", pv=4))[1])
    journal.append(Log(journal).note("warning", "coups trop forts", "Léa", id))
    journal.append(Log(journal).note("injury", "entorse", "Léa", id))
    return journal


@pytest.mark.parametrize("private", [False, True])
def test_a_new_edition_keeps_what_lasts_and_resets_the_rest(played, private):
    journal = start(played, "2027", carry=True, private=private)
    registry, characters = Registry(journal), Characters(journal)
    (record,) = registry.records()
    assert record.person.gear == (SWORD.but(ps=3, forged=1, foam_safe=None),)
    assert (record.person.player, record.checks, record.presence) == ("Anne", (), "expected")
    assert (b"asthme" in write_journal(journal)) == bool(record.person.private) == private
    assert [sheet.name for sheet in Bestiary(journal).creatures().values()] == ["Orc"]
    assert current_rules(journal).changes() == {"cap": 9}
    assert characters.listings() == Log(journal).entries() == []
    journal.append(registry.check(record.id, "accepted", "Léa"))
    journal.append(*in_step(journal, [record.id]))
    sheet = characters.sheet(record.id)
    assert (sheet.points("pv"), sheet.phase, sheet.items[0].ps_max) == (5, 0, 3)


def test_a_new_edition_carries_another_rulebook_and_a_new_game_does_not(played):
    played.append(*use_rulebook(played, builtin("empire")))
    edition = start(played, "2027", carry=True)
    assert current_rules(edition).name == "empire"
    assert current_rules(start(edition, "Autre")).name == "default"


def test_two_desks_that_carry_apart_hold_one_game(played):
    send(played, other := GameJournal(MemoryStore()))
    one = start(played, "2027", carry=True)
    (record,) = Registry(one).records()
    one.append(Registry(one).update(record.id, pv=6), change_rules(builtin().varied({"cap": 10})))
    other = start(other, "2027", carry=True)
    send(one, other)
    send(other, one)
    for journal in (one, other):
        assert [each.person.figures for each in Registry(journal).records()] == [{"pv": 6}]
        assert (open_conflicts(Registry(journal)), len(Bestiary(journal).creatures())) == ({}, 1)
        assert current_rules(journal).changes() == {"cap": 10}
    with pytest.raises(Refusal, match="2026"):
        send(played, one)


def test_the_summary_tells_all_but_what_is_private(played):
    page = summary_page(Translator("en"), played)
    for text in ("Ysolde &lt;b&gt;", "Anne", "pointe &lt;nue&gt;", "Lifted", "3/5", "trop forts", "Injury"):
        assert text in page
    assert "entorse" in page
    assert not any(text in page for text in ("asthme", "Ysolde <b>"))
    assert "entorse" not in summary_page(Translator("en"), played, injuries=False)


def test_windows_that_start_games_at_once_keep_both_and_share_the_device(played):
    store = played.store
    one, other = GameJournal(store), GameJournal(store)
    a, b = start(one, "A"), start(other, "B")
    assert [each.game.name for each in Games(GameJournal(store)).held()] == ["2026", "A", "B"]
    assert a.device == b.device == played.device


def test_some_preferences_belong_to_one_game(played):
    run(played.set_preferences(signalled=5, theme="night"))
    second = start(played, "B")
    assert ("signalled" in second.preferences, second.preferences["theme"]) == (False, "night")
    run(second.set_preferences(signalled=7))
    assert GameJournal(played.store, played.key).preferences["signalled"] == 5
    assert GameJournal(played.store).preferences["signalled"] == 7


def test_a_window_cannot_write_a_deleted_game_back(played):
    run(Games(GameJournal(played.store)).delete(played.key))
    played.refresh()
    with pytest.raises(Refusal, match="deleted"):
        played.append(Draft("note/a", "add", {}))
    assert not any(map(key_of, played.store.names()))


def test_joining_finds_the_game_of_an_id_or_starts_it(played):
    joined = run(Games(played).join("abc"))
    assert (game_of(joined).id, Registry(joined).records()) == ("abc", [])
    back = run(Games(joined).join(game_of(played).id))
    assert back.key == played.key == GameJournal(played.store).key
    assert run(Games(back).join("abc")).key == joined.key


def test_odd_events_name_no_game():
    journal = GameJournal(MemoryStore())
    journal.append(Draft(STREAM, "set", {"id": [], "name": 3, "starts": "soon", "ends": {}, "closed": "x"}))
    assert game_of(journal) == game_of(GameJournal(MemoryStore()))


def test_a_browser_loads_only_the_current_game_and_can_come_back_to_a_large_one():
    class Counting(Database):
        async def load(self, wanted):
            found = await super().load(wanted)
            loaded.update(key_of(name) for name, content in found.items() if content)
            return found

    async def tab():
        await (store := BrowserStore(database, (LOCAL,))).pull()
        return await open_game(store)

    async def scenario():
        first = await tab()
        await first.save(*(Draft("note/a", "add", {"n": n}) for n in range(1000)))
        second = await start_game(Games(first), "B")
        loaded.clear()
        journal = await tab()
        assert loaded == {None, second.key}
        for key, count in [(first.key, 1000), (second.key, 1)] * 2:
            journal = await Games(journal).use(key)
            assert len(journal.stored()) == count
        await Games(journal).delete(first.key)
        assert set(map(key_of, database.pieces)) == {None, second.key}

    database, loaded = Counting(), set()
    run(scenario())


def test_a_deleted_game_takes_its_link_to_the_hub_along(played):
    second = start(played, "B")
    run(second.set_preferences(hub={"token": "s3cret"}))
    journal = run(Games(second).delete(second.key))
    assert not any(b"s3cret" in journal.store.read(name) for name in journal.store.names())
