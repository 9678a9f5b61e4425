"""Damaged requests, to a hub in this process."""

import asyncio
import json

from larpref.errors import Refusal
from larpref.sync.access import ROLES
from larpref.sync.summary import summarise
from tests.breaking.mutations import damaged_json, mistyped, odd_event
from tests.breaking.support import SEASON_END, YSOLDE, season_events
from tests.hub.support import Camp

TOKEN = "t" * 48


def hub_requests(random):
    """A refusal has its words, what is confirmed is stored, and a sound phone still syncs after a restart."""
    camp = Camp()
    camp.world.now = SEASON_END + 3_600_000
    camp.hub.log.wait = lambda *_: asyncio.sleep(0)
    role = random.choice([*ROLES, *["organiser"] * 3])
    phone = camp.phone(role, YSOLDE if role == "player" else None)
    name, fields = random.choice(_requests(random, camp, phone))
    token = TOKEN if name in ("invited", "join") else phone.client.link.doors[0].token
    if random.random() < 0.05:
        name, token = random.choice([(mistyped(random, name), token), (name, mistyped(random, token))])
    sound = name == "sync" and fields.get("events") and random.random() < 0.7
    body = json.dumps(fields).encode() if sound else damaged_json(random, fields)
    before = camp.journal.all_events()
    status, content = asyncio.run(camp.hub.answer(name, token, body))
    answer = json.loads(content)
    assert answer["larpref"] == "hub"
    assert status < 500, answer

    held = camp.journal.all_events()
    camp.restart()
    assert camp.journal.all_events() == held
    assert len(held) >= len(before) + answer.get("new", 0)
    assert status == 200 or held == before
    organiser = camp.phone("organiser")
    assert {event.id for event in held} <= organiser.ids()
    json.dumps(asyncio.run(organiser.client.call("devices")), ensure_ascii=False).encode()
    if status != 200:
        raise Refusal(answer["refusal"], **answer["values"])


def _requests(random, camp, phone):
    secret, device = camp.invite("crew", uses=2).secret, phone.journal.device
    joining = {"secret": secret, "sheet": None, "name": "Maud", "proofs": ["x"], "device": "new"}
    cursor, events = phone.client.link.cursor, random.sample(season_events(), 12)
    events = [event._replace(device=device) for event in events]
    events[:4] = [odd_event(random, event, events[-1]) for event in events[:4]]
    return [
        ("invited", joining),
        ("join", joining),
        ("join", joining | {"secret": f"{'0' * 8}.00.00", "sheet": YSOLDE}),
        *[("sync", {"cursor": cursor, "events": [list(event) for event in events]})] * 5,
        ("sync", {"cursor": cursor, "wait": 1, "floors": {device: 1}}),
        ("sync", {"summary": {k: list(v) for k, v in summarise(camp.journal.stored()).items()}}),
        ("summary", {}),
        ("devices", {}),
        ("invite", {"role": "player", "sheet": YSOLDE, "uses": 1}),
        ("uses", {"secret": secret}),
        ("withdraw", {"secret": secret}),
        ("revoke", {"device": device}),
    ]
