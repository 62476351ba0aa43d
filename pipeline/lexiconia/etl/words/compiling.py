"""Compiling a dictionary to its artifacts, unless an earlier build has done so already."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from lexiconia.errors import ArtifactError, WordListError
from lexiconia.etl.diagnostics import Report
from lexiconia.etl.words.dictionary import Compiled, Dictionary
from lexiconia.etl.words.edits import Edits, edits_of
from lexiconia.etl.words.graph_building import END, TooManyNodesError, build_graph
from lexiconia.files.artifacts import FORMAT, short_hash
from lexiconia.files.documents import DictionaryDocument
from lexiconia.files.folders import WORDS
from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.scoring.versions import spelling_fingerprint
from lexiconia.scoring.words.published_words import GRAPH_SUFFIX, graph_fingerprint, open_graph
from lexiconia.scoring.words.sifting import SIFTING_VERSION, Sieve
from lexiconia.scoring.words.word_files import Source
from lexiconia.scoring.words.word_graph import MOST_TILES, NEXT_RUN, WordGraph


def compile_dictionary(
    dictionary: Dictionary, language: Language, earlier: Path, report: Report, progress: Progress
) -> Compiled:
    """The dictionary's artifacts. The graph in the folder `earlier` is kept if it is up to date."""
    inputs = inputs_hash(dictionary, language)
    graph = _up_to_date(earlier / WORDS / f"{language.tag}{GRAPH_SUFFIX}", inputs)
    summary = None
    if graph is None:
        graph, summary = _compile(dictionary, language, report, progress)
    document = DictionaryDocument(
        format=FORMAT,
        tag=language.tag,
        fingerprint=graph_fingerprint(graph, language.playable),
        words=graph.size,
        bytes=len(graph.content),
        source=dictionary.source.get("file") or _file_name(dictionary.words),
        licence=dictionary.source.get("licence"),
        cut=dictionary.source.get("cut"),
        tiles=list(language.playable),
        heights=list(graph.heights),
        spelling=spelling_fingerprint(language.spelling),
        inputs=inputs,
    )
    return Compiled(graph, document, summary)


def inputs_hash(dictionary: Dictionary, language: Language) -> str:
    """A hash of all that the graph is made from: the list, its edits, the tiles and spelling."""

    def digest(source: Source | None) -> str | None:
        return hashlib.sha256(source.content).hexdigest() if source else None

    edits = sorted((edit.key, digest(edit.file) or edit.text) for edit in dictionary.edits)
    spelling = [spelling_fingerprint(language.spelling), language.spelling.rules.nouns]
    files = [digest(dictionary.words), digest(dictionary.hunspell)]
    return short_hash([SIFTING_VERSION, files, edits, language.playable, spelling])


def _up_to_date(path: Path, inputs: str) -> WordGraph | None:
    if not path.is_file():
        return None
    try:
        graph, document = open_graph(path)
    except ArtifactError:
        return None
    if document["inputs"] != inputs:
        return None
    # A copy, so that the file is no longer mapped when the build publishes into its folder.
    return WordGraph(bytes(graph.content), graph.size, graph.heights, graph.origin)


def _compile(
    dictionary: Dictionary, language: Language, report: Report, progress: Progress
) -> tuple[WordGraph, str]:
    """The graph, and a summary of what went into it."""
    file = dictionary.place.file
    if len(language.playable) > MOST_TILES:
        raise WordListError(
            f"{file} cannot be published: {language.tag} has {len(language.playable)} kinds of "
            f"tile, and a word graph holds {MOST_TILES}; move the list out of its folder"
        )
    edits, sieve = edits_of(dictionary, language, report), Sieve(language)
    text, listed = _edited_text(dictionary, edits, sieve, progress)
    try:
        graph = build_graph(text, file, progress)
    except TooManyNodesError:
        raise WordListError(
            f"{file} needs more than the {NEXT_RUN:,} nodes that a word graph can have; "
            "give a shorter list, as by leaving out the longest words"
        ) from None
    if not graph.size:
        raise WordListError(f"the edits in {file} leave no word of {language.tag}; remove fewer")
    lines = [sieve.account(f"Compiled the dictionary of {language.tag}: {graph.size:,} words")]
    if dictionary.edits:
        added, removed = len(edits.added - listed), len(edits.removed & listed)
        lines += [f"Its edits add {added:,} and remove {removed:,}", *edits.remarks]
    return graph, "\n".join(lines)


def _edited_text(
    dictionary: Dictionary, edits: Edits, sieve: Sieve, progress: Progress
) -> tuple[bytes, set[str]]:
    """The edited list as a text of tile numbers, and the words of the edits that the list had."""
    symbols, tiles = sieve.language.spelling.symbols, sieve.language.playable
    numbers = {ord(symbols[tile]): number for number, tile in enumerate(tiles, start=1)}
    numbers[ord("\n")] = END

    def as_numbers(packed_words: Iterable[str]) -> bytes:
        return "\n".join([*packed_words, ""]).translate(numbers).encode("latin-1")

    edited = edits.added | edits.removed
    parts = [as_numbers(edits.added)]
    listed: set[str] = set()
    if dictionary.words:
        for batch in sieve.sift(dictionary.words, progress):
            listed |= edited.intersection(batch.packed)
            parts.append(as_numbers([word for word in batch.packed if word not in edits.removed]))
    return b"".join(parts), listed


def _file_name(source: Source | None) -> str | None:
    return Path(source.origin).name if source else None
