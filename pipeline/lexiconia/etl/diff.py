"""What changed between two sets of tables, value by value, however their files are laid out.

Each side is first read into a `Snapshot`, from tables, artifacts or a git revision.
"""

import io
import os
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from lexiconia.errors import LONGEST_QUOTED_PATH, LexiconiaError, quote
from lexiconia.etl import git
from lexiconia.etl.diagnostics import Code, FaultyTablesError, Report
from lexiconia.etl.extract.stage import extract
from lexiconia.etl.frames import FOLDER_OF_KIND, REMOVED, Kind, Release, Tidy, Version
from lexiconia.etl.releases.dictionaries import open_release
from lexiconia.etl.releases.history import in_force
from lexiconia.etl.releases.losses import versions_under
from lexiconia.etl.transform.stage import transform
from lexiconia.etl.validate.stage import examine
from lexiconia.etl.words.compiler import compile_dictionary, inputs_hash
from lexiconia.etl.words.dictionary import Compiled, Dictionary
from lexiconia.etl.words.differences import differing_words
from lexiconia.files import artifacts
from lexiconia.files.artifacts import MANIFEST, Document
from lexiconia.files.folders import RELEASES, WORDS
from lexiconia.files.project import find_project
from lexiconia.progress import silent
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.published_files import GRAPH_SUFFIX, Files, open_files
from lexiconia.spelling.spelling import SpellingRules

Documents = dict[tuple[str, str], Document]  # By kind and name.

LABEL_OF_KIND = {Kind.TABLE: "language", Kind.GAME: "game", Kind.WORDS: "dictionary"}
"""The word that a diff uses for each kind."""

_Values = dict[tuple[str, str | None], object]  # By field and item.

_FIELD_NAMES = {"letters": "score", "counts": "count"}
_DEFAULTS: dict[str, Document] = {
    "language": {"blanks": 0, "spelling": vars(SpellingRules())},
    "game": {},
}
# These keys follow from the name or from other values, so changes in them are not shown.
_IMPLIED = {"format", "tag", "id", "script", "fingerprint", "faces", "folding", "refusals"}
_SECTIONS = ("spelling", "board", "bonus", "end")  # Each key under these is a field of its own.


class UnknownRevisionError(LexiconiaError):
    """A side of a diff is neither a path nor a git revision."""


@dataclass(frozen=True)
class Words:
    """A dictionary that is compiled only when `open` is called.

    Compiling is slow, and needless where both sides have the same `inputs` hash.
    """

    inputs: str
    licence: str | None
    open: Callable[[], Compiled]


@dataclass(frozen=True)
class Snapshot:
    """The languages and games of one side, its dictionaries by tag, and its releases."""

    documents: Documents
    dictionaries: dict[str, Words]
    # The numbers under which each version was released. Artifacts do not have them.
    releases: dict[Version, list[int]]

    @classmethod
    def empty(cls) -> "Snapshot":
        """A side that holds nothing, such as a revision from before the tables were added."""
        return cls({}, {}, {})


def snapshot(path: Path, report: Report, encoding: str | None = None) -> Snapshot:
    """The contents of a table, a folder of tables or a folder of artifacts."""
    if (path / MANIFEST).is_file():
        return _of_artifacts(path)
    return _of_tables(path, report, encoding)


def snapshot_at(revision: str, path: Path, report: Report, encoding: str | None = None) -> Snapshot:
    """The snapshot of `path` as it was at a git revision."""
    folder = path if path.is_dir() else path.parent
    verify = ["rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}"]
    if (tree := git.run(folder, *verify)) is None:
        has_a_commit = git.run(folder, "rev-parse", "--verify", "HEAD") is not None
        advice = "in CI, fetch the revision first" if has_a_commit else "commit the tables first"
        raise UnknownRevisionError(
            f"{quote(revision, LONGEST_QUOTED_PATH)} is neither a folder nor a revision of a git "
            f"repository that holds {path}; {advice}"
        )
    archive = git.run(folder, "archive", tree.decode().strip(), "--", ".")
    if archive is None:  # The folder did not exist yet.
        return Snapshot.empty()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, folder.resolve().name)
        for name, content in chain(_ignored_word_files(folder), _files_in(archive)):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        then = root if path.is_dir() else root / path.name
        try:
            return snapshot(then, report, encoding) if then.exists() else Snapshot.empty()
        except FaultyTablesError as error:
            faults = str(error).replace(f"{root}/", f"{revision}:{folder}/")
            raise LexiconiaError(f"the tables at {revision} have faults:\n{faults}") from error


