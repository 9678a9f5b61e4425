"""A rulebook's own words: its texts, and the names of what it defines."""

import re

from larpref.locale import Translator, french
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.cases import Row
from larpref.rulebook.rows import OK
from larpref.rulebook.values import Seconds

_FIELD = re.compile(r"{(\w+)}")


def duration(seconds: int) -> str:
    """« 30 s », « 3 min », « 1 min 30 s »: the same in both languages."""
    parts = ((seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s"))
    return " ".join(f"{count} {unit}" for count, unit in parts if count) or "0 s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def say(t: Translator, text: Text, /, **values: object) -> str:
    """A rulebook's text in the reader's language. Braces around anything but a value's name stay."""
    words = text(t.language)
    if t.typeset and words == text.get("fr"):
        words = french.spaced(words)
    return _FIELD.sub(lambda field: str(values.get(field[1], field[0])), words) if values else words


def mention(t: Translator, row: Row) -> str:
    """A row's name in the middle of a sentence."""
    return say(t, row.mention or row.title)


def terms(t: Translator, rules: Rulebook) -> dict[str, str]:
    """What the catalogue's texts may call `{life}`, `{armour}`, `{solidity}` and `{taint}`."""
    equipment = rules.equipment
    armour = rules.pools[rules.armour_pool].brief if rules.armour_pool else None
    return {
        "life": say(t, rules.life.brief),
        "armour": say(t, armour) if armour else "",
        "solidity": say(t, equipment.solidity) if equipment else "",
        "taint": rules.taint.call if rules.taint else "",
    }


def rulebook_change(t: Translator, old: Rulebook, new: Rulebook) -> str:
    """An empty text if both are one edition."""
    was, will = say(t, old.heading), say(t, new.heading)
    key = "merge.rulebook.edition" if was == will else "merge.rulebook.other"
    return "" if old.digest == new.digest else t(key, old=was, new=will)


def gauge_name(t: Translator, rules: Rulebook, key: str, *, short: bool = False) -> str:
    """A pool or a resource. One that the rulebook no longer has goes by its key."""
    gauge = rules.gauges.get(key)
    return key if gauge is None else say(t, gauge.brief if short else gauge.title)


def state_name(t: Translator, rules: Rulebook, key: str) -> str:
    if key == OK:
        return t("larp.state.ok")
    return say(t, rules.states[key].title) if key in rules.states else capital(key)


def ban_name(t: Translator, rules: Rulebook, key: str) -> str:
    label = rules.bans[key].label if key in rules.bans else None
    return say(t, label) if label else key


def setting_value(value: int) -> str:
    """A variant's figure."""
    return duration(value) if isinstance(value, Seconds) else str(value)


def figures(rules: Rulebook) -> dict[str, str]:
    """What a `tell` or an entry may hold in braces: the figure of each variant that has one."""
    return {name: setting_value(rules.setting(name)) for name, row in rules.variants.items() if row.figure}


def tell(t: Translator, rules: Rulebook, text: Text | None) -> str:
    """A row's `tell`, or an empty text."""
    if text is None:
        return ""
    return say(t, text, **figures(rules)) if "{" in text(t.language) else say(t, text)


def trait_words(t: Translator, rules: Rulebook, traits: tuple[str, ...]) -> list[str]:
    """Each protection once, with how many times it is listed."""
    names = {key: say(t, rules.protections[key].title) if key in rules.protections else key for key in traits}
    return [f"{name} ×{traits.count(key)}" if traits.count(key) > 1 else name for key, name in names.items()]


def solidity_text(t: Translator, rules: Rulebook, left: int, most: int) -> str:
    return f"{left}/{most} {terms(t, rules)['solidity']}".strip()
