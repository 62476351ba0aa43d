"""Flags, which tie stems to affixes. However a file writes them, here each is one character."""

import re
from dataclasses import dataclass, field

from lexiconia.wordlists.hunspell.lines import LineError, shown

KINDS = ("char", "long", "num", "utf-8")
ABSENT = "\U0010ffff"
"""Stands for a special flag that the dictionary does not have. No entry carries it."""

_MOST_FLAG = 65_535
_LEADING_NUMBER = re.compile(rb"\s*(\d{1,9})")


@dataclass
class FlagNotation:
    """How a dictionary writes flags: the kind that FLAG states, and the sets that AF numbers."""

    kind: str = "char"
    aliases: list[str] = field(default_factory=list)

    def of_entry(self, written: bytes) -> str:
        """The flags after the slash of a stem or an affix. Raises LineError."""
        if not self.aliases or not written:
            return self.spelt_out(written)
        number = leading_number(written)
        if number is None or not 1 <= number <= len(self.aliases):
            raise LineError(
                f"{shown(written)} after the slash is not the number of an AF line; "
                f"write one from 1 to {len(self.aliases)}"
            )
        return self.aliases[number - 1]

    def spelt_out(self, written: bytes) -> str:
        """Flags that are written in full. Raises LineError."""
        if self.kind == "long":  # Hunspell passes over an odd byte at the end.
            pairs = zip(written[::2], written[1::2], strict=False)
            return "".join(chr(first << 8 | second) for first, second in pairs)
        if self.kind == "num":
            return _numbered(written)
        if self.kind == "utf-8":
            return written.decode(errors="replace").replace(ABSENT, "")
        return written.decode("latin-1")

    def single(self, written: bytes) -> str:
        """The one flag that names a class of affixes or has a special meaning."""
        if self.kind == "long":
            written = written.ljust(2, b"\0")
        if not (flags := self.spelt_out(written)):
            raise LineError(f"{shown(written)} is not a flag; write one of the kind {self.kind}")
        return flags[0]


def leading_number(field: bytes) -> int | None:
    """The number that a field starts with. Hunspell ignores whatever follows the digits."""
    found = _LEADING_NUMBER.match(field)
    return int(found[1]) if found else None


def _numbered(written: bytes) -> str:
    numbers = [leading_number(part) for part in written.split(b",")]
    flags = [chr(number) for number in numbers if number is not None and number <= _MOST_FLAG]
    if written and not flags:
        raise LineError(
            f"{shown(written)} is no flag under FLAG num; write numbers up to {_MOST_FLAG:,}, "
            "with commas between them"
        )
    return "".join(flags)
