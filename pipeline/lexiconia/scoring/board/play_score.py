"""The score of a play, item by item: each word formed, each premium, and the bonus."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from lexiconia.scoring.game import Game, Premium
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import Square, Tile

Tiles = Mapping[Square, Tile]


@dataclass(frozen=True)
class WordScore:
    """`premiums` are those that counted, as pairs such as `("H8", "2W")`."""

    word: str
    tiles: tuple[str, ...]
    premiums: tuple[tuple[str, str], ...]
    score: int


@dataclass(frozen=True)
class PlayScore:
    """The main word comes first."""

    words: tuple[WordScore, ...]
    bonus: int

    @property
    def total(self) -> int:
        return sum(word.score for word in self.words) + self.bonus

    def __str__(self) -> str:
        items = [
            f"{word.word} {word.score}"
            + "".join(f" ({premium} at {square})" for square, premium in word.premiums)
            for word in self.words
        ]
        return " + ".join(items + [f"bonus {self.bonus}"] * bool(self.bonus)) + f" = {self.total}"


def itemise(new: Tiles, old: Tiles, across: bool, game: Game, language: Language) -> PlayScore:
    """Score new tiles that stand in one unbroken line with the old."""
    tiles = {**old, **new}
    lines = [line_through(min(new), across, tiles)]
    lines += (line_through(square, not across, tiles) for square in sorted(new))
    formed = [line for line in lines if len(line) > 1] or lines[:1]
    words = (_word_score(line, tiles, new, game, language) for line in formed)
    return PlayScore(tuple(words), game.bonus_for(len(new)))


def line_through(square: Square, across: bool, tiles: Tiles) -> list[Square]:
    def onward(direction: int) -> Iterator[Square]:
        at = square
        while (at := at.step(across, direction)) in tiles:
            yield at

    return [*reversed([*onward(-1)]), square, *onward(1)]


def _word_score(
    line: list[Square], tiles: Tiles, new: Tiles, game: Game, language: Language
) -> WordScore:
    premiums = {
        square: game.premiums[square.row][square.column] for square in line if square in new
    }
    if game.word_premiums == "last":
        for square in [square for square in premiums if premiums[square].word > 1][:-1]:
            del premiums[square]
    points = sum(
        language.values[tiles[square].letter] * premiums.get(square, Premium()).letter
        for square in line
        if not tiles[square].blank
    )
    letters = tuple(tiles[square].letter for square in line)
    counted = tuple(
        (str(at), str(premium)) for at, premium in premiums.items() if premium != Premium()
    )
    score = points * math.prod(premium.word for premium in premiums.values())
    return WordScore("".join(letters), letters, counted, score)
