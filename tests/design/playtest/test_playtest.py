import json

import pytest

import lexiconia
from lexiconia import Language, Rack, WordList
from lexiconia.design.playtest import judging
from lexiconia.design.playtest.measuring import _deal_batch, playtest
from lexiconia.engine.compiled_game import Table
from lexiconia.engine.strategy import default_strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.words.starter_list import starter_words

ENGLISH = lexiconia.load("en")
DEAR_E = {"letters": ENGLISH.letters | {"e": 10}}
THREE_VOWELS = {"counts": ENGLISH.counts | {"a": 1, "e": 1, "i": 1, "o": 0, "u": 0}}


@pytest.fixture(scope="module")
def words():
    return WordList(list(starter_words(ENGLISH))[:30_000], ENGLISH)


def play(words, language, game="lexiconia", seed=1):
    table = Table(lexiconia.load_game(game), words.spelt_in(language))
    with Workers() as workers:
        count = 4000 if game == "lexiconia" else 1000
        return playtest(table, default_strategy(ENGLISH), "test", count, seed, workers)


def test_each_deal_scores_what_the_scoring_module_finds(words):
    table = Table(lexiconia.load_game("lexiconia"), words)
    for deal in _deal_batch((table, 1), range(300)):
        (best,) = Rack(table.rack_tiles(deal.rack), ENGLISH).best_words(words, 1)
        assert (best.score, len(best.tiles)) == (deal.score, int(deal.used).bit_count())


@pytest.mark.parametrize("game", ["lexiconia", "classic"])
@pytest.mark.parametrize(
    ("fault", "found"),
    [({}, []), (DEAR_E, ["dominant-tile"]), (THREE_VOWELS, ["too-few-vowels"])],
    ids=["sound", "dear E", "three vowels"],
)
def test_a_planted_fault_is_found_and_a_sound_table_has_none(words, game, fault, found):
    result = play(words, Language(ENGLISH.document | fault), game)
    faults = [finding for finding in judging.findings(result) if finding.is_fault]
    assert [finding.code for finding in faults][:1] == found
    assert all("e" in finding.tiles for finding in faults[:1])


def test_suggest_brings_a_dear_e_down_and_a_fresh_run_confirms_it(words):
    first = play(words, Language(ENGLISH.document | DEAR_E))
    suggestion = judging.suggest(
        first, lambda language, fresh: play(words, language, seed=1 + fresh)
    )
    assert suggestion.changes["e"][1] <= 4
    assert suggestion.is_confirmed


def test_a_few_games_support_no_verdict(words):
    with Workers() as workers:
        table = Table(lexiconia.load_game("classic"), words)
        result = playtest(table, default_strategy(ENGLISH), "test", 20, 1, workers)
    assert [finding.code for finding in judging.findings(result)] == ["too-few-games"]
    assert not judging.suggest(result, lambda *_: result).is_confirmed


def test_a_table_against_itself_differs_in_nothing(write, run):
    groups = "".join(f"{score},{letter}\n" for letter, score in ENGLISH.letters.items())
    options = ["--words", write("words", "at\ncat\nquiz\ntea"), "--games", "200", "--json"]
    done = run("playtest", "-l", "en", "--against", write("same.csv", groups), *options)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["tiles"], set(second["difference"].values())) == (second["tiles"], {0})
    side_by_side = run("playtest", "-l", "en,fr", "--game", "classic", *options).stdout.splitlines()
    assert [json.loads(line)["language"] for line in side_by_side] == ["en", "fr"]
