"""Which corpus a language's values come from when none is given, and how it is credited."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from babel.core import get_global

from lexiconia.design.corpus import Corpus, CorpusError
from lexiconia.design.dictionary.dictionary_search import (
    Choice,
    NotInstalledError,
    Wanted,
    installed,
)
from lexiconia.design.dictionary.licences import licence_of, notice_of
from lexiconia.errors import MissingExtraError
from lexiconia.etl.reference.writing_systems import usual_script
from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.spelling import tags
from lexiconia.wordlists.frequencies import has_frequencies
from lexiconia.wordlists.hunspell.file_pair import pair_at


def corpus_for(
    tag: str,
    paths: Sequence[Path],
    current: Language | None,
    progress: Progress,
    encoding: str | None = None,
) -> Corpus:
    """The paths given; else wordfreq, if it has the language; else its Hunspell dictionary."""
    missing_extra = None
    try:
        if paths or has_frequencies(tag):
            return Corpus(tag, paths, progress, encoding)
    except MissingExtraError as error:
        missing_extra = error
    language = tags.primary(tag)
    # Kurdish has its dictionary under kmr, and Guarani under gug.
    codes = [code for code, meant in get_global("language_aliases").items() if meant == language]
    wanted = Wanted(tag, current.script if current else usual_script(tag), codes)
    try:
        choice = installed(wanted, "--corpus")
    except NotInstalledError as error:
        if missing_extra:
            raise CorpusError(f"{error}. wordfreq may have {tag}, but {missing_extra}") from None
        raise CorpusError(f"wordfreq has no words in {tag}, and {error}") from None
    return Corpus(tag, [choice.path], progress)


def sole_dictionary(corpus: Corpus) -> Path | None:
    """The path of the corpus, if it is one Hunspell dictionary and nothing else."""
    if len(corpus.paths) == 1 and not corpus.paths[0].is_dir() and corpus.has_dictionary:
        return corpus.paths[0]
    return None


def origin_of(corpus: Corpus) -> str:
    """The corpus in a few words, without the folders of this machine."""
    if not corpus.paths:
        return f"wordfreq {version('wordfreq')}"
    path = sole_dictionary(corpus)
    return Choice(path, None).name if path else str(corpus)


def credit_for(corpus: Corpus) -> str:
    """The line for a table's `source`. For a dictionary it includes the licence."""
    if not (path := sole_dictionary(corpus)):
        return f"Letter frequencies in {origin_of(corpus)}"
    choice = Choice(path, pair_at(path))
    licence = licence_of(choice) or ("see its notice" if notice_of(choice) else "none found")
    return f"Letter frequencies in the Hunspell dictionary {origin_of(corpus)} (licence: {licence})"
