import gzip

import pytest

from lexiconia import Language, WordList, WordListError, load

PLAIN = "cat\ncafé\ndog\n"


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.title().encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        gzip.compress(PLAIN.encode(), mtime=0),
        "# animals\n\n cat \ncafé # and a drink\ndog\ndog",
        "CAT a feline [n -S]\nCAFÉ a place\nDOG\tto follow",
        'word,count\n"cat",12\ncafé,3\ndog,1',
        "  12 cat\n   3 café\n   1 dog",
        "3\ncat/SM\ncafé/S\ndog",
        "cat, café, dog",
    ],
    ids=range(10),
)
def test_ordinary_lists_read_alike(write, content):
    words = WordList.read(write("words", content), load("en"))
    assert (list(words), words.dropped) == (["cat", "café", "dog"], {})
    assert "CAFE" in words


def test_what_is_dropped_is_reported_with_its_reason():
    words = WordList(["a", "cat", "cat's", "Paris", "NASA", "ice cream", "dog"], load("en"))
    assert words.summary() == (
        "the word list: 2 words\n"
        "  dropped 2 as proper names or abbreviations: 'Paris', 'NASA'\n"
        "  dropped 1 of a single tile: 'a'\n"
        "  dropped 2 with a character that has no tile: 'cat's', 'ice cream'"
    )


def test_german_nouns_are_not_names():
    assert list(WordList(["Straße", "laufen", "ADAC"], load("de"))) == ["Straße", "laufen"]


@pytest.mark.parametrize(
    "content", [b"", "слово", gzip.compress(b"cat", mtime=0)[:-6]], ids=range(3)
)
def test_an_unusable_list_is_refused(write, content):
    with pytest.raises(WordListError):
        len(WordList.read(write("words", content), load("en")))


def test_a_list_is_sifted_only_when_its_words_are_needed(english):
    words = WordList(["cat"], english)
    assert words.digest != WordList(["dog"], english).digest
    assert not words.is_sifted
    assert "cat" in words
    assert words.is_sifted


def test_the_same_entries_can_be_spelt_in_another_language(english, spanish):
    words = WordList(["che", "kit"], english).spelt_in(spanish)
    assert list(words) == ["che"]
    assert (words.has_tiles(["ch", "e"]), words.has_tiles(["c", "h", "e"])) == (True, False)


@pytest.mark.parametrize("rule", [{"ignore": ["\n"]}, {"replace": {"t\nd": "x", "\n": "s"}}])
def test_a_rule_about_line_ends_does_not_join_words(english, rule):
    document = english.document
    document["spelling"] |= rule
    assert list(WordList(["cat", "dog"], Language(document))) == ["cat", "dog"]


def test_every_dropped_entry_is_listed_however_many_there_are(english):
    numbers = [f"{number:020}" for number in range(300_000)]
    (dropped,) = WordList(["cat", *numbers], english).dropped.values()
    assert dropped == numbers
