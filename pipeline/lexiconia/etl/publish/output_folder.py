"""Replacing the contents of the output folder so that nothing is ever lost or half written.

New files are first written to a staging folder, so a full disk changes nothing. They are then
renamed into place, with `current.json` last. A journal lists them beforehand, so that after a kill
the next build knows which files are its own. A file is deleted only if the pipeline wrote it and
nobody has changed it since.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from filelock import FileLock, Timeout

from lexiconia.errors import LexiconiaError
from lexiconia.files.artifacts import MANIFEST
from lexiconia.files.folders import CURRENT, LANGUAGES, PREVIOUS, RELEASES, UNRELEASED, WORDS
from lexiconia.progress import Progress

PACKAGE_NAME = "lexiconia-artifacts"
_LOCK = ".lexiconia-lock"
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


@contextmanager
def locked(out: Path, progress: Progress) -> Iterator[None]:
    """Lock the folder against other builds and releases. If the holder dies, the lock is freed.

    Afterwards the lock file is removed and the folder's date restored, so a failed build changes
    nothing.
    """
    if out.is_file():
        raise LexiconiaError(f"cannot publish to {out}: it is a file; give --out a folder")
    missing = [folder for folder in (out, *out.parents) if not folder.exists()]
    date = 0 if missing else out.stat().st_mtime
    lock = FileLock(out / _LOCK, timeout=1)
    with _explained(out):
        while not lock.is_locked:
            try:
                lock.acquire()
            except Timeout:
                progress(f"Waiting for another build into {out}", 0, 1)
    try:
        yield
    finally:
        # A waiting build notices that the file is gone, and creates it again.
        with suppress(OSError):
            (out / _LOCK).unlink()
        lock.release()
        with suppress(OSError):
            os.utime(out, (date, date))
            for folder in missing:
                folder.rmdir()


def replace_contents(out: Path, files: dict[str, bytes]) -> Outcome:
    """Make the locked folder `out` hold these files."""
    with _explained(out):
        return _replace(out, files)


@contextmanager
def _explained(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LexiconiaError(
            f"cannot publish to {out}: {error.strerror}; free some space, or choose another --out"
        ) from error


def _replace(out: Path, files: dict[str, bytes]) -> Outcome:
    ours = _in_manifest(out) | _in_journal(out)
    changed = sorted(
        (path for path in files if _content(out / path) != files[path]), key=_rename_order
    )
    _refuse_foreign_files(out, [path for path in changed if os.path.lexists(out / path)], ours)
    stale = {
        path: known for path, known in ours if path not in files and _has_digest(out / path, known)
    }

    staging = out / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir()
        for number, path in enumerate(changed):
            (staging / str(number)).write_bytes(files[path])
        if any(path.startswith(f"{WORDS}/") for path in (*changed, *stale)):
            _set_dictionaries_aside(out, staging)
        for folder in {(out / path).parent for path in changed}:
            folder.mkdir(parents=True, exist_ok=True)
        with (out / _JOURNAL).open("a", encoding="utf-8") as journal:
            entries = stale | {path: digest(files[path]) for path in changed}
            journal.writelines(f"\n{path} {known}" for path, known in entries.items())
        for number, path in enumerate(changed):
            (staging / str(number)).replace(out / path)
        # Stale files are deleted last, since the old current.json may name them. A description is
        # deleted before the files that it names.
        for path in sorted(stale, key=_rename_order, reverse=True):
            (out / path).unlink()
        if (out / PREVIOUS).exists():
            (out / PREVIOUS).rename(staging / PREVIOUS)
        (out / _JOURNAL).unlink()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    _remove_emptied_folders(out, stale)
    return Outcome(len(files), len(changed), len(stale))


def _rename_order(path: str) -> tuple[bool, bool, bool, bool]:
    """The sort key for renames, which keeps the folder usable after each one.

    Released and kept versions go first, then the other files, the manifest, and `current.json`. A
    JSON description follows the binary files that it names.
    """
    is_a_version = path.startswith((f"{RELEASES}/", f"{UNRELEASED}/"))
    return path == CURRENT, path == MANIFEST, not is_a_version, path.endswith(".json")


def _set_dictionaries_aside(out: Path, staging: Path) -> None:
    """Copy the old languages and dictionaries to PREVIOUS, for readers to use during the swap.

    A dictionary is several files, which cannot be replaced in one step.
    """
    if (out / PREVIOUS).exists() or not (out / LANGUAGES).is_dir():
        return
    for folder in filter(Path.is_dir, (out / LANGUAGES, out / WORDS)):
        shutil.copytree(folder, staging / "copy" / folder.name)
    (staging / "copy").rename(out / PREVIOUS)


def _remove_emptied_folders(out: Path, removed: Iterable[str]) -> None:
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
