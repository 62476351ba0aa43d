"""Cutting a sheet into sections, each of which is one plain table of one language.

People put several languages in a sheet in four ways: a column for each, blocks side by side, a
title above each, or a column that names the language of each row.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from lexiconia.errors import quote
from lexiconia.etl.cell_text import (
    DASHES,
    LONGEST_TILE,
    could_be_letters,
    is_number,
    pieces,
    whole_number,
)
from lexiconia.etl.diagnostics import Code, Text, UnreadableError
from lexiconia.etl.extract.draft import Label
from lexiconia.etl.extract.layouts.header_row import numeric_columns, split_at_header
from lexiconia.etl.extract.layouts.headings import (
    SHORTEST_TAG,
    Heading,
    heading,
    language_of_title,
    roles_named,
)
from lexiconia.etl.extract.nodes import Comment, Row, cell_at, filled, has_number, is_one_cell
from lexiconia.etl.reference.alphabets import usual_tiles
from lexiconia.etl.reference.header_words import Role, as_one_word
from lexiconia.etl.reference.language_names import language_named
from lexiconia.spelling import tags

_VALUE_ROLES = (Role.SCORE, Role.LETTER, Role.COUNT)
# These tags are also short for number, identifier and points.
_ALSO_SHORT_WORDS = ("no", "nr", "id", "pt")
_MOST_SCORES_IN_A_RUN = 8  # No table scores its letters 1, 2, 3 and so on for longer.
_MAY_NAME_LANGUAGES = ("tag", "version", "edition")
_NOT_IN_THIS_LANGUAGE = {"", "n/a", *DASHES}


@dataclass(frozen=True)
class Section:
    """Rows that belong together. The header is empty where there is none."""

    above: list[Row]
    header: Row
    body: list[Row]
    label: Label | None = None
    cut_short: Sequence[Row] = ()  # Rows that end before this language's column.

    @property
    def rows(self) -> list[Row]:
        """All its rows, the header among them."""
        return [*self.above, self.header, *self.body]

    @property
    def width(self) -> int:
        """The length of the longest row."""
        return max(map(len, [self.header, *self.body]))

    def only(self, columns: Iterable[int]) -> "Section":
        """The same rows, with these columns alone."""
        indexes = sorted(columns)

        def cut(rows: list[Row]) -> list[Row]:
            return [kept for row in rows if filled(kept := [cell_at(row, i) for i in indexes])]

        header = [cell_at(self.header, index) for index in indexes] if self.header else []
        return replace(self, above=cut(self.above), header=header, body=cut(self.body))

    def where_given(self, columns: list[int]) -> "Section":
        """The section without the rows that are empty in these columns, as for a foreign letter."""
        body = [
            row
            for row in self.body
            if any(cell_at(row, i).value.lower() not in _NOT_IN_THIS_LANGUAGE for i in columns)
        ]
        return replace(self, body=body)


def sections_of(rows: list[Row], language: str | None) -> list[Section]:
    """The sections of a sheet that has no empty rows, in a file that is named for `language`."""
    headed = (part for titled in _by_titles(rows, language) for part in _by_headers(titled))
    return [part for section in headed for part in divide(section, language)]


def divide(section: Section, language: str | None) -> list[Section]:
    """Split a section into its blocks side by side, or into the languages that it names."""
    if blocks := _side_by_side(section) or _by_language_headers(section, language):
        return blocks
    return _by_language_column(section) or [section]


def is_plain_comment(row: Row) -> bool:
    """Whether the row is a comment, and not the title of a language as `## French` is."""
    return isinstance(row[0], Comment) and not _title(row)


def _title(row: Row) -> Label | None:
    """The language of a row that holds nothing but its name."""
    if not is_one_cell(row):
        return None
    cell = filled(row)[0]
    # CS and Ny could be language tags, but are more likely digraphs.
    is_a_tile = len(cell.value) <= LONGEST_TILE and not cell.value.islower()
    tag = None if is_a_tile or is_number(cell.value) else language_of_title(cell.value)
    return Label(tag, cell) if tag else None


def _by_titles(rows: list[Row], language: str | None) -> Iterator[Section]:
    """A section for each title that names a language."""
    titles = {index: label for index, row in enumerate(rows) if (label := _title(row))}
    parts = [
        (titles[start], rows[start + 1 : end])
        for start, end in pairwise([*titles, len(rows)])
        if _holds_values(rows[start + 1 : end])
    ]
    before = rows[: min(titles, default=0)]
    # In a file named for a language, a single title does not relabel the table. It is often left
    # over from the table that was copied.
    if not parts or (len(parts) == 1 and language and not _holds_values(before)):
        yield Section(*split_at_header(rows))
        return
    top = Section(*split_at_header(before))
    if _holds_values(before):
        yield top
    for label, part in parts:
        above, header, body = split_at_header(part)
        yield Section(above, header or top.header, body, label)


def _by_headers(section: Section) -> list[Section]:
    """A section for each header. Where two files were joined, their columns may differ in order."""
    parts = [replace(section, body=[])]
    for row, below in zip(section.body, [*section.body[1:], []], strict=True):
        header = parts[-1].header
        words, earlier = ([as_one_word(cell.value) for cell in filled(r)] for r in (row, header))
        if words == earlier and not has_number(row):
            continue
        is_a_header = len(words) > 1 and not has_number(row) and _holds_values([below])
        names_a_role = bool(header and roles_named(row))
        is_all_words = len(words) == len(earlier) and not any(map(could_be_letters, words))
        if is_a_header and (names_a_role or is_all_words or sorted(words) == sorted(earlier)):
            parts.append(Section([], row, [], section.label))
        else:
            parts[-1].body.append(row)
    return parts


def _holds_values(rows: list[Row]) -> bool:
    """Whether any row has letters and a number, as `A,1` has and `Version,2` has not."""
    return any(
        has_number(row) and any(could_be_letters(cell.value) for cell in row) for row in rows
    )


def _side_by_side(section: Section) -> list[Section]:
    """A section for each block of columns, where the header repeats itself from left to right.

    Blocks that share their first columns, as in `letter, score, score`, each need a language's
    title above them.
    """
    headings = [heading(cell.value) for cell in section.header]
    named = [index for index, found in enumerate(headings) if found.role in _VALUE_ROLES]
    roles = [headings[index].role for index in named]
    repeated = next((role for role in roles if roles.count(role) > 1), None)
    if repeated is None or any(headings[index].language for index in named):
        return []
    starts = [index for index in named if headings[index].role == repeated]
    spans = [range(*ends) for ends in pairwise([*starts, section.width])]
    patterns = {tuple(headings[index].role for index in named if index in span) for span in spans}
    if len(patterns) > 1:
        return []
    is_whole_table = {Role.SCORE, Role.LETTER} <= set(patterns.pop())
    blocks: list[Section] = []
    for span in spans:
        titles = filter(None, map(_title, section.only(span).above))
        if not (label := next(titles, None)) and not is_whole_table:
            return []
        shared = [] if is_whole_table else range(starts[0])
        block = section.where_given(list(span)).only([*shared, *span])
        if blocks and not block.above:  # A title above only the first block applies to all of them.
            label = blocks[-1].label
        blocks.append(replace(block, label=label or section.label))
    return blocks


def _by_language_headers(section: Section, own: str | None) -> list[Section]:
    """A section for each language that heads a column of letters, scores or counts."""
    headings = _language_headings(section, own)
    if not any(found.language for found in headings):
        return []
    shared = {found.role for found in headings if not found.language}
    columns_of: dict[str, list[int]] = {}
    owner = None
    for index in range(section.width):
        # A column without a heading continues the one before it.
        if cell_at(section.header, index).value:
            owner = headings[index].language
        if owner:
            columns_of.setdefault(owner, []).append(index)
    has_own_table = {Role.SCORE, Role.LETTER} <= shared
    # Beside a whole table, a column "English" may just as well explain its letters.
    if has_own_table and own and tags.primary(own) not in columns_of:
        return []

    header = [
        Text(found.role, cell.place) if found.language and found.role else cell
        for cell, found in zip(section.header, headings, strict=True)
    ]
    sections = []
    for tag, columns in columns_of.items():
        own_roles = {headings[index].role for index in columns if index < len(headings)}
        others = {index for theirs in columns_of.values() for index in theirs}
        others |= {index for index, found in enumerate(headings) if found.role in own_roles}
        kept = (set(range(section.width)) - others) | set(columns)
        part = replace(section, header=header, label=Label(tag, section.header[columns[0]]))
        # A row that ends before this language's column may have lost a cell, which would shift its
        # values.
        short = [row for row in section.body if len(row) <= columns[0] and row[-1].value]
        short = [row for row in short if row[0].value.lower() in usual_tiles(tag)]
        sections.append(replace(part.where_given(columns).only(kept), cut_short=short))
    return sections


def _language_headings(section: Section, own: str | None) -> list[Heading]:
    """The heading of each column, with ambiguous ones such as `pt` decided.

    In the result, every heading that has a language also has a role.
    """
    headings = [heading(cell.value) for cell in section.header]
    if not any(found.language for found in headings):
        return headings
    numeric = numeric_columns(section.body, section.width)
    # `no`, `id` and `pt` mean a language only beside another language, or above the letters of a
    # table that has no other column of letters.
    doubtful = {i for i, h in enumerate(headings) if h.role and h.language in _ALSO_SHORT_WORDS}
    is_one_of_several = any(h.language for i, h in enumerate(headings) if i not in doubtful)
    has_scores = any(h.role == Role.SCORE and not h.language for h in headings)
    has_letters = any(h.role == Role.LETTER and not h.language for h in headings)
    has_languages = any(h.role == Role.LANGUAGE for h in headings)
    is_one_of_several |= len(doubtful) > 1 and not (own or has_scores or has_languages)
    for index, found in enumerate(headings):
        is_bare = len(section.header[index].value) == SHORTEST_TAG
        if index in doubtful:
            holds_letters = is_bare and has_scores and not has_letters and index not in numeric
            if not (is_one_of_several or holds_letters) or _counts_the_rows(section, index):
                headings[index] = Heading(found.role)
                continue
        if not found.language or (found.role and not is_bare):
            continue
        if index in numeric:
            headings[index] = found._replace(role=Role.SCORE)
        elif has_letters and not _holds_letters(section, index):
            headings[index] = Heading()  # It may hold the letters' names in that language.
        else:
            headings[index] = found._replace(role=Role.LETTER)
    return headings


def _holds_letters(section: Section, index: int) -> bool:
    cells = filled([cell_at(row, index) for row in section.body])
    return 2 * sum(_are_tiles(cell.value) for cell in cells) > len(cells)


def _are_tiles(text: str) -> bool:
    """Whether a cell holds letters, and not their names, such as `ah` and `bee`."""
    return could_be_letters(text) and all(len(x) == 1 or x.isupper() for x in pieces(text))


def _counts_the_rows(section: Section, index: int) -> bool:
    """Whether a column headed `id` or `no` holds row numbers, and not Indonesian or Norwegian."""
    numbers = [whole_number(cell_at(row, index).value) for row in section.body]
    if numbers not in (list(range(len(numbers))), list(range(1, len(numbers) + 1))):
        return False
    title = section.header[index]
    if index and title.value.islower() and len(numbers) <= _MOST_SCORES_IN_A_RUN:
        message = f"the column {quote(title.value)} may number the rows, or be a language's scores"
        hint = "head it 'row', or with the language's name"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, title, message, hint)
    return True


def _by_language_column(section: Section) -> list[Section]:
    """A section for each language in the column that names them.

    If each language is named only once, an empty cell continues the language above it. Otherwise a
    row with an empty cell belongs to no language.
    """
    index = _language_column(section)
    if index is None:
        return []
    labels: dict[str, Label] = {}
    rows_of: dict[str | None, list[Row]] = {}
    names = filled([cell_at(row, index) for row in section.body])
    fills_down = len({cell.value for cell in names}) == len({cell.place for cell in names})
    tag = None
    for row in section.body:
        cell = cell_at(row, index)
        if heading(cell.value).role == Role.TOTAL:
            continue  # A total belongs to no single language, so it stays unread.
        if cell.value and not is_number(cell.value):
            tag = _tag_in(cell, is_data=_holds_values([row])) or tag
            if tag:
                labels.setdefault(tag, Label(tag, cell))
        is_a_gap = not cell.value and not fills_down and _holds_values([row])
        rows_of.setdefault(None if is_a_gap else tag, []).append(row)
    others = [other for other in range(section.width) if other != index]
    return [
        replace(section, body=rows, label=labels[tag] if tag else section.label).only(others)
        for tag, rows in rows_of.items()
    ]


def _language_column(section: Section) -> int | None:
    for index in range(section.width):
        title = cell_at(section.header, index).value if section.header else ""
        role = heading(title).role
        cells = filled([cell_at(row, index) for row in section.body])
        names = [cell.value for cell in cells if not is_number(cell.value)]
        if title.lower() in _MAY_NAME_LANGUAGES:
            if names and all(map(language_named, set(names))):
                return index
        elif role == Role.LANGUAGE and names:
            return index
        # Without a header, take the first column if it holds only languages and repeats them.
        is_repeated = index == 0 and role is None and len(set(names)) < len(names)
        if is_repeated and section.width > 2 and all(map(language_named, set(names))):
            return index
    return None


def _tag_in(cell: Text, *, is_data: bool) -> str | None:
    """The tag of a cell in the language column; None for a remark that stands there."""
    tag = tags.from_text(cell.value)
    if named := language_named(cell.value) or (tag if tags.is_well_formed(tag) else None):
        return named
    if not is_data:
        return None
    hint = "write its BCP 47 tag, such as en or pt-BR"
    message = f"{quote(cell.value)} is not the tag or the name of a language"
    raise UnreadableError(Code.BAD_NAME, cell.place, message, hint)
