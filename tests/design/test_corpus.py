import bz2
import gzip
import lzma
import os
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexiconia
from lexiconia.design.corpus import Corpus, CorpusError, count_words, likely_use
from lexiconia.design.derive.proposal import Targets, derive
from lexiconia.design.derive.scores_and_counts import as_in_text
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.hunspell.file_pair import pair_at

COUNTS = {"the": 12000, "cat": 3050, "sat": 200, "down": 10}
TAGS = {"the": "DET", "cat": "NOUN", "sat": "VERB", "down": "ADV"}


def counts_in(path):
    found = {}
    for batch in Corpus("en", [path]).batches():
        found |= zip(batch.lines.split("\n"), batch.counts.tolist(), strict=True)
    return found


def lines(form):
    return [
        form.format(word=word, count=count, rank=rank, tag=TAGS[word], share=count / 15260)
        for rank, (word, count) in enumerate(COUNTS.items(), start=1)
    ]


@pytest.mark.parametrize("order", [list, sorted, reversed])
@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("word,rank,count", "{word},{rank},{count}"),
        ("", "{word},{rank},{count}"),
        ("", "{word} {count} {rank}"),
        ("", "{word}\t{tag}\t{count}"),
        ("", "{tag} {word} {count}"),
        ("", "{rank} {count} {word}"),
        ("", "{rank}. {word} {count:,}"),
        ("", "{count:>7} {word} {tag}"),
        ("", "{word},{count:,}"),
        ("", '"{word}","{count:,}"'),
        ("word,rank,count", '{word},{rank},"{count:,}"'),
        ("", "{word}: {count}"),
        ("", "{word}\t{share:.4f}\t{count}"),
        ("", "| {word} | {count} |"),
        ("Frequency rank;Word count;Word", "{rank};{count};{word}"),
        ("lemma\tword\tyear\tfreq", "x{word}\t{word}\t19{rank}0\t{count}"),
        ("My counts, 2020\n\nRang,Wort,Anzahl", "{rank},{word},{count}"),
        ("# word docs count", "{word} 9{rank}000 {count}"),
    ],
)
def test_the_counts_are_found_in_whatever_column(write, header, form, order):
    assert counts_in(write("counts", "\n".join([header, *order(lines(form))]))) == COUNTS


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("the 12 000\ncat 300", 12000),
        ("the;12.000\ncat;300", 12000),
        ("the;1,234\ncat;0,5", 1.234),
        ("the\t1,234.5\ncat\t300", 1234.5),
        ("the 1.2e3\ncat 3e-2", 1200),
    ],
)
def test_numbers_are_read_as_their_column_writes_them(write, text, first):
    assert counts_in(write("counts", text))["the"] == first


@pytest.mark.parametrize("header", ["", "rank\tword"])
def test_ranks_alone_are_no_counts(write, header):
    path = write("ranked", "\n".join([header, *lines("{rank}\t{word}")]))
    assert counts_in(path) == dict.fromkeys(COUNTS, 1)


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", "{word}"),
        ("player,word", "ann,{word}"),
        ("date;player;word;score", "01/03/2024;ann;{word};{score}"),
        ("word,score", "{word},{score}"),
        ("", "2024-03-01 10:00:{score},ann,{word}"),
    ],
)
def test_a_log_with_a_line_for_each_play_is_a_corpus(write, header, form):
    plays = [("quiz", 22), ("cat", 15), ("quiz", 44), ("zoo", 12)]
    rows = [form.format(word=word, score=score) for word, score in plays]
    assert counts_in(write("log", "\n".join([header, *rows]))) == {"quiz": 2, "cat": 1, "zoo": 1}


def test_prose_that_speaks_of_words_has_no_header(write):
    text = "The word, he said, time passed\nand so it went, on, and on\nto the end, and back, too\n"
    assert counts_in(write("text", text))["and"] == 3


def test_numbered_sentences_are_running_text(write):
    text = "1 the cat sat down\n2 the dog ran off\n3 a hen\n4 the cow ate it all up\n"
    assert counts_in(write("text", text))["the"] == 3


def test_columns_that_could_both_be_the_counts_are_refused(write):
    with pytest.raises(CorpusError, match=r"numbers in columns 2 and 3.* add a header"):
        counts_in(write("counts", "cat,1990,35\ndog,1850,700\nthe,2001,90\nup,1970,5000\n"))


