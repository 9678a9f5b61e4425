"""Keeps a form's armour and its PA in agreement: there is never one without the other.

This is the form's work rather than the engine's, so that a recorded correction replays as it was entered.
"""

from collections.abc import Mapping
from typing import Any

from larpref.larp.gear import TORSO_PA


class ArmourLink:
    """For a form with `material` and `pa`, and perhaps `pa_max`, `ps` and `ps_max`."""

    def __init__(self) -> None:
        self._material = "leather"
        self._taken_off: dict[str, int] = {}
        self._typed = False

    def follow(self, values: Mapping[str, Any], field: str, value: Any) -> dict[str, Any]:
        """The other values that change when `field` becomes `value`."""
        points = [name for name in ("pa", "pa_max") if name in values]
        worn, most = values["material"], values[points[-1]]
        self._material = worn or self._material
        if field in points:
            self._typed = True
            most = value if field == points[-1] else max(most, value)
            follows = {"pa": min(values["pa"], most), points[-1]: most, field: value}
            return follows | {"material": self._material if most else None}
        if field in ("ps", "ps_max") and worn is None:
            return self.follow(values, "material", self._material) | {"material": self._material}
        if field != "material" or value == worn:
            return {}
        if value is None:
            self._taken_off = {name: values[name] for name in points} if most else {}
            return dict.fromkeys(points, 0)
        held = {name: values[name] for name in points} if most else self._taken_off
        if not held:
            self._typed = False
            return dict.fromkeys(points, TORSO_PA[value])
        if self._typed or held[points[-1]] != TORSO_PA[self._material] or (most and not worn):
            return held
        # A bare torso's worth follows the material, less what was already lost.
        gain = TORSO_PA[value] - TORSO_PA[self._material]
        return {name: max(0, number + gain) for name, number in held.items()}
