"""Shipped tables, damaged in ways that know nothing of the reader, are read rightly or refused."""

import os
import random
import re
from dataclasses import dataclass, replace

import pytest

import lexiconia
from lexiconia.etl.reference.alphabets import alphabet_of, known_tiles

TRIALS = int(os.environ.get("DAMAGE_TRIALS", "40"))  # For each kind of damage.
SENTENCES = [
    "{letters} are worth {score} points",
    "The tiles {letters} score {score}",
    "{score} for {letters}",
    "Auch {letters} zählen {score} Punkte",
    "P.S. {letters}: {score}",
]


@dataclass(frozen=True)
class Table:
    """A table as lines of text, each with the tiles that it gives."""

    tag: str
    suffix: str
    header: list
    rows: list
    tiles: list
    scores: dict

    def with_row(self, index, row):
        return replace(self, rows=[*self.rows[:index], row, *self.rows[index + 1 :]])


def written(chance, forms=("letters", "counted", "groups", "prose", "yaml")):
    """One of the shipped tables whose language's alphabet is known, in one of the usual forms."""
    tags = [tag for tag in lexiconia.languages() if alphabet_of(tag).main and "-x-" not in tag]
    language = lexiconia.load(chance.choice(tags))
    scores = {tile: n for tile, n in language.letters.items() if tile.isalpha() and n}
    face = language.document["faces"].get if chance.random() < 0.7 else str
    form, comma = chance.choice(forms), chance.choice(",;\t")
    groups = {
        n: [tile for tile in scores if scores[tile] == n] for n in sorted(set(scores.values()))
    }
    if form in ("letters", "counted"):
        width = 3 if form == "counted" and language.counts else 2
        rows = [("letter", "score", "count")]
        rows += [
            (face(tile), str(n), str((language.counts or scores)[tile]))
            for tile, n in scores.items()
        ]
        header, *lines = (comma.join(row[:width]) for row in rows)
        return Table(language.tag, "csv", [header], lines, [[tile] for tile in scores], scores)
    suffix, header, pattern, between = {
        "groups": ("csv", [f"score{comma}letters"], "{}" + comma + "{}", " "),
        "prose": ("txt", [], "{} points: {}", ", "),
        "yaml": ("yaml", [], "{}: [{}]", ", "),
    }[form]
    lines = [pattern.format(n, between.join(map(face, tiles))) for n, tiles in groups.items()]
    return Table(language.tag, suffix, header, lines, list(groups.values()), scores)


def at_a_separator(chance, table, change):
    index = chance.randrange(len(table.rows))
    row = table.rows[index]
    start, end = chance.choice([found.span() for found in re.finditer(r"[,;:\t ]+", row)])
    return table.with_row(index, row[:start] + change + row[end:])


def drop_a_separator(chance):
    return at_a_separator(chance, written(chance), "")


def swap_a_separator(chance):
    return at_a_separator(chance, written(chance), chance.choice(",;:\t |./"))


def reorder_columns_midway(chance):
    table = written(chance, ["letters", "counted"])
    (header,), start = table.header, chance.randrange(1, len(table.rows))
    comma = re.search(r"\W", header)[0]
    order = chance.sample(range(header.count(comma) + 1), header.count(comma) + 1)
    rest = [comma.join(row.split(comma)[n] for n in order) for row in [header, *table.rows[start:]]]
    return replace(table, rows=table.rows[:start] + rest)


def move_a_row_into_a_sentence(chance):
    table = written(chance)
    index = chance.randrange(len(table.rows))
    tiles = table.tiles[index]
    faces = lexiconia.load(table.tag).document["faces"]
    letters = chance.choice([" and ", ", ", " y "]).join(faces[tile] for tile in tiles)
    sentence = chance.choice(SENTENCES).format(letters=letters, score=table.scores[tiles[0]])
    return replace(table, rows=[*table.rows[:index], *table.rows[index + 1 :], sentence])


def correct_a_score_in_a_sentence(chance):
    table = written(chance, ["letters", "groups", "prose"])
    tile = chance.choice(list(table.scores))
    score, face = table.scores[tile] + 1, lexiconia.load(table.tag).document["faces"][tile]
    sentence = chance.choice(SENTENCES).format(letters=face, score=score)
    return replace(table, rows=[*table.rows, sentence], scores=table.scores | {tile: score})


def add_a_column_of_corrections(chance):
    table = written(chance, ["letters", "groups"])
    (header,), index = table.header, chance.randrange(len(table.rows))
    comma, score = re.search(r"\W", header)[0], table.scores[table.tiles[index][0]] + 1
    table = table.with_row(index, f"{table.rows[index]}{comma}{score}")
    heading = chance.choice(["", "new", "Korrektur", "note", "→", "v2"])
    corrected = table.scores | dict.fromkeys(table.tiles[index], score)
    return replace(table, header=[header + comma + heading], scores=corrected)


def cut_a_row_short(chance):
    table = written(chance)
    index = chance.randrange(len(table.rows))
    row = table.rows[index]
    return table.with_row(index, row[: re.search(r"[,;:\t]", row).end() - chance.randrange(2)])


def outcome_of(read, table):
    return read({f"{table.tag}.{table.suffix}": "\n".join([*table.header, *table.rows, ""])})


@pytest.mark.parametrize(
    "damage",
    [
        drop_a_separator,
        swap_a_separator,
        reorder_columns_midway,
        move_a_row_into_a_sentence,
        correct_a_score_in_a_sentence,
        add_a_column_of_corrections,
        cut_a_row_short,
    ],
)
def test_a_damaged_table_is_read_as_it_was_meant_or_refused(read, damage):
    misread = []
    for seed in range(TRIALS):
        table = damage(random.Random(seed))
        published = outcome_of(read, table).maps.get(table.tag, table.scores)
        # Where two letters run together make a tile of the language, the text says that tile.
        new_tiles = published.keys() - table.scores.keys()
        if published != table.scores and not new_tiles & known_tiles(table.tag):
            misread.append((seed, table.tag, published.items() ^ table.scores.items()))
    assert misread == []


def test_an_undamaged_table_is_read_also_with_a_column_of_remarks(read):
    for seed in range(TRIALS):
        table = written(chance := random.Random(seed))
        if table.suffix == "csv":
            comma = re.search(r"\W", table.header[0])[0]
            remarks = ["", "common", "was 5", "checked in 2021"]
            rows = [row + comma + chance.choice(remarks) for row in table.rows]
            table = replace(table, header=[f"{table.header[0]}{comma}Anmerkung"], rows=rows)
        outcome = outcome_of(read, table)
        assert outcome.maps == {table.tag: table.scores}, (seed, outcome.diagnostics)


def test_a_table_that_lost_a_whole_row_says_which_letters_it_lacks(read):
    for seed in range(TRIALS):
        table = written(chance := random.Random(seed))
        index = chance.randrange(len(table.rows))
        outcome = outcome_of(read, table.with_row(index, ""))
        said = " ".join(diagnostic.message for diagnostic in outcome.diagnostics)
        on_other_tiles = "".join(table.scores.keys() - table.tiles[index])
        for tile in table.tiles[index]:
            if (
                len(tile) == 1
                and tile in alphabet_of(table.tag).main
                and tile not in on_other_tiles
            ):
                assert f"'{tile}'" in said, (seed, table.tag)
