"""The Python that ships: archives that are imported without unpacking, and native modules beside them."""

import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from larpref.locale import catalogues
from larpref.rulebook import loading

PACKAGE = Path(__file__).resolve().parents[1]
ENTRY = b"from larpref.ui.browser import main\n\nmain()\n"

UNUSED_FOLDERS = ("bin/", "flet/testing/", "olefile/doc/", "olefile/olefile2", "pydantic/v1/")
UNUSED_SUFFIXES = (".pyi", ".pyc", ".pyx", ".pxd", ".c", ".h", ".so", ".typed", ".html", ".rst")
COMPUTER_ONLY = ("assets/", "cli/", "webapp/", "ui/serve.py", "locale/compiler.py", "__main__.py")


def files_under(folder: Path) -> dict[str, Path]:
    """By relative POSIX path, in the same order on every system."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: files[name] for name in sorted(files) if "__pycache__" not in name}


def write_archive(path: Path, members: Mapping[str, bytes]) -> None:
    """The same members give the same bytes, so that phones keep an archive that has not changed."""
    folders = {f"{parent.as_posix()}/" for name in members for parent in Path(name).parents[:-1]}
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted({*folders, *members}):
            archive.writestr(zipfile.ZipInfo(name), members.get(name, b""), zipfile.ZIP_DEFLATED)


def write_app(path: Path, entry: Path | None) -> None:
    members = {
        f"larpref/{name}": file.read_bytes()
        for name, file in files_under(PACKAGE).items()
        if not (name.startswith(COMPUTER_ONLY) or name.endswith((".po", ".mo")))
    }
    members |= {f"larpref/locale/{name}": content for name, content in catalogues.built_files().items()}
    members |= {f"larpref/rulebook/{name}": content for name, content in loading.built_files().items()}
    write_archive(path, members | {"main.py": entry.read_bytes() if entry else ENTRY})


def write_packages(path: Path, packages: Path) -> None:
    members = {
        name: file.read_bytes()
        for name, file in files_under(packages).items()
        if not (name.startswith(UNUSED_FOLDERS) or name.endswith(UNUSED_SUFFIXES) or ".dist-info/" in name)
    }
    write_archive(path, members)


def write_native_modules(folder: Path, packages: Path) -> list[str]:
    """Copy each as `<module>.wasm`, a type that hosts compress, and return the modules' names.

    One that only speeds up the Python source beside it is left out.
    """
    modules = []
    for name, file in files_under(packages).items():
        if name.endswith(".so") and not (packages / f"{name.partition('.')[0]}.py").exists():
            modules.append(name.partition(".")[0].replace("/", "."))
            shutil.copyfile(file, folder / f"{modules[-1]}.wasm")
    return modules


def package_licences(packages: Path) -> str:
    """Each package's name, declared licence and licence files."""
    parts = []
    for info in sorted(packages.glob("*.dist-info")):
        header = (info / "METADATA").read_text("utf-8").partition("\n\n")[0].splitlines()
        fields = ("Name:", "Version:", "Author", "License", "Classifier: License", "Project-URL", "Home-page")
        parts += ["=" * 79, "\n".join(line for line in header if line.startswith(fields))]
        parts += [
            file.read_text("utf-8", errors="replace")
            for name, file in files_under(info).items()
            if any(word in name.upper() for word in ("LICEN", "COPYING", "NOTICE"))
        ]
    return "\n\n".join(parts)
