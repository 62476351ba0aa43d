from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiconia import ArgumentError, Rack, Verdict, WordList, WordListError, judge, load


@pytest.fixture(scope="module")
def words(english):
    return WordList(["at", "cat", "café", "pizza", "tact"], english)


@pytest.fixture(scope="module")
def rack(english, boardless):
    game = replace(boardless, min_length=3, length_bonuses=((4, 10),))
    return Rack("CATFE?Q", english, game)


def test_an_accepted_word_gives_its_score_and_what_is_left(rack, words):
    assert judge("Café", rack, words) == Verdict(True, 19, tuple("cafe"), (), tuple("t?q"))
    assert judge("tact", rack, words) == Verdict(True, 15, tuple("tact"), (3,), tuple("feq"))
    assert judge(["C", "a", "F", "É"], rack, words) == judge("cafe", rack, words)


def test_a_player_may_say_where_a_blank_goes(rack, words):
    assert judge(["?c", "a", "t"], rack, words) == Verdict(
        True, 2, tuple("cat"), (0,), tuple("cfeq")
    )
    assert judge(["?T", "a", "c", "t"], rack, words).blanks == (0,)


def test_a_list_tells_two_tiles_from_a_digraph(spanish):
    rack, words = Rack("CH C H E", spanish), WordList(["che"], spanish)
    assert judge(["CH", "E"], rack, words).left == judge("che", rack, words).left == ("c", "h")
    assert judge(["c", "h", "e"], rack, words).reason == "not-a-word"


REFUSALS = {
    "none": (
        None,
        "malformed",
        "expected a text or a list of tiles, but got a value of type NoneType",
    ),
    "huge number": (10**10_000, "malformed", "of type int"),
    "bytes": (b"cat", "malformed", "of type bytes"),
    "mapping": (dict.fromkeys("cat"), "malformed", "of type dict"),
    "nested": (["c", ["a"]], "malformed", "a list with a value of type list"),
    "long text": ("a" * 5_000_000, "too-long", "at most 200 characters"),
    "long list": ([None] * 1_000_000, "too-long", "at most 200 characters"),
    "long item": (["a" * 5_000_000], "too-long", "at most 200 characters"),
    "surrogate": ("ca\ud800", "no-tile", "U+D800 at position 3 of 'ca<U+D800>' has no tile in en"),
    "control": (["c", "\x1b"], "no-tile", "'<U+001B>' at position 2 is not a tile in en"),
    "two in an item": (["ca", "t"], "no-tile", "'ca' at position 1 is not a tile"),
    "empty item": (["c", "", "a", "t"], "no-tile", "'' at position 2"),
    "bare blank": (
        ["c", "?", "t"],
        "no-tile",
        "write the tile that a blank stands for after the ?",
    ),
    "empty": ("", "too-short", "a word needs 3 tiles or more, and '' has 0"),
    "empty list": ([], "too-short", "has 0"),
    "short": ("at", "too-short", "'at' has 2"),
    "lacking": ("pizza", "not-on-rack", "the rack lacks P I Z Z, and has only 1 blank(s)"),
    "two blanks": (["?c", "?a", "t"], "not-on-rack", "lacks ? ?, and has only 1 blank(s)"),
    "unknown": ("fact", "not-a-word", "not in the word list: 'fact'"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refused_word_has_a_reason_and_leaves_the_rack(rack, words, name):
    word, reason, message = REFUSALS[name]
    verdict = judge(word, rack, words)
    assert not verdict
    assert (verdict.reason, verdict.score, verdict.left) == (reason, 0, rack.tiles)
    assert message in verdict.message


TEXTS = st.text(st.characters() | st.sampled_from("?cathe-'\u0301\ud800\0ﷺİ값"), max_size=8)
TILES = st.lists(st.sampled_from(["a", "t", "?a", "?t", "T"]), max_size=3)
ANYTHING = st.recursive(
    st.none() | st.integers() | st.floats() | st.binary() | TEXTS,
    lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner),
    max_leaves=5,
)


@pytest.fixture(scope="module", params=["en", "hu", "tr"])
def rack_and_words(request):
    language = load(request.param)
    return Rack("ATE?", language), WordList(["at", "ta", "tat"], language)


@settings(max_examples=200)
@given(word=TEXTS | TILES | st.lists(TEXTS) | ANYTHING)
def test_any_input_gets_a_verdict_that_accounts_for_every_tile(rack_and_words, word):
    rack, words = rack_and_words
    verdict = judge(word, rack, words)
    used = ["?" if index in verdict.blanks else tile for index, tile in enumerate(verdict.tiles)]
    assert Counter([*used, *verdict.left]) == Counter(rack)
    assert verdict.accepted or verdict.message.isprintable()


def test_a_word_list_of_another_version_serves_and_the_racks_scores_count(english, words):
    assert judge("cat", Rack("CAT", english.with_values({"c": 9})), words).score == 11


@pytest.mark.parametrize("tag", ["es", "fr"])
def test_a_word_list_of_another_language_is_refused(words, tag):
    with pytest.raises(WordListError):
        judge("cat", Rack("CAT", load(tag)), words)


def test_a_wrong_kind_of_rack_or_word_list_is_the_programmers_slip(rack, words):
    for slip in (("CAT", words), (rack, ["cat"])):
        with pytest.raises(ArgumentError):
            judge("cat", *slip)
