"""Playing a language many times, and measuring its scores, its luck and the worth of each tile."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.estimate import Z_95, Estimate
from lexiconia.engine.selfplay.deals import Deals, deal_racks
from lexiconia.engine.selfplay.pairing import Pairing, leads_of, wins_of
from lexiconia.engine.selfplay.tallies import Tallies, tally_games
from lexiconia.engine.strategy import Strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK

GAMES_A_TILE = 5  # The regression needs so many games for each kind of tile, or it overfits.
# A rack's counts always add up to its size, so the regression's matrix is singular. The
# pseudo-inverse ignores singular values below this share of the largest.
_SINGULAR = 1e-10

_PERCENTILES = (1, 10, 25, 50, 75, 90, 99)
_SHORT_WORD = 3  # A word is short if the rack is at least this many times as long.
_NEARLY_ZERO = 1e-9

_SHOWN_PERCENTILES = (10, 50, 90)
_BATCHES = 50


@dataclass(frozen=True)
class TileResult:
    """What a playtest has shown of one kind of tile.

    `worth` is what holding the tile, in place of an average one, adds to a player's result.
    `unused` is how often it stays on the rack: beside the best word, or at the end of a game.
    """

    tile: str
    score: int
    count: int
    worth: Estimate
    unused: Estimate


def _tile_results(
    compiled: CompiledGame,
    *,
    results: NDArray[Any],
    causes: NDArray[Any],
    held: NDArray[Any],
    unused: NDArray[Any],
) -> list[TileResult]:
    """Measure each tile of the bag. Every array has a row for each deal or game.

    `results` has the score or lead. The other arrays have a column for each tile number: `causes`
    are the regression's inputs, `held` counts the tiles on a rack, and `unused` those not played.
    """
    language, bag = compiled.language, full_bag(compiled.language)
    tiles = [tile for tile in (*language.alphabet, BLANK) if bag[tile]]
    numbers = [compiled.numbers[tile] for tile in tiles]
    shares = np.array([bag[tile] for tile in tiles]) / bag.total()
    worths = effects_of_tiles(causes[:, numbers], results, shares)
    return [
        TileResult(
            tile=tile,
            score=language.values.get(tile, 0),
            count=bag[tile],
            worth=worth,
            unused=_rate(unused[:, number], held[:, number]),
        )
        for tile, number, worth in zip(tiles, numbers, worths, strict=True)
    ]


def effects_of_tiles(
    counts: NDArray[Any], results: NDArray[Any], shares: NDArray[Any]
) -> list[Estimate]:
    """Regress the results on the counts, and take each weight against the bag's average."""
    games, kinds = counts.shape
    features, target = counts - counts.mean(axis=0), results - results.mean()
    inverse = np.linalg.pinv(features.T @ features, rcond=_SINGULAR, hermitian=True)
    weights = inverse @ (features.T @ target)
    noise = np.nan
    if games >= GAMES_A_TILE * kinds:
        noise = ((target - features @ weights) ** 2).sum() / (games - kinds)
    against_average = np.eye(kinds) - shares
    variances = np.abs(noise * np.diag(against_average @ inverse @ against_average.T))
    return [
        Estimate(float(worth), float(Z_95 * np.sqrt(variance)))
        for worth, variance in zip(against_average @ weights, variances, strict=True)
    ]


def _rate(part: NDArray[Any], whole: NDArray[Any]) -> Estimate:
    """The ratio of two sums, whose terms are independent from row to row."""
    total = max(int(whole.sum()), 1)
    rate = int(part.sum()) / total
    standard_error = float(np.linalg.norm(part - rate * whole)) / total
    return Estimate(rate, Z_95 * standard_error)


