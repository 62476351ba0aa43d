"""A match against a bot, on the report page."""

import shutil

import pytest
from playwright.sync_api import expect

import lexiconia
from lexiconia import Bag, Bot, judge
from tests.web.tools import DESK, PHONE, open_view, rack_buttons


@pytest.fixture
def address(serve, playable):
    return f"{serve(playable)}/index.html"


def press_word(page, rack, made):
    slots = list(rack.tiles)
    for index, tile in enumerate(made.tiles):
        slot = slots.index("?" if index in made.blanks else tile)
        slots[slot] = None
        rack_buttons(page).nth(slot).click()
        if index in made.blanks:
            letters = page.get_by_role("group", name="The blank's letter").get_by_role("button")
            letters.nth(rack.language.playable.index(tile)).click()


@pytest.mark.parametrize(("tag", "level"), [("en", 1), ("es", 2), ("tr", 3), ("he", 4), ("ta", 5)])
def test_a_whole_match_goes_as_it_does_in_python(page, address, playable, tag, level):
    words = lexiconia.load_words(tag, playable)
    bag = Bag(words.language, "7", lexiconia.load_game("lexiconia", playable))
    mine, bots, totals = bag.refill(), bag.refill(), [0, 0]
    page.goto(f"{address}#{tag}?level={level}&seed=7")
    for turn in range(5):
        expect(page.get_by_role("heading", name=f"Turn {turn + 1} of 5")).to_be_visible()
        made, answer = mine.best_words(words)[0], Bot(words, level).choose(bots, f"7 {turn}")
        if turn % 2:
            page.fill("[name=play]", made.word)
        else:
            press_word(page, mine, made)
        page.get_by_role("button", name="Play", exact=True).click()
        expect(page.locator(".standing")).to_contain_text(f"The bot played {answer.word} for")
        mine = bag.refill(judge(list(made.tiles), mine, words).left)
        bots = bag.refill(judge(list(answer.tiles), bots, words).left)
        totals = [totals[0] + made.score, totals[1] + answer.score]
    assert page.locator(".scoreboard b").all_inner_texts() == list(map(str, totals))
    winner = "You win" if totals[0] > totals[1] else "The bot wins"
    expect(page.locator("h2:focus")).to_contain_text(f"{winner} by {abs(totals[0] - totals[1])} ")
    before = page.inner_text("main")
    page.reload()
    expect(page.locator("main")).to_have_text(before, use_inner_text=True)


def test_a_match_is_started_from_the_card_at_a_chosen_level(page, address):
    page.goto(f"{address}#es")
    page.get_by_role("link", name="Play against a bot").click()
    page.get_by_label("The bot's level").select_option("4")
    page.get_by_role("button", name="Start a match").click()
    expect(page.locator(".scoreboard")).to_have_text("You 0 Level 4 bot 0")
    expect(page.get_by_role("button", name="Pass")).to_be_in_viewport()
    first = rack_buttons(page).all_text_contents()
    page.get_by_role("button", name="Pass").click()
    expect(page.locator(".standing")).to_contain_text("You passed.")
    assert rack_buttons(page).all_text_contents() != first
    page.get_by_role("button", name="Start a match").click()
    expect(page.get_by_role("heading", name="Turn 1 of 5")).to_be_visible()


def test_a_turn_is_played_by_keyboard_and_a_refused_word_costs_none(page, address, playable):
    words, game = lexiconia.load_words("en", playable), lexiconia.load_game("lexiconia", playable)
    rack = lexiconia.deal(game, words.language, "7")
    page.goto(f"{address}#en?level=2&seed=7")
    rack_buttons(page).last.focus()
    page.keyboard.press("Tab")
    expect(page.locator("[name=play]")).to_be_focused()
    word = rack.best_words(words)[0].word
    for wrong in ("", "".join(rack.tiles).replace("?", ""), "zzzzz", f"{word}1"):
        page.fill("[name=play]", wrong)
        page.keyboard.press("Enter")
        expect(page.locator(".verdict")).to_contain_text("Refused")
    page.fill("[name=play]", word)
    page.keyboard.press("Home")  # Enter plays the whole word, wherever the caret is.
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Turn 2 of 5")).to_be_visible()
    expect(page.locator(".standing")).to_contain_text(f"You played {word} for")
    expect(page.locator("[name=play]")).to_be_focused()
    expect(page.locator("[name=play]")).to_be_empty()


def test_moves_that_cannot_be_played_are_dropped_from_the_address(page, address):
    page.goto(f"{address}#en?level=9&seed=7&turn1=pass&turn2=<b>+q&turn3=pass&tiles=<b>")
    expect(page.get_by_role("heading", name="Turn 2 of 5")).to_be_visible()
    assert "turn2" not in page.url
    assert "turn3" not in page.url
    assert "<b>" not in page.inner_text("main")


def test_a_match_says_why_it_cannot_start(page, address, playable, serve, tmp_path):
    shutil.copy(playable / "index.html", tmp_path)
    causes = {
        f"{address}#cy": "this page has no dictionary for the table",
        f"{address}#hy": "the table has no bag",
        f"{address}#qaa": "too few tiles for two racks",
        f"{(playable / 'index.html').as_uri()}#en": "cannot read the dictionary from a file",
        f"{serve(tmp_path)}/index.html#en": "words/en.kwg could not be read",
    }
    for card, cause in causes.items():
        page.goto(card)
        page.get_by_role("link", name="Play against a bot").click()
        expect(page.get_by_role("alert")).to_contain_text(cause)


def test_a_match_ends_where_no_rack_makes_a_word(page, serve, written):
    page.goto(f"{serve(written)}/index.html#ta?level=5&seed=1")
    for _ in range(5):
        page.get_by_role("button", name="Pass").click()
    assert page.locator(".turns > li").count() == 5
    assert "Your best no word" in page.text_content(".turns")
    assert page.locator("[name=play], [href='#game-lexiconia']").count() == 0


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESK, "dark")])
def test_a_match_passes_axe_and_follows_its_scripts_direction(page, address, axe, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{address}#he?level=2&seed=7&turn1=pass")
    rack_buttons(page).first.click()
    first, second = (rack_buttons(page).nth(n).bounding_box()["x"] for n in (0, 1))
    assert first > second
    assert axe() == []
    for view in ("he?level=2", "cy?level=2", "e"):
        open_view(page, view)
        assert axe() == [], view
