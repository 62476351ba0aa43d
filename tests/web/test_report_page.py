import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import lexiconia
from tests.web.tools import DESK, PAGE, PHONE, REPORT, open_view, panel

MARKUP = "<img src=x onerror=throw(1)>\"'</script><!--<script>"
# The labels of a plot that lie on a dot or on one another.
COVERED_LABELS = """() => {
  const boxes = (all) => [...document.querySelectorAll(all)].map((e) => [e, e.getBBox()]);
  const meet = (a, b) => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1
    && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.35 * a.height;
  const shapes = boxes("svg .label, circle");
  return boxes("svg .label")
    .filter(([label, a]) => shapes.some(([e, b]) => e !== label && meet(a, b)))
    .map(([label]) => label.textContent);
}"""


def tags_shown(page):
    return page.locator("tbody th code").all_inner_texts()


def test_the_page_with_all_languages_is_small():
    assert PAGE.stat().st_size <= 600_000


def test_the_overview_has_a_row_for_each_table(page):
    page.goto(REPORT)
    assert sorted(tags_shown(page)) == sorted(lexiconia.languages())
    italian = page.locator("tbody tr", has=page.get_by_role("link", name="Italian", exact=True))
    assert italian.locator("td").all_inner_texts()[2:] == ["j k w x y", "none", "120 tiles"]


def test_a_search_puts_the_language_meant_first(page):
    page.goto(REPORT)
    meant = {"es": "es", "español": "es", "espanol": "es", "Deutsch": "de", "farsi": "fa"}
    meant |= {"pt-BR": "pt", "pt_br": "pt", "nb": "no", "SPAN": "es", "русский": "ru", "is": "is"}
    meant |= {"polonais": "pl", "en": "en", "sr-Cyrl": "sr", "Bengali": "bn", "ja": "ja-Hira"}
    meant |= {"日本語": "ja-Hira", "Tagalog": "fil"}
    for query, tag in meant.items():
        page.fill("#filter", query)
        assert tags_shown(page)[:1] == [tag], query
    page.fill("#filter", "es")
    assert tags_shown(page)[:2] == ["es", "es-x-na"]
    page.fill("#filter", "zzz")
    expect(page.get_by_role("status")).to_have_text("No table matches.")


def test_a_search_counts_the_games_that_it_finds(page):
    page.goto(f"{REPORT}#?search=classic")
    expect(page.get_by_role("status")).to_have_text("1 game.")
    expect(page.locator("table")).to_be_hidden()
    page.fill("#filter", "super")
    expect(page.get_by_role("status")).to_contain_text("tables, and 1 game.")
    page.fill("#filter", "classic")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{REPORT}#game-classic")


def test_a_filter_lists_the_tables_that_no_second_source_confirms(page):
    page.goto(REPORT)
    page.get_by_label("Show").select_option("Derived, or one source at most")
    documents = [lexiconia.load(tag).document for tag in lexiconia.languages()]
    weak = [d["tag"] for d in documents if d["derived"] or d["independent_sources"] == 1]
    assert sorted(tags_shown(page)) == sorted(weak)


@pytest.mark.parametrize(
    ("asked", "offered"),
    [
        ("ja", ["#ja-Hira", "#ja-Latn"]),
        ("zh-TW", ["#zh-Bopo"]),
        ("uz?word=a", ["#uz-Cyrl?word=a"]),
        ("en?against=zh", ["#en?against=zh-Bopo"]),
        ("polish", ["#pl"]),
    ],
)
def test_an_address_without_a_table_offers_those_that_exist(page, asked, offered):
    page.goto(f"{REPORT}#{asked}")
    assert sorted(link.get_attribute("href") for link in page.locator("li a").all()) == offered


def test_the_page_and_validation_name_the_same_unplayable_letters(page, write, run):
    write("data/languages/de.yaml", "1: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T]")
    noted = run("validate")
    assert run("build").returncode == 0
    page.goto(Path("artifacts/index.html").absolute().as_uri())
    shown = page.inner_text("[data-heading='Cannot play']").split()
    named = re.search("is written with (.*?), which", noted.stdout + noted.stderr, re.DOTALL)[1]
    assert shown == sorted(re.findall("'(.)'", named))


