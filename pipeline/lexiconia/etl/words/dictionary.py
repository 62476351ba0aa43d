"""The types for a dictionary: `Dictionary` as it is read from data/words, and `Compiled`."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from lexiconia.etl.diagnostics import Place, Text
from lexiconia.files.documents import DictionaryDocument
from lexiconia.files.folders import WORDS

if TYPE_CHECKING:  # A build without dictionaries loads no reader of word lists.
    from lexiconia.scoring.words.published_files import Files
    from lexiconia.wordlists.word_files import Source

ADD = "add"
REMOVE = "remove"
REMOVE_WITH_INFLECTIONS = "remove_with_inflections"
NEVER_SUGGEST = "never_suggest"
EDITS = (ADD, REMOVE, REMOVE_WITH_INFLECTIONS, NEVER_SUGGEST)

# What becomes of an offensive word. The first is the default.
UNSUGGESTED, BLOCKED, ALLOWED = FOR_OFFENSIVE_WORDS = ("unsuggested", "blocked", "allowed")

# What an import writes for people to read.
REVIEW_SUFFIX, LICENCE_SUFFIX = ".review.txt", ".licence.txt"


class Edit(NamedTuple):
    """One entry under a key of EDITS: a word, or the name of a `file` of words."""

    key: str
    text: str
    place: Place
    file: "Source | None"

    @property
    def written(self) -> Text:
        """The entry at its place."""
        return Text(self.text, self.place)

    @property
    def word(self) -> str:
        """The word of the entry: `selfie` of `selfie/movie`."""
        return self.text.partition("/")[0].strip() if self.model else self.text

    @property
    def model(self) -> str:
        """The stem whose inflections an added word takes: `movie` of `selfie/movie`."""
        return self.text.partition("/")[2].strip() if self.key == ADD and not self.file else ""


def allowance_key(tag: str) -> str:
    """The key of a dictionary in `Report.allowances`: `words/en`, since `en` is its table's."""
    return f"{WORDS}/{tag}"


@dataclass(frozen=True)
class Dictionary:
    """What data/words holds for one language. Without a list, its words are those that it adds."""

    tag: str
    place: Place
    words: "Source | None"
    edits: tuple[Edit, ...] = ()
    hunspell: "Source | None" = None  # Where inflections are looked up.
    source: dict[str, str] = field(default_factory=dict)  # What the import recorded.
    usage: "Source | None" = None
    offensive: str = UNSUGGESTED


@dataclass(frozen=True)
class Compiled:
    """The artifacts of a dictionary. One that an earlier build compiled has no `summary`."""

    files: "Files"
    removed_by: dict[str, str]  # For each removed inflection, folded, the stem that removed it.
    summary: str | None = None

    @property
    def document(self) -> DictionaryDocument:
        """Its description."""
        return self.files.document
