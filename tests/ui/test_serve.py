import asyncio
import socket

import pytest
from starlette.responses import PlainTextResponse

from larpref.errors import Refusal
from larpref.ui.serve import Gate, is_trusted, serve


@pytest.mark.parametrize(
    ("host", "origin", "trusted"),
    [
        ("127.0.0.1:8550", "http://127.0.0.1:8550", True),
        ("localhost:8550", None, True),
        ("[::1]:8550", "http://[::1]:8550", True),
        ("127.0.0.1:8550", "http://127.0.0.1:9000", False),
        ("127.0.0.1:8550", "https://site.example", False),
        ("127.0.0.1:8550", "null", False),
        ("site.example:8550", "http://site.example:8550", False),
        ("[", None, False),
    ],
)
def test_only_our_own_page_is_trusted(host, origin, trusted):
    assert is_trusted(host, origin, loopback=True) is trusted


def test_a_busy_port_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Refusal, match="already in use"):
        serve(data=tmp_path, port=taken.getsockname()[1], open_browser=False)


@pytest.mark.parametrize("host", [b"127.0.0.1:8550", b"site.example"])
def test_no_answer_may_be_framed(host):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "path": "/", "headers": [(b"host", host)]}
    asyncio.run(Gate(PlainTextResponse("page"), loopback=True)(scope, None, send))
    headers = dict(sent[0]["headers"])
    assert headers[b"content-security-policy"] == b"frame-ancestors 'none'"
    assert headers[b"x-frame-options"] == b"DENY"
