"""The word graph: a minimised GADDAG (Gordon, 1994) in one array of 32-bit numbers.

CARE is stored as C+ARE, AC+RE, RAC+E and ERAC, where + is the separator. The first number is the
root. A node is a 64-bit mask of its letters, then an arc for each: 2 × child + 1 if a word ends.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.chance import mix
from lexiconia.engine.kernels.compiling import count_bits, inlined, kernel, wide
from lexiconia.engine.kernels.layout import BLANK, KINDS, MAX_SIDE
from lexiconia.engine.kernels.records import Ints, Record

SEPARATOR = BLANK
END = KINDS  # Stands between the words from which the graph is built.
LEAF = 1  # The node without arcs.
FIRST_NODE = 3
OFFSET_BITS = 5  # A path is its pivot's index in the text, and the pivot's offset in its word.
_FEW = 24


@inlined
def letters_at(graph: Ints, node: int) -> int:
    return (graph[node] & 0xFFFFFFFF) | (wide(graph[node + 1]) << 32)


@inlined
def follow(graph: Ints, arc: int, letter: int) -> int:
    """The next arc, or 0 if there is none."""
    node = arc >> 1
    letters = letters_at(graph, node)
    if not letters >> letter & 1:
        return 0
    return wide(graph[node + 2 + count_bits(letters & ~(-1 << letter))])


@inlined
def root_arc(graph: Ints) -> int:
    return wide(graph[0])


class Builder(Record):
    used: int
    full: bool
    nodes: Annotated[Ints, np.int32, MAX_SIDE + 3, KINDS + 2]  # The one in progress at each depth.
    tally: Annotated[Ints, np.int64, KINDS + 2]


@kernel
def build(
    builder: Builder, text: Ints, paths: Ints, spare: Ints, symbols: Ints, graph: Ints, seen: Ints,
    low: int, high: int, depth: int,
) -> int:  # fmt: skip
    """The arc to the node for these paths, which agree in their first `depth` symbols."""
    for index in range(low, high):
        symbols[index] = _symbol(text, paths[index], depth)
    _sort(builder, paths, spare, symbols, low, high)
    letters, size = 0, 2
    while low < high and symbols[low] != END:
        letter, run = wide(symbols[low]), low
        while run < high and symbols[run] == letter:
            run += 1
        arc = build(builder, text, paths, spare, symbols, graph, seen, low, run, depth + 1)
        builder.nodes[depth, size] = arc
        letters, size, low = letters | 1 << letter, size + 1, run
    builder.nodes[depth, 0], builder.nodes[depth, 1] = letters, letters >> 32
    node = _shared_node(builder, graph, seen, depth, size) if letters else LEAF
    return 2 * node + (low < high)


@inlined
def _symbol(text: Ints, path: int, depth: int) -> int:
    pivot, offset = path >> OFFSET_BITS, path & (1 << OFFSET_BITS) - 1
    if depth <= offset:
        return wide(text[pivot - depth])
    if depth == offset + 1:
        return END if text[pivot + 1] == END else SEPARATOR
    return wide(text[pivot + depth - offset - 1])


@inlined
def _sort(builder: Builder, paths: Ints, spare: Ints, symbols: Ints, low: int, high: int) -> None:
    if high - low < _FEW:
        for index in range(low + 1, high):
            path, symbol, at = paths[index], symbols[index], index
            while at > low and symbols[at - 1] > symbol:
                paths[at], symbols[at] = paths[at - 1], symbols[at - 1]
                at -= 1
            paths[at], symbols[at] = path, symbol
        return
    for kind in range(KINDS + 2):
        builder.tally[kind] = 0
    for index in range(low, high):
        builder.tally[symbols[index] + 1] += 1
    for kind in range(1, KINDS + 2):
        builder.tally[kind] += builder.tally[kind - 1]
    for index in range(low, high):
        spare[builder.tally[symbols[index]]] = paths[index] << 7 | symbols[index]
        builder.tally[symbols[index]] += 1
    for index in range(low, high):
        paths[index], symbols[index] = spare[index - low] >> 7, spare[index - low] & 127


@inlined
def _shared_node(builder: Builder, graph: Ints, seen: Ints, depth: int, size: int) -> int:
    """The node in progress, stored unless its twin already is: this is what minimises the graph."""
    digest = 0
    for index in range(size):
        digest = mix(digest + builder.nodes[depth, index])
    while seen[digest & len(seen) - 1]:
        node, same = wide(seen[digest & len(seen) - 1]), 0
        while same < size and graph[node + same] == builder.nodes[depth, same]:
            same += 1
        if same == size:
            return node
        digest += 1
    if builder.used + size > len(graph):
        builder.full = True
        return LEAF
    node = seen[digest & len(seen) - 1] = builder.used
    for index in range(size):
        graph[node + index] = builder.nodes[depth, index]
    builder.used += size
    return node
