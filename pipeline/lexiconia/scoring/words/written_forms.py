"""Reading `words/<tag>.forms`: how a dictionary's words are written, and which are common.

It holds each spelling that is common, differs from its tiles, or shares them with another:

1. The length of the header, as a little-endian 32-bit number.
2. The header, in JSON: `format`; `graph`, the fingerprint of the graph that it belongs to;
   `common`; and `pieces`. A piece is a bit of written text and what it is played as: `["É", "e"]`.
3. A word graph with bytes for tiles, whose indexes count from its own start. Each of its words is a
   series of numbers in UTF-8, which the constants below explain.

To spell a word, follow each piece that is played as what comes next in its tiles. If none leads to
an end, the word is written as its tiles and is not common.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from mmap import mmap
from typing import Any, NamedTuple

from lexiconia.errors import ArtifactError
from lexiconia.files.artifacts import REBUILD, short_hash
from lexiconia.scoring.words.word_graph import ENDS_WORD, WordGraph

FORMS_SUFFIX = ".forms"
LENGTH_BYTES = 4  # The file starts with the length of its header.
# In the graph, a spelling is its pieces (numbered from FIRST_PIECE), then LESS_USED once for each
# commoner spelling of the same tiles, then COMMON if it is a common word.
COMMON, LESS_USED, FIRST_PIECE = 1, 2, 3

_STARTS_REMEMBERED = 1024

Changes = Mapping[str, list[list[Any]]]


class Form(NamedTuple):
    """One spelling of some tiles. The commonest has the `rank` 0."""

    rank: int
    written: str
    is_common: bool


def forms_fingerprint(content: bytes | mmap) -> str:
    """The hash by which a description names its file of forms."""
    return short_hash([hashlib.sha256(content).hexdigest()])


class WrittenForms:
    """The bytes of a file of forms. They are parsed on first use, which judging words never needs.

    `changes` has the words whose spellings in a released version differ from the shared file's.
    """

    def __init__(
        self, content: bytes | mmap, fingerprint: str, origin: str, changes: Changes | None = None
    ) -> None:
        self.content, self.fingerprint, self.origin = content, fingerprint, origin
        self.changes = changes or {}

    def of(self, folded: str) -> list[Form]:
        """The spellings of a listed word, the commonest first."""
        if changed := self.changes.get(folded):
            return [Form(rank, *form) for rank, form in enumerate(changed)]
        forms = [form for start in self._reached(folded) for form in self._endings(*start)]
        return sorted(forms) or [Form(0, folded, is_common=False)]

    @cached_property
    def respells(self) -> bool:
        """Whether any word is written differently from its tiles, as café is."""
        _, pieces = self.parsed
        differ = (text != played for played, alike in pieces.items() for text, _ in alike)
        return bool(self.changes) or any(differ)

    @cached_property
    def _reached(self) -> Callable[[str], list[tuple[int, str]]]:
        return lru_cache(_STARTS_REMEMBERED)(self._walk)  # Consecutive words share prefixes.

    def _walk(self, start: str) -> list[tuple[int, str]]:
        """Each spelling of a folded prefix (`cote`, `côte`), with the node that it leads to."""
        graph, pieces = self.parsed
        found = [] if start else [(graph.root, "")]
        for length in self._lengths:
            if length <= len(start) and (alike := pieces.get(start[-length:])):
                found += [
                    (after, written + text)
                    for node, written in self._reached(start[:-length])
                    for text, code in alike
                    if (after := graph.follow(node, code))
                ]
        for node, written in found:  # Also visits what the loop appends.
            for text, code in pieces.get("", ()):  # Pieces without a tile, such as a hyphen.
                if after := graph.follow(node, code):
                    found.append((after, written + text))
        return found

    def _endings(self, node: int, written: str) -> Iterator[Form]:
        graph, _ = self.parsed
        rank = 0
        while node:
            is_common = bool(graph.follow(node, [COMMON]))
            if is_common or node & ENDS_WORD:
                yield Form(rank, written, is_common)
            node, rank = graph.follow(node, [LESS_USED]), rank + 1

    @cached_property
    def _lengths(self) -> set[int]:
        _, pieces = self.parsed
        return set(map(len, pieces)) - {0}

    @cached_property
    def parsed(self) -> tuple[WordGraph, dict[str, list[tuple[str, bytes]]]]:
        """The graph, and the pieces: from what is played to each written text and its code."""
        if forms_fingerprint(self.content) != self.fingerprint:
            raise ArtifactError(
                f"{self.origin} is not the file that the dictionary's description names; "
                f"{REBUILD}, and deploy all three files together"
            )
        end = LENGTH_BYTES + int.from_bytes(self.content[:LENGTH_BYTES], "little")
        header = json.loads(self.content[LENGTH_BYTES:end])
        pieces = defaultdict(list)
        for number, (text, played) in enumerate(header["pieces"], FIRST_PIECE):
            pieces[played].append((text, chr(number).encode()))
        return WordGraph(memoryview(self.content)[end:], 0, [], self.origin), pieces

    def __reduce__(self) -> tuple[type["WrittenForms"], tuple[bytes, str, str, Changes]]:
        return WrittenForms, (bytes(self.content), self.fingerprint, self.origin, self.changes)
