import json
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexiconia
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


@pytest.mark.parametrize("rack", ["AB1", "A[", "[XY]", "A" * 14, "A.B", "A[?E]"])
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


def test_the_empty_word_cannot_be_made(english):
    assert not Rack("A?", english).can_make("")
    with pytest.raises(IllegalPlayError, match="a word needs a tile or more, and '' has 0"):
        Rack("A?", english).make("")
    assert Rack("A?", english).score("a") == 1


def test_the_least_length_counts_tiles_and_not_characters(spanish, boardless):
    rack = Rack("CH E A", spanish, replace(boardless, min_length=3, length_bonuses=((3, 10),)))
    assert (rack.can_make("che"), rack.score("echa")) == (False, 17)
    with pytest.raises(IllegalPlayError) as caught:
        rack.score("che")
    assert caught.value.reason == "too-short"


@given(
    st.lists(st.sampled_from([*"acrzh??", "ch", "rr"]), min_size=4, max_size=7),
    st.integers(1, 4),
    st.dictionaries(st.integers(1, 4), st.integers(0, 60)),
    st.integers(1, 5),
)
def test_best_words_follow_the_length_rules(spanish, classic, words, tiles, least, bonuses, limit):
    rules = {"min_length": least, "length_bonuses": tuple(sorted(bonuses.items()))}
    rack = Rack(tiles, spanish, replace(classic, bonus=5, bonus_tiles=4, **rules))
    made = [rack.make(word) for word in words if rack.can_make(word)]
    made.sort(key=lambda word: (-word.score, len(word.tiles), word.tiles))
    assert rack.best_words(words, limit) == made[:limit]


def test_the_words_command_follows_the_length_rules(write, run):
    write("data/languages/en.yaml", "1: [A, T, S]\n10: [Z]")
    write("data/games/long.yaml", "rack: 4\nmin_length: 3\nlength_bonuses: {3: 5}")
    write("words.txt", "za\nsat\n")
    assert run("build").returncode == 0
    done = run("words", "ZATS", "-l", "en", "--game", "long", "--words", "words.txt", "--json")
    assert [(row["word"], row["score"]) for row in map(json.loads, done.stdout.splitlines())] == [
        ("sat", 8)
    ]


@given(st.randoms(use_true_random=True))
def test_a_rack_of_plain_tiles_reads_as_it_does_in_full_notation(every_language, random):
    for language in every_language:
        tiles = random.choices([*language.alphabet, "?"], k=9)
        written = [random.choice([tile, language.face(tile)]) for tile in tiles]
        assert Rack(written, language).tiles == tuple(tiles)
        text = "".join(tile + random.choice(["", "", " "]) for tile in written)
        # A comma only separates tiles, but it takes the text off the quick path.
        assert tiles_or_fault(text, language) == tiles_or_fault(text + ",", language)


@pytest.fixture(scope="module")
def every_language():
    return [lexiconia.load(tag) for tag in lexiconia.languages()]


def tiles_or_fault(text, language):
    try:
        return Rack(text, language).tiles
    except NotationError as error:
        return str(error)


@pytest.mark.parametrize("item", ["a b", "ab", "", None, "?e", "a][b", "[a]"])
def test_each_item_of_a_listed_rack_is_one_tile(english, item):
    with pytest.raises(NotationError) as caught:
        Rack(["Q", item], english)
    assert str(caught.value) == f"'{item}' is not a tile in en"


def test_a_listed_tile_may_be_written_as_a_letter_that_it_plays(english):
    assert Rack(["É", "?"], english).tiles == ("e", "?")
