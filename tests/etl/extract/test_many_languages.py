# ruff: noqa: E501  (a file reads best on one line)
"""One file that holds several languages, and one that is named for just one of them."""

import json

import pytest

import lexiconia
from tests.places import ROOT

EN, NO = {"a": 1, "c": 3, "q": 10}, {"a": 1, "c": 10, "å": 4}
EN_ROWS, NO_ROWS = ([[s, t.upper()] for t, s in table.items()] for table in (EN, NO))
BOTH = {
    "language column": ("csv", "language,letter,score\nen,A,1\nno,A,1\nen,C,3\nno,C,10\nen,Q,10\nno,Å,4"),
    "names, given once": ("csv", "Språk;Poeng;Bokstaver\nEnglish;1;A\n;3;C\n;10;Q\nNorsk;1;A\n;4;Å\n;10;C"),
    "no header": ("csv", "en,A,1\nen,C,3\nen,Q,10\nno,A,1\nno,C,10\nno,Å,4"),
    "columns of letters": ("csv", "Points,English,Norwegian\n1,A,A\n3,C,\n4,,Å\n10,Q,C"),
    "columns of scores": ("csv", "letter,en,no\nA,1,1\nC,3,10\nQ,10,-\nÅ,,4"),
    "an empty corner": ("csv", ",en,no\nA,1,1\nC,3,10\nQ,10,\nÅ,,4"),
    "roles with languages": ("csv", "id,letter,score_en,Points (Norwegian)\n1,A,1,1\n2,C,3,10\n3,Q,10,\n4,Å,,4"),
    "a total of all": ("csv", "language,letter,score\nen,A,1\nen,C,3\nen,Q,10\nno,A,1\nno,C,10\nno,Å,4\nTotal,,29"),
    "numbered rows": ("csv", "letter;Nr;English;Norwegian\nA;1;1;1\nC;2;3;10\nQ;3;10;\nÅ;4;;4"),
    "rows of scores": ("csv", "language,A,C,Q,Å\nen,1,3,10,\nno,1,10,,4"),
    "rows of letters": ("csv", "language,1,3,4,10\nEnglish,A,C,,Q\nNorwegian,A,,Å,C"),
    "blocks": ("csv", "English,,,Norwegian,\nletter,score,,letter,score\nA,1,,A,1\nC,3,,C,10\nQ,10,,Å,4"),
    "titles": ("txt", "English\n1: A\n3: C\n10: Q\n\n[no]\n1: A\n4: Å\n10: C"),
    "headings": ("md", "# Values\n## English\n| Letter | Points |\n|-|-|\n| A | 1 |\n| C | 3 |\n| Q | 10 |\n## Norwegian\n| Points | Letter |\n|-|-|\n| 1 | A |\n| 4 | Å |\n| 10 | C |"),
    "headings over lists": ("md", "## English\n- 1 point: A\n- 3 points: C\n- 10 points: Q\n## Norwegian\n- 1 point: A\n- 4 points: Å\n- 10 points: C"),
    "keys": ("json", json.dumps({"English": EN, "no": {"name": "Norsk", "scores": NO}})),
    "keys under a key": ("json", json.dumps({"languages": {"en": {"letters": EN}, "no": {"letters": NO}}})),
    "a list of tables": ("json", json.dumps([{"code": "en", "points": EN}, {"code": "no", "points": NO}])),
    "records": ("json", json.dumps([{"lang": g, "letter": t, "value": s} for g, m in (("en", EN), ("no", NO)) for t, s in m.items()])),
    "a record a letter": ("yaml", "A: {en: 1, no: 1}\nC: {en: 3, no: 10}\nQ: {en: 10}\nÅ: {no: 4}"),
    "sheets": ("xlsx", {"Read me": [["Made by", "the team"], ["Version", 2]], "English": EN_ROWS, "NO": NO_ROWS}),
    "merged titles": ("xlsx", {"All": [[None, "English", None, "Norwegian"], ["Letter", "Points", "Count", "Points", "Count"], ["A", 1, 9, 1, 7], ["C", 3, 2, 10, 1], ["Q", 10, 1], ["Å", None, None, 4, 2], "B1:C1", "D1:E1"]}),
}  # fmt: skip
each_form = pytest.mark.parametrize(("suffix", "content"), BOTH.values(), ids=BOTH)


@each_form
@pytest.mark.parametrize("stem", ["scores", "all"])
def test_every_language_is_published(read, stem, suffix, content):
    outcome = read({f"{stem}.{suffix}": content}, ["."])
    assert (outcome.maps, outcome.said) == ({"en": EN, "no": NO}, [])


@each_form
def test_a_file_named_for_one_language_gives_that_alone(read, suffix, content):
    outcome = read({f"no.{suffix}": content})
    assert (outcome.maps, outcome.said) == ({"no": NO}, ["note[other-language]"])


@each_form
def test_another_languages_values_are_never_taken(read, suffix, content):
    assert read({f"fi.{suffix}": content}).said == ["error[other-language]"]


@pytest.mark.parametrize(
    "files",
    [
        {"fi.xlsx": {"English": EN_ROWS}},
        {"nl.csv": "score,English\n1,A E"},
        {"de.xlsx": {"English original": EN_ROWS}},
        {"fr.csv": "Letter;Points;Version\nA;1;English"},
        {"de.json": json.dumps({"name": "English", "letters": EN})},
        {"nl.csv": "Punten,Engels\n1,A E"},
        {"nl.csv": "letter,Points (English)\nA,1"},
        {"nl.json": json.dumps({"locale": "en_US", "letters": EN})},
        {"sr-Latn.yaml": "sr-Cyrl: {1: [А]}"},
    ],
)
def test_nor_are_they_when_they_are_the_only_ones(read, files):
    assert read(files).said == ["error[other-language]"]


