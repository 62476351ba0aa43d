"""Outs: the plays with which the opponent could go out, once the bag is empty."""

from typing import Annotated

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import bits_between, copy, wide
from lexiconia.engine.kernels.layout import LINES, Board, GameState, Line, Move, Setup
from lexiconia.engine.kernels.movegen.leaves import Leaves
from lexiconia.engine.kernels.movegen.rack_parts import WORTHLESS, Parts, divide, hits_for
from lexiconia.engine.kernels.movegen.spans import LineSpans, Span, find_spans
from lexiconia.engine.kernels.movegen.threats import (
    NO_THREAT,
    Threats,
    add_threat,
    gain_of,
    threat_after,
)
from lexiconia.engine.kernels.movegen.word_fitting import DOES_NOT_FIT, fit_word, is_promising
from lexiconia.engine.kernels.movegen.wordmap import ENTRY, bucket
from lexiconia.engine.kernels.records import Ints, Many, Record

NO_OUT = -1
_MOST_OUTS = 32  # For speed, later outs are ignored, even if they score more.


class Outs(Record):
    """The opponent's outs, the best one of each span."""

    count: int
    plays: Annotated[Many[Move], Move, _MOST_OUTS]
    threats: Threats
    trial: Move


@kernel
def find_outs(
    outs: Outs, leaves: Leaves, parts: Parts, lines: Many[LineSpans],
    setup: Setup, state: GameState, graph: Ints, word_map: Ints,
) -> None:  # fmt: skip
    """List the outs of the player who is not on turn. `leaves` and `parts` are overwritten."""
    rack = state.racks[1 - state.turn]
    outs.count = outs.threats.count = outs.threats.mapped = 0
    leaves.value[(1 << rack.count) - 1] = 0
    divide(parts, leaves, setup, rack)
    for number in range(LINES):
        line, found = state.board.lines[number], lines[number]
        if found.signature != line.signature:
            find_spans(found, setup, line, number, graph)
        for index in range(found.count):
            if found.spans[index].placed == rack.count and outs.count < _MOST_OUTS:
                _try_span(outs, parts, setup, line, word_map, found.spans[index])


@inlined
def _try_span(
    outs: Outs, parts: Parts, setup: Setup, line: Line, word_map: Ints, span: Span
) -> None:
    """Add the best out of a span, if it has any."""
    best, play = DOES_NOT_FIT, outs.plays[outs.count]
    memo = hits_for(parts, setup, word_map, span, WORTHLESS)
    for index in range(memo.first, memo.last):
        hit = parts.hits[index]
        if is_promising(parts, span, hit, WORTHLESS):
            first, last = bucket(word_map, hit.key)
            for entry in range(first, last, ENTRY):
                points = fit_word(outs.trial, setup, parts, line, word_map, span, hit, entry)
                if points > best:
                    best = points
                    copy(play, outs.trial)
    if best != DOES_NOT_FIT:
        play.line, play.start, play.end = span.line, span.start, span.end
        add_threat(outs.threats, outs.count, best, is_out=True)
        outs.count += 1


@inlined
def out_after(outs: Outs, board: Board, place: Move | Span) -> int:
    """Give the score of the best out that a play in this place leaves standing, or NO_OUT."""
    if outs.count == 0:
        return NO_OUT
    number = wide(place.line)
    squares = bits_between(wide(place.start), place.end - 1) & ~board.lines[number].occupied
    threat = threat_after(outs.threats, board, outs.plays, number, squares)
    return NO_OUT if threat == NO_THREAT else gain_of(outs.threats, threat)
