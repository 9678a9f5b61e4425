"""The first release's name for the default rulebook with its variants. The app does not use it."""

from typing import Any

from larpref.rulebook import Rulebook, builtin


class HouseRules(Rulebook):
    """`HouseRules(cap=14)` is `builtin().varied({"cap": 14})`, whose variants read as fields."""

    def __init__(self, **changes: object) -> None:
        self.__setstate__(builtin().varied(changes).__getstate__())

    def __getattr__(self, name: str) -> Any:
        if name not in builtin().variants:
            raise AttributeError(name)
        return self.setting(name)


DEFAULT_RULES = HouseRules()
