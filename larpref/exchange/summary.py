"""A game's closing summary, for the organisers. It holds none of people's private notes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from larpref.exchange.log_page import log_section
from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.identity import Identity
from larpref.game.log import Log
from larpref.game.records import Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Journal
from larpref.larp.scenario import report
from larpref.locale import Translator
from larpref.text import fold
from larpref.wording.clocks import when
from larpref.wording.games import dates_text
from larpref.wording.terms import gauge_name, say, state_name

STYLE = """
body { font-size: 9.5pt }
h1 { margin: 0; font-size: 20pt }
h2 { margin: 6mm 0 1mm; font-size: 13pt; break-after: avoid }
td { vertical-align: top; white-space: pre-line; overflow-wrap: break-word }
td:first-child { font-weight: bold }
thead th { border-bottom: 0.5mm solid }
"""
Row = Sequence[str]


def summary_page(t: Translator, journal: Journal, *, injuries: bool = True) -> str:
    """A player's phone prints the log without its `injuries`."""
    game, registry = game_of(journal), Registry(journal)
    identity = Identity(journal, registry)
    records = sorted(registry.records(), key=lambda record: fold(record.person.name))
    statuses = [registry.status(record) for record in records]
    people = [
        _person(t, journal, identity.shown(record), status)
        for record, status in zip(records, statuses, strict=True)
    ]
    counts = Counter[str](statuses)
    facts = [
        dates_text(t, game),
        say(t, current_rules(journal).heading),
        t("printing.counts", **{status: counts[status] for status in ("done", "flagged", "waiting")}),
        t("summary.printed", when=when(t, journal, journal.now(), year=True)),
    ]
    title = t("summary.title", name=game.message(t))
    parts = [
        markup("<h1>{title}</h1><p>{facts}</p>", title=title, facts=" · ".join(filter(None, facts))),
        _table(t, "people", ("person", "presence", "gear", "status", "decisions"), people),
        _table(t, "refusals", ("person", "when", "by", "reason", "outcome"), _refusals(t, journal, records)),
        _table(
            t, "sheets", ("sheet", "figures", "state"), sorted(_sheets(t, journal), key=lambda r: fold(r[0]))
        ),
        log_section(t, journal, [e for e in Log(journal).entries() if injuries or e.kind != "injury"]),
    ]
    return printable_page(title, joined(parts), language=t.language, style=STYLE)


def _table(t: Translator, key: str, heads: Sequence[str], rows: Iterable[Row]) -> Html:
    lines = [
        markup("<tr>{cells}</tr>", cells=joined(markup("<td>{x}</td>", x=x) for x in row)) for row in rows
    ]
    heading = markup("<h2>{title} ({count})</h2>", title=t(f"summary.{key}"), count=len(lines))
    if not lines:
        return heading
    return markup(
        "{heading}<table><thead><tr>{heads}</tr></thead><tbody>{lines}</tbody></table>",
        heading=heading,
        heads=joined(markup("<th>{head}</th>", head=t(f"summary.head.{head}")) for head in heads),
        lines=joined(lines),
    )


def _person(t: Translator, journal: Journal, record: Record, status: str) -> Row:
    person = record.person
    checks = (
        (
            t(f"printing.decision.{check.decision}"),
            check.by,
            when(t, journal, check.at, year=True),
            check.reason,
        )
        for check in record.checks
    )
    return (
        "\n".join(filter(None, dict.fromkeys([person.name, person.player, person.faction]))),
        t(f"summary.{record.presence}"),
        ", ".join(gear.name for gear in person.gear if not gear.aside),
        t(f"printing.status.{status}"),
        "\n".join(" · ".join(filter(None, check)) for check in checks),
    )


def _refusals(t: Translator, journal: Journal, records: Sequence[Record]) -> Iterator[Row]:
    """People who were refused, even for a while, and items whose foam failed."""
    for record in records:
        name, outcome = record.person.name, t("summary.stands" if record.refused else "summary.lifted")
        for check in record.checks:
            if check.decision == "refused":
                yield name, when(t, journal, check.at, year=True), check.by, check.reason, outcome
        for gear in record.person.gear:
            if gear.foam_safe is False:
                yield name, "", "", f"{gear.name} · {t('printing.foam_unsafe')}", t("summary.stands")


def _sheets(t: Translator, journal: Journal) -> Iterator[Row]:
    """Each as its last event left it: what would have followed once play had stopped did not happen."""
    characters = Characters(journal)
    for archived in (False, True):
        for listing in characters.listings(archived=archived):
            played = characters.played(listing.id)
            if played.outcome is None or played.outcome.sheet.rulebook != played.rules.name:
                yield listing.name, "", t("update.title")
                continue
            sheet, rules = played.outcome.sheet, played.rules
            found = report(sheet, journal.now(), rules)
            figures = (
                f"{gauge_name(t, rules, key, short=True)}\u00a0{found[key]}"
                + (f"/{sheet.most(key)}" if key in rules.bounded else "")
                for key in rules.gauges
                if found[key] or (key in rules.bounded and sheet.most(key))
            )
            states = [
                state_name(t, rules, sheet.state),
                say(t, rules.taint.label) if rules.taint and sheet.poisoned else "",
                t("summary.put_away") * archived,
                t("update.title") * bool(played.unread),
            ]
            yield sheet.name, " · ".join(figures), ", ".join(filter(None, states))
