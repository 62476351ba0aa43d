from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiconia import (
    IllegalPlayError,
    NotationError,
    Rack,
    WordList,
    WordListError,
)


@pytest.fixture(scope="module")
def words(spanish):
    spellings = (letters for length in (2, 3, 4) for letters in product("acrzh", repeat=length))
    return WordList(map("".join, spellings), spanish)


def test_a_blank_stands_only_for_what_is_lacking(english):
    made = Rack("PIZA??", english).make("pizza")
    assert (made.blanks, made.score) == ((3,), 15)
    with pytest.raises(IllegalPlayError, match="lacks Z A"):
        Rack("PIZ?", english).score("pizza")
    assert not Rack("????", english).can_make("a1")


@pytest.mark.parametrize(
    ("rack", "makes"),
    [
        ("CHORRO", True),
        ("[CH]O[RR]O", True),
        ("C H O RR O", False),
        ("[RR]CHOO", False),
        ("??oo", True),
    ],
)
def test_a_digraph_is_one_tile(spanish, rack, makes):
    assert Rack(rack, spanish).can_make("chorro") == makes


@pytest.mark.parametrize("rack", ["AB1", "A[", "[XY]", "A" * 14, "A.B"])
def test_a_malformed_rack_is_refused(english, boardless, rack):
    with pytest.raises(NotationError):
        Rack(rack, english, boardless)


@given(st.lists(st.sampled_from([*"acrzhe??", "ch", "rr"]), max_size=7), st.integers(1, 12))
def test_best_words_are_those_that_trying_every_word_finds(spanish, words, tiles, limit):
    rack = Rack(tiles, spanish)
    made = [rack.make(word) for word in words if rack.can_make(word)]
    made.sort(key=lambda word: (-word.score, len(word.tiles), word.tiles))
    assert rack.best_words(words, None) == made
    assert rack.best_words(words, limit) == made[:limit]


def test_a_made_word_is_written_with_its_blanks_in_lower_case(spanish):
    assert Rack("CHO?O", spanish).make("chorro").to_text(spanish) == "[CH]O[rr]O"


def test_a_word_list_of_another_language_is_refused(english, words):
    with pytest.raises(WordListError) as caught:
        Rack("CAT", english).best_words(words)
    assert isinstance(caught.value, ValueError)
    assert str(caught.value) == (
        "the word list is for es, not en: their tiles or scores differ; "
        "read it with the rack's language, as in WordList.read(path, rack.language)"
    )
