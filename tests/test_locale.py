import re
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest

import larpref
from larpref.locale import LANGUAGES, Translator
from larpref.locale.catalogues import FOLDER, fields
from larpref.locale.compiler import count_of, forms, read


def entries(language):
    return {message.context: message for message in read(FOLDER / f"{language}.po") if message.id}


def written_keys(language):
    return re.findall(r'^msgctxt "(.*)"', (FOLDER / f"{language}.po").read_text("utf-8"), re.MULTILINE)


@pytest.fixture(scope="module")
def english():
    return entries("en")


def test_each_key_is_written_once_and_with_its_area(english):
    keys = written_keys("en")
    assert keys == list(english)
    areas = [name for name, _ in groupby(key.partition(".")[0] for key in keys)]
    assert [name for name, runs in Counter(areas).items() if runs > 1] == []


def test_french_is_complete_and_up_to_date(english):
    french = entries("fr")
    assert set(french) ^ set(english) == set()
    assert written_keys("fr") == list(english)
    assert [key for key, text in french.items() if text.id != english[key].id] == []
    assert [key for key, text in french.items() if text.fuzzy or not all(forms(text.string))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_takes_the_fields_of_the_english(language):
    def differs(text):
        taken = fields("".join(forms(text.string)))
        return all(forms(text.string)) and not text.fuzzy and taken != fields("".join(forms(text.id)))

    assert [key for key, text in entries(language).items() if differs(text)] == []


def test_a_plural_counts_one_of_its_fields(english):
    plurals = {key: text for key, text in english.items() if text.pluralizable}
    assert "backup.held" in plurals
    assert [key for key, text in plurals.items() if count_of(text) not in fields(text.id[1])] == []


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
    assert Translator()("audit.needs_life", life="PV", name=name) == f"Il manque les PV {words}."
