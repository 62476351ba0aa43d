"""The limits of the engine, and the records that all kernels share.

A letter is a number below 63, in code point order, so a set of letters is a 64-bit mask. The board
has 42 *lines*: 21 rows, then 21 columns. Each square is in two of them, so all code runs in one
direction. An empty square has a *cross-check*: the letters that would make a word with the tiles in
the crossing line. The sizes of board and rack are values in a record, so one compiled engine plays
every game. This module needs no Numba.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.records import Byte, Ints, Many, Medium, Record, Short

MAX_LETTERS = 63
MAX_BLANKS = 6
MAX_RACK = 13
MAX_SIDE = 21
MAX_BAG = 512

KINDS = MAX_LETTERS + 1  # The letters and the blank.
BLANK = MAX_LETTERS  # On a rack. In the word graph the same number is the separator.
LETTER_MASK = KINDS - 1  # The mask that takes the letter out of a tile on the board.
LETTER_WIDTH = 6  # How many bits a letter takes where several are packed into one number.
AS_BLANK = KINDS  # On the board, added to the letter that a blank stands for.
EMPTY = -1
ANY_LETTER = (1 << MAX_LETTERS) - 1
NO_CROSS_WORD = -1

LINES = 2 * MAX_SIDE  # The rows, then the columns.
SQUARES = MAX_SIDE + 3  # Squares count from 1, so that each line has a border at both ends.
EXCHANGE, PASS = LINES, LINES + 1  # In place of a move's line.
POINT = 100  # Equity is counted in hundredths of a point.

RACK_PLACES = 16  # MAX_RACK, rounded up to what vector instructions take at once.
# The shape of a leave, the tiles that a move keeps, is ONE_VOWEL × its vowels + its consonants.
ONE_VOWEL = 16
# Synergies are learnt on leaves of up to this many tiles, in which a tile is in at most 5 pairs.
# In a leave of 11 it is in 10 pairs, so the sum of that leave's synergies is multiplied by 5/10.
USUAL_LEAVE = 6

# The table of lanes has two rows for each of four kinds of premium, and a column for each distance.
# The first column is for a vowel at a distance of one.
LANE_REACH = 7
LANE_ROWS, LANE_COLUMNS = 8, LANE_REACH + 1
LANE_CELLS = LANE_ROWS * LANE_COLUMNS
LATE_ROWS, LATE_TERMS = 11, 6  # Of the table for the late turns. movegen/leaves.py names them.


class Setup(Record):
    """All that stays fixed during play: the rules of the game, and the tiles of the language."""

    rack_size: int
    bonuses: Annotated[Ints, np.int64, MAX_RACK + 1]  # By the number of tiles played.
    exchange_minimum: int
    scoreless_limit: int
    transfers: bool  # Going out moves the rack's value across, instead of adding it twice.
    letters: int  # How many kinds there are.
    vowels: int  # A bit for each.
    values: Annotated[Ints, np.int16, 2 * KINDS]  # By tile; a blank on the board is worth 0.
    counts: Annotated[Ints, np.int16, KINDS]
    keys: Annotated[Ints, np.int64, KINDS]  # Of the word map.


class Line(Record):
    """A row or column, with all that is needed to find its plays."""

    allowed: Annotated[Ints, np.int64, SQUARES]  # The letters that make a cross-word, as bits.
    cross_points: Annotated[Ints, np.int16, SQUARES]
    tiles: Annotated[Ints, np.int8, SQUARES]
    letter_premium: Annotated[Ints, np.int8, SQUARES]
    word_premium: Annotated[Ints, np.int8, SQUARES]
    anchors: int  # The empty squares at which a play can connect, as bits.
    occupied: int
    premiums: int  # The squares that have one, as bits.
    signature: int  # A hash of the rest, by which work on a line is reused.
    length: int


class Board(Record):
    """A board, on which each square is stored twice: in its row and in its column."""

    lines: Annotated[Many[Line], Line, LINES]
    tile_count: int
    gone: int  # Letters that nobody can play any more, as bits. New cross-checks leave them out.


class Rack(Record):
    """A player's tiles, sorted by value with the highest first.

    A part of a rack is a mask with a bit for each place.
    """

    count: int
    tiles: Annotated[Ints, np.int8, RACK_PLACES]


class Laid(Record):
    """The new tiles of a play, by square."""

    at: Annotated[Ints, np.int8, SQUARES]


class Move(Record):
    """A play, an exchange or a pass."""

    equity: int
    score: Medium
    used: Short  # The part of the rack; of equal tiles, the first.
    line: Byte
    start: Byte
    end: Byte  # The square after the word.
    laid: Laid


class GameState(Record):
    """A game in progress: the board, both racks, the bag and the scores."""

    board: Board
    racks: Annotated[Many[Rack], Rack, 2]
    scores: Annotated[Ints, np.int64, 2]
    turn: int  # The seat of the player on turn: 0 or 1.
    scoreless: int  # Turns in a row.
    passes: int  # In a row.
    over: bool
    random: int  # The position in its random stream.
    bag_size: int
    bag: Annotated[Ints, np.int8, MAX_BAG]  # Drawn from the end.


class Strategy(Record):
    """The weights by which a static player judges moves, in hundredths of a point.

    `tempo` and `scale` are in whole points. The player on turn wins with a chance that is logistic
    in (lead + tempo) / scale, so `tempo` is what being on turn is worth.
    """

    greedy: bool
    worth: Annotated[Ints, np.int32, KINDS]
    synergy: Annotated[Ints, np.int32, KINDS, KINDS]
    balance: Annotated[Ints, np.int32, ONE_VOWEL * ONE_VOWEL]  # By the shape of the leave.
    # What `balance` adds to a pair's synergy: for two consonants, one of each, and two vowels.
    mix: Annotated[Ints, np.int32, 3]
    turnover: int  # Per cent.
    has_lanes: bool
    lanes: Annotated[Ints, np.int32, LANE_CELLS]
    has_late: bool
    late: Annotated[Ints, np.int32, LATE_ROWS, LATE_TERMS]
    tempo: Annotated[Many[float], np.float64, MAX_BAG + 1]  # By the number of unseen tiles.
    scale: Annotated[Many[float], np.float64, MAX_BAG + 1]
