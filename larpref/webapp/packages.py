"""The Python packages that run in the browser, fetched with pip."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from larpref.errors import Refusal

REQUIREMENTS = (
    "flet==1.0.5",
    "msgpack==1.2.4",
    "repath==0.9.0",
    "six==1.17.0",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "annotated-types==0.8.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
    "tinydb==4.9.0",
    "tomli-w==1.2.0",
    "segno==1.6.6",
    "icepool==2.1.3",
    "openpyxl==3.1.5",
    "et-xmlfile==2.0.0",
    "charset-normalizer==3.5.3",
    "python-calamine==0.11.0",
    "olefile==0.47",
)
"""Indirect dependencies too: pip would resolve them for this computer. Each is pure or has a wasm wheel."""

NOT_AT_START = ("python_calamine.",)
"""The native modules that only reading a file needs. They are linked when first imported."""


def fetch_packages(cache: Path, *, python: str, abi: str) -> Path:
    """A folder under `cache` with `REQUIREMENTS` installed. One left by an earlier call is reused."""
    key = hashlib.sha256(repr((REQUIREMENTS, python, abi)).encode()).hexdigest()[:16]
    folder = cache / f"packages-{key}"
    if folder.is_dir():
        return folder
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        draft = Path(scratch) / "packages"
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        command += ["--no-input", "--no-deps", "--no-compile", "--only-binary=:all:", "--target", str(draft)]
        command += ["--python-version", python, "--platform", f"pyemscripten_{abi}_wasm32", *REQUIREMENTS]
        pip = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if pip.returncode:
            lines = pip.stderr.strip().splitlines() or [str(pip.returncode)]
            raise Refusal("webapp.pip_failed", cause=lines[-1])
        if not folder.is_dir():
            draft.rename(folder)
    return folder
