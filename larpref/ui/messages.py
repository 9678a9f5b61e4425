"""What the app tells or asks the user. None of it waits for an answer."""

from collections.abc import Callable

from larpref.errors import Refusal
from larpref.ui.navigator import Navigator
from larpref.ui.widgets.base import Action


class Messages:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._hints: list[Callable[[], str]] = []

    def toast(self, text: str) -> None:
        self._navigator.shell.toast.show(text)

    def hint(self, text: Callable[[], str]) -> None:
        """A toast that waits until it disturbs nobody."""
        self._hints.append(text)

    def give_hint(self) -> None:
        if self._hints:
            self.toast(self._hints.pop(0)())

    def alert(self, text: str, *, title: str | None = None) -> None:
        navigator, kit = self._navigator, self._navigator.shell.kit
        ok = kit.primary(kit.t("common.ok"), navigator.close_panel)
        navigator.panel(title or kit.t("shell.notice"), kit.text(text), ok)

    def confirm(
        self, title: str, text: str, on_yes: Action, *, yes: str | None = None, danger: bool = False
    ) -> None:
        """Ask, and return at once. `on_yes` runs if the user agrees."""
        navigator, kit = self._navigator, self._navigator.shell.kit

        def agree() -> object:
            navigator.close_panel()
            return on_yes()

        no = kit.big(kit.t("common.cancel"), navigator.close_panel)
        ok = kit.big(yes or kit.t("common.confirm"), agree, kind="danger" if danger else "primary")
        navigator.panel(title, kit.text(text), kit.grid([no, ok]))

    def report(self, error: Exception) -> None:
        """A refusal gives its reason. Any other failure gets a plain message."""
        t = self._navigator.shell.kit.t
        if isinstance(error, Refusal):
            self.alert(error.message(t), title=t("shell.refused"))
        else:
            self.alert(t("shell.failed_detail"), title=t("shell.failed"))
