"""Real touches, 80 to 350 ms apart, on the offline build. `tests/screens/test_taps.py` tries every button."""

import re
import time

import pytest

from larpref.exchange.event_file import write_events
from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from tests.browser.offline import offline_app
from tests.browser.tour import seed

GAPS_MS = (80, 200, 350)
PRESS_S = 0.04
TIMED = ("Merlin", "Yvain")
STORED = """async () => {
    const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
    const database = await answer(indexedDB.open(`larpref:${larpref.base}`));
    const pieces = await answer(database.transaction("pieces").objectStore("pieces").getAll());
    database.close();
    return pieces.map((piece) => new TextDecoder().decode(piece)).join("");
}"""


class Glove:
    """Touches carry the time at which they were meant, as a phone's do, however busy the machine is."""

    def __init__(self, phone, ids):
        self.phone, self.ids = phone, ids
        self.input = phone.context.new_cdp_session(phone.page)
        # The names are there to aim by. Touches go to the canvas, as they do without a screen reader.
        phone.page.add_style_tag(
            content="flt-semantics:not(:has(> input)) { pointer-events: none !important }"
        )

    def go(self, route, *buttons):
        self.phone.goto(route.format(**self.ids))
        for button in buttons:
            self.phone.settle(400)
            self.phone.tap(button)

    def aim(self, target):
        self.phone.settle(1200)
        box = (self.phone.button(target) if isinstance(target, str) else target).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, *points, gap_ms=0):
        """Gives the kinds of the events that the touches recorded."""
        before, start = self._events(), time.time()
        for n, point in enumerate(points):
            for kind, held, delay in (("touchStart", [point], 0), ("touchEnd", [], PRESS_S)):
                instant = start + n * gap_ms / 1000 + delay
                time.sleep(max(0, instant - time.time()))
                self.input.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": held, "timestamp": instant}
                )
        stored = None
        while stored != (stored := self._events()):
            self.phone.let_answer(800)
        return [kind for _, kind in sorted(stored - before)]

    def twice(self, target, gap_ms):
        point = self.aim(target)
        return self.touch(point, point, gap_ms=gap_ms)

    def _events(self):
        return set(
            re.findall(r'"id":"([^"]+)","device".*?"kind":"([^"]+)"', self.phone.page.evaluate(STORED))
        )


@pytest.fixture(scope="module")
def glove(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("taps")
    ids = seed(folder / "data")
    characters = Characters(journal := Journal(FolderStore(folder / "data")))
    # Their timers would end during these tests, each with a toast that takes a touch.
    journal.append(*(characters.archive(row.id) for row in characters.listings() if row.name in TIMED))
    (folder / "backup.json").write_bytes(write_events(journal.all_events()))
    with offline_app(build, "/backup", has_touch=True) as phone:
        phone.finish_installing().settle(1000)
        with phone.page.expect_file_chooser() as chooser:
            phone.button("Restaurer").click()
        chooser.value.set_files(folder / "backup.json")
        phone.see_no("0 enregistrement sur")
        yield Glove(phone, ids)


@pytest.mark.parametrize("gap", GAPS_MS)
class TestADoubleTap:
    def test_opens_a_panel_and_picks_nothing_in_it(self, glove, gap):
        glove.go("/play/{hero}")
        assert glove.twice("Annonce", gap) == []
        glove.phone.see_selected("Détails", False)
        glove.phone.see_selected("Combiner", False)

    def test_opens_a_panel_and_does_not_dismiss_it(self, glove, gap):
        glove.go("/sheets")
        assert glove.twice(glove.phone.control(re.compile("^Options")).first, gap) == []
        glove.phone.see("Dupliquer")

    def test_closes_a_panel_and_strikes_nothing_under_it(self, glove, gap):
        glove.go("/play/{hero}", "Annonce", "2")
        assert glove.twice("Valider", gap) == ["blow"]
        glove.phone.tap("Annuler")

    def test_opens_a_screen_and_strikes_nothing_on_it(self, glove, gap):
        glove.go("/sheets/new")
        glove.phone.fill("Nom", f"Bran {gap}")
        point = glove.aim("Créer")
        point["x"] += 60
        assert glove.touch(point, point, gap_ms=gap) == ["create"]
        glove.phone.see("PV 3/3")

    def test_goes_back_one_screen(self, glove, gap):
        glove.go("/play/{hero}", "Historique")
        assert glove.twice("Retour", gap) == []
        glove.phone.see("Coup simple")

    def test_on_a_button_that_stays_acts_once(self, glove, gap):
        glove.go("/forge/{hero}")
        assert glove.twice("Améliorer +1 PS : Écu", gap) == ["upgrade"]

    def test_enters_one_die(self, glove, gap):
        glove.go("/table/ardri/{ardri}", "Attaquer", "Résoudre")
        assert glove.twice("d12 : 6", gap) == ["table_unfinished"]
        glove.phone.see("(6)")
        glove.go("/table/ardri/{ardri}", "Abandonner le jet", "Abandonner le jet")

    def test_ends_one_turn(self, glove, gap):
        glove.go("/table/ardri/{ardri}")
        assert len(glove.twice("Passer", gap)) == 1
        glove.phone.tap("Annuler")


@pytest.mark.parametrize("gap", GAPS_MS)
def test_quick_plain_blows_all_count(glove, gap):
    glove.go("/play/{hero}")
    assert glove.touch(*[glove.aim("Coup simple")] * 6, gap_ms=gap) == ["blow"] * 6


@pytest.mark.parametrize("gap", GAPS_MS)
def test_only_what_has_moved_refuses_the_next_tap(glove, gap):
    """« Monstre » unfolds a card between the points and the weapons, and « Joueur » folds it."""
    glove.phone.resize(390, 1200)
    glove.go("/sheets/new")
    player, monster, more, weapon = map(glove.aim, ("Joueur", "Monstre", "PV : plus", "Courte"))
    glove.touch(monster, more, gap_ms=gap)
    glove.touch(player, weapon, gap_ms=gap)
    glove.phone.see_selected("Joueur")
    glove.phone.see_selected("Courte", False)
    glove.touch(weapon)
    glove.phone.see_selected("Courte")
    glove.phone.fill("Nom", f"Ida {gap}")
    glove.phone.tap("Créer")
    glove.phone.see("PV 4/4")
    glove.phone.resize(390, 844)


def test_a_toast_keeps_its_taps_and_leaves_the_header_free(glove):
    phone = glove.phone

    def toast():
        glove.go("/sheets", "Options", "Dupliquer")
        return phone.text("Copie ajoutée").last.bounding_box()

    box = toast()
    point = glove.aim(phone.control("Coup simple").nth(2))
    phone.resize(390, 844 + round(point["y"] - box["y"] - box["height"] / 2))
    box = toast()
    assert 60 < box["y"] < point["y"] < box["y"] + box["height"]
    phone.settle(600)
    assert glove.touch(point, point, gap_ms=200) == []
    phone.see_no("Copie ajoutée")
    phone.settle(1000)
    assert glove.touch(point) == ["blow"]
    phone.resize(390, 844)
