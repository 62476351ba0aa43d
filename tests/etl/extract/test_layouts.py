# ruff: noqa: E501  (a file reads best on one line)
"""One small table in each of the forms that people keep it in."""

import io
import json

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P

import lexiconia

SCORES = {"a": 1, "e": 1, "d": 2, "ü": 6}
COUNTS = {"a": 5, "e": 15, "d": 4, "ü": 1}


def records(letter="letter", score="score", **more):
    return [{letter: tile.upper(), score: points} | more for tile, points in SCORES.items()]


@pytest.mark.parametrize(
    "text",
    [
        "A 1\nE 1\nD 2\nÜ 6",
        "A   1\nE   1\nD   2\nÜ   6",
        "German tile values\n\nLetter Points\nA 1\nE 1\nD 2\nÜ 6\n\nTaken from the box, 2019",
        "Tile     Point value\nA E      1\nD        2\nÜ        6",
        "A E 1\nD 2\nÜ 6",
        "A: 1\nE: 1\nD: 2\nÜ: 6",
        "A=1\nE=1\nD=2\nÜ=6",
        "A - 1\nE – 1\nD-2\nÜ — 6",
        "A -> 1\nE -> 1\nD -> 2\nÜ -> 6",
        "A=1, E=1, D=2\nÜ=6",
        "A(1) E(1) D(2) Ü(6)",
        "A, E = 1\nD = 2\nÜ = 6",
        "A, E: 1 point\nD: 2 points\nÜ: 6 points",
        "1: A, E\n2: D\n6: Ü",
        "1 - A E\n2 - D\n6 - Ü",
        "1 point A E\n2 points D\n6 points Ü",
        "(1 point)-A, E\n(2 points)-D\n(6 points)-Ü",
        "0 Points - Blank tile.\n1 Point - A, E.\n2 Points - D.\n6 Points - Ü.",
        "1 Point - A and E.\n2 Points - D.\n6 Points - Ü.",
        "```csv\nA,1\nE,1\nD,2\nÜ,6\n```",
        "Letter  Points\n------  ------\nA       1\nE       1\nD       2\nÜ       6",
        "A,E,1\nD,2\nÜ,6\nTotal,,10",
        "Version,2\nGerman\nletter,score\nA,1\nE,1\nD,2\nÜ,6",
        "Standard set;102 tiles\nTile values\nTile;score\nA;1\nE;1\nD;2\nÜ;6",
        "letter,score,German,Language\nA,1,ah,\nE,1,eh,\nD,2,deh,\nÜ,6,u-Umlaut,",
        "1 βαθμός: A, E\n2 βαθμοί: D\n6 βαθμοί: Ü",
        "* **1 point**: A, E\n* **2 points**: D\n* **6 points**: Ü",
        "1 point (20 tiles): A, E\n2 points (4 tiles): D\n6 points (1 tile): Ü",
        "Letter,Points in bag,Face value\nA,5,1\nE,15,1\nD,8,2\nÜ,6,6",
        "# German\n| Letter | Score | Letter | Score |\n|-|-|-|-|\n| A | 1 | D | 2 |\n| E | 1 | Ü | 6 |",
        "* 1 Punkt: A, E\n* 2 Punkte: D\n* 6 Punkte: Ü",
        "- 1 point: 'A', 'E',\n- 2 points: 'D',\n- 6 points: 'Ü',",
        "1: [A, E]\n2: [D]\n6: [Ü]",
        '{"1": ["A", "E"], "2": ["D"], "6": ["Ü"]}',
        "letters,score\nA,E,1\nD,2\nÜ,6",
        "A,E,1\nD,2,\nÜ,6,",
        "A,E,D,Ü\n1,1,2,6",
        "1,2,6\nA,D,Ü\nE,,",
        "My table\nLetter;A;E;D;Ü\nPoints;1;1;2;6",
        "Letter,Points,,Letter,Points\nA,1,,D,2\nE,1,,Ü,6",
        "Kirjain,Pisteet\nA,1\nE,1\nD,2\nÜ,6",
        "Valor de la ficha;Letra\n1;A E\n2;D\n6;Ü",
        "No,Letter,Score (pt)\n1,A,1\n2,E,1\n3,D,2\n4,Ü,6",
        "letter,score\nA,1\nE,1\nD,2\nÜ,6\nTotal,10\nAverage,2.5\nSource: the box",
        "letter,score\nA,1\nE,1\nD,2\nÜ,6\n,10",
        "| Score | Letters |\n|--:|:--|\n| **1** | `A`, `E` |\n| 2 | D |\n| 6 | Ü |",
        "# Tiles\n\nAs printed in 2019.\n\nLetter | Points\n---|---\nA | 1\nE | 1\nD | 2\nÜ | 6\n",
    ],
)
def test_a_text_is_read_without_a_word(read, text):
    outcome = read({"de.txt": text})
    assert (outcome.maps, outcome.said) == ({"de": SCORES}, [])


