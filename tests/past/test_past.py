"""The default rulebook must play old journals as the engine did when it was written in Python.

`fixtures/engine-1.txt` has a digest for each story, recorded from that engine: sheets, answers, warnings, and
every step's wording in French and English with its section and mark. Never record it again.
"""

from pathlib import Path

import pytest

from tests.past.observer import digest, observe
from tests.past.stories import EVENTS, STORIES

RECORDED = (Path(__file__).parents[1] / "fixtures/engine-1.txt").read_text().split()
SAMPLE = 100


def differing(numbers):
    return [number for number in numbers if digest(observe(number)) != RECORDED[number]]


def test_a_sample_of_the_past_plays_as_it_did():
    assert differing(range(SAMPLE)) == []


@pytest.mark.slow
def test_all_of_it_does():
    assert len(RECORDED) * EVENTS == STORIES * EVENTS >= 100_000
    assert differing(range(SAMPLE, STORIES)) == []
