def test_the_answer_is_above_the_keys_on_a_small_phone_with_large_text(phone):
    phone.open("/settings")
    phone.tap("Grande")
    phone.resize(360, 640)
    phone.tap("Arbitre")
    phone.tap("Temporaire")
    phone.tap("Un dégât de plus")
    phone.see("Trop de dégâts")
    answer = phone.text("Résiste").first.bounding_box()
    assert answer["height"] > 50
    assert answer["y"] + answer["height"] < phone.button("Critique").bounding_box()["y"]
