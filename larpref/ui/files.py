"""Files that the user picks, saves or shares, and what became of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import flet as ft
from flet.controls.client_action import ClientAction, shared_service

from larpref.errors import Refusal
from larpref.journal import Journal
from larpref.ui.app import App
from larpref.ui.widgets.base import is_shown
from larpref.ui.widgets.buttons import Button

Sent = Literal["shared", "downloaded", "cancelled", "failed", "unknown"]
"""A browser with no share sheet downloads. The served app is never told, and some systems do not tell."""

MIME_TYPES = {
    "txt": "text/plain",
    "json": "application/json",
    "html": "text/html",
    "toml": "text/plain",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_NATIVE: dict[str, Sent] = {"success": "shared", "dismissed": "cancelled", "unavailable": "unknown"}


class _Offers(dict[str, Callable[[Sent], object]]):
    """Who waits to hear of each file."""

    def __init__(self, _: Journal) -> None:
        super().__init__()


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


def sharing(app: App, button: Button, name: str, content: bytes, on_done: Callable[[Sent], object]) -> Button:
    """Makes `button` open the share sheet within the tap; `on_done(sent)` then runs as an action.

    Chrome shares few kinds of file, and JSON is not one: a name in .txt goes everywhere.
    """
    file = ft.ShareFile.from_bytes(content, mime_type=MIME_TYPES[name.rpartition(".")[2]], name=name)

    async def share_natively() -> None:
        try:
            sent = _NATIVE[(await ft.Share().share_files([file])).status.value]
        except (RuntimeError, TimeoutError):
            sent = "failed"
        await app.handle(partial(on_done, sent))

    def start_natively() -> None:
        """The sheet stays open as long as the user likes, so taps do not wait for it."""
        app.page.run_task(share_natively)

    if not app.page.web:
        button.target.action = start_natively
        return button
    button.box.action = _ShareFile(file)
    if app.device.is_web_app:
        app.service(_Offers)[name] = on_done
    else:
        button.target.action = partial(on_done, "unknown")
    return button


def report_shared(app: App, name: str, sent: Sent) -> object:
    """The page's word on a share sheet that `sharing` opened."""
    on_done = app.service(_Offers).get(name)
    return on_done(sent) if on_done else None


def offer_file(app: App, name: str, content: bytes, advice: str) -> None:
    """A panel whose button shares a file that is already made, so that its tap waits for nothing."""
    kit, t = app.kit, app.t
    share = kit.primary(t("files.share"), lambda: None, icon="share")
    trouble = kit.slot()

    def on_done(sent: Sent) -> None:
        if sent == "unknown":
            return
        text = t(f"files.{sent}", name=name)
        if sent in ("cancelled", "failed") and is_shown(share):
            trouble.show(kit.banner(text, "danger"))
            return
        if is_shown(share):
            app.close_panel()
        app.toast(text)

    app.panel(
        t("files.ready"),
        trouble,
        kit.list_row(name, detail=t("files.size", n=-(-len(content) // 1000)), icon="description"),
        kit.text(advice),
        pinned=[sharing(app, share, name, content, on_done)],
    )


async def save_file(app: App, name: str, content: bytes) -> None:
    """A download in a browser, the share sheet where downloads get lost, a dialog in a native app."""
    if await app.device.ask("drops_downloads"):
        offer_file(app, name, content, app.t("files.keep"))
        return
    try:
        path = await ft.FilePicker().save_file(file_name=name, src_bytes=content)
    except (RuntimeError, TimeoutError) as error:
        raise Refusal("files.not_saved", cause=error) from error
    outcome = "downloaded" if app.page.web else "written" if path else "cancelled"
    app.toast(app.t(f"files.{outcome}", name=name))


async def confirm_copy(app: App, text: str) -> None:
    """The action of a button that carries `ft.CopyToClipboard`: toasts `text`, unless the copy failed."""
    if await app.device.ask("copied") is False:
        raise Refusal("files.not_copied")
    app.toast(text)
