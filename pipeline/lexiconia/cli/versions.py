"""The commands `diff` and `release`, which compare versions and freeze them."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.options import Encoding, Json
from lexiconia.cli.output import diagnostics, effects
from lexiconia.cli.output.changes import DiffFormat, as_markdown, as_text
from lexiconia.cli.output.terminal import print_json, print_line, say, showing_progress
from lexiconia.cli.pipeline import checked_paths
from lexiconia.errors import WordListError, quote
from lexiconia.etl.diagnostics import Report
from lexiconia.files.project import Project, find_project
from lexiconia.progress import silent
from lexiconia.scoring.loading import tag_among

if TYPE_CHECKING:
    from lexiconia.design.word_effects import Effect
    from lexiconia.etl.diff import Documents, Snapshot
    from lexiconia.etl.frames import Release, Tidy
    from lexiconia.etl.releases.writer import Standing

_WORDS_HELP = "Also say what the change does to this dictionary or log of plays; repeat it to join."
_LANGUAGE_HELP = "The language of the words. Default: each one that changed."
_NO_LANGUAGE_NAMED = "the same words were tried in each language that changed; name theirs with -l"

_NAMES_HELP = "Languages, each with its dictionary, or games. Default: all of the project's."
_ALL_RELEASED = "Every version is released already."


def diff(
    old: Annotated[
        str,
        typer.Argument(metavar="OLD", help="A git revision, or a folder of tables or artifacts."),
    ],
    new: Annotated[
        str | None, typer.Argument(metavar="NEW", help="The same. Default: --path as it is now.")
    ] = None,
    path: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where a revision keeps its tables. Default: the project's data/."
        ),
    ] = None,
    style: Annotated[
        DiffFormat, typer.Option("--format", help="Markdown suits a pull request.")
    ] = DiffFormat.TEXT,
    as_json: Json = False,
    words: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help=_WORDS_HELP),
    ] = None,
    tag: Annotated[
        str | None, typer.Option("--language", "-l", metavar="TAG", help=_LANGUAGE_HELP)
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Say which letters, scores, rules, words and releases changed. Exits with 1 if any did.

    Example: lexiconia diff origin/main --format markdown
    """
    from lexiconia.etl.diff import (
        UnknownRevisionError,
        changes,
        release_changes,
        snapshot,
        snapshot_at,
        word_changes,
    )

    if tag and not words:
        raise typer.BadParameter("-l names the language of --words; give a file of words too")
    tables = path or (Path(new) if new and Path(new).exists() else find_project().data)
    if not tables.exists():
        raise typer.BadParameter(f"{str(tables)!r} does not exist; name the tables with --path")

    def side(name: str) -> "Snapshot":
        if Path(name).exists():
            with diagnostics.reporting(Report(doubts_stop=False)) as report:
                return snapshot(Path(name), report, encoding)
        try:
            return snapshot_at(name, tables, Report(doubts_stop=False), encoding)
        except UnknownRevisionError as error:
            raise typer.BadParameter(str(error)) from error

    before, after = side(old), side(new or str(tables))
    found = list(changes(before.documents, after.documents))
    found += word_changes(before.dictionaries, after.dictionaries)
    found += release_changes(before.releases, after.releases)
    on_words = _effects(words, tag, before.documents, after.documents, encoding) if words else []
    caution = _NO_LANGUAGE_NAMED if len(on_words) > 1 else None
    if as_json or style == DiffFormat.JSON:
        objects = [*map(vars, found), *(effects.as_json(effect, caution) for effect in on_words)]
        for value in objects if as_json else [objects]:
            print_json(value)
    else:
        is_markdown = style == DiffFormat.MARKDOWN
        lines = list((as_markdown if is_markdown else as_text)(found))
        for effect in on_words:
            lines += (effects.as_markdown if is_markdown else effects.as_text)(effect, caution)
        for line in lines:
            print(line)
    if found:
        raise typer.Exit(1)
    say("No differences.")


def _effects(
    paths: list[Path], tag: str | None, old: "Documents", new: "Documents", encoding: str | None
) -> list["Effect"]:
    """The effect on the words in the language named, or else in each one that changed."""
    from lexiconia.design.word_effects import changed_languages, effects

    changed = changed_languages(old, new)
    if tag:
        tag = _language_named(tag, old | new)
        changed = {tag: changed[tag]} if tag in changed else {}
    if not changed:
        which = f"{tag} is not" if tag else "no language is"
        say(f"note: the words were not read: {which} on both sides with other values or spelling")
        return []
    found = effects(paths, changed, encoding)
    if tag and not found[0].has_spelt_words:
        raise WordListError(
            f"the tiles of {tag} spell no word in {', '.join(map(str, paths))}; give words of that "
            "language, and over several columns a header line that calls one of them 'word'"
        )
    return found


