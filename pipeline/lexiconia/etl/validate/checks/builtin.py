"""What to say when one of pandera's own checks or constraints fails."""

import pandera.pandas as pa

from lexiconia.errors import quote, suggest
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.validate.check import Failure


def explain_builtin(failure: Failure, name: str, failed: pa.Check | None) -> Diagnostic:
    """Word the failure of one of pandera's own checks, or of a constraint, which is no Check."""
    if name in ("in_range", "not_nullable") and (allowed := _range_of(failure)):
        return _not_a_number_in_range(failure, allowed)
    if failed and name == "isin":
        return _not_a_choice(failure, [str(x) for x in (failed.statistics or {})["allowed_values"]])
    found = f"{failure.subject} {quote(failure.text)}" if failure.column else "this row"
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
    subject, text, hint = failure.subject, failure.text, f"write a whole number {allowed}"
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
    message = f"{failure.subject} cannot be {quote(failure.text)}"
    return failure.error(Code.BAD_VALUE, message, hint)
