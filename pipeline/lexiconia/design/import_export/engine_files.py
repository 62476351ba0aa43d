"""A language, its words and its strategy in the files that other engines read. It needs no Numba.

Words are written as text, which each engine compiles with the alphabet beside it. So the two
cannot number the letters differently.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexiconia.engine.limits import tile_numbers
from lexiconia.engine.strategy import Floats, Strategy
from lexiconia.etl.reference.alphabets import collation_of
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK
from lexiconia.scoring.peer_names import magpie_names
from lexiconia.scoring.words.word_list import WordList

# The size of Quackle's win table, which it fills without checking (strategyparameters.cpp).
_QUACKLE_LEADS, _QUACKLE_UNSEEN = range(-300, 301), range(94)
_MAGPIE_LONGEST_LEAVE = 6  # It is built for racks of seven.
# MAGPIE does not check these two either (letter_distribution_defs.h).
_MAGPIE_MOST_LETTERS = 49
_MAGPIE_LONGEST_NAME = 5  # In bytes.
_SHORTEST_WORD = 2  # MAGPIE refuses a list that has a shorter one, or one that exceeds the board.

QUACKLE_MOST_LETTERS = 55  # Its alphabets have room for no more.


class _Notation(NamedTuple):
    """How a file writes a tile of several characters, and a blank that has no lower case."""

    digraph: str
    caseless_blank: str


# Quackle's encoder takes the shortest match, so a blank's form must not start with a tile's.
_QUACKLE = _Notation(digraph="|{}|", caseless_blank="[{}]")
# MAGPIE puts brackets round the names of its distribution, so its games have our [NY] and [?ש].
_MAGPIE = _Notation(digraph="[{}]", caseless_blank="[?{}]")
_MAGPIE_DISTRIBUTION = _Notation(digraph="{}", caseless_blank="?{}")

Files = dict[str, Iterable[str]]  # The lines of each file, by its path.


@dataclass(frozen=True)
class _Tile:
    """A kind of tile, as one file names it."""

    letter: str
    name: str
    name_as_blank: str
    number: int
    count: int
    score: int
    is_vowel: bool
    is_consonant: bool


class _Leave(NamedTuple):
    """A leave, with all that is needed to value those that are a tile longer."""

    text: str
    value: float  # Of its tiles and pairs, without the balance.
    gains: Floats  # What each kind of tile would add to that.
    kinds: tuple[int, ...]  # Indexes into the kinds of tile, in rising order.
    vowels: int
    consonants: int


def board_words(words: WordList, game: Game) -> list[str]:
    """The words that a game's board can hold, with one character for each tile."""
    lengths = range(max(_SHORTEST_WORD, game.min_length), max(game.height, game.width) + 1)
    return sorted(word for word in words.packed_words if len(word) in lengths)


def quackle_files(language: Language, strategy: Strategy, words: Sequence[str] = ()) -> Files:
    """Give Quackle's alphabet, its files of strategy, and a list of any `board_words`.

    Quackle adds its own term for vowels, so its values of leaves differ from ours.
    """
    blank, *letters = _tiles(language, _QUACKLE)
    in_bag = [tile for tile in (blank, *letters) if tile.count]
    alphabet = [
        f"{tile.name}\t{tile.name_as_blank}\t{tile.score}\t{tile.count}\t{tile.is_vowel:d}"
        for tile in letters
    ]
    worths = (f"{tile.name} {strategy.worth[tile.number]:.2f}" for tile in in_bag)
    synergies = (
        f"{tile.name}{other.name} {strategy.synergy[tile.number, other.number]:.2f}"
        for index, tile in enumerate(in_bag)
        for other in in_bag[index:]
    )
    chances = (
        f"{lead} {unseen} {chance:.6f}"
        for lead in _QUACKLE_LEADS
        for unseen, chance in enumerate(strategy.chance(np.array(lead), np.array(_QUACKLE_UNSEEN)))
    )
    tag = language.tag
    files: Files = {
        f"quackle/alphabets/{tag}.quackle_alphabet": [*alphabet, f"blank\t0\t{blank.count}"],
        f"quackle/strategy/{tag}/worths": worths,
        f"quackle/strategy/{tag}/syn2": synergies,
        f"quackle/strategy/{tag}/bogowin": chances,
        # Without this empty file Quackle may take its English one, which overrules the worths.
        f"quackle/strategy/{tag}/superleaves": [],
    }
    if words:
        files[f"quackle/lexica/{tag}.txt"] = _word_lines(words, language, _QUACKLE)
    return files


