"""A round of situations, and what is remembered from one round to the next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from larpref.errors import Refusal
from larpref.larp.creation import check_sheet
from larpref.larp.drill.drawing import Stage
from larpref.larp.drill.situation import Chance, Situation, toll_of
from larpref.larp.drill.topics import Topic, book_topics, limit_topics
from larpref.model import Frozen
from larpref.rulebook import Rulebook

ROUND = 8
GAP = 3
"""How many situations pass before a missed one comes back."""
MOST_MISSED = 40
MOST_SEEN = 600
COMMON = 5
"""The first topics, of which each round has one."""
TRIES = 8


class Progress(Frozen):
    seen: tuple[str, ...] = ()
    """Topics, the one asked longest ago first."""
    missed: tuple[Situation, ...] = ()
    rounds: int = 0

    def after(self, asked: Situation, *, right: bool) -> Self:
        seen = (*(topic for topic in self.seen if topic != asked.topic), asked.topic)
        missed = (*(each for each in self.missed if each != asked), *([] if right else [asked]))
        return self.but(seen=seen[-MOST_SEEN:], missed=missed[-MOST_MISSED:])


class Round(Frozen):
    """The score is that of first tries. A missed situation comes back once before the end."""

    queue: tuple[Situation, ...]
    played: int = 0
    score: int = 0
    marked: int = 0
    missed: tuple[Situation, ...] = ()

    @property
    def is_retry(self) -> bool:
        return self.queue[0] in self.missed

    def after(self, *, right: bool, counts: bool = True) -> Self:
        asked, *rest = self.queue
        on = self.but(queue=tuple(rest), played=self.played + 1)
        if self.is_retry or not counts:
            return on
        on = on.but(marked=self.marked + 1, score=self.score + right)
        return on if right else on.but(queue=(*rest[:GAP], asked, *rest[GAP:]), missed=(*self.missed, asked))


class Syllabus:
    """What one person may be asked. `creatures` are the topics of the bestiary that they may read."""

    def __init__(self, rules: Rulebook, creatures: Sequence[Topic] = (), *, referee: bool = False) -> None:
        self.rules, self._shouts = rules, set(creatures)
        self.book = book_topics(rules, [topic.call for topic in creatures if topic.call])
        self.creatures = list({topic.id(rules): topic for topic in creatures}.values())
        self.limits = limit_topics(rules) if referee else []

    def ids(self) -> set[str]:
        return {topic.id(self.rules) for topic in (*self.book, *self.creatures, *self.limits)}

    def due(self, progress: Progress) -> list[Situation]:
        """The missed situations that can still be asked, the oldest first."""
        return [each for each in progress.missed if self._may_ask(each)]

    def new_round(self, progress: Progress, chance: Chance) -> Round:
        """Up to half of it was missed before. The rest is what is new, or was asked longest ago."""
        rules, ages = self.rules, {topic: age for age, topic in enumerate(progress.seen)}

        def stalest(topics: Sequence[Topic]) -> list[Topic]:
            return sorted(topics, key=lambda topic: ages.get(topic.id(rules), -1))

        due, book = self.due(progress)[: ROUND // 2], stalest(self.book)
        room = ROUND - len(due)
        wanted = [*stalest(self.limits)[: room // 4], *stalest(self.creatures)[: room // 4]]
        wanted += dict.fromkeys((stalest(self.book[:COMMON])[0], *book))
        stage, drawn, results = Stage(rules, chance), list(due), set[object]()
        for topic in [*wanted, *book * ROUND]:
            if len(drawn) < ROUND and (fresh := self._draw(stage, topic, drawn, results)):
                drawn.append(fresh)
        chance.shuffle(drawn)
        return Round(queue=tuple(drawn))

    def _draw(
        self, stage: Stage, topic: Topic, drawn: list[Situation], results: set[object]
    ) -> Situation | None:
        """By preference, one whose result the round does not have yet."""
        found = None
        for _ in range(TRIES):
            with suppress(Refusal):
                if (each := stage.draw(topic)) in drawn:
                    continue
                outcomes = each.outcomes(self.rules)
                if each.judged:
                    if not any(step.code == "duration_off_step" for step in outcomes[0].steps):
                        return each
                elif each.creature or not outcomes[0].warnings:
                    found, result = each, (toll_of(outcomes, self.rules), outcomes[-1].say)
                    if result not in results:
                        results.add(result)
                        break
        return found

    def _may_ask(self, asked: Situation) -> bool:
        if asked.creature and Topic("creature", asked.creature, asked.blow.call) not in self._shouts:
            return False
        try:
            check_sheet(asked.target, self.rules)
            asked.outcomes(self.rules)
        except Refusal:
            return False
        return bool(self.limits) or not asked.judged
