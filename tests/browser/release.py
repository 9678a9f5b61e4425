"""The first release's offline app, built by its own code from this repository's history."""

import subprocess
import sys
import tarfile
from io import BytesIO

from tests.browser.driver import ROOT
from tests.browser.offline import PACKAGES

RELEASE = "f8c4afe"
BUILD = """
import sys, pathlib, larpref.webapp.build as build
assert pathlib.Path.cwd() in pathlib.Path(build.__file__).parents
folder, cache, *entry = map(pathlib.Path, sys.argv[1:])
build.build_web(folder, cache=cache, entry=entry[0] if entry else None)
"""


def release_source(folder):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder


def build_release(source, folder, entry=None):
    """`entry` is a script to run in the app's place."""
    command = [sys.executable, "-c", BUILD, folder, PACKAGES, *filter(None, [entry])]
    subprocess.run(command, cwd=source, check=True)
    return folder
