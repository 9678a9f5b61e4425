"""The fonts that the web client is told about, whoever serves it."""

from larpref.ui.theme import BODY_FONT, EMOJI_FONT_FILE, FONTS


def font_manifest() -> list[dict[str, object]]:
    """Flutter's `assets/FontManifest.json`: these load before the first frame, so no text jumps.

    Flutter fetches Roboto from the internet unless a family bears that name.
    """
    files = {family: f"../{path}" for family, path in FONTS.items()}
    files |= {"Roboto": files[BODY_FONT], "MaterialIcons": "fonts/MaterialIcons-Regular.otf"}
    return [{"family": family, "fonts": [{"asset": asset}]} for family, asset in files.items()]


def fallback_font(path: str) -> str | None:
    """The asset that answers a request for one of Flutter's Noto fallbacks, or None for other paths.

    Flutter asks again for ever until it gets a font, even one without the glyph it wanted.
    """
    if not path.startswith("/assets/fonts/noto"):
        return None
    return EMOJI_FONT_FILE if "emoji" in path or "symbols" in path else FONTS[BODY_FONT]
