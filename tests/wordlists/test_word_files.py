import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pandas as pd
import pyarrow as pa
import pytest

from lexiconia import ArgumentError, WordList, WordListError
from lexiconia.wordlists import word_files
from lexiconia.wordlists.text_pieces import MOST_LINE_CHARACTERS


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def in_zip(data):
    return zipped({"README.txt": "about", "list/": "", "list/w.txt": data, "__MACOSX/._w": "x"})


PACKERS = [gzip.compress, lzma.compress, bz2.compress, in_zip]


def refusal(path, language):
    with pytest.raises(WordListError) as caught:
        len(WordList.read(path, language))
    return str(caught.value)


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_list_is_read_unless_it_is_damaged(write, english, pack):
    content = pack("cat\ncafé\n".encode("utf-16"))
    assert list(WordList.read(write("words", content), english)) == ["cat", "café"]
    assert "words is a damaged" in refusal(write("words", content[:-9]), english)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (zipped({"en.txt": "cat", "fr.txt": "chat"}), "several files, such as 'en.txt' and"),
        (zipped({}), "is an empty archive"),
        (zipped({"w": "cat"}, zipfile.ZIP_BZIP2), "by an unusual method"),
        (zipped({"[Content_Types].xml": "x"}), "is a spreadsheet"),
        (gzip.compress(in_zip("cat")), "one archive in another; unpack it first"),
        (gzip.compress(tarfile.TarInfo("words").tobuf()), "is a tar"),
        (b"%PDF-1.7\ncat\n", "is a PDF"),
        (b"\x28\xb5\x2f\xfd\ncat\n", "Zstandard archive"),
        (bytes(range(256)) * 9, "is not text"),
    ],
    ids=range(9),
)
def test_other_formats_are_named(write, english, content, complaint):
    assert complaint in refusal(write("words", content), english)


@pytest.mark.parametrize("pack", [bytes, *PACKERS])
@pytest.mark.parametrize(
    ("limit", "value", "complaint"),
    [("MOST_BYTES", 10**6, "more than 1 MB,"), ("MOST_ENTRIES", 1000, "more than 1,000 lines")],
)
def test_a_list_beyond_a_limit_is_refused(
    write, english, monkeypatch, pack, limit, value, complaint
):
    monkeypatch.setattr(word_files, limit, value)
    assert complaint in refusal(write("words", pack(b"abcdefghi\n" * 100_001)), english)


def test_entries_count_towards_the_limit_on_whatever_line(write, english, monkeypatch):
    monkeypatch.setattr(word_files, "MOST_ENTRIES", 3)
    assert "more than 3 entries" in refusal(write("words", "aa ab ad be"), english)
    with pytest.raises(WordListError, match="more than 3 entries"):
        WordList(iter(lambda: "endless", None), english)


def test_an_endless_line_is_refused(write, english):
    content = gzip.compress(b"cat\n" + b"a" * (MOST_LINE_CHARACTERS + 1))
    assert "more than 10,000,000 characters on one line" in refusal(
        write("words", content), english
    )


@pytest.mark.parametrize(
    "entry", ["ice cream", "ice,cream", "ice/s", "# ice", "12 ice", "ice\ncream", "\x1f\x8b"]
)
def test_a_given_text_is_one_entry(english, entry):
    words = WordList([entry, " cat\n", ""], english)
    assert (list(words), sum(map(len, words.dropped.values()))) == (["cat"], 1)


@pytest.mark.parametrize("table", [pd.DataFrame, pa.table])
def test_a_table_gives_its_words_and_not_its_label(english, table):
    assert list(WordList(table({"word": ["cat"]}), english)) == ["cat"]


def test_one_text_is_no_collection(english):
    with pytest.raises(ArgumentError, match="a collection of words"):
        WordList("words.txt", english)


def test_joined_lists_are_each_read_in_their_own_form(write, english):
    paths = [write("a", "CAT a feline\nDOG a canine"), write("b", "café\nParis\n", "cp1252")]
    words = WordList.read_all(paths, english, "cp1252")
    assert list(words) == ["cat", "dog", "café"]
    assert words.digest != WordList.read(paths[0], english).digest


def test_an_entry_too_long_for_a_word_is_dropped(english):
    stack = "a" + "\N{COMBINING ACUTE ACCENT}\N{COMBINING DOT BELOW}" * 200
    assert WordList(["cat", stack], english).dropped == {"of more than 200 characters": [stack]}
