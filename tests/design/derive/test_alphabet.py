import pytest

from lexiconia.design.derive.alphabet import find_alphabet
from lexiconia.design.derive.corpus import Corpus, CorpusError

PORTUGUESE = "a ação da moça e o coração do menino são caça de uma nação que não tem pão " * 40


def test_strays_are_set_aside_and_named(write):
    alphabet = find_alphabet(Corpus("pt", [write("text", f"{PORTUGUESE} bokmål мир")]), ["NH"])
    assert {"ç", "ã", "nh"} <= set(alphabet.tiles)
    assert alphabet.vowels == ["a", "ã", "e", "i", "o", "u"]
    assert alphabet.set_aside == {"from another script": ["и", "м", "р"], "too rare": ["å"]}


def test_han_does_not_suit_tiles(write):
    with pytest.raises(CorpusError, match="Han script"):
        find_alphabet(Corpus("zh", [write("text", "我们学习汉字。" * 500)]))
