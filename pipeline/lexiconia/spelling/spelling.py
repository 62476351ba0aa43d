"""From a written word to tiles.

This one implementation serves the build, the scorer, word lists and corpora. What differs between
languages comes from their tables, as `SpellingRules`.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from lexiconia.errors import NoTileError, WordError
from lexiconia.spelling import casing, syllables

LATER_KEYS = ("blank_only",)
"""Rules that older artifacts lack. A language's document has them only if it uses them."""

_CHARACTERS_REMEMBERED = 20_000  # So that text in every script cannot fill a server's memory.
# From this length on, `str.replace` is faster than `str.translate` if this few characters change.
_LONG_TEXT, _FEW_CHANGES = 10_000, 40
_PRIVATE_USE = 0xE000  # The first code point that Unicode leaves to programs.
_MOST_MARKS = 3  # On one letter.
_APOSTROPHES = frozenset("\N{RIGHT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}")


def _one_of(default: str, *others: str) -> str:
    """A field of `SpellingRules` that takes one of a few words."""
    return field(default=default, metadata={"choices": (default, *others)})


@dataclass(frozen=True)
class SpellingRules:
    """The `spelling` section of a table, as docs/tables.md describes it.

    The fields are the section's keys, in the order in which they are published. Add a new key here,
    in schemas/table.schema.json, and in `LATER_KEYS` so that older artifacts still load.
    """

    case: str = _one_of(casing.IGNORED, casing.DOTTED_I, casing.SIGNIFICANT)
    marks: str = _one_of("significant", "ignored")
    syllables: str = _one_of("whole", "split")
    nouns: str = _one_of("plain", "capitalised")
    distinct: Sequence[str] = ()
    ignore: Sequence[str] = ()
    replace: Mapping[str, str] = field(default_factory=dict)
    breaks: Sequence[str] = ()
    blank_only: Sequence[str] = ()

    @classmethod
    def choices(cls) -> dict[str, tuple[str, ...]]:
        """The words allowed for each key that takes one word. The default comes first."""
        return {key.name: key.metadata["choices"] for key in fields(cls) if key.metadata}

    def section(self) -> dict[str, Any]:
        """The rules as they are published, without the `LATER_KEYS` that are empty."""
        return {key: value for key, value in vars(self).items() if value or key not in LATER_KEYS}

    @property
    def ignores_marks(self) -> bool:
        """Whether a marked letter without a tile is played unmarked, as French é is played as e."""
        return self.marks == "ignored"

    @property
    def splits_syllables(self) -> bool:
        """Whether a syllable is played as its letters, as Korean 값 is played as ㄱ ㅏ ㅂ ㅅ."""
        return self.syllables == "split"

    @property
    def capitalises_nouns(self) -> bool:
        """Whether a word with a capital may be an ordinary noun, as German Straße is."""
        return self.nouns == "capitalised"


