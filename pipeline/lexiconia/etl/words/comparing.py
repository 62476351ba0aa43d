"""The words that one word graph has and another lacks, found without listing those they share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lexiconia.scoring.words.word_graph import ENDS_WORD, NEXT_RUN, TILE_SHIFT, WordGraph
from lexiconia.scoring.words.written_forms import WrittenForms


class Side(NamedTuple):
    """A graph, the tiles that its numbers stand for, and the stem that removed each inflection."""

    graph: WordGraph
    tiles: Sequence[str]
    forms: WrittenForms | None = None
    removed_by: Mapping[str, str] = {}

    def written(self, words: list[str]) -> list[str]:
        """Words of this graph as they are most often written."""
        return [self.forms.of(word)[0].written for word in words] if self.forms else words

    def nodes_by_tile(self, run: int) -> dict[str, int]:
        """The nodes of the run at this index."""
        nodes = self.graph.run(run)
        if not all(0 < node >> TILE_SHIFT <= len(self.tiles) for node in nodes):
            raise self.graph.damaged("it has a tile that is not stated for it")
        return {self.tiles[(node >> TILE_SHIFT) - 1]: node for node in nodes}


def differing_words(
    old: Side, new: Side, *, unsuggested: bool = False
) -> tuple[list[str], list[str]]:
    """The words, or the unsuggested ones, that were removed and were added, folded and sorted."""
    removed: list[str] = []
    added: list[str] = []
    alike: set[tuple[int, int]] = {(0, 0)}  # Pairs of runs after which the same endings follow.

    def compare(old_run: int, new_run: int, start: str, length: int) -> None:
        if (old_run, new_run) in alike:
            return
        for side, run, found in ((old, old_run, removed), (new, new_run, added)):
            if run and (length >= side.graph.longest or len(found) > side.graph.size):
                raise side.graph.damaged("it does not hold the words that are stated for it")
        differences = len(removed) + len(added)
        old_nodes, new_nodes = old.nodes_by_tile(old_run), new.nodes_by_tile(new_run)
        for tile in old_nodes | new_nodes:
            was, now = old_nodes.get(tile, 0), new_nodes.get(tile, 0)
            if was & ENDS_WORD != now & ENDS_WORD:
                changed = removed if was & ENDS_WORD else added
                changed.append(start + tile)
            compare(was & NEXT_RUN, now & NEXT_RUN, start + tile, length + 1)
        if len(removed) + len(added) == differences:
            alike.add((old_run, new_run))

    if unsuggested:
        compare(old.graph.unsuggested_root or 0, new.graph.unsuggested_root or 0, "", 0)
    else:
        compare(old.graph.root, new.graph.root, "", 0)
    # A change of tiles alone, as from c and h to ch, leaves the word as it was written.
    return sorted(set(removed) - set(added)), sorted(set(added) - set(removed))
