import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiconia import (
    ArgumentError,
    Bag,
    IllegalPlayError,
    NoBagError,
    NotationError,
    Rack,
    deal,
    load,
)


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


@pytest.mark.parametrize("seed", [1, "match 7", 2**200])
def test_a_new_bag_first_gives_the_tiles_of_a_deal(english, boardless, seed):
    dealt = deal(boardless, english, seed).tiles
    assert Bag(english, seed).draw(13) == Bag(english, seed, boardless).refill().tiles == dealt


def test_a_stored_bag_and_its_next_shuffle_never_change(english):
    state = {
        "format": 1,
        "bag": "029319da338e312e",
        "rules": None,
        "tiles": "w d i e d t u s r i",
        "seed": "0d93875589970329dccd4da100c31951",
    }
    bag = Bag(english, 1)
    bag.draw(90)
    assert json.loads(bag.to_json()) == state
    bag = Bag.from_json(state, english)
    assert "".join(bag.exchange("CUG") + bag.exchange("?") + bag.draw(99)) == "wdiisge?utrudc"


STEPS = st.tuples(st.sampled_from(["draw", "exchange", "store"]), st.integers(0, 30))


@given(st.integers(), st.lists(STEPS, min_size=5, max_size=30))
def test_tiles_are_conserved_and_storing_changes_nothing(spanish, seed, steps):
    bag, never_stored, held = Bag(spanish, seed), Bag(spanish, seed), ()
    for step, n in steps:
        if step == "store":
            bag = Bag.from_json(bag.to_json(), spanish)
        elif step == "draw":
            drawn = bag.draw(n)
            assert drawn == never_stored.draw(n)
            held += drawn
        elif len(held[:n]) <= len(bag):
            new = bag.exchange(held[:n])
            assert new == never_stored.exchange(held[:n])
            held = held[n:] + new
        else:
            with pytest.raises(IllegalPlayError):
                bag.exchange(held[:n])
    rest = bag.draw(1000)
    assert (rest, len(bag)) == (never_stored.draw(1000), 0)
    assert Counter(held + rest) == Counter(spanish.counts | {"?": spanish.blanks})


def test_an_exchange_draws_before_the_old_tiles_go_back(english):
    bag = Bag(english, 1)
    held = bag.draw(97)
    last_three = Bag.from_json(bag.to_json(), english).draw(3)
    assert bag.exchange(held[:3]) == last_three
    assert sorted(bag.draw(3)) == sorted(held[:3])


def test_an_exchanged_tile_may_come_back_at_any_place(english):
    places = set()
    for seed in range(60):
        bag = Bag(english, seed)
        if "z" in bag.draw(95):
            bag.exchange("Z")
            places.add(bag.draw(5).index("z"))
    assert places == set(range(5))


@pytest.mark.parametrize(
    ("drawn", "has_game", "tiles", "reason", "message"),
    [
        (
            98,
            False,
            "CUG",
            "bag-too-small",
            "this exchange needs 3 tile(s) in the bag, which has 2",
        ),
        (94, True, "C", "bag-too-small", "this exchange needs 7 tile(s) in the bag, which has 6"),
        (7, False, "CZQQ", "not-on-rack", "not drawn from this bag: ZQ"),
    ],
)
def test_an_impossible_exchange_changes_nothing(
    english, classic, drawn, has_game, tiles, reason, message
):
    bag = Bag(english, 1, classic if has_game else None)
    bag.draw(drawn)
    before = bag.to_json()
    with pytest.raises(IllegalPlayError) as caught:
        bag.exchange(tiles)
    assert (caught.value.reason, str(caught.value), bag.to_json()) == (reason, message, before)


def test_a_refill_keeps_the_tiles_and_adds_what_the_bag_has(english, classic):
    bag = Bag(english, 1)
    assert "".join(bag.refill(Rack("QU?", english, classic))) == "qu?cuge"
    bag = Bag(english, 1, classic)
    with pytest.raises(NotationError, match="holds 7"):
        bag.refill("ABCDEFGH")
    assert len(bag.draw(98)) == 98
    assert (len(bag.refill(["a"])), len(bag)) == (3, 0)


@pytest.mark.parametrize(
    "slip",
    [
        lambda english: Bag(english, None),
        lambda english: Bag(english, "\ud800"),
        lambda english: Bag("en", 1),
        lambda english: Bag(english, 1).draw(-1),
        lambda english: Bag(english, 1).draw(1.5),
        lambda english: Bag(english, 1).exchange(None),
        lambda english: Bag(english, 1).refill(),
        lambda english: Bag.from_json([], english),
    ],
)
def test_a_slip_in_a_call_is_named(english, slip):
    with pytest.raises(ArgumentError):
        slip(english)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"format": 2}, "format 2, newer"),
        ({"format": "1"}, "damaged"),
        ({"tiles": "z z"}, "tiles that the full bag lacks"),
        ({"tiles": "ch"}, "tiles that the full bag lacks"),
        ({"tiles": None}, "damaged"),
        ({"seed": None}, "damaged"),
        ({"seed": "1"}, "damaged"),
    ],
)
def test_an_unsound_state_is_refused(english, damage, complaint):
    state = json.loads(Bag(english, 1).to_json()) | damage
    with pytest.raises(NotationError, match=complaint):
        Bag.from_json(json.dumps(state), english)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1', b"\xff", "[" * 100_000], ids=len)
def test_a_text_that_is_no_state_is_refused(english, text):
    with pytest.raises(NotationError, match="damaged"):
        Bag.from_json(text, english)


def test_a_state_needs_its_own_tiles_and_rules_but_not_its_scores(english, classic, boardless):
    state = Bag(english, 1, classic).to_json()
    assert len(Bag.from_json(state, english.with_values({"q": 8}), classic)) == 100
    with pytest.raises(NotationError, match="other tiles than en-x-super has"):
        Bag.from_json(state, load("en-x-super"), classic)
    for game in (None, boardless):
        with pytest.raises(NotationError, match="give the game that the match began with"):
            Bag.from_json(state, english, game)
