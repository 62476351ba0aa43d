"""Compiling a dictionary to its artifacts, unless an earlier build has done so already."""

import hashlib
from pathlib import Path

from lexiconia.errors import ArtifactError, WordListError
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.words.dictionary import Compiled, Dictionary, allowance_key
from lexiconia.etl.words.edits import EditedWords, Edits, edits_of
from lexiconia.etl.words.graph_builder import TooManyNodesError
from lexiconia.files.artifacts import FORMAT, short_hash
from lexiconia.files.documents import DictionaryDocument
from lexiconia.files.folders import WORDS
from lexiconia.files.text import EncodingError
from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.scoring.versions import spelling_fingerprint
from lexiconia.scoring.words.published_files import (
    GRAPH_SUFFIX,
    Files,
    files_of,
    graph_fingerprint,
    open_files,
)
from lexiconia.scoring.words.word_graph import MOST_TILES, NEXT_RUN
from lexiconia.scoring.words.written_forms import forms_fingerprint
from lexiconia.wordlists.offensive import offensive_words
from lexiconia.wordlists.sieve import SIFTING_VERSION, Sieve
from lexiconia.wordlists.word_files import Source
from lexiconia.wordlists.word_filter import NO_TILE

# A list is probably in another language if its ratio of playable to unplayable words is below this.
# Even a Japanese list full of kanji is above it.
_LEAST_SPELT = 0.1


def compile_dictionary(
    dictionary: Dictionary,
    language: Language,
    earlier: Path | None,
    report: Report,
    progress: Progress,
) -> Compiled | None:
    """The dictionary's artifacts, or None after an error. A graph in `earlier` may be reused."""
    report = report.about(allowance_key(dictionary.tag))
    inputs = inputs_hash(dictionary, language)
    # Hash the `allow` too, so that removing it compiles again and brings the doubt back.
    if report.allows(Code.OTHER_LANGUAGE):
        inputs = short_hash([inputs, Code.OTHER_LANGUAGE])
    try:
        # This reports faulty edits, even if the graph is then reused.
        edits = edits_of(dictionary, language, report)
        files = _up_to_date(earlier, language.tag, inputs) if earlier else None
        summary = None
        if files is None:
            files, summary = _compile(dictionary, edits, inputs, language, report, progress)
    except WordListError as error:
        _report_unusable(error, dictionary, report)
        return None
    document = files.document
    document["language"] = language.fingerprint
    document["source"] = dictionary.source.get("file") or _file_name(dictionary.words)
    document["licence"] = dictionary.source.get("licence")
    document["cut"] = dictionary.source.get("cut")
    return Compiled(files, edits.removed_by, summary)


def inputs_hash(dictionary: Dictionary, language: Language) -> str:
    """A hash of all that the graph is made from: the list, its edits, the tiles and spelling."""

    def digest(source: Source | None) -> str | None:
        return (
            hashlib.sha256(source.content).hexdigest() + (source.encoding or "") if source else None
        )

    edits = sorted((edit.key, digest(edit.file) or edit.text) for edit in dictionary.edits)
    spelling = [spelling_fingerprint(language.spelling), language.spelling.rules.nouns]
    files = [digest(dictionary.words), digest(dictionary.hunspell), digest(dictionary.usage)]
    offensive = [dictionary.offensive, offensive_words(language.spelling).text]
    return short_hash(
        [FORMAT, SIFTING_VERSION, files, edits, language.playable, spelling, offensive]
    )


def _report_unusable(error: WordListError, dictionary: Dictionary, report: Report) -> None:
    """Report a list that cannot be used. The error's text is `<file> <fault>; <hint>`."""
    message, _, hint = str(error).partition("; ")
    files = filter(
        None, [dictionary.words, dictionary.usage, *(edit.file for edit in dictionary.edits)]
    )
    file = next(
        (x.origin for x in files if message.startswith(f"{x.origin} ")), dictionary.place.file
    )
    if isinstance(cause := error.__cause__, EncodingError):
        report.error(Code.NOT_UNICODE, Place(file, cause.line, cause.column), message, hint)
    else:
        report.error(Code.NO_WORDS, Place(file), message, hint or "mend the file")


def _up_to_date(earlier: Path, tag: str, inputs: str) -> Files | None:
    try:
        graph, document, forms = open_files(earlier / WORDS / f"{tag}{GRAPH_SUFFIX}")
    except ArtifactError:
        return None
    is_whole = forms and forms_fingerprint(forms.content) == forms.fingerprint
    if not (forms and is_whole and document["inputs"] == inputs):
        return None
    # Copies, so that the files are no longer mapped when the build publishes into their folder.
    return files_of(document, bytes(graph.content), bytes(forms.content), graph.origin)


def _compile(
    dictionary: Dictionary,
    edits: Edits,
    inputs: str,
    language: Language,
    report: Report,
    progress: Progress,
) -> tuple[Files, str]:
    """The three files, and a summary of what went into them."""
    file = dictionary.place.file
    if len(language.playable) > MOST_TILES:
        raise WordListError(
            f"{file} cannot be published: {language.tag} has {len(language.playable)} kinds of "
            f"tile, and a word graph holds {MOST_TILES}; move the list out of its folder"
        )
    sieve, words = Sieve(language.spelling), EditedWords(dictionary, edits, language)
    for batch in sieve.sift(dictionary.words, progress) if dictionary.words else ():
        words.add_listed(batch)
    try:
        graph = words.graph(file, progress)
        if not graph.size:
            raise WordListError(
                f"the edits in {file} leave no word of {language.tag}; remove fewer"
            )
        fingerprint = graph_fingerprint(graph, language.playable)
        forms = words.forms.content(fingerprint, file, progress)
    except TooManyNodesError:
        raise WordListError(
            f"{file} needs more than the {NEXT_RUN:,} nodes that a word graph can have; "
            "give a shorter list, as by leaving out the longest words"
        ) from None
    if graph.size < _LEAST_SPELT * (unspelt := len(sieve.dropped.get(NO_TILE, ()))):
        message = (
            f"{language.tag} can spell {graph.size:,} of its words, and not {unspelt:,} others"
        )
        hint = "give a list of that language, in its declared encoding"
        report.doubt(Code.OTHER_LANGUAGE, dictionary.place, message, hint)
    forms_hash, spelling = forms_fingerprint(forms), spelling_fingerprint(language.spelling)
    document = DictionaryDocument(
        format=FORMAT,
        tag=language.tag,
        fingerprint=short_hash([fingerprint, forms_hash, spelling]),
        # `compile_dictionary` sets this, source, licence and cut, also for a reused graph.
        language="",
        words=graph.size,
        bytes=len(graph.content),
        source=None,
        licence=None,
        cut=None,
        tiles=list(language.playable),
        heights=list(graph.heights),
        spelling=spelling,
        inputs=inputs,
        graph={"words": graph.size, "fingerprint": fingerprint},
        forms={"bytes": len(forms), "fingerprint": forms_hash},
        unsuggested=len(words.unsuggested),
        offensive=dictionary.offensive,
        offensive_words=len(words.offensive) if words.knows_offensive else None,
        common=words.forms.common,
        commonness=words.usage.source if words.forms.common else None,
    )
    headline = f"Compiled the dictionary of {language.tag}: {graph.size:,} words"
    files = files_of(document, bytes(graph.content), forms, file)
    return files, "\n".join([sieve.account(headline), *words.account()])


def _file_name(source: Source | None) -> str | None:
    return Path(source.origin).name if source else None
