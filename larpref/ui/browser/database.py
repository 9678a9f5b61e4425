"""IndexedDB, as the `Database` of a `BrowserStore`."""

import asyncio
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from larpref.errors import Refusal

TABLE = "pieces"
OPEN_TIMEOUT_S = 20


def refusal(error: Any) -> Refusal:
    """`error` is a DOMException, an Error in which Pyodide wrapped one, or nothing after a plain abort."""
    found = re.search(r"[A-Z]\w+Error", f"{getattr(error, 'name', '')} {getattr(error, 'message', '')}")
    name = found[0] if found else "AbortError"
    if name == "QuotaExceededError":
        return Refusal("storage.full")
    if name in ("SecurityError", "NotAllowedError"):
        return Refusal("offline.store_denied")
    return Refusal("offline.store_failed", cause=name)


class IndexedDatabase:
    """`on_change` is called when another tab has written, and `on_erased` if the database had vanished."""

    def __init__(self, name: str, *, on_change: Callable[[], None], on_erased: Callable[[], None]) -> None:
        self._name = name
        self._on_erased = on_erased
        self._connection: Any = None
        self._met = False
        self._tabs = js.BroadcastChannel.new(name)
        self._tabs.onmessage = create_proxy(lambda _: on_change())
        self._give_way = create_proxy(lambda event: event.target.close())

    async def load(self, wanted: Callable[[str], bool]) -> dict[str, bytes | None]:
        reads: dict[str, Any] = {}

        def read_wanted(event: Any) -> None:
            table = event.target.source
            reads.update((name, table.get(name) if wanted(name) else None) for name in event.target.result)

        with _callback(read_wanted) as listed:

            def start(table: Any) -> None:
                reads.clear()
                table.getAllKeys().onsuccess = listed

            await self._run("readonly", start)
        return {name: None if read is None else read.result.to_bytes() for name, read in reads.items()}

    async def apply(self, changes: Mapping[str, bytes | None]) -> None:
        def start(table: Any) -> None:
            for name, content in changes.items():
                if content is None:
                    table.delete(name)
                else:
                    table.put(to_js(content), name)

        await self._run("readwrite", start)
        self._tabs.postMessage("changed")

    async def _run(self, mode: str, start: Callable[[Any], None]) -> None:
        """Browsers close the connections of idle pages, so a failure is tried again on a new one."""
        if self._connection is not None:
            try:
                return await self._transact(mode, start)
            except Refusal:
                self._connection.close()
                self._connection = None
        self._connection = await self._open()
        return await self._transact(mode, start)

    async def _transact(self, mode: str, start: Callable[[Any], None]) -> None:
        ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        options = to_js({"durability": "strict"}, dict_converter=js.Object.fromEntries)
        try:
            transaction = self._connection.transaction(TABLE, mode, options)
        except JsException as error:
            raise refusal(error) from error
        with _callback(lambda event: ended.set_result(event.type)) as end:
            transaction.oncomplete = transaction.onabort = end
            try:
                start(transaction.objectStore(TABLE))
            except JsException as error:
                transaction.abort()
                await ended
                raise refusal(error) from error
            if await ended != "complete":
                raise refusal(transaction.error)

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
        await asyncio.wait([ended], timeout=OPEN_TIMEOUT_S)
        if not ended.done():
            raise Refusal("offline.store_failed", cause="TimeoutError")
        if ended.result() != "success":
            raise refusal(request.error)
        self._met = True
        request.result.onversionchange = self._give_way
        return request.result


@contextmanager
def _callback(function: Callable[[Any], object]) -> Iterator[Any]:
    proxy = create_proxy(function)
    try:
        yield proxy
    finally:
        proxy.destroy()
