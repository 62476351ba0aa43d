from lexiconia import load
from lexiconia.scoring.words.starter_list import starter_words, word_frequencies


def test_the_starter_list_has_no_short_junk():
    words = starter_words(load("en"))
    assert all(word in words for word in ("of", "cat", "cabbage"))
    assert not any(word in words for word in ("xx", "www", "km", "qa", "sooo"))


def test_wordfreq_never_stands_in_with_a_neighbouring_language():
    assert [word_frequencies(tag) for tag in ("gl", "af", "ja-Latn", "xx")] == [None] * 4
    assert "ikke" in word_frequencies("no")