def test_a_total_is_no_word_and_a_line_without_a_count_is_reported(write):
    path = write("counts", "\n".join([*lines("{word},{count}"), "dog,n/a", "Total,15260"]))
    assert counts_in(path) == COUNTS
    list((corpus := Corpus("en", [path])).batches())
    assert corpus.notes == {
        "counts": "left out 1 of its lines, which lack a word or a count; the first is 'dog,n/a'"
    }


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, bz2.compress])
def test_packed_counts_are_read(write, pack):
    assert counts_in(write("counts", pack("\n".join(lines("{word} {count}")).encode()))) == COUNTS


def test_each_file_of_a_zip_is_read_in_its_own_form(write):
    with zipfile.ZipFile(path := write("corpus.zip", ""), "w") as archive:
        archive.writestr("text", "the cat the")
        archive.writestr("counts", "the,30\ncat,10")
    assert counts_in(path) == {"the": 32, "cat": 11}


def test_a_file_that_unpacks_too_far_is_refused(write):
    with pytest.raises(CorpusError, match="more than 50 MB, the limit for a packed file"):
        counts_in(write("corpus", gzip.compress(b"a" * 999_999 + b"\n") * 51))


def test_an_endless_word_is_refused(write):
    with pytest.raises(CorpusError, match="without a space or a line end"):
        counts_in(write("corpus", "a" * 10_000_001))


@pytest.mark.skipif(not Path("/dev/fd").is_dir(), reason="needs /dev/fd")
def test_a_pipe_has_a_limit_and_cannot_be_read_twice(monkeypatch):
    monkeypatch.setattr("lexiconia.design.corpus._MOST_FROM_PIPE", 10)
    reading, writing = os.pipe()
    os.write(writing, b"the cat sat down")
    os.close(writing)
    pipe = Path(f"/dev/fd/{reading}")
    with pytest.raises(CorpusError, match="is read twice"):
        derive(Corpus("sw", [pipe]), None, Targets())
    with pytest.raises(CorpusError, match="the limit for a pipe"):
        counts_in(pipe)
    os.close(reading)


@given(st.text("ab é\n\t", max_size=200) | st.text("ab", min_size=7, max_size=30))
def test_words_are_counted_as_python_would(text):
    assert dict(count_words(text)) == Counter(text.split())


ENGLISH = Path("/usr/share/hunspell/en_US.dic")


def test_a_word_weighs_less_the_longer_it_is_and_the_more_forms_its_stem_has(write):
    write("xx.aff", "SFX S Y 2\nSFX S 0 s .\nSFX S 0 ed .\n")
    dictionary = HunspellDictionary(pair_at(write("xx.dic", "4\nwalk/S\nmilk\nbutter\nParis\n")))
    use = likely_use(dictionary, None)
    assert sorted(use, key=use.get) == ["walked", "walks", "butter", "walk", "milk"]
    assert sum(use.values()) == pytest.approx(5)


@pytest.mark.skipif(not ENGLISH.exists(), reason="it needs Debian's hunspell-en-us")
def test_endings_do_not_fill_the_bag():
    counts = derive(Corpus("en", [ENGLISH]), lexiconia.load("en"), Targets()).document["counts"]
    assert counts["s"] <= 8 < counts["e"]  # With each form counted once, there are ten of s.


def test_a_language_is_left_out_of_its_own_correction():
    shares = {"ñ": 0.5, "ж": 0.25, "ա": 0.25}  # Of the calibrated editions, Spanish alone has ñ.
    spanish, other = as_in_text(shares, "es-x-na"), as_in_text(shares, "ast")
    assert spanish["ñ"] / spanish["ա"] == pytest.approx(2)
    assert other["ñ"] / other["ա"] < 1.98
    assert sum(other.values()) == pytest.approx(1)


def test_the_scores_in_a_log_without_a_header_are_not_taken_for_counts(write):
    log = write("plays.csv", "2024-03-01,quiz,22\n2024-03-01,cat,5\n2024-03-02,zebra,16\n")
    with pytest.raises(CorpusError, match="may be counts or scores"):
        list(Corpus("en", [log]).batches(lexiconia.load("en").spelling))
