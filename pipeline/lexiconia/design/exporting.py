"""A language and its strategy in the files that other engines read. This needs no Numba."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexiconia.design.derive.proposal import language_name
from lexiconia.engine.limits import tile_numbers
from lexiconia.engine.strategy import Floats, Strategy
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK

# The size of Quackle's win table, which it fills without checking (strategyparameters.cpp).
_QUACKLE_LEADS, _QUACKLE_UNSEEN = range(-300, 301), range(94)
_MAGPIE_LONGEST_LEAVE = 6  # It is built for racks of seven.

QUACKLE_MOST_LETTERS = 55  # Its alphabets have room for no more.


class _Notation(NamedTuple):
    """How a file writes a tile of several characters, and a blank that has no lower case."""

    digraph: str
    caseless_blank: str | None = None  # Without it, such a blank gets a star.


# Quackle's encoder takes the shortest match, so a blank's form must not start with a tile's.
_QUACKLE = _Notation(digraph="|{}|", caseless_blank="[{}]")
_MAGPIE_LEAVES = _Notation(digraph="[{}]")
_MAGPIE_DISTRIBUTION = _Notation(digraph="{}")

Files = dict[str, Iterable[str]]  # The lines of each file, by its path.


@dataclass(frozen=True)
class _Tile:
    """A kind of tile, as one file names it."""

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


def quackle_files(language: Language, strategy: Strategy) -> Files:
    """Give Quackle's alphabet, and its files of tile worths, synergies and chances of winning."""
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
    return {
        f"quackle/alphabets/{tag}.quackle_alphabet": [*alphabet, f"blank\t0\t{blank.count}"],
        f"quackle/strategy/{tag}/worths": worths,
        f"quackle/strategy/{tag}/syn2": synergies,
        f"quackle/strategy/{tag}/bogowin": chances,
    }


def magpie_files(language: Language, strategy: Strategy) -> Files:
    """Give MAGPIE's letter distribution, and its file of the value of every leave."""
    distribution = [
        f"{tile.name},{tile.name_as_blank},{tile.count},{tile.score},{tile.is_vowel:d}"
        for tile in _tiles(language, _MAGPIE_DISTRIBUTION)
    ]
    in_bag = [tile for tile in _tiles(language, _MAGPIE_LEAVES) if tile.count]
    # MAGPIE tells a distribution's language by the start of its name, in English.
    name = re.sub(r"\W+", "_", f"{language_name(language.tag)} {language.tag}").lower()
    return {
        f"magpie/letterdistributions/{name}.csv": distribution,
        f"magpie/lexica/{name}.csv": _leave_lines(in_bag, strategy),
    }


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
        BLANK, BLANK, numbers[BLANK], bag[BLANK], score=0, is_vowel=False, is_consonant=False
    )
    tiles = [blank]
    for letter in language.playable:
        face = language.face(letter)
        form = notation.digraph if len(face) > 1 else "{}"
        as_blank = form.format(letter)  # In lower case, if the script has that.
        if letter == face:
            caseless = notation.caseless_blank or form.format("{}*")
            as_blank = caseless.format(letter)
        tile = _Tile(
            name=form.format(face),
            name_as_blank=as_blank,
            number=numbers[letter],
            count=bag[letter],
            score=language.values[letter],
            is_vowel=letter in language.vowels,
            is_consonant=letter not in language.vowels,
        )
        tiles.append(tile)
    return tiles
