import json
from pathlib import Path

import pytest

import lexiconia

# Only pinned tiles may move, which spares a test the search for values.
NO_SEARCH = ("--suggest", "--max-change=0")


def test_a_table_against_itself_differs_in_nothing(write, run):
    letters = lexiconia.load("en").letters
    groups = "".join(f"{score},{letter}\n" for letter, score in letters.items())
    options = ["--words", write("words", "at\ncat\nquiz\ntea"), "--games", "200", "--json"]
    done = run("playtest", "-l", "en", "--against", write("same.csv", groups), *options)
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["tiles"] == second["tiles"]
    # Luck between letters is the one figure whose margin is not taken deal by deal.
    assert {name for name, gap in second["difference"].items() if gap} == {"luck_margin"}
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


def objects(done):
    return list(map(json.loads, done.stdout.splitlines()))


def codes(measured):
    return {finding["code"] for finding in measured["findings"]}


def test_languages_are_brought_to_one_mean_and_their_tables_build(list_of, run):
    options = [f"--words={list_of(tag)}" for tag in ("en", "it", "de")] + ["--games=4000", "--json"]
    results = objects(
        run("playtest", "-l", "en,it,de", *options, "--suggest", "--write", "data/languages")
    )
    median = sorted(result["mean_score"] for result in results)[1]
    assert {"mean-gap", "spread-gap"} <= codes(results[1])
    assert [result["words"]["origin"] for result in results] == ["en.txt", "it.txt", "de.txt"]
    assert run("validate", "--strict").returncode == run("build").returncode == 0
    again = objects(run("playtest", "-l", "en,it,de", *options, "--seed=7", "--strict"))
    for result, fresh in zip(results, again, strict=True):
        assert result["suggestion"]["target_mean"] == pytest.approx(median)
        assert fresh["mean_score"] == pytest.approx(median, rel=0.03)
        assert "mean-gap" not in codes(fresh)
        assert not any(finding["is_fault"] for finding in fresh["findings"])
    assert lexiconia.load("de", "artifacts").tiles("Straße") == lexiconia.load("de").tiles("Straße")


def test_starter_lists_are_named_and_never_compared(write, run):
    options = ["-l", "en,it", "--games=500"]
    text = run("playtest", *options)
    assert text.returncode == 0
    assert (
        text.stdout.count("words from wordfreq's starter list") == text.stdout.count("Figure") == 2
    )
    for result in objects(run("playtest", *options, "--json", *NO_SEARCH, "--target-mean=20")):
        assert result["words"]["is_starter"]
        assert result["suggestion"]["target_mean"] is None
        assert not codes(result) & {"mean-gap", "spread-gap"}


def test_strict_does_not_pass_a_table_that_it_could_not_judge(write, run):
    done = run("playtest", "-l", "en", "--games=500", "--strict")
    assert (done.returncode, "`lexiconia dictionary en`" in done.stderr) == (1, True)
    assert "starter list" in done.stdout


def test_strict_fails_on_a_fault(list_of, write, run):
    options = ["playtest", "-l", "en", "--words", list_of("en"), "--games=500"]
    broken = ["--against", write("qs.yaml", "counts: {Q: 8}\nextends: en")]
    assert run(*options, "--strict").returncode == run(*options, *broken).returncode == 0
    done = run(*options, *broken, "--strict")
    assert (done.returncode, "fault: Q: too many awkward tiles" in done.stdout) == (1, True)
    assert run(*options, *NO_SEARCH, "--pin=E=10", "--strict").returncode == 1


def test_the_page_marks_a_tile_that_is_too_scarce(list_of, write, run):
    rival = write("one-e.yaml", "counts: {E: 1}\nextends: en")
    options = ["--words", list_of("en"), "--games=500", "--against", rival, "--html", "page.html"]
    run("playtest", "-l", "en", *options)
    assert '<bdi>E</bdi> <small class="below">too few<' in Path("page.html").read_text("utf-8")


def test_a_written_table_builds_under_any_name_and_replaces_only_its_like(list_of, write, run):
    options = ["playtest", "-l", "tr", "--words", list_of("tr"), "--games=1000", "--json"]
    for name, tag in [("tuned.yaml", "tr"), ("tuned.yaml", "tr"), ("tr-x-fair.yaml", "tr-x-fair")]:
        (result,) = objects(run(*options, *NO_SEARCH, "--pin", "I=3,J", "--write", name))
        assert run("build", name, "--out", "out").returncode == 0
        changes = {change["tile"]: change["new"] for change in result["suggestion"]["changes"]}
        assert lexiconia.load(tag, "out").letters == lexiconia.load("tr").letters | changes
        assert changes["ı"] == 3
    own = write("own.yaml", "# Mine")
    assert "pass --force" in run(*options, "--suggest", "--write", own).stderr
    assert own.read_text() == "# Mine"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--write t.yaml", "the options under Tuning need it"),
        ("--suggest --pin Ж=3", "'Ж' is not a tile of en"),
        ("--suggest --pin Q=ten", "'Q=ten' is not a pin"),
        ("--suggest --pin Q=9 --pin q=8", "'q' is pinned twice"),
        ("--suggest --write t.csv", "should end in .yaml"),
        ("--suggest --target-mean nan", "is not a mean score"),
    ],
)
def test_a_wrong_option_is_refused_before_any_playing(write, run, options, said):
    done = run("playtest", "-l", "en", *options.split(), env={"COLUMNS": "200"})
    assert (done.returncode > 0, done.stdout, said in done.stderr) == (True, "", True)
