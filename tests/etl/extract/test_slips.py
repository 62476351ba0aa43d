"""Slips in a whole table that must stop the build, and remarks beside one that must not."""

import pytest

from lexiconia.etl.reference.alphabets import edition_counts

GROUPS = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
ENGLISH = dict(sorted((tile, score) for score, tiles in GROUPS.items() for tile in tiles))
ROWS = [(tile.upper(), score, edition_counts("en")[tile]) for tile, score in ENGLISH.items()]


def lines(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


SCORED = "letter,score\n" + lines(row[:2] for row in ROWS)
COUNTED = "letter,score,count\n" + lines(ROWS)
SWAPPED = [(tile, count, score) for tile, score, count in ROWS]
TOTALS = [(tile, count, score * count) for tile, score, count in ROWS]

SLIPS = {
    "a misspelt second header": (
        {"en.csv": "letter,score,count\nA,1,9\nB,3,2\nletter,cuont,socre\nQ,1,10\nZ,1,10\n"},
        "unclear-columns",
    ),
    "a table of squares below": ({"en.csv": SCORED + "Square,Bonus\nDL,2\n"}, "ignored-text"),
    "'and' in capitals": ({"de.txt": "1 Punkt: E N\n10 Punkte: Q UND Y\n"}, "doubtful-tile"),
    "a footer in syllables": ({"ko.csv": "letter,score\nㄱ,1\nㄴ,1\n최대,10\n"}, "tile-or-letters"),
    "columns that change places": (
        {"en.csv": "letter,score,count\n" + lines(ROWS[:13] + SWAPPED[13:])},
        "counts-as-scores",
    ),
    "one swapped row": ({"en.csv": COUNTED.replace("E,1,12", "E,12,1")}, "counts-as-scores"),
    "totals alone": ({"en.csv": "letter,points\n" + lines(r[::2] for r in TOTALS)}, "counts-as"),
    "totals with a wrong sum": (
        {"en.csv": "letter,count,points\n" + lines(TOTALS).replace("G,3,6", "G,3,5")},
        "counts-as-scores",
    ),
    "a short row": ({"all.csv": "letter,en,fr,de\nA,1,1,1\nW,10,3\n"}, "ignored-text"),
    "a misspelt title": ({"all.md": "# English\n1: A E\n# Germn\n6: Ä Ü\n"}, "bad-name"),
    "a misspelt column": ({"all.csv": "letter,English,Frnech\nK,5,10\n"}, "bad-name"),
    "a misspelt sheet": ({"all.xlsx": {"English": [["A", 1]], "Frnech": [["A", 1]]}}, "bad-name"),
    "a blank with a remark": ({"en.txt": "letter count score\nA 9 1\n# 2 0 blank\n"}, "ignored"),
    "blanks in words": ({"en.csv": COUNTED + "Plus two wildcards\n"}, "ignored-text"),
    "letters to leave out": ({"en.yaml": "extends: en\nexclude: [Q, Z]\n"}, "unknown-key"),
    "a score in words": ({"ny.yaml": "1: [A, I]\nfive: [CH]\n"}, "unknown-key"),
    "the same, without brackets": ({"ny.yaml": "1: A I\nfive: CH, NG\n"}, "unknown-key"),
    "the same, in small letters": ({"ny.yaml": "1: [A, I]\nfive: [ch]\n"}, "unknown-key"),
    "the same, with a new digraph": ({"ny.yaml": "1: [A, I]\nfive: [BV]\n"}, "unknown-key"),
    "a correction": ({"en.csv": "letter,score,note\nA,1,\nZ,10,should be 8\n"}, "ignored-text"),
}


@pytest.mark.parametrize(("files", "code"), SLIPS.values(), ids=SLIPS)
def test_a_slip_stops_the_build(read, files, code):
    outcome = read(files, paths=["."])
    assert not outcome.languages
    assert any(said.startswith(f"error[{code}") for said in outcome.said)


@pytest.mark.parametrize(
    "remark",
    [
        "Source: A. Butts 1938 p. 12",
        '"Compiled by J. Smith, version 2"',
        "There is only 1 Q and 1 Z in the bag.",
        "Set A (ages 5-7)",
    ],
)
def test_initials_and_page_numbers_are_no_values(read, remark):
    assert read({"en.csv": SCORED + remark}).maps == {"en": ENGLISH}


def test_labelled_numbers_beside_the_table_are_no_corrections(read):
    outcome = read({"en.csv": SCORED.replace("A,1", "A,1,,Rack size,7")})
    assert outcome.maps == {"en": ENGLISH}


def test_markdown_that_lists_the_alphabet_is_never_passed_over(read):
    listed = "".join(f"- {score} points: {tile}\n" for tile, score, _ in ROWS)
    files = {"de.yaml": "1: [A, E]\n", "en.md": listed + "\nExample: CAT = 3 + 1 + 1 = 5\n"}
    errors = [d for d in read(files, paths=["."]).diagnostics if d.is_error]
    assert (errors[0].place.file, errors[0].place.line) == ("en.md", 28)


def test_one_yaml_file_declares_the_encoding_of_all_languages_in_a_sheet(read):
    files = {"all.csv": "language,letter,score\nde,Ä,6\nfr,A,1\n", "all.yaml": "encoding: cp1252"}
    assert read(files, encoding="cp1252").maps == {"de": {"ä": 6}, "fr": {"a": 1}}


def test_declaring_utf16_does_not_make_a_file_unicode(read):
    outcome = read({"de.csv": "Ä,6\n", "de.yaml": "encoding: utf-16"}, encoding="cp1252")
    assert outcome.said == ["error[not-unicode]"]
