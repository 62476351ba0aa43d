"""Detecting a lost release or word list, from git's history or from the published folder."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexiconia.errors import ArtifactError
from lexiconia.etl import git
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.extract.release_files import FILE_NAME
from lexiconia.etl.frames import RELEASED_KINDS, REMOVED, Kind, Release, Tidy, Version
from lexiconia.etl.releases.history import latest_by_name
from lexiconia.etl.words.dictionary import allowance_key
from lexiconia.files.artifacts import names_in
from lexiconia.files.folders import RELEASES, WORDS
from lexiconia.files.project import find_project
from lexiconia.scoring.versions import latest_releases

_KIND_OF_FOLDER = {folder: kind for kind, folder in RELEASED_KINDS.items()}


class Loss(NamedTuple):
    """A release whose file is gone. `commit` still has it; without one, `path` is its artifact."""

    version: Version
    path: Path
    number: int = 0
    commit: str | None = None
    command: str = ""  # The shell command that restores it.
    # The --out option for `release`, if the artifacts are not in the usual folder.
    option: str = ""


def versions_under(folder: Path) -> dict[Version, Path]:
    """The versions in `releases` or `unreleased` of a folder of artifacts, each with its file."""
    return {
        Version(kind, path.parent.name, path.stem): path
        for kind, name in RELEASED_KINDS.items()
        for path in sorted((folder / name).glob("*/[!.]*.json"))
    }


def live_in(out: Path) -> set[Version]:
    """The versions that a folder's `current.json` names. Older artifacts have none."""
    try:
        latest = latest_releases(out)._asdict()
    except ArtifactError:
        return set()
    return {Version(_KIND_OF_FOLDER[x], *entry) for x in latest for entry in latest[x].items()}


def find_losses(data: Sequence[Path], releases: Sequence[Release], out: Path | None) -> list[Loss]:
    """The releases that git's history or `out` has, but the data lacks without a drop."""
    # A release is not lost if a later file has the same version: it was renumbered, released again
    # or dropped.
    last = {release.version: release.number for release in releases}
    lost = [
        x for folder in data for x in _gone_from_git(folder) if last.get(x.version, -1) < x.number
    ]
    known = {*last, *(loss.version for loss in lost)}
    for version, path in versions_under(out / RELEASES).items() if out else ():
        if version not in known:
            option = "" if out == find_project().artifacts else f" --out {shlex.quote(str(out))}"
            command = f"lexiconia release --restore{option}"
            lost.append(Loss(version, path, command=command, option=option))
    return lost


def report_losses(losses: Sequence[Loss], report: Report) -> None:
    """Add an error for each lost release, with the command that restores it."""
    for loss in losses:
        title, fingerprint = loss.version.title, loss.version.fingerprint
        hint = f"bring it back with `{loss.command}`"
        if loss.commit:
            message = f"this release of {title} has gone, and matches may have been played on it"
            hint += "; to go back to old values, release them anew"
        else:
            message = f"this release of {title} is published, but the data no longer has it"
            hint += "; if it is of another branch or project, build into another folder"
        if fingerprint != REMOVED:
            hint += f". `lexiconia release --drop {fingerprint}{loss.option}` retires it for good"
        report.error(Code.LOST_RELEASE, Place(str(loss.path)), message, hint)


def report_lost_lists(tidy: Tidy, paths: Sequence[Path], out: Path | None, report: Report) -> None:
    """Add an error for each language that has had a dictionary, and now has no file for one."""
    had = set(names_in(out / WORDS)) if out else set()
    for (kind, tag), (*_, latest) in latest_by_name(tidy.releases).items():
        if kind == Kind.WORDS and not latest.is_removal and latest.data in paths:
            had.add(tag)
    folder = next(iter(discovery.data_folders(paths)), Path()) / WORDS
    for tag in sorted(had.intersection(tidy.documents_of(Kind.TABLE))):
        # Extract adds an allowance for each dictionary that has files.
        if allowance_key(tag) not in report.allowances:
            message = f"{tag} has had a dictionary, and this build finds no list for it"
            hint = (
                "put the list there, and build the whole data folder; to go on without a "
                f"dictionary, write 'allow: [{Code.NO_WORDS}]' in {folder / tag}.yaml"
            )
            report.error(Code.NO_WORDS, Place(str(folder / f"{tag}.txt")), message, hint)


def _gone_from_git(data: Path) -> Iterator[Loss]:
    gone = {path: at for path, at in git.ever_added(data, RELEASES).items() if not path.exists()}
    for path, commit in gone.items():
        named, kind = FILE_NAME.fullmatch(path.name), _KIND_OF_FOLDER.get(path.parents[1].name)
        # Undoing a drop loses nothing.
        if named and kind and not named["drop"] and path.parents[2] == data / RELEASES:
            # One command brings back all that was released together.
            together = [other.as_posix() for other in gone if gone[other] == commit]
            command = shlex.join(["git", "checkout", commit, "--", *together])
            version = Version(kind, path.parent.name, named["fingerprint"])
            yield Loss(version, path, int(named["number"]), commit, command)
