"""The folder of artifacts as a package, and the scorer's answers to wrong input."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import lexiconia
from lexiconia.scoring.versions import spelling_fingerprint
from lexiconia.web.npm_package import DECLARATIONS, SCORER
from tests.places import ROOT
from tests.web.tools import node, node_tool

PROGRAM = """
import { Language, NoTileError, Rack, type RackWord } from "lexiconia";
import document from "lexiconia/languages/es.json" with { type: "json" };

const spanish = new Language(document);
const made: RackWord = new Rack("CH O RR ?", spanish).make("Chorro");
try {
  spanish.score("año 1");
} catch (error) {
  if (error instanceof NoTileError) console.log(made.score, error.position, error.message);
}
// @ts-expect-error A word is a string.
export const misuse = () => spanish.score(1);
"""


def tsc(*arguments):
    return node(node_tool("typescript/bin/tsc"), *arguments)


def test_the_module_is_small_and_imports_nothing():
    module = (ROOT / "artifacts/lexiconia.js").read_bytes()
    assert len(gzip.compress(module, compresslevel=6)) < 12_000
    assert not re.search(rb"\bimport\b|\brequire\(", module)


def test_the_package_has_the_projects_version():
    package = json.loads((ROOT / "artifacts/package.json").read_bytes())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert package["version"] == project["version"]


def test_the_package_is_made_from_the_source_as_it_is(tmp_path):
    node_tool("esbuild")
    subprocess.run(
        [sys.executable, ROOT / ".ci/javascript/package_scorer.py", tmp_path], check=True
    )
    for kept in (SCORER, DECLARATIONS):
        fresh = (tmp_path / kept.name).read_text("utf-8")
        assert fresh == kept.read_text("utf-8"), "run `make scorer`"


def test_a_bundler_drops_what_a_client_does_not_use(write):
    def bundled(names):
        write("main.js", f'export {{ {names} }} from "{ROOT / "artifacts/lexiconia.js"}";')
        command = [node_tool(".bin/esbuild"), "main.js", "--bundle", "--minify", "--format=esm"]
        return subprocess.check_output(command, encoding="utf-8")

    scoring, judging, whole = map(bundled, ["Language", "judge", "Bag, Bot, judge"])
    assert len(scoring) < 0.7 * len(judging) < 0.6 * len(whole)
    assert ["stored bag" in text for text in (scoring, judging, whole)] == [False, False, True]


@pytest.mark.parametrize("copies", [False, True])
def test_npm_installs_the_artifacts_in_a_typescript_project(write, studio, copies):
    node_tool("typescript")
    shutil.copytree(studio, "artifacts")
    write("package.json", '{"type": "module"}')
    write("main.ts", PROGRAM)
    options = ["--offline", "--no-audit", f"--install-links={json.dumps(copies)}"]
    subprocess.run(["npm", "install", *options, "./artifacts"], check=True, capture_output=True)
    tsc("--strict", "--module", "nodenext", "--resolveJsonModule", "--outDir", "out", "main.ts")
    assert node("out/main.js") == "14 4 ' ' at position 4 of 'año 1' has no tile in es\n"


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("new Language('en')", "ArgumentError: expected the parsed content of languages/"),
        ("new Language(JSON.stringify(en))", "ArgumentError: expected the parsed content"),
        ("new Language(en.letters)", "ArgumentError: expected the parsed content"),
        ("new Language({...en, format: 4})", "ArtifactError: format 4 is too new"),
        ("new Language({...en, spelling: undefined})", "ArtifactError: the language is incomplete"),
        ("new Language({...en, letters: {a: 1}})", "ArtifactError: the language is incomplete"),
        ("english.score(null)", "WordError: a word is a string, not object"),
        ("english.score('a\\u202e')", "NoTileError: '<U+202E>' at position 2 of 'a<U+202E>'"),
        ("new Rack('AB', 'en')", "ArgumentError: expected a Language"),
        ("new Rack(7, english)", "ArgumentError: expected a text or a list"),
        ("new Rack('AB', english, 'classic')", "ArgumentError: expected the parsed content of g"),
        ("new Rack('A1', english)", "NotationError: '1' is not a tile in en"),
        ("new Rack('AB?', english).make('quiz')", "IllegalPlayError: for 'quiz' the rack lacks Q"),
        ("new Rack('AB', english).bestWords(['ab'])", "ArgumentError: expected a WordList"),
        ("new Rack('AB', english).bestWords(words, -1)", "ArgumentError: expected a whole number"),
        ("new Rack('AB', english).bestWords(words, 1, true)", "ArgumentError: expected options"),
        (
            "new Rack('AB', english).bestWords(words, 1, {common: true})",
            "WordListError: the word list does not know which words are common; give WordList",
        ),
        (
            "new WordList(graph, english, undefined, 'en.forms')",
            "ArgumentError: expected the bytes of words/<tag>.forms",
        ),
        ("new Rack('AB', spanish).bestWords(words)", "WordListError: the word list has other"),
        ("new WordList('en.kwg', english)", "ArgumentError: expected the bytes"),
        ("new WordList(graph.subarray(0, 40), english)", "ArtifactError: the bytes are not"),
        ("new WordList(Buffer.from('<html>404</html>'), english)", "ArtifactError: the bytes"),
        (
            "new WordList(graph, spanish, json('words/en'))",
            "WordListError: the word list is for en",
        ),
        (
            "new WordList(graph, english, en)",
            "ArgumentError: expected the parsed content of words/",
        ),
        (
            "new WordList(graph, english, {...json('words/en'), tiles: []})",
            "ArtifactError: the word graph h",
        ),
        (
            "en.spelling.breaks = ['a|b']; new WordList(graph, new Language(en), json('words/en'))",
            "ArtifactError: the word graph was compiled for other spelling rules",
        ),
        ("english.tag = 'fr'", "TypeError: Cannot assign"),
        ("new WordList(graph, spanish, json('words/es'))", "ArtifactError: the word graph is not"),
    ],
)
def test_wrong_input_gets_a_clear_error(studio, call, error):
    program = f"""
    import {{ readFileSync }} from "node:fs";
    import {{ Language, Rack, WordList }} from "./lexiconia.js";
    const json = (name) => JSON.parse(readFileSync(name + ".json"));
    const [en, graph] = [json("languages/en"), readFileSync("words/en.kwg")];
    const [english, spanish] = [new Language(en), new Language(json("languages/es"))];
    const words = new WordList(graph, english);
    try {{ {call}; }} catch (error) {{ console.log(String(error)); }}
    """
    assert node("--input-type=module", "--eval", program, cwd=studio).startswith(error)


def test_the_manuals_example_holds_in_a_browser(browser, serve, studio, write):
    manual = (ROOT / "docs/browser.md").read_text("utf-8")
    example = "".join(re.findall(r"```js\n(.*?)```", manual, re.DOTALL))
    # Each line that states its result in a comment records both.
    checked, lines = re.subn(r"(?m)^\s*(.+); // (.+)$", r"seen.push([\1, \2]);", example)
    write("a.html", f'<meta charset="utf-8"><script type="module">{checked}</script>')
    shutil.copytree(studio, "artifacts")
    shutil.copy(ROOT / "artifacts/games/lexiconia.json", "artifacts/games")
    page = browser.new_page()
    page.add_init_script("window.seen = []")
    page.goto(f"{serve(Path.cwd())}/a.html")
    page.wait_for_function(f"seen.length == {lines}", timeout=10_000)
    found, stated = zip(*page.evaluate("seen"), strict=True)
    assert (found, lines) == (stated, 8)


def test_null_is_no_cap_and_the_order_of_keys_does_not_matter(studio):
    program = """
    import { readFileSync } from "node:fs";
    import { Language, Rack, WordList } from "./lexiconia.js";
    const en = JSON.parse(readFileSync("languages/en.json"));
    const words = new WordList(readFileSync("words/en.kwg"), new Language(en));
    const letters = Object.fromEntries(Object.entries(en.letters).reverse());
    const rack = new Rack("QUIZ", new Language({ ...en, letters }));
    console.log(rack.bestWords(words, 1, { maxScore: null })[0].word);
    """
    assert node("--input-type=module", "--eval", program, cwd=studio) == "quiz\n"


def test_every_spelling_has_the_hash_that_python_compiles_a_dictionary_for():
    program = """
    import { readFileSync } from "node:fs";
    import { Language } from "./lexiconia.js";
    for (const tag of process.argv.slice(1)) {
      const language = new Language(JSON.parse(readFileSync(`languages/${tag}.json`)));
      console.log(language.spelling.fingerprint());
    }
    """
    tags = lexiconia.languages()
    printed = node("--input-type=module", "--eval", program, *tags, cwd=ROOT / "artifacts")
    assert printed.split() == [spelling_fingerprint(lexiconia.load(tag).spelling) for tag in tags]
