"""The limits of the engine and the records that all kernels share. See docs/architecture.md."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.records import Byte, Ints, Many, Medium, Record, Short

MAX_LETTERS = 63
MAX_BLANKS = 6
MAX_RACK = 13
MAX_SIDE = 21
MAX_BAG = 512

KINDS = MAX_LETTERS + 1
BLANK = MAX_LETTERS  # On a rack. In the word graph the same number is the separator.
LETTER_BITS = KINDS - 1
AS_BLANK = KINDS  # On the board, added to the letter that a blank stands for.
EMPTY = -1
ANY_LETTER = (1 << MAX_LETTERS) - 1
NO_CROSS_WORD = -1

LINES = 2 * MAX_SIDE  # The rows, then the columns.
SQUARES = MAX_SIDE + 3  # Squares count from 1, so that each line has a border at both ends.
EXCHANGE, PASS = LINES, LINES + 1  # In place of a move's line.
POINT = 100  # Equity is counted in hundredths of a point.


class Rules(Record):
    rack_size: int
    bonus: int
    bonus_tiles: int
    exchange_minimum: int
    scoreless_limit: int
    transfers: bool  # Going out moves the rack's value across, instead of adding it twice.
    letters: int  # How many kinds there are.
    vowels: int  # A bit for each.
    values: Annotated[Ints, np.int16, 2 * KINDS]
    counts: Annotated[Ints, np.int16, KINDS]
    keys: Annotated[Ints, np.int64, KINDS]  # Of the word map.


class Line(Record):
    """A row or column, with all that is needed to find its plays."""

    allowed: Annotated[Ints, np.int64, SQUARES]  # The letters that make a cross-word, as bits.
    cross_points: Annotated[Ints, np.int16, SQUARES]
    tiles: Annotated[Ints, np.int8, SQUARES]
    letter_premium: Annotated[Ints, np.int8, SQUARES]
    word_premium: Annotated[Ints, np.int8, SQUARES]
    anchors: int  # The empty squares that a play may hang on, as bits.
    occupied: int
    signature: int  # A hash of the rest, by which work on a line is reused.
    length: int


class Board(Record):
    lines: Annotated[Many[Line], Line, LINES]
    tile_count: int


class Rack(Record):
    """Sorted by value, the highest first. A part of a rack is a mask with a bit for each tile."""

    count: int
    tiles: Annotated[Ints, np.int8, 16]


class Laid(Record):
    """The new tiles of a play, by square."""

    at: Annotated[Ints, np.int8, SQUARES]


class Move(Record):
    equity: int
    score: Medium
    used: Short  # The part of the rack; of equal tiles, the first.
    line: Byte
    start: Byte
    end: Byte  # The square after the word.
    laid: Laid


class Game(Record):
    board: Board
    racks: Annotated[Many[Rack], Rack, 2]
    scores: Annotated[Ints, np.int64, 2]
    turn: int
    scoreless: int
    passes: int  # In a row.
    over: bool
    random: int
    bag_size: int
    bag: Annotated[Ints, np.int8, MAX_BAG]  # Drawn from the end.


class Strategy(Record):
    """In hundredths of a point, but for the win table."""

    greedy: bool
    worth: Annotated[Ints, np.int32, KINDS]
    synergy: Annotated[Ints, np.int32, KINDS, KINDS]
    balance: Annotated[Ints, np.int32, 16 * 16]  # By 16 × vowels + consonants.
    turnover: int  # Per cent.
    opening: int
    access: int
    tempo: Annotated[Many[float], np.float64, MAX_BAG + 1]  # By the number of unseen tiles.
    spread: Annotated[Many[float], np.float64, MAX_BAG + 1]
