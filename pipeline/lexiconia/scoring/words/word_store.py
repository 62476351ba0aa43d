"""The interface between a WordList and the store that holds its words. There are two stores.

`PublishedWords` maps a compiled word graph into memory, so a server opens millions of words at once
and in little memory.

`ListedWords` holds a list that is given at run time. It keeps each word as it was written and each
entry that it dropped, and has no limit on nodes or kinds of tile. It builds no graph, since that
would take longer than reading the list, and would need NumPy.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from lexiconia.errors import WordListError
from lexiconia.scoring.language import Language

Anagram = tuple[str, tuple[str, ...], int]
"""A word as it is written, its tiles, and the most that they can score without a bonus."""


class Wanted(NamedTuple):
    """Which of a rack's words are asked for."""

    rack: Counter[str]
    limit: int | None
    min_length: int
    bonuses: Sequence[int]  # For each number of tiles, from none to the whole rack.
    common: bool = False
    everything: bool = False  # Also the words that are never suggested.
    max_score: int | None = None


def without_common_words(origin: str, tag: str) -> WordListError:
    """The error for `common=True` on a list that does not mark its common words."""
    return WordListError(
        f"{origin} does not say which words are common; import it with `lexiconia dictionary "
        f"{tag}`, which takes that from wordfreq or --corpus, build, and deploy its .forms file too"
    )


class Suggesting(Protocol):
    """A dictionary that knows which of its words may be suggested."""

    @property
    def knows_common_words(self) -> bool:
        """Whether it says which words an ordinary player knows."""

    def has(self, word: str) -> bool:
        """Whether a word, as people write it, is listed."""

    def suggests(self, word: str, wanted: Wanted) -> bool:
        """Whether a listed word may be suggested, given `wanted.common` and `wanted.everything`."""


class WordStore(Protocol):
    """The words of one language. See the members of WordList for details."""

    @property
    def language(self) -> Language:
        """The language whose tiles spell the words."""

    @property
    def origin(self) -> str:
        """Where the words are from, such as the path of their file."""

    @property
    def is_sifted(self) -> bool:
        """Whether the entries have been read, so that `len` and `summary` return at once."""

    @property
    def digest(self) -> str:
        """A hash of all that decides which words there are."""

    @property
    def dropped(self) -> dict[str, list[str]]:
        """The entries that were left out, by reason."""

    def summary(self) -> str:
        """Where the words are from, and how many there are."""

    def has(self, word: str) -> bool:
        """Whether a word, as people write it, is listed."""

    def spellings(self, tiles: Sequence[str]) -> list[str]:
        """The written forms of a listed word, the commonest first."""

    @property
    def knows_offensive_words(self) -> bool:
        """Whether there is a list of offensive words for this language."""

    @property
    def knows_common_words(self) -> bool:
        """Whether it says which words an ordinary player knows."""

    def has_tiles(self, tiles: Iterable[str]) -> bool:
        """Whether these very tiles make a word."""

    def packed_words(self) -> Iterable[str]:
        """Each word with one character for each tile."""

    def anagrams(self, wanted: Wanted) -> Iterable[Anagram]:
        """The rack's wanted words and perhaps more, the highest score first."""

    def spelt_in(self, language: Language) -> "WordStore":
        """The same words in another language's tiles."""

    def __iter__(self) -> Iterator[str]: ...

    def __len__(self) -> int: ...
