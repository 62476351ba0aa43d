"""Reading a sheet of any layout: separating its rows of values from titles, remarks and totals."""

import re
from dataclasses import replace

from lexiconia.errors import quote
from lexiconia.etl.cell_text import (
    DASHES,
    NO_VALUE,
    could_be_letters,
    counted_letters,
    is_blank,
    is_number,
    is_plainly_letters,
    pieces,
    plain_number,
    whole_number,
)
from lexiconia.etl.diagnostics import Code, Text, UnreadableError
from lexiconia.etl.extract.declared import Columns, read_rows
from lexiconia.etl.extract.draft import UNDETERMINED, Draft, FileDrafts, Label
from lexiconia.etl.extract.layouts.columns import find_columns, without_explained_columns
from lexiconia.etl.extract.layouts.header_row import upright
from lexiconia.etl.extract.layouts.headings import (
    LONGEST_TAG,
    heading,
    language_of_title,
    refuse_misspelt_languages,
    roles_named,
)
from lexiconia.etl.extract.layouts.sections import Section, is_plain_comment, sections_of
from lexiconia.etl.extract.nodes import (
    Comment,
    Row,
    cell_at,
    filled,
    has_number,
    has_only_numbers,
    joined,
)
from lexiconia.etl.reference.alphabets import gaps_in, known_tiles
from lexiconia.etl.reference.header_words import Role, is_short_summary, means, words_of
from lexiconia.etl.reference.language_names import english_name, language_named, same_language

_BLANKS_IN_WORDS = re.compile(r"(\d{1,2}) (?:blanks?|jokers?)\b[^\d]*(0\D*)?", re.IGNORECASE)
# A text of at most this many characters beside letters is a mistyped score, such as 1O.
_LONGEST_SCORE = 2

_USUAL_BLANKS = 2
_HIGHEST_SCORE = 20


def read_sheet(rows: list[Row], drafts: FileDrafts, label: Label | None, sheet: str = "") -> None:
    """Read the tables in these rows. `label` is the language of those that name none themselves."""
    titles = [cell for row in rows if not has_number(row) for cell in filled(row)]
    if not (rows := upright([row for row in rows if not is_plain_comment(row)])):
        return
    try:
        sections = sections_of(rows, label.tag if label else drafts.language)
        refuse_misspelt_languages(titles)
    except UnreadableError as error:
        drafts.of(label, sheet).give_up(error)
        return
    read_sections(sections, drafts, label, sheet)
    # Cells that ended up in no section are handed on as unread text, so that none is lost silently.
    kept = {cell.place for part in sections for row in part.rows for cell in row}
    for row in rows:
        lost = [c for c in filled(row) if c.place not in kept and not language_named(c.value)]
        if lost:
            drafts.of(label, sheet).leave_unread(joined(lost))


def read_sections(
    sections: list[Section], drafts: FileDrafts, label: Label | None, sheet: str = ""
) -> None:
    """Read each section into the draft of its language."""
    for section in sections:
        draft = drafts.of(section.label or label, sheet)
        language = draft.label.tag if draft.label else drafts.language or UNDETERMINED
        is_prose = len(sections) > 1 and not any(map(has_number, section.body))
        is_on_something_else = draft.has_header and _names_no_tile(section, language)
        draft.has_header |= len(roles_named(section.header)) > 1
        for row in section.cut_short:
            draft.leave_unread(joined(row))
        if is_prose or is_on_something_else or not section.body:
            for row in filter(filled, section.rows):
                draft.leave_unread(joined(row))
            continue
        try:
            _read_section(_with_scores_aligned(section), draft, language)
        except UnreadableError as error:
            draft.give_up(error)


def _names_no_tile(section: Section, language: str) -> bool:
    """Whether a section is about something other than letters, such as premium squares."""
    written = {x.lower() for row in section.body for cell in row for x in pieces(cell.value)}
    known = known_tiles(language)
    has_other_header = bool(section.header) and not roles_named(section.header)
    return has_other_header and bool(known) and known.isdisjoint(written)


def _with_scores_aligned(section: Section) -> Section:
    """Move the score to the front in rows such as `A,E,I,1` and `D,G,2`, to form a column."""
    data = [
        row for row in section.body if has_number(row) and could_be_letters(filled(row)[0].value)
    ]
    is_ragged = len({row.index(filled(row)[-1]) for row in data}) > 1
    ends_in_scores = all(could_be_letters(c.value) for row in data for c in filled(row)[:-1])
    if not is_ragged or not ends_in_scores or len(filled(section.header)) > 2:
        return section

    def score_first(row: Row) -> Row:
        *letters, last = filled(row)
        return [last, *letters] if is_number(last.value) else [Text("", last.place), *letters, last]

    body = [row if isinstance(row[0], Comment) else score_first(row) for row in section.body]
    return replace(section, header=filled(section.header)[::-1], body=body)


