import csv

import pytest

from lexiconia import NotationError, load, load_game
from lexiconia.scoring.board.gcg import Kind, read_gcg
from lexiconia.scoring.board.replay import recorded_moves, replay
from tests.places import outside

GAME = """#player1 é Player 1
#player2 b Player 2
>é: AHNORST 8f HORN +14 14 HORN
>b: AFMPSTE  h6  FARM  +9 9
#note A note that
> goes on.
>é: AEPSTQZ 10F PASTE +25 39
>é: AEPSTQZ --  -25 14
>b: EPSTUUV -UUV +0 9
>é: 10F PAsTE +23 37
>é: QZ (challenge) +5 42
>b: EPST? -2 +0 9
>b: (time) -10 -1
>é: (EPST?) +12 54
"""


def faults(path, tag="en"):
    turns = list(replay(read_gcg(path), load_game("classic"), load(tag)))
    placements = sum(turn.event.kind == Kind.PLACEMENT for turn in turns)
    return placements, [(turn.event.line, fault) for turn in turns for fault in turn.faults]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_a_right_record_agrees(write, encoding):
    assert faults(write("game.gcg", GAME.replace("\n", "\r\n"), encoding)) == (4, [])


@pytest.mark.parametrize(
    ("right", "wrong", "line", "complaint"),
    [
        ("+9 9", "+8 9", 4, "recorded +8, but it scores +9 (farm 9 = 9)"),
        ("+9 9", "+9 19", 4, "the total is recorded as 19, but comes to 9"),
        ("AFMPSTE", "AXMPSTE", 4, "h6 FARM uses tiles that are not on the rack: F"),
        ("10F PAsTE", "1A PAsTE", 10, "1A PAsTE is illegal: the play is not connected to any tile"),
        ("-25 14", "-20 14", 8, "recorded -20, but it scores -25"),
        ("+12 54", "+6 48", 14, "recorded +6, but it scores +12"),
    ],
)
def test_one_slip_is_one_disagreement_on_its_line(write, right, wrong, line, complaint):
    assert faults(write("game.gcg", GAME.replace(right, wrong)))[1] == [(line, complaint)]


def test_quackles_unknown_rack_is_no_rack_on_a_challenge_and_seven_tiles_on_a_play(write):
    spanish = ">a: AEIOSST 8G ES +4 4\n>a: UNKNOWN (challenge) +5 9"
    assert faults(write("es.gcg", spanish), "es") == (1, [])
    _, [(_, fault)] = faults(write("en.gcg", ">a: UNKNOWN 8G NOT +6 6"))
    assert fault.endswith("not on the rack: T")


def test_a_malformed_turn_names_its_line(write):
    with pytest.raises(NotationError, match=r"game\.gcg:4: .* is not a turn"):
        faults(write("game.gcg", GAME.replace("+9 9", "+9")))


def test_recorded_games_agree():
    folder = outside("games")
    games = list(csv.DictReader((folder / "index.csv").read_text("utf-8").splitlines()))
    assert sum(int(game["placements"]) for game in games) == 585
    for game in games:
        assert faults(folder / game["file"], game["language"]) == (int(game["placements"]), []), (
            game
        )


def test_after_many_wrong_totals_the_right_one_is_still_accepted(write):
    wrong = "".join(f">a: AB - +0 {total}\n" for total in range(1, 1001))
    _, found = faults(write("game.gcg", wrong + ">a: AB - +0 0\n"))
    assert [line for line, _ in found] == list(range(1, 1001))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (GAME + "#" * 4_000_000, "more than 4 MB"),
        (">a: AB - +0 0\n" * 50_001, "more than 50,000 turns"),
        ("".join(f">p{n}: AB - +0 0\n" for n in range(101)), "more than 100 players"),
        (f">a: {'A' * 1000} - +0 0", "is not a turn"),
    ],
    ids=range(4),
)
def test_a_record_beyond_a_limit_is_refused(write, text, complaint):
    with pytest.raises(NotationError, match=complaint):
        read_gcg(write("game.gcg", text))


def test_a_rack_has_digraphs_without_brackets_if_the_plays_do(write):
    game = write("game.gcg", ">a: CHEAIOST 8G CHE +12 12\n")
    assert faults(game, "es") == (1, [])


def test_an_exchange_of_unseen_tiles_is_known_by_its_size(write):
    record = read_gcg(write("game.gcg", ">a: AB_____ -___ +0 0\n>b: ACT 8G CAT +10 10\n"))
    exchange, play = recorded_moves(record, load_game("classic"), load("en"))
    assert (exchange.move(), play.last_move) == (None, "-3")