@dataclass(frozen=True)
class Measures:
    """What many deals or games in one language have shown."""

    language: Language
    has_board: bool
    # Each figure for each deal or game, so that two playtests can be compared deal by deal.
    samples: dict[str, NDArray[Any]]
    scores: NDArray[Any]  # Of each rack's best word, or of each player in each game.
    played: NDArray[Any]  # For each of those scores, how many of each letter of the alphabet.
    tiles: list[TileResult]
    use: dict[str, float]  # Each letter's share of all letters in the word list.

    @property
    def games(self) -> int:
        """How many deals or games were played."""
        return len(self.samples["mean_score"])

    @property
    def letters(self) -> list[TileResult]:
        """The results of all tiles but the blank."""
        return [tile for tile in self.tiles if tile.tile != BLANK]

    @property
    def letters_in_bag(self) -> int:
        """How many tiles the bag has, blanks aside."""
        return sum(tile.count for tile in self.letters)

    @property
    def figures(self) -> dict[str, Estimate]:
        """The mean of each figure."""
        return {name: Estimate.of(values) for name, values in self.samples.items()}

    @property
    def percentiles(self) -> dict[int, float]:
        """The score at each percentile."""
        scores = np.percentile(self.scores, _PERCENTILES).tolist()
        return dict(zip(_PERCENTILES, scores, strict=True))

    @property
    def mean(self) -> Estimate:
        """The mean score."""
        return Estimate.of(self.samples["mean_score"])

    @property
    def scale(self) -> float:
        """The points against which worths are measured: the mean score, but at least 1."""
        return max(self.mean.value, 1)

    @property
    def deviation(self) -> Estimate:
        """The standard deviation of the scores."""
        return Estimate(float(self.scores.std()), Estimate.of(self._effects_on_deviation()).margin)

    @property
    def score_luck(self) -> Estimate:
        """The standard deviation of the scores, as a share of their mean."""
        share = float(self.scores.std()) / self.scale
        effects = (self._effects_on_deviation() - share * self.scores) / self.scale
        return Estimate(share, Estimate.of(effects).margin)

    @property
    def letter_luck(self) -> Estimate:
        """The standard deviation of worth over the bag's letters, as a share of the mean score."""
        counts = np.array([tile.count for tile in self.letters])
        shares = counts / counts.sum()
        worth, margin = np.array([tile.worth for tile in self.letters]).T
        worth -= shares @ worth
        # Subtract the sampling variance of the worths, which would otherwise look like luck.
        variance = shares @ (worth**2 - (margin / Z_95) ** 2)
        deviation = float(np.sqrt(max(variance, 0)))
        with_noise = max(np.sqrt(shares @ worth**2), _NEARLY_ZERO)
        error = float(np.linalg.norm(shares * worth * margin) / with_noise)
        return Estimate(deviation / self.scale, error / self.scale)

    @property
    def luck(self) -> Estimate:
        """The luck that tuning lowers. On a board, scores vary mostly for other reasons."""
        return self.letter_luck if self.has_board else self.score_luck

    def differences_from(self, base: "Measures") -> dict[str, Estimate]:
        """The paired difference in each figure from a `base` playtest on the same seeds."""
        return {
            name: Estimate.of(self.samples[name].astype(float) - values)
            for name, values in base.samples.items()
        }

    def _effects_on_deviation(self) -> NDArray[Any]:
        """Each score's influence on the deviation, which gives its margin by the delta method."""
        squares = (self.scores - self.scores.mean()) ** 2
        return np.asarray(squares / (2 * max(self.scores.std(), _NEARLY_ZERO)))


def measure(
    compiled: CompiledGame,
    strategy: Strategy,
    workers: Workers,
    *,
    task: str,
    games: int,
    seed: int,
) -> Measures:
    """Play so many games by a strategy or, if the game has no board, so many deals."""
    compiled.require_bag()
    if not compiled.game.premiums:
        return _measure_deals(compiled, deal_racks(compiled, games, seed, workers, task))
    compiled.require_board()
    pairing = Pairing.for_study(compiled, strategy, seed)
    return _measure_games(compiled, tally_games(pairing, games, workers, task))