def _language_named(request: str, documents: "Documents") -> str:
    """The tag of the language that `lexiconia.load` would find among these."""
    languages = {name: found for (kind, name), found in documents.items() if kind == "language"}
    if tag := tag_among(request, languages):
        return tag
    raise typer.BadParameter(
        f"neither side has a language {quote(request)}; they have {', '.join(sorted(languages))}"
    )


def release(
    names: Annotated[list[str] | None, typer.Argument(metavar="TAG", help=_NAMES_HELP)] = None,
    check: Annotated[
        bool,
        typer.Option("--check", help="Write nothing; exit with 1 if any version is not released."),
    ] = False,
    drop: Annotated[
        list[str] | None,
        typer.Option(metavar="FINGERPRINT", help="Retire a version. Its matches no longer open."),
    ] = None,
    restore: Annotated[
        bool, typer.Option("--restore", help="Bring lost releases back from the artifacts.")
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where you publish. Default: the project's artifacts/."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Freeze the current versions as files to commit. Every later build publishes them too.

    Example: lexiconia release en
    """
    if check + bool(drop) + restore > 1:
        raise typer.BadParameter("give only one of --check, --drop and --restore")
    checked_paths(None)
    from lexiconia.etl.publish.output_folder import locked
    from lexiconia.etl.releases.writer import require_a_safe_repository

    project = replace(find_project(), artifacts=out) if out else find_project()
    require_a_safe_repository(project)
    if check:
        _check(names or [], project, encoding)
        return
    with locked(project.artifacts, silent):
        if drop:
            lines = _drop(drop, names or [], project)
        elif restore:
            lines = _restore(project)
        else:
            lines = _freeze(names or [], project, encoding)
    for line in lines:
        print_line(line)
    if lines:
        say(f"Commit what is new in {project.data / 'releases'}. Every later build goes by it.")
    else:
        say("The artifacts have no release that is lost." if restore else _ALL_RELEASED)


def _freeze(names: list[str], project: Project, encoding: str | None) -> list[str]:
    from lexiconia.etl.releases.writer import freeze

    tidy, unreleased = _unreleased(names, project, encoding)
    with showing_progress() as progress:
        frozen = freeze(unreleased, tidy, project, progress)
    lines = []
    for standing, new in zip(unreleased, frozen, strict=True):
        line = f"Released {new.version.title} {new.fingerprint} as {new.path}"
        if standing.equal:
            line += f", which equals release {standing.equal.number}"
        lines.append(line)
        if "pinned" in new.document and not standing.equal:
            pinned = " and ".join(pin["file"] for pin in new.document["pinned"]["files"])
            lines.append(
                f"  git ignores its words, so it has only the hash of {pinned}. Keep a copy."
            )
    return lines


def _check(names: list[str], project: Project, encoding: str | None) -> None:
    from lexiconia.etl import git

    tidy, unreleased = _unreleased(names, project, encoding)
    if git.is_shallow(project.data):
        say(
            "note: this clone is shallow, so a release that was removed before its first commit "
            "is not noticed; run `git fetch --unshallow`"
        )
    for standing in unreleased:
        _print_difference(standing, tidy)
    if not unreleased:
        say(_ALL_RELEASED)
        return
    say("Run `lexiconia release` if the changes are meant, and commit the files that it writes.")
    raise typer.Exit(1)


def _drop(fingerprints: list[str], names: list[str], project: Project) -> list[str]:
    from lexiconia.etl.releases.writer import drop

    drops = drop(fingerprints, names, _releases(project), project)
    return [f"Dropped {x.version.title} {x.fingerprint} by {x.path}" for x in drops]


def _restore(project: Project) -> list[str]:
    from lexiconia.etl.releases.writer import restore

    return [f"Restored {path}" for path in restore(_releases(project), project)]


def _releases(project: Project) -> tuple["Release", ...]:
    from lexiconia.etl.build import tidy_up_data
    from lexiconia.etl.extract.release_files import read_releases

    tidy_up_data(project.data)
    with diagnostics.reporting() as report:
        releases = read_releases([project.data], report)
        report.raise_on_errors()
    return releases


def _unreleased(
    names: list[str], project: Project, encoding: str | None
) -> tuple["Tidy", list["Standing"]]:
    from lexiconia.etl.build import prepare
    from lexiconia.etl.releases.writer import standings

    with diagnostics.reporting() as report, showing_progress() as progress:
        tidy = prepare([project.data], project.artifacts, report, progress, encoding)
    return tidy, [standing for standing in standings(tidy, names) if not standing.is_released]


def _print_difference(standing: "Standing", tidy: "Tidy") -> None:
    from lexiconia.etl.diff import changes_since

    current = standing.current
    released_as = " and as ".join(release.fingerprint for release in standing.latest)
    then = f"was released as {released_as}" if released_as else "has never been released"
    print_line(f"{current.title} is {current.fingerprint}, but {then}.")
    if len(standing.latest) == 1:
        found = list(changes_since(standing.latest[0], current, tidy))
        for line in list(as_text(found))[1:]:  # The first line would repeat the name.
            print(line)
