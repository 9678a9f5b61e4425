"""Draw the PNG icons from `assets/logo.svg`, in Chromium. The result is committed."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from larpref.ui.theme import DARK

ASSETS = Path(__file__).resolve().parent.parent / "assets"

# File, then its side in pixels, the share of it that the logo takes, and its ground.
ICONS = {
    "favicon.png": (64, 1.1, "transparent"),
    "icon.png": (1024, 1.08, "transparent"),
    "icons/mark.png": (216, 1.08, "transparent"),
    "icons/icon-192.png": (192, 0.92, DARK.ground),
    "icons/icon-512.png": (512, 0.92, DARK.ground),
    "icons/icon-maskable-192.png": (192, 0.72, DARK.ground),
    "icons/icon-maskable-512.png": (512, 0.72, DARK.ground),
    "icons/apple-touch-icon-192.png": (192, 0.84, DARK.ground),
}


def main() -> None:
    logo = (ASSETS / "logo.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, share, ground) in ICONS.items():
            # The mark is tinted by the theme, so its shield must be hollow.
            hollow = "svg > path:first-child { fill: none }" if "mark" in name else ""
            style = f"body {{ margin: 0; overflow: hidden; background: {ground} }}"
            style += f"svg {{ display: block; scale: {share} }}"
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f"<style>{style} {hollow}</style>{logo}")
            page.screenshot(path=ASSETS / name, omit_background=True)


if __name__ == "__main__":
    main()
