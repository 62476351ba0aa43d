"""Stage 3: one-to-many becomes one-to-one, in lower case, typed, and with defaults filled in."""

from lexiconia.etl.frames import Extracted, Tidy, column
from lexiconia.etl.transform import defaults
from lexiconia.etl.transform.documents import documents
from lexiconia.etl.transform.letters import explode

_COLUMNS = ["language", "letter", "score", "count", "rank", "vowel", "case", "place"]


def transform(extracted: Extracted) -> Tidy:
    """Turn frames that have passed validation into what is published."""
    tiles, mentions, spellings = explode(extracted)
    # Validation has made sure that a repeated letter repeats its score.
    tiles = tiles.drop_duplicates(["language", "tile"])
    tiles = tiles.assign(
        letter=tiles["tile"],
        score=tiles["score"].astype("int64"),
        rank=defaults.ranks(tiles),
        vowel=defaults.vowels(tiles, mentions, extracted.inputs),
        case=column((spellings[tag].rules.case for tag in tiles["language"].tolist()), like=tiles),
    )
    letters = tiles[_COLUMNS].sort_values(["language", "letter"], ignore_index=True)
    return Tidy(
        letters,
        documents(extracted, letters, spellings),
        extracted.releases,
        extracted.dictionaries,
    )
