"""A wheel carries compiled texts. An editable install compiles them as it runs, so it gets Babel."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTexts(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        if version == "editable":
            build_data["dependencies"].append("babel>=2.14,<3")
            return
        folder = Path(self.scratch.name)
        runpy.run_path(f"{self.root}/scripts/compile_texts.py")["write_texts"](folder)
        build_data["force_include"][str(folder / "mo")] = "larpref/locale/mo"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
