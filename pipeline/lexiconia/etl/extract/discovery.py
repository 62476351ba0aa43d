"""Which files make up the input: found by listing folders, never from a list kept by hand."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.frames import Kind
from lexiconia.spelling import tags

_KIND_OF_FOLDER = {"languages": Kind.TABLE, "games": Kind.GAME, "strategy": Kind.STRATEGY}

TREE_SUFFIXES = (".yaml", ".yml", ".json")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
_SUFFIXES = TREE_SUFFIXES + SHEET_SUFFIXES


@dataclass(frozen=True)
class Input:
    """The files given for one language, game or strategy."""

    kind: Kind
    name: str
    paths: tuple[Path, ...]


def find_inputs(paths: Sequence[Path], report: Report) -> list[Input]:
    """The tables, games and strategies at these paths, in a fixed order."""
    found: dict[tuple[Kind, str], dict[Path, Path]] = {}

    def add(file: Path) -> None:
        # By absolute path, so that a file that is named twice counts once.
        found.setdefault(_kind_and_name(file), {})[file.absolute()] = file

    for given in paths:
        files = list(_files_in(given, report)) if given.is_dir() else _with_namesakes(given)
        if not files:
            hint = "add a table named by its language tag, such as en.yaml or en.csv"
            report.error(Code.NO_TABLES, Place(str(given)), "this folder holds no tables", hint)
        for file in files:
            add(file)
    for (kind, name), strategy_files in list(found.items()):
        if kind == Kind.STRATEGY and (Kind.TABLE, name) not in found:
            for file in _table_of(next(iter(strategy_files.values()))):
                add(file)
    return [Input(*key, tuple(files.values())) for key, files in sorted(found.items())]


def companions(path: Path) -> list[Path]:
    """The file that may hold the rest of this table: `xx.yaml` for `xx.csv`, or the reverse."""
    suffixes = SHEET_SUFFIXES if path.suffix.lower() in TREE_SUFFIXES else TREE_SUFFIXES
    spellings = [spelling for suffix in suffixes for spelling in (suffix, suffix.upper())]
    beside = (path.with_name(path.stem + spelling) for spelling in spellings)
    return [other for other in beside if other.is_file()][:1]


def _kind_and_name(file: Path) -> tuple[Kind, str]:
    kind = _KIND_OF_FOLDER.get(file.absolute().parent.name, Kind.TABLE)
    return kind, file.stem.lower() if kind == Kind.GAME else tags.canonical(file.stem)


def _with_namesakes(file: Path) -> list[Path]:
    """In a data folder a file is judged with its namesakes, as the next build will judge it."""
    if file.absolute().parent.name not in _KIND_OF_FOLDER:
        return [file]
    return [file, *_namesakes(file, file.parent)]


def _table_of(strategy: Path) -> list[Path]:
    """A strategy that is named alone, as by a pre-commit hook, is judged with its table."""
    return _namesakes(strategy, Path(os.path.normpath(strategy.parent / ".." / "languages")))


def _namesakes(file: Path, folder: Path) -> list[Path]:
    return [path for path in _files_in(folder, Report()) if path.stem.lower() == file.stem.lower()]


def _files_in(folder: Path, report: Report) -> Iterator[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        message = f"cannot list the folder: {error.strerror}"
        report.error(Code.UNREADABLE_FILE, Place(str(folder)), message, "check its permissions")
        return
    for entry in entries:
        if _is_clutter(entry):
            continue
        if entry.is_dir():
            if entry.name in _KIND_OF_FOLDER and folder.name not in _KIND_OF_FOLDER:
                yield from _files_in(entry, report)
        elif entry.suffix.lower() in _SUFFIXES:
            yield entry
        else:
            hint = f"if it is a table, save it as one of {' '.join(_SUFFIXES)}"
            report.warning(Code.SKIPPED_FILE, Place(str(entry)), "this file was not read", hint)


def _is_clutter(path: Path) -> bool:
    """Notes, and what editors and operating systems leave behind."""
    name = path.name.lower()
    return name.startswith((".", "~", "readme", "licen")) or name.endswith(
        ("~", ".md", ".bak", ".swp", "thumbs.db", "desktop.ini")
    )
