import asyncio
import json
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.exchange.codes import EASY_LENGTH, notice_code, read_code, wrap
from larpref.exchange.notices import accept, share
from larpref.game.announcements import MAX_TEXT, announce, announcements, withdraw
from larpref.game.games import Game, close, describe
from larpref.journal import Draft
from tests.devices import World
from tests.game.test_phases import start, tell, wounded

FROZEN = Path(__file__).parents[1] / "fixtures" / "notices-1"
LONG = (
    "L’orage arrive par l’ouest : tout le monde quitte la forêt et rejoint la grange avant 21 h 30. "
    "Éteignez vos feux, puis signalez-vous à votre chef de camp, merci !"
)[:MAX_TEXT]


def refusal(device, code):
    before, now = len(device.journal.stored()), device.journal.now()
    with pytest.raises(Refusal) as raised:
        asyncio.run(accept(device.journal, read_code(code, now), now))
    assert len(device.journal.stored()) == before
    return raised.value.key


def test_frozen_codes_still_open():
    world = World()
    player = wounded(world)
    world.wait(600_000)
    seen = []
    for name in ("phase", "announcement", "cancel"):
        shared = read_code((FROZEN / f"{name}-code.txt").read_text(), world.now)
        asyncio.run(accept(player.journal, shared, world.now))
        seen.append(player.sheet().pv)
    assert seen == [4, 4, 2]
    assert [(each.text, each.by) for each in announcements(player.journal)] == [
        ("Le repas est servi", "Maud")
    ]


def test_a_code_carries_the_very_event_and_stays_easy_to_scan():
    world = World()
    hq, player = world.device(), world.device()
    hq.save(describe(Game(), "Brumes"))
    events = [start(hq, 1), *hq.save(announce("Rassemblement au camp dans dix minutes", "Marie-Églantine"))]
    for event in events:
        assert len(notice_code(share(hq.journal, event.id))) <= EASY_LENGTH
        tell(hq, event, player)
        assert player.journal.recorded(event.id) == hq.journal.recorded(event.id)
    assert player.take(hq).new == 1
    (longest,) = hq.save(announce(LONG, "Marie-Églantine"))
    assert len(notice_code(share(hq.journal, longest.id))) <= 600


@pytest.mark.parametrize(
    ("stream", "kind", "data", "key"),
    [
        ("sheet/p", "announce", {"text": "a"}, "notices.not_a_notice"),
        ("rules", "start", {"number": 1, "key": "k"}, "notices.not_a_notice"),
        ("phases", "announce", {"text": "a"}, "notices.not_a_notice"),
        ("phases", "undo", {"target": "a"}, "notices.not_a_notice"),
        ("phases", "start", {"number": 0, "key": "k"}, "notices.not_a_notice"),
        ("announcements", "announce", {"text": "a", "more": 1}, "notices.not_a_notice"),
        ("announcements", "announce", {"text": "a" * (MAX_TEXT + 1)}, "notices.not_a_notice"),
        ("announcements", "announce", {"text": "a", "by": "b" * 5000}, "notices.not_a_notice"),
        ("announcements", "announce", {"text": "a", "format": 2}, "codes.unknown"),
    ],
)
def test_a_code_carries_nothing_but_a_notice(stream, kind, data, key):
    fields = {"event": ["e", "d", 5, 5, stream, kind, {"format": 1} | data], "device": "d", "at": 5}
    assert refusal(World().device(), wrap(json.dumps({"notice": fields}).encode())) == key


def test_another_game_a_closed_one_and_a_borrowed_id_are_refused():
    world = World()
    hq, other = world.device(), world.device()
    (named,) = hq.save(describe(Game(), "Brumes"))
    other.save(describe(Game(), "Marais"))
    shared = share(hq.journal, start(hq, 1).id)
    assert refusal(other, notice_code(shared)) == "notices.other_game"
    assert refusal(hq, notice_code(shared.but(event=(named.id, *shared.event[1:])))) == "notices.altered"
    other.save(close())
    assert refusal(other, notice_code(shared.but(game=None))) == "games.is_closed"


def test_a_withdrawn_announcement_does_not_come_back_by_code_and_odd_ones_are_passed_over():
    world = World()
    hq, runner, player = world.device(), world.device(), world.device()
    (said,) = hq.save(announce(" Stop\x1b[2J\n<b>", "Maud"))
    tell(hq, said, runner)
    assert [each.text for each in announcements(runner.journal)] == ["Stop [2J <b>"]
    hq.save(withdraw(announcements(hq.journal)[0], "Maud"))
    hq.save(
        *(
            Draft("announcements", kind, {"format": 1, "text": [], "target": {}})
            for kind in ("announce", "withdraw")
        )
    )
    player.take(hq), tell(runner, said, player)
    assert announcements(player.journal) == []
