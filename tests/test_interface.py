"""The promises to users: what is public, and that what was released still works."""

import inspect
import json
import re
import runpy
import shutil

import pytest

import lexiconia
import lexiconia.engine
from lexiconia.cli import COMMANDS
from lexiconia.etl.build import build
from lexiconia.etl.diagnostics import Report
from tests.forked import succeed
from tests.places import ROOT, contents

RELEASED = ROOT / "tests/compatibility"


@pytest.mark.parametrize("module", [lexiconia, lexiconia.engine])
def test_every_public_name_is_in_the_reference(module):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in module.__all__ if not re.search(rf"`{name}\b", page)] == []


def promised_members():
    """Each member in the reference's rows of classes, such as (`Language`, `score(word)`)."""
    page = (ROOT / "docs/python.md").read_text("utf-8")
    for rows in re.findall(r"^\| Class \| Members \|\n(.*?)\n\n", page, re.MULTILINE | re.DOTALL):
        for name, members in re.findall(r"^\| `(\w+)[^|]*\|(.*)\|$", rows, re.MULTILINE):
            yield from ((name, member) for member in re.findall(r"`(\w[^`]*)`", members))


def instance_of(name):
    """An object of each class whose members are set by its constructor."""
    english, game = lexiconia.load("en"), lexiconia.load_game("classic")
    words = lexiconia.WordList(["at"], english)
    makers = {
        "Language": lambda: english,
        "WordList": lambda: words,
        "Rack": lambda: lexiconia.Rack("AT", english),
        "Engine": lambda: lexiconia.engine.Engine(game, words),
    }
    return makers[name]()


@pytest.mark.parametrize(("name", "member"), list(promised_members()))
def test_every_member_in_the_reference_exists_with_its_arguments(name, member):
    owner = getattr(lexiconia, name, None) or getattr(lexiconia.engine, name)
    member, is_call, arguments = member.partition("(")
    if is_call:
        parameters = inspect.signature(getattr(owner, member)).parameters
        assert set(re.findall(r"(?:^|, )(\w+)", arguments)) <= set(parameters)
    elif not hasattr(owner, {"in": "__contains__", "len": "__len__"}.get(member, member)):
        assert member in inspect.get_annotations(owner) or hasattr(instance_of(name), member)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example_and_is_listed(run, command):
    printed = run(command, "--help").stdout
    assert "Example:" in printed
    assert f"[`{command}`]" in (ROOT / "docs/commands.md").read_text("utf-8")


def test_the_help_groups_the_commands_with_the_pipelines_first(run):
    printed = run("--help").stdout
    groups = re.findall(r"─ (\w+): ", printed)
    assert groups == ["Pipeline", "Scoring", "Design", "Engine"]


@pytest.mark.parametrize(
    ("program", "number"), [("program.py", 1), ("program_2.py", 2), ("program_3.py", 3)]
)
def test_a_released_program_runs_on_released_artifacts(program, number):
    main = runpy.run_path(str(RELEASED / program))["main"]
    assert main(RELEASED / f"artifacts-{number}") == "all held"


@pytest.mark.parametrize("number", [1, 2])
def test_released_data_still_builds_to_all_that_it_did(number, tmp_path):
    build([RELEASED / f"data-{number}"], tmp_path, report := Report())
    assert report.diagnostics == []
    artifacts = RELEASED / f"artifacts-{number}"
    for released in artifacts.glob("*/**/*.json"):
        then = json.loads(released.read_bytes())
        now = json.loads((tmp_path / released.relative_to(artifacts)).read_bytes())
        kept = then.keys() - {"format", "inputs"}  # The second only keys a build's cache.
        if released.parent.name == "words":  # What is never suggested now follows the graph.
            kept -= {"bytes", "fingerprint"}
            graph = released.with_suffix(".kwg")
            assert (tmp_path / "words" / graph.name).read_bytes().startswith(graph.read_bytes())
        assert {key: now[key] for key in kept} == {key: then[key] for key in kept}


def test_stored_releases_are_published_as_the_very_same_bytes(tmp_path):
    build([RELEASED / "data-3"], tmp_path, Report())
    assert contents(tmp_path / "releases") == contents(RELEASED / "artifacts-3/releases")


def test_a_project_of_the_second_release_goes_on_in_its_own_folders(write):
    for name in ("data", "artifacts"):
        shutil.copytree(RELEASED / f"{name}-2", name)
    words = lexiconia.load_words("xx", "artifacts")
    assert succeed("release").stdout.count("Released ") == 1  # The dictionary alone is new.
    succeed("build")
    assert runpy.run_path(str(RELEASED / "program_2.py"))["main"]("artifacts") == "all held"
    for wanted in ({"released": True}, {"version": words.fingerprint}):
        assert list(lexiconia.load_words("xx", "artifacts", **wanted)) == list(words)
