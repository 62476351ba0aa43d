import json
import signal
import threading
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexiconia
from lexiconia import Board, NotationError, Position, WordList
from lexiconia.engine import Engine
from lexiconia.engine.move_notation import clue_of
from lexiconia.engine.search.analysis import choose
from lexiconia.engine.search.context import Search, unseen_tiles, with_bag
from lexiconia.engine.search.inference import likely_leaves
from lexiconia.scoring.board.board import rack_tile
from lexiconia.scoring.board.position import unseen
from lexiconia.scoring.notation import Play
from lexiconia.scoring.records.gcg import parse_gcg, read_gcg
from lexiconia.scoring.records.replay import replay
from tests.engine.small import GAME, LANGUAGE, LETTERS, WORDS, random_position
from tests.places import outside

ENGLISH, CLASSIC = lexiconia.load("en"), lexiconia.load_game("classic")
CAT = "/".join(["15"] * 7 + ["6CAT6"] + ["15"] * 7)
FEW_WORDS = ["at", "cat", "cats", "scat", "as", "ta", "za", "zas", "tea", "eat", "sea", "ate"]
randoms = st.randoms(use_true_random=True)


def points(rack):
    return sum(LETTERS.get(tile, 0) for tile in rack)


class Minimax:
    """No pruning, no ordering, and the scoring module's board."""

    def __init__(self, engine):
        self.engine, self.value = engine, cache(self.value)

    def value(self, cgp, mine, theirs, bag, passed):
        position = Position(Board.from_cgp(cgp, self.engine._table.game, LANGUAGE), (mine, ()))
        plays = [move.play for move in self.engine.moves(position) if move.play[0] != "-"]
        return max(self.after(play, cgp, mine, theirs, bag, passed) for play in [*plays, "-"])

    def after(self, play, cgp, mine, theirs, bag, passed=False):
        if play == "-":
            return (
                points(theirs) - points(mine)
                if passed
                else -self.value(cgp, theirs, mine, bag, True)
            )
        board = Board.from_cgp(cgp, self.engine._table.game, LANGUAGE)
        play = Play.parse(play, LANGUAGE, join_digraphs=False)
        used = Counter(rack_tile(tile) for tile in play.tiles if tile)
        score, drawn = board.play(play).total, used.total()
        kept = tuple(sorted([*(Counter(mine) - used).elements(), *bag[:drawn]]))
        if not kept:
            return score + 2 * points(theirs)
        return score - self.value(board.to_cgp(), theirs, kept, bag[drawn:], False)


@pytest.mark.parametrize(("rack", "every"), [(2, 1), (3, 5)])  # With few words, tiles get stuck.
@settings(max_examples=15)
@given(random=randoms)
def test_endgames_agree_with_plain_minimax(rack, every, random):
    game = replace(GAME, rack_size=rack, bonus_tiles=rack)
    engine = Engine(game, WordList(list(WORDS)[::every], LANGUAGE))
    position = random_position(Engine(game, WORDS), random, bag=0)
    state = (
        position.board.to_cgp(),
        position.racks[0],
        tuple(sorted(unseen(position).elements())),
        (),
    )
    found, plain = engine.analyze(position, threads=2), Minimax(engine)
    assert (found.best.spread, found.best.exact) == (plain.value(*state, False), True)
    assert plain.after(found.line[0], *state) == found.best.spread


@pytest.mark.parametrize("bag", [1, 2])
@settings(max_examples=4)
@given(random=randoms)
def test_pre_endgames_agree_with_plain_minimax(bag, random):
    game = replace(GAME, rack_size=2, bonus_tiles=2)
    engine = Engine(game, WordList(list(WORDS)[::2], LANGUAGE))
    position = random_position(Engine(game, WORDS), random, bag)
    hidden, plain = unseen(position), Minimax(engine)
    lead, cgp = position.scores[0] - position.scores[1], position.board.to_cgp()
    found = engine.analyze(position, candidates=1000)
    for candidate in found.candidates:
        results = [
            np.sign(
                lead
                + plain.after(
                    candidate.move.play,
                    cgp,
                    position.racks[0],
                    tuple(sorted((hidden - Counter(draw)).elements())),
                    draw,
                )
            )
            for draw in permutations(hidden.elements(), bag)
        ]
        assert candidate.outcomes == pytest.approx([results.count(sign) for sign in (1, 0, -1)])
    assert found.best.win.value == pytest.approx(max(c.win.value for c in found.candidates))


def test_reference_endgames_are_proved():
    engine = Engine(CLASSIC, WordList.read(outside("enable.txt.gz"), ENGLISH))
    rows = [json.loads(line) for line in outside("endgames-en.jsonl").read_bytes().splitlines()]
    for row in rows:
        best = engine.analyze(row["cgp"]).best
        assert (best.spread, best.exact) == (row["spread_gain"], True)


