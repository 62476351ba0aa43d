"""Decoding of users' text files, whichever form of Unicode their program chose."""

import codecs
import io

_MARKS = {  # UTF-32 comes first, since its mark begins with that of UTF-16.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def unicode_encoding(start: bytes) -> str:
    """The encoding of a file that begins so, supposing that it is Unicode at all."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # UTF-16 without a mark has a zero byte beside each space, digit and line end.
    even, odd = start[0:4096:2].count(0), start[1:4096:2].count(0)
    if max(even, odd) > max(1, min(len(start), 4096) // 50):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def open_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """Text from a stream that may be a pipe. Bytes that are not Unicode show as U+FFFD."""
    return io.TextIOWrapper(stream, unicode_encoding(stream.peek(4096)), errors="replace")


def unix_lines(text: str) -> str:
    """Text with `\\n` line ends, less the end-of-file byte that DOS programs add."""
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
