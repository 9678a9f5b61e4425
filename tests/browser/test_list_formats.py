from tests.browser.driver import ROOT
from tests.browser.offline import offline_app
from tests.browser.test_lists import pick

LISTS = ROOT / "tests" / "fixtures" / "lists"


def test_workbooks_and_windows_text_are_read_with_no_network(build, tmp_path):
    windows = tmp_path / "windows.csv"
    windows.write_bytes("Nom;Prénom;Téléphone\r\nLefèvre;Zoé;06\r\n".encode("cp1252"))
    names = {
        LISTS / "format-inch-mark.xlsx": "Ysolde",
        windows: "Zoé Lefèvre",
        LISTS / "equipment.xls": "Éloïse la Rousse",
        LISTS / "empty-template-first.xlsx": "Gaël",
        LISTS / "equipment.ods": "Frère Anselme",
    }
    with offline_app(build, "/lists") as phone:
        phone.server.stop()
        phone.open("/lists")
        for path, name in names.items():
            pick(phone, path)
            phone.see(name)
            phone.tap("Importer")
            phone.see("Choisir un fichier")
        phone.see("Personnes : 6")
