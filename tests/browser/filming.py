"""Moving codes for Chromium's simulated camera, which plays a video file in a loop."""

import asyncio
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

from PIL import Image, ImageFilter

from larpref.sync.moving_format import identity

FRAME = (1280, 720)
RATE = 10
"""Frames a second, as `assets/moving.js` shows them."""
WATCH = """() => {
  const show = larpref.handlers.show_moving;
  larpref.handlers.show_moving = (value) => show(window.shown = value);
}"""
DRAW = """async ([sealed, count, rate]) => {
  const { framer, draw } = await import(new URL("moving.js", location.href));
  const frame = await framer(sealed);
  const canvas = document.createElement("canvas");
  return Array.from({ length: count }, (_, n) => {
    draw(canvas, frame(n, n * 1000 / rate), n % 8);
    return canvas.toDataURL();
  });
}"""


def run(work):
    """Playwright holds this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, work).result()


def camera(video):
    return [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={video}",
    ]


def shown_by(phone):
    """The message on its screen. `WATCH` must have been run."""
    phone.page.locator("#moving-code").wait_for()
    return b64decode(phone.page.evaluate("shown.message"))


def pictures_of(phone, sealed, count):
    """The first frames of a message, drawn by that phone's page."""
    value = {"message": b64encode(sealed).decode(), "id": identity(sealed)}
    return [b64decode(url.partition(",")[2]) for url in phone.page.evaluate(DRAW, [value, count, RATE])]


def film(pictures, video, lost=0.0):
    """Held by hand: small, shaking, grey and out of focus. A share is `lost`, blurred past reading."""
    random = Random(0)
    spoilt = random.sample(range(len(pictures)), round(lost * len(pictures)))
    with video.open("wb") as file:
        file.write(f"YUV4MPEG2 W{FRAME[0]} H{FRAME[1]} F{RATE}:1 Ip A1:1 C420jpeg\n".encode())
        for number, picture in enumerate(pictures):
            code = Image.open(BytesIO(picture)).convert("L").resize((480, 480), Image.Resampling.NEAREST)
            code = code.point(lambda level: 50 + level * 3 // 5)
            code = code.rotate(random.uniform(3, 9), Image.Resampling.BILINEAR, expand=True, fillcolor=40)
            code = code.filter(ImageFilter.GaussianBlur(12 if number in spoilt else 1))
            frame = Image.new("L", FRAME, 40)
            frame.paste(code, [(side - code.width) // 2 + random.randint(-20, 20) for side in FRAME])
            file.write(b"FRAME\n" + frame.tobytes() + b"\x80" * (FRAME[0] * FRAME[1] // 2))
