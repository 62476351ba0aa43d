"""Adding to data/releases: freezing the current versions, dropping one, restoring lost ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from lexiconia.errors import LexiconiaError, quote
from lexiconia.etl import git
from lexiconia.etl.extract.release_files import name_key
from lexiconia.etl.frames import REMOVED, Kind, Release, Tidy, Version
from lexiconia.etl.releases import dictionaries, pins
from lexiconia.etl.releases.history import latest_by_name, next_number, released_versions
from lexiconia.etl.releases.losses import Loss, find_losses, live_in, versions_under
from lexiconia.files import artifacts
from lexiconia.files.artifacts import FORMAT, Document, as_json, sealed
from lexiconia.files.folders import LANGUAGES, RELEASES, UNRELEASED, WORDS
from lexiconia.files.project import Project
from lexiconia.files.writing import add_together, replacing
from lexiconia.progress import Progress
from lexiconia.scoring.game import parse_game
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import tag_among
from lexiconia.scoring.versions import read_version
from lexiconia.scoring.words.published_files import read_description, shared_names
from lexiconia.spelling import tags


@dataclass(frozen=True)
class Standing:
    """The current version of a language, game or dictionary, and its releases.

    `latest` is empty before the first release. It has several after a merge of two branches that
    each made one.
    """

    current: Version
    latest: list[Release]
    equal: Release | None  # The last release that had the same version.

    @property
    def is_released(self) -> bool:
        """Whether the current version is the one latest release."""
        return [release.version for release in self.latest] == [self.current]


def standings(tidy: Tidy, names: Sequence[str]) -> list[Standing]:
    """The standing of each language, game and dictionary with one of these names, or of all."""
    latest = latest_by_name(tidy.releases)
    current = {key: Version(*key, REMOVED) for key in latest}
    current |= {(version.kind, version.name): version for version in tidy.versions()}
    earlier = {x.version: x for x in tidy.releases if not (x.is_drop or x.is_removal)}
    wanted = _named(names, sorted({name for _, name in current}), tidy)
    return [
        Standing(version, latest.get(key, []), earlier.get(version))
        for key, version in sorted(current.items(), key=lambda entry: _order(entry[1]))
        if version.name in wanted
    ]


def freeze(
    unreleased: Sequence[Standing], tidy: Tidy, project: Project, progress: Progress
) -> list[Release]:
    """Release the current versions. If the command is killed, either all are released or none."""
    documents, frozen = tidy.versions(), []
    files: dict[Path, bytes] = {}
    for standing in unreleased:
        kind, name, fingerprint = version = standing.current
        if fingerprint == REMOVED:
            document = {"format": FORMAT, name_key(kind): name, "fingerprint": REMOVED}
        # Reuse the earlier document, since a published release must never change.
        elif standing.equal:
            document = standing.equal.document
        elif kind == Kind.WORDS:
            document, others = dictionaries.new_release(name, tidy, project, progress)
            files |= others
        else:
            document = documents[version]
        number = next_number(tidy.releases, kind, name)
        frozen.append(Release(kind, name, number, document, project.data))
    _write(frozen, files, project)
    return frozen


def drop(
    fingerprints: Sequence[str], names: Sequence[str], releases: Sequence[Release], project: Project
) -> list[Release]:
    """Retire versions, which may be released, lost, or kept by a build under `unreleased`."""
    losses = find_losses([project.data], releases, project.artifacts)
    kept = versions_under(project.artifacts / UNRELEASED)
    known = {*released_versions(releases), *(loss.version for loss in losses), *kept}
    drops: list[Release] = []
    for fingerprint in dict.fromkeys(fingerprints):
        kind, name, _ = version = _only_version(fingerprint, names, known)
        _refuse_if_needed(version, losses, releases)
        lost = (x.number + 1 for x in losses if (x.version.kind, x.version.name) == (kind, name))
        number = max([next_number([*releases, *drops], kind, name), *lost])
        named = {"format": FORMAT, name_key(kind): name, "fingerprint": fingerprint}
        drops.append(Release(kind, name, number, named | {"dropped": True}, project.data))
    _write(drops, {}, project)
    return drops


def restore(releases: Sequence[Release], project: Project) -> list[Path]:
    """Copy lost releases back from the project's artifacts, and return the new files' paths."""
    losses = [x for x in find_losses([project.data], releases, project.artifacts) if not x.commit]
    live = live_in(project.artifacts)
    restored: list[Release] = []
    # Artifacts do not record release numbers. So each takes the lowest free number, with the live
    # version last.
    for loss in sorted(losses, key=lambda loss: loss.version in live):
        kind, name, _ = loss.version
        taken = {x.number for x in (*releases, *restored) if (x.kind, x.name) == (kind, name)}
        number = next(number for number in count(1) if number not in taken)
        restored.append(Release(kind, name, number, _published(loss.path, kind), project.data))
    shared = dict(_lost_graphs([*releases, *restored], project))
    for path, content in shared.items():
        with replacing(path) as draft:
            draft.write_bytes(content)
    _write(restored, {}, project)
    return [*(release.path for release in restored), *shared]


def require_a_safe_repository(project: Project) -> None:
    """Raise LexiconiaError if git cannot read the repository, or ignores just the releases."""
    git.require_an_answer(project.data)
    release = project.data / RELEASES / LANGUAGES / "en" / "001.json"
    if git.ignores(release, project.root) and not git.ignores(project.data, project.root):
        raise LexiconiaError(
            f"git ignores the files in {project.data / RELEASES}, so they would be lost; "
            "`git check-ignore -v` names the line in .gitignore, which you must narrow"
        )


def _refuse_if_needed(version: Version, losses: list[Loss], releases: Sequence[Release]) -> None:
    """Refuse to drop a lost release on which a later one builds."""
    loss = next((loss for loss in losses if loss.version == version), None)
    parents = {x.version._replace(fingerprint=x.document.get("after", "")) for x in releases}
    if loss and version in parents:
        raise LexiconiaError(
            f"a later release lists only its changes to {version.fingerprint}, so it needs that "
            f"file; bring it back with `{loss.command}`, and drop it then"
        )


def _published(path: Path, kind: Kind) -> Document:
    """Read a published release, without its checksum. Raises ArtifactError if it was edited."""
    if kind == Kind.WORDS:
        read_description(path)
    elif kind == Kind.GAME:
        read_version(path, parse_game)
    else:
        read_version(path, Language)
    return artifacts.unsealed(artifacts.read(path, dict))


def _lost_graphs(releases: Sequence[Release], project: Project) -> Iterator[tuple[Path, bytes]]:
    """The graphs and forms that data/releases lacks, with their contents from the artifacts."""
    described = dictionaries.descriptions(releases).values()
    for document in described:
        home = dictionaries.home_of(document, project.data)
        if document.get("private") and not (home / ".gitignore").exists():
            yield home / ".gitignore", pins.IGNORE_ALL
        recipe = dictionaries.recipe_of(document, described)
        if not (recipe or dictionaries.read_shared_files(home, document)):
            published = project.artifacts / RELEASES / WORDS / document["tag"]
            contents = dictionaries.read_shared_files(published, document) or ()
            yield from zip((home / name for name in shared_names(document)), contents, strict=False)


def _write(releases: Sequence[Release], others: dict[Path, bytes], project: Project) -> None:
    files = {release.path: as_json(sealed(release.document)).encode() for release in releases}
    if files:
        add_together(project.data / RELEASES, files | others)


def _order(version: Version) -> tuple[bool, str, bool]:
    """Each language with its dictionary, and then the games."""
    return version.kind == Kind.GAME, version.name, version.kind == Kind.WORDS


def _each_name(names: Sequence[str]) -> list[str]:
    """An argument may list several, as `en,fr` does."""
    return ",".join(names).split(",")


def _named(names: Sequence[str], known: list[str], tidy: Tidy) -> set[str]:
    if not names:
        return set(known)
    wanted = set()
    for name in _each_name(names):
        forms = {tags.from_text(name), name.lower()}.intersection(known)
        if not forms and (tag := tag_among(name, tidy.documents_of(Kind.TABLE))):
            forms = {tag}  # As in other commands, `nb` finds the table `no`.
        if not forms:
            raise LexiconiaError(
                f"this project has no table or game {quote(name)}; it has {', '.join(known)}"
            )
        wanted |= forms
    return wanted


def _only_version(fingerprint: str, names: Sequence[str], known: set[Version]) -> Version:
    wanted = {form for name in _each_name(names) for form in (tags.from_text(name), name.lower())}
    found = sorted(
        version
        for version in known
        if version.fingerprint == fingerprint != REMOVED and (version.name in wanted or not names)
    )
    if not found:
        raise LexiconiaError(
            f"no release has the fingerprint {quote(fingerprint)}, or it is dropped already; "
            f"give all 16 digits, as they stand in the name of a file under {RELEASES}/"
        )
    if len(found) > 1:
        raise LexiconiaError(
            f"{' and '.join(version.name for version in found)} have the version {fingerprint}; "
            f"name one, as in `lexiconia release {found[0].name} --drop {fingerprint}`"
        )
    return found[0]
