"""Saving a table that Lexiconia has written, unless the build would refuse it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lexiconia.design.yaml_text import schema_link
from lexiconia.etl.build import check_table
from lexiconia.etl.diagnostics import FaultyTablesError, Place, Report
from lexiconia.etl.frames import Kind
from lexiconia.files.writing import replacing


def save_table(text: str, target: Path, tag: str, report: Report) -> None:
    """Write a table, or raise FaultyTablesError. The report names the file by `target`."""
    with replacing(target) as temporary:
        temporary.write_bytes((schema_link(Kind.TABLE, target.parent) + text).encode())
        with suppress(FaultyTablesError):  # It is raised again below, with the right name.
            check_table(temporary, tag, report)
        _rename_file(report, old=str(temporary), new=str(target))
        report.raise_on_errors()


def _rename_file(report: Report, *, old: str, new: str) -> None:
    def moved(place: Place) -> Place:
        return place._replace(file=new) if place.file == old else place

    report.diagnostics[:] = [
        replace(found, place=moved(found.place), other=moved(found.other) if found.other else None)
        for found in report.diagnostics
    ]
    no_sheet = ""
    report.sources[new, no_sheet] = report.sources.pop((old, no_sheet), [])
