"""Tolls in words. Whatever stops or changes a blow is told by the engine's own step."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.massacre import MAX_BLOWS, Note, Toll, Upshot
from larpref.larp.sides import Contender, Side, Volley, heads
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.wording.headline import setting_names
from larpref.wording.larp import action_title, step_text
from larpref.wording.terms import capital, duration, state_name

NAMED = 3


class Line(NamedTuple):
    """`whom` is empty if it holds for everyone."""

    kind: str
    text: str
    whom: str = ""


class Group(NamedTuple):
    """Those to whom exactly the same happens."""

    result: str
    notes: tuple[Line, ...]
    contenders: list[Contender]


def names(t: Translator, everyone: Sequence[str], most: int = NAMED) -> str:
    if len(everyone) <= most + 1:
        return ", ".join(everyone)
    return t("massacre.and_others", names=", ".join(everyone[:most]), n=len(everyone) - most)


def named(t: Translator, contenders: Iterable[Contender], most: int = NAMED) -> str:
    return names(t, [f"{f.name} ×{f.number}" if f.number > 1 else f.name for f in contenders], most)


def call_title(t: Translator, rules: Rulebook, call: Call) -> str:
    if call.number and not (call.qualifiers or call.effects):
        return t("larp.title.damage", points=call.number)
    return action_title(t, rules, Blow(call=call))


def figure(volley: Volley) -> str:
    """Empty if nobody falls."""
    return "" if not (span := volley.span) else "–".join(map(str, dict.fromkeys(span)))


def blows_text(t: Translator, volley: Volley) -> str:
    """The blows to fall or, if nobody does, the most that the call does."""
    if span := volley.span:
        low, high = span
        return t("massacre.blows", n=low) if low == high else t("massacre.span", low=low, high=high)
    return _upshot_text(t, min((toll for _, toll in volley.tolls), key=_order))


def setting_text(t: Translator, rules: Rulebook, blow: Blow) -> str:
    """The first place is named too, in a game where places count."""
    place = blow.on or (next(iter(rules.places)) if len(rules.places) > 1 else None)
    return ", ".join(setting_names(t, rules, place, blow.circumstances))


def settings(t: Translator, rules: Rulebook, volley: Volley, elsewhere: Sequence[Volley]) -> list[Line]:
    """One line for the settings that come to the same, each named by what differs in it."""
    found: dict[str, list[str]] = {}
    for other in elsewhere:
        on = other.blow.on if other.blow.on != volley.blow.on else None
        new = [key for key in other.blow.circumstances if key not in volley.blow.circumstances]
        found.setdefault(blows_text(t, other), []).extend(setting_names(t, rules, on, new))
    return [
        Line("setting", t("massacre.if", setting=capital(", ".join(where)), blows=blows))
        for blows, where in found.items()
    ]


def glance(t: Translator, rules: Rulebook, side: Side, elsewhere: Sequence[Volley] = ()) -> list[Line]:
    """Who falls in one blow, the weakest, the deadliest call, and what it takes to fell everyone.

    `elsewhere` is the deadliest call in the settings that change it.
    """
    quickest, plain, deadliest = side.quickest, side.volleys[0], side.deadliest
    size, lines = heads(side.standing), []
    if at_once := [way.contender for way in quickest if way.blows == 1]:
        text = t("massacre.at_once", n=heads(at_once), size=size, names=named(t, at_once))
        lines.append(Line("alarm", text))
    elif side.standing:
        lines.append(Line("calm", t("massacre.none_at_once")))
    if quickest and len(side.standing) > 1:
        contender, blows, blow = quickest[0]
        call = call_title(t, rules, blow.call)
        lines.append(Line("weakest", t("massacre.weakest", name=contender.name, n=blows, call=call)))
    if deadliest is not plain:
        call = call_title(t, rules, deadliest.blow.call)
        lines.append(Line("deadliest", t("massacre.deadliest", call=call, blows=blows_text(t, deadliest))))
        lines += settings(t, rules, deadliest, elsewhere)
    if size > 1 and plain.total:
        lines.append(Line("total", t("massacre.total", n=plain.total)))
    felled = {id(way.contender) for way in quickest}
    if safe := [each for each in side.standing if id(each) not in felled]:
        lines.append(Line("stops", t("massacre.unfelled", names=named(t, safe))))
    elif proof := [each for each, toll in plain.tolls if toll.upshot != "falls"]:
        lines.append(Line("stops", t("massacre.plain_fails", names=named(t, proof))))
    if side.down:
        lines.append(Line("down", t("massacre.already_down", names=named(t, side.down))))
    return lines


def remarks(t: Translator, rules: Rulebook, volley: Volley) -> list[Line]:
    """What the figure does not say, each thing once, with whom it concerns."""
    found: dict[Line, list[Contender]] = {}
    worded: dict[int, list[Line]] = {}
    heading = blows_text(t, volley)
    for contender, toll in volley.tolls:
        if id(toll) not in worded:
            apart = toll.upshot != "falls" and (upshot := _upshot_text(t, toll)) != heading
            notes = _notes(t, rules, toll, counted=len(volley.tolls) == 1)
            if apart and toll.upshot == "useless":
                notes = [Line("useless", " · ".join([upshot, *(n.text for n in notes if n.kind == "stops")]))]
            elif apart:
                notes.insert(0, Line(toll.upshot, upshot))
            worded[id(toll)] = notes
        for line in dict.fromkeys(worded[id(toll)]):
            found.setdefault(line, []).append(contender)
    lines = (
        line._replace(whom=named(t, whom, 2) if len(whom) < len(volley.tolls) else "")
        for line, whom in found.items()
    )
    kinds = (*get_args(Upshot), "stops", "later", "does", "changes")
    return sorted(lines, key=lambda line: kinds.index(line.kind))


def groups(t: Translator, rules: Rulebook, volley: Volley) -> list[Group]:
    """The first to fall come first."""
    found: dict[tuple[str, tuple[Line, ...]], list[Contender]] = {}
    for contender, toll in sorted(volley.tolls, key=lambda pair: _order(pair[1])):
        found.setdefault((result(t, rules, toll), tuple(_notes(t, rules, toll))), []).append(contender)
    return [Group(*key, contenders) for key, contenders in found.items()]


def by_result(t: Translator, rules: Rulebook, volleys: Iterable[Volley]) -> dict[str, list[str]]:
    """Calls against a single target, under what they come to and what stops them."""
    found: dict[str, list[str]] = {}
    for toll, volley in sorted(((v.tolls[0][1], v) for v in volleys), key=lambda pair: _order(pair[0])):
        if toll.upshot != "helps":
            causes = [n for n in toll.notes if n.role == "stops"] if toll.upshot == "useless" else []
            heading = " · ".join([result(t, rules, toll), *(step_text(t, note.step) for note in causes)])
            found.setdefault(heading, []).append(call_title(t, rules, volley.blow.call))
    return found


def result(t: Translator, rules: Rulebook, toll: Toll) -> str:
    if toll.upshot != "falls":
        return _upshot_text(t, toll)
    blows = t("massacre.blows", n=toll.blows)
    return blows if toll.state == OK else f"{blows} · {state_name(t, rules, toll.state)}"


def _order(toll: Toll) -> tuple[int, int, bool]:
    blows = toll.blows if toll.upshot == "falls" else 0
    return get_args(Upshot).index(toll.upshot), blows, not toll.lingering


def _upshot_text(t: Translator, toll: Toll) -> str:
    if toll.upshot == "affected" and toll.lingering:
        return t("massacre.over_time")
    return t(f"massacre.fate.{toll.upshot}", n=MAX_BLOWS)


def _notes(t: Translator, rules: Rulebook, toll: Toll, *, counted: bool = True) -> list[Line]:
    """If `counted`, a step that only some of the blows had says which."""
    lines = [Line(note.role, _note_text(t, note, toll, counted)) for note in toll.notes]
    if toll.upshot == "useless" and not any(note.role == "stops" for note in toll.notes):
        lines.append(Line("stops", t("massacre.nothing_standing")))
    if later := toll.lingering:
        key = "massacre.later_falls" if later.fells else "massacre.later_loses"
        blows = t("massacre.blows", n=later.blows)
        lines.append(Line("later", t(key, blows=blows, time=duration(later.seconds), n=later.lost)))
    return lines


def _note_text(t: Translator, note: Note, toll: Toll, counted: bool) -> str:
    """Charges are always counted, or a protection would seem to hold for ever."""
    text = capital(step_text(t, note.step))
    ends = note.role != "does" and note.first + note.times - 1 < toll.blows
    if ends and (counted or note.step.code.endswith("_stopped")):
        return t("massacre.for_blows", text=text, n=note.times)
    if note.first > 1 and counted:
        return t("massacre.from_blow", text=text, n=note.first)
    return text
