"""One database of a CouchDB server, over HTTP. No message shows its password."""

import os
import re
from typing import Any
from urllib.parse import unquote, urlsplit

import httpx

from larpref.errors import Refusal
from larpref.journal.events import to_json
from larpref.sync.wire import is_loopback

DEFAULT_NAME = "larpref"
CONNECT_S, PATIENCE_S = 3, 30
BATCH = 1000
MARK = "_local/larpref"
_NAME = re.compile(r"[a-z][a-z0-9_$()+-]{0,200}")


class Database:
    """What the address lacks of a user and a password is read from `<variables>_USER` and `_PASSWORD`."""

    def __init__(self, address: str, variables: str = "LARPREF_COUCHDB") -> None:
        try:
            parts = urlsplit(address.strip())
            prefix, _, name = parts.path.rstrip("/").rpartition("/")
            self.server = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{prefix}"
            httpx.URL(self.server)
            # A password with a bare slash would end up in the path.
            sound = parts.port != 0 and not (parts.query or parts.fragment or "@" in parts.path)
        except (ValueError, httpx.InvalidURL):
            raise Refusal("couch.bad_url") from None
        self.name = name or DEFAULT_NAME
        if not (sound and parts.hostname and parts.scheme in ("http", "https")):
            raise Refusal("couch.bad_url")
        if not _NAME.fullmatch(self.name):
            raise Refusal("couch.bad_name")
        self.url, self.secure = f"{self.server}/{self.name}", parts.scheme == "https"
        self.nearby = is_loopback(parts.hostname)
        self.user = unquote(parts.username or "") or os.environ.get(f"{variables}_USER", "")
        self.password = unquote(parts.password or "") or os.environ.get(f"{variables}_PASSWORD", "")
        self._client: httpx.AsyncClient | None = None

    async def close(self) -> None:
        """It may be used again, from another event loop."""
        if client := self._client:
            self._client = None
            await client.aclose()

    async def mark(self) -> str:
        """What tells this database from any other, even one of its name. Makes it if it is missing."""
        if not (found := await self.ask("GET", f"{self.name}/{MARK}", unless=404)):
            if not await self.ask("GET", self.name, unless=404):
                await self.ask("PUT", self.name, unless=412, q=1)
            found = {"mark": os.urandom(8).hex()}
            await self.ask("PUT", f"{self.name}/{MARK}", found)
        return str(found.get("mark"))

    async def has_reached(self, sequence: str) -> bool:
        """Not so once it has been put back from an older backup."""
        latest = (await self.ask("GET", self.name, expect="update_seq"))["update_seq"]
        return _count(latest) >= _count(sequence)

    async def changes(self, since: str, wait_s: float) -> tuple[list[dict[str, Any]], str, bool]:
        """The next rows of the feed, the sequence after them, and whether there may be more."""
        waiting: dict[str, Any] = {"feed": "longpoll", "timeout": int(wait_s * 1000)} if wait_s else {}
        path = f"{self.name}/_changes"
        answer = await self.ask(
            "GET", path, expect="last_seq", since=since, limit=BATCH, seq_interval=BATCH, **waiting
        )
        return answer["results"], str(answer["last_seq"]), len(answer["results"]) == BATCH

    async def read(self, ids: list[str]) -> list[dict[str, Any]]:
        """Those of these documents that it holds."""
        if not ids:
            return []
        body = {"docs": [{"id": id} for id in ids]}
        answer = await self.ask("POST", f"{self.name}/_bulk_get", body, expect="results")
        found = [each for result in answer["results"] for each in result["docs"]]
        for error in (each["error"] for each in found if "error" in each):
            if error.get("error") != "not_found":
                raise Refusal("couch.failed", url=self.url, cause=self.shown(error.get("reason")))
        return [each["ok"] for each in found if "ok" in each and not each["ok"].get("_deleted")]

    async def starting(self, prefix: str, limit: int | None = None) -> list[dict[str, Any]]:
        """The documents whose ids start so."""
        body = {"start_key": prefix, "end_key": prefix + "\x7f", "include_docs": True}
        body |= {"limit": limit} if limit else {}
        answer = await self.ask("POST", f"{self.name}/_all_docs", body, expect="rows")
        return [row["doc"] for row in answer["rows"] if row.get("doc")]

    async def write(self, documents: list[dict[str, Any]]) -> None:
        """One that it already holds is no failure."""
        rows = await self.ask("POST", f"{self.name}/_bulk_docs", {"docs": documents})
        if not isinstance(rows, list) or len(rows) != len(documents):
            raise Refusal("couch.not_couchdb", url=self.url)
        for row in rows:
            if row.get("error") not in (None, "conflict"):
                raise Refusal("couch.failed", url=self.url, cause=self.shown(row.get("reason")))

    async def ask(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        unless: int | None = None,
        expect: str | None = None,
        **query: str | int,
    ) -> Any:
        """The server's JSON, which has the key `expect`. None if its status is `unless`."""
        content = None if body is None else to_json(body)
        try:
            answer = await self._http().request(
                method, f"{self.server}/{path}", content=content, params=query
            )
        except (httpx.HTTPError, OSError) as error:
            cause = self.shown(str(error) or type(error).__name__)
            raise Refusal("couch.out_of_reach", url=self.url, cause=cause) from None
        if answer.status_code in (401, 403):
            raise Refusal("couch.denied", url=self.url)
        try:
            fields = answer.json()
        except ValueError:
            fields = None
        if answer.status_code == unless and isinstance(fields, dict):
            return None
        if not answer.is_success:
            reason = fields.get("reason", "") if isinstance(fields, dict) else answer.reason_phrase
            raise Refusal("couch.failed", url=self.url, cause=self.shown(f"{answer.status_code} {reason}"))
        if not isinstance(fields, dict | list) or (expect and expect not in fields):
            raise Refusal("couch.not_couchdb", url=self.url)
        return fields

    def shown(self, cause: object) -> str:
        text = str(cause).replace(self.password, "***") if self.password else str(cause)
        return " ".join(text.split())[:200]

    def _http(self) -> httpx.AsyncClient:
        self._client = self._client or httpx.AsyncClient(
            auth=(self.user, self.password) if self.user else None,
            headers={"Content-Type": "application/json", "Accept": "application/json"},
            timeout=httpx.Timeout(PATIENCE_S, connect=CONNECT_S),
            verify=self.secure,
            trust_env=self.secure and not self.nearby,
        )
        return self._client


def _count(sequence: object) -> int:
    number = str(sequence).partition("-")[0]
    return int(number) if number.isdecimal() else 0
