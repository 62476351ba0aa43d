"""A workbook goes to a translator, and comes back."""

import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import openpyxl
import pytest

import lexiconia
from lexiconia.design.editing.table_values import values_of
from lexiconia.design.import_export.translator_workbook import read_returned, workbook_of
from lexiconia.etl.diagnostics import Report
from lexiconia.spelling.tags import RIGHT_TO_LEFT
from tests.forked import command, succeed
from tests.places import contents

TABLE = Path("data/languages/en.yaml")


@pytest.fixture
def exported(write):
    """English is exported. It gives a way to set cells by tile and column, and send it back."""
    write(TABLE, "extends: en  # Ours\n")
    succeed("export", "-l", "en", "--format", "xlsx")

    def translate(cells):
        book = openpyxl.load_workbook("export/en.xlsx")
        rows = {row[0].value: row for row in book.active.iter_rows()}
        for (tile, column), value in cells.items():
            book.active.cell(rows[tile][0].row, column).value = value
        book.save("back.xlsx")

    return translate


def test_only_the_values_and_remarks_are_open_to_editing(write):
    sheet = openpyxl.load_workbook(write("he.xlsx", workbook_of(lexiconia.load("he")))).active
    assert [cell.value for cell in sheet[2]] == [
        "letter",
        "score",
        "count",
        "remarks",
        "description",
    ]
    assert (sheet.protection.sheet, sheet.freeze_panes, sheet.sheet_view.rightToLeft) == (
        True,
        "A3",
        True,
    )
    assert [cell.protection.locked for cell in sheet[3]] == [True, False, False, False, True]
    assert {rule.type for rule in sheet.data_validations.dataValidation} == {"whole"}
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


def test_the_translators_changes_join_those_made_meanwhile(exported, write):
    exported({("Q", 2): 8, ("E", 3): "11", ("blank", 3): 3, ("Q", 4): "Too\ndear", ("X", 7): 7})
    write(TABLE, "extends: en  # Ours\n9: [Z]\n")
    before = contents(Path())
    shown = succeed("import", "back.xlsx", "--dry-run").stdout
    assert contents(Path()) == before
    assert shown.splitlines() == [
        "en",
        "  score of q: 10 → 8",
        "  count of e: 12 → 11",
        "  blanks: 2 → 3",
        "remark: Q: Too dear",
        "remark: X: 7",
    ]
    assert succeed("import", "back.xlsx").stdout == shown
    expected = "extends: en  # Ours\n8: [Q]\n9: [Z]\ncounts: {E: 11}\nblanks: 3\n"
    assert TABLE.read_text("utf-8") == expected
    assert "have these values already" in succeed("import", "back.xlsx").stderr


def sorted_scores():
    english = lexiconia.load("en").letters
    return {(x.upper(), 2): n for x, n in zip(english, sorted(english.values()), strict=True)}


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (lambda: {("Z", 2): 8}, "score of Z was 10, and both have changed it: this workbook to 8"),
        (sorted_scores, "as they do when one column is sorted"),
        (lambda: {("Q", 2): 8.5}, "the score is '8.5' (sheet 'en', cell B19)"),
        (lambda: {("Q", 3): None}, "the count is empty"),
        (lambda: {("Q", 2): 0}, "error[zero-score]"),
        (lambda: {("Q", 1): "QU"}, "'QU' is not one of the tiles that were exported"),
        (lambda: {("Q", n): None for n in range(1, 6)}, "no longer has a row for 'Q'"),
        (
            lambda: {("letter", 2): "Punkte"},
            "the header with 'letter', 'score' and 'count' has gone",
        ),
    ],
)
def test_a_clash_or_a_slip_is_refused_and_nothing_is_written(exported, write, cells, message):
    exported(cells())
    write(TABLE, "extends: en\n9: [Z]\n")
    before, done = contents(Path()), command("import", "back.xlsx")
    assert (done.returncode, contents(Path())) == (1, before)
    assert message in done.stderr


