"""The rules of a game, as published from data/games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lexiconia.errors import ArtifactError, UnknownGameError, expect, quote
from lexiconia.files import folders
from lexiconia.files.artifacts import names_in, read, require, short_hash, texts, whole
from lexiconia.files.documents import BoardSection, BonusSection, GameDocument
from lexiconia.files.folders import StrPath
from lexiconia.scoring.notation import Square
from lexiconia.scoring.versions import Versions, latest_releases, never_released, read_version

_NO_BOARD = BoardSection(start=None, word_premiums="multiply", rows=[])
_NO_BONUS = BonusSection(points=0, tiles=0)


class Premium(NamedTuple):
    """What a square multiplies: the letter laid on it, and the words through it."""

    letter: int = 1
    word: int = 1

    def __str__(self) -> str:
        if self.word > 1:
            return f"{self.word}W"
        if self.letter > 1:
            return f"{self.letter}L"
        return "."


@dataclass(frozen=True)
class Game:
    """A set of rules: the rack, the shortest word, the bonuses, the board and the ending.

    `lexiconia.load_game` makes one. A game without a board has no `premiums`. `length_bonuses` are
    pairs of a number of tiles and its points, the shortest first. A game with a rule for deals
    stores the `vowels` of each language by tag, so that a released game deals the same after a
    table's vowels are edited.
    """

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
    min_length: int = 1
    length_bonuses: tuple[tuple[int, int], ...] = ()
    min_vowels: int = 0
    min_consonants: int = 0
    vowels: tuple[tuple[str, tuple[str, ...]], ...] = field(default=(), repr=False)

    @property
    def has_a_deal_rule(self) -> bool:
        """Whether a rack must have some vowels or consonants."""
        return bool(self.min_vowels or self.min_consonants)

    @property
    def height(self) -> int:
        """The number of rows, which is 0 without a board."""
        return len(self.premiums)

    @property
    def width(self) -> int:
        """The number of columns, which is 0 without a board."""
        return len(self.premiums[0]) if self.premiums else 0

    @property
    def fingerprint(self) -> str:
        """A short hash of all the rules, which identifies this version. The name is not hashed.

        Servers store fingerprints, so existing ones must not change. Hash a new rule only for the
        games that use it.
        """
        bonuses = [self.bonus_for(tiles) for tiles in range(1, self.rack_size + 1)]
        board = [self.premiums, self.start, self.word_premiums] if self.premiums else None
        ending = [self.going_out, self.scoreless_turns]
        rules = [self.rack_size, self.min_length, bonuses, board, self.exchange_minimum, ending]
        if self.has_a_deal_rule:
            rules.append([self.min_vowels, self.min_consonants, self.vowels])
        return short_hash(rules)

    def has_square(self, square: Square) -> bool:
        """Whether the square is on the board."""
        return 0 <= square.row < self.height and 0 <= square.column < self.width

    def bonus_for(self, tiles_played: int) -> int:
        """The points that playing this many tiles at once earns, which may be 0.

        They are the bonus, plus the entry of `length_bonuses` with the greatest length reached.
        """
        bonus = self.bonus if tiles_played >= self.bonus_tiles else 0
        for length, points in reversed(self.length_bonuses):
            if tiles_played >= length:
                return bonus + points
        return bonus


def expect_game(value: object) -> None:
    """Raise ArgumentError unless the value is a Game. Callers often pass a name by mistake."""
    expect(value, Game, "a Game, such as lexiconia.load_game('classic')")


def load_game(
    name: str,
    artifacts: StrPath | None = None,
    fingerprint: str | None = None,
    *,
    released: bool = False,
) -> Game:
    """Open a game's rules, from the folder given or else from Lexiconia's own artifacts.

    A `fingerprint` selects that version. With `released`, only released versions are considered,
    and the default is the latest.
    """
    expect(name, str, "a game's name, such as 'classic'")
    roots = [Path(artifacts), folders.ARTIFACTS] if artifacts else [folders.ARTIFACTS]
    if fingerprint is None and not released:
        return find_game(name, roots)
    if fingerprint is None:
        latest = latest_releases(roots[0]).games
        if (fingerprint := latest.get(name.lower())) is None:
            raise UnknownGameError(never_released(name, roots[0], latest))
    if not released:
        with suppress(UnknownGameError):  # A game that is no longer current may have releases.
            current = find_game(name, roots)
            if current.fingerprint == fingerprint:
                return current
    versions = Versions(roots, folders.GAMES, [name.lower()], released=released)
    if path := versions.find(fingerprint):
        return read_version(path, parse_game)
    raise UnknownGameError(versions.why_not_found(name, fingerprint))


def find_game(name: str, roots: Sequence[Path]) -> Game:
    """Open a game from the first of the folders that has it, or else Lexiconia's own."""
    known: set[str] = set()
    for root in (*roots, folders.ARTIFACTS):
        names = names_in(root / folders.GAMES)
        if name.lower() in names:
            return read(root / folders.GAMES / f"{name.lower()}.json", parse_game)
        known.update(names)
    if not known:
        raise ArtifactError("no games are published; build them with `make` or `lexiconia build`")
    raise UnknownGameError(f"no game {quote(name)}; the games are {', '.join(sorted(known))}")


