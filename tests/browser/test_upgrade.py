"""A phone that installed and used the first release takes today's build as an update, and loses nothing."""

import re
import subprocess
import time

import pytest

from larpref.exchange.event_file import write_events
from larpref.journal import Draft, Journal, MemoryStore
from tests.breaking.support import frozen_events
from tests.browser.offline import offline_app
from tests.browser.release import RELEASE, build_release, release_source
from tests.browser.test_offline import create, taps, wait_until

COMBAT_S = 15 * 60
PROJECTED = """async () => {
    const ask = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await ask(indexedDB.open(`larpref:${larpref.base}`));
    const names = await ask(database.transaction("pieces").objectStore("pieces").getAllKeys());
    database.close();
    return names.some((name) => name.startsWith("projection-catalogue-"));
}"""


@pytest.fixture
def released(tmp_path):
    try:
        source = release_source(tmp_path / "source")
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs git and this repository's history, down to {RELEASE}")
    return build_release(source, tmp_path / "released")


def old_backup():
    """An encounter, in a file long enough for the update to store projections of it."""
    notes = Journal(MemoryStore()).append(*[Draft("note/a", "write", {"text": "x" * 1000})] * 100)
    content = write_events([*(e for e in frozen_events() if "grimoire" in e.stream), *notes])
    return {"name": "old.json", "mimeType": "application/json", "buffer": content}


def use_the_release(phone):
    """Gives two instants, between which Aldric's combat began again."""
    phone.goto("/backup")
    phone.pick("Restaurer", old_backup())
    phone.see(re.compile(r"\b1\d\d\b"))

    phone.goto("/house_rules")
    phone.tap("Les éléments ignorent l’armure")

    phone.goto("/desk")
    phone.fill("Chercher ou ajouter un nom", "Cœur d’Or")
    taps(phone, re.compile("Ajouter «"), "PV", "4", "Arme", "9", "5", "Ajouter", "Accepter")
    phone.fill("Votre nom", "Maud")
    phone.tap("Confirmer")
    phone.see("Remettre la fiche")

    phone.goto("/table/lud")
    phone.tap("Nouvelle rencontre")
    for name, nature in (("Taranis", "Divin, 12 PV"), ("Bob", "Humain, 8 PV")):
        phone.tap("Ajouter")
        phone.fill("Nom", name)
        taps(phone, nature, "Valider")
        phone.see(f"Bonus de {name}")
    taps(phone, "Combat", "Aux dés", "d6 : 4")
    phone.see("(4)")
    taps(phone, "d6 : 5", "Compris")
    phone.see("Taranis : 11 PV sur 12")

    phone.goto("/sheets/new")
    phone.fill("Nom", "Spectre")
    taps(phone, "Monstre", "Immunités", "Normal", "Terminé", "Garder comme modèle", "Créer")
    phone.see_no("Créer")

    phone.goto("/more")
    create(phone, "Aldric")
    before = time.time()
    taps(phone, "Annonce", "2", "critique")
    phone.see("PV 2/4")
    after = time.time()
    phone.tap(re.compile(r"^\s*Coup( simple)?\s*$"))
    phone.see("PA 1/2")
    phone.tap("Annuler")
    phone.see("PA 2/2")

    phone.goto("/settings")
    taps(phone, "Nuit rouge", "Grande")
    phone.see_selected("Grande")
    return before, after


def find_everything(phone, before, after):
    phone.goto("/sheets")
    phone.see("Spectre")
    phone.tap(re.compile("^Aldric"))
    phone.see("PV 2/4")
    phone.see("PA 2/2")
    phone.see(countdown := re.compile(r"\b(\d+):([0-5]\d)\b"))
    earliest, (minutes, seconds), latest = time.time(), countdown.search(phone.read()).groups(), time.time()
    assert earliest - after - 5 <= COMBAT_S - 60 * int(minutes) - int(seconds) <= latest - before + 1
    phone.tap("Historique")
    phone.see("2 critique")
    phone.see("Porte sur « Coup simple »")
    assert phone.button("Rétablir").is_enabled()

    phone.goto("/house_rules")
    phone.see_selected("Les éléments ignorent l’armure")
    phone.goto("/sheets/templates")
    phone.see("Spectre")
    phone.goto("/desk")
    phone.see("1 en règle")
    phone.tap(re.compile("Cœur d’Or"))
    phone.see("Maud")
    phone.see("95 cm")
    phone.goto("/table/lud")
    phone.tap("Rencontre")
    phone.see("Taranis : 11 PV sur 12")
    phone.goto("/table/grimoire/grimoire-1")
    phone.see("Elouan")
    phone.goto("/settings")
    phone.see_selected("Nuit rouge")
    phone.see_selected("Grande")


def test_the_first_release_is_updated_with_all_that_it_held(released, build):
    with offline_app(released) as phone:
        site, old = phone.server, phone.call("status")["version"]
        blow = use_the_release(phone)

        site.folder = build
        phone.restart().open("/offline")
        wait_until(phone, "larpref.handlers.status().update")
        phone.see(old)
        # That release builds the button again at each news of its check, and a click on the old one is lost.
        phone.call("check_update")
        phone.settle(1500)
        with phone.page.expect_event("load"):
            phone.button("Mettre à jour").dispatch_event("click")
        site.stop()
        phone.wait_started()
        new = phone.call("status")["version"]
        assert new != old
        find_everything(phone, *blow)
        wait_until(phone, PROJECTED)
        wait_until(phone, "larpref.handlers.snapshot().ready")

        phone.restart(offline=True).open()
        assert phone.call("snapshot")["restored"]
        find_everything(phone, *blow)
        phone.goto("/sheets/templates")
        taps(phone, "Spectre", "Mettre en jeu")
        phone.button("Combien : plus")
        phone.tap("Mettre en jeu")
        phone.see("Spectre 2")

        phone.restart(offline=True).open()
        status = phone.call("status")
        assert (status["version"], status["ready"], status["update"]) == (new, True, False)
        find_everything(phone, *blow)
        phone.goto("/sheets")
        phone.tap("Coup simple : Spectre 2")
        phone.see("Résiste")
