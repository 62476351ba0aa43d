"""A published dictionary's three files, mapped into memory and held against each other."""

import hashlib
import mmap
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lexiconia.errors import ArtifactError, visible
from lexiconia.files.artifacts import read, require, short_hash, texts, whole
from lexiconia.files.documents import DictionaryDocument
from lexiconia.scoring.words.word_graph import MOST_TILES, NEXT_RUN, WordGraph
from lexiconia.scoring.words.written_forms import FORMS_SUFFIX, WrittenForms

GRAPH_SUFFIX = ".kwg"

_REBUILD = "rebuild it with `make` or `lexiconia build`"
_MOST_WORDS = 100_000_000
_LONGEST_WORD = 800  # In tiles. A deeper walk would pass Python's limit on recursion.
# A build replaces the graph and then its description, and a reader may come between the two.
_SECONDS_TO_LET_A_BUILD_END = 0.05


class Files(NamedTuple):
    """What is published of a dictionary. A server that only judges may lack the `forms`."""

    graph: WordGraph
    document: DictionaryDocument
    forms: WrittenForms | None


def graph_fingerprint(graph: WordGraph, tiles: Sequence[str]) -> str:
    """The hash of a graph, and of all that its description says of how to read it."""
    return short_hash([hashlib.sha256(graph.content).hexdigest(), graph.size, graph.heights, tiles])


def open_files(path: Path) -> Files:
    """A graph and the files beside it, which must agree. Raises ArtifactError."""
    try:
        return _open_once(path)
    except ArtifactError:
        time.sleep(_SECONDS_TO_LET_A_BUILD_END)
        return _open_once(path)


def read_description(graph: Path) -> DictionaryDocument:
    """The description that lies beside a graph. Raises ArtifactError."""
    return read(graph.with_suffix(".json"), _checked)


def _open_once(path: Path) -> Files:
    document, description = read_description(path), path.with_suffix(".json").name
    graph = WordGraph(_mapped(path), document["words"], document["heights"], visible(str(path)))
    if graph_fingerprint(graph, document["tiles"]) != document["fingerprint"]:
        raise graph.damaged(f"it is not the graph that {description} describes")
    stated, forms = document.get("forms"), path.with_suffix(FORMS_SUFFIX)
    if not (stated and forms.exists()):
        return Files(graph, document, None)
    if len(content := _mapped(forms)) != stated["bytes"]:
        raise ArtifactError(f"{forms} is not the file that {description} describes; {_REBUILD}")
    return Files(graph, document, WrittenForms(content, stated["fingerprint"], visible(str(forms))))


def _mapped(path: Path) -> mmap.mmap:
    try:
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except ValueError:  # An empty file cannot be mapped.
        return mmap.mmap(-1, 1)
    except OSError as error:
        raise ArtifactError(f"cannot read {path}: {error.strerror}; {_REBUILD}") from error


def _checked(document: DictionaryDocument) -> DictionaryDocument:
    tiles = texts(document["tiles"], "tiles")
    require(len(set(tiles)) == len(tiles) <= MOST_TILES, "tiles has a tile twice, or too many")
    texts([document["fingerprint"], document["spelling"], document["inputs"]], "a hash")
    whole(document["words"], "words", high=_MOST_WORDS)
    whole(len(document["heights"]), "the number of heights", high=_LONGEST_WORD)
    if forms := document.get("forms"):
        texts([forms["fingerprint"]], "a hash")
        whole(forms["bytes"], "the size of the forms", high=_MOST_WORDS)
    for index in document["heights"]:
        whole(index, "an index in heights", low=1, high=NEXT_RUN)
    return document
