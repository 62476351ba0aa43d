"""The words in a file as people have it: any encoding, with comments, counts or definitions."""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lexiconia.errors import WordListError
from lexiconia.files.text import unicode_encoding, unix_lines
from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling

GZIP_SIGNATURE = b"\x1f\x8b"
_CODE_PAGES = "cp1252 cp1250 iso8859-2 cp1254 cp1257 cp1251 koi8-r cp1253 cp1255 cp1256 cp874"
_ASCII_BYTES = bytes(range(128))
_BYTES_JUDGED = 1_000_000  # Enough to tell code pages apart.
_NOT_JUST_WORDS = re.compile(r'[^\S\n]|[#,;/"|:=\d\ufeff]')
_COMMENT_STARTS = ("#", ";", "//", "%")
# An optional count, the word, and the rest: Hunspell's flags, a count or a definition.
_ENTRY = re.compile(r'(?:\d+[\s,;]+)?"?([^\s,;/"|:=#]*)"?(.*)')
_HEADER = re.compile(r'"?words?"?\s*[,;\t]\s*"?(count|freq|def|meaning|score|len)', re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[\s,;]+")


def find_word_file(tag: str, data_folders: Sequence[Path]) -> Path | None:
    """The language's list in `words/` of a data folder. `en-x-super` may use that of `en`."""
    candidates = (
        folder / "words" / f"{name}{suffix}"
        for name in (tag, tags.without_edition(tag))
        for folder in data_folders
        for suffix in (".txt", ".txt.gz")
    )
    return next(filter(Path.is_file, candidates), None)


def decode(content: bytes, spelling: Spelling, origin: str) -> tuple[str, str | None]:
    """The file's text, and the legacy code page that it was read in, if any."""
    if content.startswith(GZIP_SIGNATURE):
        try:
            content = gzip.decompress(content)
        except (OSError, EOFError, zlib.error) as error:
            raise WordListError(
                f"{origin} is a damaged gzip file ({error}); get it again"
            ) from error
    encoding = encoding_of(content, spelling) or "utf-8"
    text = unix_lines(content.decode(encoding, "replace"))
    return text, None if encoding.startswith("utf") else encoding


def encoding_of(content: bytes, spelling: Spelling | None) -> str | None:
    """The encoding of a file's bytes.

    A legacy code page is recognised by the language's letters, so without a spelling it gives None.
    """
    encoding = unicode_encoding(content)
    if encoding != "utf-8-sig" or _is_mostly_utf8(content):
        return encoding
    return _likeliest_code_page(content, spelling) if spelling else None


def _is_mostly_utf8(content: bytes) -> bool:
    """Whether at most half of what is not ASCII is damaged. A few bad bytes do not count."""
    text = content.decode("utf-8-sig", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\N{REPLACEMENT CHARACTER}") <= beyond_ascii


def _likeliest_code_page(content: bytes, spelling: Spelling) -> str:
    """The code page in which most bytes are letters of the language, lower-case ones at best."""
    high = Counter(content.translate(None, delete=_ASCII_BYTES)[:_BYTES_JUDGED])

    def fit(code_page: str) -> tuple[int, int]:
        letters = [(bytes([byte]).decode(code_page, "replace"), n) for byte, n in high.items()]
        return (
            sum(n for letter, n in letters if spelling.try_split(letter)),
            sum(n for letter, n in letters if letter in spelling.characters),
        )

    return max(_CODE_PAGES.split(), key=fit)


def entries(text: str) -> list[str]:
    """The word of each line. A phrase comes whole, and so will not be taken for its first word."""
    if not _NOT_JUST_WORDS.search(text):
        return text.split()
    stripped = (line.strip().lstrip("\ufeff") for line in text.split("\n"))
    lines = [line for line in stripped if line and not line.startswith(_COMMENT_STARTS)]
    if lines and (_HEADER.match(lines[0]) or lines[0].isdecimal()):  # Hunspell starts with a count.
        del lines[0]
    if len(lines) == 1:
        words = _BETWEEN_WORDS.split(lines[0])
        if all(map(str.isalpha, words)):
            return words
    parts = [match.groups() for match in map(_ENTRY.match, lines) if match]
    # Where most lines go on after their word, what follows is a definition and not a phrase.
    if 2 * sum(1 for _, rest in parts if rest) > len(parts):
        return [word or rest for word, rest in parts]
    return [word + rest if _is_phrase(word, rest) else word or rest for word, rest in parts]


def _is_phrase(word: str, rest: str) -> bool:
    """Whether a space and more words follow, as in `ice cream` but not in `CAT a feline`."""
    is_spaced = rest[:1].isspace() and not rest.startswith("\t")
    return is_spaced and rest.lstrip()[:1].isalpha() and not word.isupper()
