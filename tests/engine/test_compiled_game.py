import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexiconia
from lexiconia import WordList
from lexiconia.engine import Engine
from tests.engine.small import EMPTY, GAME, LANGUAGE, WORDS


@pytest.mark.parametrize(
    ("tag", "game", "complaint"),
    [
        ("vi", "classic", "89 kinds of letter"),
        ("en", "lexiconia", "no board"),
        ("hy", "classic", "no counts"),
    ],
)
def test_what_the_engine_cannot_play_is_refused(tag, game, complaint):
    language = lexiconia.load(tag)
    words = WordList([language.alphabet[0] * 2], language)
    with pytest.raises(lexiconia.LexiconiaError, match=complaint):
        Engine(lexiconia.load_game(game), words).selfplay(2)


def test_a_position_of_another_game_is_refused(classic):
    with pytest.raises(lexiconia.NotationError, match="not one of"):
        Engine(GAME, WORDS).best(lexiconia.Position.from_cgp(f"{EMPTY} A/", classic, LANGUAGE))


@settings(max_examples=200)
@given(st.integers(0, 30), st.integers(0, 2), st.text("AaZ?[]CH/ 0179-.", max_size=3))
def test_no_position_crashes_the_engine(at, length, replacement):
    cgp = "7/3Z3/2A[CH]e2/7/7 AE?/CH 5/-3 2"
    try:
        assert Engine(GAME, WORDS).best(cgp[:at] + replacement + cgp[at + length :]).play
    except lexiconia.NotationError as error:
        assert str(error)  # noqa: PT017
