"""What a screen reader makes of the controls that a client holds."""

import re
from dataclasses import dataclass, field
from itertools import groupby


@dataclass
class Node:
    role: str
    """`text`, `button`, `checkbox` or `textbox`."""
    name: str
    control: dict = field(repr=False)
    """The one that takes the tap or the typing."""
    enabled: bool = True
    selected: bool = False

    def __str__(self):
        if self.role == "text":
            return f"- text: {self.name}"
        marks = " [disabled]" * (not self.enabled) + " [selected]" * self.selected
        value = f": {self.control['value']}" if self.role == "textbox" and self.control.get("value") else ""
        return f'- {self.role} "{self.name}"{marks}{value}'


def squeeze(text):
    """Any white space, breaking or not, becomes one space."""
    return " ".join(text.split())


def children(control):
    for key, value in control.items():
        if not key.startswith("_"):
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, dict) and "_c" in each and each.get("visible") is not False:
                    yield each


def walk(control):
    """Every visible control, even under a panel."""
    yield control
    for child in children(control):
        yield from walk(child)


def nodes(control, enabled=True):
    """In reading order. A button's name is its label, then the texts inside it."""
    kind, enabled = control["_c"], enabled and not control.get("disabled")
    if kind == "TextField":
        yield Node("textbox", squeeze(control.get("label") or ""), control, enabled)
        yield from _text(control.get("error"), control)
    elif kind in ("Text", "Icon", "Image"):
        spoken = control.get("semantics_label")
        yield from _text(control.get("value") if spoken is None else spoken, control)
    else:
        inside = _text(control.get("label"), control) if kind == "Semantics" else []
        if not control.get("exclude_semantics"):
            inside += [node for child in children(control) for node in nodes(child, enabled)]
        if kind == "Semantics" and (control.get("button") or control.get("checked") is not None):
            name = " ".join(node.name for node in inside if node.role == "text")
            target = next((each for each in walk(control) if each.get("on_click")), control)
            lit = bool(control.get("selected") or control.get("checked"))
            yield Node("button" if control.get("button") else "checkbox", name, target, enabled, lit)
            inside = [node for node in inside if node.role != "text"]
        yield from inside


def passages(screen):
    """Each control's name, and each run of texts that no control interrupts."""
    for is_text, run in groupby(screen, lambda node: node.role == "text"):
        names = [node.name for node in run]
        yield from [*names, " ".join(names)] if is_text else names


def holds(passage, text):
    if isinstance(text, re.Pattern):
        return bool(text.search(passage))
    return squeeze(text).casefold() in passage.casefold()


def is_called(node, name, *, exact):
    if isinstance(name, re.Pattern):
        return bool(name.search(node.name))
    return node.name == squeeze(name) or (not exact and node.name.startswith(squeeze(name) + " "))


def _text(text, control):
    return [Node("text", name, control)] if isinstance(text, str) and (name := squeeze(text)) else []
