"""A project's edits to a dictionary: turning them into words, and applying them to the list."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from lexiconia.errors import NoTileError, quote
from lexiconia.etl.diagnostics import Code, Report
from lexiconia.etl.words.dictionary import (
    ADD,
    ALLOWED,
    BLOCKED,
    EDITS,
    NEVER_SUGGEST,
    REMOVE,
    REMOVE_WITH_INFLECTIONS,
    Dictionary,
    Edit,
)
from lexiconia.etl.words.forms_builder import FormsBuilder
from lexiconia.etl.words.graph_builder import END, build_graph, with_unsuggested
from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_graph import WordGraph
from lexiconia.wordlists.line_layouts import AFTER_THE_WORD, SEVERAL_WORDS, WITH_DEFINITIONS
from lexiconia.wordlists.offensive import offensive_words
from lexiconia.wordlists.sieve import Sieve, Spelt, tally
from lexiconia.wordlists.word_columns import Role, role_of
from lexiconia.wordlists.word_files import Source
from lexiconia.wordlists.word_usage import Usage

if TYPE_CHECKING:
    from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary


@dataclass(frozen=True)
class Edits:
    """The words to put into a list and to take out of it. No word is among both."""

    added: Spelt
    removed: set[str]
    named: set[str]  # The added words that the YAML file itself names.
    removed_by: dict[str, str]  # The stem of each removed inflection, by its folded text.
    never_suggest: list[str]  # As written.
    remarks: list[str]  # For the summary: entries that had no effect, or less than was intended.


def edits_of(dictionary: Dictionary, language: Language, report: Report) -> Edits:
    """Turn a dictionary's edits into sets of words in tiles.

    A word that is both added and removed by name stays out. An added word stays in if it is only an
    inflection of a removed stem.
    """
    sieve, spelling = Sieve(language.spelling), language.spelling
    hunspell = cache(partial(_hunspell_of, dictionary))  # It is slow to open, and seldom needed.
    written: dict[str, list[str]] = {key: [] for key in EDITS}
    # For entries such as `selfie/movie`: the forms of each word, by its folded text.
    modelled: dict[str, list[str]] = {}
    for edit in dictionary.edits:
        if edit.file:
            written[edit.key] += _entries_in(edit.file, edit, sieve, report)
        elif edit.model:
            word, *_ = with_forms = _modelled(edit, hunspell(), language, report)
            modelled[spelling.fold(word)] = with_forms
            written[ADD] += with_forms
        else:
            _check_word(edit, language, report)
            written[edit.key].append(edit.text)
    added = sieve.spell(written[ADD])
    removed = set(sieve.spell(written[REMOVE] + written[REMOVE_WITH_INFLECTIONS]).packed)
    added = added.where([word not in removed for word in added.packed])
    stems = written[REMOVE_WITH_INFLECTIONS]
    inflections = hunspell().inflections(stems, spelling) if stems else {}
    removed_by: dict[str, str] = {}
    quiet = Sieve(spelling)  # A separate sieve, so that unplayable inflections are not reported.
    for stem, forms in inflections.items():
        inflected = quiet.spell(sorted(forms))
        removed.update(inflected.packed)
        removed_by |= dict.fromkeys(inflected.folded, stem)
    named = quiet.spell([x.word for x in dictionary.edits if x.key == ADD and not x.file])
    never = written[NEVER_SUGGEST]
    never += [form for word in never for form in modelled.get(spelling.fold(word), ())]

    for edit in dictionary.edits:
        if edit.key == REMOVE_WITH_INFLECTIONS and not edit.file and edit.text not in inflections:
            message = f"{quote(edit.text)} is no stem of the dictionary, so it is removed alone"
            hint = f"give the form that a dictionary would list, or move it under '{REMOVE}'"
            report.doubt(Code.DOUBTFUL_EDIT, edit.written, message, hint)
    no_stems = [word for word in written[REMOVE_WITH_INFLECTIONS] if word not in inflections]
    remarks = [tally("passed over", entries, reason) for reason, entries in sieve.dropped.items()]
    if no_stems:
        remarks.append(tally("found no inflections for", no_stems, "that are no stems"))
    removed.difference_update(added.packed)
    return Edits(added, removed, set(named.packed), removed_by, never, remarks)


def _never_suggested(edits: Edits, dictionary: Dictionary, language: Language) -> set[str]:
    """The project's own words that are never suggested, with any inflections, all folded."""
    words = list(edits.never_suggest)
    if words and dictionary.hunspell:
        inflections = _hunspell_of(dictionary).inflections(words, language.spelling)
        words += (form for forms in inflections.values() for form in forms)
    return set(Sieve(language.spelling).spell(words).folded)


def _modelled(
    edit: Edit, hunspell: "HunspellDictionary", language: Language, report: Report
) -> list[str]:
    """The word of an entry such as `selfie/movie`, with the inflections that its model has."""
    word = edit.word
    _check_word(edit._replace(text=word), language, report)
    forms = hunspell.inflections_like(word, edit.model, language.spelling) - {word}
    if not forms:
        message = f"{quote(edit.model)} is no stem with inflections that fit {quote(word)}"
        hint = "after the /, name a word of the dictionary that is inflected alike"
        report.doubt(Code.DOUBTFUL_EDIT, edit.written, message, hint)
    return [word, *sorted(filter(language.spelling.try_split, forms))]


