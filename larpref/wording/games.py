"""A game's name and dates, as screens, pages and file names show them."""

import re
from datetime import date

from larpref.game.games import Game
from larpref.locale import Translator
from larpref.text import fold


def day_text(t: Translator, day: date | None) -> str:
    return day.strftime(t("games.date_format")) if day else ""


def dates_text(t: Translator, game: Game) -> str:
    return " – ".join(day_text(t, day) for day in dict.fromkeys((game.starts, game.ends)) if day)


def file_stem(stem: str, game: Game) -> str:
    return "-".join([stem, *re.findall(r"[a-z0-9]+", fold(game.name))])


def next_name(name: str) -> str:
    """What the next edition is likely called: its last number goes up by one. Nothing if it has none."""
    raised, found = re.subn(r"\d+(?=\D*$)", lambda number: str(int(number[0]) + 1), name)
    return raised if found else ""
