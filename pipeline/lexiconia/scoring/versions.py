"""Versions of a language or game: the fingerprint that names one, and where released ones are.

A fingerprint must never change for the same values, since servers store it with each match. So a
rule that is at its default is left out of it, and a new rule changes no existing fingerprint.
"""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, Protocol, TypeVar

from lexiconia.errors import expect, quote
from lexiconia.files.artifacts import Document, read, require, short_hash
from lexiconia.files.documents import LetterValues
from lexiconia.spelling.spelling import Spelling, SpellingRules

RELEASES = "releases"  # The name of the folder, among the inputs and among the artifacts.

_RULES_FOR_WORD_LISTS = ("nouns",)  # They say which entries are words, and decide no word's tiles.


class _HasFingerprint(Protocol):
    @property
    def fingerprint(self) -> str: ...


Version = TypeVar("Version", bound=_HasFingerprint)


def language_fingerprint(values: LetterValues, rules: SpellingRules) -> str:
    """The hash of a language's scores, bag and spelling."""
    return short_hash([values["letters"], values["counts"], values["blanks"], _in_use(rules)])


def spelling_fingerprint(spelling: Spelling) -> str:
    """The hash of all that decides which tiles a word has. A dictionary is compiled for one."""
    return short_hash([sorted(spelling.tiles), _in_use(spelling.rules)])


def _in_use(rules: SpellingRules) -> dict[str, object]:
    defaults = vars(SpellingRules())
    return {
        key: value
        for key, value in vars(rules).items()
        if value and value != defaults[key] and key not in _RULES_FOR_WORD_LISTS
    }


class Releases:
    """The released versions of a language or game, under any of the names that it may have."""

    def __init__(self, roots: Iterable[Path], kind: str, names: Collection[str]) -> None:
        # A name or fingerprint may come from a client, so no path is ever made of one.
        self._names = set(names)
        self._all_paths = [
            path for root in roots for path in sorted((root / RELEASES / kind).glob("*/*.json"))
        ]
        self._paths = {path.stem: path for path in self._all_paths if path.parent.name in names}

    def open(self, fingerprint: str, parse: Callable[[Any], Version]) -> Version | None:
        """The version with this fingerprint, if it was released."""
        expect(fingerprint, str, "a fingerprint, such as language.fingerprint")

        def parse_and_check(document: Document) -> Version:
            version = parse(document)
            require(version.fingerprint == fingerprint, "its values do not give its fingerprint")
            return version

        path = self._paths.get(fingerprint) or self._under_an_alias(fingerprint)
        return read(path, parse_and_check) if path else None

    def why_not_found(self, name: str, fingerprint: str) -> str:
        """The message for a fingerprint that is neither current nor released."""
        known = (
            f"its releases are {', '.join(self._paths)}" if self._paths else "it has no releases"
        )
        return (
            f"{quote(name)} has no version {quote(fingerprint)}, and {known}; "
            "a version is kept only if `lexiconia release` froze it while it was current"
        )

    def _under_an_alias(self, fingerprint: str) -> Path | None:
        """The release that has one of the names as an alias, as its table did at the time."""

        def has_alias(document: Document) -> bool:
            return not self._names.isdisjoint(document.get("aliases", ()))

        versions = (path for path in self._all_paths if path.stem == fingerprint)
        return next((path for path in versions if read(path, has_alias)), None)
