"""The poster that takes players to the published app, in French and English on one page."""

from urllib.parse import urlsplit

from larpref.errors import Refusal
from larpref.exchange.pages import Html, data_url, joined, markup, printable_page
from larpref.exchange.qr_image import qr_svg
from larpref.locale import DEFAULT, SOURCE, Language, Translator
from larpref.paths import assets_dir

LONGEST_URL = 200
FONTS = {"Display": "BarlowCondensed-Bold.ttf", "Text": "AtkinsonHyperlegible-Regular.ttf"}
STYLE = """
body { font: 11.5pt/1.3 Text, sans-serif; color: #14231c }
h1, h2, h3 { margin: 0; font-family: Display, sans-serif; font-weight: normal; line-height: 1.1 }
header { display: flex; gap: 5mm; align-items: center; justify-content: center }
header svg { width: 30mm; flex: none }
h1 { font-size: 64pt }
h2 { font-size: 21pt; padding-bottom: 1.5mm; border-bottom: 1mm solid #f2b13c }
h3 { font-size: 16pt }
figure { margin: 0 0 5mm; text-align: center }
figure svg { display: block; width: 92mm; max-width: 100%; margin: auto; shape-rendering: crispEdges }
a { color: inherit; text-decoration: none }
.short { font-size: 17pt }
.long { font-size: 10pt; word-break: break-all }
main { display: grid; grid-template: repeat(6, auto) / 1fr 1fr; grid-auto-flow: column; gap: 2mm 9mm }
section { display: contents }
p, ol { margin: 0 }
ol { padding-left: 6mm }
.last { padding: 2.5mm 3mm; border: 0.5mm solid; border-radius: 2mm }
.warning { margin-top: 2mm; color: #a11; font-size: 10pt }
"""
BODY = """
<header>{logo}<h1>larpref</h1></header>
<figure>{code}<figcaption class="{length}"><a href="{url}">{url}</a></figcaption></figure>
<main>{columns}</main>
{warnings}
"""
COLUMN = """
<section lang="{language}">
<h2>{heading}</h2><p>{pitch}</p>{android}{iphone}<p class="last">{last}</p><p>{check}</p>
</section>
"""


def check_url(url: str) -> None:
    """Refuse all but an http(s) address with a host. A password in it would be printed for all to read."""
    if len(url) > LONGEST_URL:
        raise Refusal("poster.long_url", limit=LONGEST_URL)
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or any(sign in url for sign in ' "<>\\'):
        raise Refusal("poster.bad_url", url=repr(url))
    if "@" in parts.netloc:
        raise Refusal("poster.password")


def url_warnings(url: str) -> list[str]:
    """The locale keys of the reasons why phones could not install from a valid address."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    local = host in ("localhost", "::1", "0.0.0.0") or (host.startswith("127.") and host[-1].isdigit())
    return ["poster.local"] if local else ["poster.plain_http"] if parts.scheme == "http" else []


def poster(url: str, language: Language = DEFAULT) -> str:
    """The HTML file, in English and one other language. What `url_warnings` finds is printed on it too."""
    check_url(url)
    translators = [Translator(DEFAULT if language == SOURCE else language), Translator(SOURCE)]
    body = markup(
        BODY,
        logo=Html((assets_dir() / "logo.svg").read_text(encoding="utf-8")),
        code=Html(qr_svg(url).decode()),
        url=url,
        length="long" if len(url) > 55 else "short",
        columns=joined(map(_column, translators)),
        warnings=joined(
            markup('<p class="warning" lang="{language}">{text}</p>', language=t.language, text=t(key))
            for key in url_warnings(url)
            for t in translators
        ),
    )
    return printable_page("larpref", body, language=translators[0].language, style=_font_faces() + STYLE)


def _column(t: Translator) -> Html:
    return markup(
        COLUMN,
        language=t.language,
        heading=t("poster.heading"),
        pitch=t("poster.pitch"),
        android=_steps("Android", t("poster.android_open"), t("poster.android_add")),
        iphone=_steps("iPhone", t("poster.iphone_open"), t("poster.iphone_add")),
        last=t("poster.last"),
        check=t("poster.check"),
    )


def _steps(phone: str, *steps: str) -> Html:
    items = joined(markup("<li>{step}</li>", step=step) for step in steps)
    return markup("<div><h3>{phone}</h3><ol>{items}</ol></div>", phone=phone, items=items)


def _font_faces() -> str:
    fonts = assets_dir() / "fonts"
    sources = {family: data_url((fonts / file).read_bytes(), "font/ttf") for family, file in FONTS.items()}
    return "".join(f"@font-face {{ font-family: {name}; src: url({url}) }}" for name, url in sources.items())
