"""That Flutter can lay each screen out. `tests/screens/test_tour.py` checks what they say."""

import re

from tests.browser.driver import TIMEOUT
from tests.browser.tour import seed, visit

CONTROL = re.compile(r"^\s*- '?(?:button|checkbox|switch|textbox)\b(.*)", re.MULTILINE)
COUNTDOWN = re.compile(r"\d+:\d\d")


def new_screen(phone, seen):
    for _ in range(TIMEOUT // 100):
        if (screen := COUNTDOWN.sub("", phone.read())) not in seen and CONTROL.search(screen):
            seen.add(screen)
            return screen
        phone.settle(100)
    return ""


def test_every_screen_is_drawn_and_names_its_controls(phone, server):
    ids, seen = seed(server.data), set()
    new_screen(phone.open(), seen)
    for stop in visit(phone, ids):
        controls = CONTROL.findall(new_screen(phone, seen))
        assert controls, stop
        assert [rest for rest in controls if not re.match(r' "\s*[^"\s]', rest)] == [], stop
