import io
import json

import pandas as pd
import pytest
from openpyxl import Workbook

from lexiconia.etl.build import check_table
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from lexiconia.etl.frames import lookup
from tests.places import REFERENCE

CASES = [json.loads(line) for line in (REFERENCE / "tables.jsonl").read_bytes().splitlines()]
CLEAN = {"a": 1, "e": 1, "d": 2, "ü": 2}


def read(path):
    report = Report()
    letters = lookup(check_table(path, None, report).letters, "letter", "score")
    return letters, [d.code for d in report.in_order() if d.code != "unplayable-letter"]


def saved(workbook):
    workbook.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_reference_tables(write, case):
    path = write(case["file"], case["text"], case["encoding"])
    if "letters" in case:
        assert read(path)[0] == case["letters"]
        return
    with pytest.raises(FaultyTablesError) as caught:
        read(path)
    assert case["refused"]["mentions"] in str(caught.value)
    lines = {diagnostic.place.line for diagnostic in caught.value.report.diagnostics}
    assert case["refused"]["line"] in (None, *lines)


@pytest.mark.parametrize(
    "text",
    [
        "1,A E\n2,D Ü",
        "1,A,E\r2,D,Ü\r",
        "1.00E+00,A E\n2.00E+00,D Ü",
        "1 A E\n2 D Ü\n",
        "sep=|\nscore|letters\n1|A E\n2|D Ü\n",
        "Punkte;Buchstaben\n1,0;A, E\n2,0;D, Ü\n",
        "Punkte;Buchstaben\n1 Punkt;A E\n2 Punkte;D Ü",
        "Points,Vowels,Consonants\n1,A E,\n2,Ü,D",
        "分数,字母\n1,A E\n2,D Ü",
        '"score,letters"\n"1,A E"\n"2,D Ü"',
        "Letter,A,E,D,Ü\nPoints,1,1,2,2",
        "Letter,Points\nA,1\nE,1\nD,2\nÜ,2\nBlank tile,-\nSumme,6",
        "German tiles\nVersion,2\n\nLETTERS,Point value,Notes\nA\u00a0E,1,common\nD Ü,2,\n",
        ",,\n,score,letters\n,1,A E\n,,\n,2,D Ü\n",
        '# a "comment\n "score" , "letters" \n 1 , "A\nE"\n2, "D;Ü"\n',
        "#,Letter,Score,Vowel\n1,A,1,Y\n2,E,1,Y\n3,D,2,N\n4,Ü,2,Y\n",
        "score,letter 1,letter 2\n1,A,E\n2,D,Ü\n",
        "1,A E\n2,D Ü\nscore,letters\n",
        "A\t1\nE\t1\nD\t2\nÜ\t2\n",
        "score,letters\n0,blank\n1 pt,A E\n2 points,D Ü\n",
    ],
)
def test_an_ordinary_sheet_reads_as_the_clean_one(write, text):
    assert read(write("de.CSV", text)) == (CLEAN, [])


@pytest.mark.parametrize(
    "text",
    [
        "---\n1: [A, E,]\n2:\n\t- D\n\t- Ü\n...\n",
        "0: ?\n1:\u00a0[A, E]\n2.0: [D Ü]",
        "1: [A, E]\n2： [D, Ü]\n3: ~\ncounts: {A:5, E:15, D:4, Ü:1}",
        "Name: German\n1: [A, E]\n2: [D, Ü]\n",
        "A: 1\nE: 1\nD: 2\nÜ: 2\n",
        "scores:\n  1: &common [A, E]\n  2: [D, Ü]\nvowels: *common\n",
        '{\n\t"1":["A","E"],\n\t"2":["D","\\u00dc"]\n}',
    ],
)
def test_an_ordinary_document_reads_as_the_clean_one(write, text):
    assert read(write("de.Yml", text)) == (CLEAN, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    ("name", "text"), [("de.tsv", "1\tA E\r\n2\tD Ü"), ("de.yaml", "1: A E\r2: D Ü")]
)
def test_any_form_of_unicode_is_read(write, name, text, encoding):
    assert read(write(name, text, encoding)) == (CLEAN, [])


def test_json_escapes_beyond_the_basic_plane(write):
    assert read(write("ff-Adlm.json", json.dumps({1: ["𞤀"]}))) == ({"𞤢": 1}, [])


def test_na_is_a_tile_and_not_a_missing_value(write):
    assert read(write("xx.csv", "letter,score,count\nNA,3,1\n")) == ({"na": 3}, [])


def test_counts_and_blanks_come_from_a_sheet(write):
    path = write("en.csv", "Tiles,Letter,Points\n9,A,1\n4,D,2\n2,,0\n15,Total,\n")
    tidy = check_table(path, None, Report())
    assert tidy.letters["count"].tolist() == [9, 4]
    assert tidy.documents["document"][0]["blanks"] == 2