def parse_game(document: GameDocument) -> Game:
    """Make a Game from its published document. Raises ValueError if the document is invalid."""
    board = document["board"] or _NO_BOARD
    bonus = document["bonus"] or _NO_BONUS
    end, vowels = document["end"], document.get("vowels", {})
    game = Game(
        id=document["id"],
        name=document["name"],
        rack_size=whole(document["rack"], "rack", low=1),
        bonus=whole(bonus["points"], "bonus.points"),
        bonus_tiles=whole(bonus["tiles"], "bonus.tiles"),
        premiums=tuple(tuple(map(_premium, row.split())) for row in texts(board["rows"], "rows")),
        start=Square.parse(board["start"]) if board["start"] else None,
        word_premiums=board["word_premiums"],
        exchange_minimum=whole(document["exchange_minimum"], "exchange_minimum", low=1),
        going_out=end["going_out"],
        scoreless_turns=whole(end["scoreless_turns"], "scoreless_turns", low=2, high=20),
        min_length=whole(document.get("min_length", 1), "min_length", low=1),
        length_bonuses=_length_bonuses(document.get("length_bonuses", {})),
        min_vowels=whole(document.get("min_vowels", 0), "min_vowels"),
        min_consonants=whole(document.get("min_consonants", 0), "min_consonants"),
        vowels=tuple((tag, tuple(sorted(texts(vowels[tag], "vowels")))) for tag in sorted(vowels)),
    )
    is_rectangle = all(len(row) == game.width for row in game.premiums)
    require(is_rectangle, "the board's rows differ in length")
    require(game.start is None or game.has_square(game.start), "start is off the board")
    require(game.word_premiums in ("multiply", "last"), "word_premiums is not known")
    require(game.going_out in ("double", "transfer"), "going_out is not known")
    return game


def _length_bonuses(section: Mapping[str, int]) -> tuple[tuple[int, int], ...]:
    by_length = {
        whole(int(length), "a length in length_bonuses", low=1): whole(points, "a length's bonus")
        for length, points in section.items()
    }
    require(len(by_length) == len(section), "length_bonuses has a length twice")
    return tuple(sorted(by_length.items()))


def _premium(square: str) -> Premium:
    """Read a square of a board's row: `.`, or a premium such as `2L` or `3W`."""
    if square == ".":
        return Premium()
    require(len(square) == 2 and square.endswith(("L", "W")), f"{square!r} is not a square")
    times = whole(int(square[0]), "a premium", low=2, high=9)
    return Premium(letter=times) if square.endswith("L") else Premium(word=times)
