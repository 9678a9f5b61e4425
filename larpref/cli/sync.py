"""`larpref sync`."""

import asyncio
from argparse import Namespace
from collections import Counter

from larpref.cli.arguments import data_folder
from larpref.cli.files import print_json, print_notes
from larpref.cli.stored import copy_of, open_journal
from larpref.errors import Refusal
from larpref.exchange.codes import SharedSheet, read_code
from larpref.exchange.invitations import Invitation
from larpref.game.collection import Games
from larpref.game.updates import update_needed
from larpref.locale import Translator
from larpref.sync.by_httpx import Http
from larpref.sync.client import Client
from larpref.sync.joining import join
from larpref.sync.link import link_of
from larpref.wording.clocks import drift_notes


def run(args: Namespace, t: Translator) -> None:
    invitation = None if args.invitation is None else _invitation(args.invitation)
    if invitation is None and link_of(copy_of(data_folder(args))) is None:
        raise Refusal("hub.not_joined")
    asyncio.run(_sync(args, t, invitation))


async def _sync(args: Namespace, t: Translator, invitation: Invitation | None) -> None:
    http, journal = Http(), open_journal(args)
    try:
        if invitation:
            journal = await join(Games(journal), invitation, http.post, args.name)
        client = Client(journal, http.post)
        done = await client.exchange()
        await client.keep()
    finally:
        await http.close()
    counts = {"sent": done.sent, "received": done.received}
    aside = [
        Refusal("hub.set_aside", n=count, reason=Refusal(f"hub.aside.{reason}"))
        for reason, count in Counter(done.set_aside).items()
    ]
    print_notes(t, [*aside, *drift_notes(done.drift), *update_needed(journal), *journal.notices])
    if args.json:
        print_json(counts | ({"set_aside": len(done.set_aside)} if done.set_aside else {}))
    else:
        print(t("hub.cli.synced", **counts))


def _invitation(text: str) -> Invitation:
    content = read_code(text, 0)
    found = content.invitation if isinstance(content, SharedSheet) else content
    if not isinstance(found, Invitation):
        raise Refusal("hub.not_an_invitation")
    return found
