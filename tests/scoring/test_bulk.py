import pandas as pd
import pyarrow as pa
import pytest

import lexiconia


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
def test_score_many_takes_any_collection(english, collection, last):
    assert english.score_many(collection(["Cabbage", "", last])).tolist() == [14, 0, 22]
    assert english.score_many([]).tolist() == []


@pytest.mark.parametrize("bad", ["a1", None])
def test_score_many_names_the_row_or_marks_it(english, bad):
    words = pd.Series(["a", bad], index=["x", "y"])
    with pytest.raises(lexiconia.WordError, match=r"row 1 \(index y\)") as caught:
        english.score_many(words)
    assert caught.value.row == 1
    assert english.score_many(words, missing=True).tolist() == [1, pd.NA]
