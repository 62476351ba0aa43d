"""Legacy files become a project, and no command destroys anybody's work."""

import json
import os
import re
import shutil
from pathlib import Path

import openpyxl
import pytest

import lexiconia
from tests.forked import command, succeed
from tests.places import contents

TABLE = Path("data/languages/en.yaml")


def grouped(tag):
    groups = {}
    for tile, score in lexiconia.load(tag).letters.items():
        groups.setdefault(score, []).append(tile.upper())
    return groups


def legacy_workbook(path, tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, tag in tabs.items():
        sheet = book.create_sheet(title)
        sheet.append(["Points", "Letters"])
        for score, letters in sorted(grouped(tag).items()):
            sheet.append([score, " ".join(letters)])
    book.save(path)


def refused(*arguments):
    """What a command says that must fail and leave every file as it was."""
    before, done = contents(Path()), command(*arguments)
    assert (done.returncode, contents(Path())) == (1, before), done.stderr
    return done.stderr


def test_from_legacy_files_to_a_game_that_is_tuned_while_a_translator_works(write, run):
    legacy_workbook("legacy.xlsx", {"French": "fr", "Deutsch": "de"})
    write("scores.json", json.dumps(grouped("it")))
    for line in ("init", "import legacy.xlsx", "import scores.json -l it --bag 120", "build"):
        assert run(*line.split()).returncode == 0
    game = lexiconia.load_game("lexiconia", "artifacts")
    for tag, size in (("fr", 100), ("de", 100), ("it", 120)):
        language = lexiconia.load(tag, "artifacts")
        assert language.letters == lexiconia.load(tag).letters
        assert (len(lexiconia.Bag(language, 1)), len(lexiconia.deal(game, language, 1))) == (
            size,
            13,
        )
    assert lexiconia.load("fr", "artifacts").score("été") == 3

    table = Path("data/languages/fr.yaml")
    write(
        table,
        re.sub(r"(?m)^( *\d+: .*|blanks.*)$", r"\1  # Ask first: \1", table.read_text("utf-8")),
    )
    comments = re.findall("#.*", table.read_text("utf-8"))
    assert run("export", "-l", "fr", "--format", "xlsx").returncode == 0
    tuning = ["playtest", "-l", "fr", "--games", "300", "--suggest", "--target-mean", "12"]
    tuning += ["--pin", "K", "--write", "data/languages"]
    assert "pass --force" in refused(*tuning)
    assert run(*tuning, "--force").returncode == 0
    tuned = json.loads(run("transform", table).stdout)
    assert tuned != lexiconia.load("fr").letters

    book = openpyxl.load_workbook("export/fr.xlsx")
    (k,) = (row for row in book.active.iter_rows() if row[0].value == "K")
    k[1].value, k[3].value = 9, "Kilo, kaki"
    book.save("back.xlsx")
    assert run("import", "back.xlsx").stdout == "fr\n  score of k: 10 → 9\nremark: K: Kilo, kaki\n"
    assert run("build").returncode == 0
    assert lexiconia.load("fr", "artifacts").letters == tuned | {"k": 9}
    assert sorted(re.findall("#.*", table.read_text("utf-8"))) == sorted(comments)


def test_a_language_in_a_workbook_of_several_takes_a_returned_sheet(write):
    write("lexiconia.toml", "")
    Path("data/languages").mkdir(parents=True)
    legacy_workbook("data/languages/all.xlsx", {"en": "en", "fr": "fr"})
    workbook = Path("data/languages/all.xlsx").read_bytes()
    done = succeed(
        "import",
        write("en.csv", "letter;score\nQ;8\n"),
        "--corpus",
        write("t.txt", "the quiz " * 500),
    )
    assert "all.xlsx stays as it is" in done.stderr
    succeed("build")
    english = lexiconia.load("en", "artifacts")
    assert (english.score("quiz"), english.has_bag) == (20, True)
    assert Path("data/languages/all.xlsx").read_bytes() == workbook


def test_a_doubtful_file_is_refused_whole_until_it_is_allowed(write):
    write("all.csv", "language,letter,score\nqaa,A,1\nqab,A,0\nqab,B,2\n")
    assert "or give --allow zero-score" in refused("import", "all.csv")
    succeed("import", "all.csv", "--allow", "zero-score")
    succeed("validate", "--strict")
    assert "already" in succeed("import", "all.csv").stderr


def test_a_file_that_lacks_letters_removes_digraphs_but_not_a_lost_row(write):
    write("data/languages/es.yaml", "extends: es")
    letters = lexiconia.load("es").letters

    def sheet(without):
        return write("es.csv", "".join(f"{x},{letters[x]}\n" for x in letters if x not in without))

    assert "has most letters of es, but not Q" in refused("import", sheet(["q"]))
    assert "score of ch: 5 → (none)" in succeed("import", sheet(["ch", "ll", "rr"])).stdout


def test_without_a_corpus_the_scores_come_in_and_get_their_bag_later(write):
    said = succeed("import", write("qaa.yaml", "1: [A, E]\n4: [B]")).stderr
    assert "qaa has its scores, but it has no bag" in said
    succeed("build")
    with pytest.raises(lexiconia.NoBagError) as error:
        lexiconia.Bag(lexiconia.load("qaa", "artifacts"), 1)
    advice = re.search("`lexiconia (.*?)`", str(error.value))[1].split()
    corpus = ["--corpus", write("text.txt", "aba ea aae " * 500)]
    succeed(*advice, *corpus, "--bag", "20", "--blanks", "1")
    succeed("new", "qab", "--from", "qaa.yaml", *corpus, "--bag", "20", "--blanks", "1")
    succeed("build")
    for language in (lexiconia.load(tag, "artifacts") for tag in ("qaa", "qab")):
        assert language.letters == {"a": 1, "b": 4, "e": 1}
        assert (sum(language.counts.values()), max(language.counts, key=language.counts.get)) == (
            19,
            "a",
        )

    table = Path("data/languages/qaa.yaml")
    write(table, table.read_text("utf-8") + "# Reviewed.\n")
    assert "pass --force" in refused(*advice, *corpus)


def test_a_tuning_starts_from_the_data_as_it_is_and_keeps_the_rest(write):
    write(TABLE, "# Ours\nextends: en\nallow: [odd-score]\n")
    succeed("build")
    write(TABLE, "# Ours\nextends: en\nallow: [odd-score]\n3: [Q]  # Cheap\n")
    tuning = "playtest -l en --games 300 --suggest --target-mean 13 --pin Q --write data/languages"
    succeed(*tuning.split(), "--force")
    text = TABLE.read_text("utf-8")
    assert text.startswith("# Ours\nextends: en\nallow: [odd-score]\n")
    assert (succeed("score", "q", "-l", "en").stdout, "# Cheap" in text) == ("q\t3\n", True)
    succeed(*tuning.split())
    write(TABLE, TABLE.read_text("utf-8") + "# Mine\n")
    assert "pass --force" in refused(*tuning.split())


def test_commands_use_the_data_as_it_is_and_a_touch_is_no_change(write):
    write("lexiconia.toml", "")
    write(TABLE, "extends: en")
    succeed("build")
    TABLE.touch()
    assert succeed("score", "q", "-l", "en").stderr == ""
    os.utime(write(TABLE, "extends: en\n8: [Q]"), (1, 1))  # As a copy that keeps its date does.
    built, done = contents(Path("artifacts")), succeed("score", "q", "-l", "en")
    assert (done.stdout, "changed since the last build" in done.stderr) == ("q\t8\n", True)
    assert contents(Path("artifacts")) == built
    write(TABLE, "extends: english")
    assert "error[unknown-parent]" in refused("export", "-l", "en", "--format", "xlsx")


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("derive -l en --html out/mine.yaml", "out/mine.yaml"),
        ("new qaa --from mine.csv --out new --html out/a.html", "out/a.html"),
        ("playtest -l en --games 50 --words words.txt --html out/a.html", "out/a.html"),
        ("playtest -l en --games 50 --words words.txt --suggest --write out", "out/en.yaml"),
        ("export -l qaa --format quackle --out out", "out/quackle/strategy/qaa/syn2"),
        ("export -l en --format csv --out out", "out/en.yaml"),
        ("selfplay -l en --games 2 --words words.txt --gcg out", "out/game-00002.gcg"),
    ],
)
def test_an_output_replaces_only_what_the_same_command_wrote(write, line, file):
    write("mine.csv", "score,letters\n1,A E")
    write("data/languages/qaa.yaml", "1: [A, E]\ncounts: {A: 9, E: 9}")
    write("words.txt", "at\nto\nin\neat\ntea\nnote\nrain\nstare")
    succeed("build")
    write(file, "# Mine\n")
    assert "pass --force" in refused(*line.split())
    for options in (["--force"], []):
        shutil.rmtree("new", ignore_errors=True)
        succeed(*line.split(), *options)
    shutil.rmtree("new", ignore_errors=True)
    write(file, Path(file).read_bytes() + b"# Mine\n")
    assert "pass --force" in refused(*line.split())


