import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.places import ROOT

REPORT = (ROOT / "artifacts/index.html").as_uri()


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ("chromium", "google-chrome", "chromium-browser")))
    if (program := next(found, None)) is None:
        pytest.skip("no Chromium is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A phone's screen. The page must ask for nothing but itself, raise nothing, and fit."""
    page, requests, errors = browser.new_page(viewport={"width": 360, "height": 700}), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert (requests, errors) == ([page.url], [])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.close()


def test_the_filter_narrows_the_list(page):
    page.goto(REPORT)
    page.fill("#filter", "SPAN")
    assert page.locator("section:visible h2 code").all_inner_texts() == ["es-x-na", "es"]
    page.fill("#filter", "")


def test_tiles_follow_the_alphabet_and_its_direction(page):
    page.goto(REPORT)
    assert page.locator("#sv .tile").all_text_contents()[-4:] == ["Å4", "Ä3", "Ö4", ""]
    first, second = (page.locator("#he .tile").nth(n).bounding_box()["x"] for n in (0, 1))
    assert first > second
    assert page.locator("#game-classic .board i").count() == 225


def test_the_page_follows_the_colour_scheme(page):
    page.goto(REPORT)
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light


def test_text_from_tables_stays_text(page, write, run):
    markup = "<img src=x>\"'<script>throw 1</script>"
    run("build", write("xx.yaml", f"name: {markup}\nsource: {markup}\ncaveat: {markup}\n1: [A]"))
    page.goto(Path("artifacts/index.html").absolute().as_uri())
    assert page.locator("#xx").inner_text().count(markup) == 3


def test_a_proposal_labels_its_outliers(page, write, run):
    corpus = write("text", "quiz the tea eat " * 300)
    run("derive", "-l", "en", "--corpus", corpus, "--html", "proposal.html")
    page.goto(Path("proposal.html").absolute().as_uri())
    assert "Q Z" in page.locator("text.stressed").all_text_contents()


def test_a_playtest_has_a_page(page, write, run):
    words = write("words", "at\ncat\nquiz\ntea")
    run("playtest", "-l", "en", "--words", words, "--games", "500", "--suggest", "--html", "p.html")
    page.goto(Path("p.html").absolute().as_uri())
    assert "make no word" in page.locator("li.outlier").last.inner_text()
    assert page.locator("table").last.locator("tr").count() == 1 + 27
