"""Single values: the wording of pandera's own checks, and the check of plain text."""

import re

import pandas as pd
import pandera.pandas as pa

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
        message = f"{_subject(failure)} holds the control character {describe(character)}"
        return failure.error(Code.BAD_VALUE, message, "delete it")


@check("stated_alike")
class StatedAlike(Check):
    """A value that is stated twice, as the blanks in a sheet and beside it, is the same."""

    def passes(self, rows: pd.DataFrame) -> Column:
        first_of_key = ~rows.duplicated(["language", "key"])
        return first_of_key | rows.duplicated(["language", "key", "value"])

    def explain(self, failure: Failure) -> Diagnostic:
        first = next(peer for peer in failure.peers if peer["key"] == failure.key)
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
    row = failure.row
    first = next(p for p in failure.peers if (p["key"], p["form"]) == (row["key"], row["form"]))
    message = f"{quote(failure.letter)} is given twice in {failure.key}"
    return failure.error(Code.REPEATED_KEY, message, "keep one", first["place"])


def explain_builtin(failure: Failure, name: str, failed: pa.Check | None) -> Diagnostic:
    """Word the failure of one of pandera's own checks, or of a constraint, which is no Check."""
    if name in ("in_range", "not_nullable") and (allowed := _range_of(failure)):
        return _not_a_number_in_range(failure, allowed)
    if failed and name == "isin":
        return _not_a_choice(failure, [str(x) for x in (failed.statistics or {})["allowed_values"]])
    found = f"{_subject(failure)} {quote(failure.text)}" if failure.column else "this row"
    if failed and failed.description:
        return failure.error(Code.BAD_VALUE, f"{found} is not valid", failed.description)
    message = f"{found} fails the rule {failed.error if failed and failed.error else name}"
    return failure.error(Code.SCHEMA_RULE, message, "correct the value, or the rule in schemas/")


def _range_of(failure: Failure) -> str | None:
    for rule in failure.column.checks if failure.column else ():
        if rule.name == "in_range":
            return "from {min_value} to {max_value}".format_map(rule.statistics)
    return None


def _not_a_number_in_range(failure: Failure, allowed: str) -> Diagnostic:
    subject, text, hint = _subject(failure), failure.text, f"write a whole number {allowed}"
    if text.removeprefix("-").isdecimal():
        message = f"{subject} is {quote(text)}, which is out of range"
        return failure.error(Code.OUT_OF_RANGE, message, hint)
    if not text:
        return failure.error(Code.NOT_A_NUMBER, f"the {subject} is missing", hint)
    message = f"{subject} is {quote(text)}, which is not a whole number"
    return failure.error(Code.NOT_A_NUMBER, message, hint)


def _not_a_choice(failure: Failure, choices: list[str]) -> Diagnostic:
    meant = suggest(failure.text, choices)
    hint = f"did you mean '{meant}'?" if meant else f"write one of: {', '.join(choices)}"
    message = f"{_subject(failure)} cannot be {quote(failure.text)}"
    return failure.error(Code.BAD_VALUE, message, hint)


def _subject(failure: Failure) -> str:
    item = failure.row.get("item")
    return f"{failure.key} for {quote(item)}" if item else failure.key
