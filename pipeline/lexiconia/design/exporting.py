"""A language and its strategy in the files that other engines read."""

import re
from collections.abc import Iterator

import numpy as np

from lexiconia.design.derive.proposal import language_name
from lexiconia.engine.compiled_game import tile_numbers
from lexiconia.engine.kernels.layout import USUAL_LEAVE
from lexiconia.engine.strategy import Floats, Strategy
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK

# The size of Quackle's win table, which it fills without checking (strategyparameters.cpp).
_QUACKLE_LEADS, _QUACKLE_UNSEEN = range(-300, 301), range(94)

Files = dict[str, Iterator[str]]


def quackle_files(language: Language, strategy: Strategy) -> Files:
    numbers, tiles = tile_numbers(language), _tiles_in_bag(language)
    names = {tile: _name(tile, language, "||") for tile in tiles}
    rows = (
        f"{a}\t{b}\t{score}\t{count}\t{vowel}"
        for a, b, count, score, vowel in _rows(language, "||")
    )
    unseen = np.array(_QUACKLE_UNSEEN)
    return {
        f"quackle/alphabets/{language.tag}.quackle_alphabet": iter(
            [*rows, f"blank\t0\t{language.blanks}"]
        ),
        f"quackle/strategy/{language.tag}/worths": (
            f"{names[tile]} {strategy.worth[numbers[tile]]:.2f}" for tile in tiles
        ),
        f"quackle/strategy/{language.tag}/syn2": (
            f"{names[tile]}{names[other]} {strategy.synergy[numbers[tile], numbers[other]]:.2f}"
            for index, tile in enumerate(tiles)
            for other in tiles[index:]
        ),
        f"quackle/strategy/{language.tag}/bogowin": (
            f"{lead} {count} {chance:.6f}"
            for lead in _QUACKLE_LEADS
            for count, chance in enumerate(strategy.chance(np.array(lead), unseen))
        ),
    }


def magpie_files(language: Language, strategy: Strategy) -> Files:
    rows = (",".join(map(str, row)) for row in _rows(language, ""))
    # MAGPIE tells a distribution's language by the start of its name, in English.
    name = re.sub(r"\W+", "_", f"{language_name(language.tag)} {language.tag}").lower()
    return {
        f"magpie/letterdistributions/{name}.csv": iter([f"?,?,{language.blanks},0,0", *rows]),
        f"magpie/lexica/{name}.csv": _leaves(language, strategy),
    }


def _leaves(language: Language, strategy: Strategy) -> Iterator[str]:
    """Every leave of a seven-tile rack, each built on the one that is a tile shorter."""
    bag, numbers, tiles = full_bag(language), tile_numbers(language), _tiles_in_bag(language)
    order = [numbers[tile] for tile in tiles]
    synergy, balance = strategy.synergy[np.ix_(order, order)], strategy.balance.tolist()
    kinds = [
        (_name(t, language, "[]"), bag[t], t in language.vowels, t not in (*language.vowels, BLANK))
        for t in tiles
    ]

    def extend(
        text: str,
        value: float,
        gains: Floats,
        last: int,
        run: int,
        size: int,
        vowels: int,
        consonants: int,
    ) -> Iterator[str]:
        for index, gain in enumerate(gains[last:].tolist(), last):
            name, count, is_vowel, is_consonant = kinds[index]
            if (copies := run + 1 if index == last else 1) <= count:
                shape = vowels + is_vowel, consonants + is_consonant
                yield f"{text}{name},{value + gain + balance[shape[0]][shape[1]]:.2f}"
                if size < USUAL_LEAVE:
                    yield from extend(
                        text + name,
                        value + gain,
                        gains + synergy[index],
                        index,
                        copies,
                        size + 1,
                        *shape,
                    )

    return extend("", 0, strategy.worth[order], 0, 0, 1, 0, 0)


def _tiles_in_bag(language: Language) -> list[str]:
    bag = full_bag(language)
    return [tile for tile in (BLANK, *language.alphabet) if bag[tile]]


def _rows(language: Language, brackets: str) -> Iterator[tuple[str, str, int, int, int]]:
    """Tile, blank form, count, score and vowel. Without a lower case, a blank has a star."""
    bag = full_bag(language)
    for tile in language.alphabet:
        name = _name(tile, language, brackets)
        blank = name.replace(face := language.face(tile), tile if face != tile else f"{tile}*")
        yield name, blank, bag[tile], language.values[tile], int(tile in language.vowels)


def _name(tile: str, language: Language, brackets: str) -> str:
    face = language.face(tile)
    return face if len(face) == 1 or not brackets else f"{brackets[0]}{face}{brackets[1]}"
