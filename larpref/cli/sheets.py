"""`larpref sheets` and `larpref play`."""

from argparse import Namespace
from typing import Any

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes, printable
from larpref.cli.resolve import result_lines
from larpref.cli.stored import copy_of, open_journal
from larpref.errors import Refusal
from larpref.game.characters import Characters, Listing
from larpref.game.games import check_open
from larpref.game.replay import Played
from larpref.game.rules import current_rules
from larpref.game.updates import update_needed
from larpref.journal.drift import measure
from larpref.journal.events import MAX_INSTANT
from larpref.larp.deadlines import advance
from larpref.larp.scenario import aimed, report
from larpref.larp.sheet import Sheet
from larpref.locale import Translator
from larpref.reading import excerpt
from larpref.text import fold


def show(args: Namespace, t: Translator) -> None:
    if args.at is not None and not 0 <= args.at < MAX_INSTANT:
        raise Refusal("cli.bad_instant", value=excerpt(args.at))
    folder = data_folder(args)
    journal = copy_of(folder, t)
    characters, in_force = Characters(journal), current_rules(journal).name
    if args.at is None:
        journal.append(*measure(journal).drafts)
        now, found = journal.now(), {row.id: characters.played(row.id) for row in characters.listings()}
    else:
        now, found = args.at, characters.as_of(args.at)
    rows = []
    for id, played in found.items():
        if played.outcome:
            sheet = advance(played.outcome.sheet, now, played.rules).sheet
            identity = {"id": id, "name": sheet.name}
            other = {} if sheet.rulebook == in_force else {"rulebook": sheet.rulebook}
            rows.append(identity | _report(sheet, now, played) | other | identity)
            if not args.json:
                print(
                    printable(sheet.name),
                    *_lines(t, report(sheet, now, played.rules), sheet, played),
                    sep="\n  ",
                )
    if args.json:
        print_json(rows)
    elif not rows:
        print(t("cli.no_sheets", folder=folder))
    print_notes(t, update_needed(journal))


def play(args: Namespace, t: Translator) -> None:
    """The data folder is opened only once the call has been tried on a copy."""
    check_open(copy := copy_of(data_folder(args), t))
    trial = Characters(copy)
    id = named(trial.listings(), args.name)
    blow = aimed(args.call, args.on, args.circumstances, trial.sheet(id), trial.playable_rules(id))
    trial.act(id, blow)

    journal = open_journal(args)
    journal.append(*measure(journal).drafts)
    characters = Characters(journal)
    (event,) = journal.append(characters.act(id, blow))
    played, outcome = characters.played(id), characters.outcome(event)
    assert outcome is not None
    said = {"say": outcome.say and outcome.say.lower(), "warnings": list(outcome.warnings)}
    result = _report(outcome.sheet, event.at, played) | said
    if args.json:
        print_json(result)
    else:
        print(*_lines(t, result, outcome.sheet, played), sep="\n")
    print_notes(t, update_needed(journal))


def _report(sheet: Sheet, now: int, played: Played) -> dict[str, Any]:
    """Without its rulebook, a sheet has no figures to give."""
    known = report(sheet, now, played.rules) if sheet.rulebook == played.rules.name else {}
    return known | ({"update_needed": True} if played.unread else {})


def _lines(t: Translator, result: dict[str, Any], sheet: Sheet, played: Played) -> list[str]:
    known = result_lines(t, result, played.rules) if sheet.rulebook == played.rules.name else ()
    return [*known, *([t("update.title")] if played.unread else [])]


def named(rows: list[Listing], name: str) -> str:
    """An exact name or id comes before a name in another case or without its accents."""
    loose = fold(name).split()
    found = [row for row in rows if name in (row.name, row.id)]
    found = found or [row for row in rows if fold(row.name).split() == loose]
    if not found:
        raise Refusal("cli.no_such_sheet", name=printable(excerpt(name)))
    if len(found) > 1:
        ids = ", ".join(row.id for row in found)
        raise Refusal("cli.several_sheets", name=printable(excerpt(name)), ids=printable(ids))
    return found[0].id
