"""Tables as they are found in public repositories, and slips made in shipped ones."""

import json

import pytest

from tests.places import REFERENCE


def cases(name):
    lines = (REFERENCE / name).read_bytes().splitlines()
    return pytest.mark.parametrize("case", list(map(json.loads, lines)), ids=lambda c: c["case"])


@cases("real-tables.jsonl")
def test_a_real_table_is_read_rightly_or_flagged(read, case):
    outcome = read(case["files"], encoding=case.get("encoding", "utf-8"))
    if outcome.maps == case.get("maps"):
        assert not (case.get("quiet") and outcome.fails_strictly), outcome.diagnostics
    else:
        messages = [d.message for d in outcome.diagnostics if d.severity != "note"]
        assert any(text in message for text in case["flagged"] for message in messages), messages


@cases("doubtful-tables.jsonl")
def test_a_doubtful_table_is_published_rightly_or_not_at_all(read, case):
    files = {f"languages/{name}": text for name, text in case["files"].items()}
    outcome = read(files, ["languages"], encoding=case.get("encoding", "utf-8"))
    if case["must"] == "refuse":
        assert outcome.maps == {}
    elif outcome.maps or case["must"] == "read":
        assert outcome.maps == {case["tag"]: case["letters"]}
        assert outcome.languages[case["tag"]]["blanks"] == case.get("blanks", 0)