@pytest.mark.parametrize(
    "value",
    [
        records(),
        records("char", "pointValue", isVowel=False),
        records("name", "points"),
        [{"score": 1, "letters": ["A", "E"]}, {"score": 2, "letters": "D"}, {"score": 6, "letters": ["Ü"]}],
        [[tile, points] for tile, points in SCORES.items()],
        [{tile: points} for tile, points in SCORES.items()],
        {tile: {"value": points} for tile, points in SCORES.items()},
        {tile: {"letter": tile.upper(), "value": points} for tile, points in SCORES.items()},
        {"letters": list(SCORES), "scores": list(SCORES.values())},
        {"tiles": records()},
        {"scores": records()},
        {"LETTER_VALUES": SCORES},
        {"lang": "de-DE", "points": {"1": "A E", "2": "D", "6": "Ü"}},
        {"language": "German", "alphabet": SCORES},
        {"game": {"tileScores": SCORES}},
        SCORES | {" ": 0},
    ],
)  # fmt: skip
def test_json_is_read_without_a_word(read, value):
    outcome = read({"de.json": json.dumps(value, indent=2, ensure_ascii=False)})
    assert (outcome.maps, outcome.said) == ({"de": SCORES}, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("de.md", "- 2 blank tiles (scoring 0 points)\n- *1 point*: **E** ×15, **A** ×5\n- *2 points*: **D** ×4\n- *6 points*: **Ü** ×1"),
        ("de.txt", "0 points: blank ×2\n1 point: E x15, A x5\n2 points: D x4\n6 points: Ü (1)"),
        ("de.txt", "A - 1 point - 5 tiles\nE - 1 point - 15 tiles\nD - 2 points - 4 tiles\nÜ - 6 points - 1 tile\nblank - 0 points - 2 tiles"),
        ("de.csv", ",×1,×2,×4,×5,×15\n0,,[blank]\n1,,,,A,E\n2,,,D\n6,Ü"),
        ("de.json", "// from the box\n" + json.dumps({"tiles": COUNTS, "values": SCORES, "blanks": 2})),
        ("de.txt", "A: 1 point, 5 tiles\nE: 1 point, 15 tiles\nD: 2 points, 4 tiles\nÜ: 6 points, 1 tile\nblank: 0 points, 2 tiles"),
        ("de.txt", "letter count score\nA 5 1\nE 15 1\nD 4 2\nÜ 1 6\n# 2 0"),
        ("de.csv", "letter,score,count\nA,1,5\nE,1,15\nletter,count,score\nD,4,2\nÜ,1,6\n?,2,0"),
        ("de.yaml", "vowels: A E\nscores: {<<: [{A: 1, D: 9}, {E: 1}], D: 2, Ü: 6}\ncounts: {<<: {A: 5, E: 15}, D: 4, Ü: 1, '?': 2}"),
        ("de.txt", "Letter Count Points\nA 5 1\nE 15 1\nD 4 2\nÜ 1 6\n? 2 0"),
        ("de.csv", "Letter,Number of tiles,Each,Points (total)\nA,5,1,5\nE,15,1,15\nD,4,2,8\nÜ,1,6,6\nBlank,2,0,0\nTotal,27,,34"),
        ("de.csv", "A,5,1,1\nE,15,1,1\nD,4,2,0\nÜ,1,6,0\n?,2,0,0"),
        ("de.yaml", "1: {A: 5, E: 15}\n2: {D: 4}\n6: {Ü: 1}\nblanks: 2"),
        ("de.yaml", "A: {points: 1, n: 0, qty: 5}\nE: {points: 1, qty: 15}\nD: {points: 2, qty: 4}\nÜ: {qty: 1, points: 6}\nblank: {points: 0, qty: 2}"),
        ("de.json", json.dumps({"letterCounts": COUNTS | {"?": 2}, "letterScores": SCORES})),
    ],
)  # fmt: skip
def test_counts_and_blanks_come_with_the_scores(read, name, text):
    outcome = read({name: text})
    language = outcome.languages.get("de", {})
    found = [language.get(key) for key in ("letters", "counts", "blanks")]
    assert (found, outcome.said) == ([SCORES, COUNTS, 2], [])


