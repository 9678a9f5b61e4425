"""assets/focus.js, on a page that moves a field as Flutter does. test_find.py has Flutter itself."""

import pytest

from larpref.paths import assets_dir

PAGE = """
<flt-semantics id="scroller"><flt-semantics><input id="field"></flt-semantics></flt-semantics>
<input id="other">
"""
SPY = """() => {
    window.heard = [];
    for (const type of ["blur", "focusout", "focus", "focusin"]) {
        document.addEventListener(type, (event) => heard.push(`${type} ${event.target.id}`), true);
    }
    window.move = () => {
        const next = document.createElement("flt-semantics");
        next.append(...scroller.children);
        scroller.replaceWith(next);
        next.id = "scroller";
    };
}"""


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.set_content(PAGE)
    page.add_script_tag(path=assets_dir() / "focus.js")
    page.focus("#field")
    page.evaluate(SPY)
    yield page
    page.close()


@pytest.mark.parametrize("moves", ["move()", "move(); move()"])
def test_a_moved_field_keeps_the_focus_and_the_caret_and_nothing_is_heard(page, moves):
    page.keyboard.type("Ysde")
    page.evaluate("field.setSelectionRange(2, 2)")
    page.evaluate(moves)
    page.keyboard.type("ol")
    assert page.input_value("#field") == "Ysolde"
    assert page.evaluate("heard") == []


def test_leaving_a_field_is_heard_after_a_move(page):
    page.evaluate("move()")
    page.evaluate("field.blur()")
    assert page.evaluate("heard") == ["blur field", "focusout field"]
    assert page.evaluate("document.activeElement === document.body")


def test_a_focus_given_elsewhere_in_the_same_frame_stays_there(page):
    page.evaluate("move(); other.focus()")
    assert page.evaluate("document.activeElement.id") == "other"
    assert page.evaluate("heard") == ["focus other", "focusin other"]
