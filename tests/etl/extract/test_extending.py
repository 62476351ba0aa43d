# ruff: noqa: E501  (a mistake and its whole message read best on one line)
from pathlib import Path

import pytest

import lexiconia
from lexiconia.etl.build import check, check_variant
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from lexiconia.etl.frames import Kind
from lexiconia.scoring.game import parse_game

CHEAP_Q = "extends: en\nscores:\n  8: [Q]\n"


@pytest.fixture
def published(write):
    """The documents, by name, of a data folder that has these files and no diagnostic."""

    def published(files, path="data"):
        for name, text in files.items():
            write(f"data/{name}" if "/" in name else f"data/languages/{name}", text)
        tidy = check([Path(path)], report := Report())
        assert report.in_order() == []
        return tidy.documents_of(Kind.TABLE) | tidy.documents_of(Kind.GAME)

    return published


@pytest.fixture
def errors(write):
    def errors(files):
        for name, text in files.items():
            write(name, text)
        with pytest.raises(FaultyTablesError) as caught:
            check([Path()], Report())
        return str(caught.value).splitlines()

    return errors


def test_a_table_that_states_nothing_is_the_shipped_one(published):
    tags = lexiconia.languages()
    documents = published({f"{tag}.yaml": f"extends: {tag}" for tag in tags})
    for tag in tags:
        assert lexiconia.Language(documents[tag]).fingerprint == lexiconia.load(tag).fingerprint
        shipped = lexiconia.load(tag).document
        assert documents[tag] | {"spelling": None} == shipped | {"spelling": None}


@pytest.mark.parametrize(
    "files",
    [
        {"en.yaml": CHEAP_Q},
        {"en.yaml": "extends: EN\nQ: 8"},
        {"en.yaml": "extends: en", "en.csv": "letter,score\nq,8"},
        {"all.yaml": "en:\n  extends: en\n  8: [Q]"},
    ],
)
def test_one_changed_letter_keeps_the_spelling_bag_and_alphabet(published, files):
    english, shipped = lexiconia.Language(published(files)["en"]), lexiconia.load("en")
    assert english.letters == shipped.letters | {"q": 8}
    assert (english.counts, english.blanks) == (shipped.counts, 2)
    assert (english.alphabet, english.score("café")) == (shipped.alphabet, 9)
    assert {"word": "QUIZ", "tiles": list("quiz"), "score": 20} in english.document["examples"]
    assert english.document["independent_sources"] is None


def test_a_parent_in_the_project_comes_before_the_shipped_one(published):
    files = {"en.yaml": CHEAP_Q, "en-x-kids.yaml": "extends: en\n5: [Z]\ncounts: {z: 2}"}
    kids = published(files)["en-x-kids"]
    assert (kids["letters"]["q"], kids["letters"]["z"], kids["counts"]["z"]) == (8, 5, 2)
    assert published({}, "data/languages/en-x-kids.yaml") == {"en-x-kids": kids}


def test_another_tag_takes_the_casing_but_not_the_aliases(published):
    documents = published({"qaa.yaml": "extends: tr\n3: [I]", "nn.yaml": "extends: no"})
    assert (documents["qaa"]["letters"]["ı"], documents["qaa"]["letters"]["i"]) == (3, 1)
    assert documents["nn"]["aliases"] == []


def test_a_removed_letter_takes_its_count_examples_and_rules_along(published):
    documents = published(
        {"en.yaml": "extends: en\nremove: [Q, u]", "de.yaml": "extends: de\nremove: S"}
    )
    english = documents["en"]
    assert {"q", "u"}.isdisjoint([*english["letters"], *english["counts"], *english["vowels"]])
    assert [example["word"] for example in english["examples"]] == ["Café", "Cabbage", "naïve"]
    assert "ß" not in documents["de"]["spelling"]["replace"]


def test_a_new_letter_takes_its_place_and_ends_the_rule_that_hid_it(published):
    parent = "1: [E, A, S, Z]\nalphabet: [Z, S, A, E]\nvowels: [A]\nspelling: {replace: {ß: ss}}\n"
    parent += "examples: {aß: a s s = 3, as: a s = 2}"
    child = published({"qaa.yaml": parent, "qab.yaml": "extends: qaa\n2: [Ä, ß, S]"})["qab"]
    assert (child["alphabet"], child["vowels"]) == (list("zßsaäe"), ["a", "ä"])
    assert child["examples"] == [{"word": "as", "tiles": ["a", "s"], "score": 3}]


def test_an_empty_mapping_inherits_nothing_and_a_full_one_adds(published):
    english = published({"en.yaml": "extends: en\ncounts: {}\nspelling: {ignore: ['-']}"})["en"]
    assert english["counts"] is None
    assert lexiconia.Language(english).score("café-au-lait") == 15


def test_a_game_extends_a_game(published):
    documents = published(
        {
            "games/classic.yaml": "extends: classic\nbonus: {points: 35}",
            "games/quick.yaml": "extends: Classic\nboard: {}\nlength_bonuses: {5: 10}",
            "games/plain.yaml": "extends: quick\nbonus: {}\nlength_bonuses: {6: 20}",
        }
    )
    classic, quick, plain = (parse_game(documents[name]) for name in ("classic", "quick", "plain"))
    assert (classic.bonus_for(7), classic.premiums) == (35, lexiconia.load_game("classic").premiums)
    assert (quick.bonus_for(7), quick.height) == (45, 0)
    assert [plain.bonus_for(tiles) for tiles in (4, 5, 7)] == [0, 10, 20]


