import numpy as np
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
        pd.Index,
        pd.CategoricalIndex,
        pd.Categorical,
        pd.array,
        np.array,
        lambda words: np.array(words).reshape(-1, 1),
        lambda words: pd.DataFrame({"word": words}),
        lambda words: pd.Series(words, dtype=pd.ArrowDtype(pa.string())),
        lambda words: pd.Series(words, dtype="string[python]"),
        lambda words: pa.table({"word": words}),
        lambda words: pa.record_batch({"word": words}),
        lambda words: pa.array(words).dictionary_encode(),
        lambda words: dict.fromkeys(words).keys(),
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


@pytest.mark.parametrize("table", [pd.DataFrame, pa.table, lambda c: pd.DataFrame(c).to_numpy()])
def test_score_many_refuses_several_columns(english, table):
    with pytest.raises(lexiconia.ArgumentError, match=r"one column .* shape \(1, 2\)"):
        english.score_many(table({"word": ["cat"], "tag": ["noun"]}))


@pytest.mark.parametrize("single", ["cat", b"cat", None, 3, np.array("cat")])
def test_score_many_refuses_what_is_no_collection(english, single):
    with pytest.raises(lexiconia.ArgumentError, match="collection of words"):
        english.score_many(single)


def test_a_masked_row_is_missing(english):
    words = np.ma.array(["cat", "dog"], mask=[False, True])
    assert english.score_many(words, missing=True).tolist() == [5, pd.NA]
