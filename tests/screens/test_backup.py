import shutil

from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from tests.default_game import new_sheet
from tests.screens.driver import File


def test_a_backup_brings_a_lost_phone_back(phone, server):
    journal = Journal(FolderStore(server.data))
    journal.append(Characters(journal).create(new_sheet("Ysolde", pv=5))[1])
    phone.open("/backup")
    backup = phone.download("Sauvegarder")

    server.kill()
    shutil.rmtree(server.data)
    server.start()
    phone.open("/backup")
    phone.pick("Restaurer", File("cut.json", backup.content[:-20]))
    phone.see("tronquée")
    phone.back()
    phone.pick("Restaurer", backup)
    phone.see("Enregistrements restaurés : 1.")
    phone.tap("Fiches")
    phone.see("Ysolde")
