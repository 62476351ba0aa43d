"""Reading the tables of a sheet, section by section."""

from dataclasses import replace

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft, Label
from lexiconia.etl.extract.headings import (
    LONGEST_TAG,
    TITLE_MARKS,
    heading,
    language_of_title,
    roles_named,
)
from lexiconia.etl.extract.letter_text import could_be_letters
from lexiconia.etl.extract.nodes import Comment, Row, Text, cell_at, filled
from lexiconia.etl.extract.number_text import has_number, is_number
from lexiconia.etl.extract.reading import UNDETERMINED, Reading
from lexiconia.etl.extract.sheets import footers
from lexiconia.etl.extract.sheets.columns import Columns, find_columns
from lexiconia.etl.extract.sheets.header import upright
from lexiconia.etl.extract.sheets.leftovers import account_for_other_columns
from lexiconia.etl.extract.sheets.row_kinds import (
    first_data_row,
    holds_several_letters,
    is_footer,
    is_plainly_data,
    repeats_header,
    unmerged,
)
from lexiconia.etl.extract.sheets.rows import read_blanks_in_words, read_row
from lexiconia.etl.extract.sheets.sections import Section, check_size, is_idle_comment, sections_of
from lexiconia.etl.reference.names import english_name, language_named, same_language
from lexiconia.etl.reference.words import Role


def read_sheet(rows: list[Row], reading: Reading, label: Label | None, sheet: str = "") -> None:
    """Read the tables in these rows. `label` is the language of all that states none itself."""
    rows = [_trimmed(row) for row in rows if filled(row) and not is_idle_comment(row)]
    if rows:
        check_size(len(rows), max(map(len, rows)), rows[0][0].place)
    if not (rows := upright(rows)):
        return
    try:
        sections = sections_of(rows, label.tag if label else reading.language)
    except UnreadableError as error:
        reading.draft(label, sheet).give_up(error)
        return
    read_sections(sections, reading, label, sheet)


def read_sections(
    sections: list[Section], reading: Reading, label: Label | None, sheet: str = ""
) -> None:
    """Read each section into the draft of its language."""
    for section in sections:
        if section.label is None and len(sections) > 1 and not _has_numbers(section):
            continue  # Remarks above the first language.
        draft = reading.draft(section.label or label, sheet)
        draft.named_columns = len(roles_named(section.header))
        try:
            if section.body:
                language = draft.label.tag if draft.label else reading.language
                _read_section(_with_scores_aligned(section), draft, language)
        except UnreadableError as error:
            draft.give_up(error)


def _trimmed(row: Row) -> Row:
    """The row without the empty cells at its end, but for the first, which marks where it ends."""
    last = max(index for index, cell in enumerate(row) if cell.value)
    return row[: last + 2]


def _has_numbers(section: Section) -> bool:
    return any(map(has_number, section.body))


def _with_scores_aligned(section: Section) -> Section:
    """Where rows of several lengths all end in their only number, put that number first."""
    data = [row for row in section.body if has_number(row)]
    data = [row for row in data if heading(filled(row)[0].value).role != Role.TOTAL]
    before_last = [cell for row in data for cell in filled(row)[:-1]]
    last_columns = {row.index(filled(row)[-1]) for row in data}
    is_ragged = len(last_columns) > 1 and all(len(filled(row)) > 1 for row in data)
    if not is_ragged or len(filled(section.header)) > 2:
        return section
    if not all(could_be_letters(cell.value) for cell in before_last):
        return section

    def score_first(row: Row) -> Row:
        *letters, last = filled(row)
        return [last, *letters] if is_number(last.value) else [Text("", last.place), *letters, last]

    body = [row if isinstance(row[0], Comment) else score_first(row) for row in section.body]
    return replace(section, header=filled(section.header)[::-1], body=body)


def _read_section(section: Section, draft: Draft, language: str | None) -> None:
    columns = find_columns(section, language or UNDETERMINED)
    _account_for_header(section, columns, draft)
    titles, rows = _titles_and_rows(section, columns)
    comments = [row for row in section.body if isinstance(row[0], Comment)]
    _report_foreign_titles(titles + comments, draft, language)
    for row in titles:
        read_blanks_in_words(row, draft)

    totals = [row for row in rows if footers.summary_label(row, columns, Role.TOTAL)]
    rows = [row for row in rows if not footers.summary_label(row, columns, Role.TOTAL)]
    below: list[Row] = []
    while len(rows) > 1 and is_footer(rows[-1], columns):
        below.insert(0, rows.pop())
    grouped = any(holds_several_letters(row, columns) for row in rows)
    read = [row for row in rows if read_row(row, columns, draft, grouped=grouped)]
    footers.doubt_rows_apart(read, columns, draft, language)
    sums = footers.sums_of(draft)
    for row in [*totals, *below]:
        if not footers.account_for_summary(row, columns, sums, draft):
            read_row(row, columns, draft, grouped=grouped, is_below=True)
    account_for_other_columns(section.header, read, columns, draft)


def _titles_and_rows(section: Section, columns: Columns) -> tuple[list[Row], list[Row]]:
    """What stands above the table, and its rows. One of those may have strayed above the header."""
    body = [row for row in section.body if not isinstance(row[0], Comment)]
    start = 0 if section.header else first_data_row(body, columns)
    titles = [row for row in section.above if not is_plainly_data(row, columns)] + body[:start]
    rows = [row for row in section.above if is_plainly_data(row, columns)] + body[start:]
    rows = [unmerged(row, columns) for row in rows if not repeats_header(section.header, row)]
    return titles, rows


def _account_for_header(section: Section, columns: Columns, draft: Draft) -> None:
    header = section.header or section.body[0]
    if section.header:
        draft.ledger.settle(*(cell_at(header, index) for index in columns.read))
        draft.ledger.settle(*(cell for cell in header if heading(cell.value).role))
    title = cell_at(header, columns.score)
    name = quote(title.value) if section.header else str(columns.score + 1)
    if columns.is_count_assumed:
        message = f"going by their numbers, the column {name} is the score and the other the count"
        hint = "head them 'score' and 'count'"
    elif section.header and title.value and not columns.is_score_named:
        message, hint = f"the column {name} is taken as the score", "head it 'score'"
    else:
        return
    draft.report.warning(Code.ASSUMED_COLUMN, title.place, message, hint, width=len(title.value))


def _report_foreign_titles(rows: list[Row], draft: Draft, language: str | None) -> None:
    """A bare name says whose values follow. A longer title may be left over from a template."""
    for cell in (cell for row in rows for cell in row if len(cell.value) > LONGEST_TAG):
        named = language_of_title(cell.value)
        if language and named and not same_language(named, language):
            message = f"the title says {english_name(named)}, but the table is read as {language}"
            hint = "correct the title, or rename the file"
            is_bare = language_named(cell.value.strip(TITLE_MARKS))
            add = draft.report.warning if is_bare else draft.report.note
            add(Code.OTHER_LANGUAGE, cell.place, message, hint, width=len(cell.value))
