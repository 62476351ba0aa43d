"""The promises to users: what is public, and that what was released still works."""

import json
import runpy

import pytest

import lexiconia
import lexiconia.engine
from lexiconia.cli import COMMANDS
from lexiconia.etl.build import build
from lexiconia.etl.diagnostics import Report
from tests.places import ROOT

RELEASED = ROOT / "tests/compatibility"


@pytest.mark.parametrize("module", [lexiconia, lexiconia.engine])
def test_every_public_name_is_in_the_reference(module):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in module.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example_and_is_listed(run, command):
    assert "Example:" in run(command, "--help").stdout
    assert f"[`{command}`]" in (ROOT / "docs/commands.md").read_text("utf-8")


def test_a_released_program_runs_on_released_artifacts():
    program = runpy.run_path(str(RELEASED / "program.py"))
    assert program["main"](RELEASED / "artifacts-1") == "all held"


def test_released_data_still_builds_to_all_that_it_did(tmp_path):
    build([RELEASED / "data-1"], tmp_path, report := Report())
    assert report.diagnostics == []
    for released in (RELEASED / "artifacts-1").glob("*/*.json"):
        then = json.loads(released.read_bytes())
        now = json.loads((tmp_path / released.parent.name / released.name).read_bytes())
        assert {key: now[key] for key in then} | {"format": 1} == then | {"format": 1}
