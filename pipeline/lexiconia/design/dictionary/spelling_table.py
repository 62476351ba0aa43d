"""The table whose tiles an import spells with: the project's as it is now, or a shipped one."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lexiconia.design.yaml_text import exact_scalar, schema_link
from lexiconia.errors import LexiconiaError, UnknownLanguageError
from lexiconia.etl.build import check
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from lexiconia.etl.frames import FOLDER_OF_KIND, Kind
from lexiconia.files.documents import LanguageDocument
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import load, tag_among
from lexiconia.spelling import tags


@dataclass(frozen=True)
class SpellingTable:
    """A language, and the tag that the project publishes it under."""

    tag: str
    language: Language
    missing_file: Path | None = None  # Where the table belongs, if the project has none yet.

    def extending_text(self, folder: Path) -> str:
        """A table for this folder that takes everything from the shipped one."""
        return f"{schema_link(Kind.TABLE, folder)}extends: {exact_scalar(self.language.tag)}\n"


def find_table(request: str, data: Path, encoding: str | None = None) -> SpellingTable:
    """The table that answers to a tag. Raises FaultyTablesError if the project's has errors."""
    folder = data / FOLDER_OF_KIND[Kind.TABLE]
    documents = _project_tables(request, folder, encoding)
    if tag := tag_among(request, documents):
        return SpellingTable(tag, Language(documents[tag]))
    try:
        return SpellingTable(request, load(request), folder / f"{request}.yaml")
    except UnknownLanguageError as error:
        raise LexiconiaError(
            f"{request} has no table, neither in {folder} nor among those shipped, so its tiles "
            f"are unknown; write one first with `lexiconia new {request}`"
        ) from error


def _project_tables(
    request: str, folder: Path, encoding: str | None
) -> dict[str, LanguageDocument]:
    files = [path for path in sorted(folder.glob("*")) if not path.name.startswith(".")]
    # The language's own files are tried alone first, so that a fault in another stops nothing.
    if own := [path for path in files if tags.from_text(path.stem) == request]:
        with suppress(FaultyTablesError):
            return check(own, Report(), encoding).documents_of(Kind.TABLE)
    return check([folder], Report(), encoding).documents_of(Kind.TABLE) if files else {}
