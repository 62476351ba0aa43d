"""Commands that are killed, and builds that overlap."""

import os
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count
from pathlib import Path

import pytest

import lexiconia
from tests.etl.releases.builds import build_project
from tests.forked import command, succeed
from tests.places import COMMAND, contents

pytestmark = pytest.mark.usefixtures("project")

# The tiles change too, so that neither dictionary fits the other language.
CHANGES = {
    "data/languages/en.yaml": "extends: en\n5: [CH]\ncounts: {CH: 1}\nallow: [doubtful-tile]",
    "data/words/en.yaml": "remove: [cat]",
    "data/games/lexiconia.yaml": "rack: 9",
}


def killed_at_each_rename(*arguments):
    """Yield after each kill, which starts from the files as they are now. The last run ends."""
    before = contents(Path())
    for renames in count():
        for path in Path().iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        for name, content in before.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        done = command(*arguments, renames=renames)
        if done.returncode != -signal.SIGKILL:
            assert (done.returncode, renames > 0) == (0, True), done.stderr
            return
        yield


def live():
    words = lexiconia.load_words("en", "artifacts", released=True)
    game = lexiconia.load_game("lexiconia", "artifacts", released=True)
    return (
        lexiconia.load("en", "artifacts", released=True).score("ch"),
        "cat" in words,
        game.rack_size,
    )


def drafts():
    return [path for path in Path().rglob(".*") if path.name.startswith(".lexiconia")]


def test_a_killed_build_leaves_the_old_set_whole(ship, write):
    ship()
    write("data/words/en.yaml", "add: [rizz]")
    build_project()
    unreleased = lexiconia.load_words("en", "artifacts").fingerprint
    for name, text in CHANGES.items():
        write(name, text)
    succeed("release")
    repaired = []
    for _ in killed_at_each_rename("build"):
        assert live() in ((7, True, 13), (5, False, 9))
        assert "rizz" in lexiconia.load_words("en", "artifacts")
        assert "rizz" in lexiconia.load_words("en", "artifacts", version=unreleased)
        build_project()
        repaired.append(contents(Path("artifacts")))
    assert (live(), len(repaired) > 15) == ((5, False, 9), True)
    assert all(files == contents(Path("artifacts")) for files in repaired)


def test_a_killed_release_is_made_whole_or_not_at_all(ship, write):
    ship()
    for name, text in CHANGES.items():
        write(name, text)
    seen = set()
    for _ in killed_at_each_rename("release"):
        build_project()
        seen.add(live())
        assert drafts() == []
    assert seen == {(7, True, 13), (5, False, 9)}


@pytest.mark.parametrize(
    "line",
    [
        "init -l de",
        "release --drop 5d5e6c4967a975c0",
        "new qaa --from mine.csv",
        "playtest -l en --games 200 --suggest --target-mean 9 --write data/languages --force",
        "train -l en --game classic --games 40 --words words.txt",
        "dictionary fr --from words.txt",
        "export -l en --format csv",
        "import mine.csv -l qaa",
        "derive -l en --corpus words.txt --write --keep-scores",
    ],
)
def test_a_killed_command_leaves_whole_files_and_no_draft_for_good(ship, write, line):
    ship()
    write("mine.csv", "score,letters\n1,A E")
    write("words.txt", "the\nquick\nbrown\nfox\njumps\nover\nlazy\ndog\n" * 500)
    before, states = contents(Path()), []
    for _ in killed_at_each_rename(*line.split()):
        states.append({x: y for x, y in contents(Path()).items() if ".lexiconia" not in x})
        command("validate")
        assert [path for path in drafts() if path.parts[0] == "data"] == []
        again = command(*line.split())
        assert again.returncode == 0 or "dropped already" in again.stderr
        assert drafts() == []
    after = contents(Path())
    for files in states:
        assert all(content in (before.get(x), after.get(x)) for x, content in files.items())


def test_a_slow_build_cannot_undo_one_that_began_later(ship, write):
    ship()
    # A build asks git once it has read the tables, so a git that waits makes it slow.
    write("bin/git", "#!/bin/sh\ncd ..\ntouch asked\nuntil [ -e go ]; do sleep 0.1; done").chmod(
        0o755
    )
    search_path = os.pathsep.join([str(Path("bin").resolve()), os.defpath])
    slow = subprocess.Popen([*COMMAND, "build"], env=os.environ | {"PATH": search_path})
    while slow.poll() is None and not Path("asked").exists():
        time.sleep(0.1)
    assert slow.poll() is None
    write("data/languages/en.yaml", "extends: en\n8: [Q]")
    with ThreadPoolExecutor(1) as pool:
        later = pool.submit(lambda: [succeed(name) for name in ("release", "build")])
        wait([later], timeout=2)  # Without the lock, both would take half a second.
        write("go", "")
        later.result()
    assert slow.wait() == 0
    assert lexiconia.load("en", "artifacts", released=True).score("q") == 8
    assert lexiconia.load("en", "artifacts").score("q") == 8