def _read_section(section: Section, draft: Draft, language: str) -> None:
    columns = find_columns(section, language, draft.report)
    lines = [_unmerged(row, columns) for row in section.above + section.body]
    certain = [n for n, row in enumerate(lines) if _is_plainly_a_row(row, columns)]
    # The table starts below its header or else at its first certain row, and ends at its last.
    start = len(section.above) if section.header else min(certain, default=0)
    end = max(certain, default=len(lines))
    scored = set("".join(columns.letters_of(lines[n]) for n in certain).casefold())

    rows: list[Row] = []
    others: list[Row] = []
    if section.header and not heading(cell_at(section.header, columns.letters[0]).value).role:
        draft.leave_unread(joined(section.header))  # It may be a faulty first row.
    for n, row in enumerate(lines):
        is_above_the_header = n < len(section.above)
        if isinstance(row[0], Comment) or _summary_label(row, columns, is_below=n > end):
            others.append(row)
        elif not _read_blanks_in_words(row, draft):
            is_a_row = n in certain or (
                not is_above_the_header and _is_a_row(row, columns, scored, start <= n <= end)
            )
            (rows if is_a_row else others).append(row)

    # A row of nothing but numbers may be a total. That can only be checked once the other rows are
    # read.
    bare = [row for row in rows if has_only_numbers(row) and not _scores_zero(row, columns)]
    rows = [row for row in rows if row not in bare]
    read_rows(without_explained_columns(rows, columns, draft.report), columns, draft)
    read_rows([row for row in bare if not _is_a_total(row, draft)], columns, draft)
    for row in others:
        if not isinstance(row[0], Comment) and not _is_a_total(row, draft):
            draft.leave_unread(joined(row))
    _check_total(others, columns, draft, language)
    _report_foreign_titles(others, draft, language)


def _unmerged(row: Row, columns: Columns) -> Row:
    """The row with each merged cell kept in one column only, preferably one that is read."""
    first: dict[Text, int] = {}
    for index in [*columns.read, *range(len(row))]:
        first.setdefault(cell_at(row, index), index)
    return [cell if first[cell] == i else Text("", cell.place) for i, cell in enumerate(row)]


def _is_plainly_a_row(row: Row, columns: Columns) -> bool:
    letters = cell_at(row, columns.letters[0]).value
    is_a_tile = is_plainly_letters(letters) and not is_short_summary(letters)
    return is_a_tile and is_number(cell_at(row, columns.score).value)


def _scores_zero(row: Row, columns: Columns) -> bool:
    return plain_number(cell_at(row, columns.score).value) == "0"


def _is_a_row(row: Row, columns: Columns, scored: set[str], is_inside: bool) -> bool:
    """Whether a line was meant as a row of the table, even a faulty one.

    `scored` has the letters of the certain rows, and `is_inside` says whether the line lies between
    such rows.
    """
    letters, score = columns.letters_of(row), cell_at(row, columns.score).value
    if NO_VALUE in (letters, score) or is_blank(letters) or counted_letters(letters):
        return True
    if not letters:  # It is the blank's row, or one that has lost its letter.
        has_count = columns.count is not None and is_number(cell_at(row, columns.count).value)
        return _scores_zero(row, columns) or (is_number(score) and has_count)
    if could_be_letters(letters):
        return is_inside or is_number(score) or is_plainly_letters(letters) or letters.isupper()
    if not is_number(score) and not 0 < len(score) <= _LONGEST_SCORE:
        return False
    words = pieces(letters)
    if len(words) > 1:  # A phrase is a remark, unless letters stand in it.
        return any(len(word) == 1 and word.isupper() for word in words)
    # AEIOU is letters run together, since no other row has them. AVERAGE is not.
    return is_inside or (letters.isupper() and scored.isdisjoint(letters.casefold()))


def _read_blanks_in_words(row: Row, draft: Draft) -> bool:
    """Read a line such as `2 blank tiles (scoring 0 points)`, and say whether it is one."""
    found = _BLANKS_IN_WORDS.fullmatch(joined(row).value)
    if not found or is_number(filled(row)[0].value):  # 2,blank is a row like the others.
        return False
    draft.add_setting("blanks", Text(found[1], joined(row).place))
    return True


