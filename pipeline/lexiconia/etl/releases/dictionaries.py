"""Releases of a dictionary. Many share one word graph, and each adds a short list of changes.

In data/releases, a file lists only the changes since the release named by its `after`, so it stays
small. In the artifacts it lists all changes since the graph, so a reader needs only that one
description.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, cast

from lexiconia.errors import ArtifactError, LexiconiaError
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.frames import Kind, Release, Tidy, Version
from lexiconia.etl.releases import pins
from lexiconia.etl.releases.history import latest_by_name, released_versions
from lexiconia.etl.words.differences import differing_forms, differing_words
from lexiconia.files.artifacts import Document, as_json, sealed
from lexiconia.files.documents import DictionaryDocument, Pinned, PinnedFile, WordChanges
from lexiconia.files.folders import RELEASES, WORDS
from lexiconia.files.project import Project
from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.published_files import (
    Files,
    as_changed_word,
    files_of,
    graph_fingerprint,
    shared_names,
    with_changes,
)
from lexiconia.scoring.words.published_words import PublishedWords
from lexiconia.scoring.words.written_forms import forms_fingerprint
from lexiconia.wordlists.word_files import MOST_ENTRIES

_KEYS_OF_THE_GRAPH = ("bytes", "heights", "graph", "forms", "private")
# A release gets a new graph if its changes outnumber the old graph's bytes divided by this.
_BYTES_PER_CHANGE = 400
_FEW_CHANGES = 500  # This many changes never need a new graph.

_Contents = tuple[bytes, bytes]  # Of a graph and its forms.


def descriptions(releases: Sequence[Release]) -> dict[Version, DictionaryDocument]:
    """The published description of each version. One whose `after` release is lost is left out."""
    found: dict[Version, Document] = {}
    for release in releases:
        if release.kind != Kind.WORDS or release.is_drop or release.is_removal:
            continue
        document = dict(release.document)
        if after := document.pop("after", None):
            if not (parent := found.get(release.version._replace(fingerprint=after))):
                continue
            own = document["changes"]
            document["changes"] = {key: parent["changes"][key] | own[key] for key in own}
        found.setdefault(release.version, document)
    return cast(dict[Version, DictionaryDocument], found)


def released_words(
    releases: Sequence[Release], earlier: Path | None, report: Report, progress: Progress
) -> dict[str, bytes]:
    """The files to publish under `releases/words`. Pinned graphs in `earlier` are reused."""
    described = descriptions(releases)
    files: dict[str, bytes] = {}
    tried = set()
    for version, release in released_versions(releases).items():
        if version.kind != Kind.WORDS:
            continue
        if (document := described.get(version)) is None:
            message = f"this release builds on {release.document['after']}, whose file has gone"
            report.error(Code.LOST_RELEASE, Place(str(release.path)), message, "bring that back")
            continue
        files[f"{version.name}/{version.fingerprint}.json"] = as_json(sealed(document)).encode()
        paths = tuple(f"{version.name}/{name}" for name in shared_names(document))
        if paths not in tried:
            tried.add(paths)
            pinned = recipe_of(document, described.values())
            if contents := _shared_files(release, pinned, earlier, report, progress):
                files.update(zip(paths, contents, strict=True))
    return files


def open_release(version: Version, tidy: Tidy) -> Files:
    """The word graph and forms of a released version, with its changes applied."""
    document = descriptions(tidy.releases)[version]
    graph, forms = (tidy.released_words[f"{version.name}/{x}"] for x in shared_names(document))
    return with_changes(files_of(document, graph, forms, f"the release {version.fingerprint}"))


def new_release(
    tag: str, tidy: Tidy, project: Project, progress: Progress
) -> tuple[Document, dict[Path, bytes]]:
    """The document that releases a compiled dictionary, and any other files that go with it."""
    (dictionary,) = (x for x in tidy.dictionaries if x.tag == tag)
    words = tidy.compiled_words(tag).files
    language = Language(tidy.documents_of(Kind.TABLE)[tag])
    to_pin = pins.files_to_pin(dictionary, project)
    if document := _as_changes_to_the_latest(words, language, to_pin, tidy):
        return document, {}
    if to_pin:
        recipe = pins.recipe(to_pin, words, language)
        ignoring = {pins.kept_lists(project.data, tag) / ".gitignore": pins.IGNORE_ALL}
        return _as_changes_to_a_list(words, recipe, project.data, progress), ignoring
    paths = (project.data / RELEASES / WORDS / tag / name for name in shared_names(words.document))
    document = _document(words, words.document, WordChanges(words={}, unsuggested={}, forms={}))
    return document, dict(zip(paths, words.contents, strict=True))


def _as_changes_to_the_latest(
    words: Files, language: Language, to_pin: list[PinnedFile], tidy: Tidy
) -> Document | None:
    """The new release as a list of changes to the latest one.

    It is None if there are too many changes, or if they would put words from a new git-ignored list
    into git.
    """
    latest = latest_by_name([x for x in tidy.releases if not x.is_removal])
    if (Kind.WORDS, language.tag) not in latest:
        return None
    parent = open_release(latest[Kind.WORDS, language.tag][-1].version, tidy)
    recipe = recipe_of(parent.document, descriptions(tidy.releases).values())
    if recipe:  # With other spelling rules, the same list gives different words.
        spelling = Language(recipe["language"]).spelling.rules
        has_the_same_list = to_pin == recipe["files"] and spelling == language.spelling.rules
    else:
        has_the_same_list = not (to_pin or parent.document.get("private"))
    if not has_the_same_list or parent.document["tiles"] != words.document["tiles"]:
        return None
    most = max(_FEW_CHANGES, parent.document["bytes"] // _BYTES_PER_CHANGE)
    if (changes := _changes(parent, words, language, most)) is None:
        return None
    return _document(words, parent.document, changes) | {"after": parent.document["fingerprint"]}


def _as_changes_to_a_list(words: Files, recipe: Pinned, data: Path, progress: Progress) -> Document:
    """The new release as pinned files, plus the changes that the project's edits make to them."""
    language = Language(recipe["language"])
    sources = pins.find_sources(recipe, data, Report())
    listed = pins.compiled(recipe, sources, progress) if sources else None
    changes = _changes(listed, words, language, MOST_ENTRIES) if listed else None
    if not (listed and changes):
        raise LexiconiaError(
            f"the list of {language.tag} has no words, or changed just now; mend it, and try again"
        )
    return _document(words, listed.document, changes) | {"private": True, "pinned": recipe}


