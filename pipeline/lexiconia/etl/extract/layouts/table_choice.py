"""Choosing which of the tables in a file are published, and under which language."""

from collections.abc import Mapping

from lexiconia.errors import first_few, quote
from lexiconia.etl.cell_text import could_be_letters
from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.extract.draft import Draft, FileDrafts
from lexiconia.etl.extract.nodes import Row, filled, joined
from lexiconia.etl.reference.language_names import (
    english_name,
    is_known,
    is_likely_a_country,
    same_language,
)
from lexiconia.etl.settings import KEYS_OF_VALUES

_LANGUAGES_NAMED = 8
_FOR_EVERY_LANGUAGE = ("allow", "encoding", "$schema")  # These may stand at the top of any file.


def chosen_tables(drafts: FileDrafts, sheets: Mapping[str, list[Row]] | None = None) -> list[Draft]:
    """The drafts to publish. The rest of the file, or of its `sheets`, is added as unread text.

    A file that is named for a language gives only that language. Any other file gives every
    language that it labels, or its one table if it has no labels.
    """
    found = list(drafts.found.values()) or [drafts.of()]
    labelled = [draft for draft in found if draft.label]
    unlabelled = [draft for draft in found if not draft.label]
    tables = [draft for draft in unlabelled if _is_like_a_table(draft)]
    own = drafts.language
    if not labelled:
        taken = [_best_sheet(tables or unlabelled[:1])]
    elif own is None or not (is_known(own) or any(draft.name == own for draft in labelled)):
        taken = labelled
        _doubt_country_codes(labelled)
    else:
        taken = _of_language(own, labelled) or ([_best_sheet(tables)] if tables else [])
        _report_other_languages([draft for draft in labelled if draft not in taken], taken, own)
        for draft in taken:
            draft.name = drafts.name

    sheets_read = {draft.place.sheet for draft in taken + labelled}
    for rest in (draft for draft in unlabelled if draft not in taken):
        if rest.place.sheet in sheets_read:
            _share(rest, taken, is_one_language=len({*taken, *labelled}) == 1)
        elif len(taken) == 1:
            for row in filter(filled, (sheets or {})[rest.place.sheet]):
                taken[0].leave_unread(joined(row))
        elif rest in tables:
            message = f"the sheet {quote(rest.place.sheet)} holds a table, but was not read"
            hint = "name it for its language, or hide it"
            taken[0].report.doubt(Code.IGNORED_TEXT, rest.place, message, hint)
    return taken


def _is_like_a_table(draft: Draft) -> bool:
    """Whether a draft is a table. A sheet of notes yields words with numbers, or an error."""
    if not draft.place.sheet:
        return bool(draft.groups) or draft.is_broken
    letters = draft.letters
    return draft.has_header or 2 * sum(map(could_be_letters, letters)) > len(letters)


def _best_sheet(drafts: list[Draft]) -> Draft:
    """Choose among sheets that name no language. One with a header wins, and a tie is an error."""
    best, *others = sorted(drafts, key=lambda draft: (not draft.groups, not draft.has_header))
    if rival := next((d for d in others if d.groups and d.has_header == best.has_header), None):
        sheets = f"{quote(best.place.sheet)} and {quote(rival.place.sheet)}"
        message = f"the sheets {sheets} both look like the table"
        hint = "name each sheet for its language, or hide one of them"
        raise UnreadableError(Code.TWO_TABLES, Place(best.place.file), message, hint)
    return best


def _doubt_country_codes(labelled: list[Draft]) -> None:
    for draft in labelled:
        if draft.label and is_likely_a_country((code := draft.label.text).value):
            language = english_name(draft.name)
            message = f"{quote(code.value)} is read as {language}, but is a country's code too"
            hint = "write the language's name, or its tag in lower case"
            draft.report.doubt(Code.OTHER_LANGUAGE, code, message, hint)


def _of_language(own: str, labelled: list[Draft]) -> list[Draft]:
    """The drafts with exactly this tag, or else those of the nearest tag: `en` for `en-GB`."""
    alike = [draft for draft in labelled if same_language(draft.name, own)]
    exact = [draft for draft in labelled if draft.name == own]
    return exact or [draft for draft in alike if own.startswith(f"{draft.name}-")] or alike


def _report_other_languages(others: list[Draft], taken: list[Draft], own: str) -> None:
    if not others:
        return
    labels = dict.fromkeys(quote(draft.label.text.value) for draft in others if draft.label)
    listed, place = first_few(list(labels), _LANGUAGES_NAMED), others[0].place
    if not taken:
        message = f"this file is read as {own}, but has values only for {listed}"
        hint = "rename the file, or correct the language that is named here"
        raise UnreadableError(Code.OTHER_LANGUAGE, place, message, hint)
    message = f"the values for {listed} were not read, since this file is for {own}"
    hint = "to publish every language, give the file a name that is no language tag"
    taken[0].report.note(Code.OTHER_LANGUAGE, place, message, hint)


def _share(rest: Draft, taken: list[Draft], *, is_one_language: bool) -> None:
    """Add `rest`, the part of a file outside every language, to each of the tables.

    Letters or values in it cannot be assigned to a language, so they are a doubt.
    """
    strays = [row for row in rest.settings if row.key not in _FOR_EVERY_LANGUAGE]
    if rest.groups:
        message, hint = "these letters belong to no language", "name their language, or remove them"
        rest.report.doubt(Code.IGNORED_TEXT, rest.groups[0].place[0], message, hint)
    elif strays and len(taken) > 1:
        keys = ", ".join(dict.fromkeys(quote(row.key) for row in strays))
        message = f"what stands under {keys} belongs to no language, and was not read"
        is_a_value = any(row.key.partition(".")[0] in KEYS_OF_VALUES for row in strays)
        add = rest.report.doubt if is_a_value else rest.report.warning
        add(Code.IGNORED_TEXT, strays[0].place, message, "repeat it under each language")
    if rest.groups or len(taken) > 1:
        rest.settings = [row for row in rest.settings if row not in strays]
        rest.stated, rest.emptied = {row.key for row in rest.settings}, set()
    # Drop shared remarks: "Q is worth 10" may be true of one language and be reported for another.
    if not is_one_language:
        rest.unread = []
    for draft in taken:
        draft.absorb(rest)
