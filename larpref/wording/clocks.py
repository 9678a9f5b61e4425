"""What to tell of a wrong clock."""

from larpref.errors import Refusal
from larpref.journal.drift import Drift

_UNITS = (("days", 86_400_000), ("hours", 3_600_000), ("minutes", 60_000))


def drift_notes(drift: Drift) -> list[Refusal]:
    """Nothing under a minute. The figure is rounded, and is in the largest unit of which it has two."""
    if not drift.noticeable:
        return []
    return [Refusal("clocks.ours" if drift.ours else "clocks.theirs", gap=_gap(drift.apart))]


def lead_note(lead: int) -> list[Refusal]:
    """Of the correction in force on this device."""
    key = "phone.clock_ahead" if lead > 0 else "phone.clock_behind"
    return [Refusal(key, gap=_gap(abs(lead)))] if abs(lead) >= _UNITS[-1][1] else []


def _gap(apart: int) -> Refusal:
    unit, length = next((each for each in _UNITS if apart >= 2 * each[1]), _UNITS[-1])
    return Refusal(f"clocks.{unit}", n=round(apart / length))
