"""lexiconia.js gives what Python gives."""

import json
import random
import sys
import unicodedata
from pathlib import Path

import pytest
import wordfreq

import lexiconia
from lexiconia.etl.reference.alphabets import alphabet_of
from tests.places import REFERENCE, ROOT, reference_rows
from tests.web.tools import DICTIONARIES, agreed_answers

ARTIFACTS = ROOT / "artifacts"
# Later characters are left out, since Node and Python may know different versions of Unicode.
ALL_CHARACTERS = [
    c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c) not in ("Cn", "Co", "Cs")
]
# Those that folding may change. U+1171E was a non-spacing mark until Unicode 16.
FOLDABLE = [
    c
    for c in ALL_CHARACTERS
    if (unicodedata.decomposition(c) or c.lower() != c or unicodedata.category(c) == "Mn")
    and c != "\U0001171e"
]
AWKWARD = "ςΣİIıßẞǅĳﬁ™’ʼ' -.|1\n\u034f\u0301\u0308\u0323\u200d\ud800\ue000😀"
JAMO = [chr(code) for code in range(0x1100, 0x1200)]


def real_words(language):
    words = [example["word"] for example in language.document["examples"]]
    words += [row["word"] for row in reference_rows("words.csv") if row["edition"] == language.tag]
    primary = {"no": "nb", "hr": "sh", "bs": "sh"}.get(language.tag, language.tag.split("-")[0])
    if primary in wordfreq.available_languages("small"):
        words += wordfreq.top_n_list(primary, 400, "small")
    return words


def random_words(language, seed, number=300):
    """Mostly the language's own tiles and rules, with any other character now and then."""
    rules, chance = language.spelling.rules, random.Random(seed)
    own = [*language.playable, *map(language.face, language.playable)]
    special = [*rules.ignore, *rules.distinct, *language.spelling.sequences, *rules.replace]
    special += [text.replace("|", "") for text in rules.breaks] + alphabet_of(language.tag).main
    if language.script == "Hang":
        special += JAMO + [chr(code) for code in range(0xAC00, 0xD7A4, 37)]
    pools, weights = [own, special or own, AWKWARD, FOLDABLE], [20, 8, 1, 1]
    lengths = (chance.randint(0, 7) for _ in range(number))
    return ["".join(map(chance.choice, chance.choices(pools, weights, k=n))) for n in lengths]


def in_every_form(words):
    forms = (str, str.upper, str.title, lambda word: unicodedata.normalize("NFD", word))
    return list(dict.fromkeys(form(word) for word in words for form in forms))


def test_every_shipped_language_scores_and_refuses_alike():
    languages = list(map(lexiconia.load, lexiconia.languages()))
    spellings = (REFERENCE / "spellings.jsonl").read_text("utf-8").splitlines()
    reported = [json.loads(line)["word"] for line in spellings]
    questions = [
        {"tag": one.tag, "words": in_every_form(real_words(one) + random_words(one, 1)) + reported}
        for one in languages
    ]
    for answers in agreed_answers(ARTIFACTS, questions):
        refused = sum(answer[0] == "NoTileError" for answer in answers)
        assert 50 < refused < len(answers) - 50


@pytest.mark.parametrize("tag", ["de", "fr", "tr", "el", "ar", "ko", "ta", "ja-Hira", "tlh"])
def test_every_character_that_folds_does_so_alike(tag):
    first = lexiconia.load(tag).alphabet[0]
    agreed_answers(ARTIFACTS, [{"tag": tag, "words": [first + c for c in FOLDABLE + JAMO]}])


def test_a_stack_of_marks_is_cut_alike():
    stacks = [base + "\u0323" * n + "\u0308" for base in "aeا" for n in (29, 30, 31, 70)]
    words = stacks + ["ب" + "\u064e\u0651" * n for n in (14, 15, 16, 40)] + ["ب" + "\u064e" * 40]
    agreed_answers(ARTIFACTS, [{"tag": tag, "words": words} for tag in ("de", "fr", "ar")])


def test_the_published_examples_and_refusals_hold():
    documents = [lexiconia.load(tag).document for tag in lexiconia.languages()]
    questions = [
        {"tag": one["tag"], "words": [case["word"] for case in one["examples"] + one["refusals"]]}
        for one in documents
    ]
    for document, answers in zip(documents, agreed_answers(ARTIFACTS, questions), strict=True):
        scored = [[case["tiles"], case["score"]] for case in document["examples"]]
        refused = [["NoTileError", case["position"]] for case in document["refusals"]]
        assert refused
        assert answers == scored + refused


def test_a_table_whose_tiles_lie_beyond_the_first_plane(write, run):
    table = """
    1: [𐐀, 𐐀𐐁, "'", 𐐂]
    2: [𐐁, 𐐃]
    spelling: {replace: {"𐐨(": 𐐪, ".*": 𐐫𐐫}, breaks: ["𐐪𐐨|𐐩"], blank_only: [𐐄]}
    """
    assert run("build", write("qaa.yaml", table)).returncode == 0
    language = lexiconia.load("qaa", "artifacts")
    words = in_every_form(random_words(language, 2, number=1000))
    agreed_answers(Path("artifacts").absolute(), [{"tag": "qaa", "words": words}])


def test_racks_are_read_and_played_alike():
    questions = []
    for language in map(lexiconia.load, lexiconia.languages()):
        chance = random.Random(language.tag)
        tiles = [*chance.choices([*language.alphabet, "?"], k=9), "?"]
        faces = list(map(language.face, tiles))
        texts = [
            "".join(faces),
            " ".join(tiles),
            ",".join(faces),
            f"[{language.alphabet[0]}]{''.join(faces)}",
        ]
        made = ("".join(chance.sample([*tiles, language.playable[-1]], 4)) for _ in range(20))
        words = ["", *(word.replace("?", "") for word in made)]
        for rack in [tiles, faces, *texts, [*tiles, "9"], "[", language.playable[-1]]:
            questions.append({"tag": language.tag, "rack": rack, "words": words})
        questions.append({"tag": language.tag, "rack": tiles, "words": [], "game": "classic"})
    agreed_answers(ARTIFACTS, questions)


def test_dictionaries_and_best_words_agree(studio):
    questions = []
    for tag, listed in DICTIONARIES.items():
        language, chance = lexiconia.load(tag, studio), random.Random(tag)
        words = in_every_form([*listed.split(), *(word[:-1] for word in listed.split()), "", "1"])
        for limit in (None, 0, 1, 3, 10):
            for game in (None, "lexiconia"):
                two = "".join(chance.sample(listed.split(), 2))
                spelt = language.spelling.try_split(two)
                tiles = [*[tile for tile in spelt if tile in language.alphabet][:11], "?", "?"]
                asked = {"tag": tag, "rack": tiles, "words": words, "game": game, "limit": limit}
                questions.append(asked)
    answers = agreed_answers(studio, questions)
    assert sum(len(answer["best"]) for answer in answers) > 100


def test_best_words_agree_on_a_list_of_real_words(write, run):
    write("data/languages/pl.yaml", "extends: pl")
    write("data/words/pl.txt", "\n".join(wordfreq.top_n_list("pl", 30_000)))
    run("build", "data")
    game, polish = lexiconia.load_game("lexiconia"), lexiconia.load("pl")
    racks = [lexiconia.deal(game, polish, seed).tiles for seed in range(60)]
    questions = [{"tag": "pl", "rack": rack, "words": []} for rack in racks]
    answers = agreed_answers(Path("artifacts").absolute(), questions)
    assert all(len(answer["best"]) == 10 for answer in answers)
