"""The rules of a game, as published from data/games."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lexiconia.errors import ArtifactError, UnknownGameError, quote
from lexiconia.files import artifacts as published
from lexiconia.files import folders
from lexiconia.files.artifacts import Document, require, texts, whole
from lexiconia.files.folders import StrPath
from lexiconia.scoring.notation import Square


class Premium(NamedTuple):
    """What a square multiplies: the letter laid on it, and the words through it."""

    letter: int = 1
    word: int = 1

    def __str__(self) -> str:
        return f"{self.word}W" if self.word > 1 else f"{self.letter}L" if self.letter > 1 else "."


@dataclass(frozen=True)
class Game:
    """Made by `lexiconia.load_game`. A game without a board has no `premiums`."""

    id: str
    name: str
    rack_size: int
    bonus: int
    bonus_tiles: int
    premiums: tuple[tuple[Premium, ...], ...] = field(repr=False)
    start: Square | None
    word_premiums: str
    exchange_minimum: int
    going_out: str
    scoreless_turns: int

    @property
    def height(self) -> int:
        return len(self.premiums)

    @property
    def width(self) -> int:
        return len(self.premiums[0]) if self.premiums else 0

    def bonus_for(self, tiles_played: int) -> int:
        return self.bonus if tiles_played >= self.bonus_tiles else 0


def load_game(name: str, artifacts: StrPath | None = None) -> Game:
    """Open a game's rules, from the folder given or else from Lexiconia's own artifacts."""
    return find_game(name, [Path(artifacts)] if artifacts else [])


def find_game(name: str, roots: Sequence[Path]) -> Game:
    known: list[str] = []
    for root in (*roots, folders.ARTIFACTS):
        known += (names := published.names_in(root / "games"))
        if name.lower() in names:
            return published.read(root / "games" / f"{name.lower()}.json", parse_game)
    if not known:
        raise ArtifactError("no games are published; build them with `make` or `lexiconia build`")
    raise UnknownGameError(f"no game {quote(name)}; the games are {', '.join(sorted(set(known)))}")


def parse_game(document: Document) -> Game:
    board = document["board"] or {"rows": [], "start": None, "word_premiums": "multiply"}
    bonus = document["bonus"] or {"points": 0, "tiles": 0}
    game = Game(
        id=document["id"],
        name=document["name"],
        rack_size=whole(document["rack"], "rack", low=1),
        bonus=whole(bonus["points"], "bonus.points"),
        bonus_tiles=whole(bonus["tiles"], "bonus.tiles"),
        premiums=tuple(tuple(map(_premium, row.split())) for row in texts(board["rows"], "rows")),
        start=board["start"] and Square.parse(board["start"]),
        word_premiums=board["word_premiums"],
        exchange_minimum=whole(document["exchange_minimum"], "exchange_minimum", low=1),
        going_out=document["end"]["going_out"],
        scoreless_turns=whole(document["end"]["scoreless_turns"], "scoreless_turns", 2, 20),
    )
    require(
        all(len(row) == game.width for row in game.premiums), "the board's rows differ in length"
    )
    row, column = game.start or (0, 0)
    require(
        not game.start or (0 <= row < game.height and column < game.width), "start is off the board"
    )
    require(game.word_premiums in ("multiply", "last"), "word_premiums is not known")
    require(game.going_out in ("double", "transfer"), "going_out is not known")
    return game


def _premium(square: str) -> Premium:
    if square == ".":
        return Premium()
    require(len(square) == 2 and square[1] in "LW", f"{square!r} is not a square")
    times = whole(int(square[0]), "a premium", 2, 9)
    return Premium(letter=times) if square[1] == "L" else Premium(word=times)
