from types import SimpleNamespace

import pytest

from larpref.cli import main


@pytest.fixture
def larpref(capsys, tmp_path, monkeypatch):
    """Runs a command in English, in an empty folder that also holds the default data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LARPREF_DATA", str(tmp_path / "data"))

    def run(*words):
        status = main(["--lang", "en", *map(str, words)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
