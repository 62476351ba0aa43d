import doctest
import re
from pathlib import Path

import pytest

import lexiconia
from tests.places import ROOT

PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(text):
    found = [page for page in PAGES if text in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pages_with(">>> ")
def test_python_examples_hold(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pages_with("1: [A")
def test_example_tables_are_sound(page, faults):
    blocks = re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    tables = [block for block in blocks if "1: [A" in block]
    assert tables
    for table in tables:
        assert faults("xx.yaml", table) == []


@pages_with("](")
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_readmes_table_builds_to_what_it_says(write, run):
    readme = (ROOT / "README.md").read_text("utf-8")
    write("data/languages/ny.yaml", re.search(r"```yaml\n(.*?)```", readme, re.DOTALL)[1])
    run("build")
    assert f"`{Path('artifacts/letters/ny.json').read_text().strip()}`" in readme


def test_the_notices_name_every_derived_table():
    derived = {tag for tag in lexiconia.languages() if lexiconia.load(tag).document["derived"]}
    named = set(re.findall(r"`([\w-]+)`", (ROOT / "NOTICE.md").read_text("utf-8")))
    assert (derived - named, len(derived) > 0) == (set(), True)
