"""Freezing the current versions of languages and games, and comparing them with the latest ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lexiconia.errors import LexiconiaError, quote
from lexiconia.etl.extract.releases import NAME_KEYS, path_of, sealed
from lexiconia.etl.frames import REMOVED, Kind, Release, Tidy
from lexiconia.etl.publish.publishers import as_json
from lexiconia.files.artifacts import FORMAT
from lexiconia.files.writing import replacing
from lexiconia.scoring.loading import tag_among
from lexiconia.spelling import tags


@dataclass(frozen=True)
class Standing:
    """A language or game as it would be released now, beside its latest release.

    There may be no latest one, or several, after two branches have each made a release.
    """

    current: Release
    latest: list[Release]

    @property
    def is_released(self) -> bool:
        """Whether the current version is the one latest release."""
        return [release.fingerprint for release in self.latest] == [self.current.fingerprint]


def standings(tidy: Tidy, names: Sequence[str]) -> list[Standing]:
    """How each of the named languages and games stands. With no names, how all of them do."""
    found = []
    for kind, name_key in NAME_KEYS.items():
        documents = tidy.documents_of(kind)
        releases = [release for release in tidy.releases if release.kind == kind]
        for name in sorted({*documents, *(release.name for release in releases)}):
            own = [release for release in releases if release.name == name]
            number = max((release.number for release in own), default=0)
            removal = {"format": FORMAT, name_key: name, "fingerprint": REMOVED}
            current = Release(kind, name, number + 1, documents.get(name, removal))
            latest = [release for release in own if release.number == number]
            found.append(Standing(current, latest))
    return _named(found, names, tidy) if names else found


def freeze(release: Release, data: Path) -> Path:
    """Write a release into the data folder, and return its path."""
    path = path_of(release, data)
    with replacing(path) as draft:
        draft.write_bytes(as_json(sealed(release.document)).encode())
    return path


def _named(found: list[Standing], names: Sequence[str], tidy: Tidy) -> list[Standing]:
    known = [standing.current.name for standing in found]
    wanted = set()
    for name in ",".join(names).split(","):  # An argument may list several, as `en,fr` does.
        forms = {tags.from_text(name), name.lower()}.intersection(known)
        if not forms and (tag := tag_among(name, tidy.documents_of(Kind.TABLE))):
            forms = {tag}  # Every command finds `no` by `nb`.
        if not forms:
            raise LexiconiaError(
                f"this project has no table or game {quote(name)}; it has {', '.join(known)}"
            )
        wanted |= forms
    return [standing for standing in found if standing.current.name in wanted]
