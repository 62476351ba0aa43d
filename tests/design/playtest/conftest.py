import pytest

import lexiconia
from lexiconia import WordList
from lexiconia.design.playtest.measuring import playtest
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.strategy import default_strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.words.starter_list import starter_words


@pytest.fixture(scope="session")
def play():
    """Playtest English, or a language with its letters, on a list of common words."""
    english = lexiconia.load("en")
    words = WordList(list(starter_words(english))[:30_000], english)

    def play(language=english, *, game="lexiconia", games=4000, seed=1):
        compiled = CompiledGame(lexiconia.load_game(game), words.spelt_in(language))
        strategy = default_strategy(english)
        with Workers() as workers:
            return playtest(compiled, strategy, workers, label="test", games=games, seed=seed)

    return play
