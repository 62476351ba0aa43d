"""The best word of a dealt rack, for games without a board."""

from lexiconia.engine.kernels.compiling import copy, count_bits, inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.games.game import deal
from lexiconia.engine.kernels.layout import Board, Game, Rack, Rules
from lexiconia.engine.kernels.movegen.best import Finder
from lexiconia.engine.kernels.movegen.parts import divide, hits_for
from lexiconia.engine.kernels.movegen.spans import Span
from lexiconia.engine.kernels.movegen.wordmap import ENTRY, bucket
from lexiconia.engine.kernels.records import Ints, Many, Record


class Deal(Record):
    rack: Rack
    score: int
    used: int  # 0 where the rack makes no word.


@kernel
def play_deals(
    finder: Finder, span: Span, game: Game, rules: Rules, empty: Board, words: Ints,
    seed: int, first: int, deals: Many[Deal],
) -> None:  # fmt: skip
    """Of words that score alike, the shortest is taken. `span` has no tiles in it."""
    parts, points, rack = finder.parts, finder.leaves.value, game.racks[0]
    for index in range(len(deals)):
        deal(game, rules, empty, seed, first + index)
        # A part's points take the place of its leave, so that only better words are looked up.
        for used in range(1, 1 << rack.count):
            bonus = rules.bonus * (count_bits(used) == rules.bonus_tiles)
            points[used] = (
                points[used & used - 1] + rules.values[rack.tiles[lowest_bit(used)]] + bonus
            )
        divide(parts, finder.leaves, rules, rack)
        best, best_used = -1, 0
        for size in range(2, rack.count + 1):
            span.placed = size
            memo = hits_for(parts, rules, words, span, best + 1)
            for at in range(memo.first, memo.last):
                hit = parts.hits[at]
                if hit.leave > best and _is_word(words, hit.key):
                    best, best_used = wide(hit.leave), wide(hit.used)
        copy(deals[index].rack, rack)
        deals[index].score, deals[index].used = max(best, 0), best_used


@inlined
def _is_word(words: Ints, key: int) -> bool:
    entry, last = bucket(words, key)
    while entry < last and words[entry] != key:
        entry += ENTRY
    return entry < last