def test_sorting_and_filtering_survive_a_reload(page):
    page.goto(REPORT)
    page.get_by_label("Show").select_option("Derived")
    for _ in range(2):
        page.get_by_role("button", name="Bag").click()
    before = tags_shown(page)
    page.reload()
    languages = list(map(lexiconia.load, tags_shown(page)))
    bags = [sum(language.counts.values()) + language.blanks for language in languages]
    assert tags_shown(page) == before
    assert bags == sorted(bags, reverse=True)
    assert {bool(language.document["derived"]) for language in languages} == {True}


def test_the_address_names_what_is_on_screen(page):
    page.goto(REPORT)
    page.fill("#filter", "polish")
    page.get_by_role("link", name="Polish").click()
    page.fill("[name=word]", "żółw")
    page.get_by_role("button", name="Deal 13 tiles").click()
    before = page.inner_text("main")
    page.reload()
    assert (page.inner_text("h1"), page.inner_text("main")) == ("Polish pl", before)
    page.go_back()
    expect(page.locator("#filter")).to_have_value("polish")
    assert tags_shown(page) == ["pl"]
    for typed, meant in {"PL": "pl", "pt-BR": "pt", "iw": "he", "GAME-Super": "game-super"}.items():
        open_view(page, typed)
        assert (page.url, page.get_attribute("section", "id")) == (f"{REPORT}#{meant}", meant)
    for unknown in ("ru-Latn", "sr-ME", "%E0%", "pl?against=xx"):
        open_view(page, unknown)
        assert page.inner_text("h1") == "No such table"
    open_view(page, "pl?rack=?+?+?+?+?&play=a")
    assert page.url == f"{REPORT}#pl"


def test_back_returns_to_the_same_place_in_the_overview(page):
    page.goto(REPORT)
    page.get_by_role("link", name="Welsh").click()
    expect(page.locator("h1")).to_contain_text("Welsh")
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page.get_by_role("link", name="Welsh")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Welsh")).to_be_focused()
    page.fill("#filter", "wel")
    page.get_by_role("link", name="Welsh").click()
    page.get_by_role("link", name="All tables").click()
    expect(page.locator("#filter")).to_have_value("wel")


@pytest.mark.parametrize(
    ("tag", "word", "said"),
    [
        ("es", "Chorro", "15 points for 4 tiles."),
        ("it", "taxi", "no tile for “x” (character 3). The table leaves it out on purpose."),
        ("no", "taxi", "Only a blank can play it."),
        ("ca", "yen", "It is played only as part of NY."),
        ("en", "a b", "no tile for a space (character 2)"),
    ],
)
def test_a_word_gets_its_score_or_the_reason_for_none(page, tag, word, said):
    page.goto(f"{REPORT}#{tag}")
    page.fill("[name=word]", word)
    assert said in panel(page, "Try a word").get_by_role("status").text_content()


def test_a_language_is_found_and_played_by_keyboard_alone(page):
    page.goto(REPORT)

    def tab_to(selector):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.locator(selector).first.evaluate("(e) => e === document.activeElement"):
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#filter")
    page.keyboard.type("greek\n")
    expect(page.locator("h1")).to_be_focused()
    tab_to("button:has-text('Deal')")
    page.keyboard.press("Enter")
    tab_to("button.tile")
    page.keyboard.press("Space")
    rack = panel(page, "Play a rack")
    assert rack.locator(".tiles").first.locator(".tile").count() == 13
    score = rack.locator("button.tile sub").first.inner_text()
    expect(rack.get_by_role("status")).to_contain_text(f"{score} point")


def test_a_served_dictionary_checks_words_and_finds_the_best(page, serve, studio, axe):
    address = f"{serve(studio)}/index.html"
    page.goto(address)
    page.get_by_label("Show").select_option("With a dictionary")
    assert tags_shown(page) == ["en", "en-x-super", "ko", "no", "es"]
    for tag in ("en", "en-x-super"):
        open_view(page, f"{tag}?rack=q+u+i+t+e+?&word=café")
        rack = panel(page, "Play a rack")
        expect(rack.locator("ol li").first).to_have_text("quiet: 16 points")
        expect(panel(page, "Try a word")).to_contain_text("It is in the dictionary.")
    verdicts = {"quiz": "14 points", "tie": "not in the dictionary", "at": "needs 3 tile"}
    for word, said in (verdicts | {"pizza": "the rack lacks P Z Z A"}).items():
        page.fill("[name=play]", word)
        expect(rack.get_by_role("status")).to_contain_text(said)
    assert axe() == []