def _measure_deals(compiled: CompiledGame, deals: Deals) -> Measures:
    length = deals.used.sum(axis=1)
    samples = {
        "mean_score": deals.scores,
        "word_length": length,
        "no_word_rate": length == 0,
        "poor_rate": (length > 0) & (_SHORT_WORD * length <= compiled.game.rack_size),
    }
    unused = deals.held - deals.used
    tiles = _tile_results(
        compiled, results=deals.scores, causes=deals.held, held=deals.held, unused=unused
    )
    return Measures(
        language=compiled.language,
        has_board=False,
        samples=samples,
        scores=deals.scores,
        played=deals.used[:, alphabet_numbers(compiled)],
        tiles=tiles,
        use=_letter_use(compiled),
    )


def _measure_games(compiled: CompiledGame, tallies: Tallies) -> Measures:
    lead, stuck = leads_of(tallies.scores), tallies.stuck.sum(axis=1)
    samples = {
        "mean_score": tallies.scores.mean(axis=1),
        "turns": tallies.turns,
        "bonuses": tallies.bonuses,
        "exchanges": tallies.exchanges,
        "stuck_tiles": stuck.sum(axis=1),
        "first_player_win_rate": wins_of(lead),
        "first_player_lead": lead,
    }
    # Regress the lead on the luck of each draw, and not on the tiles that a player has had. Those
    # depend on the play: a Q clogs the rack, so its holder plays and draws fewer tiles.
    of_first, of_second = tallies.lucky_draws.swapaxes(0, 1)
    held = tallies.laid.sum(axis=1) + stuck
    tiles = _tile_results(
        compiled, results=lead, causes=of_first - of_second, held=held, unused=stuck
    )
    return Measures(
        language=compiled.language,
        has_board=True,
        samples=samples,
        scores=tallies.scores.ravel(),
        played=np.concatenate(tallies.laid)[:, alphabet_numbers(compiled)],
        tiles=tiles,
        use=_letter_use(compiled),
    )


def _letter_use(compiled: CompiledGame) -> dict[str, float]:
    times = compiled.lexicon.letter_use
    shares = times / max(times.sum(), 1)
    return {tile: float(shares[compiled.numbers[tile]]) for tile in compiled.language.alphabet}


def alphabet_numbers(compiled: CompiledGame) -> list[int]:
    """The engine's number for each tile of the alphabet."""
    return [compiled.numbers[tile] for tile in compiled.language.alphabet]


def shown_figures(measures: Measures) -> dict[str, Estimate]:
    """The figures by the names that they have in JSON. A percentile has no margin."""
    figures = measures.figures | {"score_deviation": measures.deviation}
    if not measures.has_board:
        figures["score_luck"] = measures.score_luck
    figures["luck"] = measures.letter_luck
    for rank in _SHOWN_PERCENTILES:
        figures[f"percentile_{rank}"] = Estimate(measures.percentiles[rank], math.nan)
    return figures


def differences(rival: Measures, base: Measures) -> dict[str, Estimate]:
    """The rival's figures minus those of a `base` playtest on the same seeds."""
    new, old = shown_figures(rival), shown_figures(base)
    # Luck between letters is not known deal by deal, so it gets the margin of independent runs.
    margins = {name: math.hypot(new[name].margin, old[name].margin) for name in new}
    margins |= {name: paired.margin for name, paired in rival.differences_from(base).items()}
    margins["score_deviation"] = _paired_margin(np.std, rival, base)
    margins["score_luck"] = _paired_margin(lambda x: x.std() / max(x.mean(), 1), rival, base)
    return {name: Estimate(new[name].value - old[name].value, margins[name]) for name in new}


def _paired_margin(
    figure: Callable[[NDArray[Any]], float], rival: Measures, base: Measures
) -> float:
    """The margin of a difference in a figure other than a mean, from paired batches."""
    if rival.games < 2 * _BATCHES:
        return math.nan
    new, old = (np.array_split(run.scores, _BATCHES) for run in (rival, base))
    gaps = [figure(one) - figure(other) for one, other in zip(new, old, strict=True)]
    return Estimate.of(np.array(gaps)).margin
