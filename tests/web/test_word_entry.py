"""Trying a word, and making one from a rack by typing or by pressing tiles."""

import pytest
from playwright.sync_api import expect

import lexiconia
from tests.web.tools import REPORT, open_view, panel, rack_buttons


def verdict(page, heading="Play a rack"):
    return panel(page, heading).get_by_role("status")


def tiles_of_word(page):
    return [
        text.rstrip("0123456789") for text in verdict(page).locator(".tile").all_text_contents()
    ]


def used(page):
    marks = [tile.get_attribute("aria-pressed") for tile in rack_buttons(page).all()]
    return [slot for slot, mark in enumerate(marks) if mark == "true"]


def press(page, *slots):
    for slot in slots:
        rack_buttons(page).nth(slot).click()


@pytest.mark.parametrize(
    ("rack", "said"),
    [
        ("ch+o+rr+a+s", "the rack lacks O."),
        ("o+rr+o", "the rack lacks CH."),
        ("ch+rr+?", "the rack lacks O O, and has only 1 blank."),
        (
            "c+h+o+rr+o",
            "the rack lacks CH. The letters of CH are one tile, and two tiles cannot stand for it.",
        ),
    ],
)
def test_a_refusal_blames_only_what_the_rack_lacks(page, rack, said):
    page.goto(f"{REPORT}#es?rack={rack}&play=chorro")
    expect(verdict(page)).to_have_text(f"Refused: {said}")


def test_pressed_tiles_are_not_read_again_as_text(page):
    page.goto(f"{REPORT}#cy?rack=e+rh+d+d+a")
    press(page, 0, 1, 2, 3)
    assert tiles_of_word(page) == ["E", "RH", "D", "D"]
    page.reload()
    page.focus("[name=play]")
    page.keyboard.press("End")
    page.keyboard.type("a")
    assert tiles_of_word(page) == ["E", "RH", "D", "D", "A"]
    page.fill("[name=play]", "erhdd")
    expect(verdict(page)).to_contain_text("the rack lacks R H DD")


def test_a_sign_that_takes_no_tile_may_be_typed_after_pressed_tiles(page):
    page.goto(f"{REPORT}#ja-Hira?rack=す+き")
    press(page, 0, 1)
    page.focus("[name=play]")
    page.keyboard.press("End")
    page.keyboard.type("ー")
    assert tiles_of_word(page) == ["す", "き"]
    expect(verdict(page)).not_to_contain_text("no tile")


def test_tiles_of_several_characters_or_of_a_mark_can_be_pressed_in_every_table(page):
    page.goto(REPORT)
    press_all = """() => {
      for (const tile of document.querySelectorAll("[aria-pressed]")) tile.click();
      const texts = (all) => [...document.querySelectorAll(all)].map((tile) => tile.textContent);
      return [texts("[aria-pressed=true]"), texts(".verdict .tile")];
    }"""
    for language in map(lexiconia.load, lexiconia.languages()):
        rack = sorted(language.alphabet, key=lambda tile: (-len(tile), tile.isalpha()))[:13]
        if language.has_bag and (len(rack[0]) > 1 or not rack[0].isalpha()):
            open_view(page, f"{language.tag}?rack={'+'.join(rack)}")
            pressed, word = page.evaluate(press_all)
            assert (len(word), word) == (len(rack), pressed), language.tag


def test_a_used_tile_is_marked_and_a_second_press_takes_it_back(page):
    page.goto(f"{REPORT}#en?rack=a+t+a+?")
    press(page, 2, 1)
    assert (used(page), page.input_value("[name=play]")) == ([1, 2], "at")
    press(page, 2)
    assert (used(page), page.input_value("[name=play]")) == ([1], "t")
    page.fill("[name=play]", "Cat")
    assert used(page) == [0, 1, 3]
    press(page, 2)
    assert tiles_of_word(page) == ["blank C", "A", "T", "A"]
    page.get_by_role("button", name="Clear").click()
    assert (used(page), verdict(page).inner_text()) == ([], "")


