from contextlib import nullcontext

import pytest

from lexiconia import Board, NotationError, Position, load, load_game
from lexiconia.scoring.board.position import check_possible

EMPTY = "/".join(["15"] * 15)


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
def test_cgp_keeps_digraphs_and_blanks_in_any_script(classic, tag, play, row):
    board = Board(classic, load(tag))
    board.play(play)
    cgp = f"{board.to_cgp()} ?/ 12/-3 1 lm -3;"
    assert cgp.split("/")[7] == row
    assert Position.from_cgp(cgp, classic, load(tag)).to_cgp() == cgp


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
def test_a_malformed_or_impossible_position_says_what_is_wrong(classic, english, cgp, complaint):
    with pytest.raises(NotationError, match=complaint):
        check_possible(Position.from_cgp(cgp, classic, english))


@pytest.mark.parametrize(
    ("operations", "tag", "refusal"),
    [
        ("bb 50; ld english; lex CSW21;", "en-x-super", None),
        ("ld our_tiles_en;", "en", None),
        ("ld our_own_tiles;", "en", "no known language; if they are those of en, write 'ld en;'"),
        ("bb many;", "en", "bonus is 'many'; write a number"),
        ("lex FRA20; ld french;", "en", "those of fr, not en"),
        ("lex FRA20;", "en", r"by its word list 'FRA20'\) are those of fr, not en"),
        ("lex FRA20;", "fr", None),
        ("lex FRA20; ld english;", "en", None),
        ("lex MYWORDS;", "fr", None),
        ("lex TWL_lexiconia_es;", "es", None),
        ("lex TWL_lexiconia_es;", "en", "those of es, not en"),
        ("ld english_lexiconia_es;", "en", "those of es, not en"),
        ("ld english_super;", "en", "those of en-x-super, not en"),
    ],
)
def test_a_positions_bonus_and_tiles_must_be_those_in_use(operations, tag, refusal):
    cgp = f"{EMPTY} CAT/ 0/0 0 {operations} lm pass; lm ex.2;"
    with pytest.raises(NotationError, match=refusal) if refusal else nullcontext():
        position = Position.from_cgp(cgp, load_game("classic"), load(tag))
        assert position.last_move == "pass"


def test_a_stated_bonus_is_written_again(classic, english):
    cgp = f"{'/'.join(['15'] * 15)} CAT/ 0/0 0 bb 35;"
    assert Position.from_cgp(cgp, classic, english).to_cgp() == cgp
