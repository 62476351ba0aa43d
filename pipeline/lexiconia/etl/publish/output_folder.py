"""Replacing the contents of the output folder so that nothing is ever lost or half written.

Every new file is first written aside, so a full disk changes nothing. Renames then put the files in
place, the manifest last. A journal names them beforehand, so that after a kill the next build still
knows which files are its own. Only files that the pipeline wrote, unchanged since, are deleted.
"""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from lexiconia.errors import LexiconiaError
from lexiconia.files.artifacts import MANIFEST

PACKAGE_NAME = "lexiconia-artifacts"
_STAGING = ".lexiconia-staging"
_JOURNAL = ".lexiconia-journal"
_START_OF_A_DOCUMENT = b'{\n  "format": '

Owned = set[tuple[str, str]]  # Paths with the hashes that the pipeline gave them.


@dataclass(frozen=True)
class Outcome:
    """How many files a build published, and how many of them it changed or removed."""

    files: int
    changed: int
    removed: int


def replace_contents(out: Path, files: dict[str, bytes]) -> Outcome:
    """Make `out` hold these files, which end with the manifest."""
    if out.is_file():
        raise LexiconiaError(f"cannot publish to {out}: it is a file; give --out a folder")
    try:
        out.mkdir(parents=True, exist_ok=True)
        with _locked(out):
            return _replace(out, files)
    except OSError as error:
        raise LexiconiaError(
            f"cannot publish to {out}: {error.strerror}; free some space, or choose another --out"
        ) from error


def _replace(out: Path, files: dict[str, bytes]) -> Outcome:
    ours = _in_manifest(out) | _in_journal(out)
    changed = [path for path in files if _content(out / path) != files[path]]
    _refuse_foreign_files(out, [path for path in changed if os.path.lexists(out / path)], ours)
    stale = {path for path, known in ours if path not in files and _has_digest(out / path, known)}

    staging = out / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir()
        for number, path in enumerate(changed):
            (staging / str(number)).write_bytes(files[path])
        for folder in {(out / path).parent for path in changed}:
            folder.mkdir(parents=True, exist_ok=True)
        with (out / _JOURNAL).open("a", encoding="utf-8") as journal:
            journal.writelines(f"\n{path} {digest(files[path])}" for path in changed)
        for path in stale:
            (out / path).unlink()
        for number, path in enumerate(changed):
            (staging / str(number)).replace(out / path)
        (out / _JOURNAL).unlink()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    _remove_emptied_folders(out, stale)
    return Outcome(len(files), len(changed), len(stale))


def _remove_emptied_folders(out: Path, removed: set[str]) -> None:
    folders = {out / folder for path in removed for folder in Path(path).parents} - {out}
    for folder in sorted(folders, reverse=True):  # Inner folders go first.
        with suppress(OSError):  # It stays if anything is left in it.
            folder.rmdir()


def _refuse_foreign_files(out: Path, in_the_way: list[str], ours: Owned) -> None:
    own_paths = {path for path, _ in ours}
    if ours:
        own_paths.add(MANIFEST)
    # With the manifest lost or damaged, the language files show whose folder this is.
    orphaned = not ours and any(map(_is_a_document, out.glob("languages/*.json")))
    for path in in_the_way:
        if (out / path).is_dir() or not (orphaned or path in own_paths):
            raise LexiconiaError(
                f"{out / path} was not written by lexiconia and would be overwritten; "
                "move it away, or choose another --out"
            )


def _is_a_document(path: Path) -> bool:
    return (_content(path) or b"").startswith(_START_OF_A_DOCUMENT)


def _has_digest(path: Path, known: str) -> bool:
    content = _content(path)
    return content is not None and digest(content) == known


def _in_manifest(out: Path) -> Owned:
    try:
        manifest = json.loads(_content(out / MANIFEST) or "")
        resources = manifest["resources"] if manifest["name"] == PACKAGE_NAME else []
        return {(r["path"], str(r["hash"])) for r in resources if _lies_inside(r["path"])}
    except (ValueError, TypeError, KeyError):
        return set()


def _in_journal(out: Path) -> Owned:
    lines = (_content(out / _JOURNAL) or b"").decode("utf-8", "replace").split("\n")
    entries = (line.rpartition(" ") for line in lines)
    return {(path, known) for path, _, known in entries if _lies_inside(path)}


def _lies_inside(path: str) -> bool:
    """Whether a listed path stays in the folder. Anyone may edit the manifest and the journal."""
    named = PureWindowsPath(path)  # It knows both kinds of separator, and drives.
    return bool(named.parts) and not named.anchor and ".." not in named.parts and path.isprintable()


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return None


def digest(content: bytes) -> str:
    """A file's hash as the manifest writes it."""
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Builds into one folder take turns. The system frees the lock when its holder dies."""
    if sys.platform == "win32":  # It cannot lock a folder.
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