def test_a_pressed_blank_asks_for_its_letter(page, axe):
    page.goto(f"{REPORT}#en?rack=z+?")
    letters = page.get_by_role("group", name="The blank's letter").get_by_role("button")
    press(page, 1)
    assert axe() == []
    page.keyboard.press("Escape")
    expect(rack_buttons(page).last).to_be_focused()
    assert (letters.count(), used(page)) == (0, [])
    press(page, 1)
    letters.last.click()
    page.reload()
    assert (tiles_of_word(page), used(page)) == (["blank Z"], [1])
    expect(verdict(page)).to_contain_text("0 points")


def test_pressed_letters_of_a_digraph_are_told_which_tiles_the_word_takes(page, serve, studio):
    page.goto(f"{serve(studio)}/index.html#es?rack=o+c+h+o")
    press(page, 0, 1, 2, 3)
    expect(verdict(page)).to_contain_text("That word takes the tiles O · CH · O.")


def test_a_score_says_if_the_word_was_not_checked(page, serve, studio):
    page.goto(f"{(studio / 'index.html').as_uri()}#en?word=zzzz")
    expect(verdict(page, "Try a word")).to_contain_text("cannot read the dictionary from a file")
    page.goto(f"{REPORT}#en?word=zzzz")
    expect(verdict(page, "Try a word")).to_contain_text("has no dictionary")
    page.route("**/*.kwg*", lambda route: route.fulfill(status=500))
    page.goto(f"{serve(studio)}/index.html#en?word=zzzz")
    expect(verdict(page, "Try a word")).to_contain_text("the server answered 500")


def test_a_non_word_leads_with_its_refusal(page, serve, studio):
    page.goto(f"{serve(studio)}/index.html#en?word=zzzz&rack=z+a+q&play=zaq")
    for heading in ("Try a word", "Play a rack"):
        said = verdict(page, heading).locator("p")
        expect(said.first).to_have_text("Refused: it is not in the dictionary.")
        assert said.locator("b").count() == 0


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("fr?word=ècolé", "The dictionary spells it école."),
        ("fr?word=cotè", "The dictionary spells it côté or côte or cote or coté."),
        ("fr?word=e\u0301cole", "It is in the dictionary."),
        ("de?word=strasse", "The dictionary spells it Straße."),
        ("he?rack=מ+ל+כ&tiles=מ+ל+כ", "The dictionary spells it מלך."),
    ],
)
def test_the_dictionarys_own_spelling_is_shown(page, serve, written, address, said):
    page.goto(f"{serve(written)}/index.html#{address}")
    expect(page.locator(".verdict .good")).to_have_text(said)


@pytest.mark.parametrize(
    "word", ["donaudampfschifffahrtsgesellschaftskapitän" * 4, "ü" * 199 + "1"]
)
def test_the_verdict_on_a_long_word_is_right_below_its_field(page, word):
    page.goto(f"{REPORT}#de?rack=a+b")
    for name, heading in {"word": "Try a word", "play": "Play a rack"}.items():
        page.fill(f"[name={name}]", word)
        field = page.locator(f"[name={name}]").bounding_box()
        said = verdict(page, heading).locator("p").first.bounding_box()
        assert said["y"] + said["height"] - field["y"] < 150


def test_a_rack_is_dealt_by_the_games_rule(page, playable):
    page.goto(f"{(playable / 'index.html').as_uri()}#en")
    for _ in range(20):
        page.get_by_role("button", name="Deal").click()
        rack = [text[0] for text in rack_buttons(page).all_text_contents()]
        assert 5 - rack.count("b") <= sum(face in "AEIOU" for face in rack) <= 7  # b is a blank.
    open_view(page, "game-lexiconia")
    assert "at least 5 vowels and 6 consonants" in page.inner_text("main")
