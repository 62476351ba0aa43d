"""The word graph: a minimised GADDAG (Gordon, 1994) in one array of 32-bit numbers.

CARE is stored as C+ARE, AC+RE, RAC+E and ERAC, where + is the separator. A node is a 64-bit mask of
its letters, then an arc for each letter. An arc is twice the index of the node that it leads to,
plus 1 if a word ends there. The array's first number is the arc to the root.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import count_bits, low_bits, wide
from lexiconia.engine.kernels.layout import BLANK, KINDS, MAX_SIDE
from lexiconia.engine.kernels.randomness import mix
from lexiconia.engine.kernels.records import Ints, Record

SEPARATOR = BLANK
END = KINDS  # Stands between the words from which the graph is built.
LEAF = 1  # The node without arcs.
MASK_CELLS = 2  # A node's mask of letters takes two of the graph's numbers.
LARGEST_NODE = MASK_CELLS + KINDS
FIRST_NODE = LEAF + MASK_CELLS
OFFSET_BITS = 5  # A path is its pivot's index in the text, and the pivot's offset in its word.
_FEW = 24  # Fewer paths than this are sorted by insertion.
_SYMBOL_BITS = 7  # Enough for a letter, the separator or END.
_DEEPEST = MAX_SIDE + 3  # A path has a word's letters, the separator and END, from depth 1.
_TALLIES = END + 2  # One for each symbol, after a leading zero.


@inlined
def node_of(arc: int) -> int:
    """Find the node that an arc leads to."""
    return arc >> 1


@inlined
def ends_word(arc: int) -> int:
    """Give 1 if a word ends with this arc, and otherwise 0."""
    return arc & 1


@inlined
def letters_at(graph: Ints, node: int) -> int:
    """Read the letters for which a node has arcs, as a mask."""
    return (graph[node] & 0xFFFFFFFF) | (wide(graph[node + 1]) << 32)


@inlined
def follow(graph: Ints, arc: int, letter: int) -> int:
    """Follow a letter from the node that an arc leads to. Return the next arc, or 0 if none."""
    node = node_of(arc)
    letters = letters_at(graph, node)
    if not letters >> letter & 1:
        return 0
    return arc_for(graph, node, letters, letter)


@inlined
def arc_for(graph: Ints, node: int, letters: int, letter: int) -> int:
    """Read a node's arc for one of its `letters`. The arcs are in the order of the letters."""
    earlier = count_bits(letters & ~(-1 << letter))
    return wide(graph[node + MASK_CELLS + earlier])


@inlined
def root_arc(graph: Ints) -> int:
    """Read the arc that leads to the root."""
    return wide(graph[0])


class Builder(Record):
    """The scratch space for building a graph, and how much of the graph's array is used."""

    used: int
    full: bool
    nodes: Annotated[Ints, np.int32, _DEEPEST, LARGEST_NODE]  # The one in progress at each depth.
    tally: Annotated[Ints, np.int64, _TALLIES]


@kernel
def build(
    builder: Builder, text: Ints, paths: Ints, spare: Ints, symbols: Ints, graph: Ints, seen: Ints,
    low: int, high: int, depth: int,
) -> int:  # fmt: skip
    """Build the node for the paths from `low` to before `high`, and return the arc to it.

    These paths agree in their first `depth` symbols. `seen` is a hash table of the nodes so far;
    `spare` and `symbols` are scratch space.
    """
    for index in range(low, high):
        symbols[index] = _symbol(text, paths[index], depth)
    _sort(builder, paths, spare, symbols, low, high)
    letters, size = 0, MASK_CELLS
    while low < high and symbols[low] != END:
        letter, run = wide(symbols[low]), low
        while run < high and symbols[run] == letter:
            run += 1
        arc = build(builder, text, paths, spare, symbols, graph, seen, low, run, depth + 1)
        builder.nodes[depth, size] = arc
        letters, size, low = letters | 1 << letter, size + 1, run
    builder.nodes[depth, 0], builder.nodes[depth, 1] = letters, letters >> 32
    node = _shared_node(builder, graph, seen, depth, size) if letters else LEAF
    word_ends = low < high  # The paths that are left have END here.
    return 2 * node + wide(word_ends)


@inlined
def _symbol(text: Ints, path: int, depth: int) -> int:
    """A path's symbol at this depth: leftwards from the pivot, the separator, then the rest."""
    pivot, offset = path >> OFFSET_BITS, low_bits(path, OFFSET_BITS)
    if depth <= offset:
        return wide(text[pivot - depth])
    if depth == offset + 1:
        return END if text[pivot + 1] == END else SEPARATOR
    return wide(text[pivot + depth - offset - 1])


@inlined
def _sort(builder: Builder, paths: Ints, spare: Ints, symbols: Ints, low: int, high: int) -> None:
    """Sort paths by their symbols: a few by insertion, and more by counting."""
    if high - low < _FEW:
        for index in range(low + 1, high):
            path, symbol, at = paths[index], symbols[index], index
            while at > low and symbols[at - 1] > symbol:
                paths[at], symbols[at] = paths[at - 1], symbols[at - 1]
                at -= 1
            paths[at], symbols[at] = path, symbol
        return
    for kind in range(_TALLIES):
        builder.tally[kind] = 0
    for index in range(low, high):
        builder.tally[symbols[index] + 1] += 1
    for kind in range(1, _TALLIES):
        builder.tally[kind] += builder.tally[kind - 1]
    for index in range(low, high):
        spare[builder.tally[symbols[index]]] = paths[index] << _SYMBOL_BITS | symbols[index]
        builder.tally[symbols[index]] += 1
    for index in range(low, high):
        both = spare[index - low]
        paths[index], symbols[index] = both >> _SYMBOL_BITS, low_bits(both, _SYMBOL_BITS)


@inlined
def _shared_node(builder: Builder, graph: Ints, seen: Ints, depth: int, size: int) -> int:
    """Store the node in progress, unless its twin is stored. This is what minimises the graph."""
    digest, slot_mask = 0, len(seen) - 1
    for index in range(size):
        digest = mix(digest + builder.nodes[depth, index])
    while seen[digest & slot_mask]:
        node, same = wide(seen[digest & slot_mask]), 0
        while same < size and graph[node + same] == builder.nodes[depth, same]:
            same += 1
        if same == size:
            return node
        digest += 1
    if builder.used + size > len(graph):
        builder.full = True
        return LEAF
    node = seen[digest & slot_mask] = builder.used
    for index in range(size):
        graph[node + index] = builder.nodes[depth, index]
    builder.used += size
    return node
