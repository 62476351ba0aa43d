from dataclasses import replace

import pytest

from lexiconia import Board, NotationError, Position, WordList
from lexiconia.engine import Engine
from lexiconia.engine.search.budget import Budget
from lexiconia.engine.search.clues import read_clue
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.inference import likely_leaves
from tests.engine.small import CAT, FEW_WORDS


def test_a_tile_that_would_have_scored_more_is_inferred_to_be_absent(english, classic):
    engine = Engine(classic, WordList(FEW_WORDS, english))
    board = Board.from_cgp(CAT, classic, english)
    board.play("8G ...S")
    board.play("I8 .A")
    position, z = Position(board, (tuple("eeiioou"), ())), engine.compiled.numbers["z"]
    with Search(engine.compiled, engine.strategy, Budget(iterations=1000, threads=1)) as search:
        clue = read_clue(engine.compiled, replace(position, last_move="I8 .A"))
        leaves = likely_leaves(search, engine.compiled.state_of(position), clue)
    assert set(leaves["count"]) == {6}
    assert (leaves["tiles"][:, :6] == z).any(axis=1).mean() < 6 / 88 / 3
    assert engine.analyze(position, last_move="-3", iterations=5).best.rollouts == 5
    with pytest.raises(NotationError, match="cannot have been the last move"):
        engine.analyze(position, last_move="8G CATS")


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        *[(form, ("cat", 0)) for form in ("8G CAT", "8G.CAT", "8g CAT +10")],
        *[(form, ("t", 0)) for form in ("8G ..T", "8G...T", "8G.(CA)T 5")],
        *[(form, ("", 2)) for form in ("-2", "ex.2", "ex.QV", "exchange 2")],
        *[(form, None) for form in ("pass", "phony.8G.CATZ", "challenge 8G CATZ 30")],
    ],
)
def test_the_last_move_is_read_in_the_forms_of_cgp(english, classic, written, seen):
    engine = Engine(classic, WordList(["cat", "at"], english))
    board = "/".join(["15"] * 7 + ["6CAT6"] + ["15"] * 7)
    clue = read_clue(
        engine.compiled, engine.read_position(f"{board} AEINRST/ 0/10 0 lm {written};")
    )
    letters = clue and "".join(engine.compiled.letters[tile] for tile in clue.played)
    assert (clue and (letters, clue.exchanged)) == seen
