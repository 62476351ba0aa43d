"""A maintainer's script that regenerates this folder's CSV files.

It needs Node, which sorts the letters, and current artifacts, from which the counts are read:

    make && npm pack cldr-misc-full && tar xzf cldr-misc-full-*.tgz
    .venv/bin/python -m lexiconia.etl.reference.csv_generator package
    rm -r package cldr-misc-full-*.tgz
"""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from babel import Locale, UnknownLocaleError, localedata

from lexiconia.etl.reference.alphabets import ALPHABETS, COLLATION, EDITIONS, has_edition
from lexiconia.scoring.loading import languages, load
from lexiconia.spelling import casing, tags

_MOST_LETTERS = 150  # A larger set is of syllables or ideographs, which are not tiles.
_WIDELY_USED = ["de", "es", "fr", "it", "nl", "pl", "pt", "ru"]
_SHORTEST_NAME = 4
_EXEMPLAR = re.compile(r"\{(.*?)\}|(\S)")
_ESCAPE = re.compile(r"\\u[0-9A-Fa-f]{4}|\\.")
# Reads lists of letters by tag, and sorts each. A language with no rules of its own in ICU gets
# those of English, which are the root rules, whatever the machine's locale is.
_SORT_WITH_ICU = """
const lists = JSON.parse(require("fs").readFileSync(0, "utf8"));
for (const tag in lists) lists[tag].sort(new Intl.Collator([tag, "en"]).compare);
console.log(JSON.stringify(lists));
"""


def write_snapshots(package: Path) -> None:
    """Write the files. `package` is the unpacked npm package cldr-misc-full. It needs Node."""
    version = json.loads((package / "package.json").read_bytes())["version"]
    about = f"Exemplar characters of the Unicode CLDR {version}; see LICENSE-Unicode."
    _write(ALPHABETS, about, ["tag", "own_name", "main", "auxiliary"], _alphabets(package))
    about = f"Index characters of the Unicode CLDR {version}, and all letters as ICU sorts them."
    _write(COLLATION, about, ["tag", "index", "order"], _collations(package))
    about = "Counts from data/languages, whose tables cite their sources; names from the CLDR."
    _write(EDITIONS, about, ["tag", "counts", "names"], _editions())


def _exemplars(package: Path) -> Iterator[tuple[str, list[str], list[str], list[str]]]:
    """Each language's tag, with its main, auxiliary and index letters."""
    for folder in sorted((package / "main").iterdir()):
        tag = folder.name
        if re.fullmatch(r"[a-z]{2,3}(-[A-Z][a-z]{3})?", tag) and tag != "und":
            sets = json.loads((folder / "characters.json").read_bytes())["main"][tag]["characters"]
            main, auxiliary, index = (
                _letters(sets.get(key, "[]"))
                for key in ("exemplarCharacters", "auxiliary", "index")
            )
            yield tag, main, auxiliary, index


def _alphabets(package: Path) -> Iterator[list[str]]:
    for tag, main, auxiliary, _ in _exemplars(package):
        yield [tag, _own_name(tag), " ".join(main), " ".join(auxiliary)]


def _collations(package: Path) -> Iterator[list[str]]:
    indexes, letters = {}, {}
    for tag, main, auxiliary, index in _exemplars(package):
        case = casing.DOTTED_I if "İ" in index else casing.IGNORED
        indexes[tag] = [casing.lower(letter, case) for letter in index]
        letters[tag] = list(dict.fromkeys([*main, *indexes[tag], *auxiliary]))
    node = subprocess.run(
        ["node", "-e", _SORT_WITH_ICU],
        input=json.dumps(letters).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    for tag, order in json.loads(node.stdout).items():
        yield [tag, " ".join(indexes[tag]), " ".join(order)]


def _letters(unicode_set: str) -> list[str]:
    found = _EXEMPLAR.findall(_ESCAPE.sub("", unicode_set[1:-1]))
    letters = [digraph or single for digraph, single in found]
    return letters if len(letters) <= _MOST_LETTERS else []


def _own_name(tag: str) -> str:
    try:
        return "" if "-" in tag else Locale(tag).languages.get(tag, "")
    except UnknownLocaleError:
        return ""


def _editions() -> Iterator[list[str]]:
    for language in map(load, languages()):
        # A derived table is not a published edition, so it is left out. The exceptions are those
        # already in the file, which give letter frequencies for their scripts.
        is_listed = not language.document["derived"] or has_edition(language.tag)
        if language.counts and is_listed and "-x-" not in language.tag:
            counts = " ".join(f"{tile}:{count}" for tile, count in language.counts.items())
            yield [language.tag, counts, "|".join(_foreign_names(language.tag))]


def _foreign_names(tag: str) -> list[str]:
    """What the widely used languages call this one. English is named in every language."""
    speakers = [tags.primary(other) for other in languages()] if tag == "en" else _WIDELY_USED
    locales = (Locale(other) for other in speakers if localedata.exists(other))
    names = {locale.languages.get(tag, "").lower() for locale in locales}
    return sorted(name for name in names if len(name) >= _SHORTEST_NAME)


def _write(path: Path, about: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    # Make the rows before emptying the file, since they may be read from it.
    lines = [header, *rows]
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# {about}\n")
        csv.writer(file, lineterminator="\n").writerows(lines)


if __name__ == "__main__":
    write_snapshots(Path(sys.argv[1]))
