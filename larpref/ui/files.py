"""Files that the user picks, saves or shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import flet as ft
from flet.controls.client_action import ClientAction, shared_service

from larpref.errors import Refusal
from larpref.ui.app import App
from larpref.ui.widgets.buttons import Button


def dated_name(app: App, stem: str, extension: str) -> str:
    when = app.journal.local_time(app.now())
    return f"{stem}-{when:%Y-%m-%d-%H%M}.{extension}"


def picking(app: App, button: Button, on_file: Callable[[str, bytes], object]) -> Button:
    """Makes `button` open the file chooser; `on_file(name, content)` then runs as an action.

    The client opens the chooser within the tap itself, which is the only time Safari allows it.
    """

    async def picked(event: ft.FilePickerResultEvent) -> None:
        for file in event.files or ():
            await app.handle(partial(on_file, file.name, bytes(file.bytes or b"")))

    picker = ft.FilePicker(on_result=picked)
    button.box.action = ft.PickFiles(picker, with_data=True, cancel_upload_on_window_blur=False)
    return button


@dataclass
class _ShareFile(ClientAction):
    """What `ft.ShareText` does, for a file."""

    file: ft.ShareFile = field(metadata={"skip": True})

    def __post_init__(self) -> None:
        args = {"files": [self.file], "download_fallback_enabled": True, "mail_to_fallback_enabled": False}
        self._bind(shared_service(ft.Share), "share_files", args)


def sharing(button: Button, name: str, content: bytes) -> Button:
    """Makes `button` open the share sheet within the tap. A browser that has none downloads the file.

    The file goes as plain text, and `name` must end in .txt: Chrome refuses to share JSON.
    """
    button.box.action = _ShareFile(ft.ShareFile.from_bytes(content, mime_type="text/plain", name=name))
    return button


async def save_file(app: App, name: str, content: bytes) -> None:
    """A download in a browser, the system's dialog in a native app."""
    try:
        path = await ft.FilePicker().save_file(file_name=name, src_bytes=content)
    except (RuntimeError, TimeoutError) as error:
        raise Refusal("backup.not_saved", cause=error) from error
    if app.page.web or path:
        app.toast(app.t("backup.saved", name=name))
