"""The errors that callers can catch. Each message names the place, the cause and the fix."""

import reprlib
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

# How similar a name must be to a known one, from 0 to 1, for `suggest` to offer that one.
_LEAST_LIKENESS = 0.65
# The limit to give `quote` for a path. The default limit would cut off the file's name.
LONGEST_QUOTED_PATH = 200


class LexiconiaError(Exception):
    """Input that Lexiconia cannot use. It is the base class of every error below."""

    def __str__(self) -> str:
        # A message may quote a user's file and reach a terminal, so control characters are escaped.
        return visible(super().__str__())

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than `args`, which would break pickling between processes.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class ArgumentError(LexiconiaError, TypeError, ValueError):
    """A call was given the wrong kind of thing, or a number out of range."""


class TableError(LexiconiaError, ValueError):
    """Tables have faults; the message lists them all."""

    def __str__(self) -> str:
        return visible_lines(Exception.__str__(self))


class ContentError(LexiconiaError):
    """A file is damaged or is not text.

    The message lacks its subject, as in `is an empty archive`. The caller puts the file's name
    before it.
    """


class ArtifactError(LexiconiaError):
    """A published artifact is missing, damaged or of a newer format."""


class UnknownLanguageError(LexiconiaError, LookupError):
    """No published language matches the tag."""


class UnknownGameError(LexiconiaError, LookupError):
    """No published game has the name."""


class NoBagError(LexiconiaError):
    """A bag is needed, and the language's table has no counts."""


class WordListError(LexiconiaError, ValueError):
    """A word list is missing, unusable or of another language."""


class NotationError(LexiconiaError, ValueError):
    """A rack, play, position, stored bag or recorded game is malformed or impossible."""


class IllegalPlayError(LexiconiaError, ValueError):
    """A play breaks the rules of the game.

    `reason` is one of off-board, occupied, gap, not-in-line, not-connected, misses-start,
    too-short, not-on-rack, not-a-word and bag-too-small.
    """

    def __init__(self, reason: str, message: str) -> None:
        self.reason = reason
        super().__init__(message)


class EngineError(LexiconiaError):
    """The engine cannot take this language, game or request."""


class MissingExtraError(LexiconiaError, ImportError):
    """A feature needs a package from an optional extra, which is not installed."""

    def __init__(self, extra: str, package: str) -> None:
        super().__init__(
            f"this needs {package}, from the '{extra}' extra: run `make extras` in a checkout, "
            f"or install Lexiconia again as lexiconia[{extra}]"
        )


class WordError(LexiconiaError, ValueError):
    """Something cannot be scored. From `score_many`, `row` is its index, counted from 0."""

    row: int | None = None


class NoTileError(WordError):
    """A word has a character that no tile spells. `position` counts from 1."""

    def __init__(self, word: str, position: int, language: str, advice: str = "") -> None:
        self.word = word
        self.position = position
        self.language = language
        self.character = word[position - 1]
        super().__init__(
            f"{describe(self.character)} at position {position} of {quote(word)} "
            f"has no tile in {language}{advice}"
        )


def expect(value: object, kind: type, wanted: str) -> None:
    """Raise ArgumentError unless the value is of this kind. `wanted` says what to give instead."""
    if not isinstance(value, kind):
        raise ArgumentError(f"expected {wanted}, but got {reprlib.repr(value)}")


def describe(character: str) -> str:
    """Name a character so that it cannot be mistaken: `'Ë' (U+00CB LATIN CAPITAL ...)`."""
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"'{character}' ({name})" if character.isprintable() else name


def visible(text: str) -> str:
    """The text with each invisible or control character written as its code, such as <U+200B>."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text)


def visible_lines(text: str) -> str:
    """As `visible`, for a message that has several lines."""
    return "\n".join(map(visible, text.split("\n")))


def quote(text: str, limit: int = 60) -> str:
    """Put a user's text in quotes for a message, made visible and cut short at the limit."""
    ellipsis = "…" if len(text) > limit else ""
    return f"'{visible(text[:limit])}{ellipsis}'"


def first_few(names: Sequence[str], most: int, separator: str = ", ") -> str:
    """A list for a message, cut short after `most` names: `a, b and 3 more`."""
    shown = separator.join(names[:most])
    return f"{shown} and {len(names) - most} more" if len(names) > most else shown


def quote_few(texts: Iterable[str], most: int = 8) -> str:
    """Quoted texts for a message, cut short: `'a', 'b' and 3 more`."""
    return first_few(list(map(quote, texts)), most)


def suggest(found: str, known: Iterable[str]) -> str | None:
    """The known name of which `found` is most likely a misspelling: `scores` for `scroes`."""
    import difflib

    matches = difflib.get_close_matches(found.lower(), list(known), n=1, cutoff=_LEAST_LIKENESS)
    return matches[0] if matches else None
