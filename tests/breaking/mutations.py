"""Seeded damage to bytes, text and JSON values."""

import json
import re
import zipfile
from io import BytesIO

from larpref.journal.events import MAX_CLOCK, MAX_INSTANT
from tests.breaking.support import END

INSTANTS = [0, -1, END * 2, END * 9, END * 100, MAX_INSTANT - 1, 1 - MAX_INSTANT]
WORDS = [
    *("", " ", "0", "-1", "1e999", "9" * 30, "9" * 5000, "1/0", "0,0", "1.", "NaN", "²", "½", "٣", "İ", "ß"),
    *("\0", "\n", "\r", "\t", '"', "'", ";", ",", "+", "-", "{", "{0}", "/", "=", "\u202e", "\ud800", "😀"),
    *("cm", "m", "po", "pi²", "s", "min", "mètres", "de", "et", "vingt", "d", "d0", "d6", "99d99", "_xD800_"),
]
VALUES = [
    *(None, True, False, 0, 1, -1, 2, 7, 99, 9999, 10**9, 2**53, -(2**53), 10**17, 0.5, 1e17),
    *("", "x", "armure", "tête", "poison", "Ana", "Bran", "Épée", "a/b", "{0}", "\ud800", "\0", "é" * 500),
    *([], [[]], [None], [1], ["x", "x"], [{}], [[1] * 70], {}, {"x": 1}, {"value": {}}, {"cap": []}),
]
TOML = [
    *("true", "false", "0", "1", "-1", "99", "9999", "0.5", "inf", "nan", "1979-05-27", "07:32:00"),
    *('""', '" "', '"x"', '"ok"', '"{x}"', '"{"', '"{0.x}"', '"<b>"', '"0 s"', '"9999 h"', '"\\u0000"'),
    *("[]", "[[]]", "[1]", '["x", "x"]', "[{}]", "{}", "{ x = 1 }", '{ de = "x" }', '{ en = "" }'),
]
_PAIR = re.compile(r"""(\w+) = ("[^"\n]*"|\[[^][\n]*]|{[^{}\n]*}|[\w.-]+)""")
XML = [
    *(b"", b"0", b"-1", b"1e999", b"NaN", b"99999999999", b"A0", b"XFD1048576", b"A1:XFD1048576"),
    *(b"d", b"s", b"b", b"e", b"n", b"&x;", b"&#0;", b"_xD800_", b"../x"),
]


def garbled(random, content):
    data = bytearray(content)
    for _ in range(random.choice([1, 1, 2, 5])):
        at, span = random.randrange(len(data) + 1), random.choice([1, 1, 4, 64, 512])
        match random.randrange(6):
            case 0:
                del data[at:]
            case 1:
                del data[at : at + span]
            case 2:
                data[at : at + span] = random.randbytes(span)
            case 3:
                data[at : at + span] = bytes(span)
            case 4:
                data[at:at] = data[at : at + span] * random.choice([1, 20])
            case _:
                data[at : at + 1] = bytes(byte ^ 1 << random.randrange(8) for byte in data[at : at + 1])
    return bytes(data)


def mistyped(random, text):
    for _ in range(random.choice([1, 1, 2, 4])):
        at, start = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        word = random.choice([random.choice(WORDS), f" {random.choice(WORDS)} ", text[start : start + 12]])
        text = text[:at] + word + text[at + random.choice([0, 0, 1, 5]) :]
    return text


def twisted(random, value):
    """A copy of a JSON value with one part replaced, dropped, repeated or added."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return (
            mistyped(random, value) if type(value) is str and random.random() < 0.3 else random.choice(VALUES)
        )
    copy = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (choice := random.random()) < 0.85:
        copy[key] = twisted(random, value[key])
    elif choice < 0.93:
        del copy[key]
    elif isinstance(copy, list):
        copy.append(value[key])
    else:
        copy[random.choice(["x", "rules", "name", "kind", "\ud800"])] = random.choice([value[key], *VALUES])
    return copy


def odd_event(random, event, other):
    match random.randrange(14):
        case 0:
            return event._replace(at=random.choice(INSTANTS))
        case 1:
            return event._replace(clock=random.choice([*INSTANTS, MAX_CLOCK - 1]))
        case 2:
            field = random.choice(["id", "device", "stream", "kind"])
            return event._replace(**{field: mistyped(random, getattr(event, field))})
        case 3:
            field = random.choice(event._fields)
            return event._replace(**{field: getattr(other, field)})
    return event._replace(data=twisted(random, event.data))


def damaged_json(random, value):
    if random.random() < 0.1:
        return garbled(random, json.dumps(value).encode())
    return json.dumps(twisted(random, value)).encode()


def retyped(random, toml):
    """TOML in which one pair is dropped, has an odd value, or is swapped for another of the file."""
    pairs = list(_PAIR.finditer(toml))
    key = random.choice(sorted({pair[1] for pair in pairs}))
    alike = [pair for pair in pairs if pair[1] == key]
    pair, other = random.choice(alike), random.choice(pairs)
    values = (random.choice(TOML), random.choice(TOML), other[2], random.choice(alike)[2])
    new = random.choice(["", other[0], *(f"{key} = {value}" for value in values)])
    return toml[: pair.start()] + new + toml[pair.end() :]


def rezipped(random, workbook):
    """A sound archive in which one part is missing, garbled, or has an odd attribute or value."""
    packed = BytesIO()
    with zipfile.ZipFile(BytesIO(workbook)) as source, zipfile.ZipFile(packed, "w") as target:
        names = source.namelist()
        victim = random.choice(names + [name for name in names if "sheet" in name] * 8)
        for name in names:
            part = source.read(name)
            if name == victim:
                if (choice := random.random()) < 0.05:
                    continue
                part = garbled(random, part) if choice < 0.2 else _with_odd_value(random, part)
            target.writestr(name, part)
    return packed.getvalue()


def _with_odd_value(random, xml):
    start, end = random.choice([(b'="', b'"'), (b">", b"<")])
    at = xml.find(start, random.randrange(len(xml))) + len(start)
    return xml[:at] + random.choice(XML) + xml[max(at, xml.find(end, at)) :]
