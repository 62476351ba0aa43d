"""The word map: from a set of tiles to the words that it spells, in one array of 64-bit numbers.

A set's key is the sum of a random number for each tile. The array starts with the offset and the
index mask of three sections, which follow: a bit filter of the keys of words, one of words less one
letter (for a blank), and the buckets, each the offset of its first entry. An entry is a key and
then the word, ten letters to a number. No entries are stored for blanks, which keeps the map small:
the second filter says whether some letter completes a word, and then each letter is tried.
"""

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import (
    lowest_bit,
    prefetch,
    shift_down,
    unsigned,
    wide,
    without_lowest,
)
from lexiconia.engine.kernels.layout import LETTER_MASK, LETTER_WIDTH
from lexiconia.engine.kernels.movegen.gaddag import END
from lexiconia.engine.kernels.records import Ints

WHOLE, LESS_ONE, BUCKETS = 0, 2, 4  # Where in the header each section's offset and mask are.
HEADER = 6
ENTRY = 4  # The numbers that an entry takes.
PACKED = 10  # The letters in one number.
_FILTER_BITS = 24  # The low bits of a key, which `_bits` uses. The higher ones choose its slot.


@inlined
def _slot(word_map: Ints, section: int, key: int) -> int:
    offset, mask = word_map[section], word_map[section + 1]
    return offset + (shift_down(key, _FILTER_BITS) & mask)


@inlined
def _bits(key: int) -> int:
    """The three bits that a key sets in its slot of a filter, each chosen by six of its own."""
    return 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63) | 1 << (key >> 18 & 63)


@inlined
def filter_of(word_map: Ints, section: int) -> tuple[int, int]:
    """Read the offset and the mask of a filter, once for all the keys that it is asked about."""
    return word_map[section], word_map[section + 1]


@inlined
def may_have(word_map: Ints, bit_filter: tuple[int, int], key: int) -> bool:
    """Ask a filter about a key. A no is certain, and a yes is likely."""
    offset, mask = bit_filter
    return _bits(key) & ~word_map[unsigned(offset + (shift_down(key, _FILTER_BITS) & mask))] == 0


@inlined
def bucket(word_map: Ints, key: int) -> tuple[int, int]:
    """Find the range of entries among which those with this key are."""
    slot = _slot(word_map, BUCKETS, key)
    return word_map[slot], word_map[slot + 1]


@inlined
def expect(word_map: Ints, key: int) -> None:
    """Have a key's bucket loaded from memory, while other work goes on."""
    prefetch(word_map, _slot(word_map, BUCKETS, key))


@inlined
def letter_of(word_map: Ints, entry: int, index: int) -> int:
    """Read one letter of an entry's word."""
    return unpack(word_map[entry + 1 + index // PACKED], index % PACKED)


@inlined
def unpack(letters: int, index: int) -> int:
    """Read one of the letters that are packed into a number, counting from its low end."""
    return (letters >> (LETTER_WIDTH * index)) & LETTER_MASK


@kernel
def fill(word_map: Ints, text: Ints, starts: Ints, keys: Ints) -> None:
    """Fill an array that has only its header, from words that are separated by END."""
    first, last = word_map[BUCKETS], word_map[BUCKETS] + word_map[BUCKETS + 1] + 1
    for word in range(len(starts)):
        key, letters = _key(text, starts[word], keys)
        word_map[_slot(word_map, BUCKETS, key)] += ENTRY
        word_map[_slot(word_map, WHOLE, key)] |= _bits(key)
        while letters:
            shorter = key - keys[lowest_bit(letters)]
            word_map[_slot(word_map, LESS_ONE, shorter)] |= _bits(shorter)
            letters = without_lowest(letters)
    word_map[first] += last + 1
    for slot in range(first + 1, last + 1):  # Each bucket's end, to be counted down to its start.
        word_map[slot] += word_map[slot - 1]
    for word in range(len(starts)):
        key, _ = _key(text, starts[word], keys)
        word_map[_slot(word_map, BUCKETS, key)] -= ENTRY
        entry, index = word_map[_slot(word_map, BUCKETS, key)], 0
        word_map[entry] = key
        while text[starts[word] + index] != END:
            letter = wide(text[starts[word] + index])
            word_map[entry + 1 + index // PACKED] |= letter << (LETTER_WIDTH * (index % PACKED))
            index += 1


@inlined
def _key(text: Ints, at: int, keys: Ints) -> tuple[int, int]:
    """The key of the word that starts here in the text, and its letters as a mask."""
    key = letters = 0
    while text[at] != END:
        key += keys[text[at]]
        letters |= 1 << text[at]
        at += 1
    return key, letters
