"""Choosing how a text file is cut into rows of cells."""

import re

from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.extract.nodes import Comment, Row
from lexiconia.etl.extract.parsers import delimited, lines, markdown

# A Markdown fence counts as one. A column headed # does not, nor does an error such as #REF!.
_COMMENT = re.compile(r"#+ +\w|#[A-Za-z][a-z]|// |```")
_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 500


def parse(text: list[str], file: str) -> list[Row]:
    """The rows of these lines. A comment is a row of one cell."""
    if markdown.has_table(text):
        return _within_limit(markdown.parse(_limited(text, file), file), file)
    if file.lower().endswith(".md") or any("**" in line for line in text):
        text = list(map(markdown.without_emphasis, _limited(text, file)))
    # Comments go first, since a quote in one would swallow the lines below.
    comments = {n: line for n, line in enumerate(text, 1) if _COMMENT.match(line)}
    text = ["" if n in comments else line for n, line in enumerate(text, 1)]
    sample = [line[:_SAMPLE_WIDTH] for line in text if line.strip()][:_SAMPLE_LINES]
    # A number in a title may fit the looser forms too, so they must fit far better.
    by_delimiter = delimited.fit(sample)
    if 2 * by_delimiter < len(sample) and 2 * by_delimiter < lines.fit(sample):
        rows = _within_limit(lines.parse(_limited(text, file), file), file)
    else:
        rows = delimited.parse(text, file)
    rows += ([Comment(line.strip(), Place(file, n))] for n, line in comments.items())
    return sorted(filter(None, rows), key=lambda row: row[0].place)


def _limited(text: list[str], file: str) -> list[str]:
    for number, line in enumerate(text, 1):
        if len(line) > limits.TEXT_LENGTH:
            message = f"this line is longer than {limits.TEXT_LENGTH:,} characters"
            raise UnreadableError(Code.OVER_LIMIT, Place(file, number), message, "shorten it")
    if sum(bool(line.strip()) for line in text) > limits.VALUES:
        raise delimited.too_many_cells(Place(file))
    return text


def _within_limit(rows: list[Row], file: str) -> list[Row]:
    if sum(map(len, rows)) > limits.VALUES:
        raise delimited.too_many_cells(Place(file))
    return rows