def test_other_programs_keys_get_one_warning(read):
    others = {f"option{letter}": {"on": True} for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    others |= {"id": 5, "colors": ["red"], "board": {"w": 15, "h": 15}}
    for table in ({"letterScores": SCORES}, {"scores": SCORES}, {"bag": records()}):
        outcome = read({"de.json": json.dumps(others | table)})
        assert (outcome.maps, outcome.said) == ({"de": SCORES}, ["warning[unknown-key]"])
        assert outcome.diagnostics[0].message.endswith("and 24 more were not read")


@pytest.mark.parametrize(
    "rows",
    [
        [["Tiles of the game"], ["Points", "Letters"], [1, "A", "E"], [2, "D"], [6, "Ü"], "A1:C1", "B2:C2", "B4:C4"],
        [["Points", 1, None, 2, 6], ["Letter", "A", "E", "D", "Ü"], "B1:C1"],
        [["Points", None, "Letter"], [1, None, "A E"], [2, None, "D"], [6, None, "Ü"], "A1:B1", "A2:B2", "A3:B3", "A4:B4"],
    ],
)  # fmt: skip
def test_cells_may_be_merged_across(read, rows):
    outcome = read({"de.xlsx": {"Tiles": rows}})
    assert (outcome.maps, outcome.said) == ({"de": SCORES}, [])


def test_cells_may_be_merged_in_ods(read):
    document, table = OpenDocumentSpreadsheet(), Table(name="Tiles")
    document.spreadsheet.addElement(table)
    table.addElement(gap := TableRow(numberrowsrepeated=2))
    gap.addElement(TableCell())
    for texts in [("Score", "Letter"), ("1", "A"), (None, "E"), ("2", "D"), ("6", "Ü")]:
        table.addElement(row := TableRow())
        row.addElement(TableCell(numbercolumnsrepeated=2))
        for text in texts:
            if text:
                cell = TableCell(valuetype="string", numberrowsspanned=2 if text == "1" else 1)
                cell.addElement(P(text=text))
            row.addElement(cell if text else CoveredTableCell())
    document.write(content := io.BytesIO())
    outcome = read({"de.ods": content.getvalue()})
    assert (outcome.maps, outcome.said) == ({"de": SCORES}, [])


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("en.toml", "[scores]\nA = 1", "TOML"),
        ("en.ini", "[scores]\nA = 1", "INI"),
        ("en.xml", "<letters/>", "XML"),
        ("en.txt", '<?xml version="1.0"?>\n<a score="1"/>', "XML"),
        ("en.xls", "<html><table><tr><td>A<td>1</table>", "HTML"),
    ],
)
def test_a_format_that_is_not_read_is_named(read, name, text, named):
    (error,) = read({name: text}).diagnostics
    assert error.message == f"this file is {named}, a format that is not read"


