"""Whether the words that a project adds to a dictionary, or removes from it, can be played."""

from collections.abc import Iterable, Mapping

from lexiconia.errors import NoTileError, quote
from lexiconia.etl.diagnostics import Report
from lexiconia.etl.words.dictionary import ADD, Dictionary, Edit
from lexiconia.spelling.spelling import Spelling


def check_edits(
    dictionaries: Iterable[Dictionary], spellings: Mapping[str, Spelling], report: Report
) -> None:
    """Warn of each word in a dictionary's YAML file that its language's tiles cannot play."""
    for dictionary in dictionaries:
        spelling = spellings.get(dictionary.tag)
        for edit in dictionary.edits:
            if spelling and not edit.file and (fault := _fault(edit, spelling)):
                done = "added" if edit.key == ADD else "removed"
                message = f"{quote(edit.text)} cannot be {done}: {fault}"
                hint = "write one word in each entry, as in [cat, dog], or the name of a file"
                edit.warn(report, message, hint)


def _fault(edit: Edit, spelling: Spelling) -> str | None:
    try:
        tiles = spelling.split(edit.text, with_blanks=True)
    except NoTileError as error:
        return str(error)
    return "a word has two tiles or more" if len(tiles) < 2 else None
