import gzip
import hashlib
import shutil
import zipfile
from pathlib import Path
from unittest.mock import ANY

import pytest
import yaml

import lexiconia
from lexiconia.design.dictionary.import_settings import Options
from lexiconia.design.dictionary.word_import import import_words
from lexiconia.errors import LexiconiaError
from tests.places import contents

AFF = "# SPDX-License-Identifier: GPL-2.0-or-later\nSET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"
DIC = "6\ncat/S\nox\nParis\nkg\ncafe\u0301\nelephant/S\n"
DATA, SETTINGS = Path("data"), Path("data/words/en.yaml")
NOTICE = Path("data/words/en.licence.txt")


@pytest.fixture
def dic(write):
    write("in/en_US.aff", AFF)
    return write("in/en_US.dic", DIC)


def do_import(given, tag="en", data=DATA, most_tiles=15, most_words=1000):
    return import_words(tag, data, Options(given, most_tiles, most_words))


def listed(tag="en"):
    return gzip.decompress(Path(f"data/words/{tag}.txt.gz").read_bytes()).decode().split()


def test_the_command_imports_and_the_build_publishes(dic, run):
    done = run("dictionary", "en", env={"DICPATH": "in"})
    assert done.returncode == 0
    for line in (
        "en: 6 words from in/en_US.dic\n",
        "  left out 1 as proper names or abbreviations: 'Paris'\n",
        "  left out 1 without a vowel: 'kg'\n",
        "data/languages/en.yaml now extends the shipped one\n",
    ):
        assert line in done.stdout
    assert (
        Path("data/words/en.review.txt")
        .read_text()
        .endswith("2 tiles: 1\nox\n\n# Words of 3 tiles: 1\ncat\n")
    )
    assert listed() == ["café", "cat", "cats", "elephant", "elephants", "ox"]
    assert yaml.safe_load(SETTINGS.read_text()) == {
        "source": {
            "file": "en_US.dic",
            "from": "installed",
            "wrote": ANY,
            "sha256": hashlib.sha256((DIC + AFF).encode()).hexdigest(),
            "licence": "GPL-2.0-or-later",
            "options": "--max-tiles 15 --max-words 5000000",
        }
    }
    SETTINGS.write_text(SETTINGS.read_text() + "remove_with_inflections: [cat]\n")
    assert run("build").returncode == 0
    assert set(lexiconia.load_words("en", "artifacts")) == {"café", "elephant", "elephants", "ox"}


def test_the_same_input_gives_the_same_bytes_wherever_it_is(dic, run):
    shutil.copytree("in", "elsewhere", copy_function=shutil.copyfile)
    for seed, (project, source) in enumerate((("a", "in"), ("b", "elsewhere"))):
        Path(project).mkdir()
        arguments = ("dictionary", "en", "--from", Path(source).absolute(), "--max-words", 5)
        hashing = {"PYTHONHASHSEED": "1"} if seed else None  # Otherwise it is random.
        assert run(*arguments, cwd=project, env=hashing).returncode == 0
    assert len(contents(Path("a"))) == 7
    assert contents(Path("a")) == contents(Path("b"))
    assert Path("a/data/words/en.txt.gz").read_bytes()[3:8] == bytes(5)  # No name and no time.


def test_the_limits_decide_the_words_and_are_recorded(dic):
    source = do_import(dic, most_tiles=8, most_words=4).source
    assert listed() == [
        "café",
        "cat",
        "cats",
        "elephant",
    ]  # A common form comes before a rare stem.
    assert source["options"] == "--max-tiles 8 --max-words 4"
    assert source["cut"].startswith("To stay within 4 words,")


def test_the_projects_table_spells_before_any_build(dic, write):
    write("data/languages/en.yaml", "extends: en\nremove: [X]\n")
    write("data/languages/de.yaml", "scores: [")  # A fault in another table stops nothing.
    assert do_import(dic).table.missing_file is None
    assert listed() == ["café", "cat", "cats", "elephant", "elephants"]


