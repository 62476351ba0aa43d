import json
from dataclasses import replace

import numpy as np
import pytest

import lexiconia
from lexiconia import WordList
from lexiconia.design.import_export.engine_files import magpie_files
from lexiconia.engine import Engine
from lexiconia.scoring.notation import write_rack
from tests.engine.small import (
    GAME,
    LANGUAGE,
    WORDS,
)
from tests.places import ROOT, outside

# Quackle's English worths (data/strategy/default_english/worths), the best tile first.
QUACKLE_ORDER = "?szxehacmdrntliopkybfjguwvq"


def test_the_shipped_english_worths_rank_like_quackles():
    worth = json.loads((ROOT / "artifacts/strategy/en.json").read_bytes())["worth"]
    ours = sorted(worth, key=worth.get, reverse=True)
    assert np.corrcoef(range(27), [ours.index(tile) for tile in QUACKLE_ORDER])[0, 1] >= 0.85


@pytest.mark.parametrize(("rack", "games", "least"), [(7, 2000, 0.62), (13, 400, 0.52)])
def test_the_shipped_english_strategy_beats_greedy(english, classic, rack, games, least):
    engine = Engine(
        replace(classic, rack_size=rack), WordList.read(outside("enable.txt.gz"), english)
    )
    assert engine.selfplay(games, ("static", "greedy"), seed=77).win_rate.value > least


def test_exported_leaves_are_those_that_the_engine_plays_by():
    engine = Engine(replace(GAME, rack_size=7), WORDS)
    lines = magpie_files(LANGUAGE, engine.strategy)["magpie/lexica/TWL_lexiconia_xx.csv"]
    exported = {leave: float(value) for leave, value in (line.split(",") for line in lines)}
    for move in engine.moves("7/7/7/7/7 AAC[CH]EZ?/"):
        if len(move.leave) > 0 and move.play != "-":
            leave = write_rack(lexiconia.Rack(move.leave + "[A]", LANGUAGE).tiles[:-1], LANGUAGE)
            assert exported["?" * leave.count("?") + leave.replace("?", "")] == pytest.approx(
                move.equity - move.score, abs=0.04
            )
    assert "ZZZ" not in exported
