"""This device's own settings, which no merge carries. Each is an event whose kind is its key."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from larpref.journal.events import Draft, Event, recording_order
from larpref.journal.shelf import LOCAL


class Preferences:
    """Key by key, the last window to write wins."""

    def __init__(self) -> None:
        self.values: Mapping[str, Any] = MappingProxyType({})
        self._settings: list[Event] = []

    @staticmethod
    def drafts(changes: Mapping[str, object]) -> list[Draft]:
        return [Draft(LOCAL, key, {"value": value}) for key, value in changes.items()]

    def after(self, settings: Iterable[Event]) -> list[Event]:
        """What would be in force with `settings` too, one event for each key."""
        ordered = sorted([*self._settings, *settings], key=recording_order)
        return list({event.kind: event for event in ordered}.values())

    def remember(self, settings: Iterable[Event]) -> None:
        self._settings = self.after(settings)
        self.values = MappingProxyType({event.kind: event.data["value"] for event in self._settings})
