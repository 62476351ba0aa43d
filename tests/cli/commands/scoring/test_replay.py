import json


def test_replay_finds_the_language_and_reports_the_line(write, run):
    done = run(
        "replay", write("g.gcg", "#tile-distribution polish\n>a: ŻUK 8G ŻUK +10 10\n"), "--json"
    )
    found = json.loads(done.stdout)
    assert (done.returncode, found["placements"], found["mismatches"]) == (1, 1, 1)
    assert found["details"][0]["line"] == 2
