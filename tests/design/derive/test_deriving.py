import gzip
import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexiconia
from lexiconia.design.derive import drafting, values
from lexiconia.design.derive.alphabet import find_alphabet
from lexiconia.design.derive.corpus import Corpus, CorpusError
from lexiconia.design.derive.counting import count_words
from lexiconia.design.derive.proposal import Targets, derive
from lexiconia.design.derive.usage import tile_shares
from lexiconia.etl.diagnostics import Report
from lexiconia.scoring.language import Language
from tests.places import ROOT

SPANISH = lexiconia.load("es")
COUNTS = {"chorro": 100, "calle": 300, "niño": 1000}
TEXT = "".join(f"{word.title()}, {word}\n" * (count // 2) for word, count in COUNTS.items())
PORTUGUESE = "a ação da moça e o coração do menino são caça de uma nação que não tem pão " * 40


def shares(path):
    return tile_shares(Corpus("es", [path]), SPANISH.spelling)


def test_tiles_are_counted_through_the_spelling_rules(write):
    found = shares(write("text", TEXT))
    assert found["ll"] / found["ch"] == pytest.approx(3**0.75)
    assert (found["h"], found["l"], found["r"]) == (0, 0, 0)


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(TEXT.encode(), mtime=0),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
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


@given(st.text("ab é\n\t", max_size=200) | st.text("ab", min_size=7, max_size=30))
def test_words_are_counted_as_python_would(text):
    assert dict(count_words(text)) == Counter(text.split())


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("hola mundo", "too small"),
        ("", "too small"),
        ("слово " * 500, "right language"),
        (b"PK\0\0\0\0" * 500, "not text"),
    ],
    ids=range(4),
)
def test_a_corpus_that_cannot_be_judged_by_is_refused(write, content, complaint):
    with pytest.raises(CorpusError, match=complaint):
        shares(write("text", content))


@given(
    st.lists(st.integers(0, 1000), min_size=1, max_size=40).filter(any),
    st.integers(40, 200),
    st.integers(1, 30),
)
def test_proposals_fill_the_bag_and_follow_frequency(use, size, top_score):
    found = values.propose({str(n): x / sum(use) for n, x in enumerate(use)}, "xx", size, top_score)
    scores, counts = [p.score for p in found], [p.count for p in found]
    assert (sum(counts), min(counts) >= 1, max(scores) <= top_score) == (size, True, True)
    assert (scores, counts) == (sorted(scores), sorted(counts, reverse=True))


def test_a_language_never_feeds_its_own_estimate(write, monkeypatch):
    frequencies = {letter: (n + 1) / 351 for n, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}
    before = [values.propose(frequencies, tag, 98, 10) for tag in ("en-x-super", "de")]
    forged = (
        values.CALIBRATION.read_text("utf-8") + "en,x,0.001,9\n" * 300 + "en,x,0.0002,1\n" * 300
    )
    forged += "".join(f"en,x,{n / 5000},1\n" for n in range(1, 30))
    monkeypatch.setattr(values, "CALIBRATION", write("calibration.csv", forged))
    assert values.propose(frequencies, "en-x-super", 98, 10) == before[0]
    assert values.propose(frequencies, "de", 98, 10) != before[1]


def test_c_is_cheap_in_english_and_dear_in_norwegian():
    english, norwegian = (
        derive(Corpus(tag), lexiconia.load(tag), Targets()) for tag in ("en", "no")
    )
    assert english.document["letters"]["c"] <= 3 < 8 <= norwegian.document["letters"]["c"]


def test_strays_are_set_aside_and_named(write):
    alphabet = find_alphabet(Corpus("pt", [write("text", f"{PORTUGUESE} bokmål мир")]), ["NH"])
    assert {"ç", "ã", "nh"} <= set(alphabet.tiles)
    assert alphabet.vowels == ["a", "ã", "e", "i", "o", "u"]
    assert alphabet.set_aside == {"from another script": ["и", "м", "р"], "too rare": ["å"]}


def test_han_does_not_suit_tiles(write):
    with pytest.raises(CorpusError, match="Han script"):
        find_alphabet(Corpus("zh", [write("text", "我们学习汉字。" * 500)]))


@pytest.mark.parametrize("tag", ["ca", "he", "hi", "hu", "hy", "ja-Latn", "ko", "tlh", "tr"])
def test_a_written_table_reads_back_the_same(write, tag):
    document = json.loads((ROOT / f"artifacts/languages/{tag}.json").read_bytes())
    path = write(f"{tag}.yaml", drafting.table_text(document, {}))
    assert json.loads(json.dumps(drafting.imported(path, tag, report := Report()))) == document
    assert report.diagnostics == []


@pytest.mark.parametrize(
    "text",
    [
        "?\t?\t2\t0\t0\nA\ta\t9\t1\t1\nNY\tny\t1\t10\t0",
        "?,?,2,0,0\nA,a,9,1,1\nNY,ny,1,10,0\n",
        "# Catalan\nA\ta\t1\t9\t1\n|NY| |ny| 10 1 0\nblank 0 2\n",
    ],
)
def test_alphabets_of_other_engines_are_imported(write, text):
    language = Language(
        json.loads(json.dumps(drafting.imported(write("alphabet", text), "ca", Report())))
    )
    assert (language.letters, language.counts) == ({"a": 1, "ny": 10}, {"a": 9, "ny": 1})
    assert (language.blanks, language.vowels, language.name) == (2, ("a",), "Catalan")


def test_new_writes_a_table_that_builds_and_never_overwrites(write, run):
    corpus, table = write("text", PORTUGUESE), Path("data/languages/kea.yaml")
    assert run("new", "kea", "--corpus", corpus, "--bag", "60").returncode == 0
    written = table.read_text("utf-8")
    assert "--force" in run("new", "kea", "--corpus", corpus).stderr
    assert table.read_text("utf-8") == written
    run("build")
    assert sum(lexiconia.load("kea", "artifacts").counts.values()) == 58
    proposal = run("derive", "-l", "kea", "--corpus", corpus, "--json").stdout.splitlines()
    assert all(row["score"] == row["current_score"] for row in map(json.loads, proposal))
    assert run("new", "../kea", "--corpus", corpus).returncode == 2
