"""An import lists everyday words, knows the common ones, and marks what is no word."""

from pathlib import Path

import pytest

import lexiconia
from lexiconia.design.dictionary.import_settings import Options
from lexiconia.design.dictionary.word_import import import_words
from lexiconia.errors import LexiconiaError
from lexiconia.etl.build import build
from lexiconia.etl.diagnostics import Report

PLURAL = "SFX S Y 1\nSFX S 0 s .\n"


@pytest.fixture
def imported(write):
    """Import stems with their affixes, or a plain list if there are none, and build."""

    def imported(tag, stems, aff=None, corpus=None, most_words=1000):
        lines = stems.split()
        given = write("list.txt", "\n".join(lines))
        if aff is not None:
            write("in.aff", f"SET UTF-8\n{aff}")
            given = write("in.dic", "\n".join([str(len(lines)), *lines]))
        options = Options(given, 15, most_words, [write("corpus.txt", corpus)] if corpus else ())
        import_words(tag, Path("data"), options)
        build([Path("data")], Path("artifacts"), Report())
        return lexiconia.load_words(tag, "artifacts")

    return imported


def suggested(words, **options):
    """All words that may be suggested."""
    racks = (lexiconia.Rack(words.language.tiles(word), words.language) for word in words)
    return {made.word for rack in racks for made in rack.best_words(words, None, **options)}


def test_compounds_in_everyday_use_are_listed(imported, monkeypatch):
    monkeypatch.setattr("lexiconia.design.dictionary.common_words._EVERYDAY_WORDS", 5000)
    aff = "COMPOUNDBEGIN x\nCOMPOUNDEND z\nONLYINCOMPOUND o\n"
    words = imported("de", "Fuß/x Bahn/x ball/oz hof/oz Ball Hof", aff)
    assert set(words) == {"Fuß", "Bahn", "Ball", "Hof", "Fußball", "Bahnhof"}


def test_a_corpus_brings_its_own_compounds(imported):
    words = imported("en", "sun/C set/C", "COMPOUNDFLAG C\n", corpus="A Setsun, and no setter.")
    assert set(words) == {"sun", "set", "setsun", "sunset"}  # The last is wordfreq's.


@pytest.mark.parametrize(
    ("stems", "aff"), [("aal abb aby elephant/S", PLURAL), ("aal abb aby elephants", None)]
)
def test_a_budget_cuts_rare_words_before_common_ones(imported, stems, aff):
    words = imported("en", stems, aff, corpus="elephants", most_words=2)
    assert "elephants" in words
    assert len(words) <= 2


def test_common_words_come_with_their_inflections(imported):
    assert suggested(imported("en", "gazebo/S house/S zax/S", PLURAL), common=True) == {
        "house",
        "houses",
    }
    words = imported("en", "house/S zax/S", PLURAL, corpus="Two zax, one zax.")
    assert suggested(words, common=True) == {"zax", "zaxs"}


def test_a_plain_list_learns_its_endings_from_a_log_of_plays(imported):
    plays = ["cat", "cats", "dog", "dogs", "hen"]
    log = "player,word,score\n" + "".join(f"ann,{word.upper()},9\n" for word in plays)
    words = imported("en", "cat cats dog dogs hen hens zax", corpus=log)
    assert suggested(words, common=True) == {*plays, "hens"}


def test_a_log_in_tiles_makes_the_written_word_common(imported):
    words = imported("fr", "café/S thé/S", PLURAL, corpus="word,count\nCAFE,3\n")
    assert suggested(words, common=True) == {"café", "cafés"}


def test_a_corpus_of_another_language_is_refused(imported):
    with pytest.raises(LexiconiaError, match="has no word of this dictionary"):
        imported("en", "cat", corpus="привет мир")
    assert not Path("data/words/en.txt.gz").exists()


def test_without_frequencies_the_import_says_so(write, run):
    done = run("dictionary", "cy", "--from", write("list.txt", "cath\nci"))
    assert "which words are common is not known (wordfreq has no words in cy)" in done.stdout
    assert "there is no list of offensive words for cy" in done.stdout


def test_what_is_no_word_is_never_suggested(imported, write):
    words = imported("en", "freq equiv hmm nth km fret", "")
    assert (set(words), suggested(words)) == ({"freq", "equiv", "hmm", "nth", "fret"}, {"fret"})
    assert (
        "Abbreviations, never suggested: 2\nequiv freq"
        in Path("data/words/en.review.txt").read_text()
    )
    assert suggested(imported("en", "xii xiii xiv mix")) == {"mix"}
    write("data/words/en.yaml", "source: {file: list.txt}\nadd: [freq]")
    assert suggested(imported("en", "freq equiv")) == {"freq"}


def test_german_names_are_never_suggested_and_nouns_are(imported):
    nouns = "Team/S Kino/S Hotel/S Sofa/S Berlin/S"
    ends = nouns.lower().replace("/s", "/oS")
    words = imported(
        "de", f"{nouns} {ends} Goethe/S Monsun Ernst ernst", f"ONLYINCOMPOUND o\n{PLURAL}"
    )
    assert set(words) - suggested(words) == {"Goethe", "Goethes", "Berlin", "Berlins"}


def test_a_file_of_ones_own_is_not_overwritten(imported, write):
    write("data/words/en.licence.txt", "ours")
    with pytest.raises(LexiconiaError, match="rename it or pass --force"):
        imported("en", "cat")
