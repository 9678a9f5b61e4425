"""`larpref game`, and importing a file into the right game."""

import asyncio
from argparse import Namespace
from datetime import date
from functools import partial

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes, printable, write_output
from larpref.cli.stored import copy_of, open_journal
from larpref.errors import Refusal
from larpref.exchange.event_file import Parcel, write_journal
from larpref.exchange.origins import origin_of
from larpref.exchange.receiving import Receipt, take_apart, take_in
from larpref.game import games
from larpref.game.carrying import start_game
from larpref.game.collection import Games, Held
from larpref.journal import FolderStore, Journal
from larpref.journal.compartments import CARD, known_keys
from larpref.locale import LANGUAGES, Translator
from larpref.reading import excerpt
from larpref.rulebook.files import find_rulebook
from larpref.text import fold


def list_all(args: Namespace, t: Translator) -> None:
    held = _held(args, t)
    if args.json:
        print_json([_row(t, each) for each in held])
        return
    for each in held:
        days = " – ".join(str(day) for day in dict.fromkeys((each.game.starts, each.game.ends)) if day)
        parts = [each.game.message(t), days, t("games.closed") if each.game.closed else ""]
        print("*" if each.current else " ", printable(" · ".join(filter(None, parts))))


def new(args: Namespace, t: Translator) -> None:
    if args.private_notes and not args.carry:
        raise Refusal("cli.game.private_alone")
    rules = None if args.rulebook is None else find_rulebook(args.rulebook)
    starts, ends = _days(args, games.Game())
    held = Games(open_journal(args))
    journal = asyncio.run(
        start_game(held, args.name, starts, ends, rules=rules, carry=args.carry, private=args.private_notes)
    )
    _tell(args, t, journal, "games.now_in")


def use(args: Namespace, t: Translator) -> None:
    key = _named(_held(args), args.name, t).key
    _tell(args, t, asyncio.run(Games(open_journal(args)).use(key)), "games.now_in")


def edit(args: Namespace, t: Translator) -> None:
    held = Games(journal := open_journal(args))
    game = games.game_of(journal)
    name = game.name if args.name is None else args.name
    journal.append(held.describe(name, *_days(args, game)))
    _tell(args, t, journal, "games.saved")


def close(args: Namespace, t: Translator, *, closed: bool = True) -> None:
    journal = open_journal(args)
    if closed and args.summary:
        _write_summary(args, t, journal)
    if games.game_of(journal).closed != closed:
        journal.append(games.close(closed=closed))
    _tell(args, t, journal, "games.now_closed" if closed else "games.reopened")


reopen = partial(close, closed=False)


def summary(args: Namespace, t: Translator) -> None:
    _write_summary(args, t, copy_of(data_folder(args), t))
    print(t("cli.written", path=args.summary))


def delete(args: Namespace, t: Translator) -> None:
    doomed = _named(_held(args), args.name, t)
    if not args.yes:
        raise Refusal("cli.game.unconfirmed", name=printable(doomed.game.message(t)))
    if args.backup:
        write_output(args.backup, write_journal(copy_of(data_folder(args), t, doomed.key)))
    asyncio.run(Games(open_journal(args)).delete(doomed.key))
    if args.json:
        print_json({"deleted": doomed.game.message(t)})
    else:
        print(printable(t("games.deleted", name=doomed.game.message(t))))


def receive(args: Namespace, t: Translator, parcel: Parcel) -> tuple[Journal, Receipt]:
    """Into the current game if the file is of it, or else as `--as-game` or `--merge-anyway` says."""
    held = Games(journal := open_journal(args))
    if args.as_game:
        return asyncio.run(take_apart(held, parcel))
    origin = origin_of(journal, parcel.events)
    found = held.find(origin.theirs.id)
    if found and not found.current:
        origin = origin._replace(kinship="other")
    if origin.kinship == "other" and not args.merge_anyway:
        raise Refusal("cli.game.other", cause=printable(origin.warning().message(t)))
    receipt = asyncio.run(take_in(journal, parcel, anyway=args.merge_anyway))
    print_notes(t, [origin.warning()] if origin.kinship == "unsure" else [])
    return journal, receipt


def _held(args: Namespace, t: Translator | None = None) -> list[Held]:
    """Writes nothing."""
    folder = data_folder(args)
    copy = copy_of(folder, t)
    listed = {each.key: each for each in Games(copy).held()}
    keys = known_keys(FolderStore(folder).names(), {**copy.preferences, CARD + copy.key: True})
    keys = [key for key in keys if not Games(copy).is_deleted(key)]
    return [listed.get(key) or Held(key, games.game_of(copy_of(folder, key=key))) for key in keys]


def _named(held: list[Held], name: str, t: Translator) -> Held:
    """An exact name, id or key comes before a name in another case, or without its accents."""
    found = [each for each in held if name in (each.game.name, each.game.id, each.key)]
    found = found or [
        each
        for each in held
        if name in each.game.ids
        or fold(name).split() in (fold(each.game.message(Translator(code))).split() for code in LANGUAGES)
    ]
    if not found:
        names = printable(", ".join(each.game.message(t) for each in held))
        raise Refusal("cli.game.unknown", name=excerpt(name), names=names)
    if found[1:]:
        raise Refusal("cli.game.several", name=excerpt(name), keys=", ".join(each.key for each in found))
    return found[0]


def _days(args: Namespace, game: games.Game) -> tuple[date | None, date | None]:
    starts = game.starts if args.starts is None else games.parse_day(args.starts)
    return starts, game.ends if args.ends is None else games.parse_day(args.ends)


def _row(t: Translator, held: Held) -> dict[str, object]:
    return held.game.stored() | {"name": held.game.message(t), "current": held.current, "key": held.key}


def _tell(args: Namespace, t: Translator, journal: Journal, key: str) -> None:
    current = next(each for each in Games(journal).held() if each.current)
    print_notes(t, journal.notices)
    if args.json:
        print_json(_row(t, current))
    else:
        print(printable(t(key, name=current.game.message(t))))


def _write_summary(args: Namespace, t: Translator, journal: Journal) -> None:
    from larpref.exchange.summary import summary_page

    write_output(args.summary, summary_page(t, journal).encode(errors="replace"))
