"""What the hub shows to a browser: what it is, and how to trust a camp. Nothing here is of the game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.hub.camp import spelt_out
from larpref.locale import DEFAULT, LANGUAGES, Translator, language_name
from larpref.sync.by_httpx import AUTHORITY_PATH
from larpref.sync.wire import TRUST_PATH

if TYPE_CHECKING:
    from larpref.hub.certificates import Camp

HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}
DEVICES = ("android", "iphone", "windows", "mac", "firefox")
STYLE = """
@media screen { body { max-width: 38rem; margin: 0 auto; padding: 1rem; font-size: 1.1rem } }
section + section { margin-top: 2.5rem; border-top: 2px solid #000 }
h1 { font-size: 1.6rem } h2 { font-size: 1.2rem; margin-top: 1.6rem } li { margin: .5rem 0 }
nav a { display: inline-block; padding: .6rem 1rem .6rem 0 } a { color: #14532d }
.button { display: block; padding: .9rem; border-radius: .5rem; background: #14532d; color: #fff;
          font-weight: bold; text-align: center; text-decoration: none }
code { display: block; width: 24ch; margin: auto; font-size: 1.2rem }
details { border-bottom: 1px solid #999 } summary { padding: .8rem 0; font-weight: bold; cursor: pointer }
"""
TRUST = """
<h1>{title}</h1><p>{why}</p>
<h2>1. {get}</h2><p>{download}</p>
<h2>2. {compare}</h2><p>{how}</p><code>{fingerprint}</code>
<h2>3. {install}</h2>{devices}
<h2>4. {test}</h2><p>{tested}</p><p>{go}</p>
<h2>{after}</h2><p>{ends}</p>{removals}
"""


def home_route(app_url: str | None, trust_url: str | None) -> BaseRoute:
    def section(t: Translator) -> Html:
        links = [_button(t("serving.page.open_app"), app_url)] if app_url else []
        links += (
            [markup('<a href="{url}">{text}</a>', url=trust_url, text=t("trust.title"))] if trust_url else []
        )
        rows = joined(markup("<p>{row}</p>", row=row) for row in (t("serving.page.about"), *links))
        return markup("<h1>{title}</h1>{rows}", title=t("serving.page.title"), rows=rows)

    return _fixed("/", _page(section), "text/html")


def trust_routes(camp: "Camp", url: str, path: str = TRUST_PATH) -> list[BaseRoute]:
    def section(t: Translator) -> Html:
        def steps(kind: str) -> Html:
            return joined(_steps(t(f"trust.{each}"), t(f"trust.{each}.{kind}")) for each in DEVICES)

        texts = ("title", "why", "get", "compare", "how", "install", "test", "tested", "after")
        return markup(
            TRUST,
            **{name: t(f"trust.{name}") for name in texts},
            download=_button(t("trust.download"), AUTHORITY_PATH),
            fingerprint=spelt_out(camp.authority),
            devices=steps("add"),
            go=_button(t("trust.go"), f"{url}/"),
            ends=t("trust.ends", name=camp.title, date=camp.ends.date()),
            removals=steps("remove"),
        )

    return [
        _fixed(AUTHORITY_PATH, camp.authority, "application/x-x509-ca-cert"),
        _fixed(path, _page(section), "text/html"),
    ]


def doorstep(camp: "Camp", url: str) -> Starlette:
    """All that a camp serves over plain HTTP, for a phone that trusts nothing yet. It knows no hub."""
    return Starlette(routes=trust_routes(camp, url, "/"))


def _page(section: Callable[[Translator], Html]) -> bytes:
    languages = sorted(LANGUAGES, key=lambda language: language != DEFAULT)
    links = joined(markup('<a href="#{id}">{name}</a>', id=id, name=language_name(id)) for id in languages)
    sections = joined(
        markup('<section id="{id}" lang="{id}">{body}</section>', id=id, body=section(Translator(id, True)))
        for id in languages
    )
    body = markup("<nav>{links}</nav>{sections}", links=links, sections=sections)
    return printable_page("larpref", body, language=DEFAULT, style=STYLE).encode()


def _steps(device: str, lines: str) -> Html:
    steps = joined(markup("<li>{line}</li>", line=line) for line in lines.splitlines())
    return markup(
        "<details><summary>{device}</summary><ol>{steps}</ol></details>", device=device, steps=steps
    )


def _button(text: str, url: str) -> Html:
    return markup('<a class="button" href="{url}">{text}</a>', url=url, text=text)


def _fixed(path: str, content: bytes, media_type: str) -> Route:
    async def answer(_: Request) -> Response:
        return Response(content, headers=HEADERS, media_type=media_type)

    return Route(path, answer)
