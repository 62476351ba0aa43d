"""Obscenities and slurs, from the file of each language in this folder.

A file has entries between white space, and comments after `#`:

    arse{,s}          alternatives, as in a shell
    *fuck*  kurw*     `*` at either end stands for any letters
    $noun = {,s}      names some endings, for use as in `wanker$noun`
    !shitake*         harmless words that another entry would catch

The files hold their own inflections, since a plain list has no grammar to make them. A word is
not listed if another, everyday word has the same tiles, since matching would catch both.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from pathlib import Path

from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling

_FOLDER = Path(__file__).parent
_FILED_UNDER = {"nb": "no", "nn": "no", "tl": "fil"}
_DEFINITION = re.compile(r"(?m)^(\$[A-Za-z]+) *= *(\S+)")
_NAME = re.compile(r"\$[A-Za-z]+")
_AFTER_ALL_TEXT = "\U0010ffff"


class _Patterns:
    """Whole words, and the starts, ends and middles of words, all folded."""

    def __init__(self, entries: list[str], spelling: Spelling) -> None:
        self.whole: set[str] = set()
        self.starts: list[str] = []
        self.others: list[str] = []  # Endings, stored with "\n" after them, and middles of words.
        folded = spelling.fold_lines("\n".join(entry.strip("*") for entry in entries)).split("\n")
        for entry, text in zip(entries, folded, strict=False):
            if not text or not spelling.characters.issuperset(text):
                continue
            if entry.startswith("*"):
                self.others.append(text if entry.endswith("*") else f"{text}\n")
            elif entry.endswith("*"):
                self.starts.append(text)
            else:
                self.whole.add(text)
        self._starts = tuple(self.starts)

    def __contains__(self, word: str) -> bool:
        if word in self.whole or word.startswith(self._starts):
            return True
        return any(map(f"{word}\n".__contains__, self.others))

    def among(self, words: list[str]) -> set[str]:
        """The words that match. For many words this is far quicker than asking for each."""
        found, in_order = self.whole.intersection(words), sorted(words)
        for start in self.starts:
            first = bisect_left(in_order, start)
            found.update(in_order[first : bisect_left(in_order, start + _AFTER_ALL_TEXT, first)])
        text = "\n".join(["", *words, ""]) if self.others else ""
        for part in self.others:
            end = 0
            while (at := text.find(part, end)) >= 0:
                end = text.index("\n", at)
                found.add(text[text.rindex("\n", 0, at) + 1 : end])
        return found


class OffensiveWords:
    """A language's offensive words. They are matched as folded text, so accents do not matter."""

    def __init__(self, text: str, spelling: Spelling) -> None:
        self.text = text
        entries = list(entries_in(text))
        self._caught = _Patterns([x for x in entries if not x.startswith("!")], spelling)
        self._harmless = _Patterns([x[1:] for x in entries if x.startswith("!")], spelling)
        # False if there is no file, or if the file is in another script than the tiles.
        self.is_known = bool(self._caught.whole or self._caught.starts)

    def __contains__(self, folded: str) -> bool:
        return folded in self._caught and folded not in self._harmless

    def among(self, folded: list[str]) -> set[str]:
        """Those of these words that are offensive."""
        found = self._caught.among(folded) if self.is_known else ()
        return {word for word in found if word not in self._harmless}


@lru_cache(maxsize=16)
def offensive_words(spelling: Spelling) -> OffensiveWords:
    """The offensive words of a language. The result is empty if the language has no file."""
    language = tags.primary(spelling.tag)
    files = {path.stem: path for path in _FOLDER.glob("*.txt")}
    path = files.get(language) or files.get(_FILED_UNDER.get(language, ""))
    return OffensiveWords(path.read_text("utf-8") if path else "", spelling)


def entries_in(text: str) -> Iterator[str]:
    """The entries of a file, with their alternatives written out."""
    text = re.sub("#.*", "", text)
    endings = dict(_DEFINITION.findall(text))
    for entry in _NAME.sub(lambda name: endings[name[0]], _DEFINITION.sub("", text)).split():
        parts = (part.split(",") for part in re.split("[{}]", entry))
        yield from map("".join, product(*parts))
