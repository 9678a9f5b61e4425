"""Refresh the third-party files in `assets`. Needs npm, pip and micromamba; the result is committed."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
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
# Neither `pyodide` on npm nor `pyodide-py` holds the text of its licence. Its makers' build tool does.
PYODIDE = "pyodide-build==0.39.2"
# The one inside the Pyodide that flet-web brings.
CPYTHON = "3.14.2"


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


def fetch_licences(target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        subprocess.run([*pip, "--python-version", CPYTHON, PYODIDE], cwd=folder, check=True)
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            [member] = [name for name in wheel.namelist() if name.endswith(".dist-info/licenses/LICENSE")]
            (target / "pyodide.txt").write_bytes(wheel.read(member))
        prefix = Path(folder, "python")
        create = ["micromamba", "create", "--quiet", "--yes", "--no-deps", "--prefix", str(prefix)]
        subprocess.run([*create, "--channel", "conda-forge", f"python={CPYTHON}"], check=True)
        shutil.copyfile(next(prefix.glob("lib/python*/LICENSE.txt")), target / "cpython.txt")


if __name__ == "__main__":
    for name, packages in (("fonts", FONTS), ("vendor", SCRIPTS)):
        for package, members in packages.items():
            fetch(package, members, ASSETS / name)
    fetch_licences(ASSETS / "licenses")
