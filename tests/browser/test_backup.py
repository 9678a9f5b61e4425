import shutil

from larpref.journal import FolderStore, Journal
from larpref.journal.characters import Characters
from larpref.larp.sheet import new_sheet


def restore(phone, path):
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Restaurer").click()
    chooser.value.set_files(path)


def test_a_backup_brings_a_lost_phone_back(phone, server, tmp_path):
    journal = Journal(FolderStore(server.data))
    journal.append(Characters(journal).create(new_sheet("Ysolde", pv=5))[1])
    phone.open("/backup")
    with phone.page.expect_download() as download:
        phone.tap("Sauvegarder")
    backup = tmp_path / download.value.suggested_filename
    download.value.save_as(backup)

    server.kill()
    shutil.rmtree(server.data)
    server.start()
    phone.open("/backup")
    (tmp_path / "cut.json").write_bytes(backup.read_bytes()[:-20])
    restore(phone, tmp_path / "cut.json")
    phone.see("tronquée")
    phone.back()
    restore(phone, backup)
    phone.see("Enregistrements restaurés : 1.")
    phone.tap("Fiches")
    phone.see("Ysolde")
