"""`larpref log`."""

from argparse import Namespace
from typing import Any

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes, printable
from larpref.cli.stored import copy_of
from larpref.game.log import Entry, Log
from larpref.game.updates import update_needed
from larpref.journal.drift import measure
from larpref.locale import Translator
from larpref.wording.log import byline, entry_text, heading, marks, matching


def show(args: Namespace, t: Translator) -> None:
    journal = copy_of(data_folder(args), t)
    journal.append(*measure(journal).drafts)
    entries = matching(t, Log(journal).entries(withdrawn=args.withdrawn), args.search)
    entries = [entry for entry in entries if args.kind in (None, entry.kind)]
    if args.json:
        print_json([_fields(t, entry) for entry in entries])
    elif not entries:
        print(t("log.no_match" if args.kind or args.search else "log.empty"))
    else:
        for entry in entries:
            first = f"{byline(t, journal, entry)} · {heading(t, entry)}"
            lines = [first, *entry_text(t, entry).splitlines(), *marks(t, journal, entry)]
            print(*map(printable, lines), sep="\n  ")
    print_notes(t, update_needed(journal))


def _fields(t: Translator, entry: Entry) -> dict[str, Any]:
    signed = {"corrected": entry.corrected, "withdrawn": entry.withdrawn, "dealt_with": entry.dealt_with}
    return {
        "id": entry.id,
        "at": entry.at,
        "kind": entry.kind,
        "text": entry_text(t, entry),
        "by": entry.by or None,
        "about": entry.about or None,
        "name": entry.name or None,
    } | {key: mark and mark._asdict() for key, mark in signed.items()}
