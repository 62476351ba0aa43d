"""Games between players that do not look ahead. A kernel plays each batch from start to end."""

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.chance import as_seed
from lexiconia.engine.kernels.games.selfplay import Outcome, Turn, play_games
from lexiconia.engine.kernels.movegen.best import Finder
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.selfplay.pairing import Batch, Pairing

BATCH = 50  # Even, so that a pair of games stays together; small, so that Ctrl-C is prompt.


def play_batch(pairing: Pairing, numbers: range) -> Batch:
    """Play the games that have these numbers."""
    compiled, lexicon = pairing.compiled, pairing.compiled.lexicon
    players = many(layout.Strategy, len(pairing.strategies))
    for player, strategy in enumerate(pairing.strategies):
        players[player] = strategy.record()
    outcomes = many(Outcome, len(numbers))
    turns = many(Turn, len(numbers) * compiled.most_turns)
    count = play_games(
        new(Finder), new(layout.GameState), compiled.setup, compiled.empty_board, lexicon.graph,
        lexicon.word_map, players, as_seed(pairing.seed), numbers.start, pairing.paired,
        outcomes, turns,
    )  # fmt: skip
    kept = count if pairing.keeps_turns else 0
    return Batch(numbers, outcomes, turns[:kept].copy())
