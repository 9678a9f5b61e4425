"""What to tell of a wrong clock."""

from larpref.errors import Refusal
from larpref.journal.drift import Drift

_UNITS = (("days", 86_400_000), ("hours", 3_600_000), ("minutes", 60_000))


def drift_notes(drift: Drift) -> list[Refusal]:
    """Nothing under a minute. The figure is rounded, and is in the largest unit of which it has two."""
    if not drift.noticeable:
        return []
    unit, length = next((each for each in _UNITS if drift.apart >= 2 * each[1]), _UNITS[-1])
    gap = Refusal(f"clocks.{unit}", n=round(drift.apart / length))
    return [Refusal("clocks.ours" if drift.ours else "clocks.theirs", gap=gap)]
