from larpref.game.board import Board
from larpref.game.characters import SHEETS, Characters
from larpref.journal import Journal, MemoryStore
from larpref.larp.actions import Blow
from tests.default_game import new_sheet, parse_call
from tests.devices import World


class Field:
    def __init__(self, size):
        self.world = World()
        self.journal = Journal(MemoryStore(), wall=lambda: self.world.now)
        self.characters = Characters(self.journal)
        self.journal.append(*(self.characters.create(new_sheet("A", pv=3), str(n))[1] for n in range(size)))
        self.board = Board(self.journal, self.characters)

    def strike(self, id, call):
        self.world.wait(60_000)
        return self.journal.append(self.characters.act(id, Blow(call=parse_call(call))))[-1]

    def cases(self):
        self.board.follow()
        return self.board.casualties


def test_a_large_game_is_read_in_turns_and_then_only_where_it_changes(monkeypatch):
    field = Field(400)
    field.strike("0", "3")
    field.cases()
    assert 0 < len(field.board.unread) < 400
    while field.board.unread:
        field.cases()
    field.strike("7", "3")
    read, played = set(), field.characters.played
    monkeypatch.setattr(field.characters, "played", lambda id: read.add(id) or played(id))
    assert set(field.cases()) == {"0", "7"}
    assert read == {"7"}


def test_a_condition_dates_from_its_start_and_goes_with_an_undo_or_the_sheet():
    field = Field(1)
    poison, fall, _ = (field.strike("0", call) for call in ("1 poison", "2", "1"))
    case = field.cases()["0"]
    assert (case.poisoned, case.down) == (poison.at, fall.at)
    for _ in range(2):
        field.journal.append(field.journal.undo(SHEETS + "0"))
    assert field.cases()["0"].down is None
    field.journal.append(field.characters.archive("0"))
    assert not field.cases()


def test_a_state_ends_with_its_time():
    field = Field(1)
    field.strike("0", "3 temporaire")
    assert field.cases()["0"].sheet.state == "inconscient"
    field.world.wait(11 * 60_000)
    assert field.board.due < field.world.now
    assert not field.cases()
