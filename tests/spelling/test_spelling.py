import json
import pickle
import unicodedata

import pytest

import lexiconia
from benchmarks.spelling import common_words, coverage
from tests.places import REFERENCE, reference_rows


@pytest.mark.parametrize("row", reference_rows("words.csv"), ids=lambda row: row["edition"])
def test_reference_words_give_their_tiles_and_score(row):
    language = lexiconia.load(row["edition"])
    for word in (row["word"], unicodedata.normalize("NFD", row["word"])):
        assert language.tiles(word) == tuple(row["tiles"].split())
        assert language.score(word) == int(row["score"])


@pytest.mark.parametrize(
    ("tag", "word", "tiles"),
    [
        ("fr", "ǼGAGRE", "a e g a g r e"),
        ("de", "Lǖ", "l ü"),
        ("en", "ﬁne", "f i n e"),
        ("en", "İzmir", "i z m i r"),
        ("ca", "IĿLÚS", "i l·l u s"),
        ("hu", "nehézség", "n e h é z s é g"),
        ("hu", "kilencszer", "k i l e n c sz e r"),
        ("hu", "egészség", "e g é sz s é g"),
        ("hu", "rózsa", "r ó zs a"),
        ("hr", "konjugacija", "k o n j u g a c i j a"),
        ("hr", "odžak", "o dž a k"),
        ("cy", "angor", "a ng o r"),
        ("ko", "값", "ㄱ ㅏ ㅂ ㅅ"),
        ("ko", "의자", "ㅢ ㅈ ㅏ"),
        ("ta", "பௌத்தம்", "ப் ஔ த் த் அ ம்"),
        ("th", "ทํา", "ท ำ"),
        ("hy", "բարև", "բ ա ր ե վ"),
        ("ko", "얘왜웬밖", "ㅑ ㅣ ㅗ ㅐ ㅜ ㅔ ㄴ ㅂ ㅏ ㄱ ㄱ"),
        ("ja-Hira", "ヴァイオリンを", "う あ い お り ん お"),
        ("mk", "’рж", "р ж"),
        ("ja-Hira", "ぎゅうにゅう", "き ゆ う に ゆ う"),
        ("uk", "мʼяч", "м ' я ч"),
    ],
)
def test_rules_hold_for_other_words(tag, word, tiles):
    assert lexiconia.load(tag).tiles(word) == tuple(tiles.split())


@pytest.mark.parametrize(
    ("tag", "word", "character", "position"),
    [
        ("en", "ab3", "3", 3),
        ("en", "a b", " ", 2),
        ("en", "a™", "™", 2),
        ("en", "\u0301", "\u0301", 1),
        ("de", "Straße!", "!", 7),
        ("es", "Chikorro", "k", 4),
        ("es", "e\u0301K", "K", 3),
        ("sv", "müsli", "ü", 2),
        ("sl", "ćevap", "ć", 1),
        ("pl", "cafe\u0301", "\u0301", 5),
        ("ca", "Iraq", "q", 4),
        ("ar", "سپا", "پ", 2),
        ("ko", "아漢", "漢", 2),
        ("tlh", "qapLa'", "L", 4),
    ],
)
def test_a_character_without_a_tile_is_named_where_it_was_written(tag, word, character, position):
    with pytest.raises(lexiconia.NoTileError) as caught:
        lexiconia.load(tag).score(word)
    error = caught.value
    assert (error.character, error.position, error.language) == (character, position, tag)


def test_the_error_reads_well_and_crosses_processes():
    with pytest.raises(lexiconia.NoTileError) as caught:
        lexiconia.load("es").tiles("Kiwi")
    message = "'K' (U+004B LATIN CAPITAL LETTER K) at position 1 of 'Kiwi' has no tile in es"
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.position) == (message, 1)


CASES = (REFERENCE / "spellings.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("case", list(map(json.loads, CASES)), ids=lambda case: case["language"])
def test_everyday_words_can_be_played(case):
    language = lexiconia.load(case["language"])
    tiles = language.tiles(case["word"])
    assert tiles == language.tiles(case.get("same_as", case["word"].upper()))
    assert tiles == tuple(case.get("tiles", " ".join(tiles)).split())


@pytest.mark.parametrize(
    ("tag", "spellings"),
    [
        ("vi", ["hóa", "hoá", "HÓA"]),
        ("vi", ["khỏe", "khoẻ"]),
        ("th", ["น้ำ", "น\u0e4d\u0e49\u0e32", "น\u0e49\u0e4d\u0e32"]),
        ("hy", ["տերև", "տերեւ", "ՏԵՐԵՎ", "տերև".upper()]),
        (
            "ru",
            ["молоко", "молоко\u0301", "моло\u0300ко", "молок\N{LATIN SMALL LETTER O WITH ACUTE}"],
        ),
        ("bg", ["вино", "вѝно", "ви\u0301но"]),
        ("uk", ["п'ять", "п’ять", "пʼять", "п´ять", "п‘ять"]),
        ("ja-Hira", ["がっこう", "ガッコウ", "ｶﾞｯｺｳ"]),
        ("hi", ["और", "अौर", "अाैर"]),
        ("hi", ["डॉक्टर", "डाॅक्टर"]),
        ("ta", ["ஸ்ரீ", "ஶ்ரீ"]),
        ("he", ["צה״ל", 'צה"ל']),
        ("hyw", ["կ՚ուզեմ", "կ'ուզեմ", "կ’ուզեմ"]),
        ("uk", ["він", "в\N{LATIN SMALL LETTER I}н"]),
        ("th", ["จริง", "จริงๆ"]),
        ("fa", ["خانه", "خانۀ", "خانهٔ"]),
    ],
)
def test_one_word_has_one_score_however_it_is_typed(tag, spellings):
    language = lexiconia.load(tag)
    spellings = [form for word in spellings for form in (word, unicodedata.normalize("NFD", word))]
    assert len(set(map(language.tiles, spellings))) == 1
    assert len({*map(language.score, spellings), *language.score_many(spellings)}) == 1


def test_known_scores():
    english = lexiconia.load("en")
    assert [english.score(word) for word in ("", "cabbage", "OxyphenButazone")] == [0, 14, 41]
    assert lexiconia.load("no").letters["c"] == 10


@pytest.mark.parametrize("tag", ["ar", "fa", "ko", "ja-Hira", "no", "vi"])
def test_a_table_spells_its_languages_common_words(tag):
    language = lexiconia.load(tag)
    assert coverage(common_words(language), language).share > 0.99
