"""The base of every stored or computed value."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, StringConstraints

from larpref.names import MAX_NAME

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
_set = object.__setattr__


class Frozen(BaseModel):
    """An immutable model that refuses unknown fields.

    Validators are built on first use rather than on import, which keeps start-up short on a phone.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. The changes are trusted, not validated."""
        # What `model_copy` does, in a third of its time: a replay makes several copies for each event.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__ | changes.keys())
        _set(copy, "__pydantic_extra__", self.__pydantic_extra__)
        _set(copy, "__pydantic_private__", None)
        return copy
