"""What a search has learnt of positions, in a table of fixed size that threads can share.

An entry is its data and its key XOR its data, so one torn by two writers matches no key.
"""

from lexiconia.engine.kernels.compiling import inlined
from lexiconia.engine.kernels.records import Ints

AT_LEAST, AT_MOST, EXACTLY = 1, 2, 3
PROVED = 63  # In place of a depth.
MOVE_MASK = (1 << 24) - 1


@inlined
def _slot(table: Ints, key: int) -> int:
    return key & len(table) - 4


@inlined
def look_up(table: Ints, key: int) -> tuple[int, int, int, int]:
    """Value, kind of bound (0 if nothing is known), depth, and the low bits of the move's key."""
    slot, data = _slot(table, key), 0
    for at in (slot, slot + 2):
        stored = table[at + 1]
        if table[at] ^ stored == key:
            data = stored
    return data >> 32, data >> 30 & 3, data >> 24 & PROVED, data & MOVE_MASK


@inlined
def store(table: Ints, key: int, value: int, kind: int, depth: int, move: int) -> None:
    """A slot has two entries: the latest, and the one before."""
    slot = _slot(table, key)
    if table[slot + 2] ^ table[slot + 3] != key:
        table[slot], table[slot + 1] = table[slot + 2], table[slot + 3]
    data = value << 32 | kind << 30 | depth << 24 | move & MOVE_MASK
    table[slot + 2], table[slot + 3] = key ^ data, data
