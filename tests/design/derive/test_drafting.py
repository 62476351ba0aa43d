import json

import pytest

from lexiconia.design.derive import drafting
from lexiconia.etl.diagnostics import Report
from lexiconia.scoring.language import Language
from tests.places import ROOT


@pytest.mark.parametrize("tag", ["ca", "he", "hi", "hu", "hy", "ja-Latn", "ko", "tlh", "tr"])
def test_a_written_table_reads_back_the_same(write, tag):
    document = json.loads((ROOT / f"artifacts/languages/{tag}.json").read_bytes())
    path = write(f"{tag}.yaml", drafting.table_text(document, {}))
    assert json.loads(json.dumps(drafting.imported(path, tag, report := Report()))) == document
    assert {diagnostic.code for diagnostic in report.diagnostics} <= {"unplayable-letter"}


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
