import hashlib
import json
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from larpref.cli import main
from larpref.errors import Refusal
from larpref.rulebook import Rulebook, builtin, builtin_names
from larpref.webapp import build as builder
from larpref.webapp.archives import files_under, write_app
from larpref.webapp.build import MANIFEST, build_web
from larpref.webapp.packages import REQUIREMENTS

ROOT = Path(__file__).resolve().parents[2]
PINS = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in REQUIREMENTS)}


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """Stands for pip's downloads. The browser tests build with the real ones."""
    folder = tmp_path / "packages"
    files = {
        "lib/__init__.py": "",
        "lib/__init__.pyi": "",
        "lib/fast.cpython-314-wasm32-emscripten.so": "wasm",
        "lib-1.dist-info/METADATA": "Name: lib\nLicense: MIT\n\nA long description",
        "lib-1.dist-info/licenses/LICENSE": "Free to use",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.setattr(builder, "fetch_packages", lambda *_, **__: folder)


def needed(lines, system):
    environment = {
        "platform_system": system,
        "sys_platform": "emscripten",
        "python_version": "3.14",
        "extra": "",
    }
    return [need for need in map(Requirement, lines) if not need.marker or need.marker.evaluate(environment)]


def test_every_dependency_of_a_phone_is_pinned_for_the_browser():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for need in needed(project["dependencies"], "Android"):
        assert PINS[canonicalize_name(need.name)] in need.specifier
    for name in PINS:
        for need in needed(requires(name) or [], "Emscripten"):
            assert canonicalize_name(need.name) in PINS, f"{name} needs {need}"


@pytest.mark.usefixtures("packages")
def test_the_command_writes_a_whole_app_and_its_licences(tmp_path, capsys):
    site = tmp_path / "new" / "site"
    assert main(["--lang", "en", "build-web", str(site)]) == 0
    manifest = json.loads((site / MANIFEST).read_text())
    out, err = capsys.readouterr()
    assert manifest["version"] in out
    assert "[4/4]" in err
    assert {MANIFEST, *manifest["files"], *manifest["others"]} == set(files_under(site))
    for name, file in manifest["files"].items():
        assert hashlib.sha256((site / name).read_bytes()).hexdigest() == file["hash"]
    assert "Free to use" in (site / "licenses/python-packages.txt").read_text()
    assert (site / "python/lib.fast.wasm").read_text() == "wasm"
    with zipfile.ZipFile(site / "python/packages.zip") as archive:
        assert archive.namelist() == ["lib/", "lib/__init__.py"]
    with zipfile.ZipFile(site / "python/app.zip") as archive:
        assert "larpref/ui/app.py" in archive.namelist()
        assert "larpref/ui/serve.py" not in archive.namelist()
    assert [path.name for path in site.parent.iterdir()] == ["site"]


@pytest.mark.usefixtures("packages")
def test_the_version_changes_only_with_the_content(tmp_path):
    site, entry = tmp_path / "site", tmp_path / "counter.py"
    entry.write_text("print(1)")
    first = build_web(site)
    assert build_web(site) == first
    assert build_web(site, entry=entry).version != first.version
    with zipfile.ZipFile(site / "python/app.zip") as archive:
        assert archive.read("main.py") == b"print(1)"


@pytest.mark.usefixtures("packages")
@pytest.mark.parametrize(("built", "key"), [(False, "webapp.not_a_build"), (True, "webapp.foreign_file")])
def test_a_folder_with_someone_s_file_is_left_alone(tmp_path, built, key):
    site = tmp_path / "site"
    site.mkdir()
    if built:
        build_web(site)
    (site / "notes.txt").write_text("mine")
    with pytest.raises(Refusal) as refused:
        build_web(site)
    assert refused.value.key == key
    assert (site / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/site"])
def test_a_file_in_the_way_is_refused(tmp_path, name):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(Refusal):
        build_web(tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_failure_of_pip_names_its_cause_and_keeps_the_earlier_build(tmp_path, monkeypatch):
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("earlier")
    builder.seal(site)
    failure = subprocess.CompletedProcess([], 1, "", "Retrying\nERROR: No matching distribution\n")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failure)
    with pytest.raises(Refusal, match="No matching distribution"):
        build_web(site)
    assert (site / "index.html").read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [site]


def test_the_archive_plays_every_built_in_rulebook_without_parsing_one(tmp_path):
    write_app(tmp_path / "app.zip", None)
    code = """
import sys
sys.path.insert(0, "app.zip")
sys.modules["tomllib"] = None
from larpref.rulebook import Rulebook, builtin, builtin_names
print([[getattr(builtin(name), field) for field in Rulebook.model_fields] for name in builtin_names()])
"""
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", code], cwd=tmp_path, capture_output=True, check=True
    )
    ours = [[getattr(builtin(name), field) for field in Rulebook.model_fields] for name in builtin_names()]
    assert run.stdout.decode().strip() == str(ours)
