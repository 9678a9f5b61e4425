import time

import pytest

from larpref.game.characters import Characters
from larpref.game.state_start import fall_of
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow, Heal
from tests.default_game import new_sheet, parse_call

START = 1_800_000_000


@pytest.fixture
def at(monkeypatch):
    def move(seconds):
        monkeypatch.setattr(time, "time_ns", lambda: (START + seconds) * 10**9)

    move(0)
    return move


class Device:
    def __init__(self):
        self.journal = Journal(MemoryStore())
        self.characters = Characters(self.journal)

    def create(self):
        self.journal.append(self.characters.create(new_sheet("Ada", pv=2), "ada")[1])
        return self

    def take(self, action):
        action = Blow(call=parse_call(action)) if isinstance(action, str) else action
        self.journal.append(self.characters.act("ada", action))

    def scan(self, other):
        theirs = other.characters
        self.journal.append(self.characters.glimpse("ada", theirs.sheet("ada"), theirs.known("ada")))

    @property
    def fall(self):
        fall = fall_of(self.characters, "ada", self.characters.sheet("ada").state)
        return fall.at // 1000 - START, fall.exact


def test_the_last_fall_counts_and_further_blows_do_not(at):
    phone = Device().create()
    for seconds, action in ((10, "2"), (20, Heal(points=1)), (30, "1"), (40, "1")):
        at(seconds)
        phone.take(action)
    assert phone.fall == (30, True)


def test_a_state_that_a_countdown_led_to_began_when_that_ended(at):
    phone = Device().create()
    phone.take("poison")
    at(10)
    phone.take("temporaire")
    at(2000)
    assert phone.fall == (610, True)


@pytest.mark.parametrize("known_before", [False, True])
def test_a_scan_gives_a_least_time_until_the_history_arrives(at, known_before):
    player, healer = Device().create(), Device()
    if known_before:
        healer.journal.merge(player.journal.all_events())
    at(10)
    player.take("2")
    at(100)
    healer.scan(player)
    at(200)
    assert healer.fall == (100, False)
    healer.journal.merge(player.journal.all_events())
    assert healer.fall == (10, True)
