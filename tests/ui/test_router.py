import pytest

from larpref.errors import Refusal
from larpref.ui.router import BrowserHistory, resolve, route_to, split


def test_a_part_may_hold_any_character():
    assert split(route_to("sheets", "a/b?é")) == ["sheets", "a/b?é"]


@pytest.mark.parametrize("route", ["/", "/nowhere", "/a.b", "/unopened", "/more/extra"])
def test_an_unknown_route_is_refused(route):
    with pytest.raises(Refusal, match="no screen"):
        resolve(None, route)


def test_only_an_older_entry_means_back():
    history = BrowserHistory()
    first, second = history.next_entry(), history.next_entry()
    routes = [first, second, first, "/", "/settings"]
    assert [history.arrive(route) for route in routes] == ["stay", "stay", "back", "back", "link"]
