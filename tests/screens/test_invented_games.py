"""Games that were written from the manual, on the screens."""

import re
from pathlib import Path

from larpref.game.characters import Characters
from larpref.game.rules import use_rulebook
from larpref.journal import FolderStore, Journal
from larpref.larp.creation import new_sheet
from larpref.rulebook import read_rulebook


def play(phone, server, name, figures, **others):
    rules = read_rulebook((Path(__file__).parents[1] / "rulebook" / f"{name}.toml").read_bytes())
    journal = Journal(FolderStore(server.data))
    journal.append(*use_rulebook(journal, rules))
    id, draft = Characters(journal).create(new_sheet(rules, "Ada", figures, **others))
    journal.append(draft)
    phone.open(f"/play/{id}")


def test_a_shot_is_deflected_and_a_drug_wears_off(phone, server):
    play(phone, server, "wasteland", {"health": 5}, traits=("deflector",))
    phone.taps("Annonce", "rad", "Rifle")
    phone.see("Deflect")
    phone.taps("Soin", "Jet", "Coup simple")
    phone.see(re.compile("High"))
    phone.see("Health 5/5")
    phone.wait(61)
    phone.see(re.compile("Weak"))
