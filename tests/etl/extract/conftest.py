import io
from dataclasses import dataclass
from pathlib import Path

import pytest
from openpyxl import Workbook

from lexiconia.etl.build import check
from lexiconia.etl.diagnostics import FaultyTablesError, Report


@dataclass
class Outcome:
    languages: dict  # The documents that would be published; none after an error.
    diagnostics: list

    @property
    def maps(self):
        return {tag: language["letters"] for tag, language in self.languages.items()}

    @property
    def said(self):
        """Each diagnostic, but for the note that every small table of a test gets."""
        shown = [d for d in self.diagnostics if d.code != "unplayable-letter"]
        return [f"{diagnostic.severity}[{diagnostic.code}]" for diagnostic in shown]

    @property
    def fails_strictly(self):
        return any(diagnostic.severity != "note" for diagnostic in self.diagnostics)


def workbook_of(sheets):
    """An xlsx file. A row that is a text, such as "A1:B1", merges that range."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            if isinstance(row, str):
                sheet.merge_cells(row)
            else:
                sheet.append(row)
    workbook.save(content := io.BytesIO())
    return content.getvalue()


@pytest.fixture
def read(write, tmp_path_factory, monkeypatch):
    """Write files into a new folder and check them: all by name, or else the `paths` given."""

    def read(files, paths=None, encoding="utf-8"):
        monkeypatch.chdir(tmp_path_factory.mktemp("files"))
        for name, content in files.items():
            write(name, workbook_of(content) if isinstance(content, dict) else content, encoding)
        report = Report()
        try:
            languages = check(list(map(Path, paths or files)), report).documents_of("table")
        except FaultyTablesError:
            languages = {}
        return Outcome(languages, report.in_order())

    return read
