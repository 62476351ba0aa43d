"""A language as a game sees it: its tiles, their values and how words are spelt with them.

There is one rule for a word's score: split it into tiles, and add up their values. That is the last
line of `Language.score`. Three fast paths skip the splitting:

    byte_scores.py     looks up points byte by byte, for one word
    bulk.py            sums the same points with NumPy, for `score_many`
    bulk.py (Arrow)    does so straight from Arrow's buffers, without making Python strings

None of them has a rule of its own. The points for each byte are derived from the language's
`Spelling`, and a word with any character that they do not cover falls back to the rule, which also
raises every error. tests/scoring/test_byte_scores.py checks that the results agree in every
language. `make bench ARGS=scoring` times each path, and docs/figures.md has the gains.
"""

import reprlib
from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cached_property
from types import MappingProxyType
from typing import Any

from lexiconia.errors import ArgumentError, expect
from lexiconia.files.artifacts import require, texts, whole
from lexiconia.files.documents import LanguageDocument
from lexiconia.scoring.byte_scores import UNSURE, ByteScores
from lexiconia.scoring.versions import language_fingerprint
from lexiconia.spelling.spelling import LATER_KEYS, Spelling, SpellingRules


class Language:
    """A language's tiles, their scores and counts, and its spelling. `lexiconia.load` makes one.

    Tiles are lower-case strings, such as `"a"` or `"ch"`.
    """

    def __init__(self, document: LanguageDocument) -> None:
        self.tag = document["tag"]
        self.name = document["name"]
        self.alphabet = texts(document["alphabet"], "alphabet")
        self.vowels = texts(document["vowels"], "vowels")
        self.blanks = whole(document["blanks"], "blanks")
        self._letters = _numbers(document["letters"], "score", self.alphabet)
        counts = document["counts"]
        self._counts = None if counts is None else _numbers(counts, "count", self.alphabet)
        self._document = document

        faces = document.get("faces", {})
        texts(list(faces.values()), "faces")
        rules = _spelling_rules(document["spelling"])
        self.spelling = Spelling(self.alphabet, rules, self.tag, faces)
        blank_only = rules.blank_only
        # Every letter that a word may have. Those that only a blank plays come last, and score 0.
        self.playable = tuple(dict.fromkeys([*self.alphabet, *blank_only]))
        values = dict.fromkeys(blank_only, 0) | self._letters
        self.values: Mapping[str, int] = MappingProxyType(values)
        self._ascii_weights: bytes | None = None

    @cached_property
    def _byte_scores(self) -> ByteScores:
        """The fast path's tables. They are made on first use, so a build never pays for them."""
        tables = ByteScores(self.spelling, self._letters)
        self._ascii_weights = tables.ascii_weights  # A plain attribute is the quickest to read.
        return tables

    @property
    def letters(self) -> dict[str, int]:
        """The one-to-one map from tile to score."""
        return dict(self._letters)

    @property
    def counts(self) -> dict[str, int] | None:
        """How many of each tile the bag holds, or None where the table does not say."""
        return None if self._counts is None else dict(self._counts)

    @cached_property
    def fingerprint(self) -> str:
        """A short hash of all that decides tiles, scores and deals. It names this version."""
        return language_fingerprint(self._document, self.spelling.rules)

    @property
    def has_bag(self) -> bool:
        """Whether the table says how many of each tile there are."""
        return self._counts is not None

    @property
    def script(self) -> str:
        """The ISO 15924 code of the writing system, such as `Latn`."""
        return self._document["script"]

    @property
    def document(self) -> LanguageDocument:
        """A copy of the published document that this language was made from."""
        return deepcopy(self._document) | {"fingerprint": self.fingerprint}

    def with_values(self, values: Mapping[str, int]) -> "Language":
        """The same language, in which the tiles given have these scores instead."""
        letters = {tile: values.get(tile, score) for tile, score in self._letters.items()}
        return Language(self._document | {"letters": letters})

    def with_counts(self, counts: Mapping[str, int]) -> "Language":
        """The same language, with these counts of tiles in the bag."""
        return Language(self._document | {"counts": dict(counts)})

    def face(self, tile: str) -> str:
        """The tile as it is printed: Spanish `ch` is `CH`, and Turkish `i` is `İ`."""
        return self.spelling.face(tile)

    def tiles(self, word: str) -> tuple[str, ...]:
        """The tiles that spell a word as people write it. Raises NoTileError."""
        return self.spelling.split(word)

    def score(self, word: str) -> int:
        """The sum of the word's tiles. Raises NoTileError."""
        # The fast path. Its ASCII case is written out here to save a call for each word.
        weights = self._ascii_weights
        try:
            if weights and word.isascii():
                total = sum(word.encode().translate(weights))
            else:
                total = self._byte_scores.score(word)
        except (AttributeError, TypeError):  # Not a string: let `split` raise the error.
            total = UNSURE
        if total < UNSURE:
            return total
        # The rule itself, for every word that the fast path could not settle.
        return sum(map(self._letters.__getitem__, self.spelling.split(word)))

    def score_many(self, words: Iterable[str], *, missing: bool = False) -> Any:
        """Score a collection of words, or a table of one column, into a NumPy array of integers.

        A row that cannot be scored raises WordError, which names it. With `missing` it is NA
        instead, in a pandas integer array.
        """
        from lexiconia.scoring.bulk import score_many

        if isinstance(words, str):
            raise ArgumentError(
                "score_many takes a collection of words; use score for a single one"
            )
        return score_many(one_column(words), self._byte_scores, self.score, missing=missing)

    def __reduce__(self) -> tuple[type["Language"], tuple[LanguageDocument]]:
        return Language, (self._document,)

    def __repr__(self) -> str:
        return f"<Language {self.tag}: {self.name}>"


