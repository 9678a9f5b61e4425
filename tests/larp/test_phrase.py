import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.larp.parser import AmbiguousCall
from tests.default_game import EFFECTS, QUALIFIERS, Phrase, parse_call


def test_a_qualifier_and_an_effect_tapped_in_either_order_are_the_typed_call():
    for qualifier in QUALIFIERS:
        for effect in EFFECTS:
            typed = parse_call(f"{qualifier} {effect}")
            assert Phrase().toggling(qualifier).choosing(effect).call() == typed
            assert Phrase().choosing(effect).toggling(qualifier).call() == typed
            assert Phrase().joining(number=None, keywords=(effect, qualifier), seconds=0).call() == typed


@pytest.mark.parametrize(
    ("text", "edit", "result"),
    [
        ("3 critik", lambda p: p.toggling("poison"), "3 critik poison"),
        ("3 critik poison", lambda p: p.toggling("poison"), "3 critik"),
        ("3 critik", lambda p: p.with_number(4), "4 critik"),
        ("3 critik", lambda p: p.choosing("peur").lasting(20), "3 critik peur, 20 secondes"),
        ("3 critik", lambda p: p.mending("critik", "critique"), "3 critique"),
        ("2 casse", lambda p: p.mending("casse", "casse membre"), "2 casse membre"),
        ("deux de glace", lambda p: p.toggling("poison"), "2 de glace poison"),
        ("2 de glace", lambda p: p.toggling("eau"), "2"),
        ("2 brise armure", lambda p: p.toggling("brise armure"), "2"),
        ("mental", lambda p: p.choosing("charme"), "mental, charme"),
        ("mental, charme", lambda p: p.with_number(1), "1 mental, charme"),
        ("1 mental, charme", lambda p: p.with_number(None), "mental, charme"),
        ("Mental, charme, 3 minutes", lambda p: p.choosing("charme"), "mental"),
        ("peur 1 min 30", lambda p: p.lasting(60), "peur, 1 minute"),
        ("repoussement 3 m", lambda p: p.choosing("peur"), "peur"),
        ("pantin sommeil", lambda p: p.lasting(120), "pantin sommeil, 2 minutes"),
        ("pantin sommeil", lambda p: p.choosing("sommeil"), "sommeil"),
        ("pantin poison", lambda p: p.toggling("poison"), "poison, pantin poison"),
    ],
)
def test_an_edit_touches_its_own_words_only(text, edit, result):
    assert edit(Phrase(text)).text == result


def test_figures_tapped_and_typed_must_agree():
    def joined(text, number=None, seconds=None):
        return Phrase(text).joining(number=number, keywords=(), seconds=seconds).call()

    assert joined("3 critique", number=3) == joined("critique", number=3) == parse_call("3 critique")
    assert joined("peur 20 s", seconds=20) == joined("peur", seconds=20) == parse_call("peur 20 s")
    assert joined("cent", number=100).number == 100
    for text, tapped in (("2 critique", {"number": 3}), ("peur 1 min", {"seconds": 10})):
        with pytest.raises(AmbiguousCall):
            joined(text, **tapped)


@settings(max_examples=50)
@given(
    st.text(max_size=20) | st.text("0123456789 ,.-pantisem", max_size=20),
    st.sampled_from([*QUALIFIERS, *EFFECTS]),
)
def test_any_text_can_be_edited(text, key):
    phrase = Phrase(text).toggling(key).with_number(2).lasting(10)
    assert isinstance(phrase.reading, Refusal) or phrase.reading.number == 2