def _of_artifacts(root: Path) -> Snapshot:
    documents: Documents = {}
    for kind in (Kind.TABLE, Kind.GAME):
        folder = root / FOLDER_OF_KIND[kind]
        for name in artifacts.names_in(folder):
            documents[LABEL_OF_KIND[kind], name] = artifacts.read(folder / f"{name}.json", dict)
    graphs = sorted((root / WORDS).glob(f"*{GRAPH_SUFFIX}"))
    dictionaries = {graph.stem: _published_words(graph) for graph in graphs}
    return Snapshot(documents, dictionaries, {x: [] for x in versions_under(root / RELEASES)})


def _of_tables(path: Path, report: Report, encoding: str | None = None) -> Snapshot:
    tables = examine(extract([path], report, encoding), report)
    codes = {error.code for error in report.errors}
    if codes == {Code.NO_TABLES}:
        return Snapshot.empty()
    # Go on despite a wrong total or example: a diff is how the author finds the value that changed.
    if not codes <= {Code.WRONG_TOTAL, Code.WRONG_EXAMPLE}:
        raise FaultyTablesError(report)
    tidy = transform(tables)
    documents = {
        (LABEL_OF_KIND[version.kind], version.name): document
        for version, document in tidy.versions().items()
    }
    languages = tidy.documents_of(Kind.TABLE)
    dictionaries = {
        dictionary.tag: _unpublished_words(dictionary, Language(languages[dictionary.tag]))
        for dictionary in tidy.dictionaries
    }
    releases: dict[Version, list[int]] = {}
    for release in in_force(tidy.releases):
        # A revision of a subfolder or of one file has no releases to compare with.
        if release.data == path and not release.is_removal:
            releases.setdefault(release.version, []).append(release.number)
    return Snapshot(documents, dictionaries, releases)


def _published_words(path: Path) -> Words:
    files = open_files(path)
    return Words(files.document["inputs"], files.document["licence"], lambda: Compiled(files, {}))


def _unpublished_words(dictionary: Dictionary, language: Language) -> Words:
    def compiled() -> Compiled:
        report = Report(doubts_stop=False)
        earlier = find_project().artifacts  # The last build probably has this graph already.
        if built := compile_dictionary(dictionary, language, earlier, report, silent):
            return built
        raise FaultyTablesError(report)

    return Words(inputs_hash(dictionary, language), dictionary.source.get("licence"), compiled)


def _files_in(archive: bytes) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            is_inside = member.isfile() and ".." not in Path(member.name).parts
            if is_inside and (file := tar.extractfile(member)):
                yield member.name, file.read()


def _ignored_word_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """The files in words/ that git ignores. No revision has them, so both sides use these."""
    listing = git.run(
        folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", WORDS
    )
    for name in map(os.fsdecode, (listing or b"").split(b"\0")):
        if name and (folder / name).is_file():
            yield name, (folder / name).read_bytes()


@dataclass(frozen=True)
class Change:
    """One value that differs. `old` is None for something added, `new` for something removed."""

    kind: str
    name: str
    field: str
    item: str | None
    old: object
    new: object


def changes(old: Documents, new: Documents) -> Iterator[Change]:
    """Every value that differs, language by language and game by game."""
    for kind, name in sorted(old.keys() | new.keys()):
        before, after = old.get((kind, name)), new.get((kind, name))
        if before is None or after is None:
            old_title = before["name"] if before else None
            new_title = after["name"] if after else None
            yield Change(kind, name, kind, None, old_title, new_title)
        if after is None:
            continue
        was, now = _values(before or _DEFAULTS[kind]), _values(after)
        if before and was.keys() != now.keys():
            _hide_implied_list_changes(was, now)
        if before and before.get("fingerprint") != after.get("fingerprint"):
            _hide_lost_sources(was, now)
        for field, item in dict.fromkeys([*now, *was]):
            old_value, new_value = was.get((field, item)), now.get((field, item))
            if old_value != new_value:
                yield Change(kind, name, field, item, old_value, new_value)


def word_changes(old: dict[str, Words], new: dict[str, Words]) -> Iterator[Change]:
    """How each dictionary differs: in its licence, its size, and the words added and removed."""
    kind = "dictionary"
    for tag in sorted(old.keys() | new.keys()):
        before, after = old.get(tag), new.get(tag)
        if before is None or after is None:
            yield Change(kind, tag, kind, None, tag if before else None, tag if after else None)
            continue
        if before.licence != after.licence:
            yield Change(kind, tag, "licence", None, before.licence, after.licence)
        if before.inputs == after.inputs:
            continue
        was, now = before.open(), after.open()
        yield from _changed_words(tag, was.files, now.files, now.removed_by)


