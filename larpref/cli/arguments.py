"""The commands and their options. A command's module is imported only when it runs."""

import os
import re
from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from larpref.cli.argparse_words import said
from larpref.errors import Refusal
from larpref.game.import_questions import OPTIONS
from larpref.locale import DEFAULT, LANGUAGES, Language, Translator
from larpref.paths import data_dir
from larpref.sync.access import ROLES

if TYPE_CHECKING:
    from larpref.rulebook import Rulebook

DEFAULT_PORT, HUB_PORT, SCREENS_PORT, TRUST_PORT = 8550, 8560, 8570, 8580

_NUMBER: dict[str, Any] = {"type": int, "required": True, "metavar": "N"}
_PAIR: dict[str, Any] = {"type": int, "nargs": 2, "default": (0, 0), "metavar": ("FIRST", "SECOND")}
ODDS: dict[str, dict[str, dict[str, dict[str, Any]]]] = {
    "ardri": {"damage": {"--vd": _NUMBER}, "action": {"--seuil": _NUMBER}},
    "ether": {"parade": {"--att": _NUMBER, "--parade": _NUMBER}},
    "lud": {"fight": {"--pv": _PAIR | {"required": True}, "--die-bonus": _PAIR, "--damage-bonus": _PAIR}},
    "grimoire": {"defi": {"--dice": {"required": True, "metavar": "d10+d6+2"}, "--opposition": _NUMBER}},
}
"""System, question, then the options that `tabletop.<system>.odds.<question>_odds` takes, in order."""


class Parser(ArgumentParser):
    def add_argument(self, *names: Any, **how: Any) -> Action:
        if name := how.get("metavar"):
            how["metavar"] = said(name) if isinstance(name, str) else tuple(map(said, name))
        return super().add_argument(*names, **how)

    def error(self, message: str) -> NoReturn:
        raise Refusal("cli.usage", cause=message, command=self.prog)


def preferred_language(words: Sequence[str]) -> Language:
    """`--lang`, or else the system's language if it is on offer, or else French."""
    asked = [value for option, value in pairwise(words) if option == "--lang"]
    asked += [word.removeprefix("--lang=") for word in words if word.startswith("--lang=")]
    system = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or ""
    for wanted in (*asked[-1:], system):
        for code in (re.split("[.@]", wanted)[0], re.split("[-_.@]", wanted)[0]):
            if code in LANGUAGES:
                return code
    return DEFAULT


def data_folder(args: Namespace) -> Path:
    folder: Path = getattr(args, "data", None) or data_dir()
    return folder


def chosen_rulebook(args: Namespace) -> "Rulebook":
    """What `--rulebook` names, or else the default."""
    from larpref.rulebook import DEFAULT as DEFAULT_RULEBOOK
    from larpref.rulebook.files import find_rulebook

    return find_rulebook(DEFAULT_RULEBOOK if args.rulebook is None else args.rulebook)


def build_parser(t: Translator) -> Parser:
    # Suppressed defaults let these options stand before or after the command's name.
    common = Parser(add_help=False, argument_default=SUPPRESS)
    common.add_argument("--data", type=Path, metavar="DIR", help=t("cli.data"))
    common.add_argument("--lang", choices=LANGUAGES, help=t("cli.lang"))

    parser = Parser(prog="larpref", description=t("cli.about"), parents=[common])
    parser.set_defaults(run="serve:launch")
    commands = parser.add_subparsers(metavar=said("COMMAND"))

    def command(name: str, run: str, *, json: bool = False, rulebook: bool = False) -> ArgumentParser:
        text = t(f"cli.{name}")
        sub = commands.add_parser(name, help=text, description=text, parents=[common])
        sub.set_defaults(run=run)
        if json:
            sub.add_argument("--json", action="store_true", help=t("cli.json"))
        if rulebook:
            sub.add_argument("--rulebook", metavar="NAME_OR_FILE", help=t("cli.rulebook_option"))
        return sub

    serve = command("serve", "serve:run")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=t("cli.port"))
    serve.add_argument("--host", default="127.0.0.1", metavar="HOST", help=t("cli.host"))

    resolve = command("resolve", "resolve:run", json=True, rulebook=True)
    resolve.add_argument("file", metavar="FILE", help=t("cli.file"))

    audit = command("audit", "audit:run", json=True, rulebook=True)
    audit.add_argument("file", metavar="FILE", help=t("cli.file"))
    _add_mapping(audit, t)
    merge = command("import", "transfer:merge", json=True)
    _add_import(merge, t)
    where = merge.add_mutually_exclusive_group()
    where.add_argument("--as-game", action="store_true", help=t("cli.game.as_game"))
    where.add_argument("--merge-anyway", action="store_true", help=t("cli.game.merge_anyway"))
    export = command("export", "transfer:export")
    export.add_argument("file", type=Path, metavar="FILE", help=t("cli.export_file"))
    export.add_argument("--private", action="store_true", help=t("imports.cli.private"))

    command("sheets", "sheets:show", json=True).add_argument("--at", type=int, metavar="MS", help=t("cli.at"))
    play = command("play", "sheets:play", json=True)
    play.add_argument("name", metavar="NAME", help=t("cli.sheet_name"))
    play.add_argument("call", metavar="CALL", help=t("cli.call"))
    play.add_argument("--on", metavar="PLACE", help=t("cli.on"))
    play.add_argument(
        "--with",
        dest="circumstances",
        action="append",
        default=[],
        metavar="CIRCUMSTANCE",
        help=t("cli.with"),
    )

    log = command("log", "log:show", json=True)
    log.add_argument("--kind", choices=("ruling", "warning", "injury", "referral"), help=t("cli.log_kind"))
    log.add_argument("--search", default="", metavar="TEXT", help=t("cli.log_search"))
    log.add_argument("--withdrawn", action="store_true", help=t("cli.log_withdrawn"))

    _add_notices(command, t)
    _add_hub(command, t)
    _add_game(_jobs(command("game", ""), "games", "cli.game", common, t), t)
    _add_bestiary(_jobs(command("bestiary", ""), "bestiary", "roster.cli", common, t), t)
    _add_rulebook(_jobs(command("rulebook", ""), "rulebook", "cli.rulebook", common, t), t)
    _add_odds(command("odds", "odds:run"), common, t)

    poster = command("poster", "poster:run")
    poster.add_argument("url", metavar="URL", help=t("cli.poster_url"))
    poster.add_argument("file", type=Path, metavar="FILE", help=t("cli.poster_file"))

    command("build-web", "build_web:run").add_argument("folder", type=Path, metavar="DIR", help=t("cli.site"))
    return parser


