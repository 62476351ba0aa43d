"""The project as its users get it: through make, as a wheel, and as a pre-commit hook."""

import os
import re
import shutil
import site
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest

from tests.places import ROOT


def call(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


@pytest.fixture
def checkout(tmp_path):
    def ignored(folder, names):
        if Path(folder) == ROOT / "data":
            return ["words"]  # A developer's own word lists may be large.
        return shutil.ignore_patterns(".venv", ".git", "artifacts", "tests", ".*_cache")(
            folder, names
        )

    shutil.copytree(ROOT, tmp_path / "checkout", ignore=ignored)
    return tmp_path / "checkout"


def test_make_rebuilds_when_and_only_when_something_changes(checkout):
    # The copy borrows this environment's packages, but runs its own code and schemas.
    (checkout / ".venv/bin").mkdir(parents=True)
    for program in ("python", "lexiconia"):
        (checkout / ".venv/bin" / program).symlink_to(Path(sys.executable).with_name(program))
    (checkout / ".venv/.runtime").touch()
    environment = os.environ | {"PYTHONPATH": str(checkout / "pipeline"), "MAKEFLAGS": ""}

    def make():
        done = call("make", cwd=checkout, env=environment)
        return done.stdout + done.stderr

    assert "Published" in make()
    assert "up to date" in make()
    table, published = checkout / "data/languages/xx.csv", checkout / "artifacts/letters/xx.json"
    table.write_text("score,letters\n1,A E\n")
    make()
    assert published.read_text() == '{"a": 1, "e": 1}\n'
    table.unlink()
    make()
    assert not published.exists()
    with (checkout / "pipeline/lexiconia/etl/build.py").open("a") as code:
        code.write("\n")
    assert "Published" in make()
    schema = checkout / "schemas/frames/letters.yaml"
    schema.write_text(schema.read_text().replace("max_value: 100", "max_value: 14"))
    assert "score is '15', which is out of range" in make()


def test_the_wheel_works_outside_the_checkout(checkout, tmp_path):
    built = call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=checkout)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(checkout.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    shutil.rmtree(checkout)
    assert {path.name.partition("-")[0] for path in (tmp_path / "site").iterdir()} == {"lexiconia"}
    (tmp_path / "my-tables").mkdir()
    (tmp_path / "my-tables/xx.yaml").write_text("1: [A]")
    # With -S the editable installation is out of sight.
    search_path = os.pathsep.join([str(tmp_path / "site"), *site.getsitepackages()])
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": search_path}}
    program = "import lexiconia; print(lexiconia.load('en').score('cabbage'))"
    assert call(sys.executable, "-S", "-c", program, **options).stdout == "14\n"
    call(sys.executable, "-S", "-m", "lexiconia", "build", "my-tables", "--out", "out", **options)
    assert (tmp_path / "out/letters/xx.json").read_text() == '{"a": 1}\n'


def test_pre_commit_accepts_the_hook():
    done = call(
        sys.executable, "-m", "pre_commit", "validate-manifest", ROOT / ".pre-commit-hooks.yaml"
    )
    assert done.returncode == 0, done.stdout


def test_all_that_is_imported_is_declared_and_kept_out_of_scoring():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = settings["project"]["optional-dependencies"]
    requirements = settings["project"]["dependencies"]
    requirements += extras["design"] + extras["engine"] + extras["cluster"]
    declared = {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}
    modules = grimp.build_graph("lexiconia", include_external_packages=True, cache_dir=None).modules
    imported = {name for name in modules if "." not in name} - sys.stdlib_module_names
    imported.remove("lexiconia")
    packages = packages_distributions()
    names = {packages[module][0].lower().replace("_", "-") for module in imported}
    assert names == declared - {"lexiconia"}
    contracts = settings["tool"]["importlinter"]["contracts"]
    (rule,) = (contract for contract in contracts if "standard library" in contract["name"])
    assert set(rule["forbidden_modules"]) == imported
