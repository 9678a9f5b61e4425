"""Kills an app as it starts, adapts or deletes games: `python -m tests.breaking.game_kills FOLDER COUNT`."""

import asyncio
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from larpref.game.carrying import start_game
from larpref.game.collection import Games
from larpref.game.games import describe, game_of
from larpref.game.rules import current_rules, rules_unread, use_rulebook
from larpref.journal import Draft, FolderStore
from larpref.journal.compartments import GameJournal
from larpref.rulebook import load_rulebook
from larpref.rulebook.adapting import Change, change
from tests.breaking.kills import KILLS_PER_FOLDER, killed
from tests.breaking.support import SEASON

RULES = load_rulebook((SEASON / "rulebook.toml").read_text("utf-8"))
PIECE = Draft("note/a", "write", {"text": "x" * 9000})
"""Long enough for a piece of its own, so that a game takes several steps to delete."""


def adapt(journal, call):
    source = change(current_rules(journal).source, Change("calls", call, {}, new=True))
    journal.append(*use_rulebook(journal, load_rulebook(source)))


def work(folder, random, pipe):
    """Reports `doing TASK GAME`, then `TASK GAME FACT` once it is confirmed."""
    os.write(pipe, b"doing open -\n")
    games = Games(GameJournal(FolderStore(folder)))
    while True:
        held, word = games.held(), "".join(random.choices("bcdfgklmnprstvz", k=10))
        task = "delete" if held[3:] else random.choice(["start", "adapt", "save", "save", "use"])
        other = random.choice(held)
        name = {"start": word, "delete": other.game.name}.get(task, game_of(games.journal).name)
        os.write(pipe, f"doing {task} {name}\n".encode())
        if task == "start":
            games = Games(asyncio.run(start_game(games, name, rules=RULES)))
        elif task == "adapt":
            adapt(games.journal, word)
        elif task == "save":
            word = " ".join(games.journal.append(PIECE)[0].id for _ in range(3))
        else:
            games = Games(asyncio.run(getattr(games, task)(other.key)))
        os.write(pipe, f"{task} {name} {word}\n".encode())


def reopened(folder):
    """What each game holds, by name: its events' ids and its calls."""
    games, found = Games(GameJournal(FolderStore(folder))), {}
    asyncio.run(games.recover())
    for each in games.held():
        journal = asyncio.run(games.look_at(each.key))
        assert (journal.notices, rules_unread(journal), current_rules(journal).name) == ([], False, "heath")
        assert each.game == game_of(journal)
        found[each.game.name] = {*(event.id for event in journal.stored()), *current_rules(journal).calls}
    return found


def main(root, kills):
    random, moments = Random(1), Counter()
    for seed in range(int(kills)):
        if seed % KILLS_PER_FOLDER == 0:
            journal = GameJournal(FolderStore(folder := Path(root) / str(seed)))
            journal.append(describe(game_of(journal), "first"), *use_rulebook(journal, RULES))
            adapt(journal, "warm")
            known = reopened(folder)
        *_, last = lines = killed(work, folder, seed, random.uniform(0, 0.08))
        for task, name, *facts in lines:
            if task == "delete":
                del known[name]
            elif task in ("start", "adapt", "save"):
                known.setdefault(name, set()).update(facts * (task != "start"))
        task, name = last[1:] if last[0] == "doing" else ("between", None)
        moments[task] += 1

        found = reopened(folder)
        assert found.keys() ^ known.keys() <= ({name} if task in ("start", "delete") else set()), last
        assert all(known[name] <= found[name] for name in found.keys() & known.keys()), last
        known = found
    print(f"{kills} kills, every game whole or absent. Killed during: {dict(moments)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
