"""Refresh the fonts and the QR libraries in `assets` from npm. Needs `npm`; the result is committed."""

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
SCRIPTS = {
    "zxing-wasm@3.1.8": {
        "dist/iife/reader/index.js": "zxing.js",
        "dist/reader/zxing_reader.wasm": "zxing_reader.wasm",
        "LICENSE": "zxing-wasm-LICENSE.txt",
    },
    "raptorq@1.7.24": {
        "raptorq.js": "raptorq.js",
        "raptorq_bg.wasm": "raptorq_bg.wasm",
        "LICENSE": "raptorq-LICENSE.txt",
    },
    "uqr@0.1.3": {"dist/index.mjs": "uqr.js", "LICENSE": "uqr-LICENSE.txt"},
}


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
