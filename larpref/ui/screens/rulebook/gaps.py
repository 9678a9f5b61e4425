"""The forms for what a book leaves out: a state's course, a resource's recovery, prices, an entry."""

import re
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.rulebook import Rulebook
from larpref.rulebook.entries import DESCRIBED, Entry
from larpref.rulebook.features import Prices
from larpref.rulebook.rows import State
from larpref.rulebook.values import MAX_KEY, tidy_key
from larpref.text import fold
from larpref.ui.screens.rulebook.form import Form, Values, commas, span

MAX_LINE = 80


class StateForm(Form):
    table = "states"
    removable = False

    def answers(self, rules: Rulebook) -> Values:
        row = self._row = rules.states.get(self.key or "", State())
        return span(row.lasts) | {
            "lasting": "fixed" if row.lasts else "endless",
            "then_state": row.then or "",
            "tell": self.words(row.tell),
            "healing": row.healed,
            "forbids": list(row.forbids),
            "other_bans": "",
        }

    def fields(self) -> list[ft.Control]:
        t, timed = self.t, self.values["lasting"] == "fixed"
        lasting = self.one("lasting", {way: t(f"adapt.lasting.{way}") for way in ("endless", "fixed")})
        following = self.one_state("then_state", t("adapt.no_sequel"), but=self.key) if timed else []
        ways = (
            ("ends", "works", "fails") if self._row.at or self._row.healing == "ends" else ("works", "fails")
        )
        return [
            *self.name_field(),
            *self.unless_ruled("lasts", [*lasting, self.time()] if timed else lasting),
            *self.unless_ruled("then", following),
            *self.unless_ruled(
                "healing", self.one("healing", {way: t(f"adapt.healing.{way}") for way in ways})
            ),
            *self.unless_ruled("forbids", self.bans()),
            self.paragraph("tell"),
        ]

    def written(self) -> Values:
        row = self.plain("tell", "healing") | self.written_bans()
        if self.values["lasting"] == "endless":
            self.values["then_state"] = self._first["then_state"]
            return row | dict.fromkeys(("lasts", "then", "then_set") if self.changed("lasting") else ())
        if self.changed("lasting", "time", "unit"):
            row["lasts"] = self.lasts()
        if self.changed("then_state"):
            row["then"] = self.state("then_state") or None
        return row


class ResourceForm(Form):
    table = "resources"
    removable = False

    def answers(self, rules: Rulebook) -> Values:
        return {"per_phase": rules.resources[self.key or ""].per_phase}

    def fields(self) -> list[ft.Control]:
        return self.unless_ruled(
            "per_phase", [self.number("per_phase", detail=self.t("adapt.field.per_phase.help"))]
        )

    def written(self) -> Values:
        return {"per_phase": self.values["per_phase"]} if self.changed("per_phase") else {}


class PricesForm(Form):
    table = "forge"

    def answers(self, rules: Rulebook) -> Values:
        return {job: self.words(price) for job, price in (rules.forge and rules.forge.prices) or Prices()}

    def fields(self) -> list[ft.Control]:
        return [
            self.kit.caption(self.t("adapt.prices.help")),
            *(self.line(job, MAX_LINE) for job in Prices.model_fields),
        ]

    def written(self) -> Values:
        return self.plain(*Prices.model_fields)


class EntryForm(Form):
    table = "entries"

    def answers(self, rules: Rulebook) -> Values:
        row = rules.entries.get(self.key or "", Entry())
        names = ", ".join(map(self.words, row.names))
        return {"label": self.words(row.title), "found_by": names, "text": self.words(row.text)}

    def fields(self) -> list[ft.Control]:
        text = self.line("text", multiline=True, min_lines=6, capitalization=ft.TextCapitalization.SENTENCES)
        return [self.line("label", MAX_LINE), self.line("found_by"), text]

    def name(self) -> str:
        """A new entry that has the name of a call, or of any other row, joins that one's page."""
        rules, title = self._rules, self.values["label"].strip()
        key = tidy_key(" ".join(re.findall(r"[^\W_][\w'’-]*", title))[:MAX_KEY])
        if not key:
            raise Refusal("adapt.no_title")
        titles = {fold(self.words(row.title)) for other, row in rules.entries.items() if other != self.key}
        if self.changed("label") and fold(title) in titles:
            raise Refusal("adapt.exists", name=title)
        rows: list[Any] = [row for table in DESCRIBED for row in getattr(rules, table).values()]
        return self.key or next((str(row.key) for row in rows if fold(row.key) == fold(key)), key)

    def written(self) -> Values:
        if self.key is None and not self.values["text"].strip():
            raise Refusal("adapt.needs")
        names = {"names": commas(self.values["found_by"]) or None} if self.changed("found_by") else {}
        return self.plain("label", "text") | names
