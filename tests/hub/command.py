"""`larpref hub` as a process, on loopback."""

import json
import os
import re
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = (sys.executable, "-m", "larpref")
SCREENLESS = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")}


@contextmanager
def running_hub(data, *options, program=PROGRAM, env=SCREENLESS):
    """Gives its `process`, its `url`, and what it `said`, with the addresses of `screens` and `trust`."""
    command = [*program, "--lang", "en", "hub", "--port", "0", "--data", data, *map(str, options)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=env, encoding="utf-8", **pipes) as process:
        try:
            said = ""
            while "Ctrl-C" not in said:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                said += line
            found = {"url": r"\Alarpref: (\S+)/\n", "screens": r"only: (\S+)/#/hq", "trust": r"camp: (\S+)/"}
            urls = {name: (match := re.search(each, said)) and match[1] for name, each in found.items()}
            yield SimpleNamespace(process=process, said=said, **urls)
        finally:
            process.kill()


def answer_of(data, *words, program=PROGRAM, env=SCREENLESS):
    """The JSON of another command, which must succeed."""
    command = [*program, *words, "--json", "--data", data]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)


def client(authority=None):
    """Trusts that authority alone, and goes through no proxy."""
    return httpx.Client(verify=trusting(authority) if authority else True, trust_env=False, timeout=60)


def trusting(authority):
    context = ssl.create_default_context(cadata=authority)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return context
