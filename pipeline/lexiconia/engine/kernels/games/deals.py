"""The best word of a dealt rack, for games without a board."""

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.games.turns import add_tile, deal
from lexiconia.engine.kernels.instructions import copy, unsigned, wide
from lexiconia.engine.kernels.layout import Board, GameState, Rack, Setup
from lexiconia.engine.kernels.movegen.rack_parts import Parts, begin_rack, hits_for, repeated_places
from lexiconia.engine.kernels.movegen.spans import Span
from lexiconia.engine.kernels.movegen.wordmap import ENTRY, bucket
from lexiconia.engine.kernels.records import Ints, Many, Record


class Deal(Record):
    """A dealt rack, with the score of its best word and the part of the rack that spells it."""

    rack: Rack
    score: int
    used: int  # 0 where the rack makes no word.


@kernel
def play_deals(
    parts: Parts, span: Span, state: GameState, setup: Setup, empty: Board, word_map: Ints,
    seed: int, first: int, deals: Many[Deal],
) -> None:  # fmt: skip
    """Deal rack number `first` and on, unless it is given, and find the best word of each.

    Of words that score alike, the shortest is taken. `span` must have no tiles in it.
    """
    rack = state.racks[0]
    for index in range(len(deals)):
        given = deals[index].rack
        if given.count:
            state.racks[0].count = 0
            for place in range(given.count):
                add_tile(setup, rack, wide(given.tiles[place]))
        else:
            deal(state, setup, empty, seed, first + index)
        _list_parts(parts, setup, rack)
        best = best_used = 0
        # Long words come first, since one of them rules out most of the short ones.
        for size in range(rack.count, 1, -1):
            span.placed, least = size, best
            memo = hits_for(parts, setup, word_map, span, least)
            for at in range(memo.first, memo.last):
                hit = parts.hits[at]
                if hit.leave >= least and _is_word(word_map, hit.key):
                    best, best_used, least = wide(hit.leave), wide(hit.used), hit.leave + 1
        copy(deals[index].rack, rack)
        deals[index].score, deals[index].used = best, best_used


@inlined
def _list_parts(parts: Parts, setup: Setup, rack: Rack) -> None:
    """List the distinct parts by size, with each one's score as a word in place of its leave.

    It is much quicker than `divide`, which also works out what only a board needs.
    """
    begin_rack(parts, rack)
    repeats = repeated_places(rack)
    parts.counts[0] = 1  # The empty part, from which all others grow.
    for place in range(rack.count):
        tile, bit = rack.tiles[place], 1 << place
        twin = (repeats & bit) >> 1  # Of equal tiles, a part uses the first.
        for size in range(place + 1, 0, -1):
            points = setup.values[tile] + setup.bonuses[size] - setup.bonuses[size - 1]
            key, count = setup.keys[tile], parts.counts[size]
            for index in range(parts.counts[size - 1]):
                smaller = parts.by_size[size - 1, unsigned(index)]
                if smaller.used & twin == twin:
                    part = parts.by_size[size, unsigned(count)]
                    part.key, part.leave = smaller.key + key, smaller.leave + points
                    part.used = smaller.used | bit
                    count += 1
            parts.counts[size] = count


@inlined
def _is_word(word_map: Ints, key: int) -> bool:
    entry, last = bucket(word_map, key)
    while entry < last and word_map[entry] != key:
        entry += ENTRY
    return entry < last
