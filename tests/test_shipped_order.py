"""The order of each shipped table's tiles, against its language's own."""

import json
import shutil
import subprocess

import pytest

import lexiconia
from lexiconia.etl.reference.alphabets import alphabet_of
from lexiconia.spelling import tags

# For each tag and its tiles: whether ICU knows the language, and the tiles as it sorts them.
COLLATE = """
const tables = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(tables.map(([tag, tiles]) => [
    Intl.Collator.supportedLocalesOf(tag).length > 0, tiles.sort(new Intl.Collator(tag).compare),
])));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="ICU's collations come with Node")
def test_every_table_is_in_its_languages_order():
    # ICU sorts punctuation first, while a table lists an apostrophe or a hyphen last.
    tables = {
        tag: [tile for tile in lexiconia.load(tag).alphabet if tile not in "'-"]
        for tag in lexiconia.languages()
    }
    asked = json.dumps([(tags.without_edition(tag), tiles) for tag, tiles in tables.items()])
    answers = json.loads(subprocess.check_output(["node", "-e", COLLATE], input=asked.encode()))
    out_of_order = {}
    for (tag, tiles), (is_known, expected) in zip(tables.items(), answers, strict=True):
        if not is_known:  # CLDR may still list its letters. If not, a to z can be judged.
            plain = [tile for tile in expected if len(tile) == 1 and tile.isascii()]
            listed = alphabet_of(tags.without_edition(tag)).main or plain
            expected = [tile for tile in listed if tile in tiles]
        if [tile for tile in tiles if tile in expected] != expected:
            out_of_order[tag] = " ".join(expected)
    assert out_of_order == {}