@settings(max_examples=30)
@given(randoms)
def test_exact_is_claimed_only_for_the_true_value(random):
    engine = Engine(replace(GAME, rack_size=5), WORDS)
    position = random_position(engine, random, bag=0)
    hasty, sure = engine.analyze(position, iterations=1).best, engine.analyze(position).best
    assert sure.exact
    assert hasty.spread == sure.spread or not hasty.exact


@settings(max_examples=25)
@given(randoms, st.sampled_from([None, 1, 2]))
def test_changing_hidden_tiles_changes_no_choice(random, bag):
    engine = Engine(GAME, WORDS)
    game = engine._table.state(random_position(engine, random, bag))

    def choice():
        real = with_bag(engine._table, game, random.sample(unseen_tiles(game), game.bag_size))
        real.random = random.getrandbits(60)
        with Search(engine._table, engine._strategy, 20, None, 1, 0) as search:
            move = choose(search, real, None, 8, 2)
        return move.line, move.start, move.used, move.score

    assert choice() == choice()


def test_a_simulation_is_reproducible_and_drops_weak_candidates():
    engine = Engine(CLASSIC, WordList(FEW_WORDS, ENGLISH))
    found = [
        engine.analyze(f"{CAT} AESZQVV/{theirs} 0/10 0", iterations=2000, threads=threads)
        for theirs, threads in (("", 1), ("EEEEEE?", 3))
    ]
    assert found[0] == found[1]
    chances = [candidate.win.value for candidate in found[0].candidates]
    assert chances == sorted(chances, reverse=True)
    assert found[0].candidates[-1].rollouts < 2000


def test_a_tile_that_would_have_scored_more_is_inferred_to_be_absent():
    engine = Engine(CLASSIC, WordList(FEW_WORDS, ENGLISH))
    board = Board.from_cgp(CAT, CLASSIC, ENGLISH)
    board.play("8G ...S")
    board.play("I8 .A")
    position, z = Position(board, (tuple("eeiioou"), ())), engine._table.numbers["z"]
    with Search(engine._table, engine._strategy, 1000, None, 1, 0) as search:
        clue = clue_of(engine._table, position, "I8 .A")
        leaves = likely_leaves(search, engine._table.state(position), clue)
    assert set(leaves["count"]) == {6}
    assert (leaves["tiles"][:, :6] == z).any(axis=1).mean() < 6 / 88 / 3
    assert engine.analyze(position, last_move="-3", iterations=5).best.rollouts == 5
    with pytest.raises(NotationError, match="cannot have been the last move"):
        engine.analyze(position, last_move="8G CATS")


def test_a_finished_game_is_not_analysed():
    with pytest.raises(NotationError, match="over after 6 scoreless turns"):
        Engine(CLASSIC, WordList(FEW_WORDS, ENGLISH)).analyze(f"{CAT} AES/ 0/10 6")


def test_ctrl_c_gives_the_best_so_far():
    engine, position = Engine(CLASSIC, WordList(FEW_WORDS, ENGLISH)), f"{CAT} AEIOUVV/ 0/10 0"
    engine.analyze(position, iterations=1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts without it.
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    found = engine.analyze(position, seconds=600, plies=50, candidates=200)
    assert (found.interrupted, found.best.rollouts > 0) == (True, True)


def test_the_search_player_beats_static_in_games_that_replay(tmp_path):
    engine = Engine(GAME, WORDS)
    match = engine.selfplay(100, ("search", "static"), iterations=30, gcg=tmp_path)
    assert match.win_rate.value > 0.52
    for path in tmp_path.iterdir():
        assert not any(turn.faults for turn in replay(read_gcg(path), GAME, LANGUAGE))


def test_review_copes_with_phonies_and_partly_known_racks():
    record = parse_gcg(
        ">a: ACTSZQV 8G CAT +10 10\n>b: 8G ...X +13 13\n>b: -- -13 0\n>a: ASZQVEE -3 +0 10\n"
        ">b: - +0 0\n>a: ASZQVEE - +0 10\n",
        "game",
    )
    verdicts = list(Engine(CLASSIC, WordList(FEW_WORDS, ENGLISH))._review(record, None, 30, 0, 1))
    assert [verdict.notes for verdict in verdicts] == [
        [],
        [
            "withdrawn, so judged as a pass",
            "not in the word list: catx",
            "the rack is only partly known",
        ],
        ["the tiles exchanged are not known"],
        ["not judged: the rack is not known"],
        [],
    ]
    assert verdicts[-1].best.spread > verdicts[-1].played.spread + 10


def test_analyze_and_review_as_commands(write, run):
    options = ["--words", write("words", "\n".join(FEW_WORDS)), "--iterations", "10", "--json"]
    found = json.loads(run("analyze", f"{CAT} AESZQVV/ 0/10 0", "-l", "en", *options).stdout)
    assert (found["method"], found["best"]) == ("simulation", found["candidates"][0]["play"])
    turn = json.loads(run("review", write("g.gcg", ">a: ACTSZQV 8G AT +4 4"), *options).stdout)
    assert (turn["played"], turn["spread_lost"] > 0) == ("8G AT", True)