def test_force_takes_the_workbooks_side_of_a_clash(exported, write):
    exported({("Z", 2): 8})
    write(TABLE, "extends: en\n9: [Z]\n")
    assert "score of z: 9 → 8" in succeed("import", "back.xlsx", "--force").stdout


def test_a_translators_work_in_the_export_folder_is_not_replaced(exported):
    exported({("Q", 2): 8})
    shutil.copy("back.xlsx", "export/en.xlsx")
    assert "pass --force" in command("export", "-l", "en", "--format", "xlsx").stderr


def test_a_workbook_of_a_shipped_language_gives_a_table_that_extends_it(exported):
    exported({("Q", 2): 8})
    TABLE.unlink()
    succeed("import", "back.xlsx")
    assert TABLE.read_text("utf-8") == "extends: en\nscores:\n  8: [Q]\n"


def test_a_build_reads_the_workbook_too(exported):
    exported({("Q", 2): 8})
    shutil.copy("back.xlsx", "data/languages/en.xlsx")
    assert succeed("score", "quiz", "-l", "en").stdout == "quiz\t20\n"


def tables_with_every_tile():
    """The shipped tables, joined where they have the same case, direction and kind of bag."""
    groups, joined = defaultdict(list), {}
    for one in map(lexiconia.load, lexiconia.languages()):
        groups[one.spelling.rules.case, one.script in RIGHT_TO_LEFT, one.has_bag].append(one)
    for group in groups.values():
        letters = {x: n for one in group for x, n in one.letters.items()}
        counts = {x: n for one in group for x, n in (one.counts or {}).items()}
        faces = {x: one.face(x) for one in group for x in one.alphabet}
        tiles = {"letters": letters, "counts": counts or None, "alphabet": [*letters]}
        joined[group[0].tag] = lexiconia.Language(group[0].document | tiles | {"faces": faces})
    return joined


def test_every_shipped_tile_survives_libreoffice(write):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not on PATH")
    languages = tables_with_every_tile()
    files = [write(f"{tag}.xlsx", workbook_of(language)) for tag, language in languages.items()]
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    for form in ("xlsx", "ods"):
        convert = ["soffice", profile, "--headless", "--convert-to", form, "--outdir", "back"]
        subprocess.run([*convert, *files], check=True, capture_output=True, timeout=300)
        for file in files:
            returned = read_returned(Path("back", file).with_suffix(f".{form}"), Report())
            expected = values_of(languages[file.stem].document)
            assert (returned.values, returned.base, returned.remarks) == (expected, expected, [])


def _without_the_record(book):
    del book["lexiconia-record"]


def _with_a_copied_sheet(book):
    book.copy_worksheet(book.active)


def _with_a_copied_column(book):
    for row in range(2, 30):
        book.active.cell(row, 6).value = book.active.cell(row, 2).value


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (_without_the_record, "lacks its hidden record"),
        (_with_a_copied_sheet, "more than one column 'score'"),
        (_with_a_copied_column, "more than one column 'score'"),
    ],
)
def test_a_workbook_whose_changes_cannot_be_told_is_refused(exported, slip, cause):
    book = openpyxl.load_workbook("export/en.xlsx")
    slip(book)
    book.save("back.xlsx")
    before, done = contents(Path()), command("import", "back.xlsx", "-l", "en")
    assert (done.returncode, contents(Path())) == (1, before)
    assert cause in done.stderr


def test_an_exported_sheet_is_imported_though_the_workbook_lies_beside_it(exported):
    succeed("export", "-l", "en", "--format", "csv")
    assert "these values already" in succeed("import", "export/en.csv").stderr


def test_a_comment_on_a_cell_is_a_remark(exported):
    book = openpyxl.load_workbook("export/en.xlsx")
    book.active["B19"].comment = openpyxl.comments.Comment("Should\nbe 8", "Translator")
    book.save("back.xlsx")
    assert "remark: cell B19: Should be 8" in succeed("import", "back.xlsx").stdout
