"""State for kernels lives in NumPy records, each declared as a class of annotations alone."""

from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

T_co = TypeVar("T_co", covariant=True)
R = TypeVar("R", bound="Record")


class Many(Protocol[T_co]):
    """An array. As a field: `Annotated[Many[int], np.int8, rows, columns]`."""

    def __getitem__(self, index: Any) -> T_co: ...
    def __setitem__(self, index: Any, value: Any) -> None: ...
    def __len__(self) -> int: ...


Ints = Many[int]
Byte = Annotated[int, np.int8]
Short = Annotated[int, np.int16]
Medium = Annotated[int, np.int32]


class Record:
    pass


@cache
def dtype_of(record: Any) -> np.dtype[Any]:
    fields = get_type_hints(record, include_extras=True)
    assert not any(hasattr(np.recarray, name) for name in fields), "NumPy would hide a field"
    formats = [np.dtype(_field(hint)) for hint in fields.values()]
    # Laid out by hand, since NumPy forgets the alignment of a record that is nested in another.
    offsets, end = [], 0
    for field in formats:
        offsets.append(end + -end % (8 if field.base.names else field.alignment))
        end = offsets[-1] + field.itemsize
    plan = {"names": [*fields], "formats": formats, "offsets": offsets, "itemsize": end + -end % 8}
    return np.dtype((np.record, np.dtype(plan, align=True)))  # type: ignore[call-overload]


def _field(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        _, element, *shape = get_args(hint)
        return _field(element), tuple(shape)
    return dtype_of(hint) if issubclass(hint, Record) else {int: np.int64}.get(hint, hint)


def many(record: Any, count: int) -> Any:
    """Zeroed records. The system supplies memory only as it is touched."""
    return np.zeros(count, dtype_of(record)).view(np.recarray)


def new(record: type[R]) -> R:
    return cast(R, many(record, 1)[0])


def clone(record: R) -> R:
    return cast(R, np.array([record]).view(np.recarray)[0])
