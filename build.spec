# The PyInstaller bundle: a folder that runs without Python. `python3 run.py bundle` builds it.
import runpy
import sys
import sysconfig
from importlib.metadata import packages_distributions
from pathlib import Path

from PyInstaller.building.datastruct import normalize_toc
from PyInstaller.building.utils import format_binaries_and_datas
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

root = Path(SPECPATH)
support = root / "scripts" / "pyinstaller"

# Screens and commands are imported by name, and so are Flet's controls: no analysis finds them.
sources = [path.relative_to(root) for path in sorted((root / "larpref").rglob("*")) if path.is_file()]
modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources if path.suffix == ".py"]
unused = ("flet.cli", "flet.pytest", "flet.security", "flet.testing")
modules += collect_submodules("flet", filter=lambda name: not name.startswith(unused))

data = [(str(root / path), str(path.parent)) for path in sources if path.suffix != ".py" and not {"__pycache__", "locale"} & {*path.parts}]
runpy.run_path(str(root / "scripts" / "compile_texts.py"))["write_texts"](Path(workpath))
data += [(str(Path(workpath) / "mo"), "larpref/locale/mo")]
data += [(str(root / "assets"), "larpref/assets")]
data += collect_data_files("flet") + collect_data_files("flet_web", excludes=["web/pyodide"])

# What reads users' files.
for reader in ("python_calamine", "charset_normalizer", "olefile"):
    modules += collect_submodules(reader, filter=lambda name: not name.endswith(("cli", "__main__", "olefile2")))

# The licence of the Python that is bundled. Windows keeps it beside the program, and Debian with its documentation.
stdlib = Path(sysconfig.get_path("stdlib"))
for licence in (stdlib / "LICENSE.txt", Path(sys.base_prefix, "LICENSE.txt"), Path("/usr/share/doc", stdlib.name, "copyright")):
    if licence.is_file():
        data += [(str(licence), "licenses/python")]
        break
else:
    raise SystemExit("This Python has no LICENSE.txt to bundle.")

analysis = Analysis(
    [str(support / "launcher.py")],
    pathex=[str(root)],
    datas=data,
    hiddenimports=modules,
    hookspath=[str(support)],
    # Optional imports of our dependencies, which would pull in whatever development tools are installed.
    # Nothing prompts, and readline is under the GPL.
    excludes=[
        "PIL", "_pytest", "babel", "flet.testing", "flet_cli", "flet_desktop", "hypothesis", "mypy", "numpy", "pip",
        "playwright", "pygments", "pytest", "readline", "rich", "setuptools", "tkinter",
    ],
)

# Each bundled package's licence is in its metadata.
owners = packages_distributions()
imported = {name.partition(".")[0] for name, *_ in analysis.pure} | {Path(name).parts[0] for name, *_ in analysis.binaries}
packages = {owner for name in imported - {"larpref"} for owner in owners.get(name, ())}
metadata = format_binaries_and_datas([folder for package in sorted(packages) for folder in copy_metadata(package)])

# What comes from neither Python nor a package is the system's: OpenSSL, zlib and the like.
ours = [Path(folder).resolve() for folder in (stdlib, *map(sysconfig.get_path, ("purelib", "platlib")))]
copied = {Path(source).resolve() for _, source, kind in analysis.binaries if kind == "BINARY"}
libraries = sorted(path for path in copied if "python" not in path.name.lower() and not any(map(path.is_relative_to, ours)))
licences, lacking = runpy.run_path(str(support / "licences.py"))["system_licences"](libraries)
files = normalize_toc([*analysis.datas, *((name, str(source), "DATA") for name, source in (*metadata, *licences))])

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="larpref", console=True)
COLLECT(program, analysis.binaries, files, name="larpref")
if lacking:
    print("No licence was found for these libraries. Add theirs before you pass the bundle on:", *lacking, sep="\n  ")
