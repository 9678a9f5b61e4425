"""Whether the app will start with no signal, how to install it, its storage and its updates."""

from typing import Any

import flet as ft

from larpref.ui.app import App
from larpref.ui.screen import Screen

CAUSES = ("network", "server", "damaged", "portal", "full", "browser")


class ServedScreen(Screen):
    """Outside the offline web app there is nothing to download."""

    def title(self) -> str:
        return self.t("offline.title")

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        text = t("offline.served" if self.app.page.web else "offline.native")
        return [kit.card(kit.title(t("offline.elsewhere")), kit.text(text))]


class OfflineScreen(Screen):
    """`status` comes from the service worker, and `device` from the browser."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.status: dict[str, Any] = {}
        self.device: dict[str, Any] = {}

    def title(self) -> str:
        return self.t("offline.title")

    def body(self) -> list[ft.Control]:
        self.readiness, self.details = self.kit.slot(), self.kit.slot()
        self.device = {}
        self.wake_at(self.app.now(), self.follow_status)
        return [self.readiness, self.details]

    def refresh(self) -> None:
        """Nothing here comes from the journal."""

    async def follow_status(self) -> None:
        """Called when the page has news. The details are left alone while only the progress moves."""
        self.status = await self.app.device.ask("status") or {}
        device = await self.app.device.ask("device") or {}
        if not self.status.get("ready"):
            device["megabytes"] = None
        changed, self.device = device != self.device, device
        self.readiness.show(self._readiness(), *self._update())
        if changed:
            self.details.show(*self._install(), *self._storage(), *self._version())

    def _readiness(self) -> ft.Control:
        kit, t, palette, status = self.kit, self.t, self.palette, self.status
        if status.get("ready"):
            return self._card("offline_pin", palette.accent, t("offline.ready"), t("offline.ready.help"))
        if not status.get("secure"):
            text = t("offline.in_app" if self.device.get("in_app") else "offline.insecure")
            return self._card("cloud_off", palette.danger, t("offline.not_ready"), text)
        if cause := self._cause():
            retry = kit.button(t("shell.retry"), self._check, icon="refresh")
            text = t("offline.failed", cause=cause)
            return self._card("cloud_off", palette.danger, t("offline.not_ready"), text, retry)
        progress = status.get("progress") or 0
        bar = ft.ProgressBar(progress, color=palette.accent, bgcolor=palette.line)
        heading = t("offline.loading", percent=int(progress * 100))
        return self._card("downloading", palette.warning, heading, t("offline.loading.help"), bar)

    def _update(self) -> list[ft.Control]:
        kit, t, status = self.kit, self.t, self.status
        cause = self._cause() if status.get("ready") else ""
        trouble = [kit.banner(t("offline.update.failed", cause=cause))] if cause else []
        if status.get("update"):
            agree = kit.primary(t("offline.update.now"), self._apply_update)
            heading, text = t("offline.update"), t("offline.update.help")
            return [self._card("system_update", self.palette.text, heading, text, agree), *trouble]
        return trouble

    def _cause(self) -> str:
        """Why the last download or update failed, in a sentence."""
        cause = self.status.get("cause")
        return (
            self.t(f"offline.cause.{cause if cause in CAUSES else 'browser'}")
            if self.status.get("failed")
            else ""
        )

    def _install(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        heading = kit.section(t("offline.install"))
        if self.device.get("installed"):
            return [heading, kit.text(t("offline.installed"))]
        android: list[ft.Control] = [
            kit.text(t("offline.android"), bold=True),
            kit.text(t("offline.android.help"), size=15),
        ]
        iphone = [
            kit.text(t("offline.iphone"), bold=True),
            kit.text(t("offline.iphone.help"), size=15),
            kit.caption(t("offline.iphone.warning")),
        ]
        ways = [*iphone, *android] if self.device.get("apple") else [*android, *iphone]
        if self.device.get("installable"):
            ways.insert(0, kit.primary(t("offline.install.now"), self._install_now, icon="install_mobile"))
        return [heading, *ways]

    def _storage(self) -> list[ft.Control]:
        kit, t, device = self.kit, self.t, self.device
        controls = [kit.section(t("offline.storage"))]
        if device.get("persisted"):
            controls.append(kit.text(t("offline.persisted")))
        else:
            ask = kit.button(t("offline.persist"), self._persist, icon="lock")
            controls += [kit.banner(t("offline.not_persisted")), ask]
        if megabytes := device.get("megabytes"):
            controls.append(kit.caption(t("offline.usage", **megabytes)))
        return controls

    def _version(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        controls = [kit.section(t("offline.version")), kit.text(str(self.status.get("version") or "?"))]
        if self.status.get("secure"):
            controls.append(kit.button(t("offline.update.check"), self._check, icon="refresh"))
        return controls

    def _card(self, icon: str, color: str, heading: str, text: str, *more: ft.Control) -> ft.Control:
        kit = self.kit
        top = kit.row(kit.icon(icon, color=color, size=32), kit.title(heading, color=color, expand=True))
        return kit.card(top, kit.text(text), *more)

    async def _install_now(self) -> None:
        await self.app.device.ask("install")
        await self.follow_status()

    async def _apply_update(self) -> None:
        await self.app.step_away()
        self.app.page.run_task(self.app.device.ask, "apply_update")

    def _persist(self) -> None:
        """The browser may put the question to the user, so taps do not wait for its answer."""

        async def ask() -> None:
            if not await self.app.device.ask("persist"):
                self.app.toast(self.t("offline.persist.refused"))
            await self._follow_if_shown()

        self.app.page.run_task(ask)

    def _check(self) -> None:
        """A poor connection can take minutes to answer, so taps do not wait for it."""

        async def ask() -> None:
            await self.app.device.ask("check_update")
            await self._follow_if_shown()
            if self.app.screen is self and self.status.get("ready"):
                self.app.toast(self._check_outcome())

        self.app.toast(self.t("offline.update.checking"))
        self.app.page.run_task(ask)

    def _check_outcome(self) -> str:
        if self.status.get("update"):
            return self.t("offline.update")
        if cause := self._cause():
            return self.t("offline.update.failed", cause=cause)
        return self.t("offline.update.none")

    async def _follow_if_shown(self) -> None:
        await self.app.handle(lambda: self.follow_status() if self.app.screen is self else None)


def resolve(app: App, parts: list[str]) -> Screen | None:
    if parts:
        return None
    return OfflineScreen(app) if app.device.is_web_app else ServedScreen(app)
