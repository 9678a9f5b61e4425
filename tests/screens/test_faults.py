from larpref.journal import Draft, FolderStore, Journal


def test_a_fault_is_logged_and_the_app_goes_on(phone, server):
    phone.open("/gallery")
    phone.tap("Panne")
    phone.see("Erreur inattendue")
    phone.tap("Compris")
    phone.tap("Coup")
    phone.see("Total 1")
    assert "ZeroDivisionError" in server.take_log()


def test_a_damaged_file_is_told_at_start(phone, server):
    Journal(FolderStore(server.data)).append(Draft("gallery", "hit", {}))
    for piece in server.data.rglob("*.json"):
        piece.write_bytes(piece.read_bytes()[:-9])
    phone.open("/more")
    phone.see("À savoir")


def test_data_that_cannot_open_gives_a_clear_screen(phone, server):
    server.data.write_text("a file in the folder's place")
    phone.open("/more")
    phone.see("The data cannot be opened")
    server.data.unlink()
    phone.tap("Réessayer")
    phone.see("Cet appareil")
