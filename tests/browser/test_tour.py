import re

from larpref.locale import Translator
from tests.browser.tour import STOPS, seed, visit

CONTROL = re.compile(r"^\s*- '?(?:button|checkbox|switch|textbox)\b(.*)", re.MULTILINE)


def test_every_screen_opens_and_names_its_controls(phone, server):
    ids, t = seed(server.data), Translator()
    phone.open()
    seen, nameless = set(), []
    for stop in visit(phone, ids):
        screen = phone.read()
        assert t("shell.failed") not in screen, stop
        assert t("shell.refused") not in screen, stop
        controls = CONTROL.findall(screen)
        assert controls, stop
        nameless += [(stop, rest) for rest in controls if not re.match(r' "\s*[^"\s]', rest)]
        seen.add(screen)
    assert not nameless
    assert len(seen) == len(STOPS)
