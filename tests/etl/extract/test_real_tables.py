"""Tables as they are found in public repositories."""

import json

import pytest

from tests.places import REFERENCE

CASES = [json.loads(line) for line in (REFERENCE / "real-tables.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_real_table_is_read_rightly_or_flagged(read, case):
    outcome = read(case["files"], encoding=case.get("encoding", "utf-8"))
    if outcome.maps == case.get("maps"):
        assert not (case.get("quiet") and outcome.fails_strictly), outcome.diagnostics
    else:
        messages = [d.message for d in outcome.diagnostics if d.severity != "note"]
        assert any(text in message for text in case["flagged"] for message in messages), messages
