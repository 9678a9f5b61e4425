"""What readers have worked out from a stream, kept from one run to the next while the stream is the same."""

import json
import zlib
from collections.abc import Generator
from contextlib import suppress
from functools import cached_property
from typing import Any

from larpref.journal import derived
from larpref.journal.events import to_json
from larpref.journal.index import Index
from larpref.journal.stores import Store

KIND = "memos"


class Memos:
    """Values are JSON lists. One that rests on more than its stream must say on what, for its reader to
    check. A `topic` takes a new name when its values change their form or meaning.
    """

    def __init__(self, store: Store, index: Index) -> None:
        self.unsaved = 0
        """How many have been put since they were last `packed`."""
        self._index = index
        self._content = next((content for _, content in derived.readable(store, KIND)), b"")
        self._current: dict[tuple[str, str], tuple[int, list[Any]]] = {}

    def get(self, topic: str, stream: str) -> list[Any] | None:
        revision = self._index.revisions.get(stream, 0)
        if held := self._current.get((topic, stream)):
            return held[1] if held[0] == revision else None
        fingerprint, *value = self._stored.get(topic, {}).pop(stream, [None])
        if fingerprint is None or fingerprint != self._index.fingerprint(stream):
            return None
        self._current[topic, stream] = revision, value
        return value

    def put(self, topic: str, stream: str, value: list[Any]) -> None:
        memo = self._index.revisions.get(stream, 0), value
        self.unsaved += memo != self._current.get((topic, stream))
        self._current[topic, stream] = memo

    def packed(self) -> Generator[None, None, bytes]:
        """It yields wherever the work may pause."""
        unsaved = self.unsaved
        topics = {topic: dict(memos) for topic, memos in self._stored.items()}
        for (topic, stream), (revision, value) in list(self._current.items()):
            if revision == self._index.revisions.get(stream, 0):
                topics.setdefault(topic, {})[stream] = [self._index.fingerprint(stream), *value]
            yield
        text = to_json(topics).encode()
        yield
        self.unsaved -= unsaved
        return zlib.compress(text, 1)

    @cached_property
    def _stored(self) -> dict[str, dict[str, list[Any]]]:
        with suppress(ValueError, zlib.error):
            return dict(json.loads(zlib.decompress(self._content)))
        return {}
