"""What a static player knows: the worth of tiles kept, and the chance of winning from a lead.

A strategy has five parts. This module needs no Numba; learning/training.py learns them.

- Leaves. A leave is worth its tiles, the synergies of its pairs, and a term for its numbers of
  vowels and consonants. There is no table of whole leaves: on held-out English samples, a weight
  for every triple explains only 0.6 % more variance, and makes the model nine times as large.
- Lanes. A new tile lets the opponent play through it, to the premium squares of the line across.
  Each such square costs points, by its kind, its distance, and whether it was in reach already.
- Late turns. For a play that leaves 8 tiles or fewer in the bag, the leave is valued anew, with
  weights for each number of tiles left. With the bag empty the other rack is known, and a play that
  lets the opponent go out loses that out's score and twice the leave's points. In a strategy that
  has no late weights, a leave with the bag empty costs twice its points plus ten.
- Turnover. Leaves are learnt on draws from a full bag, so each tile to be drawn adds the difference
  that the unseen tiles make. A Q is worth less once the Us are gone.
- Winning. The chance is logistic in the lead, with a slope and an offset for each number of unseen
  tiles, so it always rises with the lead.
"""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import (
    BLANK,
    KINDS,
    LANE_COLUMNS,
    LANE_ROWS,
    LATE_ROWS,
    LATE_TERMS,
    MAX_BAG,
    MAX_RACK,
    ONE_VOWEL,
    POINT,
    USUAL_LEAVE,
)
from lexiconia.engine.kernels.records import new
from lexiconia.engine.limits import tile_numbers
from lexiconia.files import artifacts, folders
from lexiconia.files.artifacts import require
from lexiconia.files.documents import StrategyDocument, StrategyHashes
from lexiconia.scoring import notation
from lexiconia.scoring.language import Language

Floats = NDArray[np.float64]

_LEAVE_SIZES = USUAL_LEAVE + 1  # From no tiles up.
_LARGEST = 10_000  # Points, so that sums of them fit the kernels' fields.
_LARGEST_TURNOVER = 10

# The default strategy, in points.
_BLANK_WORTH = 22
_COST_OF_A_DEAR_POINT = 0.6  # For each point by which a letter's value is above the mean.
_WORST_LETTER, _BEST_LETTER = -4, 1
_DOUBLED_TILE = -4
_COST_OF_IMBALANCE = 1.5  # Times the square of the vowels too many or too few.
_USUAL_TEMPO = 17.0
_SPREAD_AT_THE_END, _SPREAD_OF_A_TILE = 9, 5
_USUAL_KNOTS = (1, 7, 20, 50, 100, 500)  # Numbers of unseen tiles.


def _usual_wins() -> Floats:
    """A lead counts for less the more is left to play, roughly as in a random walk."""
    return np.array(
        [
            (unseen, _USUAL_TEMPO, _SPREAD_AT_THE_END + _SPREAD_OF_A_TILE * unseen**0.5)
            for unseen in _USUAL_KNOTS
        ]
    )


