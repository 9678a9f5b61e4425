"""Phones and a hub come to hold the same events, whatever the network does."""

import asyncio
from contextlib import nullcontext
from random import Random

import pytest

from larpref.exchange.event_file import Parcel
from larpref.exchange.receiving import take_in
from larpref.game.collection import Games
from larpref.game.games import game_of
from larpref.journal import Draft, MemoryStore
from larpref.sync.transport import OutOfReach
from tests.default_game import new_sheet
from tests.devices import DAY, HOUR
from tests.hub.support import Camp


@pytest.fixture
def camp():
    return Camp()


def notes(count):
    return [Draft(f"note/{n % 7}", "add", {"n": n}) for n in range(count)]


def test_a_blow_goes_from_a_player_to_a_referee_once(camp):
    player, referee = camp.phone("player", "ana"), camp.phone("referee")
    player.call("ana", "2")
    assert player.client.waiting == 1
    assert (player.sync()[:2], player.client.waiting, player.sync()[:2]) == ((1, 0), 0, (0, 0))
    assert (referee.sync()[:2], referee.pv("ana"), game_of(referee.journal).name) == ((0, 1), 4, "Brumes")


def test_a_listening_phone_hears_only_what_it_may_read(camp):
    ana, bob, referee = camp.phone("player", "ana"), camp.phone("player", "bob"), camp.phone("referee")

    async def play():
        listening = [asyncio.create_task(each.client.listen(60)) for each in (ana, bob)]
        await asyncio.sleep(0)
        referee.call("ana", "1")
        await referee.client.exchange()
        done, _ = await asyncio.wait(listening, return_when=asyncio.FIRST_COMPLETED)
        return [task in done for task in listening]

    assert (asyncio.run(play()), ana.pv("ana"), bob.characters.exists("ana")) == ([True, False], 5, False)


def test_what_waits_is_still_known_after_a_restart_out_of_reach(camp):
    referee, other = camp.phone("referee"), camp.phone("referee")
    camp.up = False
    referee.call("ana", "1")
    other.call("bob", "1")
    asyncio.run(take_in(referee.journal, Parcel(other.journal.all_events())))
    referee.restart()
    assert (referee.client.waiting, referee.refusal(referee.sync)) == (2, "hub.out_of_reach")
    camp.up = True
    assert (referee.sync().sent, referee.client.waiting, other.sync().sent) == (2, 0, 0)


def test_what_the_hub_took_does_not_wait_after_a_restart(camp):
    player = camp.phone("player", "ana")
    player.call("ana", "1")
    player.sync()
    player.call("ana", "1")
    player.restart()
    assert player.client.waiting == 1


def test_what_the_hub_gave_does_not_wait_after_a_restart(camp, monkeypatch):
    referee, waits = camp.phone("referee"), []

    async def wait(_rights, _reader, seconds):
        waits.append(seconds)
        camp.world.wait(int(seconds * 1000))

    monkeypatch.setattr(camp.hub.log, "wait", wait)
    camp.journal.append(*notes(3))
    assert referee.sync().received == 3
    for _ in range(2):
        asyncio.run(referee.client.listen())
    referee.restart()
    assert (referee.client.waiting, waits) == (0, [2, 25])


def test_what_reached_the_hub_through_another_phone_does_not_wait_after_a_restart(camp):
    player, referee = camp.phone("player", "ana"), camp.phone("referee")
    player.call("ana", "1")
    asyncio.run(take_in(referee.journal, Parcel(player.journal.all_events())))
    referee.sync()
    player.restart()
    assert player.sync().sent == 0
    player.restart()
    assert player.client.waiting == 0


def test_the_pages_of_a_fetch_that_was_cut_do_not_wait_after_a_restart(camp, monkeypatch):
    referee, answer = camp.phone("referee"), camp.hub.answer
    camp.journal.append(*notes(2500))

    async def once(*request):
        camp.up = False
        return await answer(*request)

    monkeypatch.setattr(camp.hub, "answer", once)
    assert (referee.refusal(referee.sync), len(referee.ids()) > 2000) == ("hub.out_of_reach", True)
    referee.restart()
    assert referee.client.waiting == 0


