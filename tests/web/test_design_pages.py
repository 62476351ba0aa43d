from pathlib import Path

import pytest
import wordfreq

import lexiconia
from tests.web.tools import PHONE

CUT_OFF = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).length"
# What is wrong with a plot's labels, by the shapes that the browser has drawn.
FAULTS_OF_LABELS = """(svg) => {
  const all = (selector) => [...svg.querySelectorAll(selector)];
  const labels = all(".label").map((label) => [label.textContent, label.getBBox()]);
  const line = svg.querySelector("polyline");
  const length = line?.getTotalLength() ?? 0;
  const spots = Array.from({length}, (_, at) => line.getPointAtLength(at));
  spots.push(...all("circle").map((dot) => ({x: dot.cx.baseVal.value, y: dot.cy.baseVal.value})));
  const covers = (box, {x, y}) =>
    x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  const middle = (box) => ({x: box.x + box.width / 2, y: box.y + box.height / 2});
  return labels.filter(([text, box]) => spots.some((spot) => covers(box, spot))
    || labels.some(([other, its]) => other !== text && covers(box, middle(its))))
    .map(([text]) => text);
}"""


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


def test_a_proposal_names_its_table_and_opens_with_its_largest_change(page, write, run):
    corpus = write("text", "quiz the tea eat " * 300)
    run("derive", "-l", "en", "--corpus", corpus, "--blanks", "4", "--html", "proposal.html")
    page.goto(Path("proposal.html").absolute().as_uri())
    scores = [cell.split(" → ") for cell in page.locator("tbody th + td").all_inner_texts()]
    changes = [abs(int(score[0]) - int(score[-1])) for score in scores]
    assert changes == sorted(changes, reverse=True)
    assert page.inner_text("tfoot mark") == "2 → 4"
    page.get_by_role("button", name="Deal").click()
    page.get_by_text("This page has no dictionary").first.wait_for()
    assert "compared with the table English (en)" in page.inner_text("main")
    assert "The blanks go from 2 to 4" in page.inner_text("main")


def test_an_imported_table_has_a_page_on_which_words_are_scored(page, write, run):
    run("new", "qaa", "--from", write("t.csv", "letter,score\nA,1\nB,3"), "--html", "new.html")
    page.goto(Path("new.html").absolute().as_uri())
    page.fill("[name=word]", "abba")
    assert "8 points" in page.inner_text("main")


def test_a_playtest_page_reads_on_a_phone(page, write, run, axe):
    write("data/languages/en.yaml", "extends: en\nname: <i>Ours</i>")
    write("data/languages/fr.yaml", "extends: fr")
    for tag in ("en", "fr"):
        write(f"data/words/{tag}.txt", "\n".join(wordfreq.top_n_list(tag, 20_000)))
    run("build")
    run("playtest", "-l", "en,fr", "--games", "3000", "--suggest", "--html", "p.html")
    page.goto(Path("p.html").absolute().as_uri())
    english = page.locator("section").first
    assert english.locator("h2").inner_text() == "<i>Ours</i> (en)"
    assert "words from en.kwg" in english.inner_text()

    tiles = english.locator("table").last
    called = english.get_by_text("over-priced; worth much more").first.inner_text()
    marked = [cell.split()[0] for cell in tiles.locator(".marked th").all_inner_texts()]
    assert sorted(marked) == sorted(called.partition(":")[0].split())
    assert tiles.locator("thead th").last.inner_text() == "Suggested"
    assert any(tiles.locator("td:last-child").all_inner_texts())
    assert "Score of the best word" in english.locator("svg").first.text_content()
    assert {"Worth", "Luck", "Unused"} <= set(page.locator("dt").all_inner_texts())
    assert page.locator(".scroll").evaluate_all(CUT_OFF) == 0
    assert axe() == []

    conclusion = page.locator("h1 + .conclusion")
    assert "<i>Ours</i> (en) is" in conclusion.inner_text()
    assert page.locator("i").count() == 0
    command = conclusion.locator(".command").first
    assert command.inner_text().startswith("lexiconia playtest -l en,fr")
    assert command.bounding_box()["y"] < PHONE["height"]
    for width in (720, 768, 1024, 1060, 1280):
        page.set_viewport_size({"width": width, "height": 900})
        column, frame = (
            tiles.locator("thead th").last.bounding_box(),
            english.locator(".scroll").last.bounding_box(),
        )
        assert column["x"] + column["width"] <= frame["x"] + frame["width"] + 1, width
        assert page.locator(".scroll").evaluate_all(CUT_OFF) == 0, width
    assert_every_tile_is_labelled(english.locator("svg").last, lexiconia.load("en"))


