"""`larpref import` and `larpref export`."""

from argparse import Namespace
from pathlib import Path

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes, write_output
from larpref.cli.games import receive
from larpref.cli.listing import import_list, preview, read_mapped, refuse_faults
from larpref.cli.stored import copy_of, open_journal, read_list_or_event
from larpref.errors import Refusal
from larpref.exchange.event_file import read_parcel, write_events, write_journal
from larpref.exchange.lists.reader import is_event_file
from larpref.exchange.lists.writer import entries, write_list
from larpref.game.games import check_open
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.game.updates import update_needed
from larpref.locale import Translator
from larpref.wording.clocks import drift_notes


def merge(args: Namespace, t: Translator) -> None:
    """The data folder is opened only once the whole file has been read."""
    content = read_list_or_event(args.file)
    if is_event_file(content):
        if args.dry_run:
            raise Refusal("imports.cli.dry_event")
        journal, receipt = receive(args, t, read_parcel(content))
        key, counts = "cli.merged", {"events": receipt.new}
        print_notes(t, [*drift_notes(receipt.drift), *update_needed(journal)])
    else:
        copy = copy_of(data_folder(args))
        listed, mapping = read_mapped(args, content, current_rules(copy), copy, t)
        refuse_faults(listed, t)
        print_notes(t, listed.notes)
        if args.dry_run:
            preview(args, copy, listed, t)
            return
        check_open(journal := open_journal(args))
        key, counts = "lists.imported", import_list(args, journal, listed, mapping, t)
    print_notes(t, journal.notices)
    if args.json:
        print_json(counts)
    else:
        print(t(key, **counts))


def export(args: Namespace, t: Translator) -> None:
    extension = args.file.suffix.lower().removeprefix(".")
    if extension not in ("json", "csv", "xlsx"):
        raise Refusal("cli.extension", path=args.file)
    folder = data_folder(args)
    journal = copy_of(folder, t)
    if extension == "json":
        content = write_journal(journal) if journal.stored() else write_events([])
    else:
        content = write_list(
            entries(Registry(journal)), current_rules(journal), t, extension, private=args.private
        )
    missing = not folder.is_dir()
    if missing and _holds_other(args.file, content):
        raise Refusal("cli.would_erase", folder=folder, path=args.file)
    write_output(args.file, content)
    if missing:
        print_notes(t, [Refusal("cli.no_folder", folder=folder)])
    print(t("cli.written", path=args.file))


def _holds_other(path: Path, content: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0 and path.read_bytes() != content
    except OSError:
        return False