def test_a_large_game_arrives_by_pages_and_catching_up_costs_only_the_news(camp):
    referee, costs = camp.phone("referee"), []
    for count in (100, 5000):
        camp.journal.append(*notes(count))
        assert referee.sync().received == count
        camp.journal.append(*notes(10))
        camp.bytes = 0
        assert referee.sync().received == 10
        costs.append(camp.bytes)
    assert costs[1] < 1.5 * costs[0]
    camp.restart()
    camp.bytes = 0
    assert (referee.sync()[:2], camp.bytes < 1000) == ((0, 0), True)


def test_a_hub_that_lost_its_folder_gets_it_back_from_staff(camp):
    referee = camp.phone("referee")
    referee.call("ana", "1")
    referee.sync()
    camp.store = MemoryStore()
    camp.restart()
    referee.sync()
    assert {event.stream for event in camp.journal.stored()} >= {"sheet/ana", "sheet/bob"}


@pytest.mark.parametrize("error", [HOUR, -HOUR, 365 * DAY])
def test_a_wrong_clock_is_set_by_the_hub(camp, error):
    player, referee = camp.phone(error=error), camp.phone("referee")
    player.join(camp.invite("player", "ana"))
    assert player.sync().drift.apart == abs(error)
    player.call("ana", "paralysie 30 s")
    camp.world.wait(10_000)
    assert player.sync().drift.apart == 0
    referee.sync()
    (effect,) = referee.characters.sheet("ana").effects
    assert effect.ends - referee.journal.now() == 20_000


def test_joining_erases_nothing_and_sends_no_other_game(camp):
    phone = camp.phone()
    phone.journal.append(phone.characters.create(new_sheet("Moi", pv=3), "me")[1])
    phone.join(camp.invite("organiser"))
    phone.sync()
    assert [each.game.name for each in Games(phone.journal).held()] == ["", "Brumes"]
    assert "sheet/me" not in camp.journal.streams()


def test_a_nameless_game_that_came_from_the_hubs_joins_with_what_it_recorded(camp):
    phone = camp.phone()
    phone.journal.merge(event for event in camp.journal.stored() if event.stream != "game")
    phone.call("ana", "2")
    phone.join(camp.invite("referee"))
    assert (phone.sync().sent, len(Games(phone.journal).held())) == (1, 1)


def test_an_invitation_whose_answer_was_lost_still_works_for_that_phone_alone(camp):
    phone, thief, invitation = camp.phone(), camp.phone(), camp.invite("desk")
    post = camp.post

    async def losing(door, path, body, seconds):
        camp.drops_answers = path.endswith("join")
        return await post(door, path, body, seconds)

    camp.post = losing
    assert phone.refusal(lambda: phone.join(invitation)) == "hub.out_of_reach"
    camp.post, camp.drops_answers = post, False
    assert thief.refusal(lambda: thief.join(invitation)) == "hub.invitation_used"
    assert thief.store.names() == []
    phone.join(invitation)
    assert phone.sync().received > 0


@pytest.mark.parametrize("seed", range(10))
def test_nothing_is_lost_or_doubled_by_cuts_restarts_and_side_exchanges(camp, seed):
    random = Random(seed)
    staff = [camp.phone(role) for role in ("referee", "desk", "organiser")]
    phones, recorded = [*staff, camp.phone("player", "ana"), camp.phone("crew")], set()
    for _ in range(120):
        phone, move = random.choice(phones), random.randrange(9)
        if move < 3:
            recorded.add(phone.call("ana", "1").id)
        elif move < 6:
            camp.up, camp.drops_answers = random.random() < 0.8, random.random() < 0.3
            with pytest.raises(OutOfReach) if not camp.up or camp.drops_answers else nullcontext():
                phone.sync()
        elif move == 6:
            random.choice((phone, camp)).restart()
        else:
            held = random.choice(phones).journal.stored("sheet/ana")
            phone.journal.merge(random.sample(list(held), len(held) // 2))
    camp.up, camp.drops_answers = True, False
    for phone in phones * 2:
        phone.sync()
    truth = {event.id for event in camp.journal.stored("sheet/ana")}
    assert len(truth) == len(recorded) + 1
    for phone in phones:
        assert ({event.id for event in phone.journal.stored("sheet/ana")}, phone.client.waiting) == (truth, 0)
        assert phone.client.link.aside == {}
