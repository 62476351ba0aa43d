from dataclasses import replace

from lexiconia import WordList
from lexiconia.engine import Engine
from lexiconia.engine.learning.training import rules_hash, train
from lexiconia.engine.strategy import parse_strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.words.starter_list import starter_words
from tests.engine.small import trained


def test_training_gives_the_same_on_any_number_of_threads():
    assert trained(threads=1) == trained(threads=2)


def test_a_short_training_learns_to_keep_blanks_and_beats_greedy(english, classic):
    engine = Engine(classic, WordList(list(starter_words(english))[:20_000], english))
    with Workers() as workers:
        learnt = train(engine.compiled, workers, games=600, seed=1, on_resume=print).document
    assert max(learnt["worth"], key=learnt["worth"].get) == "?"
    engine.strategy = parse_strategy(learnt, english)
    wins = engine.selfplay(1500, ("static", "greedy"), seed=9).win_rate
    assert wins.value - wins.margin > 0.5


def test_the_hash_of_the_rules_is_that_of_released_strategies_until_a_later_rule_is_used(classic):
    assert rules_hash(classic) == "429b425048d987a3"
    later = [replace(classic, min_length=3), replace(classic, length_bonuses=((5, 1),))]
    assert len({rules_hash(game) for game in (classic, *later)}) == 3
