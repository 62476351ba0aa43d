"""Playing a table many times, and measuring what its designer wants to know."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.deals import Deal, play_deals
from lexiconia.engine.kernels.layout import EXCHANGE, KINDS
from lexiconia.engine.kernels.movegen.best import Finder
from lexiconia.engine.kernels.movegen.spans import Span
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.selfplay import matches
from lexiconia.engine.selfplay.matches import Z_95, Estimate, Pairing
from lexiconia.engine.strategy import Strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK

PERCENTILES = (1, 10, 25, 50, 75, 90, 99)
GAMES_A_TILE = 5
_DEALS_IN_A_BATCH = 500
_PLACES = np.arange(16)


@dataclass(frozen=True)
class TileResult:
    """`worth` is what holding the tile, in place of an average one, adds to a player's result.
    `unused` is how often it stays on the rack: beside the best word, or at the end of a game."""

    tile: str
    score: int
    count: int
    worth: Estimate
    unused: Estimate


@dataclass(frozen=True)
class Playtest:
    label: str
    language: Language
    has_board: bool
    samples: dict[
        str, NDArray[Any]
    ]  # Each figure for each deal or game, so that runs can be paired.
    scores: NDArray[Any]
    tiles: list[TileResult]
    words_vowels: float  # Their share of the letters in the word list.

    @property
    def figures(self) -> dict[str, Estimate]:
        return {name: Estimate.of(values) for name, values in self.samples.items()}

    @property
    def percentiles(self) -> dict[int, float]:
        return dict(zip(PERCENTILES, np.percentile(self.scores, PERCENTILES).tolist(), strict=True))

    @property
    def luck(self) -> Estimate:
        """The spread of worth among the letters of the bag, as a share of the mean score."""
        letters = [tile for tile in self.tiles if tile.tile != BLANK]
        weights = np.array([tile.count for tile in letters]) / sum(tile.count for tile in letters)
        worth, margin = np.array([tile.worth for tile in letters]).T
        worth -= weights @ worth
        # Noise in the worths would pass for luck, so its share is taken out.
        spread = float(np.sqrt(max(weights @ (worth**2 - (margin / Z_95) ** 2), 0)))
        error = float(
            np.linalg.norm(weights * worth * margin) / max(np.sqrt(weights @ worth**2), 1e-9)
        )
        mean = max(float(self.scores.mean()), 1)
        return Estimate(spread / mean, error / mean)


def playtest(
    table: Table, strategy: Strategy, label: str, games: int, seed: int, workers: Workers
) -> Playtest:
    table.require_bag()
    if not table.game.premiums:
        return _deals(table, label, games, seed, workers)
    table.require_board()
    return _games(
        Pairing(table, ("static",) * 2, (strategy,) * 2, seed, True), label, games, workers
    )


def _deals(table: Table, label: str, count: int, seed: int, workers: Workers) -> Playtest:
    shared = table, matches.as_seed(seed)
    batches = workers.run(f"Dealing {label}", _deal_batch, shared, count, _DEALS_IN_A_BATCH)
    deals = np.concatenate(list(batches))
    held, used = _counts(deals["rack"]), _counts(deals["rack"], deals["used"])
    length, scores = used.sum(axis=1), deals["score"]
    samples = {
        "mean_score": scores,
        "word_length": length,
        "no_word_rate": length == 0,
        "poor_rate": (length > 0) & (3 * length <= table.game.rack_size),
    }
    tiles = _tile_results(table, held, scores, held, held - used)
    return Playtest(label, table.language, False, samples, scores, tiles, _vowel_share(table))


def _deal_batch(shared: tuple[Table, int], numbers: range) -> Any:
    (table, seed), deals = shared, many(Deal, len(numbers))
    scratch = new(Finder), new(Span), new(layout.GameState)
    play_deals(*scratch, table.rules, table.empty, table.lexicon.words, seed, numbers.start, deals)
    return deals


def _games(pairing: Pairing, label: str, count: int, workers: Workers) -> Playtest:
    table, batches = pairing.table, []
    for played in matches.play(pairing, count, workers, f"Playing {label}"):
        (game, seat), moves, games = (
            played.games_and_seats(),
            played.turns["move"],
            len(played.numbers),
        )
        used = _counts(played.turns["rack"], np.where(moves["line"] < EXCHANGE, moves["used"], 0))
        laid = np.zeros((games, 2, KINDS), np.int16)
        np.add.at(laid, (game, seat), used)
        stuck = _counts(played.outcomes["racks"].ravel()).reshape(laid.shape)
        bonuses = (used.sum(axis=1) >= table.game.bonus_tiles) & (table.game.bonus > 0)
        tallies = (
            np.bincount(game, weights, games) for weights in (bonuses, moves["line"] == EXCHANGE)
        )
        batches.append((played.outcomes["scores"], played.outcomes["turns"], laid, stuck, *tallies))
    scores, turns, laid, stuck, bonuses, exchanges = map(np.concatenate, zip(*batches, strict=True))
    spread, drawn = scores @ [1, -1], laid + stuck
    samples = {
        "mean_score": scores.mean(axis=1),
        "turns": turns,
        "bonuses": bonuses,
        "exchanges": exchanges,
        "stuck_tiles": stuck.sum(axis=(1, 2)),
        "first_player_win_rate": matches.wins_of(spread),
        "first_player_lead": spread,
    }
    tiles = _tile_results(
        table, drawn[:, 0] - drawn[:, 1], spread, drawn.sum(axis=1), stuck.sum(axis=1)
    )
    return Playtest(
        label, table.language, True, samples, scores.ravel(), tiles, _vowel_share(table)
    )


def _counts(racks: Any, parts: Any = -1) -> NDArray[np.int16]:
    """How many of each kind of tile these parts of these racks hold."""
    chosen = (racks["count"][:, None] > _PLACES) & (np.reshape(parts, (-1, 1)) >> _PLACES & 1 == 1)
    counts = np.zeros((len(racks), KINDS), np.int16)
    np.add.at(counts, (np.nonzero(chosen)[0], racks["tiles"][chosen]), 1)
    return counts


def _vowel_share(table: Table) -> float:
    use = table.lexicon.letter_use
    return float(
        sum(use[table.numbers[tile]] for tile in table.language.vowels) / max(use.sum(), 1)
    )


def _tile_results(
    table: Table,
    tiles: NDArray[Any],
    results: NDArray[Any],
    held: NDArray[Any],
    unused: NDArray[Any],
) -> list[TileResult]:
    """Regress the results on the tiles, and measure each tile against the bag's average."""
    bag = full_bag(table.language)
    names = [tile for tile in (*table.language.alphabet, BLANK) if bag[tile]]
    numbers = [table.numbers[name] for name in names]
    features, target = tiles[:, numbers] - tiles[:, numbers].mean(axis=0), results - results.mean()
    inverse = np.linalg.pinv(features.T @ features, rcond=1e-10, hermitian=True)
    weights = inverse @ (features.T @ target)
    noise = ((target - features @ weights) ** 2).sum() / max(len(target) - len(names), 1)
    if len(target) < GAMES_A_TILE * len(names):  # The fit would explain the noise as well.
        noise = np.nan
    against_average = np.eye(len(names)) - np.array([bag[name] for name in names]) / bag.total()
    margins = Z_95 * np.sqrt(np.abs(noise * np.diag(against_average @ inverse @ against_average.T)))
    found = []
    for name, number, worth, margin in zip(
        names, numbers, against_average @ weights, margins, strict=True
    ):
        seen = max(int(held[:, number].sum()), 1)
        rate = int(unused[:, number].sum()) / seen
        error = float(np.linalg.norm(unused[:, number] - rate * held[:, number])) / seen
        estimates = Estimate(float(worth), float(margin)), Estimate(rate, Z_95 * error)
        found.append(TileResult(name, table.language.values.get(name, 0), bag[name], *estimates))
    return found
