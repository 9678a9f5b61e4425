"""Refresh the fonts and the QR decoder in `assets` from npm. Needs `npm`; the result is committed."""

import subprocess
import tarfile
import tempfile
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"

# Package, then the file to write for each of its members.
FONTS = {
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
SCRIPTS = {"jsqr@1.4.0": {"dist/jsQR.js": "jsQR.js", "LICENSE": "jsQR-LICENSE.txt"}}


def fetch(package: str, members: dict[str, str], target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            for member, name in members.items():
                source = archive.extractfile(f"package/{member}")
                if source is None:
                    raise SystemExit(f"{package} has no file {member}")
                (target / name).write_bytes(source.read())


if __name__ == "__main__":
    for name, packages in (("fonts", FONTS), ("vendor", SCRIPTS)):
        for package, members in packages.items():
            fetch(package, members, ASSETS / name)
