import asyncio

from larpref.journal import FolderStore, Journal


def test_the_answer_is_above_the_keys_on_a_small_phone_with_large_text(phone, server):
    asyncio.run(Journal(FolderStore(server.data)).set_preferences(text_size="large"))
    phone.resize(360, 640)
    phone.open("/referee")
    phone.tap("Temporaire")
    phone.tap("Un dégât de plus")
    phone.see("Trop de dégâts")
    answer = phone.text("Résiste").last.bounding_box()
    assert answer["height"] > 50
    assert answer["y"] + answer["height"] < phone.button("Critique").bounding_box()["y"]
