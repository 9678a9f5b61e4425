"""The bundle's program: the `larpref` command."""

import os
import sys

from larpref.cli import main

# PyInstaller points this at its own libraries, which would break the browser that we open.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
