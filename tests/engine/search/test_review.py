from lexiconia import WordList
from lexiconia.engine import Engine
from lexiconia.scoring.records.gcg import parse_gcg
from tests.engine.small import FEW_WORDS


def test_review_copes_with_phonies_and_partly_known_racks(english, classic):
    record = parse_gcg(
        ">a: ACTSZQV 8G CAT +10 10\n>b: 8G ...X +13 13\n>b: -- -13 0\n>a: ASZQVEE -3 +0 10\n"
        ">b: - +0 0\n>a: ASZQVEE - +0 10\n",
        "game",
    )
    engine = Engine(classic, WordList(FEW_WORDS, english))
    verdicts = list(engine.review(record, iterations=30, threads=1))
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
    assert verdicts[-1].spread_lost > 10
