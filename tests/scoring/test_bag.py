from collections import Counter

import pytest

from lexiconia import NoBagError, deal, load


def test_a_deal_depends_on_its_seed_alone(english, boardless):
    assert "".join(deal(boardless, english, 1)) == "cugeaeqenrai?"
    assert deal(boardless, english, 2).tiles != deal(boardless, english, 1).tiles


def test_deals_follow_the_bag(english, boardless):
    dealt = Counter(tile for seed in range(1000) for tile in deal(boardless, english, seed))
    assert dealt["e"] / 13_000 == pytest.approx(0.12, abs=0.01)
    assert dealt["?"] / 13_000 == pytest.approx(0.02, abs=0.005)


def test_a_table_without_counts_says_so(boardless):
    with pytest.raises(NoBagError, match="hy has scores but no counts"):
        deal(boardless, load("hy"), 1)
