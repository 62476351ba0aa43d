"""The pruned generator: the best move by equity.

Each span gets an upper bound, from the rack's dearest tiles on its best squares and the best leave.
Spans are searched in order of that bound, through the word map, until none can beat the best move.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel, uncompiled
from lexiconia.engine.kernels.instructions import copy, count_bits, dot, wide
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    EMPTY,
    EXCHANGE,
    LINES,
    PASS,
    POINT,
    Board,
    GameState,
    Move,
    Setup,
    Strategy,
)
from lexiconia.engine.kernels.movegen.lanes import Lanes, find_lanes
from lexiconia.engine.kernels.movegen.leaves import Leaves, appraise, appraise_late
from lexiconia.engine.kernels.movegen.outs import NO_OUT, Outs, find_outs, out_after
from lexiconia.engine.kernels.movegen.rack_parts import WORTHLESS, Hit, Parts, divide, hits_for
from lexiconia.engine.kernels.movegen.spans import (
    MAX_SPANS,
    LineSpans,
    Span,
    find_spans,
)
from lexiconia.engine.kernels.movegen.word_fitting import DOES_NOT_FIT, fit_word, is_promising
from lexiconia.engine.kernels.movegen.wordmap import ENTRY, bucket
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record, Short

_RANKS = 256
_RANK_BITS = 7  # Bounds within 1.28 points of each other share a rank.
_LOWEST_RANKED = -50 * POINT  # Bounds below this all share the first rank.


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
    lanes: Lanes
    outs: Outs
    # Set while the board will go back to an earlier state. The spans of changed lines then go into
    # the second half of `lines`, so that those of the earlier state can be used again.
    will_return: bool
    lines: Annotated[Many[LineSpans], LineSpans, 2 * LINES]
    parts: Parts


@kernel
def find_best(
    finder: Finder, setup: Setup, strategy: Strategy, state: GameState, graph: Ints, word_map: Ints
) -> None:
    """Leave the best move of the player on turn in `finder.best`. It passes only if it must."""
    parts, best = finder.parts, finder.best
    value_leaves(finder, setup, strategy, state, graph, word_map)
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
            out = _out_against(finder, state, span, wide(span.placed))
            if out != NO_OUT and least_leave > -POINT * out:
                continue
            if least_leave <= parts.best_leave[span.placed]:
                memo = hits_for(parts, setup, word_map, span, least_leave)
                for index in range(memo.first, memo.last):
                    hit = parts.hits[index]
                    if is_promising(parts, span, hit, best.equity):
                        _try_words(finder, setup, strategy, state, word_map, span, hit)


@kernel
def value_leaves(
    finder: Finder, setup: Setup, strategy: Strategy, state: GameState, graph: Ints, word_map: Ints
) -> None:
    """Work out all that `equity_of` needs for the player on turn."""
    leaves, outs = finder.leaves, finder.outs
    outs.count = 0
    if strategy.has_late and state.bag_size == 0:
        find_outs(outs, leaves, finder.parts, finder.lines, setup, state, graph, word_map)
    appraise(leaves, setup, strategy, state)
    if strategy.has_late:
        appraise_late(leaves, setup, strategy, state, outs.count > 0)


@kernel
def equity_of(
    finder: Finder, setup: Setup, strategy: Strategy, state: GameState, move: Move
) -> int:
    """Find a move's equity. A play's is at most its score plus its leave, which bounds rely on."""
    leaves = finder.leaves
    leave = wide(leaves.value[move.used])
    if move.line >= EXCHANGE:
        return wide(leaves.usual[move.used]) if state.bag_size else leave
    if state.bag_size and strategy.has_lanes:
        find_lanes(finder.lanes, setup, state.board, move)
        cost = 0
        for index in range(finder.lanes.count):
            cost += strategy.lanes[finder.lanes.cells[index]]
        leave -= max(cost, 0)
    out = _out_against(finder, state, move, count_bits(wide(move.used)))
    if out != NO_OUT:
        leave = min(leave, -POINT * (out + 2 * leaves.points[move.used]))
    return POINT * move.score + leave


@inlined
def _out_against(finder: Finder, state: GameState, place: Move | Span, tiles: int) -> int:
    """The score with which the opponent can go out after a play of so many tiles, or NO_OUT."""
    if tiles == state.racks[state.turn].count:
        return NO_OUT
    return out_after(finder.outs, state.board, place)


def assess(
    finder: Finder, setup: Setup, strategy: Strategy, state: GameState, graph: Ints, word_map: Ints,
    moves: Many[Move],
) -> None:  # fmt: skip
    """Give listed moves their equity. It is called from Python."""
    # So a first `lexiconia moves` need not compile `find_outs`, which takes six seconds.
    uncompiled(value_leaves)(finder, setup, strategy, state, graph, word_map)
    _set_equities(finder, setup, strategy, state, moves)


@kernel
def _set_equities(
    finder: Finder, setup: Setup, strategy: Strategy, state: GameState, moves: Many[Move]
) -> None:
    for index in range(len(moves)):
        moves[index].equity = equity_of(finder, setup, strategy, state, moves[index])


@inlined
def _try_exchanges(finder: Finder, state: GameState) -> None:
    trial = finder.trial
    trial.line, trial.score, trial.start, trial.end = EXCHANGE, 0, 0, 0
    for size in range(min(state.racks[state.turn].count, state.bag_size), 0, -1):
        for index in range(finder.parts.counts[size]):
            used = finder.parts.by_size[size, index].used
            if finder.leaves.usual[used] >= finder.best.equity:
                trial.equity, trial.used = finder.leaves.usual[used], used
                _keep_if_better(finder, state)


@inlined
def _keep_if_better(finder: Finder, state: GameState) -> None:
    if _is_better(finder.trial, finder.best, state.board):
        copy(finder.best, finder.trial)


@kernel
def _is_better(move: Move, other: Move, board: Board) -> bool:
    """Whether a move ranks before another.

    The order is by equity, then score; then plays before exchanges, rows before columns, the
    earlier start, the shorter word, and the earlier tiles in code point order, blanks last. Of two
    exchanges, that of more and dearer tiles comes first.
    """
    ours = (move.equity, move.score, -move.line, -move.start, -move.end)
    theirs = (other.equity, other.score, -other.line, -other.start, -other.end)
    if ours != theirs:
        return ours > theirs
    if move.line >= EXCHANGE:
        return (count_bits(move.used), -move.used) > (count_bits(other.used), -other.used)
    for square in range(move.start, move.end):
        ours_here, theirs_here = move.laid.at[square], other.laid.at[square]
        if board.lines[move.line].tiles[square] == EMPTY and ours_here != theirs_here:
            return ours_here < theirs_here
    return False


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
            # Always written, and counted only if wanted: the processor could not predict a branch.
            queued = finder.queue[count + 1]
            queued.most_points, queued.line, queued.index = points, place, index
            queued.rank = min(max(bound - floor, 0) >> _RANK_BITS, _RANKS - 1)
            fits = (span.tightest & held != 0) & (span.next_tightest & held != 0)
            count += fits & (bound >= to_beat) & (parts.counts[span.placed] != 0)
    for at in range(1, count + 1):
        rank = finder.queue[at].rank
        finder.queue[at].next, finder.heads[rank] = finder.heads[rank], at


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
        points = fit_word(trial, setup, finder.parts, line, word_map, span, hit, entry)
        if points == DOES_NOT_FIT:
            continue
        if POINT * points + hit.leave >= finder.best.equity:
            trial.line, trial.start, trial.end = span.line, span.start, span.end
            trial.score, trial.used = points, hit.used
            trial.equity = equity_of(finder, setup, strategy, state, trial)
            _keep_if_better(finder, state)
