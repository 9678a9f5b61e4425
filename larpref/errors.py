"""The one kind of error that users are meant to read."""

from larpref.locale import Translator
from larpref.text import encodable


class Refusal(Exception):
    """Something was not done, for a cause that the locale key `key` names. Nothing has changed."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def message(self, t: Translator) -> str:
        """The cause in the reader's language. So is a value that has a `message` of its own."""
        values = {k: v.message(t) if hasattr(v, "message") else v for k, v in self.values.items()}
        return encodable(t(self.key, **values))

    def __str__(self) -> str:
        return self.message(Translator("en"))
