"""Freezing the current versions of languages and games, and comparing them with the latest ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lexiconia.errors import LexiconiaError, quote
from lexiconia.etl.extract.releases import RELEASED_KINDS, path_of, sealed
from lexiconia.etl.frames import Release, Tidy
from lexiconia.etl.publish.publishers import as_json
from lexiconia.files.writing import replacing
from lexiconia.spelling import tags


@dataclass(frozen=True)
class Standing:
    """A language or game as it would be released now, beside its latest release, if it has one."""

    current: Release
    latest: Release | None

    @property
    def is_released(self) -> bool:
        """Whether the latest release is the current version."""
        return self.latest is not None and self.latest.fingerprint == self.current.fingerprint


def standings(tidy: Tidy, names: Sequence[str]) -> list[Standing]:
    """How each of the named languages and games stands. With no names, how all of them do."""
    latest = {(release.kind, release.name): release for release in tidy.releases}
    found = []
    for kind in RELEASED_KINDS:
        for name, document in tidy.documents_of(kind).items():
            earlier = latest.get((kind, name))
            number = earlier.number + 1 if earlier else 1
            found.append(Standing(Release(kind, name, number, document), earlier))
    return _named(found, names) if names else found


def freeze(release: Release, data: Path) -> Path:
    """Write a release into the data folder, and return its path."""
    path = path_of(release, data)
    with replacing(path) as draft:
        draft.write_bytes(as_json(sealed(release.document)).encode())
    return path


def _named(found: list[Standing], names: Sequence[str]) -> list[Standing]:
    known = [standing.current.name for standing in found]
    wanted = set()
    for name in (name for listed in names for name in listed.split(",")):
        forms = {tags.from_text(name), name.lower()}.intersection(known)
        if not forms:
            raise LexiconiaError(
                f"this project has no table or game {quote(name)}; it has {', '.join(known)}"
            )
        wanted |= forms
    return [standing for standing in found if standing.current.name in wanted]