@pytest.mark.parametrize(
    ("files", "tag"),
    [
        ({"en-x-kids.xlsx": {"English": EN_ROWS}}, "en-x-kids"),
        ({"en-GB.yaml": f"en: {EN}"}, "en-GB"),
        ({"nb.xlsx": {"Norwegian": EN_ROWS}}, "nb"),
        ({"sr-Latn.xlsx": {"Latin": EN_ROWS}}, "sr-Latn"),
        ({"en.xlsx": {"UK": EN_ROWS}}, "en"),
        ({"de-CH.xlsx": {"CH": EN_ROWS}}, "de-CH"),
        ({"de.xlsx": {"Fin": EN_ROWS}}, "de"),
        ({"tiles.xlsx": {"FR - Français": EN_ROWS}}, "fr"),
        ({"fi.xlsx": {"New": EN_ROWS}}, "fi"),
        ({"fi.csv": "letter,score,English\nA,1,ay\nC,3,cee\nQ,10,cue"}, "fi"),
        ({"tiles.yaml": f"language: pt-BR\nscores: {EN}"}, "pt-BR"),
        ({"tiles.xlsx": {"Portuguese (Brazil)": EN_ROWS}}, "pt-BR"),
        ({"tiles.xlsx": {"pt-BR (Brazil)": EN_ROWS}}, "pt-BR"),
    ],
)
def test_a_label_need_not_be_the_very_tag(read, files, tag):
    outcome = read(files)
    assert (outcome.maps, outcome.said) == ({tag: EN}, [])


def test_a_column_that_names_no_known_language_is_not_lost_in_silence(read):
    outcome = read({"scores.csv": "score,English,Dutsh\n1,A E,A\n2,D,D E"})
    assert outcome.said == ["error[ignored-text]"]


def test_a_short_column_that_may_be_indonesian_or_row_numbers_is_refused(read):
    outcome = read({"scores.csv": "letter,en,id\nA,1,1\nB,3,2\nC,3,3\nD,2,4"})
    assert outcome.said == ["error[unclear-columns]"]


def test_what_a_file_allows_at_its_top_holds_for_each_language(read):
    assert read({"scores.yaml": "allow: zero-score\nen: {0: [A]}\nfr: {0: [A]}"}).said == []


def test_a_row_that_lacks_its_language_is_not_given_its_neighbours(read):
    outcome = read({"scores.csv": "language,letter,score\nen,A,1\nen,C,3\n,Å,4\nno,A,1"})
    assert [str(d) for d in outcome.diagnostics if d.is_error] == [
        "scores.csv:4:2: error[ignored-text]: these letters belong to no language"
    ] * 2


def test_our_own_letters_csv_reads_back(read):
    outcome = read({"letters.csv": (ROOT / "artifacts/letters.csv").read_bytes()})
    assert not outcome.fails_strictly, [d for d in outcome.diagnostics if d.severity != "note"]
    published = map(lexiconia.load, lexiconia.languages())
    assert {tag: (d["letters"], d["counts"]) for tag, d in outcome.languages.items()} == {
        language.tag: (language.letters, language.counts) for language in published
    }


@pytest.mark.parametrize("folder", ["mine", "languages"])
@pytest.mark.parametrize("named", ["", "scores.csv", "side-car"])
@pytest.mark.parametrize(
    ("side_car", "text"), [("no.yaml", "name: Norsk"), ("scores.yaml", "no: {name: Norsk}")]
)
def test_a_side_car_joins_its_language(read, folder, named, side_car, text):
    files = {f"{folder}/scores.csv": BOTH["language column"][1], f"{folder}/{side_car}": text}
    outcome = read(files, [f"{folder}/{named.replace('side-car', side_car)}"])
    assert (outcome.said, outcome.maps["no"], outcome.languages["no"]["name"]) == ([], NO, "Norsk")


@pytest.mark.parametrize("named", ["", "scores.csv", "en.yaml"])
def test_a_language_in_two_files_is_refused(read, named):
    files = {"languages/scores.csv": BOTH["language column"][1], "languages/en.yaml": "1: [A]"}
    assert read(files, [f"languages/{named}"]).said == ["error[two-tables]"]


def test_a_fault_names_its_sheet_and_spares_the_other_languages(read):
    sheets = {"en": [[1, "A"], [2, "A"]], "no": [[1, "A"], [1.5, "C"]]}
    found = read({"scores.xlsx": sheets}).diagnostics
    assert [(d.place.sheet, d.place.cell, d.code) for d in found] == [
        ("en", "B2", "two-scores"),
        ("no", "A2", "not-a-number"),
    ]


def test_a_name_that_is_no_language_is_refused(read):
    (error,) = read({"scores.csv": "language,letter,score\nen,A,1\nNorwgian,A,1"}).diagnostics
    assert str(error) == (
        "scores.csv:3:1: error[bad-name]: 'Norwgian' is not the tag or the name of a language"
    )


def test_diff_and_transform_see_each_language(write, run):
    table = BOTH["columns of scores"][1]
    old, new = write("a/scores.csv", table), write("b/scores.csv", table.replace("3,10", "3,9"))
    assert run("diff", old, new).stdout == "no\n  score of c: 10 → 9\n"
    assert json.loads(run("transform", old, "-l", "no").stdout) == NO
    assert "several languages: en, no" in run("transform", old).stderr
