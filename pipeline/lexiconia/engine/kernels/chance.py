"""Hashing and seeded chance: SplitMix64, by Steele, Lea and Flood (2014)."""

from lexiconia.engine.kernels.compiling import inlined, kernel, shift_down
from lexiconia.engine.kernels.layout import Game

# Its constants, as signed numbers.
_STEP = 0x9E3779B97F4A7C15 - 2**64
_FIRST = 0xBF58476D1CE4E5B9 - 2**64
_SECOND = 0x94D049BB133111EB - 2**64


@kernel
def mix(value: int) -> int:
    value = (value ^ shift_down(value, 30)) * _FIRST
    value = (value ^ shift_down(value, 27)) * _SECOND
    return value ^ shift_down(value, 31)


@inlined
def seed_game(game: Game, seed: int, number: int) -> None:
    game.random = mix(mix(seed + _STEP) + number * _STEP)


@inlined
def below(game: Game, bound: int) -> int:
    game.random += _STEP
    return shift_down(mix(game.random), 33) * bound >> 31


@kernel
def shuffle_bag(game: Game) -> None:
    for last in range(game.bag_size - 1, 0, -1):
        other = below(game, last + 1)
        game.bag[last], game.bag[other] = game.bag[other], game.bag[last]
