"""The rules in force on one A4 page."""

from collections.abc import Iterable

from larpref.basis import Basis
from larpref.exchange.codes import fingerprint, rules_code
from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.exchange.qr_image import qr_svg
from larpref.larp.house_rules import DURATIONS, NUMBERS, SWITCHES, HouseRules
from larpref.larp.keywords import EFFECTS, POOLS
from larpref.larp.route import bypass_chart
from larpref.locale import Translator
from larpref.reference.library import open_book
from larpref.wording.larp import capital, duration

STYLE = """
body { font-size: 8.5pt; line-height: 1.2 }
header { display: flex; gap: 4mm; align-items: center }
header div { flex: 1 }
header svg { width: 40mm; flex: none; shape-rendering: crispEdges }
h1 { margin: 0; font-size: 18pt }
h2 { margin: 2.5mm 0 1mm; font-size: 10pt; border-bottom: 0.5mm solid }
p { margin: 0.7mm 0 }
code { font-size: 14pt; font-weight: bold }
th, td { padding: 0.4mm 1mm }
td, thead th { white-space: nowrap }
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
<header><div><h1>{title}</h1><p>{fingerprint_label} <code>{fingerprint}</code></p><p>{scan}</p>
<h2>{house_title}</h2><p>{house}</p></div>{code}</header>
<h2>{chart_title}</h2>{chart}<p>{footnote}</p>
<h2>{effects_title}</h2><div class="columns">{effects}</div>
<h2>{durations_title}</h2><div class="figures">{durations}</div>
<h2>{limits_title}</h2><div class="figures">{limits}</div>
"""

_MARKS = {Basis.RULE: "", Basis.HOUSE: "†"}


def rules_card(t: Translator, rules: HouseRules) -> str:
    body = markup(
        BODY,
        title=t("printing.rules"),
        fingerprint_label=t("printing.fingerprint"),
        fingerprint=fingerprint(rules),
        scan=t("printing.scan_rules"),
        code=Html(qr_svg(rules_code(rules)).decode()),
        house_title=t("printing.house"),
        house=_changes(t, rules),
        chart_title=t("referee.table.title"),
        chart=_bypass_chart(t, rules),
        footnote=t("webapp.footnote") + (f" † {t('common.house')}." if rules.changes() else ""),
        effects_title=t("printing.effects"),
        effects=_effects(t, rules),
        durations_title=t("printing.durations"),
        durations=_figures(t, rules, DURATIONS),
        limits_title=t("printing.limits"),
        limits=_figures(t, rules, NUMBERS),
    )
    return printable_page(t("printing.rules"), body, language=t.language, style=STYLE)


def _changes(t: Translator, rules: HouseRules) -> str:
    changes = rules.changes()
    lines = [t(f"house.{name}") + "." for name in SWITCHES if name in changes]
    if figures := len(changes) - len(lines):
        lines.append(t("printing.changed_figures", n=figures))
    return " ".join(lines) or t("printing.no_house_rule")


def _bypass_chart(t: Translator, rules: HouseRules) -> Html:
    """Qualifiers that every pool treats alike share a row."""
    rows: dict[Html, list[str]] = {}
    for key, passages in bypass_chart(rules).items():
        cells = joined(
            markup(
                '<td class="{does}">{text}{star}</td>',
                does=passage.does,
                text=t(f"larp.does.{passage.does}"),
                star=_MARKS.get(passage.basis, "*"),
            )
            for passage in passages
        )
        rows.setdefault(cells, []).append(key or t("larp.title.blow"))
    return markup(
        "<table><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>",
        heads=joined(markup("<th>{pool}</th>", pool=t(f"larp.short.{pool}")) for pool in POOLS),
        rows=joined(
            markup("<tr><th>{keys}</th>{cells}</tr>", keys=capital(", ".join(keys)), cells=cells)
            for cells, keys in rows.items()
        ),
    )


def _effects(t: Translator, rules: HouseRules) -> Html:
    entries = (
        entry for entry in open_book("larp", t.language, rules).entries.values() if entry.id in EFFECTS
    )
    return joined(
        markup(
            "<p><b>{name}</b>{family} {text}{star}</p>",
            name=capital(entry.id),
            family=" (mental)." if EFFECTS[entry.id].family == "mental" else ".",
            text=entry.answer.text,
            star=_MARKS.get(Basis.HOUSE if entry.answer.house_rule else entry.answer.basis, "*"),
        )
        for entry in entries
    )


def _figures(t: Translator, rules: HouseRules, names: Iterable[str]) -> Html:
    changes = rules.changes()
    return joined(
        markup(
            '<p class="{kind}"><span>{label}</span><b>{value}{mark}</b></p>',
            kind="changed" if name in changes else "",
            label=t(f"house.{name}"),
            value=duration(getattr(rules, name)) if name in DURATIONS else getattr(rules, name),
            mark=" †" if name in changes else "",
        )
        for name in names
    )
