"""Fitting a word from the word map into a span, and scoring it there."""

from lexiconia.engine.kernels.compiling import inlined
from lexiconia.engine.kernels.instructions import count_bits, dot, wide
from lexiconia.engine.kernels.layout import AS_BLANK, EMPTY, LETTER_MASK, POINT, Line, Move, Setup
from lexiconia.engine.kernels.movegen.rack_parts import WORTHLESS, Hit, Parts
from lexiconia.engine.kernels.movegen.spans import Span, weight_of
from lexiconia.engine.kernels.movegen.wordmap import letter_of, unpack
from lexiconia.engine.kernels.records import Ints

DOES_NOT_FIT = -1


@inlined
def is_promising(parts: Parts, span: Span, hit: Hit, to_beat: int) -> bool:
    """Whether the span's bound, taken again for just these tiles, reaches the equity `to_beat`."""
    fits = (hit.letters & span.tightest != 0) & (hit.letters & span.next_tightest != 0)
    points = span.points + dot(span.weights, parts.values[hit.used].row)
    return fits & (POINT * points + hit.leave >= to_beat)


@inlined
def fit_word(
    move: Move, setup: Setup, parts: Parts, line: Line, word_map: Ints,
    span: Span, hit: Hit, entry: int,
) -> int:  # fmt: skip
    """Lay the word of an entry into the move. Return its score, or DOES_NOT_FIT."""
    key, first_letters = word_map[entry], word_map[entry + 1]
    if key != hit.key or first_letters & span.pattern_bits != span.pattern:
        return DOES_NOT_FIT
    points = _lay_word(move, setup, line, word_map, span, entry)
    if points != DOES_NOT_FIT:
        for blank in range(count_bits(hit.used & parts.blank_places)):
            points -= _place_blank(move, setup, line, span, unpack(hit.blanks, blank))
    return points


@inlined
def _lay_word(move: Move, setup: Setup, line: Line, word_map: Ints, span: Span, entry: int) -> int:
    """Lay a word into the move. Return its score as if it had no blanks, or DOES_NOT_FIT."""
    points = wide(span.points)
    for square in range(span.start, span.end):
        letter = letter_of(word_map, entry, square - span.start)
        if line.tiles[square] != EMPTY:
            if line.tiles[square] & LETTER_MASK != letter:
                return DOES_NOT_FIT
        elif line.allowed[square] >> letter & 1:
            move.laid.at[square] = letter
            points += setup.values[letter] * weight_of(line, square, wide(span.times))
        else:
            return DOES_NOT_FIT
    return points


@inlined
def _place_blank(move: Move, setup: Setup, line: Line, span: Span, letter: int) -> int:
    """Make a blank of the letter where that costs least, and return the cost."""
    least, where = -WORTHLESS, 0
    for square in range(span.start, span.end):
        if line.tiles[square] == EMPTY and move.laid.at[square] == letter:
            cost = setup.values[letter] * weight_of(line, square, wide(span.times))
            if cost <= least:
                least, where = cost, square
    move.laid.at[where] = letter + AS_BLANK
    return least