def magpie_obstacle(language: Language) -> str | None:
    """Why MAGPIE cannot hold this language's alphabet, if it cannot."""
    _, *letters = _tiles(language, _MAGPIE_DISTRIBUTION)
    if len(letters) > _MAGPIE_MOST_LETTERS:
        return (
            f"{language.tag} has {len(letters)} letters, and MAGPIE takes at most "
            f"{_MAGPIE_MOST_LETTERS}; it needs a table with fewer"
        )
    for tile in letters:
        if max(len(tile.name.encode()), len(tile.name_as_blank.encode())) > _MAGPIE_LONGEST_NAME:
            return (
                f"the tile {tile.name} of {language.tag} or its blank needs more than the "
                f"{_MAGPIE_LONGEST_NAME} bytes that MAGPIE has for a name; it needs a table with "
                "shorter tiles"
            )
    return None


def magpie_files(language: Language, strategy: Strategy, words: Sequence[str] = ()) -> Files:
    """Give MAGPIE's distribution, the value of every leave, and a list of any `board_words`."""
    distribution = [
        f"{tile.name},{tile.name_as_blank},{tile.count},{tile.score},{tile.is_vowel:d}"
        for tile in _tiles(language, _MAGPIE_DISTRIBUTION)
    ]
    in_bag = [tile for tile in _tiles(language, _MAGPIE) if tile.count]
    lexicon, tiles = magpie_names(language.tag)
    files: Files = {
        f"magpie/letterdistributions/{tiles}.csv": distribution,
        f"magpie/lexica/{lexicon}.csv": _leave_lines(in_bag, strategy),
    }
    if words:
        files[f"magpie/lexica/{lexicon}.txt"] = _word_lines(words, language, _MAGPIE)
    return files


def _word_lines(words: Sequence[str], language: Language, notation: _Notation) -> Iterator[str]:
    _, *letters = _tiles(language, notation)
    names = {ord(language.spelling.symbols[tile.letter]): tile.name for tile in letters}
    return (word.translate(names) for word in words)


def _leave_lines(tiles: list[_Tile], strategy: Strategy) -> Iterator[str]:
    """Every leave with its value. There are a million, so each builds on one a tile shorter."""
    numbers = [tile.number for tile in tiles]
    synergy = strategy.synergy[np.ix_(numbers, numbers)]
    balance = strategy.balance.tolist()

    def longer_than(leave: _Leave) -> Iterator[str]:
        text, value, gains, kinds, vowels, consonants = leave
        first = kinds[-1] if kinds else 0  # Tiles are added in order, so each leave comes up once.
        can_grow = len(kinds) + 1 < _MAGPIE_LONGEST_LEAVE
        for kind, gain in enumerate(gains[first:].tolist(), first):
            tile = tiles[kind]
            if kind == first and kinds.count(kind) == tile.count:
                continue
            new_vowels, new_consonants = vowels + tile.is_vowel, consonants + tile.is_consonant
            yield f"{text}{tile.name},{value + gain + balance[new_vowels][new_consonants]:.2f}"
            if can_grow:
                longer = _Leave(
                    text=text + tile.name,
                    value=value + gain,
                    gains=gains + synergy[kind],
                    kinds=(*kinds, kind),
                    vowels=new_vowels,
                    consonants=new_consonants,
                )
                yield from longer_than(longer)

    empty = _Leave("", value=0, gains=strategy.worth[numbers], kinds=(), vowels=0, consonants=0)
    return longer_than(empty)


def _tiles(language: Language, notation: _Notation) -> list[_Tile]:
    """The blank, and then the letters in the order of the alphabet."""
    bag, numbers = full_bag(language), tile_numbers(language)
    blank = _Tile(
        BLANK, BLANK, BLANK, numbers[BLANK], bag[BLANK], score=0, is_vowel=False, is_consonant=False
    )
    tiles = [blank]
    for letter in _letters_in_order(language):
        face = language.face(letter)
        form = notation.digraph if len(face) > 1 else "{}"
        blank_form = notation.caseless_blank if letter == face else form
        tile = _Tile(
            letter=letter,
            name=form.format(face),
            name_as_blank=blank_form.format(letter),
            number=numbers[letter],
            count=bag[letter],
            score=language.values[letter],
            is_vowel=letter in language.vowels,
            is_consonant=letter not in language.vowels,
        )
        tiles.append(tile)
    return tiles


def _letters_in_order(language: Language) -> list[str]:
    """The alphabet, with each letter that only a blank plays where the language sorts it.

    Macondo and wolges number the letters so, and can then read what MAGPIE compiles.
    """
    letters, order = list(language.alphabet), collation_of(language.tag).order
    for extra in language.playable[len(letters) :]:
        later = order[order.index(extra) :] if extra in order else []
        place = next((i for i, letter in enumerate(letters) if letter in later), len(letters))
        letters.insert(place, extra)
    return letters
