"""Decoding of users' text files, whichever form of Unicode their program chose."""

import codecs
import io

_MARKS = {  # UTF-32 comes first, since its mark begins with that of UTF-16.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE_BYTES = 4096
_BYTES_PER_ZERO = 50  # UTF-16 text in any script has a space or a line end at least this often.


def unicode_encoding(start: bytes) -> str:
    """The encoding of a file that begins with these bytes, supposing that it is Unicode at all."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # UTF-16 without a mark has a zero byte beside each space, digit and line end.
    sample = start[:_SAMPLE_BYTES]
    even_zeros, odd_zeros = sample[0::2].count(0), sample[1::2].count(0)
    if max(even_zeros, odd_zeros) > max(1, len(sample) // _BYTES_PER_ZERO):
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return "utf-8-sig"


def open_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """Decode a stream, which may be a pipe. Bytes that are not Unicode show as U+FFFD."""
    return io.TextIOWrapper(stream, unicode_encoding(stream.peek(_SAMPLE_BYTES)), errors="replace")


def unix_lines(text: str) -> str:
    """Text with `\\n` line ends, less the end-of-file byte that DOS programs add."""
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def split_first_word(line: str) -> tuple[str, str]:
    """The first word of a line and the rest of it, either of which may be empty."""
    match line.split(maxsplit=1):
        case [first, rest]:
            return first, rest
        case _:
            return line.strip(), ""
