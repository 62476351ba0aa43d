"""A table of other letter values, to be playtested against a published language."""

from dataclasses import dataclass
from pathlib import Path

from lexiconia.errors import NoBagError
from lexiconia.etl.frames import Kind, Tidy
from lexiconia.scoring.language import Language

# These speak of particular letters, so they carry over only between equal sets of letters.
_ABOUT_LETTERS = ("counts", "blanks", "vowels", "alphabet")


@dataclass(frozen=True)
class Rival:
    """The language that another table would make, labelled with the name of its file."""

    label: str
    language: Language


def rival_of(published: Language, path: Path, tidy: Tidy) -> Rival:
    """Make a rival from the checked table at `path`.

    What the table leaves out, such as the bag and the spelling, is the published language's.
    """
    document = tidy.documents_of(Kind.TABLE)[published.tag]
    (stated,) = tidy.documents["stated"]
    inheritable = ["spelling"]
    differing = document["letters"].keys() ^ published.values.keys()
    if not differing:
        inheritable += _ABOUT_LETTERS
    elif not document["counts"]:
        raise NoBagError(
            f"{path} has no counts, and cannot take those of {published.tag} since the two differ "
            f"in the letters {' '.join(sorted(differing))}; correct that, or give it counts"
        )
    inherited = {
        key: value
        for key, value in published.document.items()
        if key in inheritable and key not in stated
    }
    return Rival(path.name, Language(document | inherited))
