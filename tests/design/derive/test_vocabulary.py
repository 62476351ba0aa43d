from itertools import product

import pytest

from lexiconia.design.derive.corpus import Corpus
from lexiconia.design.derive.vocabulary import vocabulary_of


def test_a_large_corpus_is_sampled_fairly(write):
    words = ["".join(letters) for letters in product("abcdefghijklm", repeat=5)]
    vocabulary = vocabulary_of(Corpus("qaa", [write("list", "\n".join(words))]))
    assert len(vocabulary) <= 200_000 < len(words)
    for initial in "am":  # The start of a sorted list and its end.
        weight = sum(weight for word, weight in vocabulary.items() if word[0] == initial)
        assert weight == pytest.approx(len(words) / 13, rel=0.03)


def test_punctuation_around_a_word_is_no_part_of_it(write):
    text = "“one,” one. two (c'hoar) 12 " * 100
    assert list(vocabulary_of(Corpus("qaa", [write("text", text)]))) == ["one", "two", "c'hoar"]
