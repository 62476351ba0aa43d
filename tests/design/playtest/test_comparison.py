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


def test_a_rival_extends_the_published_language(write, run):
    options = ["--words", write("words", "at\ncafé\nquiz\ntea"), "--games", "200", "--json"]

    def scores_of(table, name="rival.yaml"):
        done = run("playtest", "-l", "en", "--against", write(name, table), *options)
        _, rival = map(json.loads, done.stdout.splitlines())
        return {tile["tile"]: tile["score"] for tile in rival["tiles"] if tile["tile"] != "?"}

    letters = lexiconia.load("en").letters
    assert scores_of("8: [Q]") == letters | {"q": 8}
    assert scores_of("extends: en\nremove: [Q]").keys() == letters.keys() - {"q"}
    assert scores_of("1: [A, T]\n2: [E]\ncounts: {A: 9, E: 9, T: 9}") == {"a": 1, "e": 2, "t": 1}
    write("data/languages/en.yaml", "extends: en\n8: [Q]")
    run("build")
    assert scores_of("extends: en\n5: [Z]") == letters | {"q": 8, "z": 5}
    assert scores_of("extends: en\n5: [Z]", "data/languages/en.yaml") == letters | {"z": 5}
