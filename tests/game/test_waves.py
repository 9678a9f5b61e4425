import pytest

from larpref.errors import Refusal
from larpref.exchange.legacy_events import suits_first_release
from larpref.game.bestiary import Bestiary
from larpref.game.board import Board
from larpref.game.runs import Runs, returning
from larpref.game.waves import Member, Waves, carried
from larpref.journal import Draft
from larpref.larp.actions import Blow, Respawn
from tests.crypt import compose
from tests.default_game import parse_call
from tests.devices import HOUR, Device, World

GHOUL = Member("ghoul", 1)


class Crew(Device):
    def restart(self):
        super().restart()
        self.waves = Waves(self.journal)
        self.runs = Runs(self.journal, self.characters, Bestiary(self.journal))

    @property
    def wave(self):
        return self.waves.get("crypt")

    def fighters(self):
        return list(self.runs.fighters(self.wave).values())

    def points(self):
        return [each.sheet.pv for each in self.fighters()[:3]]

    def start(self):
        self.save(*self.runs.start(self.wave))

    def strike(self, call, *places):
        ids = [self.fighters()[place].id for place in places]
        self.save(*self.runs.act(self.wave, ids, Blow(call=parse_call(call))))

    def back(self):
        self.save(*self.runs.take_back(self.runs.undoable(self.wave)))

    def again(self):
        self.save(*self.runs.take_back(self.runs.redoable(self.wave), again=True))


@pytest.fixture(params=[0, HOUR, -HOUR])
def pair(request):
    world = World()
    ana, bob = Crew(world, 0), Crew(world, request.param)
    compose(ana.journal)
    bob.take(ana)
    return ana, bob


@pytest.fixture
def ana():
    compose((crew := Crew(World(), 0)).journal)
    return crew


def meet(ana, bob):
    ana.take(bob)
    bob.take(ana)


def test_two_phones_that_start_a_wave_make_one_set_and_keep_both_blows(pair):
    ana, bob = pair
    assert ana.characters.listings() == []
    for place, phone in enumerate(pair):
        phone.start()
        phone.strike("1", place)
    meet(ana, bob)
    for phone in pair:
        assert (len(phone.characters.listings()), phone.points()) == (12, [1, 1, 2])


def test_an_action_goes_back_whole_after_a_restart_and_another_phones_blow(pair):
    ana, bob = pair
    ana.start()
    ana.strike("1", 2)
    ana.strike("1", 0, 1)
    bob.take(ana)
    bob.strike("1", 0)
    ana.take(bob)
    ana.restart()
    assert ana.points() == [0, 1, 1]
    ana.back()
    assert ana.points() == [1, 2, 1]
    ana.back()
    assert (ana.points(), ana.runs.undoable(ana.wave).kind) == ([1, 2, 2], "start")
    bob.take(ana)
    bob.strike("1", 3, 2)
    ana.take(bob)
    ana.restart()
    ana.again()
    assert ana.points() == [1, 2, 0]
    ana.again()
    assert (ana.points(), ana.runs.redoable(ana.wave)) == ([0, 1, 0], None)


def test_a_new_action_ends_redo_and_redo_leaves_out_what_a_referee_undid(pair):
    ana, bob = pair
    ana.start()
    ana.strike("1", 0, 1)
    bob.take(ana)
    bob.save(bob.journal.undo("sheet/" + bob.fighters()[0].id))
    ana.take(bob)
    ana.back()
    ana.again()
    assert ana.points() == [2, 1, 2]
    ana.back()
    ana.strike("1", 2)
    assert ana.runs.redoable(ana.wave) is None


def test_respawning_minds_lives_and_the_board_tells_the_fate(ana):
    ana.start()
    board, ghoul = Board(ana.journal, ana.characters), ana.wave.sheets[GHOUL]
    for fate, standing in (("respawning", 12), ("out", 11)):
        ana.strike("2", 0, 10)
        board.follow()
        assert board.casualties[ghoul].fate == fate
        ana.save(*ana.runs.act(ana.wave, returning(ana.fighters()), Respawn()))
        assert sum(each.fate == "up" for each in ana.fighters()) == standing


def test_the_end_puts_sheets_away_and_the_next_run_has_new_ones(ana):
    ana.start()
    ana.strike("1", 0)
    ana.save(*ana.runs.end(ana.wave))
    assert ana.characters.listings() == []
    ana.back()
    assert (len(ana.characters.listings()), ana.points()) == (12, [1, 2, 2])
    ana.again()
    ana.save(ana.waves.save("Crypte", {"skeleton": 3}, "crypt")[1])
    ana.start()
    assert [each.sheet.name for each in ana.fighters()] == ["Squelette 1", "Squelette 2", "Squelette 3"]
    assert (ana.points(), ana.runs.undoable(ana.wave).kind, ana.wave.played) == ([2, 2, 2], "start", 2)


