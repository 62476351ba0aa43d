"""Reading `words/<tag>.forms`: how a dictionary's words are written, and which are common.

docs/publishing-words.md describes the file.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from mmap import mmap
from typing import NamedTuple

from lexiconia.errors import ArtifactError
from lexiconia.files.artifacts import short_hash
from lexiconia.scoring.words.word_graph import ENDS_WORD, WordGraph

FORMS_SUFFIX = ".forms"
LENGTH_BYTES = 4  # The file starts with the length of its header.
COMMON, LESS_USED, FIRST_PIECE = 1, 2, 3  # The numbers in a word of the graph.


class Form(NamedTuple):
    """One spelling of some tiles. The commonest has the `rank` 0."""

    rank: int
    written: str
    is_common: bool


def forms_fingerprint(content: bytes | mmap) -> str:
    """The hash by which a description names its file of forms."""
    return short_hash([hashlib.sha256(content).hexdigest()])


class WrittenForms:
    """The bytes of a file of forms. They are first read when needed, so judging costs nothing."""

    def __init__(self, content: bytes | mmap, fingerprint: str, origin: str) -> None:
        self.content, self.fingerprint, self.origin = content, fingerprint, origin

    def of(self, folded: str) -> list[Form]:
        """The spellings of a listed word, the commonest first."""
        graph, pieces = self._parsed
        found: list[Form] = []
        waiting = [(graph.root, 0, "")]  # A node, how much of the word it plays, and its text.
        while waiting:
            node, at, written = waiting.pop()
            if at == len(folded):
                found += self._endings(node, written)
            for text, played, code in pieces.get(folded[at : at + 1], pieces[""]):
                if folded.startswith(played, at) and (after := graph.follow(node, code)):
                    waiting.append((after, at + len(played), written + text))
        return sorted(found) or [Form(0, folded, is_common=False)]

    @cached_property
    def respells(self) -> bool:
        """Whether any word is written otherwise than its tiles."""
        _, pieces = self._parsed
        return any(text != played for alike in pieces.values() for text, played, _ in alike)

    def _endings(self, node: int, written: str) -> Iterator[Form]:
        graph, _ = self._parsed
        rank = 0
        while node:
            is_common = bool(graph.follow(node, [COMMON]))
            if is_common or node & ENDS_WORD:
                yield Form(rank, written, is_common)
            node, rank = graph.follow(node, [LESS_USED]), rank + 1

    @cached_property
    def _parsed(self) -> tuple[WordGraph, dict[str, list[tuple[str, str, bytes]]]]:
        """The graph, and for each character the pieces that may stand there, with their bytes."""
        if forms_fingerprint(self.content) != self.fingerprint:
            raise ArtifactError(
                f"{self.origin} is not the file that the dictionary's description names; "
                "rebuild it with `make` or `lexiconia build`, and deploy all three files together"
            )
        end = LENGTH_BYTES + int.from_bytes(self.content[:LENGTH_BYTES], "little")
        header = json.loads(self.content[LENGTH_BYTES:end])
        by_start = defaultdict(list)
        for number, (text, played) in enumerate(header["pieces"], FIRST_PIECE):
            by_start[played[:1]].append((text, played, chr(number).encode()))
        silent = by_start.pop("", [])  # They take no tile, so they may stand anywhere.
        pieces = {start: alike + silent for start, alike in by_start.items()} | {"": silent}
        return WordGraph(memoryview(self.content)[end:], 0, [], self.origin), pieces

    def __reduce__(self) -> tuple[type["WrittenForms"], tuple[bytes, str, str]]:
        return WrittenForms, (bytes(self.content), self.fingerprint, self.origin)
