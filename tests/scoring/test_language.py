import pickle

import pytest

import lexiconia


def test_with_values_changes_only_the_tiles_given_and_only_in_the_copy(english):
    changed = english.with_values({"q": 1})
    assert (changed.score("quiz"), english.score("quiz")) == (13, 22)
    assert changed.counts == english.counts


def test_a_caller_cannot_change_a_language():
    english = lexiconia.load("en")
    english.letters["a"] = 9
    english.document["letters"]["a"] = 9
    with pytest.raises(TypeError):
        english.values["a"] = 9
    assert pickle.loads(pickle.dumps(english)).values["a"] == english.values["a"] == 1


def test_a_language_has_a_bag_only_if_its_table_has_counts(english):
    assert (english.has_bag, lexiconia.load("hy").has_bag) == (True, False)


@pytest.mark.parametrize("tag", ["en", "es"])
@pytest.mark.parametrize("value", [None, float("nan"), b"a"])
def test_what_is_not_text_is_not_a_word(tag, value):
    language = lexiconia.load(tag)
    for call in (language.score, language.tiles, lexiconia.Rack("A", language).can_make):
        with pytest.raises(lexiconia.WordError, match="is not a word"):
            call(value)
