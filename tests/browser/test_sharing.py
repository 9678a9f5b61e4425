"""What the browser itself must do within a tap."""

import json

from larpref.exchange.codes import read_code
from larpref.exchange.event_file import read_events
from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from tests.default_game import new_sheet

NO_SHARE_SHEET = "navigator.canShare = () => false"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
    window.shared = JSON.stringify({name: file.name, type: file.type, text: await file.text()});
};
"""


def copied(phone):
    phone.page.evaluate("navigator.clipboard.writeText('')")
    phone.button("Copier le code").click()
    phone.see("Code copié.")
    phone.settle(500)
    return read_code(phone.page.evaluate("navigator.clipboard.readText()"), 0).sheet


def test_a_code_is_copied_and_the_event_is_shared_or_else_downloaded(phone, server):
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet("Ysolde", pv=5))
    journal.append(draft)
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open(f"/codes/sheet/{id}")
    phone.settle(700)
    assert copied(phone).name == "Ysolde"

    phone.goto("/merge")
    phone.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    phone.tap("Envoyer l’événement")
    phone.tap("Partager")
    shared = json.loads(phone.page.wait_for_function("window.shared").json_value())
    assert (shared["name"][-4:], shared["type"]) == (".txt", "text/plain")
    assert read_events(shared["text"].encode()) == journal.all_events()

    phone.page.evaluate(f"() => {{ {NO_SHARE_SHEET} }}")
    with phone.page.expect_download() as download:
        phone.tap("Partager")
    assert download.value.suggested_filename == shared["name"]
    assert download.value.path().read_text() == shared["text"]
