"""Asking the hub's CouchDB to replicate with another, both ways. No document goes through here."""

import asyncio
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from larpref.errors import Refusal
from larpref.hub.couch_database import Database
from larpref.sync.wire import hashed

WATCH_EVERY_S = 5
_OPTIONS = {"continuous": True, "retries_per_request": 2, "connection_timeout": 20_000}
_STUCK = ("crashing", "error", "failed", "completed")


class Replication:
    """Both jobs run on our side, since a camp can call out but cannot be called."""

    def __init__(self, local: Database, address: str) -> None:
        self._local, self._remote = local, Database(address, "LARPREF_REPLICATE")
        if not (self._remote.secure or self._remote.nearby):
            raise Refusal("hub.plain_http", url=self._remote.url)
        if self._remote.url == local.url:
            raise Refusal("couch.same_database", url=local.url)
        here, there = _endpoint(local), _endpoint(self._remote)
        name = f"_replicator/larpref-{local.name}-{hashed(self._remote.url)[:8]}"
        self._jobs: dict[str, dict[str, Any]] = {
            f"{name}-out": {"source": here, "target": there, "create_target": True, **_OPTIONS},
            f"{name}-in": {"source": there, "target": here, **_OPTIONS},
        }

    async def set_up(self) -> None:
        """The other server need not be in reach."""
        await self._local.ask("PUT", "_replicator", unless=412)
        for path, job in self._jobs.items():
            held = await self._local.ask("GET", path, unless=404) or {}
            if any(held.get(key) != value for key, value in job.items()):
                await self._write(path)

    async def watch(self, say: Callable[[Refusal], None]) -> None:
        """CouchDB waits twice as long after each failure, up to hours. A job written anew starts at once."""
        cut = False
        while True:
            await asyncio.sleep(WATCH_EVERY_S)
            with suppress(Refusal):
                states = {
                    path: await self._local.ask("GET", f"_scheduler/docs/{path}", unless=404) or {}
                    for path in self._jobs
                }
                stuck = {path: each for path, each in states.items() if each.get("state", "error") in _STUCK}
                for path in stuck:
                    await self._write(path)
                if stuck and not cut:
                    info = next(iter(stuck.values())).get("info")
                    cause = self._remote.shown(info.get("error") if isinstance(info, dict) else info)
                    say(Refusal("couch.link_down", url=self._remote.url, cause=self._local.shown(cause)))
                # A job is "running" while it is still trying to connect, but has no figures yet.
                calm = all(each.get("state") == "running" and each.get("info") for each in states.values())
                if cut and calm:
                    say(Refusal("couch.back", url=self._remote.url))
                cut = bool(stuck) or (cut and not calm)

    async def _write(self, path: str) -> None:
        if held := await self._local.ask("GET", path, unless=404):
            await self._local.ask("DELETE", path, rev=held["_rev"])
            # Changes that CouchDB reads together would count as none.
            await asyncio.sleep(0.3)
        await self._local.ask("PUT", path, self._jobs[path])


def _endpoint(database: Database) -> dict[str, Any]:
    secret = b64encode(f"{database.user}:{database.password}".encode(errors="replace")).decode()
    return {"url": database.url, "headers": {"Authorization": f"Basic {secret}"} if database.user else {}}
