from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiconia import (
    IllegalPlayError,
    NoBagError,
    NotationError,
    Rack,
    WordList,
    deal,
    load,
    load_game,
)

ENGLISH, SPANISH, GAME = load("en"), load("es"), load_game("lexiconia")
WORDS = WordList(("".join(p) for n in (2, 3, 4) for p in product("acrzh", repeat=n)), SPANISH)


def test_a_deal_depends_on_its_seed_alone():
    assert "".join(deal(GAME, ENGLISH, 1)) == "cugeaeqenrai?"
    assert deal(GAME, ENGLISH, 2).tiles != deal(GAME, ENGLISH, 1).tiles


def test_deals_follow_the_bag():
    dealt = Counter(tile for seed in range(1000) for tile in deal(GAME, ENGLISH, seed))
    assert dealt["e"] / 13_000 == pytest.approx(0.12, abs=0.01)
    assert dealt["?"] / 13_000 == pytest.approx(0.02, abs=0.005)


def test_a_table_without_counts_says_so():
    with pytest.raises(NoBagError, match="hy has scores but no counts"):
        deal(GAME, load("hy"), 1)


def test_a_blank_stands_only_for_what_is_lacking():
    made = Rack("PIZA??", ENGLISH).make("pizza")
    assert (made.blanks, made.score) == ((3,), 15)
    with pytest.raises(IllegalPlayError, match="lacks Z A"):
        Rack("PIZ?", ENGLISH).score("pizza")
    assert not Rack("????", ENGLISH).can_make("a1")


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
def test_a_digraph_is_one_tile(rack, makes):
    assert Rack(rack, SPANISH).can_make("chorro") == makes


@pytest.mark.parametrize("rack", ["AB1", "A[", "[XY]", "A" * 14, "A.B"])
def test_a_malformed_rack_is_refused(rack):
    with pytest.raises(NotationError):
        Rack(rack, ENGLISH, GAME)


@given(st.lists(st.sampled_from([*"acrzhe??", "ch", "rr"]), max_size=7), st.integers(1, 12))
def test_best_words_are_those_that_trying_every_word_finds(tiles, limit):
    rack = Rack(tiles, SPANISH)
    made = [rack.make(word) for word in WORDS if rack.can_make(word)]
    made.sort(key=lambda word: (-word.score, len(word.tiles), word.tiles))
    assert rack.best_words(WORDS, None) == made
    assert rack.best_words(WORDS, limit) == made[:limit]