def test_a_page_never_replaces_a_table_or_a_strategy_that_a_command_wrote(write):
    succeed("new", "qaa", "--from", write("mine.csv", "score,letters\n1,A E"))
    assert "pass --force" in refused("derive", "-l", "en", "--html", "data/languages/qaa.yaml")
    write("out/en.yaml", "# Mine")
    assert "pass --force" in refused("train", "-l", "en", "--out", "out")


def test_results_and_data_name_no_folder_of_this_machine(write, tmp_path, monkeypatch):
    words = write("private/words.txt", "at\nto\nin\neat\ntea\nnote\nrain\nstare\n" * 200).resolve()
    table = write("private/qaa.csv", "score,letters\n1,A E T").resolve()
    write("game/lexiconia.toml", "")
    monkeypatch.chdir("game")
    succeed("import", table, "--corpus", words)
    succeed("dictionary", "en", "--from", words, "--corpus", words)
    succeed("build")
    succeed("derive", "-l", "en", "--corpus", words, "--html", "derive.html")
    for lists in ([], ["--words", words]):
        options = ["--games", "50", "--json", "--html", f"playtest{len(lists)}.html"]
        write(f"{len(lists)}.json", succeed("playtest", "-l", "en", *lists, *options).stdout)
    assert [x for x, text in contents(Path()).items() if tmp_path.name.encode() in text] == []


