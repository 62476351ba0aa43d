from pathlib import Path

import pytest

import lexiconia
from lexiconia.etl.build import build
from lexiconia.etl.diagnostics import Report


@pytest.fixture
def published(write):
    """Build a project with these files in data/words, and give the dictionary and the report."""

    def published(files, tag="en", table=""):
        write(f"data/languages/{tag}.yaml", f"extends: {tag}\n{table}")
        for name, content in files.items():
            write(f"data/words/{name}", content)
        build([Path("data")], Path("artifacts"), report := Report())
        return lexiconia.load_words(tag, "artifacts"), report.in_order()

    return published
