"""A hub, a desk on the served app, and a referee and a player on the offline build."""

import re

import pytest

from larpref.game.characters import Characters
from larpref.hub.site import open_site
from tests.browser.driver import Phone, launch_chromium
from tests.browser.live_hub import LiveHub, join
from tests.browser.offline import OfflinePhone, offline_app
from tests.browser.test_check_in import add_person, camera, code_on_screen, hold_up, taps

NO_CAMERA = ["--deny-permission-prompts"]


@pytest.fixture
def hub(tmp_path):
    hub = LiveHub(tmp_path / "hub")
    hub.run("game", "new", "Les Brumes")
    yield hub.start()
    hub.kill()


def mark(words):
    return re.compile(rf"Hub.:.{words}")


def test_a_game_goes_on_through_a_cut(build, hub, server, tmp_path):
    video = tmp_path / "camera.y4m"
    with offline_app(build, args=NO_CAMERA) as referee:
        desk = Phone(launch_chromium(referee.playwright), server, scale=2).open()
        join(desk, hub.invite("desk"), "Maud")
        join(referee, hub.invite("referee"), "Gauvain")
        add_person(desk, "Cœur d’Or")
        taps(desk, "PV", "6", "Arme", "9", "5", "Ajouter", "Accepter")
        taps(desk, re.compile("Tout est sûr.:.accepter"), "Remettre la fiche")
        desk.see("invite aussi un téléphone")
        hold_up(code_on_screen(desk), video)
        referee.tap("Fiches")
        referee.see("Cœur d’Or")

        # The player has no signal at the desk, and restarts before finding one.
        player = OfflinePhone(referee.playwright, referee.server, tmp_path / "player", args=camera(video))
        player.context.grant_permissions(["camera"])
        player.open().tap("Joueur")
        hub.kill()
        taps(player, "Scanner ma fiche", "Enregistrer la fiche", "Coup simple")
        player.see("PV 5/6")
        player.see(mark("hors de portée"))
        hub.start()
        player.restart().open().see(mark("connecté"))
        (id,) = [row.id for row in Characters(open_site(hub.data)[0]).listings()]
        referee.goto("/hub")
        referee.tap("Synchroniser")
        referee.goto(f"/play/{id}")
        referee.see("PV 5/6")
        referee.tap("Coup simple")
        player.see("PV 4/6")

        player.context.set_offline(True)
        player.tap("Coup simple")
        player.see(mark("hors de portée, 1 saisie en attente"))
        referee.tap("Coup simple")
        for phone in (player, referee):
            phone.see("PV 3/6")
        player.context.set_offline(False)
        desk.goto("/hub")
        desk.tap("Synchroniser")
        desk.goto(f"/play/{id}")
        for phone in (player, referee, desk):
            phone.see("PV 2/6")
        player.tap(mark("connecté"))
        player.see("Tout est envoyé")
        player.goto("/desk")
        player.see_no("Cœur d’Or")
        player.close()
        desk.close()

    journal, grants = open_site(hub.data)
    assert sorted(each.rights.role for each in grants.devices()) == ["desk", "player", "referee"]
    assert (Characters(journal).sheet(id).pv, grants.aside()) == (2, [])
