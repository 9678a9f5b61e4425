"""`larpref invite`, `devices` and `revoke`, on the hub's own folder, whether or not it runs."""

from argparse import Namespace
from typing import Any

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes, printable
from larpref.cli.sheets import named
from larpref.cli.stored import copy_of
from larpref.errors import Refusal
from larpref.exchange.codes import invitation_code
from larpref.game.characters import Characters, Listing
from larpref.game.collection import served_id
from larpref.game.games import game_of
from larpref.game.identity import Identity
from larpref.game.registry import Registry
from larpref.hub.camp import authority_at
from larpref.hub.grants import MAX_USES, Grants, open_grants
from larpref.hub.office import Office
from larpref.hub.site import open_site
from larpref.journal import Journal
from larpref.locale import Translator
from larpref.reading import excerpt
from larpref.sync.access import Rights
from larpref.sync.wire import checked_url
from larpref.text import fold


def invite(args: Namespace, t: Translator) -> None:
    """The folder is opened only once the request has been tried on a copy."""
    url, folder = checked_url(args.url), data_folder(args)
    if (args.role == "player") != (args.person is not None):
        raise Refusal("hub.needs_person" if args.person is None else "hub.only_players")
    if not 1 <= args.uses <= MAX_USES:
        raise Refusal("hub.bad_uses", limit=MAX_USES)
    sheet = None if args.person is None else _sheet_of(copy_of(folder, t), args.person)
    journal, grants = open_site(folder)
    if sheet:
        journal.append(*Identity(journal).in_step([sheet]))
        if not Characters(journal).exists(sheet):
            print_notes(t, [Refusal("hub.no_sheet_yet", name=printable(args.person))])
    rights, authority = Rights(args.role, sheet), authority_at(folder, url)
    code = invitation_code(Office(journal, grants).invite(rights, url, args.uses, authority))
    if args.json:
        print_json({"invitation": code})
    else:
        print(code)


def devices(args: Namespace, t: Translator) -> None:
    journal = copy_of(data_folder(args), t)
    office = Office(journal, _grants(args, journal))
    names = {row.id: row.name for row in Characters(journal).listings()}
    aside = office.aside()
    rows: list[dict[str, Any]] = [
        {key: value for key, value in row.items() if key != "heard"}
        | {"name": row["name"] or names.get(row["sheet"], "")}
        | {"aside": [note for note in aside if note["device"] == row["device"]]}
        for row in office.devices()
    ]
    if args.json:
        print_json(rows)
        return
    for row in rows:
        marks = [t(f"hub.role.{row['role']}"), row["name"], t("hub.is_revoked") if row["revoked"] else ""]
        print(row["device"], printable(" · ".join(filter(None, marks))))
        for note in row["aside"]:
            print(" ", printable(f"{note['stream']} {note['kind']}"), "·", t(f"hub.aside.{note['reason']}"))


def revoke(args: Namespace, t: Translator) -> None:
    grants = _grants(args, copy_of(data_folder(args), t))
    live = [grant for grant in grants.devices() if not grants.is_revoked(grant.id)]
    found = [grant.device for grant in live if grant.name and fold(grant.name) == fold(args.device)]
    if len(found) > 1:
        raise Refusal("hub.several_devices", name=printable(excerpt(args.device)), ids=", ".join(found))
    grants.revoke(device := found[0] if found else args.device)
    print(t("hub.cli.revoked", device=printable(device)))


def _grants(args: Namespace, journal: Journal) -> Grants:
    return open_grants(data := data_folder(args), served_id(data, game_of(journal)))


def _sheet_of(journal: Journal, name: str) -> str:
    """A sheet in play, or someone on the list, whose sheet will come once the desk accepts them."""
    rows, identity = Characters(journal).listings(), Identity(journal)
    people = {identity.sheet_id(record.id): record.person.name for record in Registry(journal).records()}
    held = {row.id for row in rows}
    return named(
        [*rows, *(Listing(id, each, False, 0) for id, each in people.items() if id not in held)], name
    )
