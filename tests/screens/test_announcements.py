import re

from larpref.exchange.codes import Origin, notice_code, read_code, sheet_code
from larpref.exchange.notices import share
from larpref.game.announcements import announce, announcements, withdraw
from larpref.game.characters import Characters
from larpref.game.notices import PHASES
from larpref.game.phases import start_phase
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow
from tests.default_game import new_sheet, parse_call
from tests.screens.test_codes import paste


def with_aldric(server):
    journal = Journal(FolderStore(server.data))
    characters = Characters(journal)
    journal.append(characters.create(new_sheet("Aldric", pv=8), "a")[1])
    journal.append(characters.act("a", Blow(call=parse_call("5"))))
    server.advance(minutes=1)


def hear(phone, draft):
    phone.do(lambda: phone.app.save(draft))
    phone.wait(1)


def test_staff_announce_pass_on_and_withdraw(phone):
    phone.open("/more")
    phone.see_no("Annonces générales")
    phone.goto("/announcements")
    phone.taps("Nouvelle annonce générale", "Annoncer à tout le monde")
    phone.see("Écrivez l’annonce")
    phone.back()
    phone.taps("Le repas est servi", "Annoncer à tout le monde")
    phone.fill(phone.app.t("desk.checker"), "Maud")
    phone.tap("Confirmer", times=2)
    phone.see(re.compile(r"\d · Maud"))
    assert (len(announcements(phone.app.journal)), phone.app.shell.panels) == (1, [])
    phone.taps("Faire passer", "Copier le code")
    assert read_code(phone.clipboard, phone.app.now()).recorded.data["text"] == "Le repas est servi"
    phone.back()
    phone.taps("Retirer", "Retirer")
    phone.see("Retirée")
    phone.goto("/more")
    phone.see("Annonces générales")


def test_an_announcement_shows_once_and_covers_no_fight(phone, server):
    with_aldric(server)
    phone.open("/play/a")
    buzzes = []
    phone.app.device.buzz = lambda: buzzes.append(1)
    hear(phone, announce("**Arrêt** du jeu", "Maud"))
    phone.see("**Arrêt** du jeu")
    phone.tap("Coup simple")
    assert (len(buzzes), bool(phone.signals)) == (1, False)
    assert Characters(phone.app.journal).sheet("a").pv == 2
    phone.tap("Lire l’annonce : **Arrêt** du jeu")
    phone.see("Maud")
    phone.back()
    phone.see_no("**Arrêt** du jeu")
    server.restart()
    phone.open("/more")
    phone.wait(2)
    phone.see_no("**Arrêt** du jeu")
    hear(phone, announce("Le jeu reprend", "Maud"))
    phone.tap("Toutes les annonces")
    phone.see("**Arrêt** du jeu")


def test_an_unread_announcement_outlives_a_restart_but_not_its_withdrawal(phone, server):
    phone.open("/referee")
    hear(phone, announce("Arrêt du jeu", "Maud"))
    server.restart()
    phone.open("/referee")
    phone.see("Arrêt du jeu")
    hear(phone, withdraw(announcements(phone.app.journal)[0], "Maud"))
    phone.see_no("Arrêt du jeu")


def test_a_scanned_phase_says_what_it_gave_and_can_be_passed_on(phone, server):
    with_aldric(server)
    hq = Journal(MemoryStore())
    (notice,) = hq.append(*start_phase(hq, 1, "Maud"))
    phone.open("/sheets")
    paste(phone, notice_code(share(hq, notice.id)))
    phone.see("Phase 1"), phone.see("Maud")
    assert not phone.app.journal.stored(PHASES)
    phone.tap("Accepter", times=2)
    phone.see(re.compile(r"Phase 1 · Aldric · .*2 PV"))
    assert (Characters(phone.app.journal).sheet("a").pv, bool(phone.signals)) == (5, False)
    phone.taps("Faire passer", "Copier le code")
    assert read_code(phone.clipboard, phone.app.now()).recorded == hq.recorded(notice.id)


def test_the_phase_screen_passes_on_a_phase_and_its_undoing(phone, server):
    with_aldric(server)
    phone.open("/sheets/phase")
    phone.taps("Commencer la phase 1", "Faire passer la phase 1")
    phone.see("Chacun peut scanner ce code")
    phone.back()
    phone.taps("Annuler la phase 1 pour tous", "Faire passer l’annulation de la phase 1")
    phone.see("Phase 1 annulée")
    phone.tap("Retour")
    phone.tap("Rétablir la phase 1 pour tous")
    phone.see("+2 PV")


def test_a_player_tells_nobody(phone, server):
    with_aldric(server)
    phone.open("/sheets/phase")
    phone.do(lambda: phone.app.device.browser_settings.update(role="player"))
    phone.tap("Commencer la phase 1")
    phone.see("+2 PV")
    assert not phone.app.journal.stored(PHASES)
    phone.goto("/announcements")
    assert not phone.has("Nouvelle annonce générale")


def test_a_sheet_scanned_after_a_phase_gets_it_unless_it_is_newer(phone, server):
    with_aldric(server)
    phone.open("/sheets/phase")
    phone.tap("Commencer la phase 1")
    server.advance(minutes=10)
    for id, age, phase in (("old", 3600, 1), ("new", 60, 0)):
        now = phone.app.now()
        origin = Origin(seen={"other": now}, device="other", at=now, age=age)
        paste(phone, sheet_code(id, new_sheet(id), now, origin=origin))
        phone.tap("Enregistrer la fiche")
        assert Characters(phone.app.journal).sheet(id).phase == phase
