"""Reaching a hub from the offline app. The browser decides which certificates it trusts."""

import asyncio

from pyodide.http import pyfetch

from larpref.sync.link import Door
from larpref.sync.transport import OutOfReach


async def post(door: Door, path: str, body: bytes, seconds: float) -> tuple[int, bytes]:
    headers = {"Authorization": f"Bearer {door.token}", "Content-Type": "application/json"}
    try:
        async with asyncio.timeout(seconds):
            answer = await pyfetch(
                door.url + path, method="POST", body=body.decode(), headers=headers, redirect="error"
            )
            return answer.status, await answer.bytes()
    except Exception as error:
        raise OutOfReach("hub.out_of_reach", url=door.url) from error