def expect_language(value: object) -> None:
    """Raise ArgumentError unless the value is a Language. Callers often pass a tag by mistake."""
    expect(value, Language, "a Language, such as lexiconia.load('en')")


def _numbers(numbers: Mapping[str, object], what: str, alphabet: tuple[str, ...]) -> dict[str, int]:
    """The scores or the counts, checked to hold a whole number for each tile and nothing else."""
    require(alphabet and all(alphabet), "the alphabet is empty or has an empty tile")
    require(sorted(numbers) == sorted(alphabet), f"the alphabet and the {what}s differ in tiles")
    return {tile: whole(number, f"the {what} of {tile!r}") for tile, number in numbers.items()}


def _spelling_rules(section: Mapping[str, Any]) -> SpellingRules:
    """Read a published `spelling` section. Each value must have the type of its key's default."""
    choices = SpellingRules.choices()
    checked: dict[str, Any] = {}
    for key, default in vars(SpellingRules()).items():
        value = section.get(key, default) if key in LATER_KEYS else section[key]
        name = f"spelling.{key}"
        if key in choices:
            require(value in choices[key], f"{name} is {value!r}")
            checked[key] = value
        elif isinstance(default, Mapping):
            checked[key] = dict(zip(value, texts(list(value.values()), name), strict=True))
        else:
            checked[key] = texts(value, name)
    are_single = all(len(letter) == 1 for letter in checked["blank_only"])
    require(are_single, "spelling.blank_only is not a list of single letters")
    return SpellingRules(**checked)


def one_column(words: Any) -> Any:
    """The only column of a table or of a 2-D array. Any other collection is returned as it is.

    Iterating over a table would give its labels or its rows instead of its words. Tables are
    recognised by their attributes, so that pandas, NumPy and Arrow need not be imported.
    """
    shape = getattr(words, "shape", None)
    is_single = isinstance(words, str | bytes) or shape == ()
    if is_single or not (shape or isinstance(words, Iterable) or hasattr(words, "__getitem__")):
        raise ArgumentError(f"expected a collection of words, but got {reprlib.repr(words)}")
    if shape is None or len(shape) == 1:
        return words
    if shape[1:] != (1,):
        raise ArgumentError(
            f"expected one column of words, but got a table of shape {shape}; "
            "choose the column, as in table['word']"
        )
    if hasattr(words, "iloc"):  # pandas
        return words.iloc[:, 0]
    if hasattr(words, "column"):  # Arrow
        return words.column(0)
    return words[:, 0]
