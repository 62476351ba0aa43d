"""A player's tiles, and the words that they make without a board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from numbers import Integral

from lexiconia.errors import ArgumentError, IllegalPlayError, NotationError, WordListError, quote
from lexiconia.scoring.game import Game, expect_game
from lexiconia.scoring.language import Language, expect_language
from lexiconia.scoring.notation import BLANK, THROUGH, Tile, read_tiles, write_tile
from lexiconia.scoring.words.word_list import WordList, expect_word_list


@dataclass(frozen=True)
class RackWord:
    """A word made from a rack. `blanks` are the indexes in `tiles` that a blank stands for."""

    word: str
    tiles: tuple[str, ...]
    blanks: tuple[int, ...]
    score: int

    def to_text(self, language: Language) -> str:
        """The tiles as a play has them, with a blank in lower case: `PIZzA`."""
        laid = (Tile(tile, blank=index in self.blanks) for index, tile in enumerate(self.tiles))
        return "".join(write_tile(tile, language) for tile in laid)


class Rack:
    """The tiles that a player holds, given as a list or as text such as `"QUIZ?"`.

    `?` is a blank. In text, `CH` is one tile if the language has it; spaces or brackets settle any
    doubt. With a `game`, the rack's size is checked and the game's bonus counts.
    """

    def __init__(
        self, tiles: str | Iterable[str], language: Language, game: Game | None = None
    ) -> None:
        expect_language(language)
        if game is not None:
            expect_game(game)
        self.language = language
        self.game = game
        if isinstance(tiles, str):
            self.tiles = read_rack(tiles, language, join_digraphs="[" not in tiles)
        else:
            bracketed = "".join(tile if tile == BLANK else f"[{tile}]" for tile in tiles)
            self.tiles = read_rack(bracketed, language, join_digraphs=False)
        if game and len(self.tiles) > game.rack_size:
            raise NotationError(
                f"the rack has {len(self.tiles)} tiles, but one in {game.id} holds {game.rack_size}"
            )
        self._held = Counter(self.tiles)

    def can_make(self, word: str) -> bool:
        """Whether the rack has the word's tiles, or blanks for those that it lacks."""
        tiles = self.language.spelling.try_split(word)
        if tiles is None:
            return False
        lacking = Counter(tiles) - self._held
        return lacking.total() <= self._held[BLANK]

    def make(self, word: str) -> RackWord:
        """Lay a word out, with blanks only where no real tile is left. Raises IllegalPlayError."""
        return self._make(word, self.language.tiles(word))

    def score(self, word: str) -> int:
        """The points for the word as `make` lays it out. Raises IllegalPlayError."""
        return self.make(word).score

    def best_words(self, words: WordList, limit: int | None = 10) -> list[RackWord]:
        """The words that score most, or all with no `limit`.

        Ties go to the shorter word, then by code point.
        """
        expect_word_list(words)
        if words.language.values != self.language.values:
            raise WordListError(
                f"the word list is for {words.language.tag}, not {self.language.tag}: their tiles "
                "or scores differ; read it with the rack's language, as in "
                "WordList.read(path, rack.language)"
            )
        if limit is not None and (not isinstance(limit, Integral) or limit < 0):
            raise ArgumentError(f"the limit is {limit!r}; give 0 or more, or None for all words")
        best: list[RackWord] = []
        most_bonus = self.game.bonus if self.game else 0
        for word, tiles, ceiling in words.anagrams.within(self._held):
            # Now and then, see whether any word still to come could be among the best.
            if limit is not None and len(best) >= 2 * limit:
                best = _ranked(best)[:limit]
                if not best or ceiling + most_bonus < best[-1].score:
                    break
            best.append(self._make(word, tiles))
        return _ranked(best)[:limit]

    def _make(self, word: str, tiles: tuple[str, ...]) -> RackWord:
        left, values = dict(self._held), self.language.values
        score = self.game.bonus_for(len(tiles)) if self.game else 0
        blanks = []
        for index, tile in enumerate(tiles):
            if left.get(tile):
                left[tile] -= 1
                score += values[tile]
            else:
                blanks.append(index)
        if len(blanks) > self._held[BLANK]:
            lacking = " ".join(self.language.face(tiles[index]) for index in blanks)
            spare = f", and has only {self._held[BLANK]} blank(s)" if self._held[BLANK] else ""
            raise IllegalPlayError(
                "not-on-rack", f"for {quote(word)} the rack lacks {lacking}{spare}"
            )
        return RackWord(word, tiles, tuple(blanks), score)

    def __iter__(self) -> Iterator[str]:
        return iter(self.tiles)

    def __len__(self) -> int:
        return len(self.tiles)

    def __str__(self) -> str:
        return " ".join(map(self.language.face, self.tiles))

    def __repr__(self) -> str:
        return f"<Rack {self}>"


def read_rack(text: str, language: Language, *, join_digraphs: bool) -> tuple[str, ...]:
    """The tiles of a rack such as `QUIZ?`. Case means nothing here: only `?` is a blank."""
    tiles = read_tiles(text, language, join_digraphs=join_digraphs)
    if THROUGH in tiles:
        raise NotationError(f"the rack {quote(text)} has a '.'; write ? for a blank")
    return tuple(tile.letter if isinstance(tile, Tile) else tile for tile in tiles)


def _ranked(words: list[RackWord]) -> list[RackWord]:
    return sorted(words, key=lambda made: (-made.score, len(made.tiles), made.tiles))
