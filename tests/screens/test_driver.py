"""The driver must fail where a person would be stuck, or the other tests prove nothing."""

import flet as ft
import pytest

from larpref.ui.widgets.base import redraw


def test_a_change_shows_only_once_it_is_sent(phone):
    total = phone.open("/gallery").app.screen.count
    total.value = "Autre"
    with pytest.raises(AssertionError, match="No 'Autre'"):
        phone.see("Autre")
    with pytest.raises(AssertionError, match="is still"):
        phone.see_no("Total 0")
    phone.do(lambda: redraw(total))
    phone.see("Autre")


def test_controls_that_are_added_moved_and_removed_are_read_in_order(phone):
    slot = phone.open("/gallery").app.screen.timer
    texts = {letter: ft.Text(f"#{letter}") for letter in "abcde"}
    for order in ("abc", "cab", "bdea", "", "ed", "de"):
        phone.do(lambda order=order: slot.show(*map(texts.get, order)))
        assert "".join(node.name[1] for node in phone.nodes() if node.name.startswith("#")) == order


def test_a_disabled_hidden_or_covered_control_cannot_be_tapped(phone):
    app = phone.open("/gallery").app
    button = app.kit.button("Essai", pytest.fail, enabled=False)
    phone.do(lambda: app.screen.timer.show(button))
    with pytest.raises(AssertionError, match="is disabled"):
        phone.tap("Essai")
    phone.do(lambda: button.set(enabled=True, visible=False))
    with pytest.raises(AssertionError, match="No control"):
        phone.tap("Essai")
    phone.tap("Question")
    with pytest.raises(AssertionError, match="No control"):
        phone.tap("Coup")


def test_both_clocks_move_together_unless_the_phone_sleeps(phone, server):
    phone.open("/gallery").tap("Minuteur")
    wall, loop = phone.app.now(), server.loop.time()
    phone.wait(60.1)
    assert phone.shows("9:00")
    server.advance(minutes=1)
    assert phone.app.now() - wall == pytest.approx(120_100, abs=1)
    assert server.loop.time() - loop == pytest.approx(60.1)
    assert (phone.vibrations, phone.signals) == (1, 0)


def test_a_second_window_shares_the_data(phone):
    other = phone.open("/gallery").window("/gallery")
    phone.tap("Coup")
    other.tap("Coup")
    other.see("Total 2")
