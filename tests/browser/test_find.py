def test_the_search_for_a_sheet_takes_the_keyboard_even_after_a_panel_had_it(phone):
    phone.open("/referee").tap("Autres…")
    phone.settle(700)
    phone.tap("Fermer")
    phone.settle(700)
    phone.button("Trouver").click()
    phone.page.wait_for_function("() => document.activeElement.tagName === 'INPUT'")
    phone.page.keyboard.type("zzz")
    phone.see_no("Personne en jeu")
