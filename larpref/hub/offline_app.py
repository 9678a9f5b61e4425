"""The offline app, served from a folder that `larpref build-web` wrote."""

import asyncio
import gzip
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

APP_PATH = "/app/"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".txt": "text/plain; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
}
"""The system's own table cannot be trusted: Windows may call a script plain text."""
HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}
"""Names stay the same from build to build, so a browser asks each time whether its copy is still good."""


def app_routes(folder: Path) -> list[BaseRoute]:
    async def to_folder(_: Request) -> Response:
        """Relative, as a proxy may have changed the scheme, the name and the path."""
        return RedirectResponse(APP_PATH.lstrip("/"))

    bare = APP_PATH.rstrip("/")
    return [Route(bare, to_folder), Mount(bare, _Files(directory=folder))]


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        path = "index.html" if path == os.curdir else path
        if not path.isprintable() or any(part.startswith(".") for part in Path(path).parts):
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and _takes_gzip(scope) and not path.endswith((".zip", ".png")):
            kept = {name: response.headers[name] for name in ("etag", "last-modified", "content-type")}
            content = await asyncio.to_thread(_packed, Path(response.path), kept["etag"])
            response = Response(content, headers={**kept, "content-encoding": "gzip"})
        response.headers.update({**HEADERS, "Vary": "Accept-Encoding"})
        if "content-type" in response.headers:
            response.headers["content-type"] = TYPES.get(Path(path).suffix, "application/octet-stream")
        return response


def _takes_gzip(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    return "range" not in headers and "gzip" in headers.get("accept-encoding", "").replace(" ", "").split(",")


@lru_cache(maxsize=200)
def _packed(file: Path, _version: str) -> bytes:
    """Once for all phones, which share one router."""
    return gzip.compress(file.read_bytes(), 6)
