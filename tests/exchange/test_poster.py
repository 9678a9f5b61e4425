import re
import struct
from html import unescape
from xml.etree import ElementTree

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright

from larpref.cli import main
from larpref.errors import Refusal
from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.exchange.poster import LONGEST_URL, poster, url_warnings
from larpref.exchange.qr_image import qr_png, qr_svg
from tests.browser.driver import launch_chromium

URL = "https://example.org/larpref/"


def write(url, file):
    return main(["--lang", "en", "poster", url, str(file)])


def test_the_poster_holds_the_link_its_code_and_both_languages(tmp_path, capsys):
    assert write(URL, tmp_path / "poster.html") == 0
    page = (tmp_path / "poster.html").read_text(encoding="utf-8")
    assert "Vérifier ce téléphone" in page
    assert "Check this phone" in page
    for part in (f">{URL}<", qr_svg(URL).decode(), "Sur l’écran d’accueil", "Add to Home Screen", "Android"):
        assert part in page
    assert "Warning" not in page
    assert capsys.readouterr().err == ""


def test_plain_http_is_warned_of_in_the_terminal_and_on_paper(tmp_path, capsys):
    assert write("http://example.org/", tmp_path / "poster.html") == 0
    assert "It needs HTTPS" in capsys.readouterr().err
    assert "It needs HTTPS" in (tmp_path / "poster.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("url", ["http://localhost:8550/", "https://127.0.0.1/", "http://[::1]/"])
def test_an_address_of_this_computer_is_warned_of(url):
    assert url_warnings(url) == ["poster.local"]


@pytest.mark.parametrize(
    "url",
    [
        *("", "example.org", "https://", "javascript:alert(1)", "ftp://example.org/", "https://[oops/"),
        *(URL + tail for tail in ("a b", "\n", '"><b>', "\udcff", "\u202e", "x" * LONGEST_URL)),
        *("https://example.org:port/", "https://me:secret@example.org/"),
    ],
)
def test_a_bad_address_is_refused_and_the_old_poster_stays(url, tmp_path, capsys):
    (tmp_path / "poster.html").write_text("old")
    assert write(url, tmp_path / "poster.html") == 2
    assert "address" in capsys.readouterr().err
    assert (tmp_path / "poster.html").read_text() == "old"


@pytest.mark.parametrize(("name", "cause"), [("no/poster.html", "Cannot write"), ("poster.pdf", ".html")])
def test_a_bad_file_is_refused(name, cause, tmp_path, capsys):
    assert write(URL, tmp_path / name) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_address_is_escaped():
    assert f'href="{URL}?a=&#x27;&amp;copy={{url}}"' in poster(URL + "?a='&copy={url}")


@given(st.text(alphabet="<>&\"'{}a;#/"))
def test_text_stays_text(text):
    for filled in (markup("{text}", text=text), joined([text])):
        assert not set(filled) & set("<>\"'")
        assert unescape(filled) == text


def test_a_page_escapes_its_title_and_keeps_our_markup():
    page = printable_page("</title>", joined([Html("<hr>"), "<hr>"]), language="en")
    assert "<title>&lt;/title&gt;</title>" in page
    assert "<body><hr>&lt;hr&gt;</body>" in page


def test_a_short_text_gives_a_full_code_with_its_quiet_zone():
    assert ElementTree.fromstring(qr_svg("1")).get("viewBox") == "0 0 29 29"
    assert struct.unpack(">II", qr_png("1", scale=2)[16:24]) == (58, 58)


def test_accents_are_encoded_as_utf8():
    assert segno.make_qr("Zoé".encode(), error="m").svg_inline(omitsize=True, light="#fff") in (
        qr_svg("Zoé").decode().replace(' xmlns="http://www.w3.org/2000/svg"', "")
    )


@pytest.mark.parametrize(("text", "cause"), [("x" * 3000, "too long"), ("\udcff", "invalid")])
def test_what_fits_no_code_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        qr_png(text)


@pytest.mark.browser
def test_the_poster_prints_on_one_a4_page_even_with_the_longest_address_and_a_warning():
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for url in (URL, "http://example.org/".ljust(LONGEST_URL, "W")):
            page.set_content(poster(url))
            page.evaluate("document.fonts.ready")
            pdf = page.pdf(prefer_css_page_size=True)
            sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
            assert [(round(float(width)), round(float(height))) for width, height in sizes] == [(595, 842)]
