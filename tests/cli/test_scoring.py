import json

import pytest


def test_acsl_sample(run):
    done = run("acsl", stdin="J, A, V, A\n1, V\n2, H\n6, V\n12, H\n21, H\n")
    assert done.stdout.split() == ["18", "17", "42", "30", "66"]


def test_in_acsl_only_the_last_word_premium_counts(run):
    # Squares 14 (double word), 15 (double letter), 16 (triple word) and 17.
    assert run("acsl", stdin="J, A, V, A\n14, H").stdout == f"{(8 + 2 + 4 + 1) * 3}\n"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("J, A, V, A\n\n8, H", "line 3: from square 8"),
        ("J, A, Z\n1, H", "line 1: 'Z'"),
        ("J, A\n41, H", "line 2: there is no square"),
    ],
)
def test_acsl_errors_name_the_line(run, text, complaint):
    done = run("acsl", stdin=text)
    assert (done.returncode, complaint in done.stderr) == (1, True)


def test_words_uses_the_list_in_data(write, run):
    write("data/words/es.txt", "chorro\nocho\nzorro\n")
    lines = run("words", "CHORRO?", "-l", "es", "--json").stdout.splitlines()
    assert [(row["word"], row["score"]) for row in map(json.loads, lines)] == [
        ("chorro", 15),
        ("zorro", 10),
        ("ocho", 7),
    ]


def test_without_a_list_words_says_what_it_uses_or_how_to_get_one(write, run):
    assert "not a game dictionary" in run("words", "IŞIK", "-l", "tr").stderr
    assert "give --words FILE" in run("words", "ABC", "-l", "cy").stderr


def test_replay_finds_the_language_and_reports_the_line(write, run):
    done = run(
        "replay", write("g.gcg", "#tile-distribution polish\n>a: ŻUK 8G ŻUK +10 10\n"), "--json"
    )
    found = json.loads(done.stdout)
    assert (done.returncode, found["placements"], found["mismatches"]) == (1, 1, 1)
    assert found["details"][0]["line"] == 2
