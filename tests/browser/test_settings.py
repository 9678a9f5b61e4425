def test_lit_buttons_work_with_a_keyboard(phone):
    phone.open("/settings")
    phone.tap("Éclairés")
    phone.see_selected("Éclairés")
    for _ in range(30):
        phone.page.keyboard.press("Tab")
        phone.settle()
        if phone.button("English").evaluate("button => button === document.activeElement"):
            break
    phone.page.keyboard.press("Enter")
    phone.see("Text size")


def test_going_back_keeps_the_scroll_position(phone):
    phone.resize(360, 640)
    phone.open("/more")
    phone.scroll(5000)
    phone.settle(1000)
    top = phone.button("Réglages").bounding_box()["y"]
    assert top < 500
    phone.tap("Réglages")
    phone.tap("Retour")
    row = phone.button("Réglages").element_handle()
    phone.page.wait_for_function(
        "([row, top]) => Math.abs(row.getBoundingClientRect().y - top) < 2", arg=[row, top]
    )
