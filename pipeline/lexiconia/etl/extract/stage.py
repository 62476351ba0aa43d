"""Stage 1: files become frames of text, with letters still grouped by score."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lexiconia.etl.diagnostics import Code, Report
from lexiconia.etl.extract.contents import Contents, read_file, read_mapping
from lexiconia.etl.extract.discovery import File
from lexiconia.etl.extract.draft import Draft, Group, Setting
from lexiconia.etl.extract.gathering import Gathering
from lexiconia.etl.frames import Extracted, Kind, frame
from lexiconia.etl.reference.alphabets import known_tiles
from lexiconia.spelling import casing, tags

UNDETERMINED = "und"  # BCP 47's tag for a language that is not known.


def extract(paths: Sequence[Path], report: Report) -> Extracted:
    """Read the files at these paths, and those in the folders among them."""
    gathering = Gathering(report)
    gathering.read(paths)
    return _frames(gathering.inputs(), report)


def extract_table(path: Path, language: str | None, report: Report) -> Extracted:
    """Read one table from a file of any name. `language` picks it, where the file holds several."""
    named = tags.from_text(language or path.stem)
    tag = named if language or tags.is_well_formed(named) else None
    contents = read_file(path, Kind.TABLE, tag or UNDETERMINED, tag)
    return _one_table(File(path, is_named=True), contents, report)


def extract_mapping(table: Mapping[Any, Any], language: str | None, report: Report) -> Extracted:
    """Read a table that is given as Python values."""
    tag = tags.from_text(language) if language else None
    return _one_table(None, read_mapping(table, tag or UNDETERMINED, tag), report)


def _one_table(file: File | None, contents: Contents, report: Report) -> Extracted:
    names = list(dict.fromkeys(name for name, _ in contents.drafts))
    if len(names) > 1:
        message = f"this holds several languages: {', '.join(names)}"
        hint = "name the one that is wanted, as with -l"
        contents.report.error(Code.TWO_TABLES, contents.drafts[0][1].place, message, hint)
        contents.drafts.clear()
    gathering = Gathering(report)
    gathering.take_one(file, contents)
    return _frames(gathering.inputs(), report)


def _frames(found: Iterable[tuple[Kind, str, list[Draft]]], report: Report) -> Extracted:
    inputs, groups, settings = [], [], []
    for kind, name, drafts in found:
        main = drafts[0]
        whole = not any(d.is_error for draft in drafts for d in draft.report.diagnostics)
        if kind == Kind.TABLE and not main.groups:
            if whole:
                hint = "write lines such as '1: [A, E]', or rows such as '1,A E' in a CSV file"
                lack = "counts but no scores" if "counts" in main.stated else "no letters"
                report.error(Code.NO_LETTERS, main.place, f"the table has {lack}", hint)
            whole = False
        rows = [row for draft in drafts for row in draft.settings]
        stated = frozenset(key for draft in drafts for key in draft.stated)
        if "spelling.case" not in stated and _tells_cases_apart(name, main):
            rows.append(Setting("spelling.case", "", casing.SIGNIFICANT, main.place, main.place))
        files = frozenset(draft.place.file for draft in drafts)
        inputs.append((kind, name, main.place, files, stated, whole))
        groups += [(name, *group) for group in main.groups]
        settings += [(kind, name, *row) for row in rows]
    return Extracted(
        inputs=frame(inputs, ["kind", "name", "place", "files", "stated", "whole"]),
        groups=frame(groups, ["language", *Group._fields]),
        settings=frame(settings, ["kind", "name", *Setting._fields]),
    )


def _tells_cases_apart(tag: str, table: Draft) -> bool:
    """Whether it lists both q and Q, in a language that has both as tiles, as Klingon does."""
    letters = set(table.letters)
    in_both_cases = {x for x in letters if x != x.lower() and x.lower() in letters}
    return bool(in_both_cases) and in_both_cases <= known_tiles(tag)
