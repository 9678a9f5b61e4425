import re

import pytest

from larpref.cli import main

ENGLISH = re.compile(r"\b(show|positional|required|invalid|expected|unrecognized|ignored|FILE|DIR|COMMAND)\b")


@pytest.mark.parametrize("words", ["", "serve", "export", "odds lud fight"])
def test_help_is_in_one_language(words, capsys):
    for language, english in (("fr", False), ("en", True)):
        with pytest.raises(SystemExit):
            main(["--lang", language, *words.split(), "--help"])
        text = capsys.readouterr().out
        assert (bool(ENGLISH.search(text)), "affiche cette aide" in text) == (english, not english)


@pytest.mark.parametrize(
    "words",
    ["dance", "poster", "serve --port", "serve --port x", "--x", "odds lud fight --pv 1", "audit f --json=1"],
)
def test_a_mistake_is_told_in_one_language(words, capsys):
    for language, english in (("fr", False), ("en", True)):
        assert main(["--lang", language, *words.split()]) == 2
        assert bool(ENGLISH.search(capsys.readouterr().err)) == english
