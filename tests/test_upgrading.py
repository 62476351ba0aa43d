"""Each upgrade step of the changelog, taken as its user would take it."""

import gzip
import json
import re
from pathlib import Path

import pytest

import lexiconia

POLISH = "Punkty;Litery\r\n5;Ą Ż\r\n9;Ź\r\n"


def test_a_doubt_stops_every_command_until_its_line_is_added(write, run):
    counts = lexiconia.load("en").counts
    rows = "".join(f"{tile},{count}\n" for tile, count in counts.items())
    table = write("data/languages/en.csv", rows)
    for command in (["build"], ["validate"], ["release"], ["transform", table]):
        done = run(*command)
        assert done.returncode == 1
        line = re.search(r"write '(.*)' in a file en.yaml beside it", done.stdout + done.stderr)[1]
    assert [path.name for path in Path().iterdir()] == ["data"]
    assert not Path("data/releases").exists()
    assert "or give --allow counts-as-scores" in done.stderr
    assert json.loads(run("transform", table, "--allow", "counts-as-scores").stdout)["e"] == 12
    assert run("transform", table, "--allow", "counts").returncode == 2
    assert run("transform", table, "--allow", ",counts").returncode == 2

    write("data/languages/en.yaml", line)
    assert [run(command).returncode for command in ("build", "validate", "release")] == [0, 0, 0]
    assert lexiconia.load("en", "artifacts").letters == counts


def test_a_doubt_in_python_values_is_settled_by_a_key():
    with pytest.raises(lexiconia.TableError, match=r"'allow: \[zero-score\]' as a key"):
        lexiconia.transform({0: ["A"]})
    assert lexiconia.transform({0: ["A"], "allow": ["zero-score"]}) == {"a": 0}


def test_the_change_that_mends_a_doubt_can_be_reviewed(write, run):
    old, new = write("old/en.yaml", "0: [A]"), write("new/en.yaml", "1: [A]")
    assert run("diff", old, new).stdout == "en\n  score of a: 0 → 1\n"


def test_a_sheet_in_a_code_page_needs_its_name_beside_it_or_in_the_command(write, run):
    table, letters = write("data/languages/pl.csv", POLISH, "cp1250"), {"ą": 5, "ź": 9, "ż": 5}
    refusal = run("build").stderr
    assert "pl.csv:2:3: error[not-unicode]" in refusal
    assert "'encoding: cp1252'" in refusal
    assert json.loads(run("transform", table, "--encoding", "cp1250").stdout) == letters
    assert "no known encoding" in run("transform", table, "--encoding", "hex").stderr

    write("data/languages/pl.yaml", "encoding: cp1250")
    for encoding in ("cp1250", "utf-8"):  # Saving it as UTF-8 later does no harm.
        write(table, POLISH, encoding)
        assert run("build").returncode == 0
        assert lexiconia.load("pl", "artifacts").letters == letters


def test_a_list_in_a_code_page_needs_the_same(write, run):
    write("data/languages/ru.yaml", "extends: ru")
    words = write("data/words/ru.txt.gz", gzip.compress("\nслово\nязык".encode("koi8-r")))
    assert "ru.txt.gz:2:1: error[not-unicode]" in run("build").stderr
    russian = lexiconia.load("ru")
    assert list(lexiconia.WordList.read(words, russian, encoding="koi8-r")) == ["слово", "язык"]
    other = write("other.txt.gz", words.read_bytes())

    write("data/words/ru.yaml", "encoding: koi8-r")
    done = run("words", "ЯЗЫК", "-l", "ru", "--words", other, "--encoding", "koi8-r", "--json")
    assert json.loads(done.stdout)["word"] == "язык"
    assert run("build").returncode == 0
    assert "язык" in lexiconia.load_words("ru", "artifacts")


def test_so_do_a_corpus_and_a_log(write, run):
    text = write("text.txt", "año\n" + "la niña canta en la calle\n" * 100, "cp850")
    assert (
        "text.txt is not text in UTF-8 at line 1"
        in run("derive", "-l", "es", "--corpus", text).stderr
    )
    done = run("derive", "-l", "es", "--corpus", text, "--encoding", "cp850", "--json")
    assert {r["tile"]: r["frequency"] for r in map(json.loads, done.stdout.splitlines())}["ñ"] > 0

    old, new = write("a/es.yaml", "extends: es"), write("b/es.yaml", "extends: es\n9: [Ñ]")
    log = write("plays.csv", "word,count\naño,3\n", "cp850")
    assert (
        "plays.csv is not text in UTF-8 at line 2" in run("diff", old, new, "--words", log).stderr
    )
    write("plays.yaml", "encoding: cp850")
    assert "año: 10 → 11" in run("diff", old, new, "--words", log).stdout


@pytest.mark.parametrize("form", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_unicode_needs_nothing_whatever_letter_it_starts_with(write, form):
    words = lexiconia.WordList.read(write("ru.txt", "слово\r\nязык", form), lexiconia.load("ru"))
    assert list(words) == ["слово", "язык"]


def test_a_code_page_in_a_comment_is_no_declaration(write):
    write("pl.yaml", "# The old export, encoding: cp1252\nencoding: cp1250")
    words = write("pl.txt", "żaba", "cp1250")
    assert list(lexiconia.WordList.read(words, lexiconia.load("pl"))) == ["żaba"]