def _add_hub(command: Callable[..., ArgumentParser], t: Translator) -> None:
    hub = command("hub", "hub:run")
    hub.add_argument("--port", type=int, default=HUB_PORT, metavar="N", help=t("cli.port"))
    hub.add_argument("--host", metavar="HOST", help=t("cli.host"))
    hub.add_argument("--url", metavar="URL", help=t("hub.cli.url"))
    hub.add_argument("--also", action="append", default=[], metavar="URL", help=t("serving.cli.also"))
    hub.add_argument("--app", nargs="?", const="", metavar="DIR", help=t("serving.cli.app"))
    hub.add_argument("--couchdb", metavar="URL", help=t("couch.cli.couchdb"))
    hub.add_argument("--replicate", metavar="URL", help=t("couch.cli.replicate"))
    secured = hub.add_mutually_exclusive_group()
    secured.add_argument("--camp", action="store_true", help=t("serving.cli.camp"))
    secured.add_argument("--behind-proxy", action="store_true", help=t("serving.cli.behind_proxy"))
    secured.add_argument("--cert", type=Path, metavar="FILE", help=t("serving.cli.cert"))
    hub.add_argument("--key", type=Path, metavar="FILE", help=t("serving.cli.key"))
    hub.add_argument("--trust-port", type=int, metavar="N", help=t("serving.cli.trust_port"))
    hub.add_argument("--no-browser", action="store_true", help=t("serving.cli.no_browser"))
    screens = hub.add_mutually_exclusive_group()
    screens.add_argument("--screens-port", type=int, metavar="N", help=t("serving.cli.screens_port"))
    screens.add_argument("--no-screens", action="store_true", help=t("serving.cli.no_screens"))

    invite = command("invite", "access:invite", json=True)
    invite.add_argument("--role", choices=ROLES, required=True, help=t("hub.cli.role"))
    invite.add_argument("--person", metavar="NAME", help=t("hub.cli.person"))
    invite.add_argument("--url", metavar="URL", required=True, help=t("hub.cli.url"))
    invite.add_argument("--uses", type=int, default=1, metavar="N", help=t("hub.cli.uses"))
    command("devices", "access:devices", json=True)
    command("revoke", "access:revoke").add_argument("device", metavar="NAME", help=t("hub.cli.device"))

    sync = command("sync", "sync:run", json=True)
    sync.add_argument("invitation", nargs="?", metavar="INVITATION", help=t("hub.cli.invitation"))
    sync.add_argument("--name", default="", metavar="NAME", help=t("hub.cli.name"))


def _add_notices(command: Callable[..., ArgumentParser], t: Translator) -> None:
    phase, announce = (
        command("phase", "notices:phase", json=True),
        command("announce", "notices:say", json=True),
    )
    which = phase.add_mutually_exclusive_group()
    which.add_argument("number", nargs="?", type=int, metavar="N", help=t("notices.cli.number"))
    which.add_argument("--undo", action="store_true", help=t("notices.cli.undo"))
    what = announce.add_mutually_exclusive_group(required=True)
    what.add_argument("text", nargs="?", metavar="TEXT", help=t("notices.cli.text"))
    what.add_argument("--withdraw", metavar="ID", help=t("notices.cli.withdraw"))
    for each in (phase, announce):
        each.add_argument("--by", default="", metavar="NAME", help=t("notices.cli.by"))
    listing = command("announcements", "notices:show", json=True)
    listing.add_argument("--withdrawn", action="store_true", help=t("notices.cli.withdrawn"))


