"""The project's own edits to a dictionary, as sets of packed words."""

from dataclasses import dataclass

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Report
from lexiconia.etl.words.dictionary import ADD, REMOVE, REMOVE_WITH_INFLECTIONS, Dictionary, Edit
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.sifting import Sieve
from lexiconia.scoring.words.word_files import Source
from lexiconia.scoring.words.word_layouts import AFTER_THE_WORD, SEVERAL_WORDS


@dataclass(frozen=True)
class Edits:
    """The words to put into a list and to take out of it. No word is among both."""

    added: set[str]
    removed: set[str]
    sieve: Sieve  # It knows which entries of the edits were of no use.


def edits_of(dictionary: Dictionary, language: Language, report: Report) -> Edits:
    """Spell the edits. A word that is named as removed stays out, even if it is also added.

    A word that is added stays in, even if it is an inflection of a removed stem.
    """
    sieve = Sieve(language)
    written: dict[str, list[str]] = {ADD: [], REMOVE: [], REMOVE_WITH_INFLECTIONS: []}
    for edit in dictionary.edits:
        written[edit.key] += (
            _entries_in(edit.file, edit, sieve, report) if edit.file else [edit.text]
        )
    added, removed, stems = (set(sieve.spell(words).packed) for words in written.values())
    forms = _inflections(written[REMOVE_WITH_INFLECTIONS], dictionary, report)
    inflected = set(Sieve(language).spell(forms).packed)
    return Edits(added - removed - stems, removed | stems | (inflected - added), sieve)


def _entries_in(file: Source, edit: Edit, sieve: Sieve, report: Report) -> list[str]:
    """The entries of an edit's file. Block lists have phrases, whose words may well be harmless."""
    entries = sieve.read(file)
    has_cut_lines = SEVERAL_WORDS in entries.notes or AFTER_THE_WORD in entries.dropped
    if has_cut_lines and edit.key != ADD:
        message = "this file has several words on a line, so words of phrases may be removed alone"
        hint = "put one word on each line; a phrase cannot be played, so it need not be listed"
        report.warning(Code.DOUBTFUL_EDIT, edit.place, message, hint, width=len(edit.text))
    return [entry for piece in entries.pieces for entry in piece.split("\n")]


def _inflections(stems: list[str], dictionary: Dictionary, report: Report) -> list[str]:
    if not stems or dictionary.hunspell is None:
        return []
    from lexiconia.scoring.words.hunspell.dictionary import HunspellDictionary

    hunspell = HunspellDictionary.unpack(dictionary.hunspell.content, dictionary.hunspell.origin)
    found = hunspell.inflections(stems)
    for edit in dictionary.edits:
        if edit.key == REMOVE_WITH_INFLECTIONS and not edit.file and edit.text not in found:
            _report_no_stem(edit, report)
    return [form for forms in found.values() for form in forms]


def _report_no_stem(edit: Edit, report: Report) -> None:
    message = f"{quote(edit.text)} is no stem of the dictionary, so it is removed alone"
    hint = f"give the form that a dictionary would list, or move it under '{REMOVE}'"
    report.warning(Code.DOUBTFUL_EDIT, edit.place, message, hint, width=len(edit.text))
