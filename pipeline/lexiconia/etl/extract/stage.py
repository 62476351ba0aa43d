"""Stage 1: files become frames of text, with letters still grouped by score."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lexiconia.etl.diagnostics import Code, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.extract.contents import Contents, read_file, read_mapping
from lexiconia.etl.extract.discovery import File
from lexiconia.etl.extract.draft import Group, Setting
from lexiconia.etl.extract.extending import published
from lexiconia.etl.extract.extending.lineage import Lineage
from lexiconia.etl.extract.gathering import Gathering
from lexiconia.etl.extract.inputs import Input, report_what_is_missing
from lexiconia.etl.extract.reading import UNDETERMINED
from lexiconia.etl.extract.releases import read_releases
from lexiconia.etl.frames import Extracted, Kind, frame
from lexiconia.etl.words.dictionary import Dictionary
from lexiconia.files.documents import LanguageDocument
from lexiconia.files.folders import WORDS
from lexiconia.spelling import tags


def extract(paths: Sequence[Path], report: Report) -> Extracted:
    """Read the files at these paths, and those in the folders among them."""
    paths = list(map(discovery.with_its_tables, paths))
    gathering = Gathering(report)
    gathering.read(paths)
    inputs = _completed(gathering.inputs(), report)
    return replace(
        _frames(inputs, report),
        releases=read_releases(paths, report),
        dictionaries=_dictionaries(paths, inputs, report),
    )


def extract_table(path: Path, language: str | None, report: Report) -> Extracted:
    """Read one table from a file of any name. `language` picks it, where the file holds several."""
    return _frames(_completed(_table_in(path, language, report), report), report)


def extract_variant(path: Path, parent: LanguageDocument, report: Report) -> Extracted:
    """Read one table that extends a published language, unless it names another parent."""
    tables = [
        published.inherit_published(table, parent, report)
        if published.builds_on(table, parent)
        else Lineage([], report).completed(table)
        for table in _table_in(path, parent["tag"], report)
    ]
    return _frames(tables, report)


def extract_mapping(table: Mapping[Any, Any], language: str | None, report: Report) -> Extracted:
    """Read a table that is given as Python values."""
    tag = tags.from_text(language) if language else None
    found = _one_table(None, read_mapping(table, tag or UNDETERMINED, tag), report)
    return _frames(_completed(found, report), report)


def _dictionaries(
    paths: Sequence[Path], inputs: list[Input], report: Report
) -> tuple[Dictionary, ...]:
    """The dictionaries of these inputs' tables, from each data folder among the paths."""
    folders = [path / WORDS for path in dict.fromkeys(paths) if (path / WORDS).is_dir()]
    if not folders:
        return ()
    from lexiconia.etl.extract.dictionaries import WordsFolder

    tables = [found.name for found in inputs if found.kind == Kind.TABLE]
    by_tag = {
        dictionary.tag: dictionary
        for folder in folders
        for dictionary in WordsFolder(folder, report).dictionaries(tables)
    }
    return tuple(by_tag.values())


def _table_in(path: Path, language: str | None, report: Report) -> list[Input]:
    named = tags.from_text(language or path.stem)
    tag = named if language or tags.is_well_formed(named) else None
    contents = read_file(path, Kind.TABLE, tag or UNDETERMINED, tag)
    return _one_table(File(path, is_named=True), contents, report)


def _one_table(file: File | None, contents: Contents, report: Report) -> list[Input]:
    names = list(dict.fromkeys(name for name, _ in contents.drafts))
    if len(names) > 1:
        _, first = contents.drafts[0]
        message = f"this holds several languages: {', '.join(names)}"
        hint = "name the one that is wanted, as with -l"
        contents.report.error(Code.TWO_TABLES, first.place, message, hint)
        contents.drafts.clear()
    gathering = Gathering(report)
    gathering.take_one(file, contents)
    return gathering.inputs()


def _completed(found: list[Input], report: Report) -> list[Input]:
    lineage = Lineage(found, report)
    return [lineage.completed(each) for each in found]


def _frames(found: list[Input], report: Report) -> Extracted:
    inputs, groups, settings = [], [], []
    for each in found:
        report_what_is_missing(each, report)
        whole = each.whole and (each.kind != Kind.TABLE or bool(each.groups))
        inputs.append((each.kind, each.name, each.place, each.files, each.stated, whole))
        groups += [(each.name, *group) for group in each.groups]
        settings += [(each.kind, each.name, *row) for row in each.settings]
    return Extracted(
        inputs=frame(inputs, ["kind", "name", "place", "files", "stated", "whole"]),
        groups=frame(groups, ["language", *Group._fields]),
        settings=frame(settings, ["kind", "name", *Setting._fields]),
    )
