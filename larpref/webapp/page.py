"""The offline app's `index.html`. The bypass chart and the scripts are inside it, so it waits for nothing."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from larpref.locale import LANGUAGES, Translator
from larpref.paths import assets_dir
from larpref.rulebook import builtin
from larpref.ui.theme import COLOURS, PALETTES
from larpref.ui.web_fonts import fallback_font
from larpref.wording.bypass_chart import bypass_chart_html

STATIC = Path(__file__).resolve().parent / "static"
PAGE_TEXTS = (
    "starting",
    "downloading",
    "start_failed",
    "retry",
    "take_update",
    "too_old",
    "no_wasm",
    "in_app",
    "read_only",
)
PAGE_COLOURS = ("ground", "surface", "line", "text", "muted", "accent", "on_accent", "danger", *COLOURS)
PAGE_SCRIPTS = (
    "frames.js",
    "bridge.js",
    "spare.js",
    "taps.js",
    "loading.js",
    "vitals.js",
    "install.js",
    "snapshots.js",
    "start.js",
)
ASSET_SCRIPTS = (
    "language",
    "focus",
    "recovery",
    "back",
    "device",
    "sharing",
    "track",
    "bell",
    "signals",
    "awake",
    "check",
)
"""Each has its own element, so that one that fails stops no other."""
MINIMUM = {"safari": "16.4", "chrome": "112", "firefox": "114"}
"""The oldest that Pyodide tests, but for Firefox, which has had module workers only since then."""


def page_html(build: Mapping[str, object]) -> str:
    """`build` reaches the scripts as `BUILD`, with the page's texts and colours."""
    config = {
        **build,
        "minimum": MINIMUM,
        "texts": {
            language: {key: Translator(language)(f"webapp.{key}", **MINIMUM) for key in PAGE_TEXTS}
            | {"percent": Translator(language)("common.percent", figure="#")}
            for language in LANGUAGES
        },
        "themes": {
            name: {colour: getattr(palette, colour) for colour in PAGE_COLOURS}
            for name, palette in PALETTES.items()
        },
        "emojiFont": fallback_font("/assets/fonts/notoemoji"),
        "textFont": fallback_font("/assets/fonts/notosans"),
    }
    parts = {
        "bypass_chart": bypass_chart_html(Translator(), builtin()),
        "build": json.dumps(config).replace("<", "\\u003c"),
        "kept_vitals": (STATIC / "kept_vitals.js").read_text("utf-8"),
        "advice": (STATIC / "advice.js").read_text("utf-8"),
        "scripts": "\n".join((STATIC / name).read_text("utf-8") for name in PAGE_SCRIPTS),
        "asset_scripts": "\n".join(
            f"<script>\n{(assets_dir() / f'{name}.js').read_text('utf-8')}</script>" for name in ASSET_SCRIPTS
        ),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], (STATIC / "page.html").read_text("utf-8"))
