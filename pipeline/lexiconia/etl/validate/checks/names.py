"""The names of inputs, and the language tags that tables state."""

import re

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, tuples
from lexiconia.etl.reference.names import region_exists
from lexiconia.etl.validate.check import Check, Failure, check, each_distinct
from lexiconia.spelling import tags

_REGION = re.compile(r"[a-z]+(?:-[A-Z][a-z]{3})?-([A-Z]{2}|[0-9]{3})(?:-|$)")


@check("language_tag")
class LanguageTag(Check):
    """A name is a well-formed BCP 47 tag."""

    def passes(self, names: Column) -> list[object]:
        return each_distinct(names, lambda name: tags.is_well_formed(tags.canonical(name)))

    def explain(self, failure: Failure) -> Diagnostic:
        hint = "name the table by its language: en, pt-BR, sr-Latn, or en-x-kids for an edition"
        if "_" in failure.text:
            hint = f"tags use hyphens, as in {quote(tags.from_text(failure.text))}"
        message = f"{quote(failure.text)} is not a BCP 47 language tag"
        return failure.error(Code.BAD_NAME, message, hint)


@check("named_as_stated")
class NamedAsStated(Check):
    """The `language` key of a table agrees with the table's name."""

    def passes(self, rows: pd.DataFrame) -> list[bool]:
        return [
            tags.from_text(stated) == name for stated, name in tuples(rows, "value", "language")
        ]

    def explain(self, failure: Failure) -> Diagnostic:
        stated, name = quote(tags.from_text(failure.row["value"])), quote(failure.row["language"])
        message = f"the table says that it is {stated}, but is named {name}"
        return failure.error(Code.BAD_NAME, message, "rename the file, or correct 'language'")


@check("real_region")
class RealRegion(Check):
    """The region in a tag exists, or no browser would ever ask for the table."""

    def passes(self, names: Column) -> list[object]:
        return each_distinct(names, lambda tag: not _region(tag) or region_exists(_region(tag)))

    def explain(self, failure: Failure) -> Diagnostic:
        tag, region = failure.text, _region(failure.text)
        message = f"the region {quote(region)} in {quote(tag)} does not exist"
        hint = f"name the table {tags.primary(tag)}, or use the ISO 3166 code of a country"
        return failure.warning(Code.UNKNOWN_REGION, message, hint)


@check("finds_one_table")
class FindsOneTable(Check):
    """No two tables have the same alias."""

    def passes(self, aliases: pd.DataFrame) -> Column:
        return aliases["language"] == aliases["first_owner"]

    def explain(self, failure: Failure) -> Diagnostic:
        row = failure.row
        message = f"the alias {quote(row['value'])} already finds the table {row['first_owner']}"
        return failure.warning(Code.SHARED_ALIAS, message, "remove it from one of the two")


def _region(tag: str) -> str:
    found = _REGION.match(tag)
    return found[1] if found else ""
