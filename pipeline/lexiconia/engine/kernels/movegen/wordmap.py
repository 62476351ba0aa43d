"""The word map: from a set of tiles to the words that it spells, in one array of 64-bit numbers.

A set's key is the sum of a random number for each tile. The array starts with the offset and the
index mask of three sections, which follow: a bit filter of the keys of words, one of words less one
letter (for a blank), and the buckets, each the offset of its first entry. An entry is a key and
then the word, ten letters to a number.
"""

from lexiconia.engine.kernels.compiling import inlined, kernel, lowest_bit, shift_down, wide
from lexiconia.engine.kernels.layout import LETTER_BITS
from lexiconia.engine.kernels.movegen.gaddag import END
from lexiconia.engine.kernels.records import Ints

WHOLE, LESS_ONE, BUCKETS, HEADER = 0, 2, 4, 6
ENTRY = 4
PACKED = 10


@inlined
def _slot(words: Ints, section: int, key: int) -> int:
    return words[section] + (shift_down(key, 24) & words[section + 1])


@inlined
def _bits(key: int) -> int:
    return 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63) | 1 << (key >> 18 & 63)


@inlined
def may_have(words: Ints, section: int, key: int) -> bool:
    return _bits(key) & ~words[_slot(words, section, key)] == 0


@inlined
def bucket(words: Ints, key: int) -> tuple[int, int]:
    """The range of entries among which those with this key are."""
    slot = _slot(words, BUCKETS, key)
    return words[slot], words[slot + 1]


@inlined
def letter_of(words: Ints, entry: int, index: int) -> int:
    return words[entry + 1 + index // PACKED] >> 6 * (index % PACKED) & LETTER_BITS


@kernel
def fill(words: Ints, text: Ints, starts: Ints, keys: Ints) -> None:
    """Fill an array that has only its header, from words that are separated by END."""
    first, last = words[BUCKETS], words[BUCKETS] + words[BUCKETS + 1] + 1
    for word in range(len(starts)):
        key, letters = _key(text, starts[word], keys)
        words[_slot(words, BUCKETS, key)] += ENTRY
        words[_slot(words, WHOLE, key)] |= _bits(key)
        while letters:
            shorter = key - keys[lowest_bit(letters)]
            words[_slot(words, LESS_ONE, shorter)] |= _bits(shorter)
            letters &= letters - 1
    words[first] += last + 1
    for slot in range(first + 1, last + 1):  # Each bucket's end, to be counted down to its start.
        words[slot] += words[slot - 1]
    for word in range(len(starts)):
        key, _ = _key(text, starts[word], keys)
        words[_slot(words, BUCKETS, key)] -= ENTRY
        entry, index = words[_slot(words, BUCKETS, key)], 0
        words[entry] = key
        while text[starts[word] + index] != END:
            letter = wide(text[starts[word] + index])
            words[entry + 1 + index // PACKED] |= letter << 6 * (index % PACKED)
            index += 1


@inlined
def _key(text: Ints, at: int, keys: Ints) -> tuple[int, int]:
    key = letters = 0
    while text[at] != END:
        key, letters, at = key + keys[text[at]], letters | 1 << text[at], at + 1
    return key, letters
