"""The JSON documents that the pipeline publishes and a game loads.

These types are the contract between the two sides. schemas/artifacts has their JSON Schemas.
"""

from typing import Any, NotRequired, TypedDict


class Example(TypedDict):
    """A word with its tiles and score, against which any scorer can test itself."""

    word: str
    tiles: list[str]
    score: int


class Refusal(TypedDict):
    """A word that a scorer must refuse, and the position of its fault, counted from 1."""

    word: str
    position: int


class Folding(TypedDict):
    """The tables by which written text becomes the characters of the tiles."""

    lower: dict[str, str]
    sequences: dict[str, str]
    characters: dict[str, str]


class LetterValues(TypedDict):
    """The keys of a language's document that hold its scores and its bag."""

    letters: dict[str, int]
    counts: dict[str, int] | None
    blanks: int


class LanguageDocument(TypedDict):
    """The content of `languages/<tag>.json`."""

    format: int
    tag: str
    fingerprint: NotRequired[str]  # The earliest artifacts have none.
    name: str
    aliases: list[str]
    script: str
    letters: dict[str, int]
    counts: dict[str, int] | None
    blanks: int
    alphabet: list[str]
    vowels: list[str]
    spelling: dict[str, Any]  # The fields of SpellingRules, which states their types.
    examples: list[Example]
    sources: list[str]
    independent_sources: int | None
    caveat: str | None
    derived: str | None
    # These two are present only where the table has them.
    house_rules: NotRequired[list[str]]
    omits: NotRequired[list[str]]
    # These three spare a scorer its platform's Unicode tables. The earliest artifacts lack them.
    faces: NotRequired[dict[str, str]]
    folding: NotRequired[Folding]
    refusals: NotRequired[list[Refusal]]


class BonusSection(TypedDict):
    """The points for playing at least so many tiles at once."""

    points: int
    tiles: int


class EndSection(TypedDict):
    """How a game ends."""

    going_out: str
    scoreless_turns: int


class BoardSection(TypedDict):
    """A board, as a text of premiums for each row."""

    start: str | None
    word_premiums: str
    rows: list[str]


class GameDocument(TypedDict):
    """The content of `games/<id>.json`."""

    format: int
    id: str
    name: str
    source: str | None
    rack: int
    bonus: BonusSection | None
    exchange_minimum: int
    end: EndSection
    board: BoardSection | None
    # These five are present only where the game uses them.
    min_length: NotRequired[int]
    length_bonuses: NotRequired[dict[str, int]]  # Points, by the number of tiles in digits.
    min_vowels: NotRequired[int]
    min_consonants: NotRequired[int]
    vowels: NotRequired[dict[str, list[str]]]  # Those of each language, by tag.
    fingerprint: NotRequired[str]  # The earliest artifacts have none.


class FormsDescription(TypedDict):
    """The size and the hash of `words/<tag>.forms`."""

    bytes: int
    fingerprint: str


class GraphDescription(TypedDict):
    """The number of words in `words/<tag>.kwg`, and the hash of it and of how to read it."""

    words: int
    fingerprint: str


class WordChanges(TypedDict):
    """How a released dictionary differs from the graph and the forms that it shares with others.

    A word is written as its tiles, with spaces between them if any has several characters.
    """

    words: dict[str, bool]  # Whether each is a word.
    unsuggested: dict[str, bool]  # Whether each is never suggested.
    forms: dict[str, list[list[Any]]]  # By folded word: each spelling, and whether it is common.


class PinnedFile(TypedDict):
    """A file of words that a release knows only by its hash."""

    role: str
    file: str
    sha256: str
    encoding: str | None


class Pinned(TypedDict):
    """All that a graph is compiled from, where it must not be kept in git."""

    files: list[PinnedFile]
    never_suggest: list[str]
    language: LanguageDocument


class DictionaryDocument(TypedDict):
    """The content of `words/<tag>.json`, or of a released version's `<fingerprint>.json`."""

    format: int
    tag: str
    fingerprint: str
    words: int
    bytes: int
    source: str | None
    licence: str | None
    cut: str | None
    tiles: list[str]
    heights: list[int]
    spelling: str
    inputs: str
    # Older descriptions lack the rest.
    language: NotRequired[str]  # The fingerprint of the language that it came with.
    graph: NotRequired[GraphDescription]
    forms: NotRequired[FormsDescription]
    unsuggested: NotRequired[int]
    offensive: NotRequired[str]
    offensive_words: NotRequired[int | None]
    common: NotRequired[int]
    commonness: NotRequired[str | None]
    # Only a released version has these.
    changes: NotRequired[WordChanges]
    private: NotRequired[bool]  # Its graph must stay out of git.
    pinned: NotRequired[Pinned]  # Only the first release of such a graph has it.


class StrategyHashes(TypedDict):
    """Hashes of the letter values, the game and the word list that a strategy was learnt for."""

    table: str
    rules: str
    words: str


class StrategyDocument(TypedDict):
    """The content of `strategy/<tag>.json`."""

    format: int
    tag: str
    game: str
    seed: int
    games: int
    hashes: StrategyHashes
    worth: dict[str, float]
    synergy: dict[str, dict[str, float]]
    balance: list[list[float]]
    turnover: float
    opening: NotRequired[float]  # Earlier strategies state these two, which the engine ignores.
    access: NotRequired[float]
    lanes: NotRequired[list[list[float]]]
    late: NotRequired[list[list[float]]]
    wins: list[list[float]]