def _check_word(edit: Edit, language: Language, report: Report) -> None:
    """Report an entry that cannot be played.

    It is only a warning for a plain word that is removed or never suggested, since the dictionary
    cannot contain that word anyway.
    """
    try:
        if len(language.spelling.split(edit.text, with_blanks=True)) > 1:
            return
        fault = "a word has two tiles or more"
    except NoTileError as error:
        fault = str(error)
    verb = {ADD: "added", NEVER_SUGGEST: "a word of the list"}.get(edit.key, "removed")
    message = f"{quote(edit.text)} cannot be {verb}: {fault}"
    hint = "write one word in each entry, as in [cat, dog], or the name of a file"
    add = report.warning if edit.key != ADD and edit.text.isalpha() else report.doubt
    add(Code.DOUBTFUL_EDIT, edit.written, message, hint)


def _entries_in(file: Source, edit: Edit, sieve: Sieve, report: Report) -> list[str]:
    """The entries of an edit's file, with a doubt where it will not do what was meant."""
    read = sieve.read(file)
    entries = [entry for piece in read.pieces for entry in piece.split("\n")]
    if WITH_DEFINITIONS in read.notes and role_of(entries[0]) == Role.WORD:
        del entries[0]  # It is a header, as in `word,severity`.
    if not entries:
        message, hint = "this file holds no words", "fill it, or take its name out"
        report.warning(Code.DOUBTFUL_EDIT, edit.written, message, hint)
    elif pattern := next((entry for entry in entries if "*" in entry), None):
        message = f"this file has {quote(pattern)}, but a * stands for nothing here"
        hint = f"list whole words, or stems under '{REMOVE_WITH_INFLECTIONS}'"
        report.doubt(Code.DOUBTFUL_EDIT, edit.written, message, hint)
    elif edit.key != ADD and (SEVERAL_WORDS in read.notes or AFTER_THE_WORD in read.dropped):
        # Block lists have phrases, whose words may well be harmless.
        message = "this file has several words on a line, so words of phrases may be removed alone"
        hint = "put one word on each line; a phrase cannot be played, so it need not be listed"
        report.doubt(Code.DOUBTFUL_EDIT, edit.written, message, hint)
    return entries


def _hunspell_of(dictionary: Dictionary) -> "HunspellDictionary":
    from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary

    assert dictionary.hunspell  # Extracting refuses an edit that needs one and has none.
    return HunspellDictionary.unpack(dictionary.hunspell.content, dictionary.hunspell.origin)


class EditedWords:
    """Builds the graph of a word list, with the edits applied and unsuggested words marked.

    It starts with the added words, and takes the list in batches.
    """

    def __init__(self, dictionary: Dictionary, edits: Edits, language: Language) -> None:
        self._dictionary, self._edits, spelling = dictionary, edits, language.spelling
        stored = dictionary.usage
        self.usage = Usage.unpack(stored.content, stored.origin) if stored else Usage()
        self.forms = FormsBuilder(spelling, self.usage)
        self._offensive_words = offensive_words(spelling)
        self.knows_offensive = self._offensive_words.is_known
        self.offensive: set[str] = set()  # Folded.
        self.unsuggested: set[str] = set()  # Packed.

        # The import marks suspect words as unsuggested, but adding a word overrides that.
        suspected = set(spelling.fold_lines("\n".join(self.usage.unsuggested)).split("\n"))
        self._never = suspected.difference(edits.added.folded)
        self._never |= _never_suggested(edits, dictionary, language)
        self._edited = edits.removed.union(edits.added.packed)
        self._edited_and_listed: set[str] = set()
        symbols = [spelling.symbols[tile] for tile in language.playable]
        codes = list(map(ord, symbols))
        self._numbers = np.full(max(codes) + 1, END, np.uint8)  # By code point. A line end is END.
        self._numbers[codes] = range(END + 1, END + 1 + len(codes))
        self._texts: list[bytes] = []
        self._add(edits.added)

    def add_listed(self, batch: Spelt) -> None:
        """Take some words of the list."""
        if edited := self._edited.intersection(batch.packed):
            self._edited_and_listed |= edited
            batch = batch.where([word not in self._edits.removed for word in batch.packed])
        self._add(batch)

    def graph(self, origin: str, progress: Progress) -> WordGraph:
        """The graph of the words so far. Raises TooManyNodesError."""
        graph = build_graph(b"".join(self._texts), origin, progress)
        unsuggested = build_graph(self._as_numbers(list(self.unsuggested)), origin, progress)
        return with_unsuggested(graph, unsuggested)

    def account(self) -> Iterator[str]:
        """Lines for the build's summary, on what the edits did and on offensive words."""
        dictionary, edits, listed = self._dictionary, self._edits, self._edited_and_listed
        if self.offensive:
            yield f"  {len(self.offensive):,} offensive, and {dictionary.offensive}"
        if not self.knows_offensive:
            yield f"  {dictionary.tag} has no list of offensive words, so any may be suggested"
        if dictionary.edits:
            added, removed = set(edits.added.packed) - listed, edits.removed & listed
            yield f"Its edits add {len(added):,} and remove {len(removed):,}"
            yield from edits.remarks

    def _add(self, batch: Spelt) -> None:
        offensive = self._offensive_words.among(batch.folded)
        self.offensive |= offensive
        if offensive and self._dictionary.offensive == BLOCKED:
            words = zip(batch.folded, batch.packed, strict=True)
            named = self._edits.named
            batch = batch.where([text not in offensive or word in named for text, word in words])
        never = self._never.intersection(batch.folded)
        if self._dictionary.offensive != ALLOWED:
            never |= offensive
        if never:
            self.unsuggested.update(compress(batch.packed, map(never.__contains__, batch.folded)))
        self._texts.append(self._as_numbers(batch.packed))
        self.forms.add(batch)

    def _as_numbers(self, packed: list[str]) -> bytes:
        codes = np.frombuffer("\n".join([*packed, ""]).encode("utf-32-le"), "<u4")
        return self._numbers.take(codes).tobytes()
