"""Whatever the app can store has a frozen sample. If this fails, add a folder to tests/fixtures."""

import ast
import json
from functools import cache
from importlib import import_module

from larpref.exchange import codes
from larpref.larp import legacy
from larpref.larp.actions import ACTIONS
from larpref.tabletop.play import load_system
from tests.breaking.support import FROZEN, ROOT, SYSTEMS


@cache
def frozen():
    """Every stream and kind of the frozen folders."""
    pieces = (json.loads(path.read_bytes()) for path in FROZEN.parent.rglob("*events-*.json"))
    return {(event["stream"], event["kind"]) for piece in pieces for event in piece["events"].values()}


def kinds(prefix):
    return {kind for stream, kind in frozen() if stream.startswith(prefix)}


def calls(tree, name):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and ast.unparse(node.func) == name]


def texts(node, scope, tree, module):
    """What an expression may start with. A parameter is followed to the calls of its function."""
    match node:
        case ast.Constant(str(text)):
            return {text}
        case ast.BinOp(first) | ast.JoinedStr([first, *_]) | ast.FormattedValue(first):
            return texts(first, scope, tree, module)
        case ast.IfExp(_, one, other):
            return texts(one, scope, tree, module) | texts(other, scope, tree, module)
        case ast.Name(name) if isinstance(text := getattr(module, name, None), str):
            return {text}
        case ast.Name(name) if scope:
            names = [each.arg for each in scope.args.posonlyargs + scope.args.args]
            given = (call.args[names.index(name)] for call in calls(tree, scope.name) if name in names)
            return {text for each in given for text in texts(each, None, tree, module)}
    return set()


def drafted():
    """The start of a stream and a kind, for each `Draft` in the source. Either is "" if it is computed."""
    for path in (ROOT / "larpref").rglob("*.py"):
        if "Draft(" not in (source := path.read_text("utf-8")) or path.name == "preferences.py":
            continue
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        tree, module = ast.parse(source), import_module(name)
        for scope in (
            node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        ):
            for call in calls(scope, "Draft"):
                streams, named = (texts(each, scope, tree, module) or {""} for each in call.args[:2])
                yield from ((stream, kind) for stream in streams for kind in named)


def test_every_stream_and_kind():
    found = set(drafted())
    assert {
        ("wave/", "take"),
        ("wave/", "end"),
        ("phases", "cancel"),
        ("", "reopen"),
        ("cast/", "set"),
    } <= found
    assert [
        (stream, kind) for stream, kind in found if not kinds(stream) or kind not in {"", *kinds(stream)}
    ] == []


def test_every_action_and_move():
    assert {*ACTIONS, "glimpse"} <= {legacy.read_action(kind, {})[0] for kind in kinds("sheet/")}
    for system in SYSTEMS:
        assert {move.__name__ for move in load_system(system).moves} <= kinds(f"table/{system}/")


def test_every_kind_of_code():
    samples = (
        codes.read_code(path.read_text(), 1_800_000_000_000) for path in FROZEN.parent.rglob("*-code.txt")
    )
    assert set(map(type, samples)) == set(codes.Content.__args__)
