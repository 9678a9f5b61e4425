import subprocess
import sys
from fractions import Fraction

import pytest

from larpref.errors import Refusal
from larpref.locale import LANGUAGES, Translator
from larpref.reference.library import open_book
from larpref.tabletop import SYSTEMS
from larpref.tabletop.play import Move, NeedsRoll, load_system, run
from larpref.wording.tabletop import move_title, percent


class Doubles(Move):
    def play(self, state, play):
        return state + play.judge("table.roll", (6, 6), lambda a, b: a == b)[1]


def test_a_move_waits_for_its_dice_and_offers_the_odds_of_its_own_judge():
    with pytest.raises(NeedsRoll) as need:
        run(0, Doubles())
    assert need.value.odds() == {False: Fraction(5, 6), True: Fraction(1, 6)}
    assert [run(0, Doubles(), [faces]).state for faces in ((2, 2), (2, 3))] == [1, 0]


@pytest.mark.parametrize(
    ("rolls", "cause"),
    [
        ([(1, 7)], "d6 cannot show 7"),
        ([(0, 1)], "cannot show 0"),
        ([(1,)], "2 dice"),
        ([(1, 1)] * 2, "more rolls"),
    ],
)
def test_impossible_dice_are_refused(rolls, cause):
    with pytest.raises(Refusal, match=cause):
        run(0, Doubles(), rolls)


def test_a_possible_outcome_never_reads_as_certain_or_impossible():
    chances = (0, Fraction(1, 10**6), Fraction(3, 8), 1 - Fraction(1, 10**6), 1)
    assert [percent(Translator("en"), chance) for chance in chances] == [
        "0%",
        "<0.1%",
        "37.5%",
        ">99.9%",
        "100%",
    ]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_system_has_its_book_and_names_its_moves(system, language):
    book = open_book(system, language)
    assert all(entry in [hit.entry for hit in book.search(entry.title)] for entry in book.entries.values())
    names = [move.__name__ for move in load_system(system).moves]
    assert len(set(names)) == len(names)
    assert [name for name in names if move_title(Translator(language), system, name) == "?"] == []


def test_the_larp_screens_load_no_tabletop_rules():
    screens = ", ".join(
        f"larpref.ui.screens.{name}" for name in ("referee.composer", "play.live", "more", "reference.home")
    )
    code = f"import sys, {screens}; print([m for m in sys.modules if 'tabletop.' in m or m == 'icepool'])"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "[]\n"
    )
