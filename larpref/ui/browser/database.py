"""IndexedDB, as the `Database` of a `BrowserStore`."""

import asyncio
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import js
from pyodide.code import run_js
from pyodide.ffi import JsException, create_proxy, to_js

from larpref.errors import Refusal
from larpref.ui.browser.store import Stalled

TABLE = "pieces"
PATIENCE_S = 3
FIRST_PATIENCE_S = 15
"""For a load that has a whole journal to read, or shares the phone with Flutter's start."""
STEP_S = 0.5
SLOWEST_BYTES_PER_S = 500_000
WRITE = """(connection, name, changes) => {
  const transaction = connection.transaction(name, "readwrite", { durability: "strict" });
  try {
    const table = transaction.objectStore(name);
    for (const [key, content] of changes) content ? table.put(content, key) : table.delete(key);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  return transaction;
}"""
"""Each object that crosses into Python costs a tap more than the request that made it.

It does not call `commit()`: a write that waits could no longer be aborted, and WebKit would call a full disk
an unknown error.
"""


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
        self._write = run_js(WRITE)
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

        def start(connection: Any) -> Any:
            reads.clear()
            transaction = connection.transaction(TABLE, "readonly")
            listings.append(transaction.objectStore(TABLE).getAllKeys())
            listings[-1].onsuccess = listed
            return transaction

        with _callback(read_wanted) as listed:
            try:
                await self._run(start, self._patience)
            finally:
                self._patience = PATIENCE_S
                for listing in listings:
                    listing.onsuccess = None
        return {name: None if read is None else read.result.to_bytes() for name, read in reads.items()}

    async def apply(self, changes: Mapping[str, bytes | None]) -> None:
        def start(connection: Any) -> Any:
            return self._write(connection, TABLE, to_js(list(changes.items())))

        size = sum(len(content or b"") for content in changes.values())
        await self._run(start, PATIENCE_S + size / SLOWEST_BYTES_PER_S)
        self.announce()

    def be_patient(self) -> None:
        """The next load may be long."""
        self._patience = FIRST_PATIENCE_S

    def announce(self) -> None:
        self._tabs.postMessage("changed")

    async def _run(self, start: Callable[[Any], Any], seconds: float) -> None:
        """Browsers close the connections of idle pages, so a failure is tried again on a new one."""
        try:
            if self._connection is not None:
                with suppress(Refusal):
                    return await self._transact(start, seconds)
            self._connection = await self._open()
            return await self._transact(start, seconds)
        except TimeoutError:
            raise Stalled("offline.store_failed", cause="TimeoutError") from None

    async def _transact(self, start: Callable[[Any], Any], seconds: float) -> None:
        """`start` makes a transaction on the connection. A failure gives both up."""
        ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        connection, transaction, complete = self._connection, None, False
        with _callback(lambda event: ended.set_result(event.type)) as end:
            try:
                transaction = start(connection)
                transaction.oncomplete = transaction.onabort = end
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
