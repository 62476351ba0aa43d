"""Where the tests find the checkout and their inputs."""

import csv
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "tests" / "reference"
COMMAND = [sys.executable, "-m", "lexiconia"]


def reference_rows(name):
    with (REFERENCE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def outside(name):
    """A reference file whose terms keep it out of the repository."""
    path = ROOT.parent / "shared" / "reference" / name
    if not path.exists():
        pytest.skip(f"{name} is not part of the repository, and is not in ../shared/reference")
    return path


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
