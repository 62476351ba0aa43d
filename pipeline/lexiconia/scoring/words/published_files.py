"""Opening a published dictionary's graph, description and forms, and checking that they match."""

import hashlib
import mmap
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lexiconia.errors import ArtifactError, visible
from lexiconia.files.artifacts import REBUILD, read, require, sealed, short_hash, texts, whole
from lexiconia.files.documents import DictionaryDocument, GraphDescription
from lexiconia.scoring.words.word_graph import MOST_TILES, NEXT_RUN, WordGraph
from lexiconia.scoring.words.written_forms import FORMS_SUFFIX, WrittenForms

GRAPH_SUFFIX = ".kwg"

_MOST_WORDS = 100_000_000
_LONGEST_WORD = 800  # In tiles. A deeper walk would pass Python's limit on recursion.
_FILE_NAME = re.compile(r"[0-9a-f]{16}\.[a-z]+")


class Files(NamedTuple):
    """A dictionary's three files. A server that only judges words may leave out the `forms`."""

    graph: WordGraph
    document: DictionaryDocument
    forms: WrittenForms | None

    @property
    def contents(self) -> tuple[bytes, bytes]:
        """The bytes of the graph and of the forms."""
        return bytes(self.graph.content), bytes(self.forms.content if self.forms else b"")


def graph_fingerprint(graph: WordGraph, tiles: Sequence[str]) -> str:
    """The hash of a graph, and of all that its description says of how to read it."""
    return short_hash([hashlib.sha256(graph.content).hexdigest(), graph.size, graph.heights, tiles])


def graph_description(document: DictionaryDocument) -> GraphDescription:
    """The word count and fingerprint of the graph.

    Descriptions from earlier versions have no `graph` key, and state both at the top level.
    """
    older = GraphDescription(words=document["words"], fingerprint=document["fingerprint"])
    return document.get("graph", older)


def shared_names(document: DictionaryDocument) -> tuple[str, str]:
    """The file names of a version's graph and forms. They are hashes, so versions share files."""
    forms = document["forms"]["fingerprint"] if "forms" in document else document["fingerprint"]
    return graph_description(document)["fingerprint"] + GRAPH_SUFFIX, forms + FORMS_SUFFIX


def read_description(path: Path) -> DictionaryDocument:
    """The description at this path, or beside the graph at this path. Raises ArtifactError."""
    return read(path.with_suffix(".json"), _checked)


def open_files(graph: Path) -> Files:
    """A graph and the files of the same name, which must agree. Raises ArtifactError."""
    return _open(
        graph.with_suffix(".json"), read_description(graph), graph, graph.with_suffix(FORMS_SUFFIX)
    )


def open_version(description: Path) -> Files:
    """A version that is published under its fingerprint, with its changes. Raises ArtifactError."""
    document = read_description(description)
    files = _open(description, document, *map(description.with_name, shared_names(document)))
    if document["fingerprint"] != description.stem:
        raise ArtifactError(f"{description} describes another version; {REBUILD}")
    return with_changes(files)


def files_of(document: DictionaryDocument, graph: bytes, forms: bytes, origin: str) -> Files:
    """A dictionary from bytes in memory. `with_changes` applies the description's changes."""
    size = graph_description(document)["words"]
    return Files(
        WordGraph(graph, size, document["heights"], origin),
        document,
        WrittenForms(forms, document["forms"]["fingerprint"], origin),
    )


def with_changes(files: Files) -> Files:
    """Apply the description's `changes`, if it has any.

    A version that differs from another by a few words is stored as the other's graph and forms,
    plus a list of the differences.
    """
    graph, document, forms = files
    if (changes := document.get("changes")) is None:
        return files
    numbers = {tile: number for number, tile in enumerate(document["tiles"], start=1)}

    def numbered(words: dict[str, bool]) -> dict[bytes, bool]:
        return {bytes(map(numbers.__getitem__, _tiles_in(word))): words[word] for word in words}

    if changes["words"] or changes["unsuggested"]:
        words, unsuggested = numbered(changes["words"]), numbered(changes["unsuggested"])
        graph = graph.changed(words, unsuggested, document["words"])
    if forms:
        forms = WrittenForms(forms.content, forms.fingerprint, forms.origin, changes["forms"])
    return Files(graph, document, forms)


def as_changed_word(tiles: Sequence[str]) -> str:
    """A word as `changes` has it: `cat`, but `ch a t` if a tile has several characters."""
    return (" " if max(map(len, tiles)) > 1 else "").join(tiles)


def _tiles_in(changed_word: str) -> Sequence[str]:
    return changed_word.split(" ") if " " in changed_word else changed_word


def _open(description: Path, document: DictionaryDocument, path: Path, forms: Path) -> Files:
    stated = graph_description(document)
    graph = WordGraph(_mapped(path), stated["words"], document["heights"], visible(str(path)))
    if graph_fingerprint(graph, document["tiles"]) != stated["fingerprint"]:
        raise graph.damaged(f"it is not the graph that {description.name} describes")
    if not ("forms" in document and forms.exists()):
        return Files(graph, document, None)
    if len(content := _mapped(forms)) != document["forms"]["bytes"]:
        raise ArtifactError(f"{forms} is not the file that {description.name} describes; {REBUILD}")
    written = WrittenForms(content, document["forms"]["fingerprint"], visible(str(forms)))
    return Files(graph, document, written)


def _mapped(path: Path) -> mmap.mmap:
    try:
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except ValueError:  # An empty file cannot be mapped.
        return mmap.mmap(-1, 1)
    except OSError as error:
        raise ArtifactError(f"cannot read {path}: {error.strerror}; {REBUILD}") from error


def _checked(document: DictionaryDocument) -> DictionaryDocument:
    tiles = texts(document["tiles"], "tiles")
    require(len(set(tiles)) == len(tiles) <= MOST_TILES, "tiles has a tile twice, or too many")
    texts([document["fingerprint"], document["spelling"], document["inputs"]], "a hash")
    words = whole(document["words"], "words", high=_MOST_WORDS)
    require(all(map(_FILE_NAME.fullmatch, shared_names(document))), "a fingerprint is malformed")
    if "changes" in document:
        require(document == sealed(document), "it has been edited")
    else:
        require(graph_description(document)["words"] == words, "it states two numbers of words")
    whole(len(document["heights"]), "the number of heights", high=_LONGEST_WORD)
    if forms := document.get("forms"):
        whole(forms["bytes"], "the size of the forms", high=_MOST_WORDS)
    for index in document["heights"]:
        whole(index, "an index in heights", low=1, high=NEXT_RUN)
    return document
