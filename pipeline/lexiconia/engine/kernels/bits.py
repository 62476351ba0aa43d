"""Names for the arithmetic on bit masks, in which kernels hold letters, squares and tiles."""

from lexiconia.engine.kernels.compiling import inlined


@inlined
def without_lowest(mask: int) -> int:
    """Clear the lowest set bit of a mask."""
    return mask & (mask - 1)


@inlined
def only_lowest(mask: int) -> int:
    """Clear all but the lowest set bit of a mask."""
    return mask & -mask


@inlined
def low_bits(number: int, count: int) -> int:
    """Keep the lowest `count` bits of a number."""
    return number & ((1 << count) - 1)


@inlined
def bits_between(first: int, last: int) -> int:
    """Make the mask of the bits from `first` to `last`, both included."""
    return (2 << last) - (1 << first)
