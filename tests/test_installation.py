"""The project as its users get it: through make, as a wheel, and as a pre-commit hook."""

import doctest
import os
import re
import shutil
import site
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest

import lexiconia
from tests.places import ROOT

HUNSPELL = Path("/usr/share/hunspell")


def call(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


def copy_of_checkout(target):
    def ignored(folder, names):
        if Path(folder) == ROOT / "data":
            return ["words"]  # A developer's own word lists may be large.
        return shutil.ignore_patterns(
            ".venv", ".git", "artifacts", "tests", ".*_cache", "node_modules"
        )(folder, names)

    return shutil.copytree(ROOT, target, ignore=ignored)


@pytest.fixture
def checkout(tmp_path):
    return copy_of_checkout(tmp_path / "checkout")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The bin/ of a new environment with the wheel, whose checkout is gone."""
    scratch = tmp_path_factory.mktemp("wheel")
    checkout = copy_of_checkout(scratch / "checkout")
    options = {"env": os.environ | {"PYTHONPATH": ""}, "check": True}
    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=checkout, **options)
    venv.create(scratch / "venv")
    (wheel,) = checkout.glob("dist/*.whl")
    pip = [sys.executable, "-m", "pip", "--python", scratch / "venv/bin/python"]
    call(*pip, "install", "--no-deps", "--no-index", wheel, **options)
    shutil.rmtree(checkout)
    (packages,) = scratch.glob("venv/lib/*/site-packages")
    assert {path.name.partition("-")[0] for path in packages.iterdir()} == {"lexiconia"}
    # It borrows this environment's libraries, but not the editable installation among them.
    (packages / "libraries.pth").write_text("\n".join(site.getsitepackages()))
    return scratch / "venv/bin"


@pytest.mark.parametrize("program", ["make", "bmake"])
def test_make_rebuilds_when_and_only_when_something_changes(checkout, program):
    if not shutil.which(program):
        pytest.skip(f"no {program} is on PATH")
    for table in (checkout / "data").glob("*/*"):
        if table.name != "ca-x-super.yaml":  # One is enough, and this has a tile worth 15.
            table.unlink()
    # The copy borrows this environment's packages, but runs its own code and schemas.
    (checkout / ".venv/bin").mkdir(parents=True)
    for name in ("python", "lexiconia"):
        (checkout / ".venv/bin" / name).symlink_to(Path(sys.executable).with_name(name))
    (checkout / ".venv/.runtime").touch()
    environment = os.environ | {"PYTHONPATH": str(checkout / "pipeline"), "MAKEFLAGS": ""}

    def make():
        done = call(program, cwd=checkout, env=environment)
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


def follow(page, installed, tmp_path):
    """Write the files and run the commands that a page shows, and count the commands."""
    search_path = os.pathsep.join([str(installed), os.defpath])
    git_user = {
        f"GIT_{who}_{what}": "studio"
        for who in ("AUTHOR", "COMMITTER")
        for what in ("NAME", "EMAIL")
    }
    environment = {"PATH": search_path, "HOME": str(tmp_path), "LANG": "C.UTF-8", **git_user}
    environment |= {name: os.environ[name] for name in ("LEXICONIA_CACHE", "NUMBA_BOUNDSCHECK")}
    folder, commands_run = tmp_path, 0
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if kind != "console":  # A file, whose first line is a comment that names it.
            (folder / block.split()[1]).write_text(block, "utf-8")
            continue
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, expected = step.partition("\n")
            if command.startswith("cd "):
                folder = (folder / command.removeprefix("cd ")).resolve()
                continue
            done = call("sh", "-c", f"exec 2>&1; {command}", cwd=folder, env=environment)
            failure = 1 if "# Exits with 1" in command else 2 if "# Fails" in command else 0
            assert done.returncode == failure, done.stdout
            if expected:
                matches = doctest.OutputChecker().check_output(
                    expected, done.stdout, doctest.ELLIPSIS
                )
                assert matches, f"{command}\n{done.stdout}"
            commands_run += 1
    return commands_run


def test_the_studio_page_runs_against_the_installed_wheel(installed, tmp_path):
    assert follow((ROOT / "docs/studio.md").read_text("utf-8"), installed, tmp_path) > 10


def test_the_readmes_launch_runs_against_the_installed_wheel(installed, tmp_path):
    if not all((HUNSPELL / name).exists() for name in ("gug_PY.dic", "en_US.dic")):
        pytest.skip("Debian's hunspell-gug and hunspell-en-us are not installed")
    readme = (ROOT / "README.md").read_text("utf-8")
    launch = readme.partition("## Launch a language")[2].partition("\n## ")[0]
    assert follow(launch.replace("--games 10000", "--games 1000"), installed, tmp_path) > 10
    guarani = lexiconia.load("gn", tmp_path / "artifacts")
    assert guarani.document["sources"][0].startswith("Tuned by")
    assert "avañe'ẽ" in lexiconia.load_words("gn", tmp_path / "artifacts")
    assert list(tmp_path.glob(f"data/releases/languages/gn/*{guarani.fingerprint}.json"))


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
    declared = {re.match(r"[\w.-]+", requirement)[0] for requirement in requirements}
    modules = grimp.build_graph("lexiconia", include_external_packages=True, cache_dir=None).modules
    imported = {name for name in modules if "." not in name} - sys.stdlib_module_names
    imported.remove("lexiconia")
    packages = packages_distributions()
    names = {packages[module][0].lower().replace("_", "-") for module in imported}
    assert names == declared - {"lexiconia"}
    contracts = settings["tool"]["importlinter"]["contracts"]
    (rule,) = (contract for contract in contracts if "standard library" in contract["name"])
    assert set(rule["forbidden_modules"]) == imported
