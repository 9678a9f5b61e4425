"""Refresh `assets/fonts` from the fonts' npm packages. Needs `npm`; the result is committed."""

import subprocess
import tarfile
import tempfile
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"

# Package, then the file to write for each of its members.
PACKAGES = {
    "@expo-google-fonts/atkinson-hyperlegible@0.4.1": {
        "400Regular/AtkinsonHyperlegible_400Regular.ttf": "AtkinsonHyperlegible-Regular.ttf",
        "700Bold/AtkinsonHyperlegible_700Bold.ttf": "AtkinsonHyperlegible-Bold.ttf",
        "LICENSE_FONT": "AtkinsonHyperlegible-LICENSE.txt",
    },
    "@expo-google-fonts/barlow-condensed@0.4.1": {
        "700Bold/BarlowCondensed_700Bold.ttf": "BarlowCondensed-Bold.ttf",
        "LICENSE_FONT": "BarlowCondensed-LICENSE.txt",
    },
    "@expo-google-fonts/noto-emoji@0.4.7": {
        "400Regular/NotoEmoji_400Regular.ttf": "NotoEmoji-Regular.ttf",
        "LICENSE_FONT": "NotoEmoji-LICENSE.txt",
    },
}


def fetch(package: str, members: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            for member, name in members.items():
                source = archive.extractfile(f"package/{member}")
                if source is None:
                    raise SystemExit(f"{package} has no file {member}")
                (FONTS / name).write_bytes(source.read())


if __name__ == "__main__":
    FONTS.mkdir(parents=True, exist_ok=True)
    for package, members in PACKAGES.items():
        fetch(package, members)
