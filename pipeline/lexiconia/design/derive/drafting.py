"""The first draft of a language's table: its values from someone's file, and its place."""

from pathlib import Path

from lexiconia.design.derive.proposal import language_name, scored_example
from lexiconia.design.derive.values import stretched
from lexiconia.errors import LexiconiaError
from lexiconia.etl.build import check_table
from lexiconia.etl.diagnostics import Report
from lexiconia.etl.frames import Kind
from lexiconia.files.documents import LanguageDocument


def imported(
    path: Path, tag: str, report: Report, top_score: int | None = None, encoding: str | None = None
) -> LanguageDocument:
    """Read a language from someone's spreadsheet or alphabet file. Its scale may be stretched."""
    tidy = check_table(path, tag, report, encoding)
    documents: dict[str, LanguageDocument] = tidy.documents_of(Kind.TABLE)
    (document,) = documents.values()
    name = language_name(tag) if document["name"] == tag else document["name"]
    document |= {"name": name, "sources": document["sources"] or [path.name]}
    highest = max(document["letters"].values())
    if top_score is None or top_score == highest:
        return document
    if highest <= 1:
        raise LexiconiaError(
            f"no letter of {path} is worth more than 1, so it has no scale to stretch; "
            "leave out --top-score"
        )
    scores = {
        tile: stretched(score, highest, top_score) if score else 0
        for tile, score in document["letters"].items()
    }
    return document | {
        "letters": scores,
        "examples": [scored_example(e["word"], e["tiles"], scores) for e in document["examples"]],
        "independent_sources": None,
        "derived": f"By lexiconia new from {path.name}, with --top-score {top_score}",
    }


def destination(folder: Path, tag: str, *, force: bool) -> Path:
    """Where a language's new table goes. Raises LexiconiaError if it has one already."""
    target = folder / f"{tag}.yaml"
    for path in sorted(folder.glob("*.*")):
        if path.stem.lower() == tag.lower() and not (force and path == target):
            advice = "pass --force to replace it" if path == target else "move it away first"
            raise LexiconiaError(f"{tag} already has a table, {path}; {advice}")
    return target
