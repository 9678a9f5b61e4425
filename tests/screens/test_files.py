"""What the app says of a file, on each kind of device."""

import flet as ft
import pytest

from larpref.ui.files import report_shared
from tests.screens.driver import RecordingDevice

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class HomeScreenApp(RecordingDevice):
    def __init__(self):
        super().__init__()
        self.is_web_app = True

    async def ask(self, name, *_):
        return {"drops_downloads": True, "copied": False}.get(name)


@pytest.mark.parametrize(
    ("route", "button", "mime_type"),
    [
        ("/backup", "Sauvegarder", "application/json"),
        ("/merge", "Enregistrer un fichier", "application/json"),
        ("/merge", "Envoyer l’événement", "text/plain"),
        ("/printing", "Aide-mémoire des règles", "text/html"),
        ("/lists", "Modèle xlsx", XLSX),
        ("/lists", "Modèle CSV", "text/csv"),
    ],
)
def test_a_home_screen_app_says_nothing_until_the_share_sheet_has(phone, route, button, mime_type):
    phone.open(route, device=HomeScreenApp()).taps(button, "Partager")
    ((file,),) = [arguments["files"] for method, arguments in phone.calls if method == "share_files"]
    assert (file["mime_type"], phone.saved) == (mime_type, [])
    assert not phone.shows("Fichier remis")
    phone.do(lambda: report_shared(phone.app, file["name"], "cancelled"))
    phone.see("n’est gardé nulle part")
    assert not phone.shows("Fichier remis")
    phone.do(lambda: report_shared(phone.app, file["name"], "shared"))
    phone.see("Fichier remis")
    assert not phone.has("Partager")


@pytest.mark.parametrize(("path", "said"), [(None, "Annulé"), ("backup.json", "Fichier enregistré")])
def test_a_native_app_follows_its_dialog(phone, monkeypatch, path, said):
    async def save_file(*_, **__):
        return path

    monkeypatch.setattr(ft.FilePicker, "save_file", save_file)
    phone.open("/backup").app.page.web = False
    phone.tap("Sauvegarder")
    phone.see(said)


@pytest.mark.parametrize(("status", "said"), [("dismissed", "Annulé"), ("success", "Fichier remis")])
def test_a_native_app_follows_its_share_sheet(phone, monkeypatch, status, said):
    async def share_files(*_):
        return ft.ShareResult(status=ft.ShareResultStatus(status), raw="")

    monkeypatch.setattr(ft.Share, "share_files", share_files)
    phone.open("/merge").app.page.web = False
    phone.taps("Envoyer l’événement", "Partager")
    phone.see(said)


def test_a_copy_that_failed_is_not_called_copied(phone):
    phone.open("/codes/rules", device=HomeScreenApp()).tap("Copier le code")
    phone.see("rien n’a été copié")
    assert not phone.shows("Code copié")
