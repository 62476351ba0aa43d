import pytest

import lexiconia
from lexiconia import Language
from lexiconia.design.playtest.judging import findings


@pytest.mark.parametrize(("game", "games"), [("lexiconia", 4000), ("classic", 1000)])
@pytest.mark.parametrize(
    ("key", "changes", "found"),
    [
        ("letters", {}, []),
        ("letters", {"e": 10}, ["dominant-tile"]),
        ("counts", {"a": 1, "e": 1, "i": 1, "o": 0, "u": 0}, ["too-few-vowels"]),
    ],
    ids=["sound", "dear E", "three vowels"],
)
def test_a_planted_fault_is_found_and_a_sound_table_has_none(
    play, game, games, key, changes, found
):
    document = lexiconia.load("en").document
    document[key] |= changes
    result = play(Language(document), game=game, games=games)
    faults = [finding for finding in findings(result) if finding.is_fault]
    assert [finding.code for finding in faults][:1] == found
    assert all("e" in finding.tiles for finding in faults[:1])


def test_a_few_games_support_no_verdict(play):
    result = play(game="classic", games=20)
    assert [finding.code for finding in findings(result)] == ["too-few-games"]
