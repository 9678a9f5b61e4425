"""What every kind of row is told with: names, conditions and cases."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from larpref.basis import Basis
from larpref.larp.scene import is_among
from larpref.locale import Translator
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.adaptations import Adaptable
from larpref.rulebook.cases import Case, Conditional, Deed, Row, Sourced, When
from larpref.rulebook.entries import Topic
from larpref.rulebook.rows import OK, Keyword
from larpref.wording.terms import ban_name, capital, figures, gauge_name, say, state_name, terms

C = TypeVar("C", bound=Conditional)


class Fact(NamedTuple):
    text: str
    topic: Topic = "does"
    mark: Basis | None = None
    """Its row's, by default."""


def least_firm(parts: Iterable[Sourced]) -> Basis | None:
    return max((part.mark for part in parts if part.mark), key=list(Basis).index, default=None)


class Teller:
    """Words one page. `mentioned` collects the keys of the rows that it has named."""

    def __init__(self, t: Translator, rules: Rulebook) -> None:
        self.t, self.rules = t, rules
        self.mentioned: list[str] = []
        self._terms = terms(t, rules)

    def __call__(self, key: str, /, **values: object) -> str:
        return self.t(f"ref_larp.{key}", **self._terms | values)

    def fact(self, key: str, topic: Topic = "does", /, **values: object) -> Fact:
        return Fact(self(key, **values), topic)

    def own(self, text: Text) -> str:
        """The rulebook's words."""
        return say(self.t, text, **figures(self.rules) if "{" in text(self.t.language) else {})

    def mark(self, table: Adaptable, key: str) -> Basis | None:
        """For a figure that organisers may have set on the phone, in a row that stays the book's."""
        return Basis.HOUSE if key in self.rules.adapted.get(table, ()) else None

    # Names

    def listed(self, words: Iterable[str], by: str = "and") -> str:
        *first, last = dict.fromkeys(words) or [""]
        return self(f"list.{by}", first=", ".join(first), last=last) if first else last

    def names(self, table: Mapping[str, Row], keys: Iterable[str], by: str = "and") -> str:
        return self.listed((self._name(table[key]) for key in keys), by)

    def gauges(self, keys: Iterable[str], by: str = "and") -> str:
        self.mentioned += (keys := list(keys))
        return self.listed((gauge_name(self.t, self.rules, key) for key in keys), by)

    def states(self, *keys: str) -> str:
        self.mentioned += (key for key in keys if key != OK)
        return self.listed((self("quoted", words=state_name(self.t, self.rules, key)) for key in keys), "or")

    def keywords(self, keys: Sequence[str]) -> str:
        """Groups are spelt out."""
        rows: Iterable[Keyword] = (*self.rules.calls.values(), *self.rules.called_effects.values())
        return self.listed((self._name(row) for row in rows if is_among(row, keys)), "or") or ", ".join(keys)

    def effects(self, keys: Sequence[str], by: str = "and") -> str:
        """Groups and families are spelt out."""
        rows = (row for row in self.rules.effects.values() if is_among(row, keys) or row.family in keys)
        return self.listed(map(self._name, rows), by) or ", ".join(keys)

    def bans(self, keys: Iterable[str]) -> str:
        return ", ".join(ban_name(self.t, self.rules, key) for key in keys)

    def levels(self, key: str, figures: Mapping[str, int]) -> str:
        return self.listed(self(key, pool=self.gauges([pool]), level=n) for pool, n in figures.items())

    def _name(self, row: Row) -> str:
        self.mentioned.append(row.key)
        return say(self.t, row.title)

    # Conditions

    def condition(self, part: Conditional, besides: str = "") -> str:
        """Such as "if the blow carries X, unless it is parried". Empty for what always applies."""
        when = self.listed(filter(None, (besides, *(self._asked(part.when) if part.when else ()))))
        unless = [self._clauses(each) for each in part.unless if self._may_hold(each)]
        parts = [self("if", clauses=when)] if when else []
        if unless:
            parts.append(self("unless", clauses=self.listed(unless, "or_if")))
        return ", ".join(parts)

    def may_apply(self, part: Conditional) -> bool:
        """False if the switches in force rule it out."""
        always = (each for each in part.unless if self._may_hold(each) and _asks_nothing(each))
        return (not part.when or self._may_hold(part.when)) and not any(always)

    def in_order(self, cases: Iterable[C]) -> Iterator[tuple[str, C]]:
        """The cases that can be reached, each with its condition."""
        link = ""
        for case in filter(self.may_apply, cases):
            condition, continues = self.condition(case), getattr(case, "continues", False)
            yield ", ".join(filter(None, (link, condition))), case
            if not (condition or continues):
                return
            link = self("besides" if continues else "otherwise")

    def line(self, condition: str, outcome: str) -> str:
        return capital(self("case", condition=condition, outcome=outcome) if condition else outcome) + "."

    def _may_hold(self, when: When) -> bool:
        return not when.variant or any(map(self.rules.setting, when.variant))

    def _clauses(self, when: When) -> str:
        return self.listed(self._asked(when))

    def _asked(self, when: When) -> Iterator[str]:
        rules = self.rules
        if when.calls:
            yield self("when.calls", names=self.keywords(when.calls))
        if when.only_calls:
            yield self("when.only_calls", names=self.names(rules.calls, when.only_calls, "or"))
        elif when.only_calls is not None:
            yield self("when.no_call")
        if when.bypasses:
            yield self("when.bypasses", names=self.gauges(when.bypasses, "or"))
        if when.on:
            yield self("when.on", names=self._spots(rules.places, when.on))
        if when.circumstances:
            yield self("when.with", names=self._spots(rules.circumstances, when.circumstances))
        if when.numbered is not None:
            yield self("when.numbered" if when.numbered else "when.unnumbered")
        if when.damaging is not None:
            yield self("when.damaging" if when.damaging else "when.harmless")
        if when.trait:
            yield self("when.trait", names=self.names(rules.protections, when.trait, "or"))
        if when.state:
            yield self("when.state", names=self.states(*when.state))
        if when.under:
            yield self("when.under", names=self.names(rules.effects, when.under, "or"))
        if when.at_most:
            yield self.levels("when.at_most", when.at_most)
        if when.helmet:
            yield self.listed((self(f"when.helmet.{material}") for material in when.helmet), "or")

    def _spots(self, table: Mapping[str, Row], keys: Iterable[str]) -> str:
        return self.listed((self("quoted", words=say(self.t, table[key].title)) for key in keys), "or")

    # What a blow does

    def cases(self, cases: Iterable[Case], heading: str = "") -> Iterator[Fact]:
        """One fact, since each line means nothing without those above it."""
        if reached := list(self.in_order(cases)):
            lines = (self.told(condition, case) for condition, case in reached)
            if text := "\n".join(filter(None, lines)):
                mark = least_firm(case for _, case in reached)
                yield Fact(f"{heading}\n{text}" if heading else text, mark=mark)

    def told(self, condition: str, deed: Deed) -> str:
        """A deed in a sentence, and then in the rulebook's own words. Empty if there is nothing to say."""
        parts = list(self._to_damage(deed))
        if after := self.listed(self._to_target(deed)):
            clause = deed.only_if and self(f"only_if.{deed.only_if}")
            parts.append(self("provided", outcome=after, clause=clause) if clause else after)
        own = self.own(deed.text) if deed.text else ""
        if re.search(r"{\w+}", own):  # A blank, such as the points lost, that only a real blow can fill.
            own = ""
        if parts:
            return f"{self.line(condition, self('separator').join(parts))} {own}".strip()
        return self.line(condition, own.removesuffix(".") or self("ordinary")) if condition else own

    def _to_damage(self, deed: Deed) -> Iterator[str]:
        if deed.gives or deed.drains:
            for key, gauge in (("deed.gives", deed.gives), ("deed.drains", deed.drains)):
                if gauge:
                    yield self(key, pool=self.gauges([gauge]))
            if deed.damage:
                yield self("deed.gives_unnumbered", n=deed.damage)
        elif deed.damage == 0:
            yield self("deed.harmless_unnumbered" if self.rules.blows.numbers else "deed.harmless")
        elif deed.damage:
            yield self("deed.damage_unnumbered" if self.rules.blows.numbers else "deed.damage", n=deed.damage)
        if deed.add:
            yield self("deed.more" if deed.add > 0 else "deed.less", n=abs(deed.add))
        if deed.multiply != 1:
            whole = deed.multiply == int(deed.multiply)
            yield self("deed.times" if whole else "deed.times_rounded", factor=f"{deed.multiply:g}")
        if deed.stops:
            yield self(f"deed.stops.{deed.stops}")
        if deed.bypasses:
            yield self("deed.bypasses", names=self.gauges(deed.bypasses))

    def _to_target(self, deed: Deed) -> Iterator[str]:
        rules = self.rules
        if deed.set:
            yield self.levels("deed.set", deed.set)
        if deed.state:
            yield self("deed.state", name=self.states(deed.state))
        if deed.lands:
            yield self("deed.lands", names=self.names(rules.effects, deed.lands))
        if deed.cures:
            yield self("deed.cures", names=self.effects(deed.cures))
        if deed.treats:
            yield self("deed.treats", name=self.names(rules.treatments, [deed.treats]))
        if deed.strips:
            yield self("deed.strips", names=self.names(rules.protections, deed.strips))
        if deed.destroys:
            yield self("deed.destroys")
        if deed.remind:
            yield self("deed.remind", note=self.own(rules.reminders[deed.remind].title))
        if deed.answer:
            yield self("deed.answer", words=deed.answer)


def _asks_nothing(when: When) -> bool:
    """Nothing but switches."""
    return when.but(variant=()).model_dump() == When().model_dump()
