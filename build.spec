# The PyInstaller bundle: a folder that runs without Python. `python3 run.py bundle` builds it.
import runpy
from pathlib import Path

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

# What reads users' files, with its licences.
for reader in ("python_calamine", "charset_normalizer", "olefile"):
    modules += collect_submodules(reader, filter=lambda name: not name.endswith(("cli", "__main__", "olefile2")))
    data += copy_metadata(reader)

analysis = Analysis(
    [str(support / "launcher.py")],
    pathex=[str(root)],
    datas=data,
    hiddenimports=modules,
    hookspath=[str(support)],
    # Optional imports of our dependencies, which would pull in whatever development tools are installed.
    excludes=[
        "PIL", "_pytest", "babel", "flet.testing", "flet_cli", "flet_desktop", "hypothesis", "mypy", "numpy", "pip",
        "playwright", "pygments", "pytest", "rich", "setuptools", "tkinter",
    ],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="larpref", console=True)
COLLECT(program, analysis.binaries, analysis.datas, name="larpref")
