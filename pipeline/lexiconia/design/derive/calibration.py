"""The files of what was measured in real editions, which deriving learns from."""

import csv
from pathlib import Path

from lexiconia.spelling import tags


def rows_of_other_languages(path: Path, tag: str) -> list[dict[str, str]]:
    """The rows of such a file, less those of this language, which must not predict itself."""
    language = tags.primary(tag)
    with path.open(encoding="utf-8") as file:
        rows = csv.DictReader(line for line in file if not line.startswith("#"))
        return [row for row in rows if row["language"] != language]
