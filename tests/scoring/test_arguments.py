"""An easy slip in a call raises one of Lexiconia's own errors, which says what to give instead."""

import numpy as np
import pytest

from lexiconia import ArgumentError, Board, NotationError, Rack, WordList, deal, load, load_game


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda game, language: load(None), "a language tag"),
        (lambda game, language: load_game(None), "a game's name"),
        (lambda game, language: deal("classic", language, 1), "a Game"),
        (lambda game, language: deal(game, "en", 1), "a Language"),
        (lambda game, language: deal(game, language, np.int64(1)), "a plain int"),
        (lambda game, language: Rack(None, language), "tiles, such as"),
        (lambda game, language: Rack("CAT", "en"), "a Language"),
        (lambda game, language: Rack("CAT", language, "classic"), "a Game"),
        (lambda game, language: Rack("CAT", language).best_words(["cat"]), "a WordList"),
        (lambda game, language: WordList(["cat"], "en"), "a Language"),
        (lambda game, language: WordList(["cat", None], language), "leave out missing values"),
        (lambda game, language: Board("classic", language), "a Game"),
        (lambda game, language: Board(game, "en"), "a Language"),
        (lambda game, language: Board(game, language, ["cat"]), "a WordList"),
        (lambda game, language: Board(game, language).play(["8H", "CAT"]), "a play"),
        (lambda game, language: Board(game, language).play({"H8": None}), "a tile"),
        (lambda game, language: language.score_many("cat"), "use score"),
    ],
)
def test_the_wrong_kind_of_thing_is_refused(classic, english, slip, advice):
    with pytest.raises(ArgumentError, match=advice) as caught:
        slip(classic, english)
    assert isinstance(caught.value, TypeError)


def test_the_message_shows_what_was_given(english):
    with pytest.raises(ArgumentError) as caught:
        deal("classic", english, 1)
    assert str(caught.value) == (
        "expected a Game, such as lexiconia.load_game('classic'), but got 'classic'"
    )


@pytest.mark.parametrize("limit", [-1, 2.5, "3"])
def test_a_limit_is_a_whole_number_from_zero(english, limit):
    rack, words = Rack("CAT", english), WordList(["cat", "at"], english)
    assert [len(rack.best_words(words, sound)) for sound in (0, np.int64(1), None)] == [0, 1, 2]
    with pytest.raises(ArgumentError, match="give 0 or more") as caught:
        rack.best_words(words, limit)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("place", [7, (7,), ("7", "7")])
def test_a_square_is_a_name_or_two_numbers(classic, english, place):
    with pytest.raises(NotationError, match="is not a square"):
        Board(classic, english).play({place: "A"})