def assert_every_tile_is_labelled(plot, language):
    labelled = " ".join(plot.locator(".label").all_text_contents()).split(" ")
    assert sorted(labelled) == sorted(map(language.face, language.alphabet))
    assert plot.evaluate(FAULTS_OF_LABELS) == []


@pytest.mark.parametrize("tag", ["en", "hi", "hu"])
def test_every_dot_has_a_label_and_the_line_runs_through_none(page, write, run, tag):
    run("derive", "-l", tag, "--html", "proposal.html")
    page.goto(Path("proposal.html").absolute().as_uri())
    assert_every_tile_is_labelled(page.locator("svg:has(polyline)"), lexiconia.load(tag))


def test_the_suggested_table_is_shown_whole_and_its_download_is_imported(page, write, run):
    write("data/languages/de.yaml", "extends: de\nname: 'Ours # 100% \"</pre>'")
    write("words.txt", "\n".join(wordfreq.top_n_list("de", 20_000)))
    run("build")
    options = ["--words=words.txt", "--games=2000", "--suggest", "--pin=E=9", "--html=p.html"]
    run("playtest", "-l", "de", *options)
    page.goto(Path("p.html").absolute().as_uri())
    shown = page.locator(".suggested .tile").all_text_contents()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    file = download.value.suggested_filename
    download.value.save_as(file)
    assert run("build", file, "--out", "alone").returncode == 0
    assert run(*page.inner_text(".suggested .command").split()[1:]).returncode == 0
    assert run("build").returncode == 0
    for german in (lexiconia.load("de", "alone"), lexiconia.load("de", "artifacts")):
        assert [*(f"{german.face(x)}{german.values[x]}" for x in german.alphabet), "?0"] == shown
        assert (german.values["e"], german.name) == (9, 'Ours # 100% "</pre>')


def test_too_few_games_rank_no_worths(page, write, run):
    write("words.txt", "\n".join(wordfreq.top_n_list("en", 2000)))
    done = run("playtest", "-l", "en", "--words=words.txt", "--games=40", "--html=p.html")
    page.goto(Path("p.html").absolute().as_uri())
    tiles = page.locator("table").last
    assert "".join(tiles.locator("tbody bdi").all_inner_texts()) == "ABCDEFGHIJKLMNOPQRSTUVWXYZ?"
    assert set(tiles.locator("td:nth-of-type(3)").all_inner_texts()) == {"unknown"}
    assert page.locator("circle").count() == 0
    assert done.stdout.count(" unknown ") == 27
    assert page.inner_text(".command") == "lexiconia playtest -l en --words words.txt --html p.html"


@pytest.mark.parametrize("table", ["5: [Q, Z]", "1: [A, T]\n2: [E]\ncounts: {A: 9, E: 9, T: 9}"])
def test_a_rival_is_named_and_every_figure_has_its_difference(page, write, run, table):
    write("words.txt", "\n".join(wordfreq.top_n_list("en", 2000)))
    options = ["--words=words.txt", "--games=500", "--against", write("kids.yaml", table)]
    run("playtest", "-l", "en", *options, "--html=p.html")
    page.goto(Path("p.html").absolute().as_uri())
    assert page.title().endswith(": English, the published table against kids.yaml")
    assert page.locator("section h2").all_inner_texts() == ["English (en)", "English (kids.yaml)"]
    rows = page.locator("table").first.locator("tbody tr").all()
    assert rows
    for row in rows:
        old, new, gap = (float(cell.split()[0]) for cell in row.locator("td").all_inner_texts())
        assert gap == pytest.approx(new - old, abs=0.02)
