"""The words in a file as people have it: any encoding, with comments, counts or definitions."""

import gzip
import re
import zlib
from collections import Counter

from lexiconia.errors import WordListError
from lexiconia.files.text import unicode_encoding, unix_lines
from lexiconia.spelling.spelling import Spelling

GZIP_SIGNATURE = b"\x1f\x8b"
_CODE_PAGES = "cp1252 cp1250 iso8859-2 cp1254 cp1257 cp1251 koi8-r cp1253 cp1255 cp1256 cp874"
_NOT_JUST_WORDS = re.compile(r'[^\S\n]|[#,;/"|:=\d\ufeff]')
_COMMENT_STARTS = ("#", ";", "//", "%")
# An optional count, the word, and the rest: Hunspell's flags, a count or a definition.
_ENTRY = re.compile(r'(?:\d+[\s,;]+)?"?([^\s,;/"|:=#]*)"?(.*)')
_HEADER = re.compile(r'"?words?"?\s*[,;\t]\s*"?(count|freq|def|meaning|score|len)', re.IGNORECASE)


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
    """None for a legacy code page, unless there is a spelling to recognise it by."""
    encoding = unicode_encoding(content)
    text = content.decode(encoding, "replace")
    damaged = text.count("\ufffd")
    # Unicode with a few damaged bytes is still Unicode.
    if encoding != "utf-8-sig" or len(text) - len(text.encode("ascii", "ignore")) >= 2 * damaged:
        return encoding
    return _likeliest_code_page(content, spelling) if spelling else None


def _likeliest_code_page(content: bytes, spelling: Spelling) -> str:
    """The one under which most bytes are letters of the language, and lower-case ones at that."""
    high = Counter(content.translate(None, bytes(range(128)))[:1_000_000])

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
    if len(lines) == 1 and all(word.isalpha() for word in re.split(r"[\s,;]+", lines[0])):
        return re.split(r"[\s,;]+", lines[0])
    parts = [match.groups() for match in map(_ENTRY.match, lines) if match]
    followed = [
        rest[:1].isspace() and rest[0] != "\t" and rest.strip()[:1].isalpha() for _, rest in parts
    ]
    has_definitions = 2 * sum(bool(rest) for _, rest in parts) > len(parts)
    return [
        word + rest if more and not has_definitions and not word.isupper() else word or rest
        for (word, rest), more in zip(parts, followed, strict=True)
    ]
