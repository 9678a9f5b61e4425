"""The bundle's program: the `larpref` command."""

import os
import sys

from larpref.cli import BAD_INPUT, main
from larpref.cli.arguments import preferred_language
from larpref.locale import Translator

# PyInstaller points this at its own libraries, which would break the browser that we open.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

# The web app is built from pip, Pyodide and our sources, and the bundle holds none of them.
if "build-web" in sys.argv[1:]:
    t = Translator(preferred_language(sys.argv[1:]))
    print(f"larpref: {t('cli.needs_python')}", file=sys.stderr)
    sys.exit(BAD_INPUT)

sys.exit(main())
