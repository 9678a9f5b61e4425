import pkgutil
import re
from pathlib import Path
from string import Formatter

import pytest

import larpref
from larpref.locale import Translator, area, texts

AREAS = [module.name for module in pkgutil.iter_modules(texts.__path__)]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("name", AREAS)
def test_both_languages_take_the_same_fields(name):
    assert [key for key, (fr, en) in area(name).items() if fields(fr) != fields(en) or not (fr and en)] == []


def test_every_key_written_in_the_source_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(larpref.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r"(?:\bt|Refusal|Call|Word)\(\s*\"(\w+\.[^\"]*[^\".])\"", source))
    assert "calls.too_long" in keys
    assert [key for key in keys if not Translator().has(key)] == []


def test_typesetting_binds_our_punctuation_and_leaves_values_alone():
    assert (
        Translator(typeset=True)("calls.unknown", word="a : b") == "Mot inconnu\u00a0: «\u00a0a : b\u00a0»."
    )


@pytest.mark.parametrize(
    ("language", "n", "words"),
    [
        ("fr", 0, "0 enregistrement "),
        ("fr", 1, "1 enregistrement "),
        ("fr", 2, "2 enregistrements "),
        ("en", 0, "0 records "),
        ("en", 1, "1 record "),
        ("en", 2, "2 records "),
    ],
)
def test_a_count_agrees_by_its_language(language, n, words):
    assert Translator(language)("backup.held", n=n).startswith(words)


@pytest.mark.parametrize("words", ["d’Orc", "d’Éloïse", "d’Ysolde", "de Yann", "de Gaël", "de A", "de {n}"])
def test_de_is_elided_before_a_vowel(words):
    name = words.removeprefix("d’").removeprefix("de ")
    assert Translator()("audit.needs_pv", name=name) == f"Il manque les PV {words}."
