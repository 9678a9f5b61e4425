"""Screens that list everyone, with 2,000 people against 200. The app runs in this process."""

import tempfile
from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter

from benchmarks.report import Row
from benchmarks.weekend import people
from larpref.game.identity import in_step
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.locale import Translator
from tests.screens.driver import Phone, Server

CROWDS = (2000, 200)
SAMPLES = 9
SEARCH = "Chercher ou ajouter un nom"


def search(phone: Phone) -> Callable[[], object]:
    """Letters that most people match, a real name, a ticket, and a word that nobody has."""
    phone.goto("/desk")
    return lambda: [phone.fill(SEARCH, text) for text in ("a", "joueur 17", "B-150", "zzz", "")]


def dashboard(phone: Phone) -> Callable[[], object]:
    """What is done again after each person."""
    phone.goto("/desk")
    assert phone.app is not None
    refresh = phone.app.screen.refresh
    return lambda: phone.do(refresh)


def phase(phone: Phone) -> Callable[[], object]:
    """Opening the screen, giving the next phase to everyone, and leaving."""
    numbers = iter(range(1, SAMPLES + 1))
    phone.goto("/sheets")
    return lambda: [phone.taps("Phase", f"Commencer la phase {next(numbers)}"), phone.back()]


def roster(phone: Phone) -> Callable[[], object]:
    """Opening the list of sheets, and a search by real name."""
    label = Translator()("sheets.search")
    return lambda: [phone.goto("/more"), phone.goto("/sheets"), phone.fill(label, "joueur 17")]


JOBS = {
    "The desk's search": search,
    "Back to the desk's list": dashboard,
    "The phase screen": phase,
    "The list of sheets and its search": roster,
}


def rows() -> Iterator[Row]:
    large, small = map(_times, CROWDS)
    for job in JOBS:
        yield Row(f"{job}, 2,000 people against 200", large[job], small[job], "ms", 12)


def _times(count: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch)
        _enrol(Journal(FolderStore(server.data)), count)
        try:
            phone = Phone(server).open()
            return {name: _median(job(phone)) for name, job in JOBS.items()}
        finally:
            server.kill()


def _enrol(journal: Journal, count: int) -> None:
    """Everyone is accepted, and so in play."""
    registry = Registry(journal)
    crowd = (
        person.but(player=f"Joueur {n}", ticket=f"B-{n}", faction=f"Camp {n % 6}", private={"Santé": "-"})
        for n, person in enumerate(people(count))
    )
    journal.append(*(registry.add(person)[1] for person in crowd))
    journal.append(*(registry.check(record.id, "accepted", "Accueil") for record in registry.records()))
    journal.append(*in_step(journal))


def _median(work: Callable[[], object]) -> float:
    times = []
    for _ in range(SAMPLES):
        start = perf_counter()
        work()
        times.append((perf_counter() - start) * 1000)
    return median(times)
