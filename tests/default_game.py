"""The default rulebook, with short ways to write its sheets and calls in tests."""

from larpref.transitional import *  # noqa: F403
