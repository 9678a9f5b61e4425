"""`larpref bestiary`."""

from argparse import Namespace
from typing import Any

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes, printable, read_input, write_output
from larpref.cli.listing import refuse_rows
from larpref.cli.stored import copy_of, open_journal
from larpref.errors import Refusal
from larpref.exchange.bestiary_cards import MAX_COPIES, cards_page, creature_card
from larpref.exchange.bestiary_lists import preview
from larpref.exchange.bestiary_lists.plan import plan_import
from larpref.exchange.bestiary_lists.reader import read_creatures
from larpref.exchange.bestiary_lists.writer import write_creatures, write_model
from larpref.exchange.lists.table import MAX_MEGABYTES
from larpref.game.bestiary import Bestiary, Creature
from larpref.game.games import check_open
from larpref.game.rules import current_rules
from larpref.journal import Journal
from larpref.larp.edits import maxima
from larpref.locale import Translator
from larpref.rulebook import Rulebook


def list_all(args: Namespace, t: Translator) -> None:
    _, rules, creatures = _held(args, t)
    if args.json:
        print_json([{"id": id} | _fields(t, rules, creature) for id, creature in creatures.items()])
    elif not creatures:
        print(t("roster.empty"))
    else:
        for each in creatures.values():
            _show(
                each.name, [*preview.creature_lines(t, rules, each), *preview.warning_lines(t, rules, each)]
            )


def merge(args: Namespace, t: Translator) -> None:
    """The data folder is opened only once the whole file has been read."""
    content = read_input(args.file, megabytes=MAX_MEGABYTES)
    journal: Journal = copy_of(data_folder(args))
    listed = read_creatures(content, rules := current_rules(journal))
    refuse_rows((plan := plan_import(journal, listed, rules)).faults, t)
    if not listed.entries:
        raise Refusal("roster.no_creature")
    if not args.dry_run:
        check_open(journal := open_journal(args))
        journal.append(*(plan := plan_import(journal, listed, rules)).drafts)
    flagged = [Refusal("lists.cause", cause=line) for line in preview.flagged_lines(t, rules, plan)]
    print_notes(t, [*listed.notes, *flagged, *journal.notices])
    if args.json:
        creatures = {"creatures": [_fields(t, rules, each) for each in plan.creatures]}
        print_json(plan.counts | (creatures if args.dry_run else {}))
        return
    if args.dry_run:
        _show(t("imports.columns"), preview.column_lines(t, rules, listed.columns))
        for new in plan.added:
            _show(f"+ {new.name}", preview.creature_lines(t, rules, new))
        for old, new in plan.changed:
            _show(f"~ {new.name}", preview.change_lines(t, rules, old, new))
    print(t("roster.imported", **plan.counts), *[t("imports.cli.dry")] * args.dry_run)


def export(args: Namespace, t: Translator) -> None:
    if (extension := args.file.suffix.lower().removeprefix(".")) not in ("csv", "xlsx"):
        raise Refusal("roster.cli.extension", path=args.file)
    _, rules, creatures = _held(args, t)
    if args.model:
        content = write_model(rules, t, extension)
    elif creatures:
        content = write_creatures(creatures.values(), rules, t, extension)
    else:
        raise Refusal("roster.cli.nothing_to_export")
    write_output(args.file, content)
    print(t("cli.written", path=args.file))


def cards(args: Namespace, t: Translator) -> None:
    if args.file.suffix.lower() not in (".html", ".htm"):
        raise Refusal("poster.not_html", path=args.file)
    if not 1 <= args.copies <= MAX_COPIES:
        raise Refusal("roster.cli.bad_copies", limit=MAX_COPIES)
    journal, rules, creatures = _held(args, t)
    if not creatures:
        raise Refusal("roster.empty")
    drawn = (creature_card(t, journal, id, creature, rules) for id, creature in creatures.items())
    page = cards_page(t, [copy for card in drawn for copy in [card] * args.copies])
    write_output(args.file, page.encode(errors="replace"))
    print(t("cli.written", path=args.file))


def _held(args: Namespace, t: Translator) -> tuple[Journal, Rulebook, dict[str, Creature]]:
    journal = copy_of(data_folder(args), t)
    rules = current_rules(journal)
    return journal, rules, Bestiary(journal).creatures(rules)


def _show(title: str, lines: list[str]) -> None:
    print(*map(printable, [title, *lines]), sep="\n  ")


def _fields(t: Translator, rules: Rulebook, creature: Creature) -> dict[str, Any]:
    sheet = creature.sheet
    return {
        "name": sheet.name,
        "points": maxima(sheet, rules),
        "protections": sheet.traits,
        "immunities": sheet.immunities,
        "weaknesses": [each.model_dump() for each in sheet.weaknesses],
        "calls": [{"call": each.call.text(rules), "note": each.note} for each in creature.calls],
        "briefing": creature.briefing,
        "loot": creature.loot,
        "lives": creature.lives,
        "warnings": preview.warning_lines(t, rules, creature),
    }