def test_transform_takes_a_mapping_that_extends():
    assert lexiconia.transform({"extends": "en", 8: ["Q"]})["q"] == 8


MISTAKES = {
    "unknown parent": ({"en.yaml": "name: X\nextends: en-GB"}, "en.yaml:2:10: error[unknown-parent]: no table 'en-GB' is here or shipped with Lexiconia; did you mean 'en'?"),
    "own name, not shipped": ({"qaa.yaml": "extends: qaa"}, "qaa.yaml:1:10: error[unknown-parent]: no table 'qaa' is shipped with Lexiconia; name a table, as in 'extends: en'"),
    "no parent named": ({"qaa.yaml": "extends:\n8: [Q]"}, "qaa.yaml:1:9: error[unknown-parent]: 'extends' names nothing"),
    "a path": ({"qaa.yaml": "extends: ../languages/en.yaml"}, "qaa.yaml:1:10: error[unknown-parent]: no table '../languages/en.yaml' is here or shipped with Lexiconia; name a table, as in 'extends: en'"),
    "unknown game": ({"games/x.yaml": "extends: clasic"}, "games/x.yaml:1:10: error[unknown-parent]: no game 'clasic' is here or shipped with Lexiconia; did you mean 'classic'?"),
    "circle": ({"qaa.yaml": "extends: qac", "qab.yaml": "extends: qac", "qac.yaml": "extends: qab"}, "qab.yaml:1:10: error[circular-parent]: this goes in a circle: qab extends qac extends qab; let one of them stand on its own, without 'extends'"),
    "broken parent": ({"qaa.yaml": "1: [A", "qab.yaml": "extends: qaa"}, "qaa.yaml:1:"),
    "faulty parent": ({"qaa.yaml": "1: [A]\n1.5: [B]", "qab.yaml": "extends: qaa"}, "qaa.yaml:2:1: error[not-a-number]"),
    "no such letter": ({"it.yaml": "extends: it\nremove: [W]"}, "it.yaml:2:10: error[unknown-letter]: 'W' cannot be removed, since it has no such letter; correct it, or leave it out"),
    "removed and scored": ({"en.yaml": "extends: en\nremove: [Q]\n8: [q]"}, "en.yaml:2:10: error[bad-rule]: 'Q' is removed, but also has a score; keep one of the two"),
    "nothing to remove from": ({"en.yaml": "1: [A]\nremove: [Q]"}, "en.yaml:2:10: error[missing-key]: letters are removed, but the table extends no other"),
    "new letter without count": ({"en.yaml": "extends: en\n8: [É]"}, "en.yaml:2:5: error[missing-count]: no count is given for 'É'"),
    "own total": ({"en.yaml": CHEAP_Q + "totals: {points: 187}"}, "en.yaml:4:18: error[wrong-total]: totals.points is 187, but the table adds up to 185"),
    "inherited bonus out of reach": ({"games/x.yaml": "extends: classic\nrack: 5"}, "games/x.yaml:1:10: error[bad-rule]: the bonus needs 7 tiles, but a rack holds 5"),
    "half a bonus": ({"games/x.yaml": "extends: lexiconia\nbonus: {points: 5}"}, "games/x.yaml:2:8: error[missing-key]: 'tiles' is missing"),
}  # fmt: skip


@pytest.mark.parametrize(("files", "expected"), MISTAKES.values(), ids=MISTAKES)
def test_one_mistake_gives_one_error_at_its_line(errors, files, expected):
    (found,) = errors(files)
    assert found.startswith(expected)


def test_scores_alone_under_a_shipped_tag_get_a_note_in_a_project(faults, write):
    write("lexiconia.toml", "")
    (note,) = faults("languages/en.csv", "score,letters\n1,A E")
    assert (note.severity, note.hint) == ("note", "to keep them, put 'extends: en' into en.yaml")
    assert faults("languages/en.yaml", "allow: [replaces-shipped]") == []


def test_a_row_lost_from_a_whole_sheet_gets_a_note(faults, write):
    write("en.yaml", "extends: en")
    rows = (f"{tile},{n}\n" for tile, n in lexiconia.load("en").letters.items() if tile != "x")
    (note,) = faults("en.csv", "letter,score\n" + "".join(rows))
    assert note.message == "nearly every letter is listed here but 'x', taken from en"


@pytest.mark.parametrize("start", ["extends: en", "1: [A, Q]\namends: {scores: {Q: 1 -> 8}}"])
def test_a_mistyped_case_is_reported_though_letters_are_compared_first(faults, start):
    found = faults("data/languages/en.yaml", f"{start}\nspelling: {{case: turkish}}")
    assert [fault.code for fault in found] == ["bad-value"]


def test_a_variant_takes_the_amendments_beside_it(write):
    write("kids.yaml", "amends: {scores: {Q: 10 -> 8}}")
    sheet = write("kids.csv", "letter,score\nQ,10\nZ,9")
    letters = check_variant(sheet, lexiconia.load("en").document, Report())["letters"]
    assert (letters["q"], letters["z"]) == (8, 9)