def _document(words: Files, shared: DictionaryDocument, changes: WordChanges) -> Document:
    of_the_graph = {key: value for key, value in shared.items() if key in _KEYS_OF_THE_GRAPH}
    return {**words.document, **of_the_graph, "changes": changes}


def _changes(old: Files, new: Files, language: Language, most: int) -> WordChanges | None:
    """The changes from the old dictionary to the new one, or None if there are more than `most`."""

    def changed(*, unsuggested: bool) -> dict[str, bool]:
        differences = islice(differing_words(old, new, unsuggested=unsuggested), most + 1)
        return {as_changed_word(tiles): is_new for tiles, is_new in sorted(differences)}

    words, unsuggested = changed(unsuggested=False), changed(unsuggested=True)
    if (room := most - len(words) - len(unsuggested)) < 0:
        return None
    forms = dict(sorted(islice(_respelt(old, new, language), room + 1)))
    if len(forms) > room:
        return None
    return WordChanges(words=words, unsuggested=unsuggested, forms=forms)


def _respelt(old: Files, new: Files, language: Language) -> Iterator[tuple[str, list[list[Any]]]]:
    """Each word of the new dictionary whose written forms have changed, with its new forms."""
    assert old.forms  # Every build makes them.
    assert new.forms
    listed, seen = PublishedWords(new, language), set()
    for word in chain(old.forms.changes, differing_forms(old.forms, new.forms)):
        if word not in seen and listed.has_tiles(language.spelling.pieces(word)):
            seen.add(word)
            if (forms := new.forms.of(word)) != old.forms.of(word):
                yield word, [[form.written, form.is_common] for form in forms]


def recipe_of(
    document: DictionaryDocument, described: Iterable[DictionaryDocument]
) -> Pinned | None:
    """How to compile the version's graph, if it is pinned. The graph's first release has that."""
    alike = (x for x in described if x["tag"] == document["tag"] and "pinned" in x)
    return next((x["pinned"] for x in alike if shared_names(x) == shared_names(document)), None)


def _shared_files(
    release: Release,
    pinned: Pinned | None,
    earlier: Path | None,
    report: Report,
    progress: Progress,
) -> _Contents | None:
    """The graph and forms of a release, or None after an error."""
    document, place = cast(DictionaryDocument, release.document), Place(str(release.path))
    home = home_of(document, release.data)
    if stored := read_shared_files(home, document):
        return stored
    if pinned is None:
        message = f"{' or '.join(shared_names(document))} in {home} is missing or damaged"
        hint = "restore it with git, or from the artifacts with `lexiconia release --restore`"
        report.error(Code.LOST_RELEASE, place, message, hint)
        return None
    if (sources := pins.find_sources(pinned, release.data, report)) is None:
        return None
    if earlier and (
        built := read_shared_files(earlier / RELEASES / WORDS / release.name, document)
    ):
        return built
    listed = pins.compiled(pinned, sources, progress)
    if listed and shared_names(listed.document) == shared_names(document):
        return listed.contents
    message = "the pinned list no longer compiles to the graph of this release"
    hint = f"copy {' and '.join(shared_names(document))} from a deployment into {home}"
    report.error(Code.PINNED_LIST, place, message, hint)
    return None


def home_of(document: DictionaryDocument, data: Path) -> Path:
    """The folder under data/releases for a version's graph and forms."""
    kept_out_of_git = pins.kept_lists(data, document["tag"])
    return kept_out_of_git if document.get("private") else kept_out_of_git.parent


def read_shared_files(folder: Path, document: DictionaryDocument) -> _Contents | None:
    """A version's graph and forms from this folder, or None if either is missing or damaged."""
    try:
        graph, forms = ((folder / name).read_bytes() for name in shared_names(document))
        files = files_of(document, graph, forms, str(folder))
    except (OSError, ArtifactError):
        return None
    hashes = graph_fingerprint(files.graph, document["tiles"]), forms_fingerprint(forms)
    stated = document["graph"]["fingerprint"], document["forms"]["fingerprint"]
    return (graph, forms) if hashes == stated else None
