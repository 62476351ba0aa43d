"""The names of inputs, and the language tags that tables state."""

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, tuples
from lexiconia.etl.validate.check import Check, Failure, check, each_distinct
from lexiconia.spelling import tags


@check("language_tag")
class LanguageTag(Check):
    """A name is a well-formed BCP 47 tag."""

    def passes(self, names: Column) -> list[object]:
        return each_distinct(names, lambda name: tags.is_well_formed(tags.canonical(name)))

    def explain(self, failure: Failure) -> Diagnostic:
        hint = "name the table by its language: en, pt-BR, sr-Latn, or en-x-kids for an edition"
        if "_" in failure.text:
            hint = f"tags use hyphens, as in {quote(_as_tag(failure.text))}"
        message = f"{quote(failure.text)} is not a BCP 47 language tag"
        return failure.error(Code.BAD_NAME, message, hint)


@check("named_as_stated")
class NamedAsStated(Check):
    """The `language` key of a table agrees with the table's name."""

    def passes(self, rows: pd.DataFrame) -> list[bool]:
        return [_as_tag(stated) == name for stated, name in tuples(rows, "value", "language")]

    def explain(self, failure: Failure) -> Diagnostic:
        stated, name = quote(_as_tag(failure.row["value"])), quote(failure.row["language"])
        message = f"the table says that it is {stated}, but is named {name}"
        return failure.error(Code.BAD_NAME, message, "rename the file, or correct 'language'")


def _as_tag(text: str) -> str:
    return tags.canonical(text.replace("_", "-"))
