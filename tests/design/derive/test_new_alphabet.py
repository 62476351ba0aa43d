from functools import cache
from pathlib import Path

import pytest

import lexiconia
from lexiconia.design.corpus import Corpus, CorpusError
from lexiconia.design.derive.new_alphabet import find_alphabet
from lexiconia.spelling.spelling import Spelling

PORTUGUESE = "a ação da moça e o coração do menino são caça de uma nação que não tem pão " * 40
ALBANIAN = """shqip shtëpi shumë dhe dhomë madhe gjuhë gjysh zgjedh llambë mollë djallë një njeri
    njoh ëndrrat rrugë marr thikë them gjithë xham xhep xhaxha zhurmë zhvillim gozhdë çaj çfarë
    yll sy dy bukë fjalë vajzë zog hënë cep qen nxënës jam lule"""
KAZAKH = """әке бала вагон гүл ғалым дала ел жол заң ине қой көл мал нан от өмір піл ара су тау
    ұл үй фото хат гауһар цирк чек шай ащы объект ыдыс іс альбом электр аю аяқ"""
SWAHILI = """chakula chai kucheza mtoto nyumba ndizi ng'ombe baba dada fedha gari habari jana kaka
    lala pesa rafiki sasa vita wewe"""
BRETON = "c'hoar merc'h sec'h chom chadenn kouchañ bara dour ti avel gwin fest heol mor nevez"
UZBEK = "o'zbek oʻqish ko‘z tog' bog‘ g’oya shahar ish besh choy kuch uch ma'no she'r a'lo dala non"

GUARANI = """mba'e ñandu che sy túva óga kuña mitã porã petẽ mokõi akãrasy hag̃ua angu'a ente tĩ hũ
    ỹ jagua lembu karu sarraki mandi'o yvy nambi"""
ACHEGETY = "a ã ch e ẽ g g̃ h i ĩ j k l m mb n ñ nd ng nt o õ p r rr s t u ũ v y ỹ '"


@cache
def from_wordfreq(tag):
    return find_alphabet(Corpus(tag))


@pytest.fixture
def found(write):
    def found(tag, words, times=40, strays=""):
        return find_alphabet(Corpus(tag, [write("text", f"{words} " * times + strays)]))

    return found


def spell(alphabet, word):
    return " ".join(Spelling(alphabet.tiles, alphabet.rules, "und").split(word))


def test_without_the_cldr_the_corpus_decides_and_strays_are_named(write):
    alphabet = find_alphabet(Corpus("qaa", [write("text", f"{PORTUGUESE} bokmål мир")]), ["NH"])
    assert {"ç", "ã", "nh"} <= set(alphabet.tiles)
    assert alphabet.vowels == ["a", "ã", "e", "i", "o", "u"]
    assert alphabet.set_aside == {"from another script": ["и", "м", "р"], "too rare": ["å"]}


def test_han_does_not_suit_tiles(write):
    with pytest.raises(CorpusError, match="Han script"):
        find_alphabet(Corpus("zh", [write("text", "我们学习汉字。" * 500)]))


@pytest.mark.parametrize("tag", ["de", "pl", "tr", "hr", "el", "uk", "he"])
def test_the_tiles_and_their_order_are_those_of_the_edition(tag):
    assert from_wordfreq(tag).tiles == list(lexiconia.load(tag).alphabet)


def test_albanian_has_its_digraphs_in_their_places(found):
    alphabet = found("sq", ALBANIAN)
    assert " ".join(alphabet.tiles) == (
        "a b c ç d dh e ë f g gj h i j k l ll m n nj o p q r rr s sh t th u v x xh y z zh"
    )
    assert alphabet.vowels == list("aeëiouy")
    assert spell(alphabet, "Shqipëri") == "sh q i p ë r i"