def _report_foreign_titles(lines: list[Row], draft: Draft, language: str) -> None:
    """Report a title that names another language than the table is read as.

    It is a doubt, or only a note if the table has letters that the title's language lacks.
    """
    end = max((group.score_place.line for group in draft.groups), default=0)
    for cell in (cell for row in lines for cell in row if len(cell.value) > LONGEST_TAG):
        named = language_of_title(cell.value) if cell.place.line <= end else None
        if named and language != UNDETERMINED and not same_language(named, language):
            telling = known_tiles(language) - known_tiles(named)
            is_stale = any(letter.lower() in telling for letter in draft.letters)
            title = quote(cell.value)
            message = f"{title} says {english_name(named)}, but the table is read as {language}"
            add = draft.report.note if is_stale else draft.report.doubt
            add(Code.OTHER_LANGUAGE, cell, message, "correct the title, or rename the file")


def _summary_label(row: Row, columns: Columns, *, is_below: bool) -> Text | None:
    """The cell that marks this row as a total, such as `Total`.

    A word that is short enough to be a tile, such as SUM, counts only below the table or if it is
    written as Sum.
    """
    letters = cell_at(row, columns.letters[0])
    if could_be_letters(letters.value) and letters.value not in DASHES:
        word = letters.value.strip(".:")
        is_a_label = is_short_summary(word) and (is_below or word.istitle())
        return letters if is_a_label else None
    cells = [letters, filled(row)[0]] if words_of(letters.value) else filled(row)
    return next((c for c in cells if any(means(w, Role.TOTAL) for w in words_of(c.value))), None)


def _is_a_total(row: Row, draft: Draft) -> bool:
    """Whether a row is the word for a total with numbers, or nothing but sums of the table."""
    if words := words_of(joined(row).value):
        return len(words) == 1 and means(words[0], Role.TOTAL)
    numbers = [whole_number(cell.value) for cell in filled(row)]
    sums, _ = _sums(draft)
    is_grouped = any(len(group.letter) > 1 for group in draft.groups)
    # Below groups, a sum as low as a score is more likely a group that has lost its letters.
    is_a_score = is_grouped and len(numbers) == 1 and (numbers[0] or 0) <= _HIGHEST_SCORE
    return sums.issuperset(numbers) and not is_a_score


def _check_total(lines: list[Row], columns: Columns, draft: Draft, language: str) -> None:
    """Report the last row of totals among these lines if the table does not add up to it."""
    totals = []
    for row in lines:
        if not (label := _summary_label(row, columns, is_below=True)):
            continue
        word = label.value.strip(".:").lower()
        if means(word, Role.TOTAL) and not word.startswith("sub"):
            totals.append((label, row))
        elif means(word, Role.FORMULA):
            message = f"{quote(label.value)} is taken as a figure about the table, not as a tile"
            hint = "if it is a tile, move its row up among the others"
            draft.report.note(Code.IGNORED_TEXT, label, message, hint)
    if not totals:
        return
    label, row = totals[-1]
    sums, tiles = _sums(draft)
    for cell in (cell_at(row, index) for index in columns.read):
        if (total := whole_number(cell.value)) is None or total in sums:
            continue
        # The total may still be right: a table without counts may state the size of its bag, and
        # many sheets count two blanks without giving them a row.
        has_a_meaning = not tiles or (
            "blanks" not in draft.stated and total == tiles + _USUAL_BLANKS
        )
        is_harmless = has_a_meaning and not gaps_in({x.lower() for x in draft.letters}, language)
        message = f"{quote(label.value)} is {total}, which the rows do not add up to"
        add = draft.report.note if is_harmless else draft.report.doubt
        add(Code.WRONG_TOTAL, cell, message, "look for a lost row or a wrong number, or update it")


def _sums(draft: Draft) -> tuple[set[int], int]:
    """Every number that would be a correct total, and the number of tiles without the blanks."""
    row_scores = [whole_number(group.score_text) or 0 for group in draft.groups]
    scores = {x: n for group, n in zip(draft.groups, row_scores, strict=True) for x in group.letter}
    counts = {row.item: whole_number(row.value) or 0 for row in draft.under("counts")}
    blanks = sum(whole_number(row.value) or 0 for row in draft.under("blanks"))
    tiles = sum(counts.values())
    points = sum(count * scores.get(letter, 0) for letter, count in counts.items())
    of_scores = {sum(row_scores), sum(scores.values()), len(scores), len(scores) + 1}
    return of_scores | {tiles, tiles + blanks, points}, tiles
