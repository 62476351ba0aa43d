"""The pruned generator: the best move by equity.

Each span gets an upper bound, from the rack's dearest tiles on its best squares and the best leave.
Spans are searched in order of that bound, through the word map, until none can beat the best move.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import copy, count_bits, inlined, kernel, wide
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    AS_BLANK,
    EMPTY,
    EXCHANGE,
    LETTER_BITS,
    LINES,
    PASS,
    POINT,
    GameState,
    Line,
    Move,
    Setup,
    Strategy,
)
from lexiconia.engine.kernels.movegen.equity import Leaves, appraise, exposure, is_better
from lexiconia.engine.kernels.movegen.parts import WORTHLESS, Hit, Parts, divide, hits_for
from lexiconia.engine.kernels.movegen.spans import (
    MAX_SPANS,
    LineSpans,
    Span,
    find_spans,
    weight_of,
)
from lexiconia.engine.kernels.movegen.wordmap import ENTRY, bucket, letter_of, unpack
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record, Short
from lexiconia.engine.kernels.vectors import dot

_RANKS = 256
_RANK_BITS = 7  # Bounds within 1.28 points of each other share a rank.
_LOWEST_RANKED = -50 * POINT  # Bounds below this all share the first rank.
_DOES_NOT_FIT = -1


class Queued(Record):
    """A span that waits to be searched, as a link in the list of its rank."""

    most_points: Medium
    rank: Short
    next: Short
    line: Short
    index: Short


class Finder(Record):
    """The scratch space of the pruned generator, and its result, `best`."""

    best: Move
    trial: Move
    heads: Annotated[Ints, np.int16, _RANKS]  # A list of spans for each rank; 0 ends a list.
    queue: Annotated[Many[Queued], Queued, LINES * MAX_SPANS + 2]
    leaves: Leaves
    # While this is set, the spans of changed lines are put aside, and the others wait for reuse.
    will_return: bool
    lines: Annotated[Many[LineSpans], LineSpans, 2 * LINES]
    parts: Parts


@kernel
def find_best(
    finder: Finder, setup: Setup, strategy: Strategy, state: GameState, graph: Ints, word_map: Ints
) -> None:
    """Leave the best move of the player on turn in `finder.best`. It passes only if it must."""
    parts, best = finder.parts, finder.best
    appraise(finder.leaves, setup, strategy, state)
    divide(parts, finder.leaves, setup, state.racks[state.turn])
    best.equity, best.line = WORTHLESS // 2, PASS
    best.score = best.used = best.start = best.end = 0
    if state.bag_size >= setup.exchange_minimum:
        _try_exchanges(finder, state)
    floor = max(best.equity, _LOWEST_RANKED)
    _queue_spans(finder, setup, state, graph, floor)
    for rank in range(_RANKS - 1, -1, -1):
        ceiling = floor + ((rank + 1) << _RANK_BITS)
        if rank < _RANKS - 1 and ceiling <= best.equity:  # The top rank has no ceiling.
            break
        at = wide(finder.heads[rank])
        while at:
            queued = finder.queue[at]
            span = finder.lines[queued.line].spans[queued.index]
            at = wide(queued.next)
            least_leave = best.equity - POINT * queued.most_points
            if least_leave <= parts.best_leave[span.placed]:
                memo = hits_for(parts, setup, word_map, span, least_leave)
                for index in range(memo.first, memo.last):
                    hit = parts.hits[index]
                    if _is_promising(parts, span, hit, best.equity):
                        _try_words(finder, setup, strategy, state, word_map, span, hit)


@inlined
def _try_exchanges(finder: Finder, state: GameState) -> None:
    trial = finder.trial
    trial.line, trial.score, trial.start, trial.end = EXCHANGE, 0, 0, 0
    for size in range(min(state.racks[state.turn].count, state.bag_size), 0, -1):
        for index in range(finder.parts.counts[size]):
            part = finder.parts.by_size[size, index]
            if part.leave >= finder.best.equity:
                trial.equity, trial.used = part.leave, part.used
                _keep_if_better(finder, state)


@inlined
def _keep_if_better(finder: Finder, state: GameState) -> None:
    if is_better(finder.trial, finder.best, state.board):
        copy(finder.best, finder.trial)


@inlined
def _queue_spans(finder: Finder, setup: Setup, state: GameState, graph: Ints, floor: int) -> None:
    """Put each span that could beat the best move so far into the list of its bound's rank."""
    parts, count, to_beat = finder.parts, 0, finder.best.equity
    whole = (1 << state.racks[state.turn].count) - 1
    held = ANY_LETTER if parts.blank_places else parts.letters[whole]
    for rank in range(_RANKS):
        finder.heads[rank] = 0
    for number in range(LINES):
        line, place = state.board.lines[number], number
        if finder.will_return and finder.lines[place].signature != line.signature:
            place += LINES
        found = finder.lines[place]
        if found.signature != line.signature:
            find_spans(found, setup, line, number, graph)
        for index in range(found.count):
            span = found.spans[index]
            points = span.points + dot(span.weights, parts.values[whole].row)
            bound = POINT * points + parts.best_leave[span.placed]
            # Written first and counted only if it is wanted, since a branch would be a coin toss.
            queued = finder.queue[count + 1]
            queued.most_points, queued.line, queued.index = points, place, index
            queued.rank = min(max(bound - floor, 0) >> _RANK_BITS, _RANKS - 1)
            fits = (span.tightest & held != 0) & (span.next_tightest & held != 0)
            count += fits & (bound >= to_beat) & (parts.counts[span.placed] != 0)
    for at in range(1, count + 1):
        rank = finder.queue[at].rank
        finder.queue[at].next, finder.heads[rank] = finder.heads[rank], at


