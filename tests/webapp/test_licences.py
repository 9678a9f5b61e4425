import json
import re
import runpy
from pathlib import Path

import flet_web

from larpref.webapp import build as builder

ROOT = Path(__file__).resolve().parents[2]


def test_a_build_holds_the_licences_of_its_runtime_and_all_that_their_index_names(tmp_path, monkeypatch):
    (tmp_path / "packages").mkdir()
    monkeypatch.setattr(builder, "fetch_packages", lambda *_, **__: tmp_path / "packages")
    builder.build_web(tmp_path / "site")
    folder = tmp_path / "site/licenses"
    assert (folder / "pyodide.txt").read_text("utf-8").startswith("Mozilla Public License Version 2.0")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in (folder / "cpython.txt").read_text("utf-8")
    named = re.findall(r"\S+\.txt", (folder / "README.txt").read_text("utf-8"))
    assert {"pyodide.txt", "cpython.txt"} < set(named)
    assert [name for name in named if not list(folder.glob(name))] == []


def test_the_licence_is_that_of_the_python_inside_pyodide():
    lock = json.loads(Path(flet_web.get_package_web_dir(), "pyodide/pyodide-lock.json").read_text("utf-8"))
    assert runpy.run_path(str(ROOT / "scripts/fetch_assets.py"))["CPYTHON"] == lock["info"]["python"]
