"""The pruned generator: the best move by equity.

Each span gets an upper bound, from the rack's dearest tiles on its best squares and the best leave.
Spans are searched in order of that bound, through the word map, until none can beat the best move.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import copy, count_bits, inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    AS_BLANK,
    EMPTY,
    EXCHANGE,
    LETTER_BITS,
    LINES,
    PASS,
    POINT,
    Game,
    Line,
    Move,
    Rules,
    Strategy,
)
from lexiconia.engine.kernels.movegen.equity import Leaves, appraise, exposure, is_better
from lexiconia.engine.kernels.movegen.parts import WORTHLESS, Hit, Parts, divide, hits_for
from lexiconia.engine.kernels.movegen.spans import (
    MAX_SPANS,
    WEIGHTS,
    LineSpans,
    Span,
    find_spans,
    weight_of,
)
from lexiconia.engine.kernels.movegen.wordmap import ENTRY, bucket, letter_of
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record, Short

_RANKS = 256
_RANK_BITS = 7  # Bounds within 1.28 points of each other share a rank.


class Queued(Record):
    most_points: Medium
    next: Short
    line: Short
    index: Short


class Finder(Record):
    best: Move
    trial: Move
    heads: Annotated[Ints, np.int16, _RANKS]  # A list of spans for each rank; 0 ends a list.
    queue: Annotated[Many[Queued], Queued, LINES * MAX_SPANS + 1]
    leaves: Leaves
    lines: Annotated[Many[LineSpans], LineSpans, LINES]
    parts: Parts


@kernel
def find_best(
    finder: Finder, rules: Rules, strategy: Strategy, game: Game, graph: Ints, words: Ints
) -> None:
    """Leave the best move of the player on turn in `finder.best`. It passes only if it must."""
    parts, best = finder.parts, finder.best
    appraise(finder.leaves, rules, strategy, game)
    divide(parts, finder.leaves, rules, game.racks[game.turn])
    best.equity, best.line = WORTHLESS // 2, PASS
    best.score = best.used = best.start = best.end = 0
    if game.bag_size >= rules.exchange_minimum:
        _try_exchanges(finder, game)
    floor = max(best.equity, -50 * POINT)
    _queue_spans(finder, rules, game, graph, floor)
    for rank in range(_RANKS - 1, -1, -1):
        if rank < _RANKS - 1 and floor + (rank + 1 << _RANK_BITS) <= best.equity:
            break
        at = wide(finder.heads[rank])
        while at:
            queued = finder.queue[at]
            span, at = finder.lines[queued.line].spans[queued.index], wide(queued.next)
            least_leave = best.equity - POINT * queued.most_points
            if least_leave <= parts.best_leave[span.placed]:
                memo = hits_for(parts, rules, words, span, least_leave)
                for index in range(memo.first, memo.last):
                    if _is_promising(parts, span, parts.hits[index], best.equity):
                        _try_words(finder, rules, strategy, game, words, span, parts.hits[index])


@inlined
def _try_exchanges(finder: Finder, game: Game) -> None:
    trial = finder.trial
    trial.line, trial.score, trial.start, trial.end = EXCHANGE, 0, 0, 0
    for size in range(min(game.racks[game.turn].count, game.bag_size), 0, -1):
        for index in range(finder.parts.counts[size]):
            part = finder.parts.by_size[size, index]
            if part.leave >= finder.best.equity:
                trial.equity, trial.used = part.leave, part.used
                _keep_if_better(finder, game)


@inlined
def _keep_if_better(finder: Finder, game: Game) -> None:
    if is_better(finder.trial, finder.best, game.board):
        copy(finder.best, finder.trial)


@inlined
def _queue_spans(finder: Finder, rules: Rules, game: Game, graph: Ints, floor: int) -> None:
    parts, count, to_beat = finder.parts, 0, finder.best.equity
    whole = (1 << game.racks[game.turn].count) - 1
    held = ANY_LETTER if parts.blank_places else parts.letters[whole]
    for rank in range(_RANKS):
        finder.heads[rank] = 0
    for number in range(LINES):
        line, found = game.board.lines[number], finder.lines[number]
        if found.signature != line.signature:
            find_spans(found, rules, line, number, graph)
        for index in range(found.count):
            span = found.spans[index]
            if not (span.tightest & held and span.next_tightest & held):
                continue
            points = wide(span.points)
            for place in range(WEIGHTS):
                points += span.weights[place] * parts.values[place]
            bound = POINT * points + parts.best_leave[span.placed]
            if bound >= to_beat and parts.counts[span.placed]:
                rank = min(max(bound - floor, 0) >> _RANK_BITS, _RANKS - 1)
                count += 1
                queued = finder.queue[count]
                queued.most_points, queued.line, queued.index = points, number, index
                queued.next, finder.heads[rank] = finder.heads[rank], count


@inlined
def _is_promising(parts: Parts, span: Span, hit: Hit, to_beat: int) -> bool:
    """The span's bound again, for just these tiles."""
    letters, used = hit.letters, wide(hit.used)
    if not (letters & span.tightest and letters & span.next_tightest):
        return False
    points = wide(span.points)
    for index in range(span.placed):
        points += span.weights[index] * parts.values[lowest_bit(used)]
        used &= used - 1
    return POINT * points + hit.leave >= to_beat


@kernel
def _try_words(
    finder: Finder, rules: Rules, strategy: Strategy, game: Game, words: Ints, span: Span, hit: Hit
) -> None:
    line, trial = game.board.lines[span.line], finder.trial
    first, last = bucket(words, hit.key)
    for entry in range(first, last, ENTRY):
        if words[entry] != hit.key or words[entry + 1] & span.pattern_bits != span.pattern:
            continue
        points = _lay_word(trial, rules, line, words, span, entry)
        if points < 0:
            continue
        for blank in range(count_bits(hit.used & finder.parts.blank_places)):
            points -= _place_blank(trial, rules, line, span, hit.blanks >> 6 * blank & LETTER_BITS)
        trial.equity = POINT * points + hit.leave
        if trial.equity >= finder.best.equity:
            trial.line, trial.start, trial.end = span.line, span.start, span.end
            trial.score, trial.used = points, hit.used
            trial.equity -= exposure(rules, strategy, game, trial)
            _keep_if_better(finder, game)


@inlined
def _lay_word(move: Move, rules: Rules, line: Line, words: Ints, span: Span, entry: int) -> int:
    """Its score if all its new tiles were real, or -1 if it does not fit."""
    points = wide(span.points)
    for square in range(span.start, span.end):
        letter = letter_of(words, entry, square - span.start)
        if line.tiles[square] != EMPTY:
            if line.tiles[square] & LETTER_BITS != letter:
                return -1
        elif line.allowed[square] >> letter & 1:
            move.laid.at[square] = letter
            points += rules.values[letter] * weight_of(line, square, wide(span.times))
        else:
            return -1
    return points


@inlined
def _place_blank(move: Move, rules: Rules, line: Line, span: Span, letter: int) -> int:
    """Make a blank of the letter where that costs least, and return the cost."""
    least, where = -WORTHLESS, 0
    for square in range(span.start, span.end):
        if line.tiles[square] == EMPTY and move.laid.at[square] == letter:
            cost = rules.values[letter] * weight_of(line, square, wide(span.times))
            if cost <= least:
                least, where = cost, square
    move.laid.at[where] = letter + AS_BLANK
    return least
