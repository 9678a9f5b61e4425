"""Safari's engine. It is not iOS: nothing here is a home-screen app, and nothing gets suspended."""

import os

import pytest

from tests.browser.offline import Site
from tests.browser.webkit import MISSING, webkit

pytestmark = pytest.mark.skipif(
    bool(MISSING) and os.environ.get("CI", "").lower() != "true",
    reason=f"No {' or '.join(MISSING)}: install webkit2gtk-driver and xvfb, on Debian or Ubuntu.",
)


@pytest.fixture
def site(build):
    site = Site(build).start()
    yield site
    site.stop()


@pytest.mark.parametrize("language", ["fr_FR.UTF-8", "C"])
def test_a_blow_outlives_a_reload(site, tmp_path, language):
    with webkit(tmp_path, language) as browser:
        browser.open(site.url)
        for name in ("Fiches", "Nouvelle fiche", "PV : plus"):
            browser.tap(name)
        browser.type("Ysolde")
        browser.tap("Créer")
        browser.see("PV 4/4")
        browser.tap("Coup simple")
        browser.see("PV 3/4")

        if language != "C":
            browser.run("larpref.handlers.make_snapshot()")
            browser.wait_for("larpref.handlers.snapshot().ready")
        browser.reload()
        assert language == "C" or browser.run("return larpref.handlers.snapshot().restored")
        browser.tap("Fiches")
        browser.tap("Ysolde")
        browser.see("Coup simple")
        browser.see("PV 3/4")


def test_the_served_app_starts_with_no_language(server, tmp_path):
    with webkit(tmp_path, "C") as browser:
        browser.open(server.url)
        browser.tap("Plus")
        browser.see("Réglages")