def test_quackles_wild_card_is_not_the_blank(read):
    files = {"en.quackle_alphabet": "A a 1 9 1\n* _ 0 4 0\nblank 0 2\n"}
    (doubt,) = read(files).diagnostics
    assert (doubt.is_error, "its 4 tile(s) are left out" in doubt.message) == (True, True)
    assert read(files | {"en.yaml": "allow: [ignored-text]"}).languages["en"]["blanks"] == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("en.csv", "letter,score," * 1_500 + "\nA,1"),
        ("en.csv", "x," * 1_000 + "\nA,1" * 1_000),
        ("en.json", json.dumps([{"letter": "A", "score": 1, f"k{n}": 1} for n in range(1_000)])),
    ],
    ids=["wide", "wide and long", "records with fields of their own"],
)
def test_a_small_file_that_spans_a_vast_grid_is_refused(read, name, text):
    assert read({name: text}).said == ["error[over-limit]"]


def test_a_note_before_a_trigraph_does_not_make_its_row_a_remark(read):
    outcome = read({"hu.csv": "note,letter,score\nmost common,A,1\nvery rare,DZS,8"})
    assert (outcome.maps, outcome.said) == ({"hu": {"a": 1, "dzs": 8}}, [])


def test_a_formula_without_a_value_does_not_drop_its_row_in_ods(read):
    document, table = OpenDocumentSpreadsheet(), Table(name="Tiles")
    document.spreadsheet.addElement(table)
    for texts in [("Letter", "Score"), ("A", "1"), (None, None)]:
        table.addElement(row := TableRow())
        for text in texts:
            row.addElement(
                cell := TableCell(valuetype="string") if text else TableCell(formula="of:=1")
            )
            if text:
                cell.addElement(P(text=text))
    document.write(content := io.BytesIO())
    (error,) = read({"de.ods": content.getvalue()}).diagnostics
    assert (error.place.cell, "formula whose value was never saved" in error.message) == (
        "B3",
        True,
    )


def test_a_workbook_with_each_row_in_one_cell_is_told_to_split_them(read):
    (error,) = read({"de.xlsx": {"Tiles": [["letter,score"], ["A,1"], ["D,2"]]}}).diagnostics
    assert (
        error.hint == "give the letter and the score a cell each (in Excel: Data, Text to Columns)"
    )


@pytest.mark.parametrize("order", ["{0},{1},{2}", "{0},{2},{1}", "{2},{1},{0}"])
@pytest.mark.parametrize("tag", ["en", "de", "pl", "ru", "el"])
def test_of_two_readings_the_one_is_taken_that_passes_the_checks(read, tag, order):
    language = lexiconia.load(tag)
    rows = [order.format(tile, n, language.counts[tile]) for tile, n in language.letters.items()]
    outcome = read({f"{tag}.csv": "\n".join(rows)})
    assert (outcome.maps, outcome.said) == ({tag: language.letters}, ["warning[assumed-column]"])
    assert outcome.languages[tag]["counts"] == language.counts


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("en.md", "| A | 1 |\n|-|-|\n| Q | 10 |", []),
        ("en.md", "- 1 point: A\n- 8 points: Q", ["error[skipped-file]"]),
        ("en.pdf", "%PDF", ["warning[skipped-file]"]),
        ("de.pdf", "%PDF", ["error[skipped-file]"]),
        ("scores.toml", "A = 1", ["error[skipped-file]"]),
    ],
)
def test_a_file_that_is_not_read_is_a_doubt_if_it_may_hold_other_values(read, name, text, said):
    files = {"languages/en.yaml": "1: [A]\n10: [Q]", f"languages/{name}": text}
    assert read(files, ["languages"]).said == said
