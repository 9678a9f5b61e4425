import pytest

from larpref.larp.calls import Call
from larpref.larp.parser import AmbiguousCall, IllegalCall, UnknownWord
from tests.default_game import EFFECTS, QUALIFIERS, parse_call, shouted


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("", ""),
        ("2 de feu", "2 de feu"),
        ("trois d’acide!", "3 d’acide"),
        ("2 d'eau", "2 d’eau"),
        ("FOUDRE 2", "2 de foudre"),
        ("2 de glace", "2 de glace"),
        ("sixteen", "16"),
        ("seventy-two critique", "72 critique"),
        ("eighteen", "18"),
        ("one hundred and five", "105"),
        ("silence cent quatre-vingts secondes", "silence, 3 minutes"),
        ("mental paralysie", "mental, paralysie"),
        ("physique, charme", "physique, charme"),
        ("physique, paralysie", "paralysie"),
        ("Pantin : Attaque ! 10 s", "pantin attaque, 10 secondes"),
        ("pantin 10 s peur", "pantin (?), peur, 10 secondes"),
        ("critique - 2", "2 critique"),
        ("2critiques", "2 critique"),
        ("1 point de dégât physique", "1"),
        ("2 dégâts mentaux", "2 mental"),
        ("Mental, charme, 3 minutes", "charme, 3 minutes"),
        ("3 min charme mental", "charme, 3 minutes"),
        ("2 mental peur", "2 mental, peur"),
        ("peur vingt-cinq sec", "peur, 25 secondes"),
        ("deux peur dix secondes", "2, peur, 10 secondes"),
        ("silence une minute trente", "silence, 90 secondes"),
        ("silence 1min30s", "silence, 90 secondes"),
        ("silence 1,5 min", "silence, 90 secondes"),
        ("silence quatre-vingt-dix s", "silence, 90 secondes"),
        ("peur 1 min 2 critique", "2 critique, peur, 1 minute"),
        ("2 brises-armures", "2 brise armure"),
        ("armure brise", "brise armure"),
        ("casse-membres", "casse membre"),
        ("PETRIFICATION", "pétrification"),
        ("pe\u0301trification", "pétrification"),
        ("repoussement de 3 mètres", "repoussement 3 mètres"),
    ],
)
def test_spellings(text, printed):
    assert shouted(parse_call(text)) == printed


def test_every_name_of_every_keyword_is_understood():
    for key, row in QUALIFIERS.items():
        assert {parse_call(name).but(variants=()) for name in (key, *row.names)} == {Call(qualifiers=(key,))}
    for key, row in EFFECTS.items():
        assert {parse_call(name) for name in (key, *row.names)} == {Call(effects=(key,))}
    families = [row.family for row in EFFECTS.values()]
    assert (families.count("mental"), families.count("physique")) == (8, 19)


@pytest.mark.parametrize(
    ("text", "error", "named"),
    [
        ("2 critik", UnknownWord, "“critik”. Did you mean “critique”"),
        ("xyzzy", UnknownWord, "xyzzy"),
        ("2 🔥", UnknownWord, "🔥"),
        ("٣ critique", UnknownWord, "٣"),
        ("-2 critique", IllegalCall, "-2"),
        ("0", IllegalCall, "0"),
        ("1.5 feu", IllegalCall, "1.5"),
        ("9" * 200, IllegalCall, "9999"),
        ("feu " * 100, IllegalCall, "300"),
        ("critique 30 secondes", IllegalCall, "no effect"),
        ("peur minutes", IllegalCall, "“minute” with no number"),
        ("2 de force", IllegalCall, "lutte"),
        ("casse", IllegalCall, "casse membre"),
        ("pantin marche pantin cours", AmbiguousCall, "“marche” or “cours”"),
        ("pantin marche 30", AmbiguousCall, "pantin 30 s"),
        ("pantin marche vite", UnknownWord, "vite"),
        ("2 3 critique", AmbiguousCall, "2 or 3"),
        ("mental peur 30", AmbiguousCall, "peur 30 s"),
        ("peur 10 s 20 s", AmbiguousCall, "one duration"),
        ("peur 3 m", AmbiguousCall, "min"),
    ],
)
def test_refusals_tell_their_kind_and_cause(text, error, named):
    with pytest.raises(error) as refusal:
        parse_call(text)
    assert named in str(refusal.value)


def suggestion(text):
    with pytest.raises(UnknownWord) as refusal:
        parse_call(text)
    return refusal.value.values.get("keyword")


@pytest.mark.parametrize(
    "word",
    ["élémentaire", "bouclier", "flèche", "fire", "light", "soin", "sac", "poing", "hit", "casque", "épée"],
)
def test_another_word_is_not_taken_for_a_slip(word):
    assert suggestion(f"2 {word}") is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("raje", "rage"),
        ("sharme", "charme"),
        ("desarmment", "désarmement"),
        ("glase", "glace"),
        ("para", "paralysie"),
        ("troi", "trois"),
    ],
)
def test_a_slip_or_a_beginning_gets_its_keyword(typed, meant):
    assert suggestion(typed) == meant