def _jobs(
    command: ArgumentParser, module: str, texts: str, common: Parser, t: Translator
) -> Callable[..., ArgumentParser]:
    """Gives what adds a job to a command. It runs the function of its own name, or else `run`."""
    jobs = command.add_subparsers(metavar=said("COMMAND"), required=True)

    def job(name: str, run: str = "", *, json: bool = False) -> ArgumentParser:
        text = t(f"{texts}.{name}")
        sub = jobs.add_parser(name, help=text, description=text, parents=[common])
        sub.set_defaults(run=f"{module}:{run or name}")
        if json:
            sub.add_argument("--json", action="store_true", help=t("cli.json"))
        return sub

    return job


def _add_game(job: Callable[..., ArgumentParser], t: Translator) -> None:
    job("list", "list_all", json=True)
    new, use, edit, close, _ = (job(name, json=True) for name in ("new", "use", "edit", "close", "reopen"))
    summary, delete = job("summary"), job("delete", json=True)
    for each in (new, use, delete):
        each.add_argument("name", metavar="NAME", help=t("cli.game.name"))
    edit.add_argument("--name", metavar="NAME", help=t("cli.game.name"))
    for each in (new, edit):
        each.add_argument("--starts", metavar="DATE", help=t("cli.game.starts"))
        each.add_argument("--ends", metavar="DATE", help=t("cli.game.ends"))
    new.add_argument("--rulebook", metavar="NAME_OR_FILE", help=t("cli.rulebook_option"))
    new.add_argument("--carry", action="store_true", help=t("cli.game.carry"))
    new.add_argument("--private-notes", action="store_true", help=t("cli.game.private_notes"))
    close.add_argument("--summary", type=Path, metavar="FILE", help=t("cli.game.summary_file"))
    summary.add_argument("summary", type=Path, metavar="FILE", help=t("cli.game.summary_file"))
    delete.add_argument("--yes", action="store_true", help=t("cli.game.yes"))
    delete.add_argument("--backup", type=Path, metavar="FILE", help=t("cli.game.backup"))


def _add_bestiary(job: Callable[..., ArgumentParser], t: Translator) -> None:
    listing, merge = job("list", "list_all"), job("import", "merge")
    export, cards = job("export"), job("cards")
    merge.add_argument("file", metavar="FILE", help=t("cli.file"))
    merge.add_argument("--dry-run", action="store_true", help=t("imports.cli.dry_run"))
    export.add_argument("file", type=Path, metavar="FILE", help=t("roster.cli.export_file"))
    export.add_argument("--model", action="store_true", help=t("roster.cli.model"))
    cards.add_argument("file", type=Path, metavar="FILE", help=t("roster.cli.cards_file"))
    cards.add_argument("--copies", type=int, default=1, metavar="N", help=t("roster.cli.copies"))
    for each in (listing, merge):
        each.add_argument("--json", action="store_true", help=t("cli.json"))


def _add_mapping(command: ArgumentParser, t: Translator) -> None:
    command.add_argument(
        "--column", action="append", default=[], metavar="HEADER=TARGET", help=t("imports.cli.column")
    )
    command.add_argument("--columns", metavar="FILE", help=t("imports.cli.columns"))


def _add_import(command: ArgumentParser, t: Translator) -> None:
    command.add_argument("file", metavar="FILE", help=t("cli.file"))
    _add_mapping(command, t)
    command.add_argument("--dry-run", action="store_true", help=t("imports.cli.dry_run"))
    for kind, options in OPTIONS.items():
        if len(options) > 1:
            command.add_argument(
                f"--{kind.replace('_', '-')}", choices=options, help=t(f"imports.cli.{kind}")
            )


def _add_rulebook(job: Callable[..., ArgumentParser], t: Translator) -> None:
    _, export, check = job("list", "list_all", json=True), job("export"), job("check", json=True)
    export.add_argument("name", metavar="NAME", help=t("cli.rulebook_name"))
    export.add_argument("file", type=Path, metavar="FILE", help=t("cli.rulebook_out"))
    check.add_argument("file", metavar="FILE", help=t("cli.file"))
    job("schema").add_argument("file", type=Path, nargs="?", metavar="FILE", help=t("cli.rulebook_out"))


def _add_odds(odds: ArgumentParser, common: Parser, t: Translator) -> None:
    as_json = Parser(add_help=False, argument_default=SUPPRESS)
    as_json.add_argument("--json", action="store_true", help=t("cli.json"))
    odds.add_argument("--json", action="store_true", help=t("cli.json"))
    systems = odds.add_subparsers(dest="system", required=True)
    for system, questions in ODDS.items():
        asked = systems.add_parser(system, parents=[as_json]).add_subparsers(dest="question", required=True)
        for question, options in questions.items():
            parser = asked.add_parser(question, parents=[common, as_json])
            parser.set_defaults(
                inputs=[parser.add_argument(name, **how).dest for name, how in options.items()]
            )
