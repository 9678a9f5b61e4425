"""The forms of what is shouted: a call and an effect."""

from typing import get_args

import flet as ft

from larpref.errors import Refusal
from larpref.larp.effects import endings_of
from larpref.larp.words import is_taken
from larpref.rulebook import Rulebook, adapting
from larpref.rulebook.adaptations import listed
from larpref.rulebook.cases import Case
from larpref.rulebook.rows import Effect, Ending, Qualifier
from larpref.text import fold
from larpref.ui.screens.rulebook.form import Form, Values, commas, span
from larpref.wording.terms import capital, say, terms

MAX_ANSWER = 80


class KeywordForm(Form):
    def written_names(self) -> Values:
        names = [adapting.checked_name(name) for name in commas(self.values["names"])]
        for name in (self.name(), *names):
            if name not in (self.key, *commas(self._first["names"])) and is_taken(name, self._rules):
                raise Refusal("adapt.reserved", name=name)
        return {"names": names or None} if self.changed("names") else {}

    def effects(self) -> dict[str, str]:
        names = {key: say(self.t, row.title) for key, row in self._rules.effects.items()}
        return {"": self.t("adapt.no_effect"), **dict(sorted(names.items(), key=lambda pair: fold(pair[1])))}


def _is_passage(case: Case) -> bool:
    """Whether all it does is to take someone from some states into another."""
    asked = case.when.model_fields_set if case.when else None
    return asked == {"state"} and case.model_fields_set == {"when", "state"}


class CallForm(KeywordForm):
    table = "calls"

    def answers(self, rules: Rulebook) -> Values:
        row = self._row = rules.calls.get(self.key or "", Qualifier())
        passage = next(filter(_is_passage, row.cases), None)
        return {
            "names": ", ".join(row.names),
            "tell": self.words(row.tell),
            "damage": -1 if row.damage is None else row.damage,
            "max_damage": row.max_damage or 0,
            "bypasses": list(row.bypasses),
            "lands": row.lands[0] if row.lands else "",
            "answer": row.answer or "",
            "to_state": (passage.state if passage else row.state) or "",
            "from_states": list(passage.when.state) if passage and passage.when else [],
        }

    def fields(self) -> list[ft.Control]:
        t, rules = self.t, self._rules
        pools = {key: say(t, pool.title) for key, pool in rules.pools.items() if pool is not rules.life}
        damage = self.number(
            "damage", low=-1, lowest=t("adapt.usual_damage"), detail=t("adapt.field.damage.help")
        )
        most = [self.number("max_damage", lowest=t("adapt.no_most"))] if rules.blows.numbers else []
        passage = self.one_state("to_state", t("adapt.no_state"))
        if self.values["to_state"] and (states := self.several("from_states", self.states())):
            passage += [*states, self.kit.caption(t("adapt.field.from_states.help"))]
        return [
            *self.name_field(),
            self.line("names"),
            self.paragraph("tell"),
            *self.unless_ruled("damage", [damage]),
            *self.unless_ruled("max_damage", most),
            *self.unless_ruled("bypasses", self.several("bypasses", pools)),
            *self.unless_ruled("lands", self.one("lands", self.effects()) if rules.effects else []),
            *self.unless_ruled("cases", passage),
            *self.unless_ruled("answer", [self.line("answer", MAX_ANSWER)]),
        ]

    def written(self) -> Values:
        values = self.values
        row = self.written_names() | self.plain("tell", "max_damage", "bypasses", "answer")
        if self.changed("damage"):
            row["damage"] = None if values["damage"] < 0 else values["damage"]
        if self.changed("lands"):
            row["lands"] = list(dict.fromkeys(filter(None, (values["lands"], *self._row.lands[1:])))) or None
        if self.changed("to_state", "from_states"):
            state, sources = self.state("to_state"), values["from_states"]
            cases = listed(adapting.written(self._rules.source, self.table, self.key or "").get("cases"))
            at = next((n for n, case in enumerate(self._row.cases) if _is_passage(case)), None)
            passage = [{"when": {"state": sources}, "state": state}] if state and sources else []
            cases[slice(0, 0) if at is None else slice(at, at + 1)] = passage
            row |= {"cases": cases or None, "state": state if state and not sources else None}
        return row


class EffectForm(KeywordForm):
    table = "effects"

    def answers(self, rules: Rulebook) -> Values:
        row = self._row = rules.effects.get(self.key or "", Effect())
        usual = "usual" if rules.durations else "cured" if self.key else "fixed"
        timed = "fixed" if row.lasts else usual
        return span(row.lasts) | {
            "names": ", ".join(row.names),
            "tell": self.words(row.tell),
            "family": row.family or "",
            "beneficial": row.beneficial,
            "lasting": "instant" if row.instant else "cured" if row.until_cured else timed,
            "forbids": list(row.forbids),
            "other_bans": "",
            "ended_by": list(endings_of(row, rules)),
            "then": row.then.effect if row.then else "",
        }

    def fields(self) -> list[ft.Control]:
        t, rules, values = self.t, self._rules, self.values
        families = {"": t("adapt.no_family")} | {
            key: capital(say(t, row.title)) for key, row in rules.families.items()
        }
        ways = [*(["usual"] if rules.durations else []), "fixed", "cured", "instant"]
        lasting = self.one("lasting", {way: t(f"adapt.lasting.{way}") for way in ways})
        controls = [
            *self.name_field(),
            self.line("names"),
            self.paragraph("tell"),
            *(self.one("family", families, self._inherit_endings) if rules.families else []),
            *self.unless_ruled("lasts", [*lasting, self.time()] if values["lasting"] == "fixed" else lasting),
        ]
        if values["lasting"] == "instant":
            return controls
        endings = {
            ending: t(f"adapt.ending.{ending.replace(' ', '_')}", **terms(t, rules))
            for ending in get_args(Ending)
            if rules.combat
            or ending not in ("caster out of combat", "attacking")
            or ending in values["ended_by"]
        }
        others = {key: name for key, name in self.effects().items() if key != self.key}
        return [
            *controls,
            *self.unless_ruled("forbids", self.bans()),
            *self.unless_ruled("ended_by", self.several("ended_by", endings)),
            *self.unless_ruled("then", self.one("then", others) if len(others) > 1 else []),
            self.kit.switch(
                self.label("beneficial"), values["beneficial"], lambda on: values.update(beneficial=on)
            ),
        ]

    def _inherited(self) -> list[str]:
        family = self._rules.families.get(self.values["family"])
        return list(family.ended_by) if family else []

    def _inherit_endings(self) -> None:
        """An effect that has no endings of its own follows its family's."""
        usual = [[], *(list(family.ended_by) for family in self._rules.families.values())]
        if self._row.ended_by is None and self.values["ended_by"] in usual:
            self.values["ended_by"] = self._inherited()

    def written(self) -> Values:
        values = self.values
        row = self.written_names() | self.plain("tell", "family", "beneficial") | self.written_bans()
        if self.key is None or self.changed("lasting", "time", "unit"):
            way = values["lasting"]
            row |= {
                "lasts": self.lasts() if way == "fixed" else None,
                "lasts_max": None,
                "until_cured": way == "cured" or None,
                "instant": way == "instant" or None,
            }
        if self.changed("ended_by", "family"):
            row["ended_by"] = None if values["ended_by"] == self._inherited() else values["ended_by"]
        if self.changed("then"):
            row["then"] = {"effect": values["then"]} if values["then"] else None
        return row
