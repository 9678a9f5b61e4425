"""Check-in on paper: the audit report, and the tags and cards that are cut out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from larpref.errors import Refusal
from larpref.exchange.codes import EASY_LENGTH, fingerprint, item_code, sheet_code
from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.exchange.qr_image import qr_svg
from larpref.game.identity import Identity
from larpref.game.outfits import Fitting
from larpref.game.records import Check, Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Journal
from larpref.larp.audit import GearAudit, audit_gear, audit_person
from larpref.larp.edits import maxima, refreshed
from larpref.larp.gear import Gear
from larpref.larp.sheet import Item, Sheet
from larpref.larp.skills import abilities
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.audit import finding_lines, gear_summary, note_text
from larpref.wording.clocks import when
from larpref.wording.larp import skill_name
from larpref.wording.skills import summary
from larpref.wording.terms import gauge_name, say, terms

STATUSES = ("done", "flagged", "waiting")
MAX_BOXES = 60
GAINED = 3
REPORT_STYLE = """
body { font-size: 9pt }
h1 { margin: 0; font-size: 18pt }
table { table-layout: fixed }
th, td { vertical-align: top }
thead th { border-bottom: 0.5mm solid }
thead th:first-child { width: 19% }
td p, th p { margin: 0 0 1mm }
th p { font-weight: normal }
.flagged th { border-left: 1.5mm solid }
"""
REPORT = """
<h1>{title}</h1><p>{when} · {counts} · {rules}</p>
<table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>
"""
CUT_STYLE = """
body { font-size: 9.5pt; line-height: 1.25 }
.pair { display: flex; break-inside: avoid }
figure { width: 50%; margin: 0; padding: 2.5mm; border: 0.2mm dashed #555 }
figure + figure { border-left: 0 }
h2 { margin: 0 0 1mm; font-size: 13pt; line-height: 1.1 }
p { margin: 0 0 0.8mm }
.code { float: right; margin-left: 1mm }
.code svg { display: block; shape-rendering: crispEdges }
.tag { min-height: 52mm }
.tag .code { width: 42mm }
.card { min-height: 88mm; position: relative; padding-bottom: 4.5mm }
.card h2 { margin: 0; font-size: 16pt }
.card .code { width: 52mm }
.card .dense { float: none; width: 100%; margin: 0 }
.pool { font-size: 12pt }
.game { margin: 0; font-size: 7.5pt; line-height: 1.2 }
.gear, .gained { clear: both; font-size: 8.5pt }
.gear { display: flex; flex-wrap: wrap; column-gap: 3mm }
.gained > span { display: inline-block }
.how { position: absolute; bottom: 1mm; font-size: 7.5pt }
.boxes { display: inline-flex; gap: 0.5mm; margin: 0.3mm 1.2mm 0.3mm 0; vertical-align: middle }
.boxes i { width: 3.8mm; height: 3.8mm; border: 0.25mm solid }
.gained i { border-style: dotted }
.tally { display: inline-block; width: 30mm; border-bottom: 0.25mm solid }
"""


def report(t: Translator, journal: Journal, records: Sequence[Record]) -> str:
    """Every decision, oldest first. Findings are those of the equipment as it stands now."""
    registry, rules = Registry(journal), current_rules(journal)
    dated = partial(when, t, journal, year=True)
    statuses = [registry.status(record) for record in records]
    records = list(map(Identity(journal, registry).shown, records))
    counts = Counter[str](statuses)
    body = markup(
        REPORT,
        title=t("printing.report"),
        when=dated(journal.now()),
        counts=t("printing.counts", **{status: counts[status] for status in STATUSES}),
        rules=f"{t('printing.fingerprint')} {fingerprint(rules)}",
        heads=joined(
            markup("<th>{head}</th>", head=t(f"printing.head.{key}"))
            for key in ("person", "gear", "findings", "decisions")
        ),
        rows=joined(
            _row(t, record, status, rules, dated) for record, status in zip(records, statuses, strict=True)
        ),
    )
    return printable_page(t("printing.report"), body, language=t.language, style=REPORT_STYLE)


def tag(t: Translator, owner: str, gear: Gear, rules: Rulebook, game: str = "") -> Html:
    """An unsafe item has a tag only if an override let it in."""
    audit = audit_gear(gear, rules)
    waived = t("printing.waived") if gear.foam_safe is False else ""
    return markup(
        '<figure class="tag">{game}{code}<h2>{name}</h2><p><b>{owner}</b></p>{lines}</figure>',
        code=code_image(t, item_code(owner, gear)),
        game=game_line(game),
        name=gear.name,
        owner=owner,
        lines=_lines([_summary(t, audit), note_text(t, audit), _foam(t, gear), waived]),
    )


def card(t: Translator, id: str, sheet: Sheet, rules: Rulebook, game: str = "", about: str = "") -> Html:
    """It stands in for a flat phone. `sheet` must have nothing running: paper has no clock."""
    return markup(
        '<figure class="card">{game}<h2>{name}</h2>{code}{pools}{gear}<p class="how">{how}</p></figure>',
        code=code_image(t, sheet_code(id, sheet, 0)),
        game=game_line(game, about),
        name=sheet.name,
        pools=joined(pool_lines(t, sheet, rules)),
        gear=gear_lines(t, sheet, rules),
        how=t("printing.tick"),
    )


def gear_lines(t: Translator, sheet: Sheet, rules: Rulebook) -> Html:
    """Protections with a box for each charge, armour and items for each point, potions for each dose."""
    solidity = terms(t, rules)["solidity"]
    pieces = [(_item(item, solidity), item.ps_max) for item in sheet.items]
    if armour := sheet.armour:
        material = t(f"larp.material.{armour.material}")
        label = t("printing.armour", material=material, ps=armour.ps_max, solidity=solidity)
        pieces.insert(0, (label, armour.ps_max))
    protections = [
        (rules.protections[k], n) for k, n in Counter(sheet.traits).items() if k in rules.protections
    ]
    skills = [
        (f"{skill_name(t, rules, each.name)} {summary(t, rules, each)}".strip(), each.doses or 0)
        for each in abilities(sheet, rules)
    ]
    rows = [*((say(t, row.title), (row.charges or 0) * n) for row, n in protections), *pieces, *skills]
    helmet = t("printing.helmet", material=t(f"larp.material.{sheet.helmet}")) if sheet.helmet else ""
    gear = joined(markup("<p>{label} {marks}</p>", label=label, marks=boxes(n)) for label, n in rows)
    return markup('<div class="gear">{gear}{helmet}</div>', gear=gear, helmet=_lines([helmet]))


def person_card(
    t: Translator, record: Record, rules: Rulebook, game: str = "", identity: Identity | None = None
) -> Html:
    """With an `identity`, that of the sheet in play. Whoever can have no sheet gets one that says why."""
    person = record.person
    try:
        sheet = refreshed(identity.sheet(record.id), rules) if identity else Fitting(record, rules).wanted()
    except Refusal as refusal:
        template = '<figure class="card">{game}<h2>{name}</h2><p>{cause}</p></figure>'
        return markup(template, game=game_line(game), name=person.name, cause=refusal.message(t))
    about = " · ".join(filter(None, [person.player, person.faction]))
    return card(t, identity.sheet_id(record.id) if identity else record.id, sheet, rules, game, about)


def cut_outs(t: Translator, title: str, cells: Sequence[Html]) -> str:
    return printable_page(title, pairs(cells), language=t.language, style=CUT_STYLE)


def pairs(cells: Sequence[Html]) -> Html:
    """Two to a row. A row grows with its text, and is never cut by the end of a page."""
    return joined(
        markup('<div class="pair">{cells}</div>', cells=joined(cells[i : i + 2]))
        for i in range(0, len(cells), 2)
    )


def _row(t: Translator, record: Record, status: str, rules: Rulebook, dated: Callable[[int], str]) -> Html:
    audit = audit_person(record.person, rules)
    findings = finding_lines(t, audit, rules)
    return markup(
        '<tr class="{status}"><th>{name}<p>{label}</p></th><td>{gear}</td><td>{findings}</td>'
        "<td>{checks}</td></tr>",
        status=status,
        name=record.person.name,
        label=t(f"printing.status.{status}"),
        gear=joined(
            markup(
                "<p><b>{name}</b> · {summary}</p>",
                name=item.gear.name,
                summary=" · ".join(
                    filter(None, [_summary(t, item), note_text(t, item), _foam(t, item.gear)])
                ),
            )
            for item in audit.items
        ),
        findings=_lines([*findings, t("printing.conflict") if record.conflicts else ""]),
        checks=joined(_check(t, check, dated) for check in record.checks),
    )


def _check(t: Translator, check: Check, dated: Callable[[int], str]) -> Html:
    return markup(
        "<p><b>{decision}</b><br>{signed}<br><i>{reason}</i></p>",
        decision=t(f"printing.decision.{check.decision}"),
        signed=" · ".join(filter(None, [check.by, dated(check.at)])),
        reason=check.reason,
    )


def _summary(t: Translator, audit: GearAudit) -> str:
    """No line ends between a figure and its unit."""
    return re.sub(r"(?<=\d) ", "\u00a0", gear_summary(t, audit))


def _foam(t: Translator, gear: Gear) -> str:
    return (
        ""
        if gear.foam_safe is None
        else t("printing.foam_safe" if gear.foam_safe else "printing.foam_unsafe")
    )


def game_line(name: str, about: str = "") -> Html:
    line = " · ".join(filter(None, [name, about]))
    return markup('<p class="game">{line}</p>', line=line) if line else Html()


def pool_lines(t: Translator, sheet: Sheet, rules: Rulebook, *, zeros: bool = True) -> Iterator[Html]:
    """A pool that is only gained in play has a few dotted boxes, and a score that is never spent no box."""
    most = maxima(sheet, rules)
    for key in rules.gauges:
        if key in most and (zeros or most[key]):
            points, marks = most[key], boxes(most[key] if key in rules.bounded else 0)
            template = '<p class="pool">{pool} <b>{points}</b> {marks}</p>'
            yield markup(template, pool=gauge_name(t, rules, key, short=True), points=points, marks=marks)
    if gained := [gauge_name(t, rules, key, short=True) for key in rules.temporary_pools]:
        blanks = (
            markup("<span>{pool}\u00a0{marks}</span> ", pool=name, marks=boxes(GAINED)) for name in gained
        )
        yield markup('<p class="gained">{blanks}</p>', blanks=joined(blanks))


def boxes(count: int) -> Html:
    """In fives, which are counted at a glance. Past `MAX_BOXES`, a line to keep a tally on."""
    if count > MAX_BOXES:
        return Html('<span class="tally"></span>')
    fives = (min(5, count - start) for start in range(0, count, 5))
    return Html("".join(f'<span class="boxes">{"<i></i>" * five}</span>' for five in fives))


def _item(item: Item, solidity: str) -> str:
    return " · ".join(filter(None, [item.name, f"{item.ps_max}\u00a0{solidity}", item.enchantment]))


def _lines(lines: Iterable[str]) -> Html:
    return joined(markup("<p>{line}</p>", line=line) for line in lines if line)


def code_image(t: Translator, text: str) -> Html:
    """A long code takes the card's whole width. One that no QR code holds gives way to a note."""
    try:
        image = Html(qr_svg(text, quick=True).decode())
    except Refusal:
        return _lines([t("printing.no_code")])
    size = "code dense" if len(text) > EASY_LENGTH else "code"
    return markup('<div class="{size}">{image}</div>', size=size, image=image)
