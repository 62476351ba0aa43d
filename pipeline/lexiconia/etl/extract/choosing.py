"""Which of the tables that were found in a file are taken, and under which name."""

from lexiconia.errors import first_few, quote
from lexiconia.etl.diagnostics import Code, Place, Report, UnreadableError
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.letter_text import could_be_letters
from lexiconia.etl.extract.reading import Reading
from lexiconia.etl.reference.names import english_name, is_known, is_likely_a_country, same_language

_LANGUAGES_NAMED = 8


def choose_tables(reading: Reading, name: str, report: Report) -> list[tuple[str, Draft]]:
    """The drafts to publish, each with its language. The others are reported.

    A file that is named for a language gives that language alone. Any other gives all that it
    labels, or else one table under the file's `name`.
    """
    drafts = _without_sheets_of_notes(reading)
    labelled = [(draft.label.tag, draft) for draft in drafts if draft.label]
    unlabelled = [draft for draft in drafts if not draft.label]
    tables = [draft for draft in unlabelled if draft.groups or draft.is_unreadable]
    if not labelled:
        return [(name, _best_sheet(unlabelled or [reading.draft()], report))]

    own = reading.language
    if own is None or not (is_known(own) or any(tag == own for tag, _ in labelled)):
        chosen = labelled
        _doubt_country_codes(labelled)
    elif matching := _of_language(own, labelled):
        chosen = [(name, draft) for draft in matching]
    elif tables:
        chosen = [(name, _best_sheet(tables, report))]
        unlabelled = [draft for draft in unlabelled if draft not in tables]
    else:
        _, first = labelled[0]
        message = f"this file is read as {own}, but has values only for {_listed(labelled)}"
        hint = "rename the file, or correct the language that is named here"
        raise UnreadableError(Code.OTHER_LANGUAGE, first.place, message, hint)

    taken = [draft for _, draft in chosen]
    if others := [(tag, draft) for tag, draft in labelled if draft not in taken]:
        message = f"the values for {_listed(others)} were not read, since this file is for {own}"
        hint = "to publish every language, give the file a name that is no language tag"
        _, first = others[0]
        report.note(Code.OTHER_LANGUAGE, first.place, message, hint)
    for draft in unlabelled:
        _account_for_the_rest(draft, taken, report)
    return chosen


def _doubt_country_codes(labelled: list[tuple[str, Draft]]) -> None:
    for tag, draft in labelled:
        if draft.label and is_likely_a_country(code := draft.label.text.value):
            message = f"{quote(code)} is read as {english_name(tag)}, but is a country's code too"
            hint = "write the language's name, or its tag in lower case"
            draft.report.warning(Code.OTHER_LANGUAGE, draft.place, message, hint, width=len(code))


def _of_language(own: str, labelled: list[tuple[str, Draft]]) -> list[Draft]:
    """The drafts with the very tag, or else those of the nearest: `en` for `en-GB`."""
    exact = [draft for tag, draft in labelled if tag == own]
    broader = [
        draft for tag, draft in labelled if own.startswith(f"{tag}-") and same_language(tag, own)
    ]
    return exact or broader or [draft for tag, draft in labelled if same_language(tag, own)]


def _listed(labelled: list[tuple[str, Draft]]) -> str:
    names = list(dict.fromkeys(quote(d.label.text.value) for _, d in labelled if d.label))
    return first_few(names, _LANGUAGES_NAMED)


def _is_like_a_table(draft: Draft) -> bool:
    letters = draft.letters
    most_could_be_tiles = 2 * sum(map(could_be_letters, letters)) > len(letters)
    return draft.named_columns > 1 or most_could_be_tiles


def _without_sheets_of_notes(reading: Reading) -> list[Draft]:
    """The drafts, less those of a workbook's sheets that turn out to hold no table."""
    drafts = reading.drafts
    kept = [d for d in drafts if not d.place.sheet or d.label or _is_like_a_table(d)] or drafts[:1]
    sheets = {draft.place.sheet for draft in kept}
    reading.ledger.set_aside_all_but(sheets)
    for draft in drafts:
        if draft not in kept:
            reading.forget(draft)
    return kept


def _best_sheet(drafts: list[Draft], report: Report) -> Draft:
    """Of the sheets that hold a table and name no language, the one with the clearest header."""
    best, *others = sorted(drafts, key=lambda draft: draft.named_columns, reverse=True)
    for other in others:
        if other.named_columns == best.named_columns and other.groups and best.groups:
            sheets = f"{quote(best.place.sheet)} and {quote(other.place.sheet)}"
            message = f"the sheets {sheets} both look like the table"
            hint = "name each sheet for its language, or hide one of them"
            raise UnreadableError(Code.TWO_TABLES, Place(best.place.file), message, hint)
        _account_for_the_rest(other, [best], report)
    return best


def _account_for_the_rest(draft: Draft, taken: list[Draft], report: Report) -> None:
    """Report what a file holds beside the tables that are taken from it."""
    hint = "name its language, or remove it"
    if draft.place.sheet and not any(draft.place.sheet == d.place.sheet for d in taken):
        known = {letter.casefold() for table in taken for letter in table.letters}
        has_more = any(letter.casefold() not in known for letter in draft.letters)
        add = report.warning if draft.named_columns or has_more else report.note
        message = f"the sheet {quote(draft.place.sheet)} was not read"
        add(Code.IGNORED_TEXT, draft.place, message, "hide it, or name it for its language")
        return
    report.diagnostics.extend(draft.report.diagnostics)
    # A file of one language may keep its settings outside; `allow` may stand there in any file.
    settings = []
    for setting in draft.settings:
        if (len(taken) == 1 and not draft.groups) or setting.key in ("allow", "$schema"):
            for table in taken:
                table.settings.append(setting)
                table.stated.add(setting.key)
        else:
            settings.append(setting)
    if draft.groups:
        message = "these letters belong to no language, and were not read"
        report.warning(Code.IGNORED_TEXT, draft.groups[0].place[0], message, hint)
    elif settings:
        keys = ", ".join(dict.fromkeys(quote(setting.key) for setting in settings))
        message = f"what stands under {keys} belongs to no language, and was not read"
        hint = "repeat it under each language that it is for"
        report.warning(Code.IGNORED_TEXT, settings[0].place, message, hint)