@pytest.mark.parametrize("place", ["lists/mine.txt", "../mine.txt"])
def test_a_new_import_of_a_dictionary_repeats_the_last(write, monkeypatch, place):
    write("game/lexiconia.toml", "")
    monkeypatch.chdir("game")
    succeed("dictionary", "en", "--from", write(place, "cat\nzebra"), "--max-tiles", "4")
    settings = Path("data/words/en.yaml")
    text = settings.read_text("utf-8").replace(
        "  options:", "  licence: Ours  # Checked\n  options:"
    )
    write(settings, f"{text}add: [emu]  # Asked for\n")
    write(place, "cat\ndog\nzebra")
    succeed("dictionary", "en")
    succeed("build")
    assert list(lexiconia.load_words("en", "artifacts")) == ["cat", "dog", "emu"]
    assert re.findall("#.*", settings.read_text("utf-8")) == [
        *re.findall("#.*", text),
        "# Asked for",
    ]
    assert json.loads(Path("artifacts/words/en.json").read_bytes())["licence"] == "Ours"

    review = Path("data/words/en.review.txt")
    write(review, review.read_text("utf-8") + "Looked over.")
    assert "has been edited" in refused("dictionary", "en")
    Path(place).unlink()
    assert "mine.txt, which cannot be found" in refused("dictionary", "en", "--force")


def test_a_repeated_import_never_takes_another_file_of_the_same_name(write, monkeypatch):
    write("game/lexiconia.toml", "")
    monkeypatch.chdir("game")
    outside, corpus = write("../words.txt", "cat"), write("../logs/words.txt", "cat,5")
    assert "have the same name" in refused(
        "dictionary", "en", "--from", outside, "--corpus", corpus
    )
    assert not Path("data/words").exists()
    succeed("dictionary", "en", "--from", outside)
    succeed("dictionary", "en", "--from", write("words.txt", "dog\nemu"))
    assert "en: 2 words" in succeed("dictionary", "en").stdout


def test_one_count_for_a_table_without_a_bag_joins_a_derived_bag(write):
    write(TABLE, json.dumps(grouped("en")))
    succeed("import", write("q.csv", "letter,score,count\nQ,8,2\n"), "-l", "en")
    succeed("build")
    english = lexiconia.load("en", "artifacts")
    assert (english.counts["q"], english.blanks) == (2, 2)
    assert english.counts["e"] >= 9


def test_a_files_name_is_not_taken_for_a_language(write):
    write(TABLE, "extends: en\n")
    assert "name it with -l" in refused("import", write("fix.csv", "letter,score\nQ,8\nK,4\n"))


def test_tuned_values_do_not_go_into_another_languages_table(write):
    german = write("data/languages/de.yaml", "extends: de\n")
    tuning = ["playtest", "-l", "en", "--suggest", "--force", "--write", german]
    assert "would be the table of de, but the playtest is of en" in refused(*tuning)
