import unicodedata

import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexiconia
from lexiconia.etl.build import build
from lexiconia.etl.diagnostics import Report


def plain_score(language, word):
    try:
        return sum(language.letters[tile] for tile in language.tiles(word))
    except lexiconia.NoTileError:
        return None


def quick_score(language, word):
    try:
        return language.score(word)
    except lexiconia.NoTileError:
        return None


def agree(language, random):
    rules = language.spelling.rules
    pieces = [*language.alphabet, *"".join(language.alphabet).upper()]
    pieces += [piece.replace("|", "") for piece in rules.breaks] + [*rules.replace]
    oddities = [*rules.ignore, *"éÜİıßŀſ?.\n\0\u0301\u3099ำ각\u1161", *pieces[:5]]
    words = ["".join(random.choices(pieces, k=random.randrange(7))) for _ in range(40)]
    words += [word[:2] + random.choice(oddities) + word[2:] for word in words]
    words += [unicodedata.normalize("NFD", word) for word in words[:10]] + [pieces[0] * 300]
    expected = [plain_score(language, word) for word in words]
    assert [quick_score(language, word) for word in words] == expected
    assert pd.Series(language.score_many(words, missing=True)).equals(
        pd.Series(expected, dtype="Int64")
    )


@pytest.mark.parametrize("tag", lexiconia.languages())
@settings(max_examples=4)
@given(random=st.randoms(use_true_random=True))
def test_fast_paths_agree_with_the_plain_one(tag, random):
    agree(lexiconia.load(tag), random)


@settings(max_examples=5)
@given(random=st.randoms(use_true_random=True))
def test_they_agree_where_a_rule_rewrites_tiles(write, tmp_path, random):
    table = write("xx.yaml", "1: [P, H]\n9: [F]\nspelling: {replace: {ph: f}}")
    build([table], tmp_path / "out", Report())
    agree(lexiconia.load("xx", "out"), random)


@pytest.mark.parametrize("last", ["quiz", "quíz"])
@pytest.mark.parametrize(
    "collection",
    [
        list,
        iter,
        pd.Series,
        lambda words: pd.Series(words, dtype=object),
        lambda words: pd.Series(words, dtype="category"),
        lambda words: pa.array(["skip", *words])[1:],
        lambda words: pa.chunked_array([words[:1], [], words[1:]], pa.large_string()),
    ],
)
def test_score_many_takes_any_collection(collection, last):
    english = lexiconia.load("en")
    assert english.score_many(collection(["Cabbage", "", last])).tolist() == [14, 0, 22]
    assert english.score_many([]).tolist() == []


@pytest.mark.parametrize("bad", ["a1", None])
def test_score_many_names_the_row_or_marks_it(bad):
    words, english = pd.Series(["a", bad], index=["x", "y"]), lexiconia.load("en")
    with pytest.raises(lexiconia.WordError, match=r"row 1 \(index y\)") as caught:
        english.score_many(words)
    assert caught.value.row == 1
    assert english.score_many(words, missing=True).tolist() == [1, pd.NA]
