from pathlib import Path

import pytest

import lexiconia
from lexiconia.design.dictionary.choosing import choose
from lexiconia.design.dictionary.licence_names import licences_named
from lexiconia.design.dictionary.licences import debian_licence, licence_of
from lexiconia.design.dictionary.places import install_commands
from lexiconia.errors import WordListError


@pytest.fixture
def place(write):
    def place(*names, stem="cat"):
        for name in names:
            write(f"{name}.aff", "SET UTF-8\n")
            write(f"{name}.dic", f"1\n{stem}\n")

    return place


def chosen(tag, given=None):
    return choose(tag, lexiconia.load(tag), given)


@pytest.mark.parametrize(
    ("tag", "names", "best"),
    [
        ("en", "en_AU en_GB en_US en_US-large en_med_glut", "en_US"),
        ("en-GB", "en en_GB en_US", "en_GB"),
        ("en-x-super", "en_GB en_US", "en_US"),
        ("fr-CA", "fr fr_FR", "fr"),
        ("pt", "pt_BR pt_PT", "pt_PT"),
        ("no", "nn_NO nb_NO", "nb_NO"),
        ("nn", "nb_NO nn_NO", "nn_NO"),
        ("de", "de_AT de_DE_frami de_DE", "de_DE"),
        ("ca", "ca_ES-valencia ca", "ca"),
        ("ca-valencia", "ca ca_ES ca_ES-valencia", "ca_ES-valencia"),
        ("fil", "tl fi_FI", "tl"),
    ],
)
def test_the_best_dictionary_of_a_folder_is_taken(place, tag, names, best):
    place(*(f"in/{name}" for name in names.split()))
    assert chosen(tag, Path("in")).path == Path(f"in/{best}.dic")


def test_another_script_or_region_is_never_taken(place):
    place("in/hr_HR", stem="мачка")
    place("in/en_US")
    for tag in ("hr", "en-GB"):
        with pytest.raises(WordListError, match=f"in has no dictionary of {tag} in the Latin"):
            chosen(tag, Path("in"))


def test_dicpath_comes_before_npm_and_npm_before_the_machine(place, write, monkeypatch):
    monkeypatch.delenv("DICPATH", raising=False)
    place("node_modules/dictionary-en/index", "own/en_GB")
    write("node_modules/dictionary-en/package.json", '{"license": "(MIT AND BSD)"}')
    assert chosen("en").path == Path("node_modules/dictionary-en/index.dic")
    assert licence_of(chosen("en")) == "MIT AND BSD"
    monkeypatch.setenv("DICPATH", "own")
    assert chosen("en").path == Path("own/en_GB.dic")


@pytest.mark.parametrize(
    ("variable", "folder"),
    [("HOME", "Library/Spelling"), ("PROGRAMFILES", "LibreOffice/share/extensions/dict-mg")],
)
def test_the_folders_of_other_systems_are_searched(place, monkeypatch, variable, folder):
    place(f"top/{folder}/mg_MG")
    monkeypatch.setenv(variable, "top")
    assert chosen("mg").path == Path(f"top/{folder}/mg_MG.dic")


def test_a_missing_dictionary_gets_its_install_command():
    with pytest.raises(WordListError, match="install one with `npm install dictionary-tlh-latn`"):
        chosen("tlh")
    with pytest.raises(WordListError, match="no package is known, so give --from"):
        chosen("ang")
    assert install_commands(["no", "nb"]) == [
        "sudo apt install hunspell-no",
        "npm install dictionary-nb",
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("License: GPLv2, LGPL 2.1 or later", "GPL-2 LGPL-2.1+"),
        ("the GNU Lesser General Public\n# License, version 3 (LGPL)", "LGPL-3"),
        ("GPL/LGPL/MPL", "GPL LGPL MPL"),
        ("(c) GPL 2004 Somebody", "GPL"),
        ("CC BY-SA 4.0", "CC-BY-SA-4.0"),
        ("CC BY-NC-SA 3.0", "CC-BY-NC-SA-3.0"),
        ("SPDX-License-Identifier: 0BSD", "0BSD"),
        ("Mozilla Public License 2.0 1. Definitions " + "… " * 200 + "GPL 2.0", "MPL-2.0"),
        ("Wörter mit Umlaut, an example for FreeBSD. All rights reserved.", ""),
    ],
)
def test_a_licence_is_named_only_as_far_as_it_is_stated(text, names):
    assert licences_named(text) == names.split()


def test_debians_shared_copyright_file_speaks_for_each_dictionary_apart():
    stanzas = {"*": "MPL-2.0", "dictionaries/pl_PL/*": "GPL-2+", "dictionaries/pl_PL/th*": "LGPL"}
    text = "".join(f"Files: {f}\nCopyright: x\n y\nLicense: {n}\n\n" for f, n in stanzas.items())
    assert debian_licence(text, "pl_PL") == "GPL-2+"
    assert debian_licence(text, "sw_TZ") is None
    assert debian_licence("Files: *\nCopyright: x\nLicense: MIT\n", "sw_TZ") == "MIT"
