from itertools import product

import pytest

import lexiconia
from lexiconia.design.playtest.findings import findings
from lexiconia.design.playtest.suggestion import Wishes, obstacles
from lexiconia.design.playtest.tuning import suggest

_SUGGESTIONS = {}  # Several tests look at the same one.


def tuned(bench, **wishes):
    wished, compiled = Wishes(**wishes), bench.compiled
    key = (compiled.language.fingerprint, compiled.game.id, bench.games, repr(wished))
    if key not in _SUGGESTIONS:
        _SUGGESTIONS[key] = suggest(bench, bench.playtest(), wished)
    return _SUGGESTIONS[key]


def assert_character_is_kept(suggestion):
    """The limits, checked on the two tables alone."""
    wishes, before, after = suggestion.wishes, suggestion.before, suggestion.after
    old, new = before.language.letters | dict(wishes.pins), after.language.letters
    counts = after.language.counts
    assert max(new.values()) == max(old.values())
    assert min(new.values()) >= 1
    assert {tile: new[tile] for tile in wishes.pins} == wishes.pins
    assert max(abs(new[tile] - old[tile]) for tile in old) <= wishes.max_change
    for a, b in product(old, old):
        if (old[a], -counts[a]) < (old[b], -counts[b]):
            assert new[a] <= new[b], (a, b)
    wanted = wishes.target_mean or before.measures.mean.value
    assert after.measures.mean.value == pytest.approx(wanted, rel=0.02)


@pytest.mark.parametrize("tag", ["en", "it", "tr"])
def test_luck_falls_and_the_table_keeps_its_character(bench, tag):
    suggestion = tuned(bench(tag, games=6000))
    assert_character_is_kept(suggestion)
    assert suggestion.is_confirmed
    old, new = suggestion.before.measures.scores, suggestion.after.measures.scores
    assert new.std() / new.mean() < 0.9 * old.std() / old.mean()
    assert suggestion.count_changes == {}


def test_pins_and_a_smaller_limit_hold(bench):
    suggestion = tuned(bench("en"), pins={"z": 10, "x": 5, "s": 1}, max_change=1)
    assert_character_is_kept(suggestion)
    assert suggestion.changes["x"] == (8, 5, "pinned")


@pytest.mark.parametrize("target", [None, 30])
def test_each_reason_is_true(bench, target):
    suggestion = tuned(bench("en"), target_mean=target)
    now = {tile.tile: tile.worth.value for tile in suggestion.after.measures.letters}
    worth = {tile.tile: tile.worth.value for tile in suggestion.before.measures.letters}
    assert len(suggestion.changes) > 3
    for tile, (old, new, reason) in suggestion.changes.items():
        if reason.startswith(("over-priced", "under-priced", "to bring its worth")):
            assert (new < old) == (worth[tile] > 0)
            assert abs(now[tile]) < abs(worth[tile])
        else:
            assert any(word in reason for word in ("falls", "cheaper", "raise")) == (new > old)


def over_priced(playtest):
    return [
        x for found in findings(playtest) if "over-priced" in found.message for x in found.tiles
    ]


def test_the_suggestion_accounts_for_just_the_tiles_that_the_findings_name(bench):
    suggestion = tuned(bench("en"))
    named, changes = over_priced(suggestion.before), suggestion.changes
    called = [tile for tile, change in changes.items() if "priced" in change.reason]
    left = [obstacle.tile for obstacle in obstacles(suggestion) if obstacle.tile not in changes]
    assert called
    assert left
    assert sorted(called + left) == sorted(named)
    worth = {tile.tile: abs(tile.worth.value) for tile in suggestion.before.measures.letters}
    assert list(changes) == sorted(changes, key=worth.get, reverse=True) != sorted(changes)


@pytest.mark.parametrize(
    ("tag", "wishes", "reason"),
    [
        ("en", {}, "one tile must keep the top score of 10"),
        ("es", {}, "one tile must keep the top score of 10"),
        ("en", {"max_change": 1}, "no score may move by more than 1"),
    ],
)
def test_the_pins_that_are_named_free_the_tile(bench, tag, wishes, reason):
    table = bench(tag)
    held = tuned(table, **wishes)
    tile, _, score, _, pins = next(x for x in obstacles(held) if x.reason == reason)
    freed = tuned(table, pins=pins, **wishes)
    assert freed.is_confirmed
    assert not any(finding.is_fault for finding in findings(freed.after))
    old, new = ({x.tile: x for x in run.after.measures.letters}[tile] for run in (held, freed))
    assert new.score < score == old.score
    assert abs(new.worth.value) < old.worth.low
    assert freed.after.measures.luck.value < held.after.measures.luck.value


def test_a_tile_that_the_designer_pinned_is_said_to_be(bench):
    suggestion = tuned(bench("en"), pins={"z": 10}, max_change=0)
    reasons = {x.tile: (x.reason, x.pins) for x in obstacles(suggestion)}
    assert reasons["z"] == ("it is pinned there, so pin it lower", {})


@pytest.mark.parametrize("target", [13, 19])
def test_a_target_mean_is_reached(bench, target):
    suggestion = tuned(bench("en"), target_mean=target)
    assert_character_is_kept(suggestion)
    assert suggestion.is_confirmed


def test_a_target_out_of_reach_is_said_to_be_missed(bench):
    suggestion = tuned(bench("en"), target_mean=60, max_change=1)
    assert not suggestion.is_confirmed
    assert "misses the wanted mean of 60.0" in suggestion.advice
    assert suggestion.after.measures.mean.value > 1.3 * suggestion.before.measures.mean.value


def test_a_target_that_flattens_the_table_is_said_to(bench):
    english = lexiconia.load("en")
    narrow = english.with_values({tile: min(score, 3) for tile, score in english.letters.items()})
    assert "same value" not in tuned(bench(narrow)).advice
    assert "Nearly all letters would have the same" in tuned(bench(narrow), target_mean=40).advice


def test_it_says_when_nothing_is_better(bench):
    english = lexiconia.load("en")
    for suggestion in (
        tuned(bench(english.with_values(dict.fromkeys(english.alphabet, 1)))),
        tuned(bench(english), max_change=0, tunes_bag=True),
        tuned(bench(english, game="classic", games=20)),
    ):
        assert (suggestion.changes, suggestion.is_confirmed) == ({}, False)
        assert "nothing changes" in suggestion.advice


def test_a_bag_is_mended_at_its_size(bench):
    english = lexiconia.load("en")
    counts = english.counts | {"q": 6, "v": 6, "e": 6, "r": 3}
    suggestion = tuned(bench(english.with_counts(counts)), tunes_bag=True, pins={"a": 1})
    assert_character_is_kept(suggestion)
    new = suggestion.after.language.counts
    assert sum(new.values()) == sum(counts.values())
    assert min(new.values()) == 1
    assert (new["q"], new["v"], new["e"], new["a"]) == (3, 3, 9, counts["a"])
    assert (
        suggestion.after.measures.differences_from(suggestion.before.measures)["word_length"].low
        > 0.4
    )


def test_a_board_game_is_tuned_within_the_same_limits(bench):
    dear = lexiconia.load("en").with_values({"x": 10, "j": 10, "h": 7, "y": 7, "k": 8})
    suggestion = tuned(bench(dear, game="classic", games=2500))
    assert_character_is_kept(suggestion)
    assert suggestion.is_confirmed
    assert suggestion.changes["h"].new < 7