class _Translation(dict[int, str]):
    """A mapping for `str.translate` that works out each character when first asked."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        result = self._rule(chr(code))
        if len(self) < _CHARACTERS_REMEMBERED:
            self[code] = result
        return result

    def apply(self, text: str) -> str:
        """The same as `text.translate(self)`, but faster for a long text with few changes."""
        if len(text) < _LONG_TEXT:
            return text.translate(self)
        kept = "".join(chr(code) for code, result in list(self.items()) if result == chr(code))
        others = set(re.sub(f"[\n{re.escape(kept)}]+", "", text)) | {"\n"}
        changes = {old: new for old in others if (new := self[ord(old)]) != old}
        if len(changes) > _FEW_CHANGES or not changes.keys().isdisjoint("".join(changes.values())):
            return text.translate(self)
        for old, new in changes.items():
            text = text.replace(old, new)
        return text


class Spelling:
    """How one language's words are spelt in its tiles.

    Text takes three forms on the way. Spanish `Chorró` is *folded* to `chorro`, which is cut into
    the *pieces* ch, o, rr, o, or *packed* into four characters, one for each tile.

    `faces` has the capitals that a language was published with. They override the table in
    `casing`, so the language behaves the same in every version of Lexiconia.
    """

    def __init__(
        self,
        tiles: Iterable[str],
        rules: SpellingRules,
        language: str,
        faces: Mapping[str, str] | None = None,
    ) -> None:
        self.real_tiles = frozenset(tiles)
        # Unlike `real_tiles`, this includes the letters that only a blank can play.
        self.tiles = self.real_tiles.union(rules.blank_only)
        self.rules = rules
        self.characters = frozenset("".join(self.tiles))
        self.digraphs = _longest_first(tile for tile in self.tiles if len(tile) > 1)
        self.tag = language
        self._faces = faces or {}
        self._own_cases = self._stated_cases()

        # What is replaced before tiles are looked for: single characters, and longer sequences.
        self.singles: dict[str, str] = {}
        if "'" in self.characters:
            self.singles |= dict.fromkeys(_APOSTROPHES - self.characters, "'")
        self.singles |= dict.fromkeys(rules.ignore, "")
        self.singles |= {old: new for old, new in rules.replace.items() if len(old) == 1}
        self.sequences = {old: new for old, new in rules.replace.items() if len(old) > 1}
        if rules.splits_syllables:
            self.sequences |= syllables.abugida_syllables(self.tiles)

        self._plain = _Translation(self._plain_form)
        self._played = _Translation(self._played_form)

    def split(self, word: str, *, with_blanks: bool = False) -> tuple[str, ...]:
        """The tiles of a word, by longest match: Spanish `Chorro` is ch, o, rr, o.

        A letter that only a blank can play raises NoTileError, unless `with_blanks` is set.
        """
        allowed = self.tiles if with_blanks else self.real_tiles
        tiles = self.try_split(word)
        if tiles is None or (self.rules.blank_only and not allowed.issuperset(tiles)):
            advice = "; only a rack's blank can play it" if tiles else ""
            raise NoTileError(word, self._fault_position(word, allowed), self.tag, advice)
        return tiles

    def try_split(self, word: str) -> tuple[str, ...] | None:
        """As `split` with `with_blanks`, but it returns None where that raises NoTileError."""
        if not isinstance(word, str):
            raise WordError(f"{word!r} is not a word")
        pieces = self.pieces(self.fold(word))
        if word and not pieces:  # It is nothing but ignored characters.
            return None
        return tuple(pieces) if self.tiles.issuperset(pieces) else None

    def fold(self, text: str) -> str:
        """Rewrite text in the characters of the tiles. Characters without a tile are kept."""
        # Composed twice: a compatibility form may turn into the base of the mark that follows it.
        text = casing.compose(self._plain.apply(casing.compose(text)))
        if self.sequences:
            text = self.sequence_pattern.sub(lambda found: self.sequences[found[0]], text)
        return self._played.apply(text)

    def fold_lines(self, lines: str) -> str:
        """Fold a text with one word on each line. It keeps its lines, whatever the rules say."""
        return self._within_lines.fold(lines)

    @cached_property
    def _within_lines(self) -> "Spelling":
        """This spelling, without the rules that would remove or add a line end."""
        ignore = [character for character in self.rules.ignore if character != "\n"]
        rewrites = {old: new for old, new in self.rules.replace.items() if "\n" not in old + new}
        rules = replace(self.rules, ignore=ignore, replace=rewrites)
        return Spelling(self.real_tiles, rules, self.tag, self._faces)

    def pieces(self, folded: str) -> Sequence[str]:
        """Cut folded text into digraphs and single characters."""
        return self._piece_pattern.findall(folded) if self.digraphs else folded

    @cached_property
    def symbols(self) -> dict[str, str]:
        """One character for each tile: its own, or a private one for a digraph."""
        private = {tile: chr(_PRIVATE_USE + n) for n, tile in enumerate(self.digraphs)}
        return {tile: private.get(tile, tile) for tile in sorted(self.tiles)}

    def pack(self, folded: str) -> str:
        """Folded text with one character for each tile, so that string methods work on tiles."""
        if not self.digraphs:
            return folded
        symbols = self.symbols
        for digraph in self.digraphs:  # A private character in the text must not pass for a tile.
            folded = folded.replace(symbols[digraph], "\N{REPLACEMENT CHARACTER}")
        return self.digraph_pattern.sub(lambda found: symbols[found[0]], folded)

    def unpack(self, packed: str) -> tuple[str, ...]:
        """The tiles of a packed word."""
        if not self.digraphs:
            return tuple(packed)
        return tuple(c if c in self.tiles else self.digraphs[ord(c) - _PRIVATE_USE] for c in packed)

    def face(self, tile: str) -> str:
        """The tile as it is printed, which is in capitals where the script has them."""
        return self._faces.get(tile) or casing.face(tile, self.rules.case)

    def lower(self, text: str) -> str:
        """The text in lower case, as this language has it."""
        return casing.lower(text, self.rules.case, self._own_cases)

    @cached_property
    def digraph_pattern(self) -> re.Pattern[str]:
        """A pattern that finds digraphs in folded text, except across a stated break."""
        return re.compile(digraph_expression(self.digraphs, self.rules.breaks))

    @cached_property
    def _piece_pattern(self) -> re.Pattern[str]:
        return re.compile(f"{digraph_expression(self.digraphs, self.rules.breaks)}|.", re.DOTALL)

    @cached_property
    def sequence_pattern(self) -> re.Pattern[str]:
        """A pattern that finds the `sequences`."""
        return re.compile("|".join(map(re.escape, _longest_first(self.sequences))))

    def _stated_cases(self) -> dict[int, str]:
        """The lower case of each capital in the faces, where it differs from that in `casing`."""
        stated: dict[str, str] = {}
        for tile, face in self._faces.items():
            if len(face) == len(tile):
                stated |= dict(zip(face, tile, strict=True))
        case = self.rules.case
        return {ord(c): small for c, small in stated.items() if casing.lower(c, case) != small}

    def _plain_form(self, character: str) -> str:
        """Lower-case, and undo compatibility forms such as ĳ, ǅ and Arabic presentation forms."""
        text = self.lower(character)
        # NFKC would split the Thai tile ำ and turn ™ into letters.
        if text in self.characters or text in self.singles or not character.isalpha():
            return text
        return self.lower(unicodedata.normalize("NFKC", character))

    def _played_form(self, character: str) -> str:
        """What a lower-case character is played as: itself, other characters, or nothing."""
        if character in self.singles:
            return self.singles[character]
        if character in self.characters or character in self.rules.distinct:
            return character
        if self.rules.splits_syllables:
            if (jamo := syllables.jamo_of(character)) != character:
                return jamo.translate(self._played)
            if (letters := syllables.letters_of_jamo(character)) != character:
                return letters
        if self.rules.ignores_marks:
            if unicodedata.category(character) == "Mn":
                return ""
            decomposed = unicodedata.normalize("NFD", character)
            rest, last = decomposed[:-1], decomposed[-1]
            # One mark at a time, so that ǖ stops at a German ü.
            if rest and unicodedata.category(last) == "Mn":
                return casing.compose(rest).translate(self._played)
        return character

    def _fault_position(self, word: str, allowed: frozenset[str]) -> int:
        """Trace the first piece without a tile back to the character that was written."""
        folded, offset = self.fold(word), 0
        for piece in self.pieces(folded):
            if piece not in allowed:
                break
            offset += len(piece)
        else:
            return 1  # The word is nothing but ignored characters.
        # The length of the shortest start of the word whose folded form reaches the fault.
        end = bisect_right(range(len(word)), offset, key=lambda n: len(self.fold(word[:n])))
        # In decomposed text the fault may be one of the marks that follow.
        nearby = range(end, min(end + _MOST_MARKS, len(word)) + 1)
        return next((n for n in nearby if self.fold(word[:n])[offset:].startswith(piece)), end)


def _longest_first(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=lambda text: (-len(text), text))


def digraph_expression(digraphs: Sequence[str], breaks: Sequence[str]) -> str:
    """A regular expression for these digraphs, tried in this order, except across a stated break.

    With the break `z|ség`, Hungarian nehézség has the tiles z and s, and not zs.
    """
    sides_at: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for stated in breaks:
        left, _, right = stated.partition("|")
        sides_at[left[-1:], right[:1]].append((left, right))

    def expression_of(digraph: str) -> str:
        expression = re.escape(digraph[0])
        for before, after in pairwise(digraph):
            expression += re.escape(after)
            if sides := sides_at.get((before, after)):
                expression += f"(?!{_any_break(sides)})"
        return expression

    return "|".join(map(expression_of, digraphs))


def _any_break(sides: Iterable[tuple[str, str]]) -> str:
    """A pattern that matches after a digraph's two letters if a stated break lies between them.

    For speed, each alternative starts with the letters that follow, so most fail at their first
    character. The slower lookbehind runs only where those letters match.
    """
    # Python needs the alternatives of one lookbehind to have the same length.
    groups: dict[tuple[str, int], list[str]] = defaultdict(list)
    for left, right in sides:
        groups[right, len(left)].append(re.escape(left + right))
    alternatives = []
    for (right, left_length), texts in groups.items():
        look_back = f"(?<={'|'.join(texts)})" if left_length > 1 else ""
        alternatives.append(re.escape(right[1:]) + look_back)
    return "|".join(alternatives)
