from larpref.exchange.lists.reader import read_list
from tests.browser.driver import ROOT
from tests.browser.offline import offline_app

SAMPLE = ROOT / "tests" / "fixtures" / "equipment.csv"


def pick(phone, path, button="Choisir un fichier"):
    phone.pick(button, path)


def download(phone, button, folder):
    with phone.page.expect_download(timeout=60_000) as started:
        phone.tap(button)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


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
