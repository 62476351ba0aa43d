"""Writes the two files of this folder anew; docs/contributing.md says when and how."""

import csv
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from babel import Locale, UnknownLocaleError, localedata

from lexiconia.etl.reference.alphabets import ALPHABETS, EDITIONS
from lexiconia.scoring.loading import languages, load
from lexiconia.spelling import tags

_MOST_LETTERS = 150  # A larger set is of syllables or ideographs, which are not tiles.
_WIDELY_USED = ["de", "es", "fr", "it", "nl", "pl", "pt", "ru"]
_SHORTEST_NAME = 4
_EXEMPLAR = re.compile(r"\{(.*?)\}|(\S)")
_ESCAPE = re.compile(r"\\u[0-9A-Fa-f]{4}|\\.")


def write_snapshots(package: Path) -> None:
    """Write both files. `package` is the unpacked npm package cldr-misc-full."""
    version = json.loads((package / "package.json").read_bytes())["version"]
    about = f"Exemplar characters of the Unicode CLDR {version}; see LICENSE-Unicode."
    _write(ALPHABETS, about, ["tag", "own_name", "main", "auxiliary"], _alphabets(package))
    about = "Counts from data/languages, whose tables cite their sources; names from the CLDR."
    _write(EDITIONS, about, ["tag", "counts", "names"], _editions())


def _alphabets(package: Path) -> Iterator[list[str]]:
    for folder in sorted((package / "main").iterdir()):
        tag = folder.name
        if re.fullmatch(r"[a-z]{2,3}(-[A-Z][a-z]{3})?", tag) and tag != "und":
            sets = json.loads((folder / "characters.json").read_bytes())["main"][tag]["characters"]
            main, auxiliary = sets["exemplarCharacters"], sets.get("auxiliary", "[]")
            yield [tag, _own_name(tag), _letters(main), _letters(auxiliary)]


def _letters(unicode_set: str) -> str:
    found = _EXEMPLAR.findall(_ESCAPE.sub("", unicode_set[1:-1]))
    letters = [digraph or single for digraph, single in found]
    return " ".join(letters) if len(letters) <= _MOST_LETTERS else ""


def _own_name(tag: str) -> str:
    try:
        return "" if "-" in tag else Locale(tag).languages.get(tag, "")
    except UnknownLocaleError:
        return ""


def _editions() -> Iterator[list[str]]:
    for language in map(load, languages()):
        if language.counts and "-x-" not in language.tag:
            counts = " ".join(f"{tile}:{count}" for tile, count in language.counts.items())
            yield [language.tag, counts, "|".join(_foreign_names(language.tag))]


def _foreign_names(tag: str) -> list[str]:
    """What the widely used languages call this one. English is named in every language."""
    speakers = [tags.primary(other) for other in languages()] if tag == "en" else _WIDELY_USED
    locales = (Locale(other) for other in speakers if localedata.exists(other))
    names = {locale.languages.get(tag, "").lower() for locale in locales}
    return sorted(name for name in names if len(name) >= _SHORTEST_NAME)


def _write(path: Path, about: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# {about}\n")
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


if __name__ == "__main__":
    write_snapshots(Path(sys.argv[1]))
