"""One line of the benchmark's table."""

from typing import Literal, NamedTuple


class Row(NamedTuple):
    """`ours` over `reference` should be at most `target`; for "faster", its inverse at least that."""

    what: str
    ours: float
    reference: float
    unit: str
    target: float | None
    bound: Literal["at most", "faster"] = "at most"

    @property
    def ratio(self) -> float:
        """Against a reference of 0, as for redraws, it is `ours` itself."""
        if self.bound == "faster":
            return self.reference / self.ours
        return self.ours / self.reference if self.reference else self.ours

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.ratio >= self.target if self.bound == "faster" else self.ratio <= self.target

    def __str__(self) -> str:
        ours, reference = (
            f"{value:,.{2 if value < 10 else 0}f} {self.unit}" for value in (self.ours, self.reference)
        )
        ratio = f"{self.ratio:,.{2 if self.ratio < 100 else 0}f}x"
        figures = f"| {self.what} | {ours} | {reference} | {ratio} |"
        if self.target is None:
            return f"{figures} | |"
        target = f"{self.target:g}x faster" if self.bound == "faster" else f"at most {self.target:g}x"
        return f"{figures} {target} | {'met' if self.met else 'missed'} |"


HEADER = "| What | larpref | Reference | Ratio | Target | |\n|---|---|---|---|---|---|"
