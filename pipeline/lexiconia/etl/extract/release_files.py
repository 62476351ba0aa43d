"""Reading the released versions under data/releases, and refusing any that has been edited.

A release is the document that was published at the time, with a checksum, in a file such as
`releases/languages/en/002-<fingerprint>.json`. The number gives the order of releases.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lexiconia.errors import ArtifactError
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.frames import RELEASED_KINDS, Kind, Release
from lexiconia.files import artifacts
from lexiconia.files.artifacts import Document, sealed, unsealed
from lexiconia.files.folders import RELEASES

FILE_NAME = re.compile(
    r"(?P<number>[0-9]{1,9})-(?P<drop>dropped-)?(?P<fingerprint>[0-9a-z]+)\.json"
)

_SHARED_SUFFIXES = (".kwg", ".forms")  # Of the files that a dictionary's releases share.


def name_key(kind: Kind) -> str:
    """The key under which a document has its name."""
    return "id" if kind == Kind.GAME else "tag"


def read_releases(paths: Sequence[Path], report: Report) -> tuple[Release, ...]:
    """The releases of the data folders that these paths are in, the oldest of each name first."""
    releases = [
        release
        for data in discovery.data_folders(paths)
        for kind in RELEASED_KINDS
        for release in _releases_in(data, kind, report)
    ]
    return tuple(sorted(releases, key=lambda r: (r.kind, r.name, r.number, r.fingerprint)))


def _releases_in(data: Path, kind: Kind, report: Report) -> Iterator[Release]:
    for path in sorted((data / RELEASES / RELEASED_KINDS[kind]).glob("*/*")):
        is_shared = kind == Kind.WORDS and (path.is_dir() or path.suffix in _SHARED_SUFFIXES)
        if is_shared or discovery.is_clutter(path):
            continue
        if release := _unedited_release(path, data, kind, report):
            yield release


def _unedited_release(path: Path, data: Path, kind: Kind, report: Report) -> Release | None:
    def refuse(fault: str) -> None:
        hint = (
            "restore it, as with git restore; to change a value, change it in "
            f"{RELEASED_KINDS[kind]}/ and release again"
        )
        report.error(Code.EDITED_RELEASE, Place(str(path)), f"this released file {fault}", hint)

    try:
        stored: Document = artifacts.read(path, dict)
    except ArtifactError as error:
        if error.__cause__ is None:  # The file is intact, but of a newer format.
            raise
        refuse(f"can no longer be read: {error.__cause__}")
        return None
    document = unsealed(stored)
    named = FILE_NAME.fullmatch(path.name)
    is_in_its_folder = path.parent.name == document.get(name_key(kind))
    if stored != sealed(document):
        refuse("has been edited, so old matches would no longer score as they did")
    elif not named or named["fingerprint"] != document.get("fingerprint") or not is_in_its_folder:
        refuse("has been renamed or moved")
    else:
        return Release(kind, path.parent.name, int(named["number"]), document, data)
    return None
