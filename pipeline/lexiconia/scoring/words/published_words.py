"""The words of a published dictionary, for a language whose tiles and spelling it fits."""

from codecs import charmap_encode
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexiconia.errors import ArtifactError
from lexiconia.files.artifacts import REBUILD
from lexiconia.files.documents import DictionaryDocument
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK
from lexiconia.scoring.versions import spelling_fingerprint
from lexiconia.scoring.words.published_files import Files, open_files
from lexiconia.scoring.words.word_graph import ENDS_WORD
from lexiconia.scoring.words.word_store import Anagram, Wanted, WordStore, without_common_words
from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling

if TYPE_CHECKING:
    from lexiconia.wordlists.offensive import OffensiveWords

_FIRST_INDIC = 0x900  # From this code point on, two letters may compose to one.


class _Codes(dict[int, bytes | None]):
    """A table for `charmap_encode`, from a letter to the numbers of its tiles. It fills on demand.

    It lets one call into C split a word into tiles, which would otherwise be most of the cost of a
    look-up. A letter whose tiles may depend on its neighbours maps to None, and `has` then falls
    back to `Spelling`.
    """

    def __init__(self, spelling: Spelling, numbers: dict[str, int]) -> None:
        self._spelling, self._numbers = spelling, numbers

    def __missing__(self, code: int) -> bytes | None:
        spelling, letter = self._spelling, chr(code)
        if spelling.digraphs or spelling.sequences or code >= _FIRST_INDIC or not letter.isalpha():
            return None
        tiles = spelling.try_split(letter)
        self[code] = bytes(map(self._numbers.__getitem__, tiles)) if tiles else None
        return self[code]


