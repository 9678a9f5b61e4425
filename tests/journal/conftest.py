import pytest

from larpref.journal import FolderStore, MemoryStore
from tests.journal.support import TabStore


@pytest.fixture(params=["folder", "memory", "tab"])
def connect(request, tmp_path):
    """Gives a store at each call, always on the same data, as another window or a restart would get."""
    memory, database = MemoryStore(), {}
    return {
        "folder": lambda: FolderStore(tmp_path / "data"),
        "memory": lambda: memory,
        "tab": lambda: TabStore(database),
    }[request.param]
