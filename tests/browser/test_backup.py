from playwright.sync_api import expect

from larpref.exchange.event_file import write_events
from larpref.journal import Draft, Journal, MemoryStore
from tests.browser.test_lists import pick


def test_a_backup_larger_than_a_usual_websocket_message_is_restored(phone, tmp_path):
    events = Journal(MemoryStore()).append(*(Draft("note/a", "add", {"text": "x" * 9000}),) * 2000)
    (backup := tmp_path / "backup.json").write_bytes(write_events(events))
    assert backup.stat().st_size > 18_000_000
    phone.open("/backup")
    pick(phone, backup, "Restaurer")
    expect(phone.text("2000 enregistrements").first).to_be_attached(timeout=120_000)
