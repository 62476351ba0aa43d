from functools import cache

import pytest

import lexiconia
from lexiconia import WordList
from lexiconia.design.playtest.playtest import Bench
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.strategy import default_strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.words.starter_list import starter_words


@cache
def _common_words(tag):
    return list(starter_words(lexiconia.load(tag)))[:30_000]


@pytest.fixture
def bench():
    """A bench for a language. Its common words stand in for a dictionary, unless one is given."""
    with Workers() as workers:

        def bench(language, *, words=None, game="lexiconia", games=3000):
            if isinstance(language, str):
                language = lexiconia.load(language)
            words = words or WordList(_common_words(language.tag), language)
            compiled = CompiledGame(lexiconia.load_game(game), words.spelt_in(language))
            strategy = default_strategy(language)
            return Bench("test", compiled, words.origin, strategy, workers, games, seed=1)

        yield bench


@pytest.fixture
def list_of(write):
    """A file of a language's common words."""
    return lambda tag: write(f"{tag}.txt", "\n".join(_common_words(tag)))
