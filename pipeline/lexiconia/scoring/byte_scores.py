"""The fast way to score: one byte for each character, and a table from bytes to points.

It covers the characters that stand for one character of a tile whatever their neighbours. Any other
weighs `UNSURE`, which sends its word down the plain path through `Spelling`.
"""

import codecs
import unicodedata
from collections.abc import Mapping

from lexiconia.spelling.spelling import Spelling

UNSURE = 255
SEPARATOR = "\n"
_RESERVED = f"\0?{SEPARATOR}"  # The codec needs NUL first, and writes ? for what it lacks.
_UNUSED = "\ufffe"
_ACCENTED_LATIN = range(0xC0, 0x180)


class ByteScores:
    def __init__(self, spelling: Spelling, letters: Mapping[str, int]) -> None:
        plain = dict(list(_plain_characters(spelling).items())[: 256 - len(_RESERVED)])
        written = (_RESERVED + "".join(plain)).ljust(256, _UNUSED)
        self._encoding = codecs.charmap_build(written)
        self._folded = "".join(plain.get(character, SEPARATOR) for character in written)

        def weight(folded: str) -> int:
            return min(letters.get(folded, UNSURE), UNSURE)

        self.weights = bytes(map(weight, self._folded))
        # What a digraph is worth beyond its characters.
        self.extras = {tile: letters[tile] - sum(map(weight, tile)) for tile in spelling.digraphs}
        self.digraphs = spelling.digraph_pattern if spelling.digraphs else None
        # ASCII text is its own encoding, if there are no digraphs to look for.
        ascii_weights = bytes(weight(plain.get(chr(code), "")) for code in range(128))
        self.ascii_weights = None if self.digraphs else ascii_weights.ljust(256, bytes([UNSURE]))

    def encode(self, text: str) -> bytes:
        return codecs.charmap_encode(text, "replace", self._encoding)[0]

    def fold(self, codes: bytes) -> str:
        return codecs.charmap_decode(codes, "strict", self._folded)[0]

    def score(self, word: str) -> int:
        """The word's score if that is below `UNSURE`."""
        codes = codecs.charmap_encode(word, "replace", self._encoding)[0]
        total = sum(codes.translate(self.weights))
        if self.digraphs:
            for digraph in self.digraphs.findall(self.fold(codes)):
                total += self.extras[digraph]
        return total


def _plain_characters(spelling: Spelling) -> dict[str, str]:
    """Written characters with the tile character that each folds to, the likeliest first."""
    own = sorted(spelling.characters)
    neighbours = (range(block, block + 128) for block in sorted({ord(c) & ~127 for c in own}))
    candidates = [*own, *"".join(own).upper()]
    candidates += (chr(code) for codes in (*neighbours, _ACCENTED_LATIN) for code in codes)
    plain = {
        character: folded
        for character in dict.fromkeys(candidates)
        if not _may_compose(character)
        and character not in _RESERVED
        and (folded := spelling.fold(character)) in spelling.characters
    }
    starts = {
        spelling.fold(sequence[0])
        for sequence in spelling.sequences
        if all(spelling.fold(character) in spelling.characters for character in sequence)
    }
    return {character: folded for character, folded in plain.items() if folded not in starts}


def _may_compose(character: str) -> bool:
    """Whether it, or what it stands for, can join the character before it under NFC."""
    first = unicodedata.normalize("NFKD", character)[0] if character.isalpha() else character
    is_jamo = "\u1160" <= character <= "\u11ff"
    return is_jamo or unicodedata.category(first).startswith("M")
