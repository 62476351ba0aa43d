"""Counts of what happened in self-played games, as plain arrays for playtests."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import WHOLE_RACK
from lexiconia.engine.kernels.layout import EXCHANGE, KINDS, RACK_PLACES, Setup
from lexiconia.engine.selfplay import matches
from lexiconia.engine.selfplay.pairing import Batch, Pairing
from lexiconia.engine.workers import Workers

_SEATS = 2


@dataclass(frozen=True)
class Tallies:
    """What happened in many games. Each array has a row for each game."""

    scores: NDArray[Any]  # By seat.
    turns: NDArray[Any]
    bonuses: NDArray[Any]  # The plays that earned the game's bonus or a length bonus.
    exchanges: NDArray[Any]
    laid: NDArray[Any]  # The tiles played, by seat and tile number.
    stuck: NDArray[Any]  # The tiles left on the racks at the end, likewise.
    lucky_draws: NDArray[Any]  # The tiles drawn less those to be expected from the bag, likewise.


def tally_games(pairing: Pairing, games: int, workers: Workers, task: str) -> Tallies:
    """Play so many games, and tally them. The pairing must keep its turns."""
    setup = pairing.compiled.setup
    parts = [_tally(batch, setup) for batch in matches.play(pairing, games, workers, task)]
    joined = {
        field.name: np.concatenate([getattr(part, field.name) for part in parts])
        for field in fields(Tallies)
    }
    return Tallies(**joined)


def _tally(batch: Batch, setup: Setup) -> Tallies:
    count, moves = len(batch.numbers), batch.turns["move"]
    games, seats = batch.games_and_seats()
    is_play = moves["line"] < EXCHANGE
    laid_by_turn = count_tiles(batch.turns["rack"], np.where(is_play, moves["used"], 0))
    laid = np.zeros((count, _SEATS, KINDS), np.int16)
    np.add.at(laid, (games, seats), laid_by_turn)
    earns_bonus = setup.bonuses[laid_by_turn.sum(axis=1)] > 0
    return Tallies(
        scores=batch.outcomes["scores"],
        turns=batch.outcomes["turns"],
        bonuses=np.bincount(games, weights=earns_bonus, minlength=count),
        exchanges=np.bincount(games, weights=moves["line"] == EXCHANGE, minlength=count),
        laid=laid,
        stuck=count_tiles(batch.outcomes["racks"].ravel()).reshape(laid.shape),
        lucky_draws=batch.outcomes["lucky_draws"],
    )


def count_tiles(racks: Any, parts: Any = WHOLE_RACK) -> NDArray[np.int16]:
    """Count each kind of tile on each of an array of racks, or in one part of each."""
    places = np.arange(RACK_PLACES)
    is_filled = places < racks["count"][:, None]
    is_in_part = np.reshape(parts, (-1, 1)) & (1 << places) != 0
    chosen = is_filled & is_in_part
    rows, _ = np.nonzero(chosen)
    counts = np.zeros((len(racks), KINDS), np.int16)
    np.add.at(counts, (rows, racks["tiles"][chosen]), 1)
    return counts
