"""A user's program, written against the second release. It is never edited, only added to."""

import lexiconia

FIRST_VERSION = "0e2008e7c880c622"  # In it, CH scored 4.
STORED_BAG = """
{"format": 1, "bag": "e5c35046aaa11d06", "rules": {"rack": 4, "exchange_minimum": 4}, "tiles":
"a c ch a h t ? a t ch a a a t t a ch t t t", "seed": "214d29a58103a65974cb398eb4f16c27"}
"""


def main(artifacts):
    language = lexiconia.load("xx", artifacts)
    first = lexiconia.load("xx", artifacts, fingerprint=FIRST_VERSION)
    dearer = lexiconia.load("xx-x-dear", artifacts)
    assert [version.score("chat") for version in (first, language, dearer)] == [6, 7, 8]

    game, words = lexiconia.load_game("tiny", artifacts), lexiconia.load_words("xx", artifacts)
    assert sorted(words) == ["at", "cat", "chat", "qat", "tact"]
    rack = lexiconia.Rack("A T T ?", language, game)
    verdicts = [lexiconia.judge(word, rack, words) for word in ("qat", "tact", "at", "act")]
    assert [verdict.score for verdict in verdicts[:2]] == [2 + 2, 3 + 7]
    assert [verdict.reason for verdict in verdicts[2:]] == ["too-short", "not-a-word"]

    bag = lexiconia.Bag.from_json(STORED_BAG, language, game)
    assert (len(bag), bag.draw(4)) == (20, ("a", "c", "ch", "a"))
    return "all held"
