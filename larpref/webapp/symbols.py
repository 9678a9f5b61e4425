"""Leaves Pyodide only the symbols that this app can call.

It exports all of CPython and libc, for any package that might come, and links each again at every start.
"""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

IMPORTS, EXPORTS = 2, 7
FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)
_ASSIGNING = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")


def trim_pyodide(folder: Path, modules: Iterable[Path], scripts: Iterable[Path]) -> None:
    """Keeps what a native module imports, and whatever one of the scripts or Pyodide's own may name."""
    binary, glue = folder / "pyodide.asm.wasm", folder / "pyodide.asm.mjs"
    before, variables, assignments, after = _ASSIGNING.split(glue.read_text("utf-8"))
    texts = [before, after, *(path.read_text("utf-8") for path in (folder / "pyodide.mjs", *scripts))]
    words = set(re.findall(r"[\w$]+", " ".join(texts)))
    wanted = words | {word[1:] for word in words if word.startswith("_")}
    wanted |= {name for module in (binary, *modules) for name in _imports(module.read_bytes())}
    binary.write_bytes(_exporting(binary.read_bytes(), wanted))
    kept = [each for each in assignments.split(";") if each.rpartition('["')[2].partition('"')[0] in wanted]
    words |= set(re.findall(r"[\w$]+", " ".join(kept)))
    declared = ",".join(name for name in variables.split(",") if name in words)
    function = f"function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    glue.write_text(f"{before}var {declared};{function}{after}", "utf-8", newline="")


def _imports(module: bytes) -> Iterator[str]:
    stream = BytesIO(dict(_sections(module)).get(IMPORTS, _written(0)))
    for _ in range(_number(stream)):
        _, name, kind = _sized(stream), _sized(stream), _number(stream)
        yield name.decode()
        if kind in (TABLE, GLOBAL, TAG):
            stream.read(1)
        if _number(stream) & 1 and kind in (TABLE, MEMORY):
            _number(stream)
        if kind in (TABLE, MEMORY):
            _number(stream)


def _exporting(module: bytes, wanted: set[str]) -> bytes:
    parts = [module[:8]]
    for id, content in _sections(module):
        if id == EXPORTS:
            stream, kept = BytesIO(content), []
            for _ in range(_number(stream)):
                start, name, kind, _ = stream.tell(), _sized(stream), _number(stream), _number(stream)
                if kind not in (FUNCTION, GLOBAL) or name.decode() in wanted:
                    kept.append(content[start : stream.tell()])
            content = _written(len(kept)) + b"".join(kept)
        parts += [bytes([id]), _written(len(content)), content]
    return b"".join(parts)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(module[8:])
    while id := stream.read(1):
        yield id[0], _sized(stream)


def _sized(stream: BytesIO) -> bytes:
    return stream.read(_number(stream))


def _number(stream: BytesIO) -> int:
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + (_number(stream) << 7)


def _written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([128 + number % 128]) + _written(number >> 7)
