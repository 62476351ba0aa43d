"""What the card of one language shows, worked out for the template `language.html`."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from lexiconia.files.documents import LanguageDocument
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import SpellingRules
from lexiconia.spelling.tags import RIGHT_TO_LEFT
from lexiconia.web.plots import Point, scatter


class ShownTile(NamedTuple):
    """A tile as the card draws it. Without a bag it has no number in the bag."""

    face: str
    score: int
    in_bag: int | None


class Standing(NamedTuple):
    """A badge that says how well a language's values are confirmed. `style` is its CSS class."""

    style: str
    label: str


@dataclass(frozen=True)
class LanguageCard:
    """A published language, with the figures and sentences that its card adds."""

    language: LanguageDocument
    standing: Standing
    direction: str
    tiles: dict[str, ShownTile]  # In the order of the alphabet.
    bag_size: int
    bag_points: int
    vowels_in_bag: int
    plot: Markup | None
    spelling_notes: list[str]


def language_card(language: LanguageDocument) -> LanguageCard:
    """Work out the card of a language."""
    scores, counts = language["letters"], language["counts"] or {}
    rules = SpellingRules(**language["spelling"])
    tiles = {
        tile: ShownTile(_shown(casing.face(tile, rules.case)), scores[tile], counts.get(tile))
        for tile in language["alphabet"]
    }
    points = [Point(tile.in_bag, tile.score, tile.face) for tile in tiles.values() if tile.in_bag]
    return LanguageCard(
        language=language,
        standing=_standing(language),
        direction="rtl" if language["script"] in RIGHT_TO_LEFT else "ltr",
        tiles=tiles,
        bag_size=sum(counts.values()) + language["blanks"] if counts else 0,
        bag_points=sum(scores[tile] * count for tile, count in counts.items()),
        vowels_in_bag=sum(counts.get(tile, 0) for tile in language["vowels"]),
        plot=scatter(points, "count", "value") if points else None,
        spelling_notes=list(_spelling_notes(rules)),
    )


def _standing(language: LanguageDocument) -> Standing:
    agreeing = language["independent_sources"] or 0
    if language["derived"]:
        return Standing("derived", "derived from frequency")
    if agreeing > 1:
        return Standing("confirmed", f"{agreeing} independent sources")
    if agreeing or language["sources"]:
        return Standing("single", "one source")
    return Standing("single", "no source given")


def _spelling_notes(rules: SpellingRules) -> Iterator[str]:
    if rules.case == casing.DOTTED_I:
        yield "I is the capital of ı, and İ of i."
    if rules.case == casing.SIGNIFICANT:
        yield "Capitals and small letters are different tiles."
    if rules.ignores_marks:
        exceptions = f", except on {_listed(rules.distinct)}" if rules.distinct else ""
        yield f"Marks are dropped unless the marked letter is a tile{exceptions}."
    else:
        yield "A marked letter needs a tile of its own."
    if rules.splits_syllables:
        yield "Syllables are split into letters."
    if rules.replace:
        pairs = (f"{_isolated(old)} → {_isolated(new)}" for old, new in rules.replace.items())
        yield f"Played as: {', '.join(pairs)}"
    if rules.ignore:
        yield f"Take no tile: {_listed(rules.ignore)}"
    if rules.blank_only:
        yield f"Only a blank can play: {_listed(rules.blank_only)}"
    if rules.breaks:
        yield f"Not a digraph in: {_listed(rules.breaks)}"


def _listed(texts: Iterable[str]) -> str:
    return ", ".join(map(_isolated, texts))


def _isolated(text: str) -> str:
    """Wrap a text so that right-to-left letters do not reorder the sentence around them."""
    return f"\N{FIRST STRONG ISOLATE}{_shown(text)}\N{POP DIRECTIONAL ISOLATE}"


def _shown(text: str) -> str:
    """Make a text visible: a joiner by its code point, and a lone mark on a dotted circle."""
    if not text.isprintable():
        return " ".join(f"U+{ord(character):04X}" for character in text)
    is_mark = text and unicodedata.category(text[0]).startswith("M")
    return f"\N{DOTTED CIRCLE}{text}" if is_mark else text
