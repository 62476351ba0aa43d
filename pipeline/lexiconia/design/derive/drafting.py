"""Writing a language's table: complete, commented, and checked before it is saved."""

from collections.abc import Iterator
from pathlib import Path

from lexiconia.design.derive.proposal import language_name
from lexiconia.design.yaml_text import flow, scalar
from lexiconia.errors import LexiconiaError
from lexiconia.etl.build import check_table
from lexiconia.etl.diagnostics import Report
from lexiconia.etl.frames import Kind
from lexiconia.files.artifacts import Document
from lexiconia.files.writing import replacing
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import SpellingRules


def imported(path: Path, tag: str, report: Report) -> Document:
    """A language from someone's spreadsheet or alphabet file."""
    document: Document = check_table(path, tag, report).documents_of(Kind.TABLE).popitem()[1]
    name = language_name(tag) if document["name"] == tag else document["name"]
    return document | {"name": name, "sources": document["sources"] or [path.name]}


def destination(folder: Path, tag: str, force: bool) -> Path:
    target = folder / f"{tag}.yaml"
    for path in sorted(folder.glob("*.*")):
        if path.stem.lower() == tag.lower() and not (force and path == target):
            advice = "pass --force to replace it" if path == target else "move it away first"
            raise LexiconiaError(f"{tag} already has a table, {path}; {advice}")
    return target


def save(text: str, target: Path, report: Report) -> None:
    with replacing(target) as draft:
        draft.write_bytes(text.encode())
        check_table(draft, target.stem, report)


def table_text(language: Document, set_aside: dict[str, list[str]]) -> str:
    return "".join(f"{line}\n" for line in _lines(language, set_aside))


def _lines(language: Document, set_aside: dict[str, list[str]]) -> Iterator[str]:
    letters, counts, alphabet = language["letters"], language["counts"], language["alphabet"]

    def face(tile: str) -> str:
        return scalar(casing.face(tile, language["spelling"]["case"]))

    yield "# yaml-language-server: $schema=../../schemas/table.schema.json"
    yield f"name: {scalar(language['name'])}"
    if language["aliases"]:
        yield flow("aliases: [", map(scalar, language["aliases"]), "]")
    yield "source:"
    yield from (f"  - {scalar(source)}" for source in language["sources"])
    for key in ("independent_sources", "derived", "caveat"):
        if language[key]:
            yield f"{key}: {scalar(str(language[key]))}"
    yield "\n# Letters by score. A digraph is written together, as in CH."
    yield "scores:"
    for score in sorted(set(letters.values())):
        yield flow(f"  {score}: [", (face(t) for t in alphabet if letters[t] == score), "]")
    for reason, strays in set_aside.items():
        yield f"# Set aside as {reason}: {listed(strays)}"
    if counts:
        yield "\n# The bag. After changing a score or a count, update the totals."
        yield flow("counts: {", (f"{face(tile)}: {counts[tile]}" for tile in alphabet), "}")
        yield f"blanks: {language['blanks']}"
        points = sum(letters[tile] * count for tile, count in counts.items())
        yield f"totals: {{tiles: {sum(counts.values()) + language['blanks']}, points: {points}}}"
    yield "\n# Check the order and the vowels: both may be guesses."
    yield flow("alphabet: [", map(face, alphabet), "]")
    yield flow("vowels: [", map(face, language["vowels"]), "]")
    yield "\n# How words become tiles. With `marks: ignored`, an é that has no tile is played as e."
    yield "spelling:"
    for key, value in language["spelling"].items():
        if isinstance(value, dict) and value:
            yield flow(f"  {key}: {{", (f"{scalar(k)}: {scalar(v)}" for k, v in value.items()), "}")
        elif isinstance(value, list | tuple) and value:
            yield flow(f"  {key}: [", map(scalar, value), "]")
        elif isinstance(value, str) and (key == "marks" or value != getattr(SpellingRules, key)):
            yield f"  {key}: {value}"
    yield "\n# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`."
    yield "examples:"
    for example in language["examples"]:
        yield f"  {scalar(example['word'])}: {scalar(' '.join(example['tiles']))}"


def listed(letters: list[str], limit: int = 30) -> str:
    more = f" and {len(letters) - limit} more" if len(letters) > limit else ""
    return " ".join(letters[:limit]) + more
