"""One step at a time. Each tries the real thing, and asks only what a script cannot know."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal

import flet as ft

from larpref.errors import Refusal
from larpref.ui.app import App
from larpref.ui.device import Bell
from larpref.ui.files import Sent, confirm_copy, sharing
from larpref.ui.screen import Screen
from larpref.ui.screens.check import RESTART, awaits_restart
from larpref.ui.screens.check.report import (
    NO_FAULT,
    STEPS,
    advice,
    finding,
    known_results,
    report_text,
    result_row,
)
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.buttons import Button

RESULTS = "check"
BELL_WAIT_MS = 15_000
BELL_LASTS_MS = 2000
WEB_APP_ONLY = ("offline", "camera", "bell")
Stage = Literal["ready", "trying", "restart", "ringing", "asking", "failed"]


class CheckScreen(Screen):
    tabs = False
    step: str | None
    """None once all are done."""
    _copy: Button

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.results = known_results(app.t, app.journal.preferences.get(RESULTS))
        self.facts: dict[str, Any] = {}
        self._attempt = self._bell_at = 0
        self._choose_step()
        self._stage: Stage = "restart" if self.step == "offline" and awaits_restart(app) else "ready"
        self._watching = False

    def title(self) -> str:
        return self.t("menu.check")

    def refresh(self) -> None:
        """Nothing here comes from the sheets."""

    def body(self) -> list[ft.Control]:
        kit, t, step = self.kit, self.t, self.step
        if step is None:
            return self._report()
        heading = kit.row(
            kit.icon(STEPS[step], color=self.palette.accent, size=32),
            kit.title(t(f"check.{step}"), expand=True),
            kit.numeral(f"{list(STEPS).index(step) + 1}/{len(STEPS)}", size=22),
        )
        done = [result_row(self.app, *each) for each in self.results.items() if each[0] != step]
        intro = [] if done else [kit.caption(t("check.intro"))]
        return [kit.card(heading, *self._instructions(step)), *intro, *done]

    def dock(self) -> list[ft.Control]:
        kit, t, step = self.kit, self.t, self.step
        if step is None:
            self._copy = kit.primary(
                t("check.copy"), lambda: confirm_copy(self.app, t("check.copied")), icon="content_copy"
            )
            self._show_report()
            return [kit.button(t("check.again"), partial(self._redo, *STEPS), icon="refresh"), self._copy]
        skipping = partial(self._conclude, "skipped")
        skip = kit.big(t("check.skip"), skipping)
        match self._stage:
            case "ready":
                buttons = [skip, self._try_button(step)]
            case "restart":
                never = kit.button(t("check.offline.never"), partial(self._conclude, "no_start"))
                return [never, kit.grid([skip, kit.primary(t("check.offline.reload"), self._restart)])]
            case "asking":
                no = kit.big(t("check.no"), partial(self._conclude, "unnoticed"))
                yes = kit.primary(t("check.yes"), partial(self._conclude, "ok"))
                again = kit.button(t("shell.retry"), partial(self._redo, step))
                return [kit.grid([kit.button(t("check.skip"), skipping), again]), kit.grid([no, yes])]
            case "failed":
                retry = kit.big(t("shell.retry"), partial(self._redo, step))
                buttons = [retry, kit.primary(t("check.next"), self._next)]
            case _:
                buttons = [skip, kit.primary(t("check.trying"), lambda: None, enabled=False)]
        return [kit.grid(buttons)]

    def restarted(self) -> None:
        """The app has just started: with no network, if the user did as asked."""
        self.step = "offline"
        self._in_background(partial(self.app.device.ask, "check_network"))

    # What shows

    def _instructions(self, step: str) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if self._stage == "failed":
            found = kit.banner(finding(t, step, self.results[step]), "danger")
            return [found, *(kit.text(line, size=15) for line in advice(t, step, self.results[step]))]
        if self._stage == "ringing":
            self.wake_at(self._bell_at + BELL_LASTS_MS, self._bell_over)
            return [kit.text(t("check.bell.ringing"), bold=True), kit.countdown(self._bell_at, size=56)]
        return [kit.text(t(f"check.{step}.{'ready' if self._stage == 'trying' else self._stage}"))]

    def _try_button(self, step: str) -> ft.Control:
        trials: dict[str, Action] = {
            "offline": self._try_offline,
            "storage": partial(self._in_background, self._storage),
            "camera": partial(self._in_background, partial(self.app.device.ask, "check_camera")),
            "vibration": self._try_vibration,
            "bell": self._try_bell,
        }
        button = self.kit.primary(self.t("check.try"), trials.get(step, lambda: None))
        if step != "share":
            return button
        content = self.t("check.share.content").encode()
        return sharing(self.app, button, "larpref-test.txt", content, self._shared)

    def _report(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        faults = [step for step, result in self.results.items() if result not in NO_FAULT]
        verdict = "faults" if faults else "partial" if "skipped" in self.results.values() else "fine"
        controls = [kit.banner(t(f"check.{verdict}"), "good" if verdict == "fine" else "warning")]
        for step, result in self.results.items():
            controls.append(result_row(self.app, step, result))
            controls += [kit.text(line, size=15) for line in advice(t, step, result)]
            if result not in ("ok", "elsewhere"):
                label = t("check.redo", name=t(f"check.{step}"))
                controls.append(kit.button(label, partial(self._redo, step), height=48, size=18))
        self._text = kit.caption()
        self.wake_at(self.app.now(), self._gather_facts)
        return [*controls, kit.section(t("check.report")), kit.card(self._text)]

    async def _gather_facts(self) -> None:
        if self.step is None:
            ask = self.app.device.ask
            for name in ("check_facts", "device", "status"):
                self.facts |= await ask(name) or {}
            self.facts["awake_fault"] = await ask("awake_fault")
            self._show_report()

    def _show_report(self) -> None:
        text = report_text(self.app, self.results, self.facts)
        self.kit.set(self._text, value=text)
        self.kit.set(self._copy.box, action=ft.CopyToClipboard(text))

    # The trials

    async def _try_offline(self) -> None:
        status = await self.app.device.ask("status") or {}
        if not status.get("ready"):
            await self._conclude("not_ready" if status.get("secure") else "unable")
            return
        await self.app.journal.set_preferences(**{RESTART: self.app.now()})
        self._enter("restart")

    async def _restart(self) -> None:
        await self.app.journal.set_preferences(**{RESTART: self.app.now()})
        self.app.page.run_task(self.app.device.ask, "check_restart")

    async def _storage(self) -> str:
        written: list[bool] = []

        async def write() -> None:
            with suppress(Refusal):
                await self.app.journal.mark_time()
                written.append(True)

        await self.app.handle(write)
        if not written:
            return "unwritable"
        device = self.app.device
        return "unprotected" if device.is_web_app and not await device.ask("persist") else "ok"

    async def _shared(self, sent: Sent) -> None:
        if self.app.screen is not self or self.step != "share":
            return
        if sent == "unknown":
            self._enter("asking")
        else:
            await self._conclude("ok" if sent == "shared" else sent)

    async def _try_vibration(self) -> None:
        device = self.app.device
        if (await device.ask("check_facts") or {}).get("vibrates") is False:
            device.flash()
            await self._conclude("unable")
        else:
            device.buzz()
            self._enter("asking")

    async def _try_bell(self) -> None:
        self._bell_at = self.app.now() + BELL_WAIT_MS
        bell = Bell(self.app.journal.wall_time(self._bell_at), self.t("check.bell"), self.t("menu.check"))
        await self.app.device.ask("check_bell", bell._asdict())
        self._enter("ringing")

    async def _bell_over(self) -> None:
        if self._stage == "ringing":
            result = await self.app.device.ask("check_rang") or "stopped"
            if result == "ok":
                self._enter("asking")
            else:
                await self._conclude(result)

    # From step to step

    def _in_background(self, trial: Callable[[], Awaitable[str | None]]) -> None:
        """The phone may put a question to the user, who can skip the step meanwhile."""
        self._enter("trying")
        attempt = self._attempt

        async def run() -> None:
            result = await trial() or "failed"
            await self.app.handle(lambda: self._conclude(result) if attempt == self._attempt else None)

        self.app.page.run_task(run)

    def _enter(self, stage: Stage) -> None:
        """Gives up the trial under way, if any."""
        if self._stage in ("trying", "ringing"):
            self.app.page.run_task(self.app.device.ask, "check_stop")
        self._attempt += 1
        self._stage = stage
        if not self._watching:
            self._watching = True
            self.app.after_each_action(self._stop_if_left)
        if self.app.screen is self:
            self.rebuild()

    def _stop_if_left(self, app: App) -> None:
        if app.screen is not self and self._stage in ("trying", "ringing"):
            self._enter("ready")

    async def _conclude(self, result: str) -> None:
        if self.step is None:
            return
        self.results = known_results(self.t, self.results | {self.step: result})
        await self._store()
        if result in NO_FAULT:
            self._next()
        else:
            self._enter("failed")

    def _next(self) -> None:
        self._choose_step()
        self._enter("ready")

    async def _redo(self, *steps: str) -> None:
        self.results = {step: result for step, result in self.results.items() if step not in steps}
        await self._store()
        self._next()

    def _choose_step(self) -> None:
        if not self.app.device.is_web_app:
            self.results = known_results(self.t, self.results | dict.fromkeys(WEB_APP_ONLY, "elsewhere"))
        self.step = next((step for step in STEPS if step not in self.results), None)

    async def _store(self) -> None:
        """A phone that cannot store is still worth checking."""
        with suppress(Refusal):
            await self.app.journal.set_preferences(**{RESULTS: self.results, RESTART: None})
