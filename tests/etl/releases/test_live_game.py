"""A studio's random edits, builds, releases and reverts never change a finished match."""

import random
import re
import shlex
import subprocess
from pathlib import Path

import pytest

import lexiconia
from tests.etl.releases.builds import build_from_clean, build_project
from tests.forked import command, commit, git, succeed

WORDS = ["at", "cat", "cats", "café", "chat", "quiz", "tact", "rizz", "act", "zest", "hat"]
STEPS = [
    "value",
    "tiles",
    "rules",
    "block",
    "add",
    "build",
    "clean",
    "release",
    "release",
    "revert",
]


class Studio:
    def __init__(self, seed, write):
        self.chance, self.write, self.matches = random.Random(seed), write, {}
        self.scores, self.digraph, self.edits = {"Q": 10}, "", {"add": [], "remove": []}

    def value(self):
        self.scores[self.chance.choice("QZ")] = self.chance.choice([8, 10])
        self._write_table()

    def tiles(self):
        self.digraph = "" if self.digraph else "5: [CH]\ncounts: {CH: 1}\n"
        self._write_table()

    def rules(self):
        self.write(
            "data/games/lexiconia.yaml", f"rack: 13\nmin_length: {self.chance.randint(2, 4)}"
        )

    def block(self):
        self._edit("remove")

    def add(self):
        self._edit("add")

    def build(self):
        build_project()

    def clean(self):
        build_from_clean()

    def release(self):
        succeed("release")
        build_project()
        commit()

    def revert(self):
        """Take back the last commit, unless it is the first, and do as the message says."""
        if git("rev-list", "--count", "HEAD").strip() == "1":
            return
        git("stash", "--include-untracked")
        git("revert", "--no-commit", "HEAD")
        commit()
        for advice in set(re.findall("bring it back with `(.*?)`", command("build").stderr)):
            subprocess.run(shlex.split(advice), check=True, capture_output=True)
        commit()
        build_project()

    def play(self):
        """Start a match as a server does, and judge every match so far again."""
        words = lexiconia.load_words("en", "artifacts", released=True)
        game = lexiconia.load_game("lexiconia", "artifacts", released=True)
        match = words.language.fingerprint, words.fingerprint, game.fingerprint
        self.matches.setdefault(match, verdicts(words, game))
        for (language, version, rules), then in self.matches.items():
            words = lexiconia.load_words("en", "artifacts", language, version)
            assert verdicts(words, lexiconia.load_game("lexiconia", "artifacts", rules)) == then

    def _write_table(self):
        lines = (f"{n}: [{', '.join(x)}]\n" for n in (8, 10) if (x := self._scoring(n)))
        self.write("data/languages/en.yaml", f"extends: en\n{''.join(lines)}{self.digraph}")

    def _scoring(self, points):
        return [letter for letter, score in self.scores.items() if score == points]

    def _edit(self, key):
        self.edits[key] = self.chance.sample(WORDS, 2)
        lines = (f"{key}: [{', '.join(words)}]" for key, words in self.edits.items())
        self.write("data/words/en.yaml", "\n".join(lines))


def verdicts(words, game):
    rack = lexiconia.Rack("A C E H I Q S T U Z ? ?", words.language, game)
    return [lexiconia.judge(word, rack, words) for word in WORDS], rack.best_words(words, None)


@pytest.mark.usefixtures("project")
@pytest.mark.parametrize(("seed", "ignored"), [(1, ""), (2, ""), (3, "en.txt")])
def test_every_match_on_a_release_is_judged_as_it_was(write, seed, ignored):
    write(".gitignore", f"/artifacts/\n{ignored}")
    studio, published = Studio(seed, write), {}
    studio.release()
    studio.play()
    for step in studio.chance.choices(STEPS, k=45):
        getattr(studio, step)()
        if step in ("build", "clean", "release", "revert"):  # The others touch no artifact.
            studio.play()
        for path in Path("artifacts/releases").rglob("*.*"):
            assert published.setdefault(path, path.read_bytes()) == path.read_bytes()
    assert len(studio.matches) >= 4
