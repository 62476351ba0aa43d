"""NumPy records, in which kernels keep their state. Each is declared as a class of annotations."""

from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

T_co = TypeVar("T_co", covariant=True)
R = TypeVar("R", bound="Record")


class Many(Protocol[T_co]):
    """An array of records or numbers.

    As a field it states its element and its shape: `Annotated[Many[int], np.int8, rows, columns]`.
    """

    def __getitem__(self, index: Any) -> T_co: ...
    def __setitem__(self, index: Any, value: Any) -> None: ...
    def __len__(self) -> int: ...


Ints = Many[int]
Byte = Annotated[int, np.int8]
Short = Annotated[int, np.int16]
Medium = Annotated[int, np.int32]
_RECORD_ALIGNMENT = 8  # Bytes, which is that of the widest field.


class Record:
    """The base of record classes. They only describe fields; `new` and `many` make the values."""


@cache
def dtype_of(record: Any) -> np.dtype[Any]:
    """Lay out a record class as a NumPy type."""
    fields = get_type_hints(record, include_extras=True)
    assert not any(hasattr(np.recarray, name) for name in fields), "NumPy would hide a field"
    formats = [np.dtype(_field(hint)) for hint in fields.values()]
    # Laid out by hand, since NumPy forgets the alignment of a record that is nested in another.
    offsets, end = [], 0
    for field in formats:
        is_record = field.base.names is not None
        offset = _round_up(end, _RECORD_ALIGNMENT if is_record else field.alignment)
        offsets.append(offset)
        end = offset + field.itemsize
    size = _round_up(end, _RECORD_ALIGNMENT)
    names = [*fields]
    if size > end:
        # Name the padding, for speed. On each call of a kernel, NumPy builds a format string for
        # its records, with a character for each byte of unnamed padding in a nested array.
        names.append("padding")
        formats.append(np.dtype((np.uint8, (size - end,))))
        offsets.append(end)
    plan = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype((np.record, np.dtype(plan, align=True)))  # type: ignore[call-overload]


def _round_up(size: int, multiple: int) -> int:
    return size + -size % multiple


def _field(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        _, element, *shape = get_args(hint)
        return _field(element), tuple(shape)
    if issubclass(hint, Record):
        return dtype_of(hint)
    return np.int64 if hint is int else hint


def many(record: Any, count: int) -> Any:
    """Make an array of zeroed records. The system supplies memory only as it is touched."""
    return np.zeros(count, dtype_of(record)).view(np.recarray)


def new(record: type[R]) -> R:
    """Make one zeroed record."""
    return cast(R, many(record, 1)[0])


def clone(record: R) -> R:
    """Copy a record, so that it shares no memory with the original."""
    return cast(R, np.array([record]).view(np.recarray)[0])
