"""A dictionary wherever a list of words is read, and real dictionaries where they are installed."""

import random
import zipfile

import pytest

import lexiconia
from lexiconia import WordList
from lexiconia.design.corpus import Corpus
from lexiconia.design.word_totals import read_pieces
from lexiconia.errors import WordListError
from lexiconia.wordlists.frequencies import word_frequencies
from tests.hunspell_oracle import INSTALLED, LIBRARY, Hunspell

AFF = "FORBIDDENWORD F; SFX Q Y 1; SFX Q 0 s ."
STEMS = "cat/Q; teh/F; Paris/Q; dog"
WORDS = {"cat", "cats", "dog"}


def archive(path, dic, *names):
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("META-INF/manifest.xml", "")
        file.writestr("hyph_en_US.dic", "UTF-8\n.a2b")
        for name in names:
            file.write(dic, f"{name}.dic")
            file.write(dic.with_suffix(".aff"), f"{name}.aff")
    return path


def corpus_words(corpus):
    return {word for batch in corpus.batches() for word in batch.lines.split()}


def test_a_word_list_expands_a_pair_and_says_what_went(dic, english):
    words = WordList.read(dic(AFF, STEMS), english)
    assert set(words) == WORDS
    assert words.summary() == (
        "xx.dic: 3 words, expanded by its .aff\n"
        "  dropped 1 that the dictionary forbids: 'teh'\n"
        "  dropped 1 as proper names or abbreviations: 'Paris'"
    )


def test_the_digest_covers_the_affixes(dic, english):
    digests = [WordList.read(dic(aff, STEMS), english).digest for aff in (AFF, AFF, "")]
    assert digests[0] == digests[1] != digests[2]


def test_an_extension_is_read_in_place(dic, english, tmp_path):
    path = archive(tmp_path / "en.xpi", dic(AFF, STEMS), "dictionaries/en-US")
    assert set(WordList.read(path, english)) == WORDS


def test_one_of_several_dictionaries_must_be_named(dic, english, tmp_path):
    path = archive(tmp_path / "en.oxt", dic(AFF, STEMS), "en_GB", "en_US")
    with pytest.raises(WordListError, match=r"name one of them, as in .*en.oxt/en_GB.dic"):
        WordList.read(path, english)
    assert set(WordList.read(path / "en_US.dic", english)) == WORDS


def test_a_corpus_and_a_log_read_the_same_words(dic, english):
    path = dic(AFF, STEMS)
    assert corpus_words(Corpus("en", [path])) == corpus_words(Corpus("en", [path.parent])) == WORDS
    assert {word for _, counts in read_pieces(path, english) for word in counts} == WORDS


def test_a_dic_alone_is_bare_stems_and_says_so(dic, english):
    path = dic(AFF, "cat/Q; dog/12,7 po:noun; hen")
    path.with_suffix(".aff").unlink()
    words, corpus = WordList.read(path, english), Corpus("en", [path])
    assert set(words) == corpus_words(corpus) == {"cat", "dog", "hen"}
    assert "bare Hunspell stems" in words.summary()
    assert "bare Hunspell stems" in corpus.notes["xx.dic"]


@pytest.mark.parametrize(
    ("tag", "name", "present", "absent"),
    [
        ("en", "en_US", "cats walked mix", "Paris paris kg viii cat's"),
        ("de", "de_DE", "Häusern gingst süß", "USA Dammwild bzw"),
        ("fr", "fr_FR", "chevaux irai dix", "l'homme kcal XIV"),
    ],
)
def test_real_dictionaries_agree_with_hunspell(expanded, tag, name, present, absent):
    path = INSTALLED / f"{name}.dic"
    if not (LIBRARY and path.exists()):
        pytest.skip(f"libhunspell or Debian's dictionary {name} is not installed")
    words, expansion = expanded(path, tag, most_tiles=15)
    assert words.issuperset(present.split())
    assert words.isdisjoint(absent.split())
    assert expansion.cut is None
    language = lexiconia.load(tag)
    listed = set(language.spelling.fold("\n".join(words)).split())
    with Hunspell(path) as hunspell:
        sample = random.Random(1).sample(sorted(words), 2_000)
        assert sum(map(hunspell.accepts, sample)) >= 0.999 * len(sample)
        common = [
            word
            for word in list(word_frequencies(tag))[:5_000]
            if 2 <= len(language.spelling.try_split(word) or ()) <= 15 and hunspell.accepts(word)
        ]
    assert sum(language.spelling.fold(word) in listed for word in common) >= 0.99 * len(common)
