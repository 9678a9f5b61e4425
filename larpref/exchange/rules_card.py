"""The rules in force on A4: one page, unless the rulebook has too much to say."""

from collections import Counter
from collections.abc import Iterable, Iterator

from larpref.basis import Basis
from larpref.exchange.codes import fingerprint, rules_code
from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.exchange.qr_image import qr_svg
from larpref.larp.route import bypass_chart
from larpref.locale import Translator
from larpref.reference.entries import Entry
from larpref.reference.library import LARP, open_book
from larpref.rulebook import DEFAULT, Rulebook
from larpref.rulebook.cases import Row
from larpref.rulebook.values import Seconds
from larpref.wording.terms import capital, duration, say, setting_value

STYLE = """
body { font-size: 8.5pt; line-height: 1.2 }
header { display: flex; gap: 4mm; align-items: center }
header div { flex: 1 }
header svg { width: 40mm; flex: none; shape-rendering: crispEdges }
h1 { margin: 0; font-size: 18pt }
h2 { margin: 2.5mm 0 1mm; font-size: 10pt; border-bottom: 0.5mm solid; break-after: avoid }
p { margin: 0.7mm 0; overflow-wrap: anywhere }
code { font-size: 14pt; font-weight: bold }
th, td { padding: 0.4mm 1mm }
td { white-space: nowrap }
.absorbs, .blocks { background: #ddd; font-weight: bold }
.columns { columns: 2; column-gap: 6mm }
.columns p { margin: 0 0 0.7mm; break-inside: avoid }
.figures { columns: 3; column-gap: 6mm }
.figures p { display: flex; gap: 2mm; justify-content: space-between; margin: 0;
             border-bottom: 0.2mm solid #ccc }
.figures b { white-space: nowrap }
.changed { background: #ddd }
"""
BODY = """
<header><div><h1>{title}</h1>{about}<p>{fingerprint_label} <code>{fingerprint}</code></p><p>{scan}</p>
{house}</div>{code}</header>
{chart}{sections}<p>{footnote}</p>
"""

_MARKS = {Basis.RULE: "", Basis.HOUSE: "†"}
_TABLES = ("calls", "effects", "states", "protections", "treatments")


def rules_card(t: Translator, rules: Rulebook) -> str:
    house = rules.changes() or any(_own_entries(t, rules))
    about = say(t, rules.about) if rules.about else ""
    body = markup(
        BODY,
        title=t("printing.rules"),
        about=markup("<p><b>{name}</b> {about}</p>", name=say(t, rules.heading), about=about)
        if rules.name != DEFAULT
        else "",
        fingerprint_label=t("printing.fingerprint"),
        fingerprint=fingerprint(rules),
        scan=t("printing.scan_rules"),
        code=Html(qr_svg(rules_code(rules)).decode()),
        house=_section(t("printing.house"), "", [markup("<p>{text}</p>", text=_changes(t, rules))])
        if rules.variants
        else "",
        chart=_bypass_chart(t, rules),
        footnote=t("webapp.footnote") + (f" † {t('common.house')}." if house else ""),
        sections=joined(_sections(t, rules)),
    )
    return printable_page(t("printing.rules"), body, language=t.language, style=STYLE)


def _sections(t: Translator, rules: Rulebook) -> Iterator[Html]:
    tables = _TABLES if rules.reference.card is None else rules.reference.card
    for table in tables:
        yield _section(
            t(f"ref_larp.group.{table}"), "columns", _rows(t, rules, getattr(rules, table).values())
        )
    told = {key for table in tables for key in getattr(rules, table)}
    added = (_line(entry.title, "", entry) for entry in _own_entries(t, rules) if entry.id not in told)
    yield _section(t("printing.added"), "columns", added)
    names = [name for name, variant in rules.variants.items() if variant.figure]
    timed = [name for name in names if isinstance(rules.usual.setting(name), Seconds)]
    yield _section(t("printing.durations"), "figures", _figures(t, rules, timed))
    yield _section(t("printing.limits"), "figures", _figures(t, rules, (n for n in names if n not in timed)))


