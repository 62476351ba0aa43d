"""What changed between two sets of tables, value by value, however their files are laid out."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lexiconia.errors import LexiconiaError, quote
from lexiconia.etl.diagnostics import Code, FaultyTablesError, Report
from lexiconia.etl.extract.stage import extract
from lexiconia.etl.frames import Kind
from lexiconia.etl.transform.stage import transform
from lexiconia.etl.validate.stage import validate
from lexiconia.files import artifacts
from lexiconia.files.artifacts import MANIFEST, Document
from lexiconia.spelling.spelling import SpellingRules

Snapshot = dict[tuple[str, str], Document]  # By kind and name.

_FOLDERS = {"language": "languages", "game": "games"}
_Values = dict[tuple[str, str | None], object]  # By field and item.

_FIELD_NAMES = {"letters": "score", "counts": "count"}
_DEFAULTS: dict[str, Document] = {
    "language": {"blanks": 0, "spelling": vars(SpellingRules())},
    "game": {},
}
_IMPLIED = {"format", "tag", "id", "script", "fingerprint"}


class UnknownRevisionError(LexiconiaError):
    """A side of a diff is neither a path nor a git revision."""


@dataclass(frozen=True)
class Change:
    """One value that differs. `old` is None for something added, `new` for something removed."""

    kind: str
    name: str
    field: str
    item: str | None
    old: object
    new: object


def snapshot(path: Path, report: Report) -> Snapshot:
    """The documents that a table, a folder of tables or a folder of artifacts stands for."""
    if (path / MANIFEST).is_file():
        return {
            (kind, name): artifacts.read(path / folder / f"{name}.json", dict)
            for kind, folder in _FOLDERS.items()
            for name in artifacts.names_in(path / folder)
        }
    extracted = extract([path], report)
    try:
        validate(extracted, report)
    except FaultyTablesError:
        codes = {diagnostic.code for diagnostic in report.diagnostics if diagnostic.is_error}
        if codes == {Code.NO_TABLES}:
            return {}
        # A total that no longer holds is just when someone wants to see what changed.
        if not codes <= {Code.WRONG_TOTAL, Code.WRONG_EXAMPLE}:
            raise
    tidy = transform(extracted)
    kinds = {"language": tidy.documents_of(Kind.TABLE), "game": tidy.documents_of(Kind.GAME)}
    return {(kind, name): found for kind in kinds for name, found in kinds[kind].items()}


def snapshot_at(revision: str, path: Path, report: Report) -> Snapshot:
    """The snapshot of `path` as it was at a git revision."""
    folder = path if path.is_dir() else path.parent
    verify = ["rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}"]
    if (tree := _git(folder, *verify)) is None:
        raise UnknownRevisionError(
            f"{quote(revision, 200)} is neither a folder nor a revision of a git repository that "
            f"holds {path}; in CI, fetch the revision first"
        )
    archive = _git(folder, "archive", tree.decode().strip(), "--", ".")
    if archive is None:  # The folder did not exist yet.
        return {}
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        root = Path(scratch, folder.resolve().name)
        for member in tar:
            if member.isfile() and ".." not in Path(member.name).parts:
                (root / member.name).parent.mkdir(parents=True, exist_ok=True)
                (root / member.name).write_bytes(tar.extractfile(member).read())  # type: ignore[union-attr]
        then = root if path.is_dir() else root / path.name
        try:
            return snapshot(then, report) if then.exists() else {}
        except FaultyTablesError as error:
            faults = str(error).replace(f"{root}/", f"{revision}:{folder}/")
            raise LexiconiaError(f"the tables at {revision} have faults:\n{faults}") from error


def changes(old: Snapshot, new: Snapshot) -> Iterator[Change]:
    """Every value that differs, language by language and game by game."""
    for kind, name in sorted(old.keys() | new.keys()):
        before, after = old.get((kind, name)), new.get((kind, name))
        if before is None or after is None:
            yield Change(kind, name, kind, None, before and before["name"], after and after["name"])
        if after is None:
            continue
        was, now = _values(before or _DEFAULTS[kind]), _values(after)
        if before and was.keys() != now.keys():
            _forget_order_of_changed_letters(was, now)
        if before and before.get("fingerprint") != after.get("fingerprint"):
            _forget_lapsed_agreement(was, now)
        for place in dict.fromkeys([*now, *was]):
            if was.get(place) != now.get(place):
                yield Change(kind, name, *place, was.get(place), now.get(place))


def _values(document: Document) -> _Values:
    """Each value that a reviewer should see, by field and item. Empty ones count as absent."""
    values: _Values = {}

    def add(field: str, value: object) -> None:
        if field == "examples" and isinstance(value, list):
            value = {example["word"]: " ".join(example["tiles"]) for example in value}
        if field == "board.rows" and isinstance(value, list):
            value = {str(number): row for number, row in enumerate(value, 1)}
        if isinstance(value, dict) and field in ("spelling", "board", "bonus", "end"):
            for key, inner in value.items():
                add(f"{field}.{key}", inner)
        elif isinstance(value, dict):
            values.update({(field, item): inner for item, inner in value.items()})
        elif value not in (None, [], ()):
            values[field, None] = list(value) if isinstance(value, tuple) else value

    for key, value in document.items():
        if key not in _IMPLIED:
            add(_FIELD_NAMES.get(key, key), value)
    return values


def _forget_lapsed_agreement(was: _Values, now: _Values) -> None:
    """That a changed table no longer inherits its parent's independent sources is no news."""
    if ("independent_sources", None) not in now:
        was.pop(("independent_sources", None), None)


def _forget_order_of_changed_letters(*sides: _Values) -> None:
    """A new letter shows by its score; that it also lengthens the alphabet is no news."""
    old, new = ({item for field, item in side if field == "score"} for side in sides)
    for field in ("alphabet", "vowels"):
        lists = [side.get((field, None), []) for side in sides]
        kept = [[x for x in items if x in old & new] for items in lists if isinstance(items, list)]
        if kept[0] == kept[1]:
            for side in sides:
                side.pop((field, None), None)


def _git(folder: Path, *arguments: str) -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None
