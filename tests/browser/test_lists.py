from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import write_list
from larpref.larp.gear import Person
from larpref.larp.house_rules import DEFAULT_RULES
from larpref.locale import Translator
from tests.browser.driver import ROOT, running_app
from tests.browser.offline import offline_app

SAMPLE = ROOT / "tests" / "fixtures" / "equipment.csv"


def pick(phone, path, button="Choisir un fichier"):
    with phone.page.expect_file_chooser() as chooser:
        phone.button(button).click()
    chooser.value.set_files(path)


def download(phone, button, folder):
    with phone.page.expect_download(timeout=60_000) as started:
        phone.tap(button)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_a_long_list_s_preview_does_not_bury_its_findings_under_names(tmp_path):
    crowd = [(Person(name=f"Joueur {n}"), "waiting") for n in range(40)]
    file = tmp_path / "crowd.csv"
    file.write_bytes(write_list(crowd, DEFAULT_RULES, Translator("fr"), "csv"))
    with running_app("/lists") as phone:
        pick(phone, file)
        phone.see("et 25 de plus")


def test_lists_go_in_and_out_of_the_offline_app(build, tmp_path):
    bad = tmp_path / "bad.csv"
    bad.write_bytes(SAMPLE.read_bytes().replace(b"44 po", b"longue"))
    with offline_app(build, "/lists") as phone:
        phone.server.stop()
        pick(phone, bad)
        phone.see("Ligne 6")
        assert not phone.page.get_by_role("button", name="Importer", exact=True).count()
        pick(phone, SAMPLE, "Choisir un autre fichier")
        phone.see("Anomalies : 5")
        phone.tap("Importer")
        phone.see("Personnes : 3 · Objets : 10")

        exported = download(phone, "Exporter xlsx", tmp_path)
        assert read_list(exported.read_bytes()).people == read_list(SAMPLE.read_bytes()).people
        pick(phone, exported)
        phone.see("Inchangés : 3")
        phone.see("Rien de nouveau")
        phone.back()

        pick(phone, download(phone, "Modèle CSV", tmp_path))
        phone.see("Exemple à remplacer")
