import pytest

from lexiconia import Board, IllegalPlayError, NotationError, Position, WordList, load, load_game
from lexiconia.scoring.board.position import check_possible

CLASSIC, ENGLISH = load_game("classic"), load("en")
EMPTY = "/".join(["15"] * 15)


@pytest.fixture
def board():
    board = Board(CLASSIC, ENGLISH)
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


def test_super_has_quadruple_squares():
    cgp = "/".join(["1A19", *["21"] * 20])
    assert Board.from_cgp(cgp, load_game("super"), ENGLISH).score("1A Z.").total == 44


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
def test_an_illegal_play_says_why_and_changes_nothing(board, play, rack, reason):
    board.words, before = WordList(["horn", "horns", "oh"], ENGLISH), board.to_cgp()
    with pytest.raises(IllegalPlayError) as caught:
        board.play(play, rack)
    assert (caught.value.reason, board.to_cgp()) == (reason, before)


def test_the_first_play_covers_the_start():
    with pytest.raises(IllegalPlayError, match="start square, H8"):
        Board(CLASSIC, ENGLISH).play("8A HORN")


@pytest.mark.parametrize(
    ("tag", "play", "row"),
    [
        ("ca", "8H AnyS", "7A[ny]S5"),
        ("es", "8H C H[RR]", "7CH[RR]5"),
        ("he", "8H ש[?ל]", "7ש[?ל]6"),
        ("tr", "8H İıI", "7İıI5"),
        ("tlh", "8H qQ", "7qQ6"),
    ],
)
def test_cgp_keeps_digraphs_and_blanks_in_any_script(tag, play, row):
    board = Board(CLASSIC, load(tag))
    board.play(play)
    cgp = f"{board.to_cgp()} ?/ 12/-3 1 lm -3;"
    assert cgp.split("/")[7] == row
    assert Position.from_cgp(cgp, CLASSIC, load(tag)).to_cgp() == cgp


def test_a_board_prints_legibly(board):
    lines = str(board).splitlines()
    assert (lines[0], lines[8]) == (
        "   A B C D E F G H I J K L M N O",
        " 8 = . . ' . H O R N . . ' . . =",
    )


@pytest.mark.parametrize(
    ("cgp", "complaint"),
    [
        ("", "not a position"),
        ("15/15 A/ 0/0 0", "2 row"),
        (f"14A1{EMPTY[2:]} A/", "row 1 has 16 squares"),
        (f"{EMPTY} A/ 0-0 0", "not two scores"),
        (f"{EMPTY} Ж/", "not a tile in en"),
        (f"{EMPTY} ABCDEFGH/", "8 tiles"),
        (f"{EMPTY} Z/Z", "2 of the tile Z"),
        (f"AT13{EMPTY[2:]} A/", "none on the start square"),
        (f"AT13{EMPTY[2:21]}7AT6{EMPTY[23:]} A/", "A1 is not connected"),
    ],
    ids=range(9),
)
def test_a_malformed_or_impossible_position_says_what_is_wrong(cgp, complaint):
    with pytest.raises(NotationError, match=complaint):
        check_possible(Position.from_cgp(cgp, CLASSIC, ENGLISH))
