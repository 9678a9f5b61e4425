import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.locale import LANGUAGES
from larpref.reference.library import open_book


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
