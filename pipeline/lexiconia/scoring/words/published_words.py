"""A published dictionary: its word graph, mapped into memory and held against its description."""

import hashlib
import mmap
import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from pathlib import Path

from lexiconia.errors import ArtifactError, visible
from lexiconia.files.artifacts import read, require, short_hash, texts, whole
from lexiconia.files.documents import DictionaryDocument
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK
from lexiconia.scoring.versions import spelling_fingerprint
from lexiconia.scoring.words import graph_search
from lexiconia.scoring.words.store import Anagram, Wanted, WordStore
from lexiconia.scoring.words.word_graph import MOST_TILES, NEXT_RUN, WordGraph
from lexiconia.spelling import tags

GRAPH_SUFFIX = ".kwg"

_MOST_WORDS = 100_000_000
_LONGEST_WORD = 800  # In tiles. A deeper walk would pass Python's limit on recursion.
# A build replaces the graph and then its description, and a reader may come between the two.
_SECONDS_TO_LET_A_BUILD_END = 0.05


class PublishedWords:
    """A WordStore of a word graph. It knows each word by its tiles, and not as it was written."""

    is_sifted = True

    def __init__(self, graph: WordGraph, document: DictionaryDocument, language: Language) -> None:
        self.graph, self.document, self.language = graph, document, language
        self.origin = graph.origin
        self._tiles = ["", *document["tiles"]]  # By number.
        self._numbers = {tile: number for number, tile in enumerate(document["tiles"], start=1)}

    @classmethod
    def open(cls, path: Path, language: Language) -> "PublishedWords":
        """Open the graph at this path for a language. Raises ArtifactError."""
        graph, document = open_graph(path)
        if not fits(document, language):
            raise ArtifactError(
                f"{path} was compiled for other tiles or spelling rules than {language.tag} has; "
                "rebuild it with `make` or `lexiconia build`"
            )
        return cls(graph, document, language)

    @property
    def digest(self) -> str:
        """The dictionary's fingerprint."""
        return self.document["fingerprint"]

    @property
    def dropped(self) -> dict[str, list[str]]:
        """Nothing: the build said what it left out."""
        return {}

    def summary(self) -> str:
        """Which file this is, and how many words it has."""
        return f"{self.origin}: {len(self):,} words"

    def has_tiles(self, tiles: Iterable[str]) -> bool:
        """Whether these very tiles make a word."""
        try:
            return self.graph.has(map(self._numbers.__getitem__, tiles))
        except KeyError:  # A board's language may have a tile that the dictionary lacks.
            return False

    def packed_words(self) -> Iterable[str]:
        """Each word with one character for each tile."""
        symbols = self.language.spelling.symbols
        return self.graph.words([symbols.get(tile, "") for tile in self._tiles])

    def anagrams(self, wanted: Wanted) -> list[Anagram]:
        """The words that are wanted, and those that tie with them."""
        values = self.language.values
        found = graph_search.best_words(
            self.graph,
            rack=[wanted.rack[tile or BLANK] for tile in self._tiles],
            values=[values.get(tile, 0) for tile in self._tiles],
            bonuses=[None if n < wanted.min_length else b for n, b in enumerate(wanted.bonuses)],
            limit=wanted.limit,
        )
        words = (tuple(self._tiles[number] for number in word) for word in found)

        def points(word: tuple[str, ...]) -> int:
            return sum(map(values.__getitem__, word))

        best_first = sorted(words, key=points, reverse=True)
        return [("".join(word), word, points(word)) for word in best_first]

    def spelt_in(self, language: Language) -> WordStore:
        """The same graph if the language spells alike, and else its words sifted anew."""
        if fits(self.document, language):
            return PublishedWords(self.graph, self.document, language)
        from lexiconia.scoring.words.listed_words import ListedWords
        from lexiconia.wordlists.word_files import source_of_texts

        return ListedWords([source_of_texts(self, self.origin)], language)

    def __iter__(self) -> Iterator[str]:
        return self.graph.words(self._tiles)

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


def graph_fingerprint(graph: WordGraph, tiles: Sequence[str]) -> str:
    """The hash of a graph, and of all that its description says of how to read it."""
    return short_hash([hashlib.sha256(graph.content).hexdigest(), graph.size, graph.heights, tiles])


def open_graph(path: Path) -> tuple[WordGraph, DictionaryDocument]:
    """A graph and the description beside it, which must agree. Raises ArtifactError."""
    try:
        return _open_once(path)
    except ArtifactError:
        time.sleep(_SECONDS_TO_LET_A_BUILD_END)
        return _open_once(path)


def read_description(graph: Path) -> DictionaryDocument:
    """The description that lies beside a graph. Raises ArtifactError."""
    return read(graph.with_suffix(".json"), _checked)


def _open_once(path: Path) -> tuple[WordGraph, DictionaryDocument]:
    document = read_description(path)
    try:
        with path.open("rb") as file:
            content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except ValueError:  # An empty file cannot be mapped.
        content = mmap.mmap(-1, 1)
    except OSError as error:
        raise ArtifactError(
            f"cannot read {path}: {error.strerror}; rebuild it with `make` or `lexiconia build`"
        ) from error
    graph = WordGraph(content, document["words"], document["heights"], visible(str(path)))
    if graph_fingerprint(graph, document["tiles"]) != document["fingerprint"]:
        raise graph.damaged(f"it is not the graph that {path.with_suffix('.json').name} describes")
    return graph, document


def _checked(document: DictionaryDocument) -> DictionaryDocument:
    tiles = texts(document["tiles"], "tiles")
    require(len(set(tiles)) == len(tiles) <= MOST_TILES, "tiles has a tile twice, or too many")
    texts([document["fingerprint"], document["spelling"], document["inputs"]], "a hash")
    whole(document["words"], "words", high=_MOST_WORDS)
    whole(len(document["heights"]), "the number of heights", high=_LONGEST_WORD)
    for index in document["heights"]:
        whole(index, "an index in heights", low=1, high=NEXT_RUN)
    return document
