"""Phases and announcements through a hub, within each role's rights."""

import pytest

from larpref.game.announcements import announce, announcements
from larpref.game.notices import PHASES
from larpref.game.phases import latest_phase, start_phase, undo_phase
from larpref.sync.wire import NOT_OURS
from tests.default_game import new_sheet
from tests.devices import HOUR, MINUTE
from tests.game.test_phases import kinds, tell
from tests.hub.support import Camp

ROLES = ("organiser", "crew", "referee", "desk", "player")


def start(phone, number=1):
    phone.camp.world.wait(MINUTE)
    events = phone.journal.append(*start_phase(phone.journal, number))
    phone.camp.world.wait(MINUTE)
    return events[-1]


def settle(*phones):
    for _ in range(3):
        done = [phone.sync() for phone in phones]
        assert {reason for each in done for reason in each.set_aside} <= {NOT_OURS}
    assert not any(phone.client.link.aside for phone in phones)
    assert not any(each.sent or each.received for each in done)


def test_a_phase_heard_by_the_hub_is_copied_by_nobody():
    camp = Camp()
    hq, *phones = (camp.phone(role, "ana" if role == "player" else None) for role in ROLES)
    phones[0].journal.append(phones[0].characters.create(new_sheet("Orc", monster=True), "orc")[1])
    start(hq)
    settle(hq, *phones)
    assert [kinds(camp, id) for id in ("ana", "bob", "orc")] == [["phase"]] * 3


@pytest.mark.parametrize("errors", [(0, 0), (HOUR, -HOUR), (-HOUR, HOUR)])
def test_a_code_reaches_the_hub_with_a_staff_phone_and_is_undone_everywhere(errors):
    camp = Camp()
    hq, ana = camp.phone("organiser", error=errors[0]), camp.phone("player", "ana", error=errors[1])
    referee = camp.phone("referee")
    ana.call("ana", "4")
    notice = start(hq)
    ana.call("ana", "3")
    tell(hq, notice, ana), tell(ana, notice, referee)
    assert (kinds(ana, "ana"), ana.pv("ana")) == (["blow", "phase", "blow"], 1)
    referee.sync()
    settle(ana, referee, hq)
    assert [event.id for event in camp.journal.stored(PHASES)] == [notice.id]
    assert (ana.pv("ana"), hq.pv("ana")) == (1, 1)
    hq.journal.append(*undo_phase(hq.characters, latest_phase(hq.journal, hq.characters)))
    settle(hq, ana, referee)
    assert kinds(ana, "ana") == kinds(camp, "ana") == ["blow", "blow"]


def test_a_player_undoes_only_their_own_copy_and_the_hub_does_the_rest():
    camp = Camp()
    hq, ana = camp.phone("organiser"), camp.phone("player", "ana")
    tell(hq, start(hq), ana)
    settle(hq, ana)
    ana.journal.append(*ana.characters.undo(ana.journal.undoable("sheet/ana", own=True)))
    settle(ana)
    assert (kinds(ana, "ana"), kinds(camp, "ana"), kinds(camp, "bob")) == ([], [], ["phase"])


@pytest.mark.parametrize("by_code", [False, True])
def test_players_and_crew_write_only_their_own_sheets(by_code):
    camp = Camp()
    hq, crew, ana = camp.phone("organiser"), camp.phone("crew"), camp.phone("player", "ana")
    crew.journal.append(crew.characters.create(new_sheet("Orc", monster=True), "orc")[1])
    crew.call("bob", "1")
    notice = start(hq)
    for phone, stream in ((crew, "sheet/orc"), (ana, "sheet/ana")):
        tell(hq, notice, phone) if by_code else start(phone)
        own = (e for e in phone.journal.stored() if e.device == phone.journal.device and e.kind != "blow")
        assert {event.stream for event in own} == {stream}
        assert latest_phase(phone.journal, phone.characters).announced is None


def test_an_announcement_reaches_a_player():
    camp = Camp()
    referee, ana = camp.phone("referee"), camp.phone("player", "ana")
    referee.journal.append(announce("À table", "Maud"))
    settle(referee, ana)
    assert [(each.text, each.by) for each in announcements(ana.journal)] == [("À table", "Maud")]
