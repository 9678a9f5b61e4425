"""IndexedDB, as the `Database` of a `BrowserStore`."""

import asyncio
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from larpref.errors import Refusal
from larpref.ui.browser.store import Stalled

TABLE = "pieces"
PATIENCE_S = 3
FIRST_PATIENCE_S = 15
"""For a load that has a whole journal to read, or shares the phone with Flutter's start."""
STEP_S = 0.5
SLOWEST_BYTES_PER_S = 500_000


def refusal(error: Any) -> Refusal:
    """`error` is a DOMException, an Error in which Pyodide wrapped one, or nothing after a plain abort."""
    found = re.search(r"[A-Z]\w+Error", f"{getattr(error, 'name', '')} {getattr(error, 'message', '')}")
    name = found[0] if found else "AbortError"
    if name == "QuotaExceededError":
        return Refusal("storage.full")
    if name in ("SecurityError", "NotAllowedError"):
        return Refusal("offline.store_denied")
    kind = Stalled if name in ("InvalidStateError", "UnknownError", "AbortError") else Refusal
    return kind("offline.store_failed", cause=name)


class IndexedDatabase:
    """`on_change` is called when another tab has written, and `on_erased` if the database had vanished."""

    def __init__(self, name: str, *, on_change: Callable[[], None], on_erased: Callable[[], None]) -> None:
        self._name = name
        self._on_erased = on_erased
        self._connection: Any = None
        self._met = False
        self._patience: float = FIRST_PATIENCE_S
        self._tabs = js.BroadcastChannel.new(name)
        self._tabs.onmessage = create_proxy(lambda _: on_change())
        self._give_way = create_proxy(lambda event: event.target.close())
        self._close_late = create_proxy(lambda event: event.target.result.close())

    async def load(self, wanted: Callable[[str], bool]) -> dict[str, bytes | None]:
        reads: dict[str, Any] = {}

        def read_wanted(event: Any) -> None:
            table = event.target.source
            reads.update((name, table.get(name) if wanted(name) else None) for name in event.target.result)

        listings: list[Any] = []

        def start(table: Any) -> None:
            reads.clear()
            listings.append(table.getAllKeys())
            listings[-1].onsuccess = listed

        with _callback(read_wanted) as listed:
            try:
                await self._run("readonly", start, self._patience)
            finally:
                self._patience = PATIENCE_S
                for listing in listings:
                    listing.onsuccess = None
        return {name: None if read is None else read.result.to_bytes() for name, read in reads.items()}

    async def apply(self, changes: Mapping[str, bytes | None]) -> None:
        def start(table: Any) -> None:
            for name, content in changes.items():
                if content is None:
                    table.delete(name)
                else:
                    table.put(to_js(content), name)

        size = sum(len(content or b"") for content in changes.values())
        await self._run("readwrite", start, PATIENCE_S + size / SLOWEST_BYTES_PER_S)
        self.announce()

    def be_patient(self) -> None:
        """The next load may be long."""
        self._patience = FIRST_PATIENCE_S

    def announce(self) -> None:
        self._tabs.postMessage("changed")

    async def _run(self, mode: str, start: Callable[[Any], None], seconds: float) -> None:
        """Browsers close the connections of idle pages, so a failure is tried again on a new one."""
        try:
            if self._connection is not None:
                with suppress(Refusal):
                    return await self._transact(mode, start, seconds)
            self._connection = await self._open()
            return await self._transact(mode, start, seconds)
        except TimeoutError:
            raise Stalled("offline.store_failed", cause="TimeoutError") from None

    async def _transact(self, mode: str, start: Callable[[Any], None], seconds: float) -> None:
        """A failure gives up the transaction and its connection."""
        ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        options = to_js({"durability": "strict"}, dict_converter=js.Object.fromEntries)
        connection, transaction, complete = self._connection, None, False
        with _callback(lambda event: ended.set_result(event.type)) as end:
            try:
                transaction = connection.transaction(TABLE, mode, options)
                transaction.oncomplete = transaction.onabort = end
                start(transaction.objectStore(TABLE))
                complete = await _within(seconds, ended) == "complete"
                if not complete:
                    raise refusal(transaction.error)
            except JsException as error:
                raise refusal(error) from error
            finally:
                if not complete:
                    self._give_up(connection, transaction)

    def _give_up(self, connection: Any, transaction: Any) -> None:
        if transaction is not None:
            transaction.oncomplete = transaction.onabort = None
            with suppress(JsException):
                transaction.abort()
        connection.close()
        if self._connection is connection:
            self._connection = None

    async def _open(self) -> Any:
        ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()

        def create(event: Any) -> None:
            event.target.result.createObjectStore(TABLE)
            if self._met:
                self._on_erased()

        try:
            request = js.indexedDB.open(self._name, 1)
        except JsException as error:
            raise refusal(error) from error
        except AttributeError as error:
            raise Refusal("offline.store_denied") from error
        # These proxies are left alive, as the browser may answer after the timeout.
        request.onupgradeneeded = create_proxy(create)
        request.onsuccess = request.onerror = create_proxy(lambda event: ended.set_result(event.type))
        try:
            outcome = await _within(self._patience, ended)
        except TimeoutError:
            request.onsuccess = self._close_late
            raise
        if outcome != "success":
            raise refusal(request.error)
        self._met = True
        request.result.onversionchange = self._give_way
        return request.result


async def _within(seconds: float, answer: asyncio.Future[str]) -> str:
    """In steps, so that the time a page spends suspended or busy counts as one step at most."""
    for _ in range(round(seconds / STEP_S)):
        await asyncio.wait([answer], timeout=STEP_S)
        if answer.done():
            return answer.result()
    raise TimeoutError


@contextmanager
def _callback(function: Callable[[Any], object]) -> Iterator[Any]:
    proxy = create_proxy(function)
    try:
        yield proxy
    finally:
        proxy.destroy()
