"""The licences of the system's libraries that PyInstaller copies, as Debian's family records them."""

import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

DOCUMENTATION = Path("/usr/share/doc")
COMMON = Path("/usr/share/common-licenses")
FOLDER = "licenses/system"


def system_licences(libraries: Iterable[Path]) -> tuple[list[tuple[str, Path]], list[Path]]:
    """Each licence with its place in the bundle, and the libraries for which none was found."""
    found: dict[str, Path] = {}
    lacking = []
    for library in libraries:
        package = _package_of(library)
        if not (package and (notice := DOCUMENTATION / package / "copyright").is_file()):
            lacking.append(library)
            continue
        found[f"{FOLDER}/{package}.txt"] = notice.resolve()
        # A notice only names the texts that many packages share.
        for name in re.findall(r"common-licenses/([\w.-]*\w)", notice.read_text("utf-8", "replace")):
            if (COMMON / name).is_file():
                found[f"{FOLDER}/common-licenses/{name}"] = (COMMON / name).resolve()
    return sorted(found.items()), lacking


def _package_of(library: Path) -> str | None:
    """dpkg knows a file under `/lib` or under `/usr/lib`, although one is a link to the other."""
    if not (dpkg := shutil.which("dpkg-query")):
        return None
    real = str(library.resolve())
    command = [dpkg, "--search", real, real.removeprefix("/usr")]
    answer = subprocess.run(command, capture_output=True, text=True, check=False)
    owner = re.search(r"^([a-z0-9][a-z0-9+.-]+)[:,]", answer.stdout, re.MULTILINE)
    return owner[1] if owner else None