@dataclass(frozen=True)
class Strategy:
    """The weights by which a static player judges moves, in points and by tile number.

    Unless they are given, all weights of leaves and of the board are zero.
    """

    worth: Floats = field(default_factory=partial(np.zeros, KINDS))
    synergy: Floats = field(default_factory=partial(np.zeros, (KINDS, KINDS)))
    # By the numbers of vowels and of consonants in the leave.
    balance: Floats = field(default_factory=partial(np.zeros, (_LEAVE_SIZES, _LEAVE_SIZES)))
    turnover: float = 0.0
    lanes: Floats | None = None  # What a play pays for each premium square that it opens.
    late: Floats | None = None  # The weights of a leave near the end of a game.
    wins: Floats = field(default_factory=_usual_wins)  # Rows of tiles unseen, tempo and scale.
    greedy: bool = False

    def record(self) -> layout.Strategy:
        """Give the weights as the record that kernels read."""
        record = new(layout.Strategy)
        record.greedy = self.greedy
        record.worth[:] = np.rint(POINT * self.worth)
        record.synergy[:] = np.rint(POINT * self.synergy)
        record.balance[:] = np.rint(POINT * self._balance_of_any_leave()).ravel()
        record.turnover = round(100 * self.turnover)
        record.mix[:] = np.rint(POINT * self._balance_of_pairs())
        if self.lanes is not None:
            record.has_lanes, record.lanes[:] = True, np.rint(POINT * self.lanes).ravel()
        if self.late is not None:
            record.has_late, record.late[:] = True, np.rint(POINT * self.late)
        record.tempo[:], record.scale[:] = self.win_curve(np.arange(MAX_BAG + 1))
        return record

    def win_curve(self, unseen: NDArray[Any]) -> tuple[Floats, Floats]:
        """Give the tempo and the scale for these numbers of unseen tiles.

        The chance that the player on turn wins is logistic in (lead + tempo) / scale.
        """
        knots, tempo, scale = self.wins.T
        slope = np.interp(unseen, knots, 1 / scale)
        return np.interp(unseen, knots, tempo / scale) / slope, 1 / slope

    def chance(self, lead: NDArray[Any], unseen: NDArray[Any]) -> Floats:
        """Give the chance that the player on turn wins, with this lead and so many tiles unseen."""
        tempo, scale = self.win_curve(unseen)
        return logistic((lead + tempo) / scale)

    def _balance_of_pairs(self) -> Floats:
        """What the balance of a mixed leave adds for two consonants, one of each, or two vowels."""
        more_consonants = np.diff(self.balance, axis=1)
        more_vowels = np.diff(self.balance, axis=0)
        return np.array(
            [
                more_consonants[1, 2] - more_consonants[1, 1],
                more_consonants[2, 1] - more_consonants[1, 1],
                more_vowels[2, 1] - more_vowels[1, 1],
            ]
        )

    def _balance_of_any_leave(self) -> Floats:
        """A leave longer than those learnt is valued as one with the same share of vowels."""
        balance = np.zeros((ONE_VOWEL, ONE_VOWEL))
        balance[:_LEAVE_SIZES, :_LEAVE_SIZES] = self.balance
        learnt = np.arange(_LEAVE_SIZES)
        longest = self.balance[learnt, USUAL_LEAVE - learnt]
        for size in range(USUAL_LEAVE + 1, MAX_RACK + 1):
            vowels = np.arange(size + 1)
            balance[vowels, size - vowels] = np.interp(vowels / size, learnt / USUAL_LEAVE, longest)
        return balance


GREEDY = Strategy(greedy=True)


@dataclass(frozen=True)
class Origin:
    """How a strategy was learnt: enough to learn it again, and to tell when it is stale."""

    game: str
    seed: int
    games: int
    hashes: StrategyHashes


def logistic(log_odds: Floats | float) -> Floats:
    """Turn log odds into chances, in a form that cannot overflow."""
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def default_strategy(language: Language) -> Strategy:
    """Make a strategy for any language: keep blanks, shed dear and doubled tiles, mix in vowels."""
    strategy = Strategy()
    letters = [tile for tile in tile_numbers(language) if tile != notation.BLANK]
    counts = language.counts or dict.fromkeys(letters, 1)
    values = np.array([language.values[letter] for letter in letters])
    # A trace is added to each count, since all of them may be zero.
    mean = np.average(values, weights=[counts.get(letter, 0) + 1e-9 for letter in letters])
    worth = _COST_OF_A_DEAR_POINT * (mean - values)
    strategy.worth[: len(letters)] = np.clip(worth, _WORST_LETTER, _BEST_LETTER)
    strategy.worth[BLANK] = _BLANK_WORTH
    np.fill_diagonal(strategy.synergy, _DOUBLED_TILE)
    if language.vowels:
        share = sum(counts.get(tile, 0) for tile in language.vowels) / max(sum(counts.values()), 1)
        vowels, consonants = np.indices(strategy.balance.shape)
        size = vowels + consonants
        imbalance = (vowels - share * size) ** 2
        usual_imbalance = size * share * (1 - share)  # That of a random draw.
        strategy.balance[:] = _COST_OF_IMBALANCE * (usual_imbalance - imbalance)
    return strategy


