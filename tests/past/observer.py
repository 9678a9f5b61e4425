"""All that a user can read of a story, in a form that does not depend on how the engine holds it."""

import hashlib
import json

from larpref.game.replay import Played, play
from larpref.journal import Event
from larpref.larp.deadlines import advance
from larpref.larp.status import value
from larpref.locale import Translator
from larpref.wording.house import credited
from larpref.wording.larp import action_title, cannot_line, problem_lines, step_text
from tests.past.stories import story

FRENCH, ENGLISH = Translator("fr"), Translator("en")


def observe(number):
    """A row for each event. In one story out of ten, the steps are credited to their house rules."""
    played = Played()
    for index, (at, kind, data) in enumerate(story(number)):
        passed = advance(played.outcome.sheet, at, played.rules).steps if played.outcome else ()
        event = Event(id=str(index), device="d", clock=index, at=at, stream="sheet/a", kind=kind, data=data)
        played = play(played, event)
        outcome, rules = played.outcome, played.rules
        stored = outcome.sheet.model_dump(mode="json", exclude_defaults=True) | {"state": outcome.sheet.state}
        yield {
            "sheet": {name: field for name, field in stored.items() if field},
            "say": outcome.say,
            "warnings": list(outcome.warnings),
            "damage": outcome.damage,
            "passed": _told(passed),
            "steps": _told(credited(outcome).steps if number % 10 == 0 else outcome.steps),
            "read": [
                action_title(FRENCH, rules, played.action),
                cannot_line(FRENCH, rules, outcome.sheet),
                problem_lines(FRENCH, outcome.sheet, rules),
                value(outcome.sheet, "pf", rules),
            ],
        }


def digest(rows):
    return hashlib.sha256(json.dumps(list(rows), sort_keys=True).encode()).hexdigest()[:10]


def _told(steps):
    return [
        [
            [step_text(t, step) for t in (FRENCH, ENGLISH)],
            step.section,
            step.basis,
            step.at,
            step.pool,
            step.points,
        ]
        for step in steps
    ]
