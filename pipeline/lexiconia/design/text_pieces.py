"""Reading a corpus or a log of any length as pieces of text, in none of which a word is cut."""

import io
from collections.abc import Iterator

from lexiconia.files.unpacking import ContentError, Member

_DOS_END_OF_FILE = "\x1a"
_BYTE_ORDER_MARK = "\ufeff"  # Files that were joined have one each.


def text_pieces(member: Member, encoding: str, size: int) -> Iterator[str]:
    """Pieces of about `size` characters that end at a line's end or, failing that, at a space."""
    with io.TextIOWrapper(member.stream, encoding, errors="replace") as text:
        for piece in _whole_words(text, size):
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
