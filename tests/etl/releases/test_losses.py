"""No release is lost by accident, and a server never meets an unreleased version."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import lexiconia
from tests.etl.releases.builds import build_from_clean, build_project
from tests.forked import command, commit, git, succeed
from tests.places import contents

pytestmark = pytest.mark.usefixtures("project")

CHANGES = {"languages/en.yaml": "extends: en\n8: [Q]", "words/en.yaml": "remove: [cat]"}


def advice():
    """The command that brings a release back, which all three commands must give."""
    found = set()
    for arguments in (["build"], ["validate"], ["release", "--check"]):
        done = command(*arguments)
        assert done.returncode == 1
        found |= set(re.findall("bring it back with `(.*?)`", done.stdout + done.stderr))
    (only,) = found
    return shlex.split(only)


def reopened(words):
    return lexiconia.load_words("en", "artifacts", words.language.fingerprint, words.fingerprint)


def test_a_reverted_release_comes_back_and_the_old_values_are_released_anew(ship):
    first, bad = ship(), ship(CHANGES)
    git("revert", "--no-edit", "HEAD")
    assert (
        "language no longer released: " + bad.language.fingerprint
        in command("diff", "HEAD^").stdout
    )
    shutil.rmtree("artifacts")
    subprocess.run(advice(), check=True)
    commit()
    assert succeed("release").stdout.count(", which equals release 1\n") == 2
    assert "dictionary released again, equal to release 1: " in command("diff", "HEAD").stdout
    assert ship().fingerprint == first.fingerprint
    assert (reopened(bad).language.score("q"), "cat" in reopened(bad)) == (8, False)


@pytest.mark.parametrize("lost", ["", "words", "*/*/002-*", "*/*/001-*"])
def test_without_git_the_artifacts_bring_releases_back(ship, lost):
    ship()
    ship(CHANGES)
    published = contents(Path("artifacts"))
    shutil.rmtree(".git")
    for path in list(Path("data").glob(f"releases/{lost}".rstrip("/"))):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    _, *arguments = advice()
    succeed(*arguments)
    build_from_clean()
    succeed("release", "--check")
    assert contents(Path("artifacts")) == published


def test_a_merge_that_leaves_a_release_out_is_noticed(ship):
    ship()
    git("switch", "-c", "cheap")
    ship(CHANGES)
    git("switch", "-")
    git("merge", "--strategy", "ours", "--no-edit", "cheap")
    shutil.rmtree("artifacts")
    assert advice()[:2] == ["git", "checkout"]


def test_a_shallow_clone_says_what_it_cannot_see(ship, monkeypatch):
    ship()
    ship(CHANGES)
    git("revert", "--no-edit", "HEAD")
    git("clone", "--depth", "1", Path.cwd().as_uri(), "clone")
    monkeypatch.chdir("clone")
    assert "this clone is shallow" in succeed("release", "--check").stderr
    git("fetch", "--unshallow")
    assert command("release", "--check").returncode == 1


@pytest.mark.parametrize("is_reverted", [False, True])
def test_dropping_retires_a_version_and_no_other(ship, is_reverted):
    first, bad = ship(), ship(CHANGES)
    if is_reverted:
        git("revert", "--no-edit", "HEAD")
    succeed("release", "--drop", bad.fingerprint, "--drop", bad.language.fingerprint)
    later = ship({"languages/en.yaml": "extends: en\n7: [Q]", "words/en.yaml": "remove: [at]"})
    assert not [path for path in contents(Path("artifacts")) if bad.fingerprint in path]
    with pytest.raises(lexiconia.UnknownLanguageError):
        reopened(bad)
    assert "dropped already" in command("release", "--drop", bad.fingerprint).stderr

    succeed("release", "--drop", first.fingerprint)
    build_from_clean()
    assert list(reopened(later)) == list(later)
    assert ship(CHANGES).fingerprint == reopened(bad).fingerprint


def test_a_version_that_two_languages_share_is_dropped_by_name(ship):
    shared = ship({"languages/en-GB.yaml": "extends: en"}).language.fingerprint
    assert "en and en-GB have the version" in command("release", "--drop", shared).stderr
    succeed("release", "en-GB,lexiconia", "--drop", shared)
    build_project()
    assert json.loads(Path("artifacts/current.json").read_bytes())["languages"] == {"en": shared}


def test_a_live_projects_build_keeps_the_unreleased_versions_that_it_replaces(ship, write):
    released = ship()
    for name, text in (CHANGES | {"games/lexiconia.yaml": "rack: 9"}).items():
        write(f"data/{name}", text)
    build_project()
    words, game = (
        lexiconia.load_words("en", "artifacts"),
        lexiconia.load_game("lexiconia", "artifacts"),
    )
    assert (
        lexiconia.load_words("en", "artifacts", released=True).fingerprint == released.fingerprint
    )
    assert lexiconia.load("en_US", "artifacts", released=True).score("q") == 10
    assert lexiconia.load_game("lexiconia", "artifacts", released=True).rack_size == 13
    with pytest.raises(lexiconia.UnknownLanguageError):
        lexiconia.load("en", "artifacts", words.language.fingerprint, released=True)
    with pytest.raises(lexiconia.UnknownGameError, match="has no release of 'classic'"):
        lexiconia.load_game("classic", "artifacts", released=True)

    git("stash", "--include-untracked")
    build_project()
    assert "0 changed" in succeed("build").stdout
    assert (list(reopened(words)), reopened(words).language.score("q")) == (list(words), 8)
    assert lexiconia.load_game("lexiconia", "artifacts", game.fingerprint) == game
    succeed("release", "--drop", words.fingerprint)
    build_project()
    assert not Path("artifacts/unreleased/words").exists()


def test_before_the_first_release_nothing_is_kept_and_nothing_is_live(write):
    build_project()
    write("data/words/en.yaml", "remove: [cat]")
    build_project()
    assert not Path("artifacts/unreleased").exists()
    with pytest.raises(lexiconia.UnknownLanguageError, match="run `lexiconia release`"):
        lexiconia.load("en", "artifacts", released=True)


def test_a_released_file_never_changes(ship):
    ship()
    published = contents(Path("artifacts/releases"))
    ship(CHANGES)
    ship(
        {"languages/en.yaml": "extends: en\nname: Other", "words/en.yaml": "source: {licence: MIT}"}
    )
    assert published.items() < contents(Path("artifacts/releases")).items()


def test_every_released_value_is_in_one_table(ship):
    versions = [ship().language, ship(CHANGES).language]
    rows = Path("artifacts/letter_versions.csv").read_text("utf-8").splitlines()
    assert (rows[0], len(rows)) == ("language,fingerprint,letter,score,count,blanks", 1 + 2 * 26)
    assert [row for row in rows if ",q," in row] == [
        f"en,{versions[0].fingerprint},q,10,1,2",
        f"en,{versions[1].fingerprint},q,8,1,2",
    ]


def test_a_merge_of_two_branches_releases_does_not_unblock_a_word(ship):
    ship()
    git("switch", "-c", "longer")
    for word in ("emu", "yak"):
        ship({"words/en.txt": Path("data/words/en.txt").read_text("utf-8") + f"{word}\n"})
    git("switch", "-")
    shutil.rmtree("artifacts")
    ship({"words/en.yaml": "remove: [zebra]"})
    git("merge", "--no-edit", "longer")
    build_project()
    assert "zebra" not in lexiconia.load_words("en", "artifacts", released=True)
    assert command("release", "--check").returncode == 1
    merged = ship()
    assert ("zebra" in merged, "yak" in merged) == (False, True)


def test_the_advice_names_the_folder_that_is_published_to(ship, write):
    ship()
    write("data/words/en.yaml", "remove: [cat]")
    succeed("release")
    succeed("build", "--out", ".live")
    git("clean", "-fd", "data")
    said = command("build", "--out", ".live").stderr
    succeed(*shlex.split(re.search("bring it back with `lexiconia (.*?)`", said)[1]))
    succeed("build", "--out", ".live")


def test_a_lost_release_that_a_later_one_needs_cannot_be_dropped(ship):
    ship()
    needed = ship(CHANGES).fingerprint
    ship({"words/en.yaml": "remove: [at]"})
    Path(f"data/releases/words/en/002-{needed}.json").unlink()
    assert "bring it back with `git checkout " in command("release", "--drop", needed).stderr


def test_nothing_is_released_where_git_would_lose_it_or_cannot_be_asked(write):
    write(".gitignore", "[Rr]eleases/")
    assert "git ignores the files in data/releases" in command("release").stderr
    write(".gitignore", "")
    write(".git/HEAD", "damaged")
    assert "git refuses to read the repository" in command("release").stderr
    assert not Path("data/releases").exists()


def test_a_diff_of_the_tables_alone_shows_no_release_as_new(ship):
    ship()
    succeed("diff", "HEAD", "--path", "data/languages")


def test_a_revision_is_compared_with_a_folder_outside_the_repository(ship, tmp_path_factory):
    ship()
    returned = tmp_path_factory.mktemp("returned")
    (returned / "en.yaml").write_text("extends: en\n8: [Q]")
    done = command("diff", "HEAD", returned, "--path", "data/languages")
    assert done.stdout == "en\n  score of q: 10 → 8\n"
