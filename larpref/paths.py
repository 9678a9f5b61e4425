"""Where the app's files are."""

import os
import sys
from pathlib import Path


def assets_dir() -> Path:
    """Fonts and icons: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "assets"
    return installed if installed.is_dir() else package.parent / "assets"


def data_dir() -> Path:
    """The data folder used when none is named."""
    if chosen := os.environ.get("LARPREF_DATA") or os.environ.get("FLET_APP_STORAGE_DATA"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home()) / "larpref"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "larpref"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "larpref"
