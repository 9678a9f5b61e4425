"""When something happened, and what to tell of a wrong clock."""

from larpref.errors import Refusal
from larpref.journal import Journal
from larpref.journal.drift import Drift
from larpref.locale import Translator

_UNITS = (("days", 86_400_000), ("hours", 3_600_000), ("minutes", 60_000))


def when(t: Translator, journal: Journal, instant: int, *, year: bool = False) -> str:
    form = t("printing.time_format" if year else "desk.time_format")
    return journal.local_time(max(0, instant)).strftime(form)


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
