import os
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from hatchling.build import build_wheel

ROOT = Path(__file__).resolve().parents[1]


def test_the_wheel_serves_its_own_assets_outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(tmp_path / "site")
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
