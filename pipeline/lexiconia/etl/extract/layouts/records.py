"""Turning lists of records in YAML or JSON into rows of cells, for the reader of sheets."""

from collections import Counter

from lexiconia.etl.cell_text import could_be_letters_or_blank, is_number
from lexiconia.etl.diagnostics import Text
from lexiconia.etl.extract.layouts.headings import heading
from lexiconia.etl.extract.layouts.sections import Section
from lexiconia.etl.extract.limits import check_grid
from lexiconia.etl.extract.nodes import Items, Node, Pair, Pairs, Row, filled, has_number, texts_in
from lexiconia.etl.reference.header_words import Role


def as_section(node: Node) -> Section | None:
    """The node as rows, if it is a list of records or a list for each column."""
    if isinstance(node, Items) and node.items and all(isinstance(i, Pairs) for i in node.items):
        records = [item.pairs for item in node.items if isinstance(item, Pairs)]
        return _of_records(records) if _are_tiles(records) else None
    return _of_columns(node) if isinstance(node, Pairs) else None


def as_rows(node: Node) -> list[Row] | None:
    """The node as rows, if it is a list of lists such as `[["A", 1], ["B", 3]]`."""
    if not isinstance(node, Items):
        return None
    lists = [item for item in node.items if isinstance(item, Items)]
    if not lists or len(lists) < len(node.items):
        return None
    rows = [list(map(_as_cell, row.items)) for row in lists if texts_in(row)]
    mixed = [row for row in rows if has_number(row) and not all(map(is_a_number, row))]
    return list(filter(filled, rows)) if 2 * len(mixed) >= len(lists) else None


def is_letter_record(key: Text, value: Node) -> bool:
    """Whether a pair is such as `A: {points: 1, count: 9}` or `A: [1, 9]`."""
    if not could_be_letters_or_blank(key.value):
        return False
    if isinstance(value, Items):
        return bool(value.items) and all(map(is_a_number, value.items))
    fields = value.pairs if isinstance(value, Pairs) else []
    headings = [heading(name.value) for name, field in fields if is_a_number(field)]
    is_single = len(key.value) == 1  # A longer key with only languages under it may be a language.
    return any(h.role in (Role.SCORE, Role.COUNT) or (h.language and is_single) for h in headings)


def of_letter_records(pairs: list[Pair]) -> Section:
    """The rows for pairs such as `A: {points: 1, count: 9}` or `A: [1, 9]`."""
    if all(isinstance(value, Items) for _, value in pairs):
        lists = ((key, value.items) for key, value in pairs if isinstance(value, Items))
        rows = [[_stripped(key), *map(_as_cell, items)] for key, items in lists]
        return Section(above=[], header=[], body=rows)
    records = []
    for key, value in pairs:
        fields = value.pairs if isinstance(value, Pairs) else []
        # The key is the letter, even where a field repeats it or gives its lower case.
        others = [(name, field) for name, field in fields if _differs(field, key)]
        records.append([(Text("letter", key.place), _stripped(key)), *others])
    return _of_records(records)


def _differs(field: Node, key: Text) -> bool:
    return not isinstance(field, Text) or field.value.casefold() != key.value.casefold()


def _stripped(key: Text) -> Text:
    return key._replace(value=key.value.strip())


def is_a_number(node: Node) -> bool:
    """Whether a node is a single number."""
    return isinstance(node, Text) and is_number(node.value)


def _are_tiles(records: list[list[Pair]]) -> bool:
    """Whether the records have a score or letters, and are not whole tables themselves."""
    fields = [(heading(name.value).role, value) for record in records for name, value in record]
    if any(role in (Role.SCORE, Role.LETTER) and _is_nested(value) for role, value in fields):
        return False
    has_score = any(role == Role.SCORE and is_a_number(value) for role, value in fields)
    names_letter = any(role == Role.LETTER for role, _ in fields)
    has_letter = names_letter or all(any(_is_a_letter(v) for _, v in record) for record in records)
    return has_score or (has_letter and any(is_a_number(value) for _, value in fields))


def _is_a_letter(node: Node) -> bool:
    return isinstance(node, Text) and len(node.value) == 1 and node.value.isalpha()


def _of_records(records: list[list[Pair]]) -> Section:
    # A name that one record gives twice gets two columns, so that neither value is lost.
    header: dict[tuple[str, int], Text] = {}
    rows: list[dict[tuple[str, int], Text]] = []
    for record in records:
        rows.append({})
        seen: Counter[str] = Counter()
        for name, value in record:
            column = name.value.lower(), seen[name.value.lower()]
            seen[name.value.lower()] += 1
            header.setdefault(column, name)
            rows[-1][column] = _as_cell(value)
            check_grid(len(records), len(header), name.place)
    body = [
        [row.get(column, Text("", next(iter(row.values())).place)) for column in header]
        for row in rows
        if any(cell.value for cell in row.values())
    ]
    return Section(above=[], header=list(header.values()), body=body)


def _of_columns(node: Pairs) -> Section | None:
    columns = [
        (key, texts_in(value))
        for key, value in node.pairs
        if isinstance(value, Items) and value.items and not _is_nested(value)
    ]
    if len(columns) < len(node.pairs):
        return None
    if not {Role.SCORE, Role.LETTER} <= {heading(key.value).role for key, _ in columns}:
        return None
    if len({len(cells) for _, cells in columns}) > 1:
        return None
    body = [list(row) for row in zip(*(cells for _, cells in columns), strict=True)]
    header = [key for key, _ in columns]
    return Section(above=[], header=header, body=[row for row in body if filled(row)])


def _is_nested(node: Node) -> bool:
    items = node.items if isinstance(node, Items) else [node]
    return not all(isinstance(item, Text) for item in items)


def _as_cell(node: Node) -> Text:
    """A value as one cell, with a line for each text of a list or a mapping."""
    if isinstance(node, Text):
        return _stripped(node)
    texts = texts_in(node)
    return Text(",\n".join(text.value for text in texts), texts[0].place if texts else node.place)
