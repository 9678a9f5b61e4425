def test_the_search_for_a_sheet_takes_the_keyboard_at_once(phone):
    phone.open("/referee").tap("Trouver")
    phone.see("Trouver une fiche")
    phone.page.wait_for_function("() => document.activeElement.tagName === 'INPUT'")
