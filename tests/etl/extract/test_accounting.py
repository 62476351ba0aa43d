"""No letter is lost or given another's score in silence, whatever stands around the table."""

import csv
import io
from dataclasses import dataclass

from hypothesis import given, settings
from hypothesis import strategies as st

from lexiconia.etl.diagnostics import Place, Report
from lexiconia.etl.extract.ledger import Ledger
from lexiconia.etl.extract.nodes import Text

ALPHABETS = {"en": "ADEJNOQSTVXY", "hu": [*"AEGKNSTŐ", "CS", "NY", "DZS"], "ru": "АВЕЁЖНОЯ"}
HEADERS = [("letter", "score"), ("Tiles", "Points"), ("Lettera", "Valore"), ("Foo", "Bar"), None]
TITLES = [["Tile values"], ["Version", "2"], ["Made by the team, 2019"], ["# a comment"], [""]]
FOOTERS = [["Total", "187"], ["Avg", "2"], ["Source: the box"], ["", "100"], ["Checked", "twice"]]
NOTES = ["", "", "common", "total 12 tiles", "was 5", "sum of two", "see below", "max", "n/a"]
EXTRAS = {
    "note": lambda random, row: random.choice(NOTES),
    "id": lambda random, row: str(row + 1),
    "Vowel": lambda random, row: random.choice("YN"),
    "frequency": lambda random, row: f"{random.random():.1%}",
    "Points (total)": lambda random, row: str(random.randint(1, 12)),
}
# Where a letter may end up, other than in a row of its own.
MISHAPS = ["above the header", "in a stray cell", "in one cell with its score", "in a sentence"]


@dataclass
class Layout:
    tag: str
    scores: dict
    rows: list
    is_plain: bool  # It has a known header, and every letter is where it belongs.


@st.composite
def layouts(draw):
    random = draw(st.randoms(use_true_random=True))
    tag = random.choice(list(ALPHABETS))
    letters = random.sample(ALPHABETS[tag], random.randint(4, 8))
    scores = {letter: random.choice([1, 1, 2, 3, 4, 8, 10]) for letter in letters}
    mishap = random.choice([None, None, *MISHAPS])
    stray = next((x for x in letters if len(x) == 1), None) if mishap else None
    groups = {}
    is_grouped = random.random() < 0.5
    for letter in letters:
        if letter != stray:
            groups.setdefault(scores[letter] if is_grouped else letter, []).append(letter)

    header = random.choice(HEADERS)
    extras = random.sample(list(EXTRAS), random.randint(0, 3)) if header else []
    order = random.sample(range(2 + len(extras)), 2 + len(extras))

    def row(letter, score, *others):
        cells = [letter, score, *others, *[""] * len(extras)]
        return [cells[index] for index in order]

    body = [
        row(" ".join(group), str(scores[group[0]]), *(EXTRAS[e](random, n) for e in extras))
        for n, group in enumerate(groups.values())
    ]
    above = random.sample(TITLES, random.randint(0, 2)) if header else []
    below = [row(*[*cells, ""][:2]) for cells in random.sample(FOOTERS, random.randint(0, 2))]
    if stray and mishap == "above the header":
        above.append(row(stray, str(scores[stray])))
    elif stray and mishap == "in a stray cell":
        body.append(["", ""] * len(order) + [stray, str(scores[stray])])
    elif stray and mishap == "in one cell with its score":
        random.choice([above, body, below]).append([f"{stray} = {scores[stray]}"])
    elif stray:
        random.choice([above, below]).append([f"Also {stray}, which is worth {scores[stray]}"])
    rows = above + ([row(*header, *extras)] if header else []) + body + below
    return Layout(tag, scores, rows, is_plain=header in HEADERS[:3] and not stray)


def as_csv(rows, delimiter):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


@settings(max_examples=150)
@given(layouts(), st.sampled_from(",;\t"))
def test_each_letter_has_its_own_score_or_a_diagnostic_points_at_it(read, layout, delimiter):
    outcome = read({f"{layout.tag}.csv": as_csv(layout.rows, delimiter)})
    expected = {letter.lower(): score for letter, score in layout.scores.items()}
    if layout.is_plain:
        assert outcome.maps == {layout.tag: expected}, outcome.diagnostics
    if not outcome.maps:
        assert any(diagnostic.is_error for diagnostic in outcome.diagnostics)
        return
    published = outcome.maps[layout.tag]
    lines = {diagnostic.place.line for diagnostic in outcome.diagnostics}
    pointed_at = " ".join(cell for line in lines for cell in layout.rows[line - 1])
    for letter, score in layout.scores.items():
        assert published.get(letter.lower()) in (score, None)
        assert letter.lower() in published or letter in pointed_at.replace(",", " ").split()
    assert all(tile in pointed_at.lower() for tile in published.keys() - expected.keys())


def test_what_no_reader_settles_is_judged_when_the_ledger_closes():
    values = ["A", "Q 10", "Rules for Z", "A title", "Ж", "X"]
    texts = [Text(value, Place("en.csv", line)) for line, value in enumerate(values, 1)]
    ledger, report = Ledger(), Report()
    ledger.enter(texts)
    ledger.settle(texts[-1])
    ledger.close(["a"], report)
    assert [(d.place.line, d.severity) for d in report.in_order()] == [(2, "warning"), (3, "note")]
