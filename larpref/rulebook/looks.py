"""The icon and colour of a gauge for which the file gives none."""

from typing import Any, get_args

from larpref.rulebook.rows import Colour, Icon

_LIFE = (("heart", "hollow heart"), ("red", "pink"))
_EXTRA_LIFE = (("hollow heart", "heart"), ("pink", "red"))
_DEFENCE = (("shield", "hollow shield", "sparkles"), ("blue", "teal", "violet"))
_RESOURCE = (("bolt", "star", "drop", "flame"), ("green", "violet", "tan", "teal"))


def with_looks(file: dict[str, Any]) -> dict[str, Any]:
    """Each gets the first that suits it and that no other has. The file is not checked yet."""
    tables = {name: file[name] for name in ("pools", "resources") if isinstance(file.get(name), dict)}
    tables = {
        name: {key: dict(row) if isinstance(row, dict) else row for key, row in rows.items()}
        for name, rows in tables.items()
    }
    pools, resources = (
        [row for row in tables.get(name, {}).values() if isinstance(row, dict)]
        for name in ("pools", "resources")
    )
    suits: list[tuple[dict[str, Any], tuple[tuple[str, ...], ...]]] = [(row, _LIFE) for row in pools[-1:]]
    suits += [(row, _EXTRA_LIFE if row.get("life") else _DEFENCE) for row in reversed(pools[:-1])]
    suits += [(row, _RESOURCE) for row in resources]
    for position, (field, every) in enumerate((("icon", get_args(Icon)), ("colour", get_args(Colour)))):
        taken = [row.get(field) for row, _ in suits]
        for row, suited in suits:
            if field not in row:
                choices = (*suited[position], *every)
                row[field] = next((each for each in choices if each not in taken), choices[0])
                taken.append(row[field])
    return file | tables
