from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.locale import LANGUAGES
from larpref.reference.library import open_book
from larpref.reference.search import words
from larpref.text import fold, slips
from tests.default_game import EFFECTS, QUALIFIERS


def found(query, language="fr"):
    return [hit.entry.id for hit in open_book("larp", language).search(query)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("critik", "critique"),
        ("crtique", "critique"),
        ("paralisie", "paralysie"),
        ("armur", "armure"),
        ("PETRIF", "pétrification"),
        ("someil", "sommeil"),
        ("pioson", "poison"),
        ("critique armure", "critique"),
        ("armure critique", "critique"),
        ("does critique bypass armour", "critique"),
        ("est-ce que le feu traverse l’armure ?", "feu"),
        ("desarmment", "désarmement"),
        ("raje", "rage"),
        ("fiablesse", "faiblesse"),
        ("paraysie", "paralysie"),
        ("sharme", "charme"),
        ("fin de la raje", "rage"),
        ("fear", "peur"),
        ("flèches", "projectiles"),
        ("pa", "armure"),
        ("pe", "pe"),
        ("pvs", "pv"),
        ("jambe cassée", "casse membre"),
        ("fin du combat", "combat"),
    ],
)
def test_the_first_result(query, first, language):
    assert found(query, language)[0] == first


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_of_a_keyword_finds_it_first(language):
    for row in (*QUALIFIERS.values(), *EFFECTS.values()):
        for name in (row.key, *row.names):
            assert found(name, language)[0] == row.key, name


@pytest.mark.parametrize("query", ["", "  ", "?!", "zzzzqx"])
def test_nothing_is_found_for_nothing(query):
    assert found(query) == []


def test_a_hit_shows_the_point_that_was_asked_about():
    hit = open_book("larp", "fr").search("oubli malédiction")[0]
    assert "malédiction" in hit.point.text


@given(st.text())
def test_any_text_gives_each_entry_at_most_once(query):
    ids = found(query)
    assert len(ids) == len(set(ids))


def one_letter_slips(word):
    cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    found = {a + b[1:] for a, b in cuts} | {a + b[1:2] + b[:1] + b[2:] for a, b in cuts}
    return found | {a + letter + b[skip:] for a, b in cuts for letter in ascii_lowercase for skip in (0, 1)}


@pytest.mark.parametrize("key", [*QUALIFIERS, *EFFECTS])
def test_every_one_letter_slip_of_a_keyword_finds_it_first(key):
    """Only an entry that is as near to what was typed may come before it."""
    book = open_book("larp", "fr")
    names = {
        id: {
            " ".join(words(name))
            for language in LANGUAGES
            for name in (id, *open_book("larp", language).entries[id].names)
        }
        for id in book.entries
    }
    for typed in one_letter_slips(fold(key)):
        ids = found(typed)
        if any(" ".join(words(typed)) in each for id, each in names.items() if id != key):
            continue  # « métal », « tir »
        assert key in ids, typed
        for rival in ids[: ids.index(key)]:
            assert slips(typed, fold(rival)) <= 1, typed
