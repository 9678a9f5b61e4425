"""Gathers the web client, Pyodide, the packages and the app in one static folder."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import flet_web

from larpref.errors import Refusal
from larpref.paths import assets_dir
from larpref.ui.web_fonts import font_manifest
from larpref.webapp import archives
from larpref.webapp.archives import files_under
from larpref.webapp.packages import NOT_AT_START, fetch_packages
from larpref.webapp.page import ASSET_SCRIPTS, STATIC, page_html
from larpref.webapp.symbols import trim_pyodide

MANIFEST = "larpref-build.json"
CLIENT_FILES = (
    "main.dart.js",
    "main.dart.mjs",
    "main.dart.wasm",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "canvaskit/skwasm.js",
    "canvaskit/skwasm.wasm",
    "assets/AssetManifest.bin.json",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
)
ARCHIVES = {"stdlib": "pyodide/python_stdlib.zip", "packages": "python/packages.zip", "app": "python/app.zip"}
WORKER_SCRIPTS = ("worker.js", "runtime.js", "snapshot.js", "maker.js")
PRELOAD = "larpref.ui.browser.preload"
STEPS = ("packages", "client", "app", "seal")


class Build(NamedTuple):
    version: str
    size: int
    """The bytes that a phone stores."""


def build_web(
    folder: Path,
    *,
    entry: Path | None = None,
    cache: Path | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> Build:
    """Write the app in `folder`, which is new, empty or an earlier build. A failure leaves it as it was.

    `entry` is a script to run in the app's place; it lifts the loading page with
    `js.larprefCall("shown", "null")`, and gets no snapshot. `cache` keeps pip's downloads between builds.
    `progress` is told each of `STEPS` as it starts.
    """
    try:
        folder = folder.resolve()
        _check_replaceable(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".larpref-") as name:
            scratch = Path(name)
            build = _write(scratch / "new", entry, cache or scratch, progress)
            _check_replaceable(folder)
            _swap(scratch / "new", folder, scratch / "old")
    except OSError as error:
        raise Refusal("webapp.cannot_write", folder=folder, cause=error.strerror or error) from error
    return build


def seal(folder: Path) -> Build:
    """List every file with its hash. Phones store them all, but for the licences and the service worker."""
    files = {
        name: {"hash": _hash(file), "size": file.stat().st_size}
        for name, file in files_under(folder).items()
        if name != MANIFEST
    }
    stored = {name: file for name, file in files.items() if not name.startswith(("licenses/", "sw.js"))}
    version = _version(folder)
    manifest = {"version": version, "files": stored, "others": [name for name in files if name not in stored]}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1), "utf-8")
    return Build(version, sum((folder / name).stat().st_size for name in stored))


def _write(out: Path, entry: Path | None, cache: Path, progress: Callable[[str], object]) -> Build:
    client = Path(flet_web.get_package_web_dir())
    runtime = json.loads((client / "pyodide/pyodide-lock.json").read_text("utf-8"))["info"]
    progress("packages")
    packages = fetch_packages(cache, python=runtime["python"], abi=runtime["abi_version"])

    progress("client")
    assets = {name: file for name, file in files_under(assets_dir()).items() if file.suffix != ".toml"}
    for inlined in ASSET_SCRIPTS:
        del assets[f"{inlined}.js"]
    copies = {name: client / name for name in CLIENT_FILES} | assets
    copies |= {name: STATIC / name for name in ("sw.js", *WORKER_SCRIPTS)}
    copies |= {
        "python/boot.py": STATIC / "boot.py",
        "licenses/web-client.txt": client / "assets/NOTICES",
        "licenses/README.txt": STATIC / "licenses.txt",
    }
    for name, source in copies.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, out / name)
    (out / "assets/FontManifest.json").write_text(json.dumps(font_manifest()), "utf-8")
    (out / "flutter.js").write_text(_flutter_loader(client), "utf-8")
    (out / "licenses/python-packages.txt").write_text(archives.package_licences(packages), "utf-8")

    progress("app")
    archives.write_packages(out / ARCHIVES["packages"], packages)
    archives.write_app(out / ARCHIVES["app"], entry)
    native = archives.write_native_modules(out / "python", packages)
    if entry is None:
        trim_pyodide(out / "pyodide", out.glob("python/*.wasm"), (out / name for name in WORKER_SCRIPTS))

    progress("seal")
    python = _hash(out / "pyodide/pyodide.asm.wasm")[:16]
    described = {
        "manifest": MANIFEST,
        "runtime": runtime,
        "native": {name: not name.startswith(NOT_AT_START) for name in native},
        "archives": {
            name: {"path": path, "key": f"{python}-{_hash(out / path)[:16]}"}
            for name, path in ARCHIVES.items()
        },
        "snapshot": None if entry else {"key": _version(out), "preload": PRELOAD},
    }
    (out / "index.html").write_text(page_html(described), "utf-8")
    return seal(out)


def _flutter_loader(client: Path) -> str:
    """Flutter's loader and its list of builds, without the part that starts it."""
    script = (client / "flutter_bootstrap.js").read_text("utf-8")
    return script[: script.index("window.addEventListener('flutter-first-frame'")]


def _hash(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _version(folder: Path) -> str:
    hashes = [(name, _hash(file)) for name, file in files_under(folder).items() if name != MANIFEST]
    return hashlib.sha256(repr(hashes).encode()).hexdigest()[:10]


def _check_replaceable(folder: Path) -> None:
    """Only files that an earlier build listed may be lost."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    try:
        manifest = json.loads((folder / MANIFEST).read_text("utf-8"))
        ours = {MANIFEST, ".DS_Store", *manifest["files"], *manifest["others"]}
    except (OSError, ValueError, KeyError, TypeError):
        raise Refusal("webapp.not_a_build", folder=folder) from None
    if strangers := [name for name in files_under(folder) if name not in ours]:
        raise Refusal("webapp.foreign_file", folder=folder, file=strangers[0])


def _swap(new: Path, folder: Path, old: Path) -> None:
    if folder.exists():
        folder.rename(old)
    try:
        new.rename(folder)
    except BaseException:
        if old.exists():
            old.rename(folder)
        raise