def test_a_language_without_a_table_is_pointed_to_new(dic):
    with pytest.raises(LexiconiaError, match="`lexiconia new qaa`"):
        do_import(dic, "qaa")


def test_a_plain_list_keeps_its_own_choice_and_removes_the_packed_copy(dic, write):
    do_import(dic)
    imported = do_import(write("list.txt", "nth\ncat\nParis\ncat\nit's\n"))
    assert listed() == ["cat", "nth"]
    assert "licence" not in imported.source
    assert not Path("data/words/en.hunspell.zip").exists()
    assert not NOTICE.exists()


def test_an_extension_gives_its_dictionary_and_licence(dic):
    with zipfile.ZipFile("dict-en.oxt", "w") as archive:
        archive.writestr("README_en_GB.txt", "Under the LGPL.")
        archive.writestr("README_en_US.txt", "Under the Mozilla Public License, v. 2.0.")
        for name, stems in (("en_GB", "1\ncolour"), ("en_US", "1\ncolor")):
            archive.writestr(f"dictionaries/{name}.aff", "")
            archive.writestr(f"dictionaries/{name}.dic", stems)
    imported = do_import(Path("dict-en.oxt"))
    assert (listed(), imported.choice.passed_over) == (["color"], ("en_GB",))
    assert imported.source["file"] == "en_US.dic in dict-en.oxt"
    assert imported.source["licence"] == "see en.licence.txt"
    assert NOTICE.read_text() == "Under the Mozilla Public License, v. 2.0."


@pytest.mark.parametrize(
    ("before", "after", "encoding"),
    [
        ("# ours\nadd: [żółw]  # why\n", "\n# on remove\nremove:\n- ox\n", "utf-8"),
        ("add: [a]\r\n", "  # kept\r\nremove: [b]", "utf-8-sig"),
        ("---\n", "\nadd: [żółw]\n", "utf-16"),
    ],
)
@pytest.mark.parametrize("old", ["source:\n  file: x\n  cut: y", "source: {file: x}", "source:"])
def test_a_new_import_keeps_all_else_as_it_was_written(dic, write, before, old, after, encoding):
    write(SETTINGS, before + old + after, encoding)
    source = do_import(dic).source
    text = SETTINGS.read_bytes().decode(encoding)
    assert text.startswith(before + "source:")
    assert all(line.strip() in text for line in after.splitlines())
    assert yaml.safe_load(text)["source"] == source | {"wrote": ANY}


@pytest.mark.parametrize(
    "text", ["", "# only a comment", "add: [cat]", "add:\n  - cat\n", "add: a\nadd: b"]
)
def test_edits_that_came_first_gain_a_source(dic, write, text):
    write(SETTINGS, text)
    source = do_import(dic).source
    assert SETTINGS.read_text().startswith(text)
    assert yaml.safe_load(SETTINGS.read_text()) == (yaml.safe_load(text) or {}) | {
        "source": source | {"wrote": ANY}
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("en.yaml", "add: [cat\nremove: x", "en.yaml cannot be changed: line 2 is not YAML"),
        ("en.yaml", "- cat", "it must have keys"),
        ("en.txt", "cat", "en.txt is a list of en that was not imported"),
        ("en.txt.gz", "cat", "en.txt.gz is a list of en that was not imported"),
    ],
)
def test_an_import_that_would_lose_something_writes_nothing(dic, write, name, text, message):
    write(f"data/words/{name}", text)
    with pytest.raises(LexiconiaError, match=message):
        do_import(dic)
    assert contents(DATA) == {f"words/{name}": text.encode()}


def test_a_list_imported_from_the_folder_itself_is_to_be_moved(write):
    notes = do_import(write("data/words/en.txt", "cat\n")).notes
    assert notes[0].startswith("move data/words/en.txt out of its folder")


def test_a_dictionary_of_another_script_writes_nothing(dic):
    with pytest.raises(LexiconiaError, match=r"has no word .* that the tiles of ru can spell"):
        do_import(dic, "ru")
    assert not DATA.exists()
