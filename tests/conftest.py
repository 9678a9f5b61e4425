from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

BROWSER = Path(__file__).parent / "browser"


def pace(item):
    """0 for a quick test, 1 for a slow one, 2 for one that needs a browser."""
    return 2 if item.get_closest_marker("browser") else 1 if item.get_closest_marker("slow") else 0


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if BROWSER in item.path.parents:
            item.add_marker(pytest.mark.browser)
        if not pace(item):
            item.add_marker(pytest.mark.quick)
    items.sort(key=pace)
