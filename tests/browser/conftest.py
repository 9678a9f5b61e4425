import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Phone, Server, launch_chromium
from tests.browser.offline import built


# Playwright holds an event loop while it runs, which would break `asyncio.run` in other tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """The offline web app's folder. Tests that change it work on a copy."""
    return built(tmp_path_factory.mktemp("build"))


@pytest.fixture
def prelude():
    """Override to run Python in the server before it starts."""
    return ""


@pytest.fixture
def server(tmp_path, prelude):
    """The real server on an empty data folder. A traceback in its log fails the test."""
    server = Server(tmp_path, prelude).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def phone(browser, server):
    """Not opened yet, so that a test can fill `server.data` first. A request off loopback fails the test."""
    phone = Phone(browser, server)
    yield phone
    phone.close()
