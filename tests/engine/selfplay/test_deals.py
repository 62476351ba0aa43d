from collections import Counter

import lexiconia
from lexiconia import Rack, WordList
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.selfplay.deals import deal_racks
from lexiconia.engine.workers import Workers
from lexiconia.scoring.words.starter_list import starter_words


def test_each_deal_scores_what_the_scoring_module_finds(english):
    words = WordList(list(starter_words(english))[:30_000], english)
    compiled = CompiledGame(lexiconia.load_game("lexiconia"), words)
    with Workers() as workers:
        deals = deal_racks(compiled, 300, seed=1, workers=workers, task="Dealing")
    assert len(deals.scores) == 300
    for score, held, used in zip(deals.scores, deals.held, deals.used, strict=True):
        tiles = Counter({tile: held[number] for tile, number in compiled.numbers.items()})
        (best,) = Rack(tuple(tiles.elements()), english).best_words(words, 1, everything=True)
        assert (best.score, len(best.tiles)) == (score, used.sum())
