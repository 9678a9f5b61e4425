"""Printable A4 pages: one HTML file that loads nothing and runs no script.

Every plain string is escaped on its way in. Only `Html` passes as it is.
"""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from larpref.locale import Language

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
STYLE = """
@page { size: A4; margin: 12mm }
* { box-sizing: border-box }
html { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 186mm; margin: 0 auto; background: #fff; color: #000; font: 11pt/1.35 sans-serif;
       overflow-wrap: anywhere }
@media screen { body { margin: 12mm auto } }
table { width: 100%; border-collapse: collapse }
th, td { padding: 1mm 2mm; border-bottom: 0.2mm solid #999; text-align: left }
tr, figure { break-inside: avoid }
"""
SHELL = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<style>{style}</style>
</head>
<body>{body}</body>
</html>
"""


class Html(str):
    """Markup that we wrote. Any string operation on it gives plain text again."""


def markup(template: str, /, **values: object) -> Html:
    """Fill the `{fields}` of our own template. In an attribute, a field must stand between quotes."""
    return Html(template.format_map({name: _escaped(value) for name, value in values.items()}))


def joined(parts: Iterable[object]) -> Html:
    return Html("".join(map(_escaped, parts)))


def data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def printable_page(title: str, body: Html, *, language: Language, style: str = "") -> str:
    """The whole file, to be written as UTF-8. `style` is our own CSS, never a user's text."""
    return markup(SHELL, language=language, policy=POLICY, title=title, style=Html(STYLE + style), body=body)


def _escaped(value: object) -> str:
    return value if isinstance(value, Html) else escape(str(value))