def _section(title: str, kind: str, lines: Iterable[Html]) -> Html:
    """Nothing, if it has no line."""
    content = joined(lines)
    page = '<h2>{title}</h2><div class="{kind}">{content}</div>'
    return markup(page, title=title, kind=kind, content=content) if content else content


def _changes(t: Translator, rules: Rulebook) -> str:
    changed = [rules.variants[name] for name in rules.changes()]
    lines = [say(t, variant.title) + "." for variant in changed if not variant.figure]
    if figures := len(changed) - len(lines):
        lines.append(t("printing.changed_figures", n=figures))
    return " ".join(lines) or t("printing.no_house_rule")


def _bypass_chart(t: Translator, rules: Rulebook) -> Html:
    """Calls that every pool treats alike share a row. If all are alike, there is no chart."""
    rows: dict[Html, list[str]] = {}
    chart = bypass_chart(rules)
    if all(passage.does == "absorbs" for passages in chart.values() for passage in passages):
        return Html("")
    for key, passages in chart.items():
        cells = joined(
            markup(
                '<td class="{does}">{text}{star}</td>',
                does=passage.does,
                text=t(f"larp.does.{passage.does}"),
                star=_MARKS.get(passage.basis, "*"),
            )
            for passage in passages
        )
        label = rules.calls[key].label if key else None
        rows.setdefault(cells, []).append(say(t, label) if label else key or t("larp.title.blow"))
    return markup(
        "<h2>{title}</h2><table><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>",
        title=t("referee.table.title"),
        heads=joined(markup("<th>{pool}</th>", pool=say(t, pool.brief)) for pool in rules.pools.values()),
        rows=joined(
            markup("<tr><th>{keys}</th>{cells}</tr>", keys=capital(", ".join(keys)), cells=cells)
            for cells, keys in rows.items()
        ),
    )


def _rows(t: Translator, rules: Rulebook, rows: Iterable[Row]) -> Iterator[Html]:
    """In the order of the reference. A family that most effects are of goes without saying."""
    book = open_book(LARP, t.language, rules)
    families = Counter(effect.family for effect in rules.effects.values())
    order = list(book.entries)
    for row in sorted(rows, key=lambda row: order.index(book.about(row.key).id)):
        entry, family, lasts = book.about(row.key), getattr(row, "family", None), getattr(row, "lasts", None)
        notes = [duration(lasts)] if lasts and duration(lasts) not in entry.answer.text else []
        if family and 2 * families[family] <= families.total():
            label = rules.families[family].label
            notes.insert(0, say(t, label) if label else family)
        yield _line(say(t, row.title), ", ".join(notes), entry)


def _line(name: str, note: str, entry: Entry) -> Html:
    """The answer, and whatever else is the organisers' own."""
    points = [entry.answer, *(point for point in entry.points if point.basis is Basis.HOUSE)]
    texts = (
        point.text + _MARKS.get(Basis.HOUSE if point.house_rule else point.basis, "*") for point in points
    )
    note = f" ({note})" if note else ""
    return markup("<p><b>{name}</b>{note}. {text}</p>", name=name, note=note, text=" ".join(texts))


def _own_entries(t: Translator, rules: Rulebook) -> Iterator[Entry]:
    """Those that organisers have written in."""
    for entry in open_book(LARP, t.language, rules).entries.values():
        if any(point.basis is Basis.HOUSE for point in (entry.answer, *entry.points)):
            yield entry


def _figures(t: Translator, rules: Rulebook, names: Iterable[str]) -> Iterator[Html]:
    changes = rules.changes()
    for name in names:
        yield markup(
            '<p class="{kind}"><span>{label}</span><b>{value}{mark}</b></p>',
            kind="changed" if name in changes else "",
            label=say(t, rules.variants[name].title),
            value=setting_value(rules.setting(name)),
            mark=" †" if name in changes else "",
        )
