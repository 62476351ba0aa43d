from dataclasses import replace

import pytest

from lexiconia import Board, IllegalPlayError, NotationError, WordList, load_game
from lexiconia.scoring.notation import Square, Tile


@pytest.fixture
def board(classic, english):
    board = Board(classic, english)
    assert str(board.play("8F HORN")) == "horn 14 (2W at H8) = 14"
    return board


def test_premiums_count_only_under_new_tiles(board):
    assert board.play("H6 FARM").total == 9
    assert str(board.play("10F PASTE")) == "paste 15 (3L at F10) (3L at J10) + farms 10 = 25"


def test_a_premium_counts_in_both_words(board):
    words = board.score({"G9": "X", (8, 7): "E"}).words
    assert [(word.word, word.score) for word in words] == [("xe", 17), ("ox", 17), ("re", 2)]


def test_word_premiums_multiply_and_a_blank_is_worth_nothing(board):
    board.play("H5 STAR")
    assert board.score("5E QUI.lIN").words[0].score == (10 + 1 + 1 + 1 + 0 + 1 + 1) * 4


def test_the_bonus_needs_seven_tiles_and_not_just_an_empty_rack(board):
    assert board.score("8F HORNS", rack="S").bonus == 0
    assert board.score("J2 RETAINS", rack="AEINRST").bonus == 50


def test_super_has_quadruple_squares(english):
    cgp = "/".join(["1A19", *["21"] * 20])
    assert Board.from_cgp(cgp, load_game("super"), english).score("1A Z.").total == 44


@pytest.mark.parametrize(
    ("play", "rack", "reason"),
    [
        ("8J SWEATER", None, "off-board"),
        ({(-1, 0): "A"}, None, "off-board"),
        ("8F CORNS", None, "occupied"),
        ("8F HORN.S", None, "gap"),
        ({"J8": "S", "L8": "S"}, None, "gap"),
        ({"J8": "S", "K9": "S"}, None, "not-in-line"),
        ("1A HORN", None, "not-connected"),
        ("8F HORN", None, "too-short"),
        ("8F HORNS", "AB?", "not-on-rack"),
        ("8F hornets", None, "not-on-rack"),
        ("9I OH", None, "not-a-word"),
    ],
)
def test_an_illegal_play_says_why_and_changes_nothing(english, board, play, rack, reason):
    board.words, before = WordList(["horn", "horns", "oh"], english), board.to_cgp()
    with pytest.raises(IllegalPlayError) as caught:
        board.play(play, rack)
    assert (caught.value.reason, board.to_cgp()) == (reason, before)


def test_the_first_play_covers_the_start(classic, english):
    with pytest.raises(IllegalPlayError, match="start square, H8"):
        Board(classic, english).play("8A HORN")


def test_a_board_prints_legibly(board):
    lines = str(board).splitlines()
    assert (lines[0], lines[8]) == (
        "   A B C D E F G H I J K L M N O",
        " 8 = . . ' . H O R N . . ' . . =",
    )


def test_a_word_with_a_tile_that_the_list_lacks_is_not_a_word(classic, english, spanish):
    board = Board(classic, english, WordList(["casa"], spanish))
    with pytest.raises(IllegalPlayError, match="not in the word list: 'kit'"):
        board.play("8H KIT")


def test_a_placement_holds_only_the_new_tiles(board):
    assert board.placement("8F HORNs") == ({Square(7, 9): Tile("s", blank=True)}, True)


def test_only_a_play_changes_a_boards_tiles(board):
    board.copy().play("8F HORNS")
    with pytest.raises(TypeError):
        board.tiles[Square(0, 0)] = Tile("a")
    assert [tile.letter for tile in board.tiles.values()] == list("horn")


def test_the_least_length_holds_for_every_word_and_bonuses_count_the_tiles_played(english, classic):
    board = Board(replace(classic, min_length=3, length_bonuses=((2, 5), (4, 30))), english)
    with pytest.raises(IllegalPlayError, match="a word needs 3 tiles or more: 'at'"):
        board.play("8G AT")
    assert board.play("8G CAT").bonus == 5
    assert board.score("8G ...S").bonus == 0
    with pytest.raises(IllegalPlayError, match="'to'") as caught:
        board.play("9I OAK")
    assert caught.value.reason == "too-short"


def test_a_square_cannot_be_given_two_tiles(classic, english):
    with pytest.raises(NotationError, match="H8 is given twice"):
        Board(classic, english).play({"H8": "A", "8H": "B", "I8": "E"})
