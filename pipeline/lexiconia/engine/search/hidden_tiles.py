"""The tiles that the player on turn cannot see: those in the bag and on the opponent's rack."""

from collections.abc import Sequence
from typing import Any

from lexiconia.engine.compiled_game import CompiledGame, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.records import clone


def unseen_tiles(state: layout.GameState) -> list[int]:
    """List the numbers of the unseen tiles, in order."""
    bag: Any = state.bag
    return sorted([*bag[: state.bag_size].tolist(), *tiles_in(state.racks[1 - state.turn])])


def with_bag(
    compiled: CompiledGame, state: layout.GameState, bag: Sequence[int]
) -> layout.GameState:
    """Copy a state, with these unseen tiles in the bag and the others on the opponent's rack."""
    theirs = unseen_tiles(state)
    for tile in bag:
        theirs.remove(tile)
    dealt = clone(state)
    compiled.fill_rack(dealt.racks[1 - state.turn], theirs)
    dealt.random = 0
    dealt.bag[:] = 0
    dealt.bag[: len(bag)] = bag
    return dealt


def as_seen(compiled: CompiledGame, state: layout.GameState) -> layout.GameState:
    """Copy a state, with no trace of which unseen tiles are where. Searches start from this."""
    return with_bag(compiled, state, unseen_tiles(state)[: state.bag_size])
