"""What an import cannot know by itself. Each question has a first answer that loses nothing."""

from collections.abc import Mapping
from typing import Any, NamedTuple

OPTIONS: dict[str, tuple[str, ...]] = {
    "renamed": ("apart", "link"),
    "removed": ("skip", "return"),
    "conflicts": ("later", "desk", "file"),
    "corrected": ("desk", "file"),
    "unsafe": ("desk",),
    "played": ("desk",),
    "absent": ("keep", "mark", "remove"),
    "absent_items": ("keep", "remove"),
}
"""By kind. A conflict is a value that both sides changed; one that only the desk changed is corrected."""
SAME = "same"
"""Under `(SAME, id)`, an answer gives the place of the row that is this person, whatever their names."""

Answers = Mapping[tuple[str, ...], str]
"""By a question's `key`, or by `(kind,)` for all of a kind."""


class Question(NamedTuple):
    """`key` is the kind, the person's id, then an item's key and a field if it is about them.

    `desk` and `file` are the two values of `field`, or the two names.
    """

    key: tuple[str, ...]
    answer: str
    person: str
    item: str = ""
    field: str = ""
    desk: Any = None
    file: Any = None

    @property
    def kind(self) -> str:
        return self.key[0]


class Asker:
    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.asked: list[Question] = []

    def ask(self, key: tuple[str, ...], person: str, **about: Any) -> str:
        options = OPTIONS[key[0]]
        answer = self.answers.get(key) or self.answers.get(key[:1])
        self.asked.append(Question(key, answer if answer in options else options[0], person, **about))
        return self.asked[-1].answer
