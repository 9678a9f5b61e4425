def test_the_search_for_a_sheet_takes_the_keyboard_even_after_a_panel_had_it(phone):
    phone.open("/referee").tap("Autres…")
    phone.settle(700)
    phone.tap("Fermer")
    phone.settle(700)
    phone.button("Trouver").click()
    phone.page.wait_for_function("() => document.activeElement.tagName === 'INPUT'")
    phone.settle(1000)
    phone.page.keyboard.type("zzz", delay=50)
    phone.see_no("Personne en jeu")


def test_the_search_keeps_the_keyboard_on_a_slow_phone(phone):
    """There, the field usually has the focus by the time that Flutter moves it."""
    phone.open("/referee")
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for _ in range(3):
        phone.button("Trouver").click()
        phone.see("Personne en jeu")
        phone.page.wait_for_function("() => document.activeElement.tagName === 'INPUT'")
        phone.settle(1000)
        phone.page.keyboard.type("zzz", delay=50)
        phone.see("Aucune fiche ne correspond")
        phone.tap("Retour")
        phone.see("Autres…")
        phone.settle(700)
