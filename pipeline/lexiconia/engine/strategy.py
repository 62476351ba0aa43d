"""What a static player knows: the worth of tiles kept, and the chance of winning from a lead."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import tile_numbers
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import BLANK, KINDS, MAX_BAG, MAX_RACK, POINT, USUAL_LEAVE
from lexiconia.engine.kernels.records import new
from lexiconia.files import artifacts
from lexiconia.files.artifacts import Document, require
from lexiconia.scoring.language import Language

Floats = NDArray[np.float64]
_LARGEST = 10_000  # Points, so that sums of them fit the kernels' fields.


def _usual_wins() -> Floats:
    """A lead counts for less the more is left to play, roughly as in a random walk."""
    return np.array([(unseen, 17.0, 9 + 5 * unseen**0.5) for unseen in (1, 7, 20, 50, 100, 500)])


@dataclass(frozen=True)
class Strategy:
    """In points, by the table's tile numbers. As it is made, it plays for score alone."""

    worth: Floats = field(default_factory=partial(np.zeros, KINDS))
    synergy: Floats = field(default_factory=partial(np.zeros, (KINDS, KINDS)))
    balance: Floats = field(default_factory=partial(np.zeros, (USUAL_LEAVE + 1,) * 2))
    turnover: float = 0.0
    opening: float = 0.0
    access: float = 0.0
    wins: Floats = field(default_factory=_usual_wins)  # Rows of tiles unseen, tempo and spread.
    greedy: bool = False

    def record(self) -> layout.Strategy:
        record = new(layout.Strategy)
        record.greedy = self.greedy
        record.worth[:], record.synergy[:] = (
            np.rint(POINT * self.worth),
            np.rint(POINT * self.synergy),
        )
        record.balance[:] = np.rint(POINT * self._balance_of_any_leave()).ravel()
        record.turnover = round(100 * self.turnover)
        record.opening, record.access = round(POINT * self.opening), round(POINT * self.access)
        record.tempo[:], record.spread[:] = self.win_curve(np.arange(MAX_BAG + 1))
        return record

    def win_curve(self, unseen: NDArray[Any]) -> tuple[Floats, Floats]:
        """Tempo and spread: on turn, the chance to win is logistic in (lead + tempo) / spread."""
        knots, tempo, spread = self.wins.T
        slope = np.interp(unseen, knots, 1 / spread)
        return np.interp(unseen, knots, tempo / spread) / slope, 1 / slope

    def chance(self, lead: NDArray[Any], unseen: NDArray[Any]) -> Floats:
        tempo, spread = self.win_curve(unseen)
        chance: Floats = (1 + np.tanh((lead + tempo) / spread / 2)) / 2
        return chance

    def _balance_of_any_leave(self) -> Floats:
        """A leave longer than those learnt is valued as one with the same share of vowels."""
        balance = np.zeros((16, 16))
        balance[: USUAL_LEAVE + 1, : USUAL_LEAVE + 1] = self.balance
        vowels = np.arange(USUAL_LEAVE + 1)
        longest = self.balance[vowels, USUAL_LEAVE - vowels]
        for size in range(USUAL_LEAVE + 1, MAX_RACK + 1):
            many = np.arange(size + 1)
            balance[many, size - many] = np.interp(many / size, vowels / USUAL_LEAVE, longest)
        return balance


GREEDY = Strategy(greedy=True)


def default_strategy(language: Language) -> Strategy:
    """What holds in most languages: keep blanks, shed dear and doubled tiles, mix in vowels."""
    strategy, tiles = Strategy(), list(tile_numbers(language))[:-1]
    counts = language.counts or dict.fromkeys(tiles, 1)
    values = np.array([language.values[tile] for tile in tiles])
    usual = np.average(values, weights=[counts[tile] + 1e-9 for tile in tiles])
    strategy.worth[: len(values)] = np.clip(0.6 * (usual - values), -4, 1)
    strategy.worth[BLANK] = 22
    np.fill_diagonal(strategy.synergy, -4)
    if language.vowels:
        share = sum(counts.get(tile, 0) for tile in language.vowels) / max(sum(counts.values()), 1)
        vowels, consonants = np.indices(strategy.balance.shape)
        size = vowels + consonants
        strategy.balance[:] = 1.5 * (size * share * (1 - share) - (vowels - share * size) ** 2)
    return strategy


def find_strategy(language: Language, root: Path) -> tuple[Strategy, list[str]]:
    """The published strategy for the language, and what its user should know of it."""
    tag = language.tag
    path = root / "strategy" / f"{tag}.json"
    if not path.exists():
        note = f"{tag} has no learnt strategy, so a default is used; `lexiconia train` learns one"
        return default_strategy(language), [note]
    strategy, learnt_for = artifacts.read(
        path, lambda d: (parse_strategy(d, language), d["hashes"]["table"])
    )
    if learnt_for != artifacts.values_hash(language.document):
        note = f"the strategy of {tag} is stale: it was learnt for other letter values; train again"
        return strategy, [note]
    return strategy, []


def parse_strategy(document: Document, language: Language) -> Strategy:
    """Tiles that the table no longer has are passed over; new ones are worth nothing."""
    terms = {term: float(document[term]) for term in ("turnover", "opening", "access")}
    strategy = Strategy(wins=np.array(document["wins"], float), **terms)  # type: ignore[arg-type]
    numbers = tile_numbers(language)
    for tile in numbers.keys() & document["worth"].keys():
        strategy.worth[numbers[tile]] = document["worth"][tile]
    for tile, partners in document["synergy"].items():
        for other in numbers.keys() & partners.keys() if tile in numbers else ():
            pair = numbers[tile], numbers[other]
            strategy.synergy[pair] = strategy.synergy[pair[::-1]] = partners[other]
    for vowels, row in enumerate(document["balance"][: USUAL_LEAVE + 1]):
        strategy.balance[vowels, : len(row)] = row[: USUAL_LEAVE + 1]
    arrays = (strategy.worth, strategy.synergy, strategy.balance, strategy.wins, [*terms.values()])
    require(all((np.abs(array) < _LARGEST).all() for array in arrays), "a value is out of range")
    require(min(terms.values()) >= 0 and strategy.turnover <= 10, "a term is out of range")
    require(strategy.wins.shape[1:] == (3,) and (strategy.wins[:, 2] > 0).all(), "wins is unsound")
    return strategy


def strategy_document(strategy: Strategy, language: Language) -> Document:
    numbers = tile_numbers(language)
    tiles = ["?", *language.alphabet]
    return {
        "worth": {tile: float(strategy.worth[numbers[tile]]) for tile in tiles},
        "synergy": {
            tile: {
                other: float(strategy.synergy[numbers[tile], numbers[other]]) for other in tiles[n:]
            }
            for n, tile in enumerate(tiles)
        },
        "balance": [row[: USUAL_LEAVE + 1 - n] for n, row in enumerate(strategy.balance.tolist())],
        "turnover": strategy.turnover,
        "opening": strategy.opening,
        "access": strategy.access,
        "wins": strategy.wins.tolist(),
    }
