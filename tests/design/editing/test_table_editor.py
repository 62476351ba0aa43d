"""The editor changes the values in question, and nothing else that a person wrote."""

import random
import re
import shutil
from pathlib import Path

import pytest

from lexiconia import LexiconiaError
from lexiconia.design.editing.table_editor import EVERY_DOUBT, TableEditor
from lexiconia.design.editing.table_values import COUNT, SCORE, Cell, values_of, with_values
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from lexiconia.files.writing import replace_all
from tests.places import ROOT

FOLDER = Path("languages")


def change(tag="qaa", scores=None, counts=None):
    """Give tiles these values, or with None remove them. It returns the YAML file's text."""
    editor = TableEditor(FOLDER)
    language = editor.languages[tag]
    values = values_of(language)
    for field, changes in ((SCORE, scores), (COUNT, counts)):
        values |= {Cell(field, tile): value for tile, value in (changes or {}).items()}
    wanted = with_values(language, {cell: n for cell, n in values.items() if n is not None})
    replace_all(editor.change([wanted], Report(), EVERY_DOUBT).files)
    assert values_of(TableEditor(FOLDER).languages[tag]) == values_of(wanted)
    return editor.file_of(tag).read_bytes().decode("utf-8", "replace")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("1: [A, E]  # Vowels\n2: [B, D]\n", "1: [A]     # Vowels\n2: [B, D, E]\n"),
        ("1: A E\n2: B, D\n", "1: A\n2: B, D, E\n"),
        ("1: [a, e]\n4: [b]\n", "1: [a]\n2: [e]\n4: [b]\n"),
        (
            "Scores:\n    1: [A]\n    '2': [B]\n    3: [E]\n",
            "Scores:\n    1: [A]\n    '2': [B, E]\n",
        ),
        ("1:\n- A\n- E # Why\n2:\n- B\n", "1:\n- A\n# Why\n2:\n- B\n- E\n"),
        ("2: [B]\n# Dear\n3: [E] # Rare\n# Last\n", "2: [B, E]\n# Dear\n# Rare\n# Last\n"),
        ("A: 1\nE: 1 # Why\nB: 3\n", "A: 1\nE: 2 # Why\nB: 3\n"),
        ("---\n0:   [?]\n1: [A, E]\nname:   No\n", "---\n0:   [?]\n1: [A]\n2: [E]\nname:   No\n"),
        ("\ufeff# Mine\r\n1: [A, E]\r\n", "\ufeff# Mine\r\n1: [A]\r\n2: [E]\r\n"),
        ("# Mine\nextends: pl # Why\n", "# Mine\nextends: pl # Why\nscores:\n  2: [E]\n"),
        (
            "scores:\n  1: [A, E]\n\n# Next\nname: X\n",
            "scores:\n  1: [A]\n  2: [E]\n\n# Next\nname: X\n",
        ),
        (
            "1: [A, E]\n# Rare\n8: [J]\n",
            "1: [A]\n2: [E]\n# Rare\n8: [J]\n",
        ),
        (
            "scores:\n  2: [B]\n  3: [E] # Mine\n  # Rare\n  8: [J]\nname: X\n",
            "scores:\n  2: [B, E]\n  # Mine\n  # Rare\n  8: [J]\nname: X\n",
        ),
        ("A: {score: 1}\nE: { score: 1, note: x }\n", "A: {score: 1}\nE: { score: 2, note: x }\n"),
        (
            "letters:\n- {letter: A, points: 1}\n- letter: E\n  points: 1\n",
            "letters:\n- {letter: A, points: 1}\n- letter: E\n  points: 2\n",
        ),
        ("1: [E]\n2: [B]\n2: [D]\n", "2: [B, E]\n2: [D]\n"),
    ],
)
def test_a_score_is_changed_in_the_form_that_its_author_chose(write, before, after):
    write("languages/qaa.yaml", before)
    assert change(scores={"e": 2}) == after


@pytest.mark.parametrize(
    "table",
    [
        "1: [A, E]\ncounts: {\n  A: 20, # First\n  # Then\n  E: 9}  # Last\n",
        "A: {score: 1, count: 20}\nE: {score: 1, count: 9}\n",
        "letters:\n- {letter: A, score: 1, count: 20}\n- {letter: E, score: 1, count: 9}\n",
    ],
)
def test_a_count_is_changed_where_it_stands(write, table):
    write("languages/qaa.yaml", table)
    assert change(counts={"e": 12}) == table.replace("9", "12")


def test_an_amendment_that_is_undone_goes(write):
    write("languages/qaa.csv", "letter,score\nA,1\nE,1\n")
    write("languages/qaa.yaml", "name: Mine\n").chmod(0o664)
    assert "1 -> 2" in change(scores={"e": 2})
    assert change(scores={"e": 1}) == "name: Mine\n"
    assert Path("languages/qaa.yaml").stat().st_mode & 0o777 == 0o664


