"""Compiling a dictionary to its artifacts, unless an earlier build has done so already."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from lexiconia.errors import ArtifactError, WordListError
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.words.dictionary import Compiled, Dictionary, allowing_name
from lexiconia.etl.words.edits import Edits, edits_of
from lexiconia.etl.words.graph_building import END, TooManyNodesError, build_graph
from lexiconia.files.artifacts import FORMAT, short_hash
from lexiconia.files.documents import DictionaryDocument
from lexiconia.files.folders import WORDS
from lexiconia.files.text import EncodingError
from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.scoring.versions import spelling_fingerprint
from lexiconia.scoring.words.published_words import GRAPH_SUFFIX, graph_fingerprint, open_graph
from lexiconia.scoring.words.word_graph import MOST_TILES, NEXT_RUN, WordGraph
from lexiconia.wordlists.sifting import SIFTING_VERSION, Sieve
from lexiconia.wordlists.word_files import Source
from lexiconia.wordlists.word_filter import NO_TILE

_LEAST_SPELT = 0.1  # For each word that is not. Even a Japanese list, with its kanji, has more.


def compile_dictionary(
    dictionary: Dictionary, language: Language, earlier: Path, report: Report, progress: Progress
) -> Compiled | None:
    """The dictionary's artifacts, or None after an error. A graph in `earlier` may be reused."""
    report = report.about(allowing_name(dictionary.tag))
    inputs = inputs_hash(dictionary, language)
    graph = _up_to_date(earlier / WORDS / f"{language.tag}{GRAPH_SUFFIX}", inputs)
    summary = None
    try:
        edits = edits_of(dictionary, language, report)  # Its doubts count also without compiling.
        if graph is None:
            graph, summary = _compile(dictionary, edits, language, report, progress)
    except WordListError as error:
        _report_unusable(error, dictionary, report)
        return None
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
        return (
            hashlib.sha256(source.content).hexdigest() + (source.encoding or "") if source else None
        )

    edits = sorted((edit.key, digest(edit.file) or edit.text) for edit in dictionary.edits)
    spelling = [spelling_fingerprint(language.spelling), language.spelling.rules.nouns]
    files = [digest(dictionary.words), digest(dictionary.hunspell)]
    return short_hash([SIFTING_VERSION, files, edits, language.playable, spelling])


def _report_unusable(error: WordListError, dictionary: Dictionary, report: Report) -> None:
    """The error's message names the file, and gives the fix after a semicolon."""
    message, _, hint = str(error).partition("; ")
    files = filter(None, [dictionary.words, *(edit.file for edit in dictionary.edits)])
    file = next(
        (x.origin for x in files if message.startswith(f"{x.origin} ")), dictionary.place.file
    )
    if isinstance(cause := error.__cause__, EncodingError):
        report.error(Code.NOT_UNICODE, Place(file, cause.line, cause.column), message, hint)
    else:
        report.error(Code.NO_WORDS, Place(file), message, hint or "mend the file")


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
    dictionary: Dictionary, edits: Edits, language: Language, report: Report, progress: Progress
) -> tuple[WordGraph, str]:
    """The graph, and a summary of what went into it."""
    file = dictionary.place.file
    if len(language.playable) > MOST_TILES:
        raise WordListError(
            f"{file} cannot be published: {language.tag} has {len(language.playable)} kinds of "
            f"tile, and a word graph holds {MOST_TILES}; move the list out of its folder"
        )
    sieve = Sieve(language.spelling)
    text, listed = _edited_text(dictionary, edits, sieve, language.playable, progress)
    try:
        graph = build_graph(text, file, progress)
    except TooManyNodesError:
        raise WordListError(
            f"{file} needs more than the {NEXT_RUN:,} nodes that a word graph can have; "
            "give a shorter list, as by leaving out the longest words"
        ) from None
    if not graph.size:
        raise WordListError(f"the edits in {file} leave no word of {language.tag}; remove fewer")
    unspelt = len(sieve.dropped.get(NO_TILE, ()))
    if graph.size < _LEAST_SPELT * unspelt:
        message = (
            f"{language.tag} can spell {graph.size:,} of its words, and not {unspelt:,} others"
        )
        report.doubt(
            Code.OTHER_LANGUAGE,
            dictionary.place,
            message,
            "give a list of that language, in its declared encoding",
        )
    lines = [sieve.account(f"Compiled the dictionary of {language.tag}: {graph.size:,} words")]
    if dictionary.edits:
        added, removed = len(edits.added - listed), len(edits.removed & listed)
        lines += [f"Its edits add {added:,} and remove {removed:,}", *edits.remarks]
    return graph, "\n".join(lines)


def _edited_text(
    dictionary: Dictionary, edits: Edits, sieve: Sieve, playable: Sequence[str], progress: Progress
) -> tuple[bytes, set[str]]:
    """The edited list as a text of tile numbers, and the words of the edits that the list had."""
    symbols, tiles = sieve.spelling.symbols, playable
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
