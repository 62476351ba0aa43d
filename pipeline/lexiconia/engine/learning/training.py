"""Learning a strategy from nothing, in steps that are each saved so that a kill loses only one."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lexiconia.engine.cache import cache_folder, keep
from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.compiling import CACHE_KEY
from lexiconia.engine.kernels.games.learning import PROBES, Prober, Sample, sample_games
from lexiconia.engine.kernels.movegen.best import Finder
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.learning.fitting import LeaveFit, calibration_error, fit_wins
from lexiconia.engine.selfplay import matches
from lexiconia.engine.selfplay.matches import Pairing, as_seed
from lexiconia.engine.strategy import Strategy, parse_strategy, strategy_document
from lexiconia.engine.workers import Workers
from lexiconia.errors import EngineError
from lexiconia.files.artifacts import Document, short_hash, values_hash
from lexiconia.scoring.bag import full_bag

# Each generation's share of the games. The first ones only have to point the right way.
_GENERATIONS = (0.02, 0.02, 0.03, 0.04, 0.06, 0.13, 0.7)
_TRIED_TERMS = {"turnover": 1.0, "opening": 1.0, "access": 2.0}
_TRIAL_SHARE, _WIN_TABLE_SHARE = 0.6, 0.3
_BATCH = 10

Findings = dict[str, str]


@dataclass(frozen=True)
class _Step:
    table: Table
    strategy: Strategy
    seed: int
    games: int  # Of the whole training.
    workers: Workers


def train(
    table: Table, games: int, seed: int, workers: Workers, on_resume: Callable[[int], None]
) -> Document:
    """The strategy as it is published, with what is needed to learn it again."""
    table.require_board()
    table.require_bag()
    if full_bag(table.language).total() < 3 * table.game.rack_size:
        raise EngineError(f"the bag of {table.language.tag} is too small to learn leaves from")
    hashes = {
        "table": values_hash(table.language.document),
        "rules": short_hash(astuple(table.game)),
        "words": table.lexicon.digest[:16],
    }
    steps = [partial(_generation, number) for number in range(len(_GENERATIONS))]
    steps += [*(partial(_trial, term) for term in _TRIED_TERMS), partial(_win_table)]
    name = short_hash([hashes, table.language.vowels, games, seed, CACHE_KEY])
    checkpoint = cache_folder() / "training" / f"{name}.json"

    done, strategy, findings = 0, Strategy(), Findings()
    with suppress(OSError, ValueError, KeyError, TypeError):
        saved = json.loads(checkpoint.read_bytes())
        done, strategy, findings = (
            saved["done"],
            parse_strategy(saved, table.language),
            saved["findings"],
        )
        on_resume(done)
    for number, step in enumerate(steps[done:], done):
        strategy, found = step(
            _Step(table, strategy, as_seed(100 * seed + number + 2**40), games, workers)
        )
        findings |= found
        state = strategy_document(strategy, table.language) | {
            "done": number + 1,
            "findings": findings,
        }
        keep(checkpoint, json.dumps(state).encode())
    with suppress(OSError):
        checkpoint.unlink()
    record = {"game": table.game.id, "seed": seed, "games": games, "hashes": hashes}
    return record | {"findings": findings} | strategy_document(strategy, table.language)


def _generation(number: int, step: _Step) -> tuple[Strategy, Findings]:
    fit, games = LeaveFit(step.table), max(_BATCH, round(step.games * _GENERATIONS[number]))
    task, shared = (
        f"Generation {number + 1} of {len(_GENERATIONS)}",
        (step.table, step.strategy, step.seed),
    )
    for samples in step.workers.run(task, _sample_batch, shared, games, _BATCH):
        fit.add(samples)
    return fit.fitted(step.strategy), {}


def _sample_batch(shared: tuple[Table, Strategy, int], numbers: range) -> Any:
    table, strategy, seed = shared
    samples = many(Sample, len(numbers) * table.most_turns * PROBES)
    count = sample_games(
        new(Finder), new(Prober), new(layout.GameState), table.rules, table.empty, table.lexicon.graph,
        table.lexicon.words, strategy.record(), seed, numbers.start, numbers.stop, samples,
    )  # fmt: skip
    return samples[:count].copy()


def _trial(term: str, step: _Step) -> tuple[Strategy, Findings]:
    """A term is kept only if the player with it beats the player without, beyond doubt."""
    changed = replace(step.strategy, **{term: _TRIED_TERMS[term]})  # type: ignore[arg-type]
    pairing = Pairing(step.table, ("with", "without"), (changed, step.strategy), step.seed)
    games = 2 * max(2, round(step.games * _TRIAL_SHARE / 2))
    wins = matches.play_match(pairing, games, step.workers, task=f"Trying the {term} term").win_rate
    kept = wins.value - wins.margin > 0.5
    figure = f"{100 * wins.value:.2f} ± {100 * wins.margin:.2f} %"
    finding = f"{'kept' if kept else 'dropped'}; it won {figure} of {games} paired games"
    return changed if kept else step.strategy, {term: finding}


def _win_table(step: _Step) -> tuple[Strategy, Findings]:
    games = max(4, round(step.games * _WIN_TABLE_SHARE))

    def situations(seed: int, task: str) -> tuple[Any, ...]:
        pairing = Pairing(step.table, ("static",) * 2, (step.strategy,) * 2, seed, keeps_turns=True)
        batches = []
        for played in matches.play(pairing, games, step.workers, task):
            game, seat = played.games_and_seats()
            spread = (played.outcomes["scores"] @ [1, -1])[game] * (1 - 2 * seat)
            batches.append(
                (
                    played.turns["lead"].astype(int),
                    played.turns["unseen"].astype(int),
                    matches.wins_of(spread),
                )
            )
        return tuple(map(np.concatenate, zip(*batches, strict=True)))

    lead, unseen, result = situations(step.seed, "Learning the chance of winning")
    strategy = replace(step.strategy, wins=fit_wins(lead, unseen, result, step.strategy))
    lead, unseen, result = situations(as_seed(step.seed + 50), "Checking it on other games")
    error = calibration_error(strategy.chance(lead, unseen), result)
    return strategy, {"wins": f"calibrated within {error:.1f} points on {games} other games"}