class PublishedWords:
    """A WordStore of a word graph. Without its `forms`, each word is written as its tiles."""

    is_sifted = True

    def __init__(self, files: Files, language: Language) -> None:
        self.graph, self.document, self.forms = self._files = files
        self.language, self.origin, document = language, self.graph.origin, self.document
        self._tiles = ["", *document["tiles"]]  # By number.
        self._numbers = {tile: number for number, tile in enumerate(document["tiles"], start=1)}
        self._codes = _Codes(language.spelling, self._numbers)

    @classmethod
    def open(cls, path: Path, language: Language) -> "PublishedWords":
        """Open the graph at this path for a language that it fits. Raises ArtifactError."""
        files = open_files(path)
        if not fits(files.document, language):
            raise ArtifactError(
                f"{path} was compiled for other tiles or spelling rules than {language.tag} has; "
                f"{REBUILD}"
            )
        return cls(files, language)

    @property
    def digest(self) -> str:
        """The dictionary's fingerprint."""
        return self.document["fingerprint"]

    @property
    def dropped(self) -> dict[str, list[str]]:
        """Always empty: the build has already reported the entries that it left out."""
        return {}

    def summary(self) -> str:
        """Which file this is, and how many words it has."""
        return f"{self.origin}: {len(self):,} words"

    @property
    def knows_offensive_words(self) -> bool:
        """Whether there was a list of offensive words for the language when the graph was built."""
        if self.graph.unsuggested_root is None:
            return self._offensive().is_known
        return self.document.get("offensive_words") is not None

    @property
    def knows_common_words(self) -> bool:
        """Whether the file of forms is present, and marks any word as common."""
        return bool(self.forms and self.document.get("common"))

    def has(self, word: str) -> bool:
        """Whether a word, as people write it, is listed."""
        try:
            return self.graph.has(charmap_encode(word, "strict", self._codes)[0])
        except UnicodeEncodeError:
            return self.has_tiles(self.language.spelling.try_split(word) or ())

    def spellings(self, tiles: Sequence[str]) -> list[str]:
        """The written forms of a listed word, the commonest first."""
        folded = "".join(tiles)
        return [form.written for form in self.forms.of(folded)] if self.forms else [folded]

    def all_spellings(self) -> Iterator[str]:
        """Every written form of every word."""
        return (x for folded in self.graph.words(self._tiles) for x in self.spellings([folded]))

    def suggests(self, word: str, wanted: Wanted) -> bool:
        """Whether a listed word may be suggested, given `wanted.common` and `wanted.everything`."""
        tiles = self.language.spelling.split(word, with_blanks=True)
        return self._test_for(wanted)(bytes(map(self._numbers.__getitem__, tiles)))

    def has_tiles(self, tiles: Iterable[str]) -> bool:
        """Whether these very tiles make a word."""
        try:
            return self.graph.has(bytes(map(self._numbers.__getitem__, tiles)))
        except KeyError:  # A board's language may have a tile that the dictionary lacks.
            return False

    def packed_words(self) -> Iterable[str]:
        """Each word with one character for each tile."""
        symbols = self.language.spelling.symbols
        return self.graph.words([symbols.get(tile, "") for tile in self._tiles])

    def anagrams(self, wanted: Wanted) -> list[Anagram]:
        """The words that are wanted, and those that tie with them."""
        from lexiconia.scoring.words import graph_search  # Not needed just to judge words.

        values = self.language.values
        found = graph_search.best_words(
            self.graph,
            rack=[wanted.rack[tile or BLANK] for tile in self._tiles],
            values=[values.get(tile, 0) for tile in self._tiles],
            bonuses=[None if n < wanted.min_length else b for n, b in enumerate(wanted.bonuses)],
            limit=wanted.limit,
            max_score=wanted.max_score,
            is_wanted=self._test_for(wanted),
        )
        words = (tuple(self._tiles[number] for number in word) for word in found)

        def points(word: tuple[str, ...]) -> int:
            return sum(map(values.__getitem__, word))

        best_first = sorted(words, key=points, reverse=True)
        return [(self.spellings(word)[0], word, points(word)) for word in best_first]

    def spelt_in(self, language: Language) -> WordStore:
        """The same graph if it fits the language, or else its words sifted again as a list."""
        if fits(self.document, language):
            return PublishedWords(self._files, language)
        from lexiconia.scoring.words.listed_words import ListedWords
        from lexiconia.wordlists.word_files import source_of_texts

        return ListedWords([source_of_texts(self.all_spellings(), self.origin)], language, [self])

    def _test_for(self, wanted: Wanted) -> Callable[[bytes], bool]:
        """The test behind `suggests`, for a word that is given as the numbers of its tiles."""
        forms, root = self.forms, self.graph.unsuggested_root
        if wanted.common and not self.knows_common_words:
            raise without_common_words(self.origin, self.language.tag)

        def is_wanted(word: bytes) -> bool:
            if not wanted.everything:
                # `root` is None in an older graph, and 0 if every word may be suggested.
                if root is None and self._folded(word) in self._offensive():
                    return False
                if root and self.graph.follow(root, word) & ENDS_WORD:
                    return False
            if wanted.common and forms:
                return any(form.is_common for form in forms.of(self._folded(word)))
            return True

        return is_wanted

    def _folded(self, word: bytes) -> str:
        return "".join(map(self._tiles.__getitem__, word))

    def _offensive(self) -> "OffensiveWords":
        """The offensive words, for an older graph that does not list its unsuggested words."""
        from lexiconia.wordlists.offensive import offensive_words

        return offensive_words(self.language.spelling)

    def __iter__(self) -> Iterator[str]:
        words, forms = self.graph.words(self._tiles), self.forms
        return (forms.of(word)[0].written for word in words) if forms and forms.respells else words

    def __reduce__(self) -> tuple[type["PublishedWords"], tuple[Files, Language]]:
        return PublishedWords, (self._files, self.language)

    def __len__(self) -> int:
        return self.graph.size


def fits(document: DictionaryDocument, language: Language) -> bool:
    """Whether a dictionary was compiled for this language's tiles and spelling."""
    spelling = language.spelling
    has_same_tiles = set(document["tiles"]) == spelling.tiles
    return has_same_tiles and document["spelling"] == spelling_fingerprint(spelling)


def dictionary_tag(
    language: Language,
    published: Container[str],
    description_of: Callable[[str], DictionaryDocument],
) -> str | None:
    """Which of the published dictionaries a language uses, if any.

    An edition that has none, such as `en-x-super`, takes that of its language if they spell alike.
    """
    if language.tag in published:
        return language.tag
    general = tags.without_edition(language.tag)
    if general in published and fits(description_of(general), language):
        return general
    return None
