"""Whether a setting's value is fit for its key, and is given only once."""

import re

import pandas as pd

from lexiconia.errors import describe, quote, suggest
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column
from lexiconia.etl.validate.check import Check, Failure, check, each_distinct, explains

_CONTROL_CHARACTER = re.compile("[\0-\b\v-\x1f\x7f-\x9f\ud800-\udfff]")


@check("plain_text")
class PlainText(Check):
    """A text for people holds no control character but tabs and line ends."""

    def passes(self, texts: Column) -> list[object]:
        return each_distinct(texts, lambda text: not _CONTROL_CHARACTER.search(text))

    def explain(self, failure: Failure) -> Diagnostic:
        character = _CONTROL_CHARACTER.findall(failure.text)[0]
        message = f"{failure.subject} holds the control character {describe(character)}"
        return failure.error(Code.BAD_VALUE, message, "delete it")


@check("stated_alike")
class StatedAlike(Check):
    """A value that is stated twice, as the blanks in a sheet and beside it, is the same."""

    def passes(self, rows: pd.DataFrame) -> Column:
        first_of_key = ~rows.duplicated(["language", "key"])
        return first_of_key | rows.duplicated(["language", "key", "value"])

    def explain(self, failure: Failure) -> Diagnostic:
        first = failure.first_alike("key")
        message = (
            f"{failure.key} is {quote(failure.row['value'])} here, "
            f"but {quote(first['value'])} where it is first given"
        )
        return failure.error(Code.REPEATED_KEY, message, "keep one", first["place"])


@check("diagnostic_code")
class DiagnosticCode(Check):
    """What a table allows is the code of a diagnostic."""

    def passes(self, codes: Column) -> Column:
        return codes.isin(list(Code))

    def explain(self, failure: Failure) -> Diagnostic:
        meant = suggest(failure.text, Code)
        hint = f"did you mean '{meant}'?" if meant else "write the code that stands in brackets"
        message = f"{quote(failure.text)} is not the code of a warning or a note"
        return failure.error(Code.BAD_VALUE, message, hint)


@explains("repeats", "unique")
def given_twice(failure: Failure) -> Diagnostic:
    """An entry of a list or mapping repeats an earlier one."""
    first = failure.first_alike("key", "form")
    message = f"{quote(failure.letter)} is given twice in {failure.key}"
    return failure.error(Code.REPEATED_KEY, message, "keep one", first["place"])
