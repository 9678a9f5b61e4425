"""A panel that asks for the fields of a model."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, Literal, TypeVar, Union, get_args, get_origin

import flet as ft
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from larpref.errors import Refusal
from larpref.ui.app import App
from larpref.ui.widgets.inputs import Stepper

M = TypeVar("M", bound=BaseModel)
Choices = Mapping[str, Mapping[Any, str]]
UNCHOSEN = ""
"""As the value of a choice of names: nothing is selected, and the form is refused until something is."""


class Form(Generic[M]):
    """Labels are the locale texts `<prefix>.<field>`, with `.help` and `.<option>` under them."""

    def __init__(
        self,
        app: App,
        model: type[M],
        prefix: str,
        values: Mapping[str, Any],
        choices: Choices,
        preview: Callable[[M], Sequence[ft.Control]] | None,
    ) -> None:
        self.app, self.model, self.prefix = app, model, prefix
        self.values, self.choices, self.preview = dict(values), choices, preview
        self.shown = app.kit.slot()

    def controls(self, hidden: Collection[str]) -> list[ft.Control]:
        fields = self.model.model_fields.items()
        controls = [each for name, field in fields if name not in hidden for each in self._input(name, field)]
        self._preview()
        return [*controls, self.shown]

    def read(self) -> M:
        try:
            return self.model.model_validate(self.values)
        except ValidationError as error:
            name = str(next(iter(error.errors()[0]["loc"]), ""))
            unchosen = name in self.choices and self.values.get(name) == UNCHOSEN
            raise Refusal(
                "table.unchosen" if unchosen else "table.bad_field", label=self._text(name) or name
            ) from None

    def submit(self, action: Callable[[M], object]) -> object:
        return action(self.read())

    def _text(self, name: str) -> str:
        key = f"{self.prefix}.{name}"
        return self.app.t(key) if self.app.t.has(key) else ""

    def _put(self, name: str, value: object) -> None:
        self.values[name] = value
        self._preview()

    def _preview(self) -> None:
        if self.preview:
            try:
                self.shown.show(*self.preview(self.read()))
            except Refusal as refusal:
                self.shown.show(self.app.kit.caption(refusal.message(self.app.t)))

    def _input(self, name: str, field: FieldInfo) -> list[ft.Control]:
        """Nothing for a field of a type that has no input: it keeps its given or default value."""
        kit, label, put = self.app.kit, self._text(name) or name, partial(self._put, name)
        kind, limits, optional = _unwrap(field)
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        value = self.values.get(name, default)
        options = self.choices[name] if name in self.choices else self._options(name, kind, optional)
        if options and get_origin(kind) in (tuple, frozenset):
            self.values[name] = tuple(each for each in value or () if each in options)
            chips = [
                kit.chip(text, partial(self._toggle, name, each), selected=each in self.values[name])
                for each, text in options.items()
            ]
            return [kit.section(label), kit.wrap(chips)]
        if options:
            self.values[name] = value if value in options or value == UNCHOSEN else next(iter(options))
            longest = max(map(len, options.values()))
            columns = min(len(options), 6 if longest < 5 else 4 if longest < 9 else 3 if longest < 17 else 2)
            return [kit.section(label), kit.segmented(options, self.values[name], put, columns=columns)]
        if name in self.choices:
            return []
        if kind is bool:
            self.values[name] = bool(value)
            return [kit.switch(label, bool(value), put, detail=self._text(f"{name}.help"))]
        if kind is int:
            return [self._number(name, label, value, limits.get("ge", -99), limits.get("le", 999), optional)]
        if kind is str:
            return [
                kit.field(label, value or "", on_change=put, max_length=limits.get("max_length"), counter="")
            ]
        return []

    def _options(self, name: str, kind: Any, optional: bool) -> dict[Any, str]:
        if get_origin(kind) in (tuple, frozenset):
            kind = get_args(kind)[0]
        is_enum = isinstance(kind, type) and issubclass(kind, Enum)
        values = list(kind) if is_enum else get_args(kind) if get_origin(kind) is Literal else ()
        options = {value: self._text(f"{name}.{value}") or str(value) for value in values}
        return {None: self._text(f"{name}.none") or "-", **options} if optional and options else options

    def _toggle(self, name: str, option: object, on: bool) -> None:
        others = tuple(each for each in self.values[name] if each != option)
        self._put(name, (*others, option) if on else others)

    def _number(
        self, name: str, label: str, value: int | None, low: int, high: int, optional: bool
    ) -> Stepper:
        """An optional number has one more rung, below the lowest, for none. The digits can be typed."""
        kit, t = self.app.kit, self.app.t
        if value is None:
            value = low - 1 if optional else max(low, min(0, high))

        def put(number: int) -> None:
            self._put(name, None if number < low else number)

        def typed(text: str) -> None:
            digits = text.strip().replace("−", "-")
            if not (digits.removeprefix("-").isdecimal() and low <= int(digits) <= high):
                raise Refusal("table.not_a_number", label=label, low=low, high=high)
            self.app.close_panel()
            stepper.set(int(digits))
            put(int(digits))

        def ask() -> None:
            keyboard = ft.KeyboardType.TEXT if low < 0 else ft.KeyboardType.NUMBER
            field = kit.field(
                label, on_submit=typed, keyboard_type=keyboard, autofocus=True, max_length=9, counter=""
            )
            self.app.panel(label, field, kit.primary(t("table.submit"), lambda: typed(field.value)))

        self.values[name] = None if value < low else value
        show = (lambda number: "-" if number < low else str(number)) if optional else str
        stepper = kit.stepper(
            label, value, put, low=low - optional, high=high, detail=self._text(f"{name}.help"), show=show
        )
        stepper.digits.width = 52 * kit.scale
        stepper.controls[2] = kit.tappable(stepper.digits, ask, name=t("table.type", label=label))
        return stepper


def _unwrap(field: FieldInfo) -> tuple[Any, dict[str, Any], bool]:
    """A field's plain type, its limits, and whether it may be None."""
    kind: Any = field.annotation
    marks, optional = list(field.metadata), False
    if get_origin(kind) in (Union, UnionType) and NoneType in get_args(kind):
        kind, optional = get_args(kind)[0], True
    if get_origin(kind) is Annotated:
        kind, *extras = get_args(kind)
        marks += [mark for extra in extras for mark in getattr(extra, "metadata", [extra])]
    names = ("ge", "le", "max_length")
    return (
        kind,
        {n: getattr(mark, n) for mark in marks for n in names if getattr(mark, n, None) is not None},
        optional,
    )
