"""The reading of one file: its ledger, and a draft for each table that is found in it."""

from lexiconia.etl.diagnostics import Place
from lexiconia.etl.extract.draft import Draft, Label
from lexiconia.etl.extract.ledger import Ledger

UNDETERMINED = "und"  # BCP 47's tag for a language that is not known.


class Reading:
    """What the readers of one file share. `language` is the one that the file is named for."""

    def __init__(self, file: str, language: str | None, lines: list[str]) -> None:
        self.file, self.language, self.lines = file, language, lines
        self.ledger = Ledger()
        self._drafts: dict[tuple[str, str | None], Draft] = {}

    @property
    def drafts(self) -> list[Draft]:
        """The drafts so far, in the order in which they were begun."""
        return list(self._drafts.values())

    def draft(self, label: Label | None = None, sheet: str = "") -> Draft:
        """The draft for the language of a label, or for all that has no label, on one sheet."""
        key = sheet, label.tag if label else None
        if key not in self._drafts:
            place = label.text.place if label else Place(self.file, sheet=sheet)
            self._drafts[key] = Draft(place, label, self.ledger, self.lines)
        if label and label.text.value != sheet:  # A sheet's name is in no cell.
            self.ledger.settle(label.text)
        return self._drafts[key]

    def forget(self, draft: Draft) -> None:
        """Drop a draft that was made of something that is no table."""
        self._drafts = {key: kept for key, kept in self._drafts.items() if kept is not draft}
