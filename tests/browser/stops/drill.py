"""Rounds are drawn by chance, so the tour stops at their first question."""

STOPS = {"drill": ("/drill",), "drill-question": ("/drill", "drill.start")}
