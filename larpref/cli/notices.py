"""`larpref phase`, `larpref announce` and `larpref announcements`."""

from argparse import Namespace
from collections.abc import Callable

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json
from larpref.cli.stored import copy_of, open_journal
from larpref.errors import Refusal
from larpref.exchange.codes import notice_code
from larpref.exchange.notices import share
from larpref.game.announcements import Announcement, announce, announcements, withdraw
from larpref.game.characters import SHEETS, Characters
from larpref.game.games import check_open
from larpref.game.notices import PHASES, plain, speaks_to_all
from larpref.game.phases import last_phase, latest_phase, start_phase, undo_phase
from larpref.journal import Draft, Event, Journal
from larpref.locale import Translator
from larpref.names import MAX_NAME
from larpref.wording.notices import byline


def phase(args: Namespace, t: Translator) -> None:
    by, number = _signer(args), args.number

    def drafts(journal: Journal) -> list[Draft]:
        nonlocal number
        characters = Characters(journal)
        if not args.undo:
            number = last_phase(journal, characters)[0] + 1 if number is None else number
            return start_phase(journal, number, by, characters=characters)
        if (latest := latest_phase(journal, characters)) is None:
            raise Refusal("sheets.no_phase_to_undo")
        number = latest.number
        return undo_phase(characters, latest, by)

    journal, events = _record(args, t, drafts)
    sheets = len({event.stream for event in events if event.stream.startswith(SHEETS)})
    code = next((notice_code(share(journal, e.id)) for e in events if e.stream == PHASES), None)
    if args.json:
        print_json({"number": number, "sheets": sheets, "undone": args.undo, "code": code})
    else:
        print(t("sheets.phase_undone" if args.undo else "notices.cli.started", number=number, n=sheets))


def say(args: Namespace, t: Translator) -> None:
    by = _signer(args)

    def drafts(journal: Journal) -> list[Draft]:
        if not speaks_to_all(journal):
            raise Refusal("notices.staff_only")
        if args.withdraw is None:
            return [announce(args.text, by)]
        found = [each for each in announcements(journal, withdrawn=True) if each.id == args.withdraw]
        if not found:
            raise Refusal("notices.no_such")
        return [withdraw(each, by) for each in found if not each.withdrawn]

    journal, events = _record(args, t, drafts)
    id = args.withdraw or events[0].id
    (said,) = (each for each in announcements(journal, withdrawn=True) if each.id == id)
    if args.json:
        print_json(said._asdict() | {"code": None if said.withdrawn else notice_code(share(journal, id))})
    else:
        print(_line(t, journal, said))


def show(args: Namespace, t: Translator) -> None:
    journal = copy_of(data_folder(args), t)
    found = announcements(journal, withdrawn=args.withdrawn)
    if args.json:
        print_json([each._asdict() for each in found])
    else:
        print("\n".join(_line(t, journal, each) for each in found) or t("notices.none"))


def _record(
    args: Namespace, t: Translator, drafts: Callable[[Journal], list[Draft]]
) -> tuple[Journal, list[Event]]:
    """The data folder is opened only once the work has been tried on a copy."""
    check_open(copy := copy_of(data_folder(args), t))
    drafts(copy)
    journal = open_journal(args)
    return journal, journal.append(*drafts(journal))


def _signer(args: Namespace) -> str:
    if len(by := plain(args.by)) > MAX_NAME:
        raise Refusal("sheets.name_too_long", length=len(by), limit=MAX_NAME)
    return by


def _line(t: Translator, journal: Journal, each: Announcement) -> str:
    marks = [byline(t, journal, each), plain(each.id), *([t("notices.withdrawn")] if each.withdrawn else [])]
    return f"{' · '.join(marks)}\n  {each.text}"
