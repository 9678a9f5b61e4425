import asyncio
import os
import runpy
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from hatchling.build import build_wheel
from packaging.requirements import Requirement

from larpref.journal import FolderStore, Journal
from larpref.ui.theme import DARK

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FLET = PROJECT["tool"]["flet"]
REQUIREMENTS = [Requirement(line) for line in PROJECT["project"]["dependencies"]]


@pytest.mark.slow
def test_the_wheel_serves_its_own_assets_outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(tmp_path / "site")
    texts = {path.name for path in (tmp_path / "site/larpref/locale").rglob("*.?o")}
    assert "shell.mo" in texts
    assert "en.po" not in texts
    assert (tmp_path / "site/larpref/assets/rulebooks/empire.toml").is_file()
    for name in ("licenses/cpython.txt", "fonts/NotoEmoji-LICENSE.txt", "vendor/uqr-LICENSE.txt"):
        assert (tmp_path / "site/larpref/assets" / name).is_file()
    (tmp_path / "site/larpref/assets/logo.svg").write_text("from the wheel")
    command = [sys.executable, "-m", "larpref", "serve", "--port", "0", "--data", "data"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert (
                build_opener(ProxyHandler({})).open(url + "logo.svg", timeout=60).read() == b"from the wheel"
            )
        finally:
            server.kill()


@pytest.mark.parametrize("system", ["Android", "iOS"])
@pytest.mark.slow
def test_the_native_app_needs_no_web_server(system):
    left_out = {
        r.name for r in REQUIREMENTS if r.marker and not r.marker.evaluate({"platform_system": system})
    }
    assert left_out == {"cryptography", "flet-web", "ifaddr", "python-calamine", "starlette", "uvicorn"}
    code = f"""
import importlib, pkgutil, sys
sys.modules.update(flet_web=None, starlette=None, uvicorn=None, fastapi=None, cryptography=None, ifaddr=None)
import {FLET["app"]["module"]}, larpref.ui.screens as screens
for module in pkgutil.walk_packages(screens.__path__, "larpref.ui.screens."):
    importlib.import_module(module.name)
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_native_app_keeps_its_data_where_the_phone_says(tmp_path, monkeypatch):
    async def start(page, store):
        await Journal(store).set_preferences(tab="sheets")

    monkeypatch.delenv("LARPREF_DATA", raising=False)
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    monkeypatch.setattr("larpref.ui.launch.start", start)
    monkeypatch.setattr("flet.run", lambda main, assets_dir: asyncio.run(main(None)))
    runpy.run_path(str(ROOT / f"{FLET['app']['module']}.py"), run_name="__main__")
    assert Journal(FolderStore(tmp_path)).preferences["tab"] == "sheets"


def test_the_native_app_has_our_icon_on_the_dark_ground():
    assert (ROOT / "assets/icon.png").read_bytes().startswith(b"\x89PNG")
    assert {FLET["icon_background"], *FLET["splash"].values()} == {DARK.ground.lower()}


def test_flet_has_one_version_everywhere():
    pins = {str(r.specifier) for r in REQUIREMENTS if r.name.startswith("flet")}
    assert pins == {f"=={version('flet')}"}
    assert f'"flet[cli]{pins.pop()}"' in (ROOT / ".github/workflows/apk.yml").read_text()
