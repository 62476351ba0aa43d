import pickle
import unicodedata

import pytest

import lexiconia
from tests.places import reference_rows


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
        ("hy", "բարև", "բ ա ր ե ւ"),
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
        ("da", "ide\u0301", "\u0301", 4),
        ("ca", "Iraq", "q", 4),
        ("ar", "مدرسة", "ة", 5),
        ("ko", "아빠", "빠", 2),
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


def test_known_scores():
    english = lexiconia.load("en")
    assert [english.score(word) for word in ("", "cabbage", "OxyphenButazone")] == [0, 14, 41]
    assert lexiconia.load("no").letters["c"] == 10
