"""Learning a strategy from nothing, in steps that are each saved so that a kill loses only one.

Each of seven generations plays games, and a ridge regression on its samples of leaves is the next
one's model. To learn lanes, four moves are made on each board and followed by two turns with the
same racks, so that only the board differs. Lanes, late turns and turnover are each tried in paired
games, and kept only if they win beyond their margin. The win table is checked on other games.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from lexiconia.engine import cache
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.compiling import CACHE_KEY
from lexiconia.engine.kernels.games.leave_samples import PROBES, Prober, Sample, sample_games
from lexiconia.engine.kernels.games.position_samples import (
    ENDINGS,
    RIVALS,
    LaneSample,
    LateSample,
    sample_endings,
    sample_lanes,
)
from lexiconia.engine.kernels.movegen.best_move import Finder
from lexiconia.engine.kernels.randomness import as_seed
from lexiconia.engine.kernels.records import Record, many, new
from lexiconia.engine.learning.fitting import (
    LeaveFit,
    Situations,
    calibration_error,
    fit_lanes,
    fit_late,
    fit_wins,
    plain_late,
)
from lexiconia.engine.selfplay import matches
from lexiconia.engine.selfplay.pairing import Pairing, leads_of, wins_of
from lexiconia.engine.strategy import Origin, Strategy, parse_strategy, strategy_document
from lexiconia.engine.workers import Workers
from lexiconia.errors import EngineError
from lexiconia.files.artifacts import short_hash, values_hash
from lexiconia.files.documents import StrategyDocument, StrategyHashes
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language

# Each generation's share of the games. The first ones only have to point the right way.
_GENERATIONS = (0.02, 0.02, 0.03, 0.04, 0.06, 0.13, 0.7)
_LANES_SHARE, _LATE_SHARE, _TRIAL_SHARE, _WIN_TABLE_SHARE = 0.3, 0.5, 1.0, 0.3
_FEWEST_GAMES = 4  # Of a trial, and of the win table.
_FEWEST_RACKS = 3  # Two to deal, and one left in the bag to draw from.
_BATCH = 10

# Each step has a seed of its own, far from those that people give to `selfplay`. The games that
# check a step take a seed that no step has.
_FIRST_SEED, _SEEDS_A_TRAINING, _CHECKING_OFFSET = 2**40, 100, 50

Findings = dict[str, str]  # A sentence for each term that was tried, and one for the win table.


@dataclass(frozen=True)
class Learnt:
    """A strategy as it is published, and what was found while it was learnt."""

    document: StrategyDocument
    findings: Findings


@dataclass(frozen=True)
class _Checkpoint:
    """Where a training stands after so many steps."""

    done: int = 0
    strategy: Strategy = field(default_factory=Strategy)
    findings: Findings = field(default_factory=Findings)


@dataclass(frozen=True)
class _Step:
    """What one step of a training starts from."""

    compiled: CompiledGame
    strategy: Strategy
    seed: int
    games: int  # Of the whole training.
    workers: Workers


def train(
    compiled: CompiledGame,
    workers: Workers,
    *,
    games: int,
    seed: int,
    on_resume: Callable[[int], None],
) -> Learnt:
    """Learn a strategy by self-play.

    If the same training was cut short before, it calls `on_resume` with the steps done and goes on.
    """
    language = compiled.language
    compiled.require_board()
    compiled.require_bag()
    if full_bag(language).total() < _FEWEST_RACKS * compiled.game.rack_size:
        raise EngineError(f"the bag of {language.tag} is too small to learn leaves from")
    origin = Origin(compiled.game.id, seed, games, _hashes(compiled))
    name = short_hash([origin.hashes, language.vowels, games, seed, CACHE_KEY])
    saved_as = f"training/{name}.checkpoint"

    reached = _load(saved_as, language)
    if reached.done:
        on_resume(reached.done)
    for run_step in _steps()[reached.done :]:
        step_seed = as_seed(_FIRST_SEED + _SEEDS_A_TRAINING * seed + reached.done)
        strategy, findings = run_step(_Step(compiled, reached.strategy, step_seed, games, workers))
        reached = _Checkpoint(reached.done + 1, strategy, reached.findings | findings)
        _save(saved_as, reached, language, origin)
    cache.discard(saved_as)
    return Learnt(strategy_document(reached.strategy, language, origin), reached.findings)


def _hashes(compiled: CompiledGame) -> StrategyHashes:
    return StrategyHashes(
        table=values_hash(compiled.language.document),
        rules=rules_hash(compiled.game),
        words=compiled.lexicon.digest[:16],  # As long as the other two.
    )


def rules_hash(game: Game) -> str:
    """Hash a game as strategy files record it.

    Hashes in existing files must not change. So the fields are listed one by one, and a rule that
    was added later is hashed only for the games that use it.
    """
    rules: list[object] = [game.id, game.name, game.rack_size, game.bonus, game.bonus_tiles]
    rules += [game.premiums, game.start, game.word_premiums]
    rules += [game.exchange_minimum, game.going_out, game.scoreless_turns]
    if game.min_length > 1 or game.length_bonuses:
        rules += [game.min_length, game.length_bonuses]
    return short_hash(rules)


def _steps() -> list[Callable[[_Step], tuple[Strategy, Findings]]]:
    generations = [partial(_learn_leaves, number) for number in range(len(_GENERATIONS))]
    # Turnover is switched on after the fits. Good unseen tiles raise the equity of every move but
    # help both players alike, so a fit would wrongly conclude that leaves are overrated.
    return [*generations, _learn_lanes, _learn_late, _try_turnover, _learn_wins]


def _load(name: str, language: Language) -> _Checkpoint:
    """The saved checkpoint, or the start if there is none or it is damaged."""
    if (stored := cache.load(name)) is None:
        return _Checkpoint()
    saved = json.loads(stored.tobytes())
    strategy = parse_strategy(saved["strategy"], language)
    return _Checkpoint(saved["done"], strategy, saved["findings"])


def _save(name: str, checkpoint: _Checkpoint, language: Language, origin: Origin) -> None:
    saved = {
        "done": checkpoint.done,
        "strategy": strategy_document(checkpoint.strategy, language, origin),
        "findings": checkpoint.findings,
    }
    cache.keep(name, json.dumps(saved).encode())


def _learn_leaves(generation: int, step: _Step) -> tuple[Strategy, Findings]:
    """Fit the values of leaves anew, to games that are played by the values so far."""
    games = max(_BATCH, round(step.games * _GENERATIONS[generation]))
    task = f"Generation {generation + 1} of {len(_GENERATIONS)}"
    shared = step.compiled, step.strategy, step.seed
    fit = LeaveFit(step.compiled)
    for samples in step.workers.run(task, _leave_batch, shared, total=games, batch=_BATCH):
        fit.add(samples)
    return fit.fitted(step.strategy), {}


def _sample_batch(
    kernel: Callable[..., int],
    scratch: type[Record],
    sample: type[Record],
    most_a_turn: int,
    shared: tuple[CompiledGame, Strategy, int],
    numbers: range,
) -> Any:
    """Play the games with these numbers through a sampling kernel, and return its samples."""
    compiled, strategy, seed = shared
    samples = many(sample, len(numbers) * compiled.most_turns * most_a_turn)
    count = kernel(
        new(Finder), new(scratch), new(layout.GameState), compiled.setup, compiled.empty_board,
        compiled.lexicon.graph, compiled.lexicon.word_map, strategy.record(),
        seed, numbers.start, numbers.stop, samples,
    )  # fmt: skip
    return samples[:count].copy()


def _leave_batch(shared: tuple[CompiledGame, Strategy, int], numbers: range) -> Any:
    return _sample_batch(sample_games, Prober, Sample, PROBES, shared, numbers)


def _lane_batch(shared: tuple[CompiledGame, Strategy, int], numbers: range) -> Any:
    return _sample_batch(sample_lanes, layout.GameState, LaneSample, RIVALS, shared, numbers)


def _late_batch(shared: tuple[CompiledGame, Strategy, int], numbers: range) -> Any:
    return _sample_batch(sample_endings, layout.GameState, LateSample, ENDINGS, shared, numbers)


def _learn_lanes(step: _Step) -> tuple[Strategy, Findings]:
    games = max(_BATCH, round(step.games * _LANES_SHARE))
    shared = step.compiled, step.strategy, step.seed
    samples = step.workers.run("Learning lanes", _lane_batch, shared, total=games, batch=_BATCH)
    return _try_term("lanes", replace(step.strategy, lanes=fit_lanes(samples)), step)


def _learn_late(step: _Step) -> tuple[Strategy, Findings]:
    games = max(_BATCH, round(step.games * _LATE_SHARE))
    task = "Learning the late turns"
    shared = step.compiled, replace(step.strategy, late=plain_late()), step.seed
    samples = step.workers.run(task, _late_batch, shared, total=games, batch=_BATCH)
    return _try_term("late", replace(step.strategy, late=fit_late(samples)), step)


def _try_turnover(step: _Step) -> tuple[Strategy, Findings]:
    return _try_term("turnover", replace(step.strategy, turnover=1.0), step)


def _try_term(term: str, changed: Strategy, step: _Step) -> tuple[Strategy, Findings]:
    """Keep a term only if the player with it beats the player without, beyond doubt."""
    seed = step.seed + _CHECKING_OFFSET
    pairing = Pairing(step.compiled, ("with", "without"), (changed, step.strategy), seed)
    pairs = round(step.games * _TRIAL_SHARE / 2)
    games = max(_FEWEST_GAMES, 2 * pairs)
    wins = matches.play_match(pairing, games, step.workers, task=f"Trying the {term} term").win_rate
    figure = wins.to_text(digits=2, percent=True)
    result = f"it won {figure} of {games} paired games"
    if wins.low > 0.5:
        return changed, {term: f"kept; {result}"}
    return step.strategy, {term: f"dropped; {result}"}


def _learn_wins(step: _Step) -> tuple[Strategy, Findings]:
    """Fit the chance of winning to some games, and check it on as many others."""
    games = max(_FEWEST_GAMES, round(step.games * _WIN_TABLE_SHARE))
    seen = _situations(step, games, step.seed, "Learning the chance of winning")
    strategy = replace(step.strategy, wins=fit_wins(seen, prior=step.strategy))
    others = _situations(step, games, step.seed + _CHECKING_OFFSET, "Checking it on other games")
    error = calibration_error(strategy, others)
    return strategy, {"wins": f"calibrated within {error:.1f} points on {games} other games"}


def _situations(step: _Step, games: int, seed: int, task: str) -> Situations:
    pairing = Pairing.for_study(step.compiled, step.strategy, seed)
    lead, unseen, won = [], [], []
    for batch in matches.play(pairing, games, step.workers, task):
        game_of_turn, seat = batch.games_and_seats()
        starters_final_lead = leads_of(batch.outcomes["scores"])[game_of_turn]
        lead.append(batch.turns["lead"].astype(int))
        unseen.append(batch.turns["unseen"].astype(int))
        won.append(wins_of(np.where(seat == 0, starters_final_lead, -starters_final_lead)))
    return Situations(np.concatenate(lead), np.concatenate(unseen), np.concatenate(won))