def changes_since(release: Release, current: Version, tidy: Tidy) -> Iterator[Change]:
    """How a current version differs from a release of its name, unless either is a removal."""
    if release.is_removal or current.fingerprint == REMOVED:
        return
    if current.kind == Kind.WORDS:
        now = tidy.compiled_words(current.name)
        was = open_release(release.version, tidy)
        yield from _changed_words(current.name, was, now.files, now.removed_by)
    else:
        key = LABEL_OF_KIND[current.kind], current.name
        yield from changes({key: release.document}, {key: tidy.versions()[current]})


def _changed_words(
    tag: str, was: Files, now: Files, removed_by: Mapping[str, str]
) -> Iterator[Change]:
    """How two versions of a dictionary differ. `removed_by` maps removed inflections to stems."""
    change = partial(Change, "dictionary", tag)
    if was.graph.size != now.graph.size:
        yield change("size", None, was.graph.size, now.graph.size)
    removed, added = _removed_and_added(was, now, unsuggested=False)
    if added:
        yield change("added", None, None, _written(added, now))
    if removed:
        yield change("removed", None, _written(removed, was), None)
    by_stem = defaultdict(list)
    for word in filter(removed_by.__contains__, removed):
        by_stem[removed_by[word]].append(word)
    for stem, words in sorted(by_stem.items()):
        yield change("removed inflections", stem, _written(words, was), None)
    freed, hidden = _removed_and_added(was, now, unsuggested=True)
    if hidden:
        yield change("never suggested", None, None, _written(hidden, now))
    if freed := sorted(set(freed) - set(removed)):
        yield change("suggested again", None, None, _written(freed, now))
    if was.forms and now.forms and not (added or removed or hidden or freed):
        forms = was.forms.fingerprint, now.forms.fingerprint
        if was.document["tiles"] == now.document["tiles"] and forms[0] != forms[1]:
            yield change("spellings and common words", None, *forms)


def release_changes(
    old: dict[Version, list[int]], new: dict[Version, list[int]]
) -> Iterator[Change]:
    """The releases that were added or removed. Both sides map versions to release numbers."""
    for version in sorted(old | new, key=lambda x: (x.name, x.kind, (old | new)[x])):
        change = partial(Change, "releases", version.name, LABEL_OF_KIND[version.kind])
        was, now = old.get(version), new.get(version)
        if was is None:
            yield change(None, None, version.fingerprint)
        elif now is None or (was and 0 < len(now) < len(was)):
            yield change(None, version.fingerprint, None)
        elif 0 < len(was) < len(now):
            yield change(f"equal to release {now[0]}", None, version.fingerprint)


def _removed_and_added(was: Files, now: Files, *, unsuggested: bool) -> tuple[list[str], list[str]]:
    removed, added = set[str](), set[str]()
    for tiles, is_new in differing_words(was, now, unsuggested=unsuggested):
        (added if is_new else removed).add("".join(tiles))
    # A word that only splits differently, as when c and h become the tile ch, has not changed.
    return sorted(removed - added), sorted(added - removed)


def _written(folded: list[str], words: Files) -> list[str]:
    """The words as they are most often written."""
    return [words.forms.of(word)[0].written for word in folded] if words.forms else folded


def _values(document: Document) -> _Values:
    """Each value that a reviewer should see, by field and item. Empty ones count as absent."""
    values: _Values = {}

    def add(field: str, value: object) -> None:
        if field == "examples" and isinstance(value, list):
            value = {example["word"]: " ".join(example["tiles"]) for example in value}
        if field == "board.rows" and isinstance(value, list):
            value = {str(number): row for number, row in enumerate(value, 1)}
        if isinstance(value, dict) and field in _SECTIONS:
            for key, inner in value.items():
                add(f"{field}.{key}", inner)
        elif isinstance(value, dict):
            values.update({(field, item): inner for item, inner in value.items()})
        elif value not in (None, [], ()):
            values[field, None] = list(value) if isinstance(value, tuple) else value

    for key, value in document.items():
        if key not in _IMPLIED:
            add(_FIELD_NAMES.get(key, key), value)
    return values


def _hide_lost_sources(was: _Values, now: _Values) -> None:
    """Hide the loss of `independent_sources`, which a table stops inheriting when it changes."""
    if ("independent_sources", None) not in now:
        was.pop(("independent_sources", None), None)


def _hide_implied_list_changes(was: _Values, now: _Values) -> None:
    """Hide changes to `alphabet` and `vowels` that only come from adding or removing a letter.

    Such a letter is already shown with its score.
    """
    shared = {item for field, item in was.keys() & now.keys() if field == "score"}

    def shared_among(letters: object) -> list[str]:
        return [x for x in letters if x in shared] if isinstance(letters, list) else []

    for key in (("alphabet", None), ("vowels", None)):
        if shared_among(was.get(key)) == shared_among(now.get(key)):
            was.pop(key, None)
            now.pop(key, None)
