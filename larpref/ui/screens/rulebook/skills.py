"""The form of a skill, a spell or a potion."""

import flet as ft

from larpref.errors import Refusal
from larpref.larp.parser import parse_call
from larpref.larp.sheet import MAX_SHOUT
from larpref.rulebook import Rulebook, adapting
from larpref.rulebook.rows import Gauge
from larpref.rulebook.skills import KINDS, Skill
from larpref.ui.screens.rulebook.form import Form, Values, commas, span
from larpref.wording.terms import ban_name, say

USUAL = -1


class SkillForm(Form):
    table = "skills"

    def answers(self, rules: Rulebook) -> Values:
        row = self._row = rules.skills.get(self.key or "", Skill())
        self._spent = self._rules.spent_resources
        cost = {f"cost:{key}": USUAL if row.cost is None else row.cost.get(key, 0) for key in self._spent}
        gain = {f"gain:{key}": row.gain.get(key, 0) for key in self._gained()}
        return (
            span(row.lasts)
            | cost
            | gain
            | {
                "kind": row.kind,
                "names": ", ".join(row.names),
                "tell": self.words(row.tell),
                "doses": row.doses or 0,
                "say": row.say or "",
                "call": row.call or "",
                "needs": list(row.needs),
                "benefit": row.lands[0] if row.lands else "",
                "treats": row.treats or "",
                "boon": row.boon,
            }
        )

    def label(self, name: str) -> str:
        way, _, key = name.partition(":")
        return (
            self.t(f"skills.{way}", name=say(self.t, self._rules.gauges[key].brief))
            if key
            else super().label(name)
        )

    def fields(self) -> list[ft.Control]:
        kit, t, rules, values = self.kit, self.t, self._rules, self.values
        effects = {key: say(t, row.title) for key, row in rules.effects.items()}
        cures = {key: say(t, row.title) for key, row in rules.treatments.items()}
        return [
            *self.name_field(),
            *self.one("kind", {kind: t(f"skills.kind.{kind}") for kind in KINDS}),
            *(self.number(f"cost:{key}", low=USUAL, lowest="–") for key in self._spent),
            self.number("doses", lowest="–"),
            kit.caption(self._usual()),
            *[self.line("call", MAX_SHOUT)] * rules.has_calls,
            self.line("say", MAX_SHOUT),
            self.paragraph("tell"),
            self.line("names"),
            kit.section(t("skills.for_user")),
            *(self.number(f"gain:{key}") for key in self._gained()),
            *(self.one("benefit", {"": t("adapt.no_effect"), **effects}) if effects else []),
            *(self.one("treats", {"": t("sheets.none"), **cures}) if cures else []),
            kit.switch(self.label("boon"), values["boon"], lambda on: values.update(boon=on)),
            kit.caption(t("skills.lasts")),
            self.time(),
            *self.several("needs", {key: ban_name(t, rules, key) for key in rules.forbiddable}),
        ]

    def written(self) -> Values:
        values = self.values
        row = self.plain("kind", "tell", "doses", "say", "call", "needs", "treats", "boon")
        if row.get("call"):
            parse_call(row["call"], self._rules)
        names = [adapting.checked_name(name) for name in commas(values["names"])]
        for name in (self.name(), *names):
            if (other := self._rules.skill_named(name)) and other.key != self.key:
                raise Refusal("adapt.taken", name=name, other=other.title)
        if self.changed("names"):
            row["names"] = names or None
        cost = {key: values[f"cost:{key}"] for key in self._spent if values[f"cost:{key}"] != USUAL}
        if self.changed(*(f"cost:{key}" for key in self._spent)):
            row["cost"] = {key: points for key, points in cost.items() if points} if cost else None
        gain = {key: points for key in self._gained() if (points := values[f"gain:{key}"])}
        if self.changed(*(f"gain:{key}" for key in self._gained())):
            row["gain"] = gain or None
        if self.changed("benefit"):
            row["lands"] = (
                list(dict.fromkeys(filter(None, (values["benefit"], *self._row.lands[1:])))) or None
            )
        timed = values["time"].strip()
        if timed and not (
            values["benefit"] or values["boon"] or gain.keys() & set(self._rules.temporary_pools)
        ):
            raise Refusal("skills.nothing_lasts")
        if self.changed("time", "unit"):
            row["lasts"] = self.lasts() if timed else None
        return row

    def _gained(self) -> dict[str, Gauge]:
        """A fixed score is not gained, unless the file says so."""
        rules = self._rules
        kept = (*rules.pools, *self._spent, *self._row.gain)
        return {key: row for key, row in rules.gauges.items() if key in kept}

    def _usual(self) -> str:
        """What a dash stands for, for the kind that is chosen."""
        t, rules, kind = self.t, self._rules, self.values["kind"]
        cost = rules.skill_kinds[kind].cost if kind in rules.skill_kinds else {}
        parts = [f"{points} {say(t, rules.gauges[key].brief)}" for key, points in cost.items()]
        doses = t("skills.doses", n=1) if kind == "potion" else t("skills.unlimited")
        return t("skills.dash", usual=", ".join([*(parts or [t("skills.free")]), doses]))
