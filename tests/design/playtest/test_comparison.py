import json

import lexiconia


def test_a_table_against_itself_differs_in_nothing(write, run):
    letters = lexiconia.load("en").letters
    groups = "".join(f"{score},{letter}\n" for letter, score in letters.items())
    options = ["--words", write("words", "at\ncat\nquiz\ntea"), "--games", "200", "--json"]
    done = run("playtest", "-l", "en", "--against", write("same.csv", groups), *options)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["tiles"], set(second["difference"].values())) == (second["tiles"], {0})
    side_by_side = run("playtest", "-l", "en,fr", "--game", "classic", *options).stdout.splitlines()
    assert [json.loads(line)["language"] for line in side_by_side] == ["en", "fr"]


def test_a_rival_with_other_letters_must_have_its_own_counts(write, run):
    letters = lexiconia.load("en").letters
    groups = "".join(f"{score},{letter}\n" for letter, score in letters.items() if letter != "q")
    done = run("playtest", "-l", "en", "--against", write("no-q.csv", groups))
    assert done.returncode == 1
    assert "cannot take those of en since the two differ in the letters q;" in done.stderr
