"""« Vérifier ce téléphone », with the page's answers set by the test."""

import pytest

from larpref.locale import LANGUAGES, Translator, area
from larpref.ui.files import report_shared
from larpref.ui.screens.check.report import NO_FAULT, STEPS, advice
from tests.screens.web_app import Page

SOUND = {
    "status": {"ready": True, "secure": True, "version": "abc123"},
    "device": {"installed": True},
    "check_facts": {"browser": "Navigateur/9", "vibrates": True},
    "check_network": "ok",
    "persist": True,
    "check_camera": "ok",
    "check_rang": "ok",
}


def start(phone, route="/check", **answers):
    page = Page(**SOUND | answers)
    phone.open(route, device=page.device)
    return page


def skip_to(phone, step):
    phone.taps(*["Passer"] * list(STEPS).index(step))


def share(phone, sent):
    phone.tap("Essayer")
    phone.do(lambda: report_shared(phone.app, phone.shared[-1].name, sent))


def test_a_sound_phone_goes_through_a_restart_to_a_report(phone, server):
    page = start(phone, "/more")
    phone.taps("Vérifier ce téléphone", "Essayer", "Redémarrer")
    assert page.sent("check_restart")
    server.restart()
    page = start(phone, "")
    phone.see("Démarré sans réseau.")
    phone.taps("Essayer", "Essayer")
    share(phone, "shared")
    phone.tap("Essayer")
    assert page.sent("vibrate")
    phone.taps("Oui", "Essayer")
    assert page.sent("check_bell")[0]["at"] == phone.app.now() + 15_000
    phone.wait(17)
    phone.taps("Oui", "Copier le rapport")
    phone.see("Tous les essais ont réussi.")
    assert phone.clipboard.count("[OK]") == 6
    assert phone.clipboard.endswith("Application web installée · abc123\nNavigateur/9")

    start(phone, "/sheets")
    phone.see("Nouvelle fiche")
    phone.goto("/check")
    phone.tap("Tout recommencer")
    phone.see("1/6")


def test_a_restart_with_the_network_on_proves_nothing(phone):
    start(phone)
    phone.tap("Essayer")
    start(phone, "", check_network="online")
    phone.see("rien n’est prouvé")
    phone.taps("Réessayer", "Essayer")
    phone.see("Passez en mode avion")


def test_a_check_given_up_long_ago_does_not_take_over_the_start(phone, server):
    start(phone)
    phone.tap("Essayer")
    server.advance(minutes=20)
    start(phone, "/sheets")
    phone.see("Nouvelle fiche")


@pytest.mark.parametrize(
    ("step", "answers", "told"),
    [
        ("offline", {"status": {"secure": True}}, "pas toute téléchargée"),
        ("offline", {"status": {}}, "ouvrez le lien dans Safari"),
        ("storage", {"persist": False}, "le navigateur peut les effacer"),
        ("camera", {"check_camera": "denied"}, "Paramètres des sites"),
        ("camera", {"check_camera": None}, "pas donné d’image"),
        ("vibration", {"check_facts": {"vibrates": False}}, "ne vibre jamais"),
        ("bell", {"check_rang": "unlocked"}, "L’écran était allumé"),
        ("bell", {"check_rang": "stopped"}, "arrêté avant la cloche"),
    ],
)
def test_a_failure_is_found_without_asking_and_stays_in_the_report(phone, step, answers, told):
    start(phone, **answers)
    skip_to(phone, step)
    phone.tap("Essayer")
    phone.wait(17)
    phone.see(told)
    phone.tap("Continuer")
    while phone.control("Passer"):
        phone.tap("Passer")
    phone.see(told)
    phone.tap("Copier le rapport")
    assert (phone.clipboard.count("[!!]"), phone.clipboard.count("[--]")) == (1, 5)


@pytest.mark.parametrize("sent", ["cancelled", "failed", "downloaded"])
def test_a_file_that_was_not_shared_is_no_success(phone, sent):
    start(phone)
    skip_to(phone, "share")
    share(phone, sent)
    phone.see(Translator(typeset=True)(f"check.share.is.{sent}"))
    phone.button("Réessayer")


def test_a_late_answer_to_a_skipped_step_is_ignored(phone, server):
    page = start(phone, check_camera=(answer := server.loop.create_future()))
    skip_to(phone, "camera")
    phone.taps("Essayer", "Passer")
    assert page.sent("check_stop")
    answer.set_result("ok")
    phone.wait(1)
    phone.see("4/6")
    assert not phone.shows("donne une image")


def test_leaving_takes_the_trial_bell_away(phone):
    page = start(phone)
    skip_to(phone, "bell")
    phone.tap("Essayer")
    assert not page.sent("check_stop")
    phone.tap("Retour")
    assert page.sent("check_stop")


def test_the_served_app_tries_what_it_has(phone):
    phone.open("/check").taps("Essayer", "Essayer")
    assert [file.name for file in phone.shared] == ["larpref-test.txt"]
    phone.taps("Oui", "Essayer", "Non", "Continuer", "Copier le rapport")
    marks = [line[1:3] for line in phone.clipboard.splitlines()[1:7]]
    assert marks == ["--", "OK", "--", "OK", "!!", "--"]
    phone.taps("Refaire", "Essayer", "Oui")
    phone.see("Tous les essais ont réussi.")


@pytest.mark.parametrize("stored", [7, {"offline": "new", "storage": ["ok"], "other": "ok"}])
def test_results_that_cannot_be_read_are_tried_again(phone, stored):
    start(phone, "/more")
    phone.do(lambda: phone.app.journal.set_preferences(check=stored))
    phone.goto("/check")
    phone.see("1/6")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_failure_has_a_remedy_on_both_kinds_of_phone(language):
    t = Translator(language)
    findings = [key.split(".") for key in area("check") if key.count(".") == 2 and ".is." in key]
    assert {step for step, _, _ in findings} == set(STEPS)
    for step, _, result in findings:
        if result not in NO_FAULT:
            lines = advice(t, step, result)
            kinds = sum(line.startswith(("iPhone", "Android")) for line in lines)
            assert lines, (step, result)
            assert kinds in (0, 2), (step, result)
