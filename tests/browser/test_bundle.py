import os
import re
import shutil
import subprocess
import sys

import pytest
from PyInstaller.archive.readers import pkg_archive_contents

from tests.browser.driver import ROOT, Phone, Server
from tests.hub.command import answer_of, client, running_hub

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-in browser is a shell script.")
NO_PYTHON = {"PATH": "", "LANG": "C.UTF-8"}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """Built, then moved, as when it is copied to another computer."""
    folder = tmp_path_factory.mktemp("bundle")
    places = ["--distpath", folder / "dist", "--workpath", folder / "work"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *places, "build.spec"], cwd=ROOT, check=True)
    return (folder / "dist/larpref").rename(folder / "clé USB") / "larpref"


class DoubleClick(Server):
    """The program with no argument. Its browser is a script that reports how it was called."""

    def __init__(self, folder, program):
        super().__init__(folder)
        self.program = program

    def start(self):
        browser = self.folder / "browser"
        browser.write_text('#!/bin/sh\necho "opened $1 with [$LD_LIBRARY_PATH]"\n')
        browser.chmod(0o755)
        environment = NO_PYTHON | {"BROWSER": str(browser), "LARPREF_DATA": str(self.data)}
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [self.program],
                cwd=self.folder,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert address, self.log
        self.port = int(address[1])
        assert self.process.stdout.readline() == f"opened {self.url} with []\n"
        return self


def run(program, *words):
    command = [program, "--lang", "en", *words]
    return subprocess.run(command, cwd=program.parents[1], env=NO_PYTHON, capture_output=True, text=True)


def test_a_double_click_opens_the_app_and_a_sheet_survives_a_restart(program, browser, tmp_path):
    server = DoubleClick(tmp_path, program)
    try:
        phone = Phone(browser, server.start()).open("/sheets/new")
        phone.fill("Nom", "Aldric")
        phone.tap("Créer")
        phone.see_no("Créer")
        server.restart()
        phone.open("/sheets").see("Aldric")
        phone.close()
    finally:
        server.kill()
    assert "Traceback" not in server.log, server.log


def test_every_module_is_in_the_bundle(program):
    paths = [path.relative_to(ROOT).with_suffix("") for path in (ROOT / "larpref").rglob("*.py")]
    modules = {".".join(path.parts).removesuffix(".__init__") for path in paths}
    assert modules - set(pkg_archive_contents(str(program))) == set()


def test_the_bundle_carries_the_licences_of_python_and_of_its_packages(program):
    inside = program.parent / "_internal"
    [python] = (inside / "licenses/python").iterdir()
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in python.read_text("utf-8")
    for package in ("tinydb", "pydantic_core", "cryptography", "uvicorn", "h11", "python_calamine", "segno"):
        assert list(inside.glob(f"{package}-*.dist-info/**/LICEN*")), package
    assert "flet" in (inside / "flet_web/web/assets/NOTICES").read_text("utf-8").split()
    assert not list(inside.glob("libreadline*"))


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="Only Debian's family says whose a library is.")
def test_the_bundle_carries_the_licence_of_each_library_of_the_system(program):
    inside = program.parent / "_internal"
    libraries = [path.name for path in inside.glob("lib*.so*") if "python" not in path.name]
    for library in libraries:
        owners = subprocess.run(["dpkg-query", "--search", f"*/{library}"], capture_output=True, text=True)
        notices = [
            inside / f"licenses/system/{line.split(':')[0]}.txt" for line in owners.stdout.splitlines()
        ]
        assert not notices or any(notice.is_file() for notice in notices), library
    if any(library.startswith("libssl.so.3") for library in libraries):
        assert "Apache License" in (inside / "licenses/system/common-licenses/Apache-2.0").read_text("utf-8")


def test_the_commands_work_too(program, tmp_path):
    assert run(program, "poster", "https://example.org/", tmp_path / "poster.html").returncode == 0
    assert "https://example.org/" in (tmp_path / "poster.html").read_text(encoding="utf-8")
    replay = run(program, "resolve", ROOT / "tests/fixtures/scenarios.json")
    assert (replay.returncode, replay.stderr) == (0, "")
    assert "Scenario 1" in replay.stdout


@pytest.mark.parametrize("name", ["equipment.csv", "lists/equipment.xls", "lists/equipment.ods"])
def test_lists_are_read(program, name):
    assert "Frère Anselme" in run(program, "audit", ROOT / "tests/fixtures" / name).stdout


def test_building_the_web_app_is_refused_with_the_way_to_do_it(program, tmp_path):
    refused = run(program, "build-web", tmp_path / "site")
    assert refused.returncode == 2
    assert "python3 run.py build-web" in refused.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_camp_starts_with_its_screens_and_is_joined(program, tmp_path):
    bundled = {"program": [program], "env": NO_PYTHON}
    with running_hub(tmp_path / "hub", "--camp", "--host", "127.0.0.1", **bundled) as hub, client() as web:
        code = answer_of(tmp_path / "hub", "invite", "--role", "desk", "--url", hub.url, **bundled)
        answer_of(tmp_path / "desk", "sync", code["invitation"], **bundled)
        assert [row["role"] for row in answer_of(tmp_path / "hub", "devices", **bundled)] == ["desk"]
        assert "iPhone" in web.get(hub.trust).text
        assert "flutter" in web.get(hub.screens).text
        hub.process.terminate()
        assert hub.process.communicate(timeout=60) == ("", "")


def test_the_hub_serves_an_app_that_it_is_given_but_builds_none(program, tmp_path):
    refused = run(program, "hub", "--port", "0", "--data", tmp_path, "--app")
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "python3 run.py build-web" in refused.stderr
    for name in ("index.html", "larpref-build.json"):
        (tmp_path / name).write_text(name)
    with (
        running_hub(tmp_path / "hub", "--app", tmp_path, program=[program], env=NO_PYTHON) as hub,
        client() as web,
    ):
        assert web.get(f"{hub.url}/app/").text == "index.html"
