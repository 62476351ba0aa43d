"""Saving a table that Lexiconia has written, unless the build would refuse it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lexiconia.design.yaml_text import flow, schema_link
from lexiconia.etl.build import check_table
from lexiconia.etl.diagnostics import FaultyTablesError, Place, Report
from lexiconia.etl.frames import Kind
from lexiconia.files.writing import replacing


def save_table(text: str, target: Path, tag: str, report: Report) -> None:
    """Write a table, or raise FaultyTablesError. The report names the file by `target`.

    Its values were computed or already accepted, so it allows the doubts that they raise.
    """
    trial = Report(sources=report.sources, doubts_stop=False)
    with replacing(target) as temporary:
        text = schema_link(Kind.TABLE, target.parent) + text
        temporary.write_bytes(text.encode())
        with suppress(FaultyTablesError):  # It is raised again below, with the right name.
            check_table(temporary, tag, trial)
        report.diagnostics.extend(found for found in trial.diagnostics if not found.is_doubt)
        _rename_file(report, old=str(temporary), new=str(target))
        report.raise_on_errors()
        if doubts := [found for found in trial.diagnostics if found.is_doubt]:
            reasons = "".join(f"# {doubt.message}\n" for doubt in doubts)
            allow = flow("allow: [", sorted({doubt.code for doubt in doubts}), "]")
            temporary.write_bytes(f"{text}\n{reasons}{allow}\n".encode())


def _rename_file(report: Report, *, old: str, new: str) -> None:
    def moved(place: Place) -> Place:
        return place._replace(file=new) if place.file == old else place

    report.diagnostics[:] = [
        replace(found, place=moved(found.place), other=moved(found.other) if found.other else None)
        for found in report.diagnostics
    ]
    no_sheet = ""
    report.sources[new, no_sheet] = report.sources.pop((old, no_sheet), [])