@inlined
def _is_promising(parts: Parts, span: Span, hit: Hit, to_beat: int) -> bool:
    """Whether the span's bound, taken again for just these tiles, reaches `to_beat`."""
    fits = (hit.letters & span.tightest != 0) & (hit.letters & span.next_tightest != 0)
    points = span.points + dot(span.weights, parts.values[hit.used].row)
    return fits & (POINT * points + hit.leave >= to_beat)


@kernel
def _try_words(
    finder: Finder,
    setup: Setup,
    strategy: Strategy,
    state: GameState,
    word_map: Ints,
    span: Span,
    hit: Hit,
) -> None:
    """Try each word that a hit spells in a span, and keep the best."""
    line, trial = state.board.lines[span.line], finder.trial
    first, last = bucket(word_map, hit.key)
    for entry in range(first, last, ENTRY):
        key, first_letters = word_map[entry], word_map[entry + 1]
        if key != hit.key or first_letters & span.pattern_bits != span.pattern:
            continue
        points = _lay_word(trial, setup, line, word_map, span, entry)
        if points == _DOES_NOT_FIT:
            continue
        for blank in range(count_bits(hit.used & finder.parts.blank_places)):
            points -= _place_blank(trial, setup, line, span, unpack(hit.blanks, blank))
        trial.equity = POINT * points + hit.leave
        if trial.equity >= finder.best.equity:
            trial.line, trial.start, trial.end = span.line, span.start, span.end
            trial.score, trial.used = points, hit.used
            trial.equity -= exposure(setup, strategy, state, trial)
            _keep_if_better(finder, state)


@inlined
def _lay_word(move: Move, setup: Setup, line: Line, word_map: Ints, span: Span, entry: int) -> int:
    """Lay a word into the move. Return its score as if it had no blanks, or _DOES_NOT_FIT."""
    points = wide(span.points)
    for square in range(span.start, span.end):
        letter = letter_of(word_map, entry, square - span.start)
        if line.tiles[square] != EMPTY:
            if line.tiles[square] & LETTER_BITS != letter:
                return _DOES_NOT_FIT
        elif line.allowed[square] >> letter & 1:
            move.laid.at[square] = letter
            points += setup.values[letter] * weight_of(line, square, wide(span.times))
        else:
            return _DOES_NOT_FIT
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
