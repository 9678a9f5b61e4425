"""Decisions at check-in: which one stands, and whether it still covers the person.

Each names the decisions that its author had seen. Among those that nobody has seen and replaced, a refusal
stands. The first format named none, so its decisions replace only those of their own device.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from larpref.journal import Event
from larpref.text import encodable

Decision = Literal["accepted", "refused", "overridden"]
DECISIONS = ("accepted", "refused", "overridden")


class Check(NamedTuple):
    decision: Decision
    by: str
    reason: str
    at: int
    findings: tuple[str, ...]
    """Those of that moment. An override waives them."""
    device: str
    gear: tuple[str, ...]
    """A digest of each item as it was when checked."""
    id: str = ""
    figures: Mapping[str, int] | None = None
    """As they were when checked. None in the first format."""
    over: tuple[str, ...] = ()
    """The decisions that its author had seen."""


def read_check(event: Event) -> Check | None:
    data = event.data
    lists = [data.get(name, []) for name in ("findings", "gear", "over")]
    if data.get("decision") not in DECISIONS or not all(isinstance(each, list) for each in lists):
        return None
    by, reason = encodable(data.get("by", "")), encodable(data.get("reason", ""))
    findings, gear, over = (tuple(map(encodable, each)) for each in lists)
    figures = data["figures"] if isinstance(data.get("figures"), dict) else None
    return Check(
        data["decision"], by, reason, event.at, findings, event.device, gear, event.id, figures, over
    )


def unreplaced(checks: Sequence[Check]) -> list[Check]:
    """`checks` are in the order of their recording."""
    seen: set[str] = set()
    last: dict[str, str] = {}
    for check in checks:
        seen.update(check.over)
        if check.figures is None:
            seen.add(last.get(check.device, ""))
            last[check.device] = check.id
    return [check for check in checks if check.id not in seen] or list(checks[-1:])