def test_totals_examples_and_lists_follow_the_values(write):
    table = """\
1: [A, C, H]
4: [X]
counts: {A: 3, C: 2, H: 1, X: 1}
blanks: 1  # One is enough.
totals: {tiles: 8, points: 10}
alphabet: [X, A, C, H]
independent_sources: 3
examples:
  Cha: c h a = 3
  ax: a x
"""
    write("languages/qaa.yaml", table)
    assert (
        change(scores={"ch": 5, "x": None}, counts={"ch": 2, "?": 2})
        == """\
1: [A, C, H]
5: [CH]
counts: {A: 3, C: 2, H: 1, CH: 2}
blanks: 2  # One is enough.
totals: {tiles: 10, points: 16}
alphabet: [A, C, CH, H]
examples:
  Cha: ch a = 6
"""
    )


def test_an_inherited_tile_is_removed_and_comes_back(write):
    write("languages/es.yaml", "extends: es\n9: [LL]\n")
    assert change("es", {"ll": None, "rr": None}) == "extends: es\nremove: [LL, RR]\n"
    assert "remove: [LL]\n" in change("es", {"rr": 7}, {"rr": 1})


def test_every_shipped_table_takes_an_edit_and_keeps_its_comments_and_other_lines(write):
    shutil.copytree(ROOT / "data/languages", FOLDER)
    editor, chance, wanted = TableEditor(FOLDER), random.Random(1), []
    for language in editor.languages.values():
        values = values_of(language)
        for cell in chance.sample(sorted(values), 3):
            values[cell] += 1
        wanted.append(with_values(language, values))
    edit = editor.change(wanted, Report(), EVERY_DOUBT)
    assert len(edit.files) == len(wanted)
    for path, content in edit.files.items():
        old = path.read_text("utf-8") if path.exists() else ""
        kept = re.findall(r"(?m)^ *#.*|^(?:name|source|caveat|spelling|  - ).*", old)
        assert set(kept) <= set(content.decode().splitlines()), path


SHEETS = {
    "zu.csv": "letter,score,count,note\nA,1,9,\nE,1,4,common\nblank,0,2,\n",
    "zu.json": '{"1": ["A", "E"], "counts": {"A": 9, "E": 4}, "blanks": 2}',
    "zu.txt": "1 point: A ×9, E ×4\n2 blank tiles",
    "scores.yaml": "zu: {1: A E, counts: {A: 9, E: 4}, blanks: 2, totals: {points: 13}}\n"
    "fr: {1: [A]}",
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_or_a_file_of_several_languages_is_amended_and_never_rewritten(write, name):
    sheet = write(f"languages/{name}", SHEETS[name])
    change("zu", scores={"e": 3})
    written = change("zu", scores={"e": 2}, counts={"a": 8, "?": 1})
    assert (
        written == "amends:\n  scores:\n    E: 1 -> 2\n  counts:\n    A: 9 -> 8\n  blanks: 2 -> 1\n"
    )
    assert sheet.read_text("utf-8") == SHEETS[name]
    with pytest.raises(LexiconiaError, match="would gain or lose E"):
        change("zu", scores={"e": None})


def test_a_value_that_is_then_changed_in_the_sheet_too_stops_the_build(write):
    write("languages/qaa.csv", "letter,score\nA,1\nE,1\n")
    change(scores={"e": 2})
    write("languages/qaa.csv", "letter,score\nA,3\nE,2\n")
    assert TableEditor(FOLDER).languages["qaa"]["letters"] == {"a": 3, "e": 2}
    write("languages/qaa.csv", "letter,score\nA,1\nE,4\n")
    with pytest.raises(
        FaultyTablesError, match=r"changed-twice.*changes 1 for 'E', but the table now has 4"
    ):
        change()


def test_a_change_that_would_break_another_table_is_refused(write):
    write("languages/qaa.yaml", "1: [A, E]")
    write("languages/qab.yaml", "extends: qaa\nexamples: {ae: a e = 2}")
    with pytest.raises(FaultyTablesError, match=r"^languages/qab.yaml:2:\d+: error\[wrong-example"):
        change(scores={"e": 2})


def test_keys_are_found_in_any_case(write):
    write(FOLDER / "qaa.yaml", "Extends: en\nRemove: [Q]\nAllow: [unplayable-letter]\n")
    text = change(scores={"z": 0})
    assert "Remove: [Q]\n" in text
    assert re.findall("(?i)allow.*", text) == ["Allow: [unplayable-letter, zero-score]"]


def test_line_ends_in_utf_16_are_kept(write):
    path = write(FOLDER / "qaa.yaml", "1: [A, E]\n4: [č]\n", "utf-16")
    change(scores={"e": 2})
    assert "\r" not in path.read_bytes().decode("utf-16")
