"""Reading a corpus or a log of any length as pieces of text, in none of which a word is cut."""

import io
from collections.abc import Iterator

from lexiconia.errors import ContentError
from lexiconia.files.text import decoded_pieces, encoding_of, open_text
from lexiconia.files.unpacking import SAMPLE_BYTES, Member

_DOS_END_OF_FILE = "\x1a"
_BYTE_ORDER_MARK = "\ufeff"  # Files that were joined have one each.


def text_pieces(member: Member, declared: str | None, size: int) -> Iterator[str]:
    """Pieces of about `size` characters that end at a line's end or, failing that, at a space."""
    encoding = encoding_of(member.stream.peek(SAMPLE_BYTES), declared)
    with open_text(member.stream, encoding) as text:
        for piece in decoded_pieces(_whole_words(text, size), encoding):
            yield piece.removesuffix(_DOS_END_OF_FILE).replace(_BYTE_ORDER_MARK, "")


def _whole_words(text: io.TextIOWrapper, size: int) -> Iterator[str]:
    rest = ""
    while piece := text.read(size):
        is_last = len(piece) < size
        cut = len(piece) if is_last else _last_break(piece)
        yield rest + piece[:cut]
        rest = piece[cut:]
    if rest:
        yield rest


def _last_break(piece: str) -> int:
    for separator in ("\n", " ", "\t", ","):
        if (at := piece.rfind(separator)) >= 0:
            return at + 1
    raise ContentError(
        f"has over {len(piece):,} characters without a space or a line end; give plain text"
    )
