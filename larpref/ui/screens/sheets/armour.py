"""Keeps a form's armour and its points in agreement: there is never one without the other.

This is the form's work rather than the engine's, so that a recorded correction replays as it was entered.
"""

from collections.abc import Mapping
from typing import Any

from larpref.rulebook import Rulebook


def _torso_points(rules: Rulebook) -> dict[str, int]:
    """What a bare torso of each of a sheet's two materials is worth at check-in, or else 1."""
    points = {"leather": 1, "metal": 1}
    checkin = rules.checkin
    for kind in checkin.kinds.values():
        if kind.coverage and kind.coverage.pool == rules.armour_pool:
            for key, worth in reversed(kind.coverage.torso.items()):
                metal = key in checkin.materials and checkin.materials[key].metal
                points["metal" if metal else "leather"] = max(1, worth)
    return points


class ArmourLink:
    """For a form with `material` and its points in `field`, and perhaps their maximum, `ps` and `ps_max`."""

    def __init__(self, rules: Rulebook, field: str) -> None:
        self._field, self._torso = field, _torso_points(rules)
        self._material = "leather"
        self._taken_off: dict[str, int] = {}
        self._typed = False

    def follow(self, values: Mapping[str, Any], field: str, value: Any) -> dict[str, Any]:
        """The other values that change when `field` becomes `value`."""
        points = [name for name in (self._field, f"{self._field}_max") if name in values]
        worn, most = values["material"], values[points[-1]]
        self._material = worn or self._material
        if field in points:
            self._typed = True
            most = value if field == points[-1] else max(most, value)
            follows = {self._field: min(values[self._field], most), points[-1]: most, field: value}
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
            return dict.fromkeys(points, self._torso[value])
        if self._typed or held[points[-1]] != self._torso[self._material] or (most and not worn):
            return held
        # A bare torso's worth follows the material, less what was already lost.
        gain = self._torso[value] - self._torso[self._material]
        return {name: max(0, number + gain) for name, number in held.items()}
