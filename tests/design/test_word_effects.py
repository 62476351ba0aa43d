import random
from collections import Counter

import pytest

import lexiconia
from lexiconia import Language
from lexiconia.design.word_effects import Versions, effects, score_words


def effect_on(write, *texts, tag="en", **changes):
    old = lexiconia.load(tag)
    document = old.document
    for key, value in changes.items():
        document[key] = document[key] | value if isinstance(value, dict) else value
    paths = [write(f"words{number}", text) for number, text in enumerate(texts)]
    (effect,) = effects(paths, {tag: Versions(old, Language(document))})
    return effect


def words_of(group):
    return [example.word for example in group.examples]


def test_many_words_are_judged_as_each_one_is_in_every_language():
    chance = random.Random(1)
    for language in map(lexiconia.load, lexiconia.languages()):
        parts = [*language.alphabet, *map(language.face, language.alphabet), "é", "7", "\ue000"]
        words = ["".join(chance.choices(parts, k=chance.randint(0, 4))) * 2 for _ in range(60)]
        words += [example["word"] for example in language.document["examples"]] + parts
        for word, score, _, is_playable, _ in zip(
            words, *score_words(words, language), strict=True
        ):
            tiles = Counter(language.spelling.try_split(word) or ())
            lacking = (tiles - Counter(language.counts or tiles)).total()
            assert is_playable == (tiles.total() > 1 and lacking <= language.blanks), word
            assert not is_playable or score == language.score(word), word


def test_a_letter_that_only_a_blank_plays_scores_nothing(write):
    rules = {"blank_only": ["ð"]}
    effect = effect_on(write, "aða\ncat", spelling=rules)
    assert effect.become_playable.examples == [("aða", 1, None, 2)]


def test_both_means_are_over_words_joined_across_lines_cases_and_files(write):
    effect = effect_on(write, "quiz,2\ncat,50\nQUIZ,7\nqat,30", "Quiz,11", letters={"q": 12})
    assert (effect.compared.words, effect.compared.count) == (3, 100)
    assert effect.each_once == pytest.approx((2 / 3, 39 / 3, 43 / 3, 4 / 3))
    assert effect.weighted == pytest.approx((0.5, 10.5, 11.5, 1))
    assert effect.changed.examples == [("qat", 30, 12, 14), ("quiz", 20, 22, 24)]


@pytest.mark.parametrize("start", ["2024-03-01", "1709287200", "ann", "2024-03-01,ann"])
def test_the_numbers_in_a_log_are_counts_only_if_its_header_says_so(write, start):
    log = "".join(f"{start},{play}\n" for play in ("quiz,22", "cat,5", "zebra,16", "qat,12"))
    with pytest.raises(lexiconia.LexiconiaError, match="may be counts or scores"):
        effect_on(write, log, letters={"q": 12})
    labels = "date,player" if "," in start else "player" if start == "ann" else "date"
    for number, plays in (("score", 4), ("count", 55)):
        effect = effect_on(write, f"{labels},word,{number}\n{log}", letters={"q": 12})
        assert effect.compared.count == plays


@pytest.mark.parametrize("line", ["{},{}", "{},NOUN,{}", "{0},{0}s,{1}"])
def test_a_list_of_counts_needs_no_header(write, line):
    counts = {"cat": 50, "quiz": 20, "qat": 3}
    text = "\n".join(line.format(*entry) for entry in counts.items())
    assert effect_on(write, text, letters={"q": 12}).compared.count == 73


def test_a_word_is_one_word_across_the_pieces_of_a_long_log(write):
    effect = effect_on(write, "quiz\ncat\ncat\n" * 200_000, letters={"q": 9})
    assert (effect.compared.words, effect.changed.examples) == (2, [("quiz", 200_000, 22, 21)])


def test_the_largest_movers_are_found_among_many_words(write):
    letters = "abcdefghilmnoprstu"
    words = [f"q{a}{b}{c}{d}" for a in letters for b in letters for c in letters for d in "aeiou"]
    effect = effect_on(write, "\n".join([*words, "zq", "zoo"]), letters={"q": 11, "z": 5})
    assert effect.changed.words == len(words) + 2
    assert words_of(effect.changed)[:3] == ["zoo", "zq", "qaaaa"]
    assert effect.weighted is None


def test_a_count_of_zero_takes_a_blank_and_without_blanks_the_word(write):
    with_blanks = effect_on(write, "zoo\npizza\ncat\npizzazz", counts={"z": 0})
    assert words_of(with_blanks.now_need_a_blank) == ["zoo"]
    assert words_of(with_blanks.become_unplayable) == []
    assert [list(found.texts) for found in with_blanks.skipped.values()] == [["pizzazz"]]
    without = effect_on(write, "zoo\npizza\ncat", counts={"z": 0}, blanks=0)
    assert without.become_unplayable.examples == [("pizza", 1, 25, None), ("zoo", 1, 12, None)]
    more = effect_on(write, "pizza\npizzazz", counts={"z": 2})
    assert words_of(more.become_playable) == ["pizzazz"]
    assert words_of(more.no_longer_need_a_blank) == ["pizza"]


def test_a_change_of_spelling_gains_and_loses_words(write):
    effect = effect_on(write, "café\nco-op", spelling={"marks": "significant", "ignore": ["-"]})
    assert words_of(effect.become_unplayable) == ["café"]
    assert words_of(effect.become_playable) == ["co-op"]
    assert effect.each_once is None


@pytest.mark.parametrize(
    ("tag", "text", "compared"),
    [
        ("en", "cat\nQatar\nzoo", ["cat", "zoo"]),
        ("en", "CAT\nZOO", ["cat", "zoo"]),
        ("en", "cat,20\nQatar,5", ["cat", "qatar"]),
        ("en", "cat\ncat\ncat\nZoo", ["cat", "zoo"]),
        ("de", "gut\nQuark\nUSA", ["gut", "quark"]),
        ("tr", "IŞIK,20\nışık,5\nİKİ,3", ["ışık", "iki"]),
        ("tlh", "Qap\nqap", ["Qap", "qap"]),
    ],
)
def test_capitals_mark_names_only_in_a_dictionary(write, tag, text, compared):
    assert words_of(effect_on(write, text, tag=tag, blanks=3).compared) == compared


def test_counts_of_zero_give_no_weighted_mean(write):
    effect = effect_on(write, "word,count\nquiz,0\ncat,0", letters={"q": 12})
    assert (effect.each_once.mean_change, effect.weighted) == (1, None)


def test_a_total_of_rounded_shares_is_no_word(write):
    effect = effect_on(write, "word,freq\ncat,0.1\nqat,0.2\nTotal,0.3", letters={"q": 12})
    assert effect.compared.words == 2