def test_the_page_says_why_words_are_not_checked(page, serve, studio, tmp_path):
    page.goto(f"{(studio / 'index.html').as_uri()}#en?rack=a+t")
    expect(panel(page, "Play a rack")).to_contain_text("this page on a web server")
    shutil.copy(studio / "index.html", tmp_path)
    page.goto(f"{serve(tmp_path)}/index.html#en?rack=a+t")
    expect(panel(page, "Play a rack")).to_contain_text("(the server answered 404)")


def test_the_downloads_are_the_published_map_and_the_exported_sheet(page, write, run):
    run("export", "-l", "tr", "--format", "csv", "--out", "sheets")
    page.goto(f"{REPORT}#tr")
    files = {}
    for name in ("Download the sheet", "Download the map"):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        files[download.value.suggested_filename] = download.value.path().read_bytes()
    assert files["tr.csv"] == Path("sheets/tr.csv").read_bytes()
    assert json.loads(files["tr.json"]) == lexiconia.load("tr").letters


def test_two_tables_have_their_differences_marked(page):
    page.goto(f"{REPORT}#es")
    page.get_by_role("link", name="Compare it").click()

    def marked(tile):
        row = page.locator("tr", has=page.get_by_role("rowheader", name=tile, exact=True))
        return row.locator("mark").all_inner_texts()

    expect(page.get_by_label("Second table")).to_have_value("es-x-na")
    assert [marked(tile) for tile in ("G", "Q", "CH")] == [[], ["5", "8"], ["5", "–", "1", "–"]]
    page.get_by_label("First table").select_option("fr")
    page.reload()
    assert page.url == f"{REPORT}#fr?against=es-x-na"
    assert marked("Z") == []
    assert marked("X") == ["10", "8"]
    assert "Differs: These are played as other letters" in page.inner_text("main")


def compared(page):
    rows = [row.split("\t") for row in page.locator("tbody tr").all_inner_texts()]
    return {name: cells for name, *cells in rows}


def test_tiles_are_compared_by_what_is_printed_on_them(page):
    page.goto(f"{REPORT}#tr?against=en")
    assert compared(page)["I"] == ["2", "1", "4", "9"]
    assert compared(page)["İ"] == ["1", "–", "7", "–"]
    open_view(page, "tlh?against=en")
    names = page.locator("tbody th").all_inner_texts()
    assert len(names) == len(set(names))
    assert {"a / A", "D", "q", "Q"} <= set(names)
    assert not {"a", "A"} & set(names)


def test_counts_are_not_compared_with_a_table_that_has_no_bag(page):
    page.goto(f"{REPORT}#en?against=en-x-acsl")
    assert "since en-x-acsl has no bag" in page.get_by_role("status").inner_text()
    assert {len(cells) for cells in compared(page).values()} == {2}
    assert not {"Blank", "Bag"} & set(compared(page))


@pytest.mark.parametrize(
    ("tag", "said"),
    [
        ("ko", "ㅇ at the start of a syllable"),
        ("he", "left-to-right mark"),
        ("he", "Of the 3 sources listed below"),
        ("hu?rack=s+z&play=sz", "The letters of SZ are one tile"),
        ("sw", "No native speaker has seen them"),
        ("en", "(logarithmic scale)"),
        ("game-classic", "The first word must cover H8."),
        ("game-acsl", "only the last one counts"),
    ],
)
def test_a_card_says_what_it_means(page, tag, said):
    page.goto(f"{REPORT}#{tag}")
    assert said in page.inner_text("main")


def test_every_card_fits_a_phone_and_has_no_code_and_no_covered_label(page):
    page.goto(REPORT)
    for tag in lexiconia.languages():
        open_view(page, tag)
        text = page.inner_text("main")
        assert not any(code in text for code in ("U+", "--bag", "undefined", "NaN")), tag
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), tag
        assert page.evaluate(COVERED_LABELS) == [], tag
        assert "The dot at" not in text, tag


