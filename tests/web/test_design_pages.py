from pathlib import Path

import lexiconia
from tests.web.tools import PHONE


def test_a_proposal_marks_every_change_beside_its_letter(page, write, run, axe):
    corpus = write("text", "quiz the tea eat " * 300)
    run("derive", "-l", "en", "--corpus", corpus, "--html", "proposal.html")
    page.goto(Path("proposal.html").absolute().as_uri())
    current, changes = lexiconia.load("en").letters, 0
    for row in page.locator("tbody tr").all():
        letter, score = row.locator("th"), row.locator("td").first
        now, _, proposed = score.inner_text().partition(" → ")
        assert int(now) == current[letter.inner_text().lower()]
        assert score.locator("mark").count() == bool(proposed)
        assert letter.bounding_box()["x"] < score.bounding_box()["x"] < PHONE["width"] - 60
        changes += bool(proposed)
    assert changes > 10
    assert f"changes {changes} of the 26 scores" in page.inner_text("main")
    assert "Q Z" in page.locator("text.stressed").all_text_contents()
    assert axe() == []


def test_an_imported_table_has_a_page_on_which_words_are_scored(page, write, run):
    run("new", "qaa", "--from", write("t.csv", "letter,score\nA,1\nB,3"), "--html", "new.html")
    page.goto(Path("new.html").absolute().as_uri())
    page.fill("[name=word]", "abba")
    assert "8 points" in page.inner_text("main")


def test_a_playtest_has_a_page(page, write, run):
    words = write("words", "at\ncat\nquiz\ntea")
    run("playtest", "-l", "en", "--words", words, "--games", "500", "--suggest", "--html", "p.html")
    page.goto(Path("p.html").absolute().as_uri())
    assert "make no word" in page.locator("li.alert").last.inner_text()
    assert page.locator("table").last.locator("tr").count() == 1 + 27