def find_strategy(language: Language, root: Path) -> tuple[Strategy, list[str]]:
    """Load a language's published strategy or else the default, with notes for its user."""
    tag = language.tag
    path = root / folders.STRATEGY / f"{tag}.json"
    if not path.exists():
        # A project's table that changes no value of the shipped one can use its strategy.
        if root != folders.ARTIFACTS:
            shipped, notes = find_strategy(language, folders.ARTIFACTS)
            if not notes:
                return shipped, []
        note = f"{tag} has no learnt strategy, so a default is used; `lexiconia train` learns one"
        return default_strategy(language), [note]

    def parse(document: StrategyDocument) -> tuple[Strategy, str]:
        return parse_strategy(document, language), document["hashes"]["table"]

    strategy, learnt_for = artifacts.read(path, parse)
    if learnt_for != artifacts.values_hash(language.document):
        note = f"the strategy of {tag} is stale: it was learnt for other letter values; train again"
        return strategy, [note]
    return strategy, []


def parse_strategy(document: StrategyDocument, language: Language) -> Strategy:
    """Read a published strategy.

    Tiles that the language no longer has are passed over, and new ones are worth nothing.
    """
    strategy = Strategy(
        turnover=float(document["turnover"]),
        lanes=_table(document.get("lanes"), "lanes", (LANE_ROWS, LANE_COLUMNS)),
        late=_table(document.get("late"), "late", (LATE_ROWS, LATE_TERMS)),
        wins=np.array(document["wins"], float),
    )
    numbers = tile_numbers(language)
    for tile, worth in document["worth"].items():
        if tile in numbers:
            strategy.worth[numbers[tile]] = worth
    for tile, partners in document["synergy"].items():
        for partner, synergy in partners.items():
            if tile in numbers and partner in numbers:
                one, other = numbers[tile], numbers[partner]
                strategy.synergy[one, other] = strategy.synergy[other, one] = synergy
    for vowels, row in enumerate(document["balance"][:_LEAVE_SIZES]):
        strategy.balance[vowels, : len(row)] = row[:_LEAVE_SIZES]
    _check_ranges(strategy)
    return strategy


def _table(rows: list[list[float]] | None, name: str, shape: tuple[int, int]) -> Floats | None:
    """Read a table, which is missing if training dropped it or did not know of it yet."""
    if not rows:
        return None
    table = np.array(rows, float)
    require(table.shape == shape, f"{name} is unsound")
    require((np.abs(table) < _LARGEST).all(), "a value is out of range")
    return table


def _check_ranges(strategy: Strategy) -> None:
    for values in (strategy.worth, strategy.synergy, strategy.balance, strategy.wins):
        require((np.abs(values) < _LARGEST).all(), "a value is out of range")
    require(0 <= strategy.turnover <= _LARGEST_TURNOVER, "a term is out of range")
    require(strategy.wins.shape[1:] == (3,), "wins is unsound")
    _, _, scale = strategy.wins.T
    require((scale > 0).all(), "wins is unsound")


def strategy_document(strategy: Strategy, language: Language, origin: Origin) -> StrategyDocument:
    """Give a strategy as it is published. Each pair of tiles is listed once."""
    numbers = tile_numbers(language)
    tiles = [notation.BLANK, *language.alphabet]
    synergy = {}
    for index, tile in enumerate(tiles):
        row = strategy.synergy[numbers[tile]]
        synergy[tile] = {partner: float(row[numbers[partner]]) for partner in tiles[index:]}
    balance = [row[: _LEAVE_SIZES - vowels] for vowels, row in enumerate(strategy.balance.tolist())]
    return StrategyDocument(
        format=artifacts.FORMAT,
        tag=language.tag,
        game=origin.game,
        seed=origin.seed,
        games=origin.games,
        hashes=origin.hashes,
        worth={tile: float(strategy.worth[numbers[tile]]) for tile in tiles},
        synergy=synergy,
        balance=balance,
        turnover=strategy.turnover,
        lanes=[] if strategy.lanes is None else strategy.lanes.tolist(),
        late=[] if strategy.late is None else strategy.late.tolist(),
        wins=strategy.wins.tolist(),
    )
