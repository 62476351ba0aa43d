"""Whether the words that a project adds to a dictionary, or removes from it, can be played."""

from collections.abc import Iterable, Mapping

from lexiconia.errors import NoTileError, quote
from lexiconia.etl.diagnostics import Code, Report
from lexiconia.etl.words.dictionary import ADD, Dictionary, Edit
from lexiconia.spelling.spelling import Spelling


def check_edits(
    dictionaries: Iterable[Dictionary], spellings: Mapping[str, Spelling], report: Report
) -> None:
    """Warn of each word in a dictionary's YAML file that is none in the tiles of its language."""
    for dictionary in dictionaries:
        spelling = spellings.get(dictionary.tag)
        for edit in dictionary.edits:
            if spelling and not edit.file and (fault := _fault(edit, spelling)):
                done = "added" if edit.key == ADD else "removed"
                message = f"{quote(edit.text)} cannot be {done}: {fault}"
                hint = "write one word in each entry, as in [cat, dog], or the name of a file"
                report.warning(Code.DOUBTFUL_EDIT, edit.place, message, hint, width=len(edit.text))


def _fault(edit: Edit, spelling: Spelling) -> str | None:
    try:
        return (
            "a word has two tiles or more"
            if len(spelling.split(edit.text, with_blanks=True)) < 2
            else None
        )
    except NoTileError as error:
        return str(error)
