"""Reading a word graph in the KWG format, which docs/artifacts.md describes.

The graph is an array of 32-bit nodes. A node is a tile that may come next, and the nodes that may
come at one point stand together in a *run*. Words are given here as the numbers of their tiles.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from mmap import mmap

from lexiconia.errors import ArtifactError
from lexiconia.files.artifacts import REBUILD

NODE_BYTES = 4
NEXT_RUN = (1 << 22) - 1  # The index of the run that may follow the tile, or 0.
ENDS_RUN = 1 << 22
ENDS_WORD = 1 << 23
TILE_SHIFT = 24  # The top byte is the tile, numbered from 1.
MOST_TILES = 255

_START_TILES, _STARTS_REMEMBERED = 4, 50_000


class WordGraph:
    """The words in the bytes of a KWG file, which are never copied or changed.

    `size` is how many words the file should hold. The runs are stored in order of *height*, the
    most tiles that can follow from them, and `heights` has the index at which each height begins.
    Every walk is limited by these two, so a damaged graph with a cycle raises an error instead of
    hanging.
    """

    def __init__(
        self, content: bytes | mmap | memoryview, size: int, heights: Sequence[int], origin: str
    ) -> None:
        self.content, self.size, self.heights, self.origin = content, size, heights, origin
        self.longest = len(heights)
        if len(content) < 2 * NODE_BYTES or len(content) % NODE_BYTES:
            raise self.damaged("it is cut short")
        self.nodes: Sequence[int] = memoryview(content).cast("I")
        if sys.byteorder == "big":
            self.nodes = swapped = array("I", self.nodes)
            swapped.byteswap()
        self.root = self.nodes[0] & NEXT_RUN
        # The last node has no tile, and points to a second graph: the words that are never
        # suggested. Files from earlier versions have no such node.
        last = self.nodes[-1]
        self.unsuggested_root = None if last >> TILE_SHIFT else last & NEXT_RUN
        self._after_start: dict[bytes, int] = {}

    def follow(self, node: int, tiles: Iterable[int]) -> int:
        """The node that these tiles lead to from a node or a root, or else 0."""
        nodes = self.nodes
        try:
            for tile in tiles:
                if not (index := node & NEXT_RUN):
                    return 0
                while (node := nodes[index]) >> TILE_SHIFT != tile:
                    if node & ENDS_RUN:
                        return 0
                    index += 1
        except IndexError:
            raise self.damaged("a node points beyond its end") from None
        return node

    def has(self, word: bytes) -> bool:
        """Whether these tiles are a word."""
        # The runs near the root are the longest to scan, so cache the node for each 4-tile prefix.
        start = word[:_START_TILES]
        if (node := self._after_start.get(start)) is None:
            node = self.follow(self.root, start)
            if node and len(self._after_start) < _STARTS_REMEMBERED:
                self._after_start[start] = node
        return bool(self.follow(node, word[_START_TILES:]) & ENDS_WORD)

    def run(self, index: int) -> list[int]:
        """The nodes of the run that starts at this index. Index 0 stands for an empty run."""
        if index == 0:
            return []
        nodes = []
        for node in self.nodes[index : index + MOST_TILES]:
            nodes.append(node)
            if node & ENDS_RUN:
                return nodes
        raise self.damaged("a run of nodes has no end")

    def words(self, texts: Sequence[str], root: int | None = None) -> Iterator[str]:
        """Every word, in the order of the tiles' numbers. Tile number n is written `texts[n]`."""
        first = self.run(self.root if root is None else root)
        waiting = [(node, "", 1) for node in reversed(first)]
        found = 0
        while waiting:
            node, before, length = waiting.pop()
            tile, following = node >> TILE_SHIFT, node & NEXT_RUN
            is_sound = 0 < tile < len(texts) and (following or node & ENDS_WORD)
            if not is_sound or length > self.longest or found >= self.size:
                raise self.damaged("it does not hold the words that are stated for it")
            word = before + texts[tile]
            if node & ENDS_WORD:
                found += 1
                yield word
            if following:
                waiting += [(after, word, length + 1) for after in reversed(self.run(following))]

    def changed(
        self, words: Mapping[bytes, bool], unsuggested: Mapping[bytes, bool], size: int
    ) -> "WordGraph":
        """A copy with some words added (True) or removed (False).

        `words` changes the dictionary, and `unsuggested` the words that are never suggested. Each
        run on the path to a changed word is copied to the end of the array. By their place there
        the copies count as the highest runs, so a search never skips them.
        """
        nodes = array("I", bytes(self.content))
        if sys.byteorder == "big":
            nodes.byteswap()

        def rewritten(run: int, changes: list[tuple[bytes, bool]]) -> int:
            by_tile = {node >> TILE_SHIFT: node & ~ENDS_RUN for node in self.run(run)}
            for tile, alike in groupby(changes, key=lambda change: change[0][0]):
                node = by_tile.get(tile, tile << TILE_SHIFT)
                rests = {word[1:]: is_held for word, is_held in alike}
                if b"" in rests:
                    node = node | ENDS_WORD if rests.pop(b"") else node & ~ENDS_WORD
                if rests:
                    node = node & ~NEXT_RUN | rewritten(node & NEXT_RUN, list(rests.items()))
                by_tile[tile] = node
            kept = [node for _, node in sorted(by_tile.items()) if node & (ENDS_WORD | NEXT_RUN)]
            if not kept:
                return 0
            nodes.extend([*kept[:-1], kept[-1] | ENDS_RUN])
            return len(nodes) - len(kept)

        nodes[0] = ENDS_RUN | rewritten(self.root, sorted(words.items()))
        nodes.append(ENDS_RUN | rewritten(self.unsuggested_root or 0, sorted(unsuggested.items())))
        if len(nodes) > NEXT_RUN:
            raise self.damaged("its changes do not fit into a word graph")
        if sys.byteorder == "big":
            nodes.byteswap()
        longer = max(map(len, words), default=0) - self.longest
        heights = [*self.heights, *[len(self.nodes)] * longer]
        return WordGraph(nodes.tobytes(), size, heights, self.origin)

    def damaged(self, cause: str) -> ArtifactError:
        """The error for a graph that turns out to be damaged."""
        return ArtifactError(f"{self.origin} is damaged ({cause}); {REBUILD}")

    def __reduce__(self) -> tuple[type["WordGraph"], tuple[bytes, int, Sequence[int], str]]:
        return WordGraph, (bytes(self.content), self.size, self.heights, self.origin)
