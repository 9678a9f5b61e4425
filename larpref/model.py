"""The base of every stored or computed value."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, StringConstraints

from larpref.names import MAX_NAME

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
_set_values, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class Frozen(BaseModel):
    """An immutable model that refuses unknown fields.

    Validators are built on first use rather than on import, which keeps start-up short on a phone.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. The changes are trusted, not validated."""
        # What `model_copy` does, in a third of its time: a replay makes several copies for each event.
        copy = object.__new__(type(self))
        given = self.__pydantic_fields_set__
        _set_values(copy, self.__dict__ | changes)
        _set_given(copy, given if given.issuperset(changes) else given.union(changes))
        _set_extra(copy, self.__pydantic_extra__)
        _set_private(copy, None)
        return copy
