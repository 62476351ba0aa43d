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
from lexiconia.etl.frames import FOLDER_OF_KIND, Kind, Release
from lexiconia.files import artifacts
from lexiconia.files.artifacts import Document
from lexiconia.scoring.versions import RELEASES

NAME_KEYS = {Kind.TABLE: "tag", Kind.GAME: "id"}
"""The kinds that are released, with the key under which a document has its name."""

_CHECKSUM = "checksum"
_FILE_NAME = re.compile(r"(?P<number>[0-9]{1,9})-(?P<fingerprint>[0-9a-z]+)\.json")


def read_releases(paths: Sequence[Path], report: Report) -> tuple[Release, ...]:
    """The releases of the data folders that these paths are in, the oldest of each name first."""
    by_location = {
        folder.resolve(): folder for folder in map(discovery.data_folder, paths) if folder
    }
    releases = [
        release
        for data in by_location.values()
        for kind in NAME_KEYS
        for release in _releases_in(data / RELEASES / FOLDER_OF_KIND[kind], kind, report)
    ]
    return tuple(sorted(releases, key=lambda r: (r.kind, r.name, r.number, r.fingerprint)))


def path_of(release: Release, data: Path) -> Path:
    """Where a release is kept in a data folder."""
    folder = data / RELEASES / FOLDER_OF_KIND[release.kind] / release.name
    return folder / f"{release.number:03}-{release.fingerprint}.json"


def sealed(document: Document) -> Document:
    """The document with its checksum. That is of the values, since git may change line ends."""
    return document | {_CHECKSUM: artifacts.short_hash(document)}


def _releases_in(folder: Path, kind: Kind, report: Report) -> Iterator[Release]:
    for path in sorted(folder.glob("*/*")):
        if discovery.is_clutter(path):
            continue
        if release := _unedited_release(path, kind, report):
            yield release


def _unedited_release(path: Path, kind: Kind, report: Report) -> Release | None:
    def refuse(fault: str) -> None:
        hint = (
            "restore it, as with git restore; to change a value, change it in "
            f"{FOLDER_OF_KIND[kind]}/ and release again"
        )
        report.error(Code.EDITED_RELEASE, Place(str(path)), f"this released file {fault}", hint)

    try:
        stored: Document = artifacts.read(path, dict)
    except ArtifactError as error:
        if error.__cause__ is None:  # It is sound, but of a newer format.
            raise
        refuse(f"can no longer be read: {error.__cause__}")
        return None
    document = {key: value for key, value in stored.items() if key != _CHECKSUM}
    named = _FILE_NAME.fullmatch(path.name)
    is_in_its_folder = path.parent.name == document.get(NAME_KEYS[kind])
    if stored != sealed(document):
        refuse("has been edited, so old matches would no longer score as they did")
    elif not named or named["fingerprint"] != document.get("fingerprint") or not is_in_its_folder:
        refuse("has been renamed or moved")
    else:
        return Release(kind, path.parent.name, int(named["number"]), document)
    return None