def test_a_start_is_undone_on_every_phone_and_redone_with_what_was_played(pair):
    ana, bob = pair
    ana.start()
    bob.take(ana)
    assert bob.runs.undoable(bob.wave) is None
    assert not ana.runs.is_under_way(ana.wave)
    bob.strike("1", 0)
    ana.strike("1", 1)
    ana.back()
    ana.take(bob)
    assert ana.runs.is_under_way(ana.wave)
    ana.save(*ana.runs.unstart(ana.wave))
    meet(ana, bob)
    ana.restart()
    for phone in pair:
        assert (phone.wave.running, phone.wave.played, phone.characters.listings()) == (False, 0, [])
    ana.back()
    assert (ana.points(), ana.wave.played, ana.runs.undoable(ana.wave).kind) == ([1, 2, 2], 1, "start")
    ana.again()
    assert (ana.points(), ana.runs.redoable(ana.wave)) == ([1, 1, 2], None)


def test_a_start_after_one_that_was_undone_has_the_creatures_as_they_now_are(ana):
    ana.start()
    ana.save(*ana.runs.unstart(ana.wave))
    assert ana.runs.unstart(ana.wave) == []
    compose(ana.journal, pv=4, start=True)
    assert (ana.points(), ana.fighters()[0].sheet.name, ana.wave.played) == ([4, 4, 4], "Squelette 1", 1)


@pytest.mark.parametrize("how", ["deleted", "undone"])
def test_a_monster_keeps_its_lives_when_its_creature_goes(ana, how):
    ana.start()
    ana.save(
        Bestiary(ana.journal).remove("ghoul") if how == "deleted" else ana.journal.undo("template/ghoul")
    )
    ana.restart()
    assert Bestiary(ana.journal).get("ghoul") is None
    for fate, lives in (("respawning", 1), ("out", 0)):
        ana.strike("2", 10)
        assert ana.fighters()[10][3:5] == (fate, lives)
        ana.save(*ana.runs.act(ana.wave, returning(ana.fighters()), Respawn()))
    assert ana.fighters()[10].fate == "out"


def test_those_are_the_lives_that_it_had_last(ana):
    ana.start()
    bestiary = Bestiary(ana.journal)
    ana.save(bestiary.save(bestiary.get("ghoul").but(lives=4), "ghoul")[1])
    ana.save(bestiary.save(bestiary.get("ghoul").but(lives=9), "ghoul")[1])
    ana.save(ana.journal.undo("template/ghoul"))
    ana.save(bestiary.remove("ghoul"), bestiary.remove("spectre"))
    assert [each.lives for each in ana.fighters()[10:]] == [3, None]


def test_the_first_to_take_a_creature_keeps_it_until_it_is_given(pair):
    ana, bob = pair
    for phone, name in ((ana, "Ana"), (bob, "Bob")):
        phone.save(phone.waves.give("crypt", GHOUL, name, if_free=True))
    meet(ana, bob)
    assert ana.wave.crew == bob.wave.crew != {}
    bob.save(bob.waves.give("crypt", GHOUL, "Cid"))
    ana.take(bob)
    assert ana.wave.crew == {GHOUL: "Cid"}


def test_a_new_edition_gets_waves_unplayed(ana):
    ana.start()
    ana.save(ana.waves.give("crypt", GHOUL, "Ana"))
    new = Crew(ana.world, 0)
    new.save(*carried(ana.journal))
    assert new.wave[:] == ("crypt", "Crypte", ana.wave.rows, 0, {}, False, {}, 0)


def test_what_cannot_be_a_wave_is_refused_or_passed_over(ana):
    bad = {"sheets.name_missing": (" ", 1), "waves.needs_creature": ("A", 0), "waves.too_many": ("A", 61)}
    for key, (name, count) in bad.items():
        with pytest.raises(Refusal) as refusal:
            ana.waves.save(name, {"ghoul": count})
        assert refusal.value.key == key
    ana.save(Draft("wave/crypt", "start", {"run": "x"}), Draft("wave/odd", "set", {"name": "A", "rows": 3}))
    assert [(wave.name, wave.running) for wave in ana.waves.waves()] == [("Crypte", False)]
    ana.save(Bestiary(ana.journal).remove("ghoul"))
    with pytest.raises(Refusal, match="no longer in the bestiary"):
        ana.start()


def test_the_first_release_passes_a_wave_on_but_must_update_for_its_sheets(ana):
    ana.start()
    assert all(map(suits_first_release, ana.journal.stored("wave/crypt")))
    assert not any(map(suits_first_release, ana.journal.stored("sheet/" + ana.wave.sheets[GHOUL])))
