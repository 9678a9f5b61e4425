"""Runs in Pyodide: imports the app from its archives, and keeps the bytecode for the next start.

Only what was imported is compiled. Each `.pyc` joins its source in a copy of the archive, which the worker
stores under the original's hash. So do the rulebooks that the app had to check.
"""

import asyncio
import gc
import marshal
import sys
import zipimport
from collections.abc import Callable
from functools import cache, lru_cache
from importlib import import_module
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import js

ARCHIVES = {
    "stdlib": f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip",
    "packages": "/app/packages.zip",
    "app": "/app/app.zip",
}
UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
QUIET_SECONDS = 2
SEEDED: list[Callable[[], None]] = []
"""The `seed` of each random generator in the snapshot, which would repeat itself at every start."""


class NativeModules:
    """Finds the extension modules, which cannot be loaded from an archive."""

    def __init__(self) -> None:
        self.packages = tuple({f"{name.partition('.')[0]}." for name in js.larprefNative.split()})

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.startswith(self.packages) and Path(file := f"/app/{name}.so").exists():
            return spec_from_file_location(name, file, loader=ExtensionFileLoader(name, file))
        return None


class Bytecode:
    """Gathers what is compiled, and stores it once imports have paused."""

    def __init__(self) -> None:
        files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
        self.fresh: dict[str, CodeType | bytes | None] = {
            file: None for file in files if file.startswith(ARCHIVES["stdlib"]) and file.endswith(".py")
        }
        self.task: asyncio.Task[None] | None = None
        self.paused = False

    def watch_imports(self) -> None:
        importer: Any = zipimport
        load = importer._get_module_code

        # zipimport loads each module twice in a row, the first time only to learn its file name.
        @lru_cache(maxsize=1)
        def load_once(archive: object, name: str) -> tuple[CodeType, bool, str]:
            code, is_package, file = load(archive, name)
            if file.endswith(".py"):
                self.keep(file, code)
            return code, is_package, file

        importer._get_module_code = load_once

    def keep(self, file: str, code: CodeType | bytes) -> None:
        if not self.paused:
            self.fresh[file] = code
            self.task = self.task or asyncio.ensure_future(self._store())

    async def _store(self) -> None:
        try:
            while count := len(self.fresh):
                await asyncio.sleep(QUIET_SECONDS)
                if len(self.fresh) == count:
                    for name, archive in ARCHIVES.items():
                        await self._extend(name, archive)
        finally:
            self.task = None

    async def _extend(self, name: str, archive: str) -> None:
        import zipfile

        files = [file for file in self.fresh if file.startswith(f"{archive}/")]
        if not files:
            return
        copy = Path(f"/app/{name}.compiled")
        if not copy.exists():
            copy.write_bytes(Path(archive).read_bytes())
        with zipfile.ZipFile(copy, "a") as target:
            present = set(target.namelist())
            for file in files:
                member, code = file.removeprefix(f"{archive}/"), self.fresh.pop(file)
                if isinstance(code, bytes):
                    if member not in present:
                        target.writestr(member, code)
                elif member in present and f"{member}c" not in present:
                    code = code or compile(target.read(member), file, "exec", dont_inherit=True)
                    target.writestr(f"{member}c", UNCHECKED_PYC + marshal.dumps(code))
                    await asyncio.sleep(0)
        await js.larprefKeep(name, str(copy))


@cache
def set_up() -> Bytecode:
    sys.path[:0] = [ARCHIVES["app"], ARCHIVES["packages"]]
    sys.meta_path.insert(0, NativeModules())
    # Flet expects a JavaScript object, which a snapshot could not hold, and only sets and gets names on it.
    sys.modules["flet_js"] = ModuleType("flet_js")
    bytecode = Bytecode()
    bytecode.watch_imports()
    vars(sys)["keep_for_next_start"] = bytecode.keep
    return bytecode


@cache
def entry() -> CodeType:
    """Kept in the snapshot, where looking for it would read the archive's whole directory again."""
    return zipimport.zipimporter(ARCHIVES["app"]).get_code("main")


def prepare(module: str) -> None:
    """Fills the memory that becomes the snapshot, with that module's `preload`. Nothing is left scheduled."""
    from random import Random, SystemRandom

    bytecode = set_up()
    bytecode.paused = True
    bytecode.fresh.clear()
    import_module(module).preload()
    entry()
    # The archives will have grown by the next start.
    for archive in ARCHIVES.values():
        zipimport.zipimporter(archive).invalidate_caches()
    gc.collect()
    generators = (each for each in gc.get_objects() if issubclass(type(each), Random))
    SEEDED.extend(each.seed for each in generators if not isinstance(each, SystemRandom))
    gc.freeze()
    bytecode.paused = False


def run() -> None:
    """Imports make no garbage worth looking for, so the collector rests until they are done."""
    gc.disable()
    set_up()
    vars(sys.modules["flet_js"])["documentUrl"] = js.larprefUrl
    for seed_afresh in SEEDED:
        seed_afresh()
    exec(entry(), {"__name__": "__main__"})
    gc.freeze()
    gc.enable()
