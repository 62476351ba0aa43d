import gzip
from itertools import product

import pytest

import lexiconia
from lexiconia.design.corpus import Corpus, CorpusError
from lexiconia.design.derive.letter_use import tile_shares, vocabulary_of

COUNTS = {"chorro": 100, "calle": 300, "niño": 1000}
TEXT = "".join(f"{word.title()}, {word}\n" * (count // 2) for word, count in COUNTS.items())


def shares(path):
    return tile_shares(Corpus("es", [path]), lexiconia.load("es").spelling)


def test_tiles_are_counted_through_the_spelling_rules(write):
    found = shares(write("text", TEXT))
    assert found["ll"] / found["ch"] == pytest.approx(3**0.75)
    assert (found["h"], found["l"], found["r"]) == (0, 0, 0)


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(TEXT.encode(), mtime=0),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.replace("\n", " "),
        "word,count\r\nchorro,100\r\ncalle,300\r\nniño,1000\r\n",
        "Spanish\nsep=;\nword;n\n;\nchorro;100\ncalle;300\nniño;1.000",
        "# counts\n    100 chorro\n    300 calle\n   1000 niño",
        "1\tniño\t1,000\n2\tcalle\t300\n3\tchorro\t100\n",
    ],
    ids=range(8),
)
def test_every_form_of_a_corpus_gives_the_same_shares(write, content):
    assert shares(write("folder/deep/corpus", content).parents[1]) == pytest.approx(
        shares(write("text", TEXT))
    )


def test_a_long_word_list_gives_the_shares_of_its_letters(write):
    words = map("".join, product("aeiosntd", repeat=6))
    found = shares(write("list", "\n".join(words) + " z z\n"))
    assert (found["a"], found["z"]) == (pytest.approx(1 / 8), 0)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("hola mundo", "too small"),
        ("", "too small"),
        ("слово " * 500, "right language"),
        (bytes(range(256)) * 9, "not text"),
    ],
    ids=range(4),
)
def test_a_corpus_that_cannot_be_judged_by_is_refused(write, content, complaint):
    with pytest.raises(CorpusError, match=complaint):
        shares(write("text", content))


def test_a_rule_that_ignores_line_ends_does_not_join_words(write):
    document = lexiconia.load("es").document
    document["spelling"]["ignore"] = ["\n"]
    path = write("text", TEXT)
    assert tile_shares(Corpus("es", [path]), lexiconia.Language(document).spelling) == shares(path)


def test_a_large_corpus_is_sampled_fairly(write):
    words = ["".join(letters) for letters in product("abcdefghijklm", repeat=5)]
    vocabulary = vocabulary_of(Corpus("qaa", [write("list", "\n".join(words))]))
    assert len(vocabulary) <= 200_000 < len(words)
    for initial in "am":  # The start of a sorted list and its end.
        weight = sum(weight for word, weight in vocabulary.items() if word[0] == initial)
        assert weight == pytest.approx(len(words) / 13, rel=0.03)


def test_punctuation_around_a_word_is_no_part_of_it(write):
    text = "“one,” one. two (c'hoar) 12 " * 100
    assert list(vocabulary_of(Corpus("qaa", [write("text", text)]))) == ["one", "two", "c'hoar"]
