"""Writes larpref/locale/mo, for a build that copies the checkout as it is: `flet build`."""

import shutil
import sys
from pathlib import Path


def write_texts(folder: Path) -> None:
    """Replace `folder`/mo with the checkout's catalogues, compiled."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from larpref.locale.catalogues import built_files

    files = built_files()
    shutil.rmtree(folder / "mo", ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    write_texts(Path(__file__).resolve().parents[1] / "larpref" / "locale")