def test_a_rare_letter_of_the_alphabet_keeps_its_tile(found):
    assert set("ঈঋঊঔ") <= set(from_wordfreq("bn").tiles)
    common = " ".join(word for word in KAZAKH.split() if set("щһъ").isdisjoint(word))
    kazakh = found("kk", common, times=100_000 // len(common), strays=KAZAKH)
    assert set("щһъ") <= set(kazakh.tiles)
    assert set("әөұүіы") <= set(kazakh.vowels)


def test_a_letter_that_the_corpus_lacks_is_left_to_the_blank(found):
    assert found("kk", KAZAKH).rules.blank_only == ["ё"]


def test_an_obsolete_letter_is_omitted():
    assert {"ঌ", "ৠ"} <= set(from_wordfreq("bn").omits)


def test_serbian_is_in_its_own_order():
    assert "".join(from_wordfreq("sr").tiles) == "абвгдђежзијклљмнњопрстћуфхцчџш"


def test_a_letter_that_occurs_only_in_a_digraph_and_in_slips_has_no_tile(found):
    swahili = found("sw", SWAHILI, times=400, strays="cakula cai kuceza")
    assert "ch" in swahili.tiles
    assert "c" not in [*swahili.tiles, *swahili.rules.blank_only]
    assert "y" not in swahili.vowels


def test_common_misspellings_do_not_overrule_the_cldr(found):
    guarani = found("gn", GUARANI, strays="caraí cuña coco bola buru bebe dio dato duru " * 4)
    assert " ".join(guarani.tiles) == ACHEGETY


def test_the_dictionary_of_the_readme_gives_the_guarani_alphabet():
    if not (dictionary := Path("/usr/share/hunspell/gug_PY.dic")).exists():
        pytest.skip("Debian's hunspell-gug is not installed")
    guarani = find_alphabet(Corpus("gn", [dictionary]))
    assert " ".join(guarani.tiles) == ACHEGETY
    assert set("bcd").isdisjoint(guarani.rules.blank_only)


@pytest.mark.parametrize(
    ("tag", "words", "word", "tiles"),
    [
        ("so", "dhul shaah khamiis bad hal kab soo nin", "dhakhso", "dh a kh s o"),
        ("lb", "méindeg schéin véier dag mënsch", "véier", "v é i e r"),
        ("an", "anyo canya nueit tierra", "año", "a n y o"),
        ("ml", "അവൻ അവന് നല്ല വന്നു അമ്മ", "അവന്", "അ വ ന"),
        ("ne", "दुःख अतः पुनः उमेर दिन", "दुःख", "द उ ः ख"),
    ],
)
def test_letters_that_the_cldr_passes_over_are_played(found, tag, words, word, tiles):
    assert spell(found(tag, words, times=100), word) == tiles


def test_an_indic_vowel_and_its_sign_are_one_tile_but_lao_vowels_are_no_consonants(found):
    assert spell(from_wordfreq("hi"), "आशा") == "आ श आ"
    assert spell(found("lo", "ໂຕ ໂລກ ໂອ ອອກ ລາວ", times=100), "ໂອ") == "ໂ ອ"


def test_a_given_digraph_takes_the_place_of_a_folding(write):
    swahili = find_alphabet(Corpus("sw", [write("text", f"{SWAHILI} " * 40)]), ["NG’"])
    assert {spell(swahili, f"ng{sign}ombe") for sign in "'’`"} == {"ng' o m b e"}


def test_the_script_of_the_corpus_chooses_the_alphabet(found):
    assert {"lj", "š"} <= set(found("sr", "ljubav polje ljudi šuma naš koš voda dan").tiles)


@pytest.mark.parametrize(
    ("tag", "ways", "tiles"),
    [
        ("de", "Straße STRASSE STRAẞE", "s t r a s s e"),
        ("fr", "Œuvre oeuvre", "o e u v r e"),
        ("tr", "IŞIK ışık ıșık", "ı ş ı k"),
        ("el", "κόσμος ΚΟΣΜΟΣ", "κ ο σ μ ο σ"),
        ("sr", "вода во\u0300да вода\u0301 во\u0302да", "в о д а"),
        ("uk", "м'ята м’ята мʼята м`ята м'я\u0301та", "м ' я т а"),
        ("he", "שלום שָׁלוֹם", "ש ל ו מ"),
        ("fa", "کتابی كتابي کتـابی کِتابی کتاب\u200cی", "ک ت ا ب ی"),
        ("hi", "ज़रा \u095bरा जरा", "ज र आ"),
        ("hi", "ब\u095cा बड\u093cा", "ब ड\u093c आ"),
        ("hi", "को क\u093e\u0947", "क ओ"),
        ("hi", "आप अ\u093eप", "आ प"),
        ("bn", "হঠাৎ হঠাত্\u200d", "হ ঠ আ ত"),
        ("bn", "ব\u09dc বড\u09bc", "ব ড\u09bc"),
    ],
)
def test_one_word_has_the_same_tiles_however_it_is_typed(tag, ways, tiles):
    assert {spell(from_wordfreq(tag), way) for way in ways.split()} == {tiles}


@pytest.mark.parametrize(
    ("tag", "words", "ways", "tiles"),
    [
        ("br", BRETON, "c'hoar c’hoar Cʼhoar c`hoar", "c'h o a r"),
        ("uz", UZBEK, "o'n oʻn o‘n o’n o`n", "o' n"),
        ("sw", SWAHILI, "ng'ombe ng’ombe ngombe", "n g o m b e"),
        ("be", "сям'я аб'ява з'ява вада мама", "сям'я сям’я сямʼя", "с я м ' я"),
        ("ml", "അവൻ അവള്\u200d നല്ല വന്നു അമ്മ നാട്", "അവൻ അവന്\u200d", "അ വ ൻ"),
        ("bo", "ཁ་ལག ཨ་མ ཨ་ཕ ལག་པ", "ཨ་མ ཨམ ཨ་མ་ ཨ༌མ", "ཨ མ"),
    ],
)
def test_apostrophes_chillus_and_tshegs_are_played_alike(found, tag, words, ways, tiles):
    alphabet = found(tag, words, times=100)
    assert {spell(alphabet, way) for way in ways.split()} == {tiles}


def test_each_folding_is_stated_as_a_house_rule_and_german_nouns_keep_their_capital():
    german = from_wordfreq("de")
    assert german.house_rules == [
        "A marked letter that has no tile is played without its marks (model-written).",
        "A ligature that has no tile is played as its letters (model-written).",
    ]
    assert german.rules.capitalises_nouns


def test_examples_are_everyday_words_that_show_the_rules():
    assert from_wordfreq("fr").examples == ["français", "février", "août"]
