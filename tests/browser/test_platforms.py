"""The offline app in browsers that are not Chromium on Android, as far as Chromium can play them."""

import pytest
from playwright.sync_api import expect

from larpref.exchange.event_file import read_events
from tests.browser.offline import offline_app

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
ANDROID = "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/{}.0.0.0 Mobile Safari/537.36"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/{} Safari/605.1.15"
FIREFOX = "Mozilla/5.0 (Android 10; Mobile; rv:109.0) Gecko/109.0 Firefox/{}.0"
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
  if (window.refusal) throw new DOMException("", refusal);
  window.shared = {name: file.name, type: file.type, text: await file.text()};
};
"""
NO_SHARE_SHEET = "delete Navigator.prototype.canShare; delete Navigator.prototype.share;"
NO_CLIPBOARD = """
navigator.clipboard.writeText = async () => { throw new DOMException("", "NotAllowedError"); };
document.execCommand = () => false;
"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"


def posing_as(agent):
    return f"Object.defineProperty(navigator, 'userAgent', {{value: {agent!r}}});"


@pytest.fixture(scope="module")
def first_tab(build):
    with offline_app(build, opened=False) as phone:
        yield phone


@pytest.fixture
def phone(first_tab):
    tab = first_tab.new_tab()
    yield tab
    tab.page.close()


def test_a_home_screen_app_shares_its_files_and_says_when_none_left(phone):
    downloads = []
    phone.page.on("download", downloads.append)
    phone.page.add_init_script(HOME_SCREEN)
    phone.open("/backup").tap("Sauvegarder")
    for refusal, said in (("AbortError", "Annulé"), ("NotAllowedError", "Le partage a échoué")):
        phone.page.evaluate("name => { window.refusal = name }", refusal)
        phone.tap("Partager")
        phone.see(said)
        phone.see_no("Fichier remis")
    phone.page.evaluate("window.refusal = null")
    phone.tap("Partager")
    phone.see("Fichier remis")
    phone.see_no("Le fichier est prêt")
    shared = phone.page.evaluate("shared")
    assert (shared["name"][-5:], shared["type"]) == (".json", "application/json")
    assert read_events(shared["text"].encode()) == []
    assert not downloads


def test_no_share_sheet_no_clipboard_and_no_valid_language(phone):
    language = "Object.defineProperty(Navigator.prototype, 'languages', {value: ['en-US@posix', 'C', '']});"
    phone.page.add_init_script(NO_SHARE_SHEET + NO_CLIPBOARD + language)
    phone.open("/merge").tap("Envoyer l’événement")
    with phone.page.expect_download() as download:
        phone.tap("Partager")
    assert read_events(download.value.path().read_bytes()) == []
    phone.see("Téléchargement lancé")
    phone.goto("/codes/rules")
    phone.tap("Copier le code")
    phone.see("rien n’a été copié")


def test_a_copy_that_worked_is_said(phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open("/codes/rules").tap("Copier le code")
    phone.see("Code copié")
    assert len(phone.page.evaluate("navigator.clipboard.readText()")) > 5


def test_an_iphones_in_app_browser_is_sent_to_safari(phone):
    phone.page.add_init_script(posing_as(IPHONE.format("17_5")) + NO_SERVICE_WORKER)
    phone.page.goto(phone.server.url)
    expect(phone.page.locator("#advice")).to_contain_text("Ouvrez ce lien dans Safari")
    phone.wait_started().see("Ouvrez ce lien dans Safari")
    phone.tap("Compris")
    phone.goto("/offline")
    phone.see("Ouvrez ce lien dans Safari")
    phone.see_no("HTTPS")


@pytest.mark.parametrize(
    ("agent", "too_old", "oldest"),
    [
        (IPHONE, "16_3_1", "16_4"),
        (IPHONE, "15_8", "17_0"),
        (MAC, "16.3", "16.4"),
        (ANDROID, 99, 112),
        (FIREFOX, 113, 114),
    ],
    ids=["iPhone", "older iPhone", "Mac", "Android", "Firefox"],
)
def test_the_loading_page_tells_a_browser_that_is_too_old(first_tab, agent, too_old, oldest):
    for version, told in ((too_old, True), (oldest, False)):
        page = first_tab.context.new_page()
        page.add_init_script(posing_as(agent.format(version)) + "delete window.BroadcastChannel;")
        page.goto(first_tab.server.url)
        assert ("Safari 16.4, Chrome 112" in page.locator("#advice").inner_text()) == told
        assert page.locator("#advice").is_visible() == told
        page.close()
