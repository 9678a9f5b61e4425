"""Situations about a topic. The conditions that the rulebook sets on a word say what is worth staging."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.larp.drill.situation import MAX_BLOWS, NOW, Chance, Situation
from larpref.larp.drill.topics import Topic, timed_effects
from larpref.larp.effects import duration_limits, land, usual_duration
from larpref.larp.questions import toggled
from larpref.larp.scene import Scene, is_among
from larpref.larp.sheet import Armour, Item, Sheet
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Conditional, When
from larpref.rulebook.rows import Effect, Keyword, Qualifier
from larpref.rulebook.values import MAX_NUMBER, MAX_SECONDS

T = TypeVar("T")
ITEM = "item"
"""The name of the one object that a target may hold."""
MOST_POOLS = 3
FEW = 5
"""In a game of more life than this, a call is drawn with its number."""


class Stage:
    """Draws situations. Some are refused by the engine or break a limit: the caller draws again."""

    def __init__(self, rules: Rulebook, chance: Chance) -> None:
        self.rules, self.chance = rules, chance
        life = rules.life
        self.scale = min(max(life.start, 3 * rules.blows.damage, 3), life.max or MAX_NUMBER, MAX_NUMBER // 2)

    def draw(self, topic: Topic) -> Situation:
        rules = self.rules
        drawn = Situation(target=self._target(), blow=Blow(call=topic.call or Call()), topic=topic.id(rules))
        match topic.kind:
            case "plain":
                drawn = self._plain(drawn)
            case "call":
                drawn = self._called(drawn, rules.calls[topic.key])
            case "effect":
                drawn = self._called(drawn, rules.effects[topic.key])
            case "creature":
                drawn = drawn.but(creature=topic.key)
            case "limit":
                return self._aimed(self._near_limit(drawn, topic.key)).but(judged=True)
            case _:
                drawn = self._defended(drawn, topic)
        if topic.kind in ("call", "effect", "creature") and rules.protections and self._odds(0.25):
            drawn = drawn.against(traits=(self.chance.choice(list(rules.protections)),))
        return self._aimed(drawn)

    def _odds(self, odds: float) -> bool:
        return self.chance.random() < odds

    def _some(self, among: Iterable[T], count: int) -> list[T]:
        items = list(among)
        self.chance.shuffle(items)
        return items[:count]

    def _target(self) -> Sheet:
        rules, scale = self.rules, self.scale
        outer = [pool for pool in rules.pools.values() if pool is not rules.life]
        held = self._some((p for p in outer if self._odds(0.2 if p.temporary else 0.8)), MOST_POOLS - 1)
        figures = {pool.key: self.chance.randint(1, max(2, 2 * scale // 3)) for pool in held}
        figures[rules.life.key] = self.chance.randint(scale // 2 + 1, scale + 2)
        figures = {key: min(n, rules.pools[key].max or MAX_NUMBER) for key, n in figures.items()}
        fighting = rules.combat.lasts * 1000 if rules.combat and self._odds(0.5) else None
        return new_sheet(rules, "?", figures, combat_ends=fighting)

    def _number(self, row: Qualifier | None = None) -> int:
        most = min(max(3, self.scale), (row and row.max_damage) or MAX_NUMBER)
        return self.chance.randint(min(2, most), most)

    def _plain(self, drawn: Situation) -> Situation:
        if self.rules.blows.numbers and self._odds(0.6):
            return drawn.calling(number=self._number())
        return drawn.but(times=self.chance.randint(2, MAX_BLOWS))

    def _called(self, drawn: Situation, row: Keyword) -> Situation:
        drawn = self._saying(drawn, row)
        rules = self.rules
        parts: list[Conditional] = [row] if isinstance(row, Effect) else []
        if isinstance(row, Qualifier):
            parts += row.cases
            for pool in rules.pools.values():
                named = any(is_among(row, each.when.calls) for each in pool.meets if each.when)
                if named and pool.temporary and self._odds(0.3):
                    drawn = drawn.holding({pool.key: self.chance.randint(1, 2)})
        conditions = [part.when for part in parts if part.when]
        conditions += row.unless if isinstance(row, Effect) else ()
        if conditions and self._odds(0.75 if len(conditions) > 1 else 0.35):
            drawn = self._meeting(drawn, self.chance.choice(conditions))
        return drawn

    def _saying(self, drawn: Situation, row: Keyword) -> Situation:
        """The word, with what goes with it: a number, an effect to deliver, or a way to be delivered."""
        rules = self.rules
        if isinstance(row, Qualifier):
            drawn = drawn.calling(qualifiers=(row.key,))
            harmful = [key for key, effect in rules.called_effects.items() if not effect.beneficial]
            if row.delivers and harmful and (row.damage == 0 or self._odds(0.5)):
                return drawn.calling(effects=(self.chance.choice(harmful),))
            free = rules.blows.numbers and row.damage is None and not row.wears and row.max_damage != 1
            return (
                drawn.calling(number=self._number(row))
                if row.needs_number or (free and (self.scale > FEW or self._odds(0.8)))
                else drawn
            )
        drawn = drawn.calling(effects=(row.key,))
        if rules.effects[row.key].beneficial:
            return drawn
        if rules.blows.numbers and rules.blows.effects_need and self._odds(0.35):
            return drawn.calling(number=self._number())
        ways = [key for key, call in rules.calls.items() if call.delivers]
        return (
            drawn.calling(qualifiers=(self.chance.choice(ways),)) if self._odds(0.15 * len(ways)) else drawn
        )

    def _defended(self, drawn: Situation, topic: Topic) -> Situation:
        """A defence, against a word that its conditions name, or any other."""
        rules, key = self.rules, topic.key
        parts: Sequence[Conditional]
        if topic.kind == "protection":
            drawn, parts = drawn.against(traits=(key,)), [rules.protections[key]]
        elif topic.kind == "guard":
            drawn, parts = self._under(drawn, key), rules.effects[key].guards
        else:
            drawn, parts = drawn.landing(circumstances=(key,)), rules.blows.cases
        words: list[Keyword] = [*rules.calls.values(), *rules.called_effects.values()]
        names = [name for when in _conditions(parts) for name in when.calls]
        named = [row for row in words if is_among(row, names) or key in _circumstances(row)]
        blows: list[Keyword] = [row for row in rules.calls.values() if row.damage != 0 and not row.wears]
        among = named if named and self._odds(0.6) else blows
        if among and self._odds(0.85):
            return self._saying(drawn, self.chance.choice(among))
        return drawn.calling(number=self._number() if rules.blows.numbers else None)

    def _meeting(self, drawn: Situation, when: When) -> Situation:
        rules, choice = self.rules, self.chance.choice
        if words := [key for key, row in rules.calls.items() if is_among(row, when.calls)]:
            drawn = drawn.calling(
                qualifiers=tuple(dict.fromkeys((choice(words), *drawn.blow.call.qualifiers)))
            )
        if when.numbered is not None:
            drawn = drawn.calling(number=self._number() if when.numbered else None)
        if when.on:
            drawn = drawn.landing(on=choice(when.on))
        if when.circumstances:
            given = toggled(rules, drawn.blow.circumstances, choice(when.circumstances))
            drawn = drawn.landing(circumstances=given)
        if when.trait:
            drawn = drawn.against(traits=(choice(when.trait),))
        if when.helmet and self._odds(0.6):
            drawn = drawn.against(helmet=choice(when.helmet))
        if effects := [key for key in when.under if key not in drawn.blow.call.effects]:
            drawn = self._under(drawn, choice(effects))
        return self._in_state(drawn.holding(dict(when.at_most)), when.state)

    def _in_state(self, drawn: Situation, among: Sequence[str]) -> Situation:
        if not (states := [self.rules.states[key] for key in among if key in self.rules.states]):
            return drawn
        state = self.chance.choice(states)
        return drawn.holding(dict(state.at or {self.rules.life.key: 0})).against(state=state.key)

    def _under(self, drawn: Situation, key: str) -> Situation:
        res, row = Resolution(drawn.target, NOW, self.rules), self.rules.effects[key]
        land(res, row, usual_duration(row, self.rules, in_combat=drawn.target.in_combat))
        return drawn.but(target=res.sheet)

    def _aimed(self, drawn: Situation) -> Situation:
        """With what the call needs of its target: something to break, wounds to heal, a place to land."""
        rules, chance = self.rules, self.chance
        scene = Scene(rules, drawn.blow.call, drawn.target)
        for deed, _ in scene.deeds():
            healed = rules.life.key if deed.treats else deed.gives
            if healed and healed in rules.bounded:
                most = drawn.target.points(healed) + chance.randint(2, 3 * self.scale)
                drawn = drawn.holding({f"{healed}_max": min(most, rules.gauges[healed].max or MAX_NUMBER)})
            if deed.drains and not drawn.target.points(deed.drains):
                drawn = drawn.holding({deed.drains: self._number()})
            if deed.treats and (when := rules.treatments[deed.treats].when) and self._odds(0.8):
                drawn = self._in_state(drawn, when.state)
            if deed.strips:
                drawn = drawn.against(traits=tuple(self._some(rules.protections, 3)))
        if scene.wears:
            ps, metal = chance.randint(1, 3), self._odds(0.6)
            if not scene.aims_at_armour:
                item = Item(name=ITEM, ps=ps, ps_max=ps, metal=metal)
                return drawn.against(items=(item,)).landing(on=ITEM)
            if pool := rules.armour_pool:
                worn = Armour(material="metal" if metal else "leather", ps=ps, ps_max=ps)
                return (
                    drawn.holding(dict.fromkeys((pool, f"{pool}_max"), 2))
                    .against(armour=worn)
                    .landing(on=None)
                )
        if scene.damage and rules.blows.asks and len(rules.places) > 1 and drawn.blow.on is None:
            return drawn.landing(on=chance.choice(list(rules.places)))
        return drawn

    def _near_limit(self, drawn: Situation, limit: str) -> Situation:
        """Just within it or just past it, as often one as the other."""
        rules, choice, over = self.rules, self.chance.choice, self._odds(0.5)
        blows = [row for row in rules.calls.values() if row.damage is None and not row.wears]
        blows = [row for row in blows if not row.needs_number] or list(rules.calls.values())
        if limit == "damage":
            capped = [row for row in rules.calls.values() if row.max_damage]
            row = choice(capped if over or self._odds(0.6) else blows)
            most = row.max_damage or max(each.max_damage or 0 for each in capped) + 1
            return drawn.calling(qualifiers=(row.key,), number=min(MAX_NUMBER, most + over))
        if limit == "duration":
            effect = choice(timed_effects(rules))
            step, most = duration_limits(effect, rules, in_combat=drawn.target.in_combat) or (1, 1)
            return drawn.calling(effects=(effect.key,), durations=(min(MAX_SECONDS, most + step * over),))
        if limit == "effects":
            count = (rules.limits.effects or 1) + over
            return drawn.calling(effects=tuple(self._some(rules.called_effects, count)))
        if limit == "numbers":
            number = min(MAX_NUMBER, rules.blows.damage + self.chance.randint(1, 2)) if over else None
            return drawn.calling(qualifiers=(choice(blows).key,), number=number)
        if limit == "calls":
            words = self._some(blows, (rules.limits.calls or 1) + over)
        else:
            first = choice([row for row in rules.calls.values() if row.category])
            others = [row for row in blows if row is not first and (row.category == first.category) == over]
            words = [first, *self._some(others, 1)]
        words.sort(key=lambda row: row.article is None)
        number = min(map(self._number, words), default=1) if rules.blows.numbers else None
        return drawn.calling(qualifiers=tuple(row.key for row in words), number=number)


def _conditions(parts: Iterable[Conditional]) -> list[When]:
    return [when for part in parts for when in (part.when, *part.unless) if when]


def _circumstances(row: Keyword) -> list[str]:
    parts = row.cases if isinstance(row, Qualifier) else [row] if isinstance(row, Effect) else []
    return [key for when in _conditions(parts) for key in when.circumstances]
