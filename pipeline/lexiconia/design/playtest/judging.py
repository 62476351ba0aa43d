"""From a playtest's figures to what is wrong with the table, or worth a designer's thought."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from lexiconia.design.playtest.measuring import Playtest
from lexiconia.design.playtest.tile_worth import GAMES_A_TILE, TileResult
from lexiconia.engine.estimate import Estimate

# A tile's worth, as a share of the mean score, from which it is worth remarking on.
_REMARKABLE_IN_A_DEAL, _REMARKABLE_ON_A_BOARD = 0.08, 0.015
_DOMINANT = 0.5  # One letter's share of all the luck between letters.
_VOWEL_GAP = 1.5  # The factor by which the bag's share of vowels may be off that of the words.
_MANY_POOR_RACKS = 0.1
_OFTEN_STUCK = 0.15


@dataclass(frozen=True)
class Finding:
    """Something that stands out in a playtest.

    A fault is something that no sound table shows; the others are for the designer to weigh.
    """

    code: str
    tiles: list[str]
    message: str
    is_fault: bool = False


def findings(result: Playtest) -> list[Finding]:
    """List what stands out: first about the bag as a whole, then about single letters."""
    about_the_bag = [*_vowel_findings(result), *_rack_findings(result)]
    if math.isnan(result.luck.value):
        needed = GAMES_A_TILE * len(result.tiles)
        text = f"too few games to judge tiles by; play at least {needed}, and better thousands"
        return [Finding("too-few-games", [], text), *about_the_bag]
    return [*about_the_bag, *_letter_findings(result)]


def _letter_findings(result: Playtest) -> list[Finding]:
    letters = sorted(result.letters, key=lambda tile: -abs(tile.worth.value))
    bar = result.scale * (_REMARKABLE_ON_A_BOARD if result.has_board else _REMARKABLE_IN_A_DEAL)
    all_luck = sum(tile.count * tile.worth.value**2 for tile in letters)

    high = [tile for tile in letters if tile.worth.low > bar]
    dominant = [tile for tile in high if tile.count * tile.worth.low**2 > _DOMINANT * all_luck]
    over = [tile for tile in high if tile not in dominant]
    under = [tile for tile in letters if tile.worth.high < -bar]
    stuck = [tile for tile in letters if result.has_board and tile.unused.low > _OFTEN_STUCK]

    def about(tiles: list[TileResult], code: str, text: str, *, is_fault: bool = False) -> Finding:
        names = [tile.tile for tile in tiles]
        faces = " ".join(map(result.language.face, names))
        return Finding(code, names, f"{faces}: {text}", is_fault)

    found = [
        about(
            dominant,
            "dominant-tile",
            "over-priced; most of the luck lies in drawing it",
            is_fault=True,
        ),
        about(over, "over-priced", "over-priced; worth much more than an average tile"),
        about(under, "under-priced", "under-priced; worth much less than an average tile"),
        about(stuck, "often-stuck", "often left on a rack at the end"),
    ]
    return [finding for finding in found if finding.tiles]


def _vowel_findings(result: Playtest) -> Iterator[Finding]:
    vowels = result.language.vowels
    in_bag = sum(tile.count for tile in result.letters if tile.tile in vowels)
    share, needed = in_bag / sum(tile.count for tile in result.letters), result.words_vowels
    if vowels and not needed / _VOWEL_GAP < share < needed * _VOWEL_GAP:
        word = "few" if share < needed else "many"
        text = f"too {word} vowels: {share:.0%} of the bag's letters, against {needed:.0%} in words"
        yield Finding(f"too-{word}-vowels", list(vowels), text, is_fault=True)


def _rack_findings(result: Playtest) -> Iterator[Finding]:
    if result.has_board:
        return
    poor = Estimate.of(result.samples["poor_rate"] | result.samples["no_word_rate"])
    if poor.low > _MANY_POOR_RACKS:
        text = f"{poor.value:.0%} of racks make no word or only a short one"
        yield Finding("poor-racks", [], f"{text}; check the bag and the word list", is_fault=True)
