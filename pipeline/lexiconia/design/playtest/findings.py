"""What a playtest may have to say about a table."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexiconia.scoring.language import Language


@dataclass(frozen=True)
class Finding:
    """Something that stands out in a playtest.

    A fault is something that no sound table shows; the others are for the designer to weigh.
    """

    code: str
    tiles: list[str]
    message: str
    is_fault: bool = False

    @classmethod
    def about(
        cls,
        tiles: Iterable[str],
        language: Language,
        code: str,
        text: str,
        *,
        is_fault: bool = False,
    ) -> "Finding":
        """A finding whose message starts with these tiles."""
        named = list(tiles)
        return cls(code, named, f"{' '.join(map(language.face, named))}: {text}", is_fault)