@pytest.mark.parametrize("named", ["en.csv", "en.yaml"])
def test_either_half_of_a_table_brings_the_other(write, named):
    paths = {
        "en.csv": write("en.csv", "1,Q\n2,q"),
        "en.yaml": write("en.yaml", "spelling: {case: significant}"),
    }
    assert read(paths[named]) == ({"Q": 1, "q": 2}, [])


@pytest.mark.parametrize("name", ["de.xlsx", "de.ODS"])
def test_workbooks_are_read(write, name):
    rows = pd.DataFrame({"Letters": ["A E", "D Ü"], "Score": [1.0, 2.0]})
    engine = "odf" if name.endswith("ODS") else "openpyxl"
    rows.to_excel(content := io.BytesIO(), engine=engine, startrow=2, startcol=1, index=False)
    assert read(write(name, content.getvalue())) == (CLEAN, [])


def test_a_workbook_may_have_notes_and_merged_scores(write):
    workbook = Workbook()
    workbook.active.append(["Made by", "the team"])
    workbook.active.append(["Version", 2])
    sheet = workbook.create_sheet("Tiles")
    for row in [("Score", "Letter"), (1, "A"), (None, "E"), (2, "D"), (2, "Ü")]:
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    assert read(write("de.xlsx", saved(workbook))) == (CLEAN, [])


def test_a_fault_in_a_workbook_names_sheet_and_cell(write, run):
    workbook = Workbook()
    workbook.active.title = "Tiles"
    for row in [("Letter", "Score"), ("A", 1), ("E", 1.5)]:
        workbook.active.append(row)
    assert run("validate", write("en.xlsx", saved(workbook))).stdout == (
        "en.xlsx:3:2: error[not-a-number]: score is '1.5', which is not a whole number"
        " (sheet 'Tiles', cell B3)\n"
        "    3 | E │ 1.5\n"
        "      |     ^^^\n"
        "  hint: write a whole number from 0 to 100\n\n"
    )


def test_two_sheets_that_could_be_the_table_are_refused(faults):
    workbook = Workbook()
    for sheet in (workbook.active, workbook.create_sheet("New")):
        sheet.append(["score", "letters"])
        sheet.append([1, "A"])
    assert [d.code for d in faults("en.xlsx", saved(workbook))] == ["two-tables"]


def test_a_workbook_that_spans_billions_of_cells_is_refused(faults):
    workbook = Workbook()
    workbook.active["A1"] = workbook.active["XFD1048576"] = 1
    assert [d.code for d in faults("en.xlsx", saved(workbook))] == ["over-limit"]


@pytest.mark.parametrize("cell", ["#N/A", "=3*3"])
def test_a_cell_without_a_value_is_not_passed_over(faults, cell):
    workbook = Workbook()
    workbook.active.append([1, "A", cell, "E"])
    (error,) = faults("en.xlsx", saved(workbook))
    assert (error.severity, error.code, error.place.cell) == ("error", "bad-value", "C1")


def test_a_named_file_is_judged_with_its_namesakes(write, run):
    write("data/languages/en.yaml", "1: [A]")
    assert "two-tables" in run("validate", write("data/languages/en.csv", "1,A")).stdout


def published(path):
    return check_table(path, None, Report()).documents_of("table")[path.stem]


@pytest.mark.parametrize("quote", "'\"")
@pytest.mark.parametrize("character", "\u00a0\u202f\u3000\t：?\ue03f")
def test_quoted_text_is_kept_as_it_is(write, quote, character):
    quoted = f"{quote}{character}{quote}"
    table = f"1:\u00a0[A]\nspelling: {{ignore: [{quoted}]}}\nname: {quote}a {character} b{quote}"
    language = published(write("xx.yaml", table))
    assert (language["spelling"]["ignore"], language["name"]) == ([character], f"a {character} b")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("|\n  10\u00a0% ： sûr ?\n  oui\n", "10\u00a0% ： sûr ?\noui\n"),
        ('"a\u00a0b\n  c"', "a\u00a0b c"),
        ("注意：草稿", "注意：草稿"),
        ("'\\ud83d\\ude00'", "\\ud83d\\ude00"),
    ],
)
def test_other_forms_of_text_are_kept_too(write, written, read):
    assert published(write("xx.yaml", f"1: [A]\ncaveat: {written}"))["caveat"] == read


@pytest.mark.parametrize(("line", "vowels"), [("vowels: []", []), ("vowels:", ["a"]), ("", ["a"])])
def test_an_empty_list_of_vowels_means_none(write, line, vowels):
    assert published(write("xx.yaml", f"1: [A, B]\n{line}"))["vowels"] == vowels
