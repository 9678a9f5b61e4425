"""A real CouchDB on loopback, for tests and benchmarks: `with Node(folder) as node: node.url("game")`."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Self

import httpx

USER, PASSWORD = "admin", "open-sesame"
PROGRAM = os.environ.get("LARPREF_COUCHDB_PROGRAM") or shutil.which(
    "couchdb", path=Path(sys.prefix, "couchdb", "bin")
)
MISSING = "CouchDB is not installed: see docs/couchdb.md"
START_S = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Node:
    """It keeps its data and its port from one `start` to the next. Having no name, it needs no `epmd`."""

    def __init__(self, home: Path) -> None:
        self.home, self.port = home, free_port()
        self.process: subprocess.Popen[bytes] | None = None
        home.mkdir(parents=True, exist_ok=True)
        (home / "vm.args").write_text("+Bd -noinput\n+sbwt none\n+sbwtdcpu none\n+sbwtdio none\n")
        (home / "local.ini").write_text(
            f"[couchdb]\nsingle_node=true\ndatabase_dir={home}\nview_index_dir={home}\n"
            f"[chttpd]\nport={self.port}\nbind_address=127.0.0.1\n[admins]\n{USER}={PASSWORD}\n"
            "[replicator]\nstartup_jitter=1\ncluster_start_period=0\ncluster_quiet_period=0\n"
            "[log]\nlevel=error\n"
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def url(self, database: str = "", *, port: int | None = None) -> str:
        """With the password. `port` is that of a relay."""
        return f"http://{USER}:{PASSWORD}@127.0.0.1:{port or self.port}/{database}"

    def call(self, method: str, path: str, body: object = None) -> Any:
        answer = httpx.request(method, self.url(path), json=body, trust_env=False, verify=False, timeout=60)
        return answer.raise_for_status().json()

    def start(self) -> None:
        if PROGRAM is None:
            raise RuntimeError(MISSING)
        defaults = Path(PROGRAM).resolve().parent.parent / "etc" / "default.ini"
        files = {
            "COUCHDB_ARGS_FILE": str(self.home / "vm.args"),
            "COUCHDB_INI_FILES": f"{defaults} {self.home / 'local.ini'}",
            "ERL_CRASH_DUMP_SECONDS": "0",
        }
        with (self.home / "log").open("ab") as log:
            self.process = subprocess.Popen([PROGRAM], env=os.environ | files, stdout=log, stderr=log)
        deadline = time.monotonic() + START_S
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.call("GET", "_replicator")
            except httpx.HTTPError:
                time.sleep(0.1)
            else:
                return
        self.stop()
        raise RuntimeError(f"CouchDB did not start:\n{(self.home / 'log').read_text()[-2000:]}")

    def stop(self) -> None:
        """As a power cut would."""
        if self.process:
            self.process.kill()
            self.process.wait()
