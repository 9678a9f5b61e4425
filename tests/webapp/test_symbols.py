import json
import shutil
import subprocess
from pathlib import Path

import flet_web
from playwright._impl._driver import compute_driver_executable

from larpref.webapp.symbols import trim_pyodide

PYODIDE = Path(flet_web.get_package_web_dir(), "pyodide")
LISTING = """const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
const names = (kind) => WebAssembly.Module[kind](module).map(({ name }) => name);
console.log(JSON.stringify([names("exports"), names("imports")]));"""
# It imports a memory with a maximum, a table without one, a global, then a function.
IMPORTS = b"\4\3env\6memory\2\1\1\2\3env\1t\1\x70\0\1\7GOT.mem\x0cPyRange_Type\3\x7f\1\3env\x0aPyCell_New\0\0"
NATIVE = b"\0asm\1\0\0\0\1\4\1\x60\0\0\2" + bytes([len(IMPORTS)]) + IMPORTS


def listed(file):
    """Its exports and imports, as a real engine reads them."""
    node, _ = compute_driver_executable()
    return map(set, json.loads(subprocess.check_output([node, "-e", LISTING, file])))


def test_pyodide_keeps_what_is_imported_or_named_and_little_else(tmp_path):
    for name in ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs"):
        shutil.copyfile(PYODIDE / name, tmp_path / name)
    (native := tmp_path / "native.wasm").write_bytes(NATIVE)
    (script := tmp_path / "ours.js").write_text("instance._mallinfo(place)")
    trim_pyodide(tmp_path, [native], [script])

    (before, imported), (after, _) = (listed(each / "pyodide.asm.wasm") for each in (PYODIDE, tmp_path))
    glue = (tmp_path / "pyodide.asm.mjs").read_text("utf-8")
    assert {"memory", "malloc", "PyRange_Type", "PyCell_New", "mallinfo", *(before & imported)} <= after
    assert before - after >= {"PyCell_Get", "mallopt"}
    assert len(after) < len(before) / 4
    assert ('wasmExports["mallinfo"]' in glue, "mallopt" in glue) == (True, False)
