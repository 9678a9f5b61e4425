"""The log on paper: a section of the closing summary, or a page of its own."""

from collections.abc import Sequence

from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.game.log import Entry, Log
from larpref.journal import Journal
from larpref.locale import Translator
from larpref.wording.clocks import when
from larpref.wording.log import entry_text, kind_name, marks

COLUMNS = {"when": 14, "kind": 17, "about": 18, "text": 37, "by": 14}
"""With their share of the width."""
ROW = (
    '<tr style="vertical-align: top"><td>{when}</td><td>{kind}</td><td>{name}</td>'
    '<td style="white-space: pre-line">{text}{marks}</td><td>{by}</td></tr>'
)


def log_section(t: Translator, journal: Journal, entries: Sequence[Entry] | None = None) -> Html:
    """A heading and a table, by default of the whole log."""
    entries = Log(journal).entries() if entries is None else entries
    title = markup("<h2>{title}</h2>", title=t("log.title"))
    if not entries:
        return markup("{title}<p>{text}</p>", title=title, text=t("log.empty"))
    medical = any(entry.kind == "injury" for entry in entries)
    return markup(
        "{title}{notice}<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>",
        title=title,
        notice=markup("<p><em>{text}</em></p>", text=t("log.print.medical")) if medical else "",
        head=joined(
            markup('<th style="width: {share}%">{name}</th>', share=share, name=t(f"log.column.{key}"))
            for key, share in COLUMNS.items()
        ),
        rows=joined(_row(t, journal, entry) for entry in entries),
    )


def log_page(t: Translator, journal: Journal, entries: Sequence[Entry], *, game: str = "") -> str:
    body = joined([markup("<h1>{game}</h1>", game=game) if game else "", log_section(t, journal, entries)])
    return printable_page(t("log.title"), body, language=t.language)


def _row(t: Translator, journal: Journal, entry: Entry) -> Html:
    return markup(
        ROW,
        when=when(t, journal, entry.at),
        kind=kind_name(t, entry),
        name=entry.name,
        text=entry_text(t, entry),
        marks=joined(markup("<div><em>{mark}</em></div>", mark=mark) for mark in marks(t, journal, entry)),
        by=entry.by,
    )
