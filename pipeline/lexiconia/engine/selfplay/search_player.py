"""Games in which the `search` player takes part. It thinks in Python, so they are run from here."""

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.selfplay import Outcome, Turn, note_outcome, note_turn
from lexiconia.engine.kernels.games.turns import deal, make_move
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.records import clone, many, new
from lexiconia.engine.search.analysis import choose
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.inference import Clue
from lexiconia.engine.selfplay.matches import SEARCH, Pairing, Played, as_seed

_CANDIDATES, _PLIES = 8, 2


def play_batch(pairing: Pairing, numbers: range) -> Played:
    table, lexicon, game, finder = (
        pairing.table,
        pairing.table.lexicon,
        new(layout.GameState),
        new(Finder),
    )
    outcomes, turns, count = (
        many(Outcome, len(numbers)),
        many(Turn, len(numbers) * table.most_turns),
        0,
    )
    values = [strategy.record() for strategy in pairing.strategies]
    for number, outcome in zip(numbers, outcomes, strict=True):
        deal(
            game,
            table.rules,
            table.empty,
            as_seed(pairing.seed),
            number // 2 if pairing.paired else number,
        )
        first, clue = count, None
        while not game.over:
            player = (game.turn + number) % 2
            if pairing.names[player] == SEARCH:
                # Its draws have a seed of their own, which says nothing of the real bag.
                with Search(
                    table, pairing.strategies[player], pairing.iterations, None, None, count - first
                ) as search:
                    move = choose(search, game, clue, _CANDIDATES, _PLIES)
            else:
                find_best(finder, table.rules, values[player], game, lexicon.graph, lexicon.words)
                move = clone(finder.best)
            note_turn(turns[count], game, move)
            clue, count = Clue.of(game, move), count + 1
            make_move(game, table.rules, lexicon.graph, move)
        note_outcome(outcome, game, count - first)
    return Played(numbers, outcomes, turns[: count * pairing.keeps_turns].copy())
