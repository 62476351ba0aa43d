"""Pieces of YAML, for the files that Lexiconia writes and people then edit."""

import json
import textwrap
from collections.abc import Iterable

import regex


def flow(opening: str, items: Iterable[str], closing: str) -> str:
    text = (
        opening.replace(" ", "\0") + ", ".join(item.replace(" ", "\0") for item in items) + closing
    )
    lines = textwrap.wrap(
        text, 96, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")


def scalar(text: str) -> str:
    """Plain where YAML allows; invisible characters are escaped, so that a reader sees them."""
    if regex.fullmatch(r"[\p{L}\p{M}][\p{L}\p{M}\d ·|./()-]*|\d+", text) and text != "null":
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)
