import json
from pathlib import Path

import lexiconia

TEXT = "the quick brown fox jumps over the lazy dog and then sleeps in the sun " * 40


def test_new_writes_a_table_that_builds_and_never_overwrites(write, run):
    corpus, table = write("text", TEXT), Path("data/languages/kea.yaml")
    assert run("new", "kea", "--corpus", corpus, "--bag", "60").returncode == 0
    written = table.read_text("utf-8")
    assert "--force" in run("new", "kea", "--corpus", corpus).stderr
    assert table.read_text("utf-8") == written
    run("build")
    assert sum(lexiconia.load("kea", "artifacts").counts.values()) == 58
    proposal = run("derive", "-l", "kea", "--corpus", corpus, "--json").stdout.splitlines()
    assert all(row["score"] == row["current_score"] for row in map(json.loads, proposal))
    assert run("new", "../kea", "--corpus", corpus).returncode == 2
