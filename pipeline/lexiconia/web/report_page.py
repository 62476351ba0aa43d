"""The report page: one static file that needs nothing else. Jinja escapes all text from tables."""

import unicodedata
from collections.abc import Iterable, Iterator

from lexiconia.files.artifacts import Document
from lexiconia.scoring.notation import Square
from lexiconia.spelling import casing
from lexiconia.spelling.tags import RIGHT_TO_LEFT
from lexiconia.web.plots import Point, scatter
from lexiconia.web.rendering import SHARED_TEMPLATES, render


def report_page(languages: Iterable[Document], games: Iterable[Document]) -> str:
    views = sorted(map(language_view, languages), key=lambda view: (view["name"], view["tag"]))
    boards = [
        game
        | {
            "start": game["board"]
            and game["board"]["start"]
            and Square.parse(game["board"]["start"])
        }
        for game in games
    ]
    return render(SHARED_TEMPLATES / "index.html", languages=views, games=boards)


def language_view(language: Document) -> Document:
    letters, counts = language["letters"], language["counts"] or {}
    faces = {tile: _shown(casing.face(tile, language["spelling"]["case"])) for tile in letters}
    points = [Point(counts[t], letters[t], faces[t]) for t in language["alphabet"] if counts.get(t)]
    return language | {
        "faces": faces,
        "tiles": [(faces[t], letters[t], counts.get(t)) for t in language["alphabet"]],
        "direction": "rtl" if language["script"] in RIGHT_TO_LEFT else "ltr",
        "bag": sum(counts.values()) + language["blanks"] if counts else 0,
        "points": sum(letters[tile] * count for tile, count in counts.items()),
        "vowel_tiles": sum(counts.get(tile, 0) for tile in language["vowels"]),
        "plot": scatter(points, "count", "value") if points else None,
        "rules": list(_rules(language["spelling"])),
        "standing": _standing(language),
    }


def _standing(language: Document) -> tuple[str, str]:
    """A style and a label for how well the values are confirmed."""
    agreeing = language["independent_sources"] or 0
    if language["derived"]:
        return "derived", "derived from frequency"
    if agreeing > 1:
        return "confirmed", f"{agreeing} independent sources"
    return "single", "one source" if agreeing or language["sources"] else "no source given"


def _rules(spelling: Document) -> Iterator[str]:
    def listed(texts: Iterable[str]) -> str:
        return ", ".join(map(_isolated, texts))

    if spelling["case"] == casing.DOTTED_I:
        yield "I is the capital of ı, and İ of i."
    if spelling["case"] == casing.SIGNIFICANT:
        yield "Capitals and small letters are different tiles."
    if spelling["marks"] == "ignored":
        but = f", except on {listed(spelling['distinct'])}" if spelling["distinct"] else ""
        yield f"Marks are dropped unless the marked letter is a tile{but}."
    else:
        yield "A marked letter needs a tile of its own."
    if spelling["syllables"] == "split":
        yield "Syllables are split into letters."
    if replace := spelling["replace"]:
        yield "Played as: " + ", ".join(
            f"{_isolated(a)} → {_isolated(b)}" for a, b in replace.items()
        )
    if spelling["ignore"]:
        yield f"Take no tile: {listed(spelling['ignore'])}"
    if spelling["breaks"]:
        yield f"Not a digraph in: {listed(spelling['breaks'])}"


def _isolated(text: str) -> str:
    """So that right-to-left letters do not reorder the sentence around them."""
    return f"\N{FIRST STRONG ISOLATE}{_shown(text)}\N{POP DIRECTIONAL ISOLATE}"


def _shown(text: str) -> str:
    if not text.isprintable():
        return " ".join(f"U+{ord(character):04X}" for character in text)
    is_mark = text and unicodedata.category(text[0]).startswith("M")
    return f"\N{DOTTED CIRCLE}{text}" if is_mark else text
