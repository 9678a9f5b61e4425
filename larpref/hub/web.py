"""The hub over HTTP."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route

from larpref.errors import Refusal
from larpref.hub.gate import Hub, refused, too_large
from larpref.sync.wire import MAX_BODY, PREFIX

MAX_JOIN_BODY = 10_000
HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def web_app(hub: Hub, pages: Sequence[BaseRoute] = ()) -> Starlette:
    """Any origin may call: the offline app can be anywhere, and no browser sends a token by itself."""

    async def call(request: Request) -> Response:
        name = request.path_params["name"]
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        try:
            body = await _body(request, MAX_BODY if hub.admit(name, token) else MAX_JOIN_BODY)
            status, content = await hub.answer(name, token, body)
        except Refusal as refusal:
            status, content = refused(refusal)
        except ClientDisconnect:
            return Response(status_code=400)
        return Response(content, status, HEADERS, "application/json")

    cors = Middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["POST"],
        allow_headers=["Authorization"],
        allow_private_network=True,
        max_age=86_400,
    )
    layers = [cors, Middleware(GZipMiddleware, minimum_size=4000, compresslevel=3)]
    api = Mount(
        PREFIX.rstrip("/"), routes=[Route("/{name}", call, methods=["POST", "OPTIONS"])], middleware=layers
    )
    return Starlette(routes=[api, *pages])


async def _body(request: Request, limit: int) -> bytes:
    """Refused by its stated length before any of it is read, or else as soon as it is too long."""
    if int(request.headers.get("content-length") or 0) > limit:
        raise too_large()
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large()
    return bytes(body)