def test_tiles_follow_the_alphabet_and_its_direction(page):
    page.goto(f"{REPORT}#sv")
    assert page.locator(".tile").all_text_contents()[-4:] == ["Å4", "Ä3", "Ö4", "blank 0"]
    open_view(page, "he")
    first, second = (page.locator(".tile").nth(n).bounding_box()["x"] for n in (0, 1))
    assert first > second


@pytest.mark.parametrize(
    ("view", "script"), [("ta", "Tamil"), ("ta?against=en", "Tamil"), ("ml", "Malayalam")]
)
def test_each_script_is_drawn_in_its_own_font(page, view, script):
    if not Path("/usr/share/fonts/truetype/noto/NotoSansTamil-Regular.ttf").exists():
        pytest.skip("the Noto fonts are not installed")
    page.goto(f"{REPORT}#{view}")
    page.evaluate("document.fonts.ready.then(() => {})")
    tools = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        tools.send(f"{domain}.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    selector = ".tile:not(.blank), tbody tr:nth-child(-n+30) bdi, svg .label"
    found = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})
    assert found["nodeIds"]
    for node in found["nodeIds"]:
        fonts = tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        assert f"Noto Sans {script}" in [font["familyName"] for font in fonts]


def test_a_board_has_coordinates_and_a_legend(page):
    page.goto(f"{REPORT}#game-classic")
    assert page.locator(".board .square").count() == 225
    assert page.locator(".board thead th").last.inner_text() == "O"
    assert page.locator(".board tr", has=page.locator(".start")).locator("th").inner_text() == "8"
    assert page.locator(".legend li").count() == 5
    assert page.locator(".scroll").evaluate("(e) => e.scrollWidth <= e.clientWidth")


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESK, "dark")])
def test_every_view_passes_axe(page, axe, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{REPORT}#?search=s&sort=bag")
    assert axe() == []
    views = ["hu?word=kő&rack=a+?+sz&play=szó", "ar?word=1", "sw", "es?against=fr", "game-super"]
    for view in [*views, "nothing"]:
        open_view(page, view)
        assert axe() == [], view


def test_users_text_stays_text(page, write, run):
    keys = ("name", "source", "caveat", "derived", "house_rules")
    table = dict.fromkeys(keys, MARKUP) | {"counts": {"A": 9, "B": 9}}
    table |= {"scores": {"1": ["A", "B"]}, "source": [MARKUP, "javascript:throw(1)"]}
    table["spelling"] = {"ignore": ["<", ">"]}
    write("data/languages/qaa.json", json.dumps(table))
    write("data/games/own.yaml", json.dumps({"name": MARKUP, "source": MARKUP, "rack": 7}))
    assert run("build", "data").returncode == 0
    page.goto(Path("artifacts/index.html").absolute().as_uri())
    assert page.text_content("main").count(MARKUP) == 2
    for view, times in {"qaa": 5, "qaa?against=qaa": 4, "game-own": 2, MARKUP: 2}.items():
        open_view(page, view)
        assert page.text_content("main").count(MARKUP) == times, view
        assert page.locator("main img, main script, [href^=javascript]").count() == 0
    open_view(page, "qaa?rack=a+b&word=<img src=x>")
    page.fill("[name=play]", "<b><b>")
    expect(panel(page, "Play a rack")).to_contain_text("the rack lacks B")


def test_web_addresses_in_sources_are_links(page, write, run):
    source = "See https://example.org/a_(b), and (https://example.org/c)."
    run("build", write("qaa.yaml", f"source: {source}\n1: [A]"))
    page.goto(Path("artifacts/index.html").absolute().as_uri() + "#qaa")
    links = [link.get_attribute("href") for link in panel(page, "Sources").locator("a").all()]
    assert links == ["https://example.org/a_(b)", "https://example.org/c"]


def test_a_games_rules_of_length_are_given_in_words(page, studio):
    page.goto(f"{(studio / 'index.html').as_uri()}#game-lexiconia")
    assert "A word needs 3 tiles or more." in page.inner_text("main")
    assert "2 points for 4 tiles, 5 points for 7 tiles." in page.inner_text("main")
