import os

import pytest

from tests.hub.couch_node import MISSING, PROGRAM, Node


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    """A CouchDB that tests share, each with a database of its own."""
    if PROGRAM is None:
        (pytest.fail if os.environ.get("LARPREF_NEEDS_COUCHDB") else pytest.skip)(MISSING)
    with Node(tmp_path_factory.mktemp("couchdb")) as started:
        yield started


@pytest.fixture
def database():
    return f"game-{os.urandom(4).hex()}"
