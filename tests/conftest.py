import gc
import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from lexiconia.etl.build import build, check
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from tests.forked import command
from tests.places import COMMAND, ROOT

# Variables of the environment that Python or a library reads only once.
READ_AT_THE_START = ("PYTHON", "LC_", "LANG", "PANDERA", "NUMBA", "LEXICONIA")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # Numba, pandas and ruamel.yaml make many objects and few cycles.
os.environ.pop("GITHUB_ACTIONS", None)
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["LEXICONIA_CACHE"] = str(ROOT / ".engine_cache")


@pytest.fixture(scope="session", autouse=True)
def _artifacts():
    """Build artifacts/, which `lexiconia.load` reads, so that the tests need no `make` first."""
    build([ROOT / "data"], ROOT / "artifacts", Report())
    gc.freeze()  # Spares every later collection a search through all that has been imported.


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into a scratch folder, which becomes the working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, content, encoding="utf-8"):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def faults(write):
    """The diagnostics for one file, and for any that were written beside it.

    Most tables here have only a few letters, so the note on the others is left out unless wanted.
    """

    def faults(name, content, *, with_lacking=False):
        report = Report()
        try:
            check([write(name, content).parent], report)
        except FaultyTablesError:
            assert any(diagnostic.is_error for diagnostic in report.diagnostics)
        return [d for d in report.in_order() if with_lacking or d.code != "unplayable-letter"]

    return faults


@pytest.fixture(scope="session")
def run():
    """Run the command as a user does. It must never show a traceback.

    It is forked from a process that has done the imports, unless it needs a new interpreter.
    """

    def run(*arguments, stdin="", env=None, cwd=".", **options):
        if not options and not any(name.startswith(READ_AT_THE_START) for name in env or ()):
            return command(*arguments, stdin=stdin, env=env, cwd=cwd)
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | (env or {}),
            cwd=cwd,
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
