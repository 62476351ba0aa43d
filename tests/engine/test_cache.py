import os
import shutil
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest

from lexiconia.engine import cache
from lexiconia.engine.cache import cached_array
from tests.engine.small import EMPTY
from tests.places import COMMAND, contents

DAY = 24 * 3600
# Root may write anywhere, unless it gives that right up.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-5], lambda b: b[:9] + b"\xff" + b[10:], lambda b: b""]
)
def test_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("LEXICONIA_CACHE", str(tmp_path))
    cached_array("numbers", np.int32, lambda: np.arange(9, dtype=np.int32))
    assert cached_array("numbers", np.int32, None).sum() == 36
    path = tmp_path / "lexicons/numbers"
    path.write_bytes(damage(path.read_bytes()))
    assert cached_array("numbers", np.int32, lambda: np.ones(2, np.int32)).sum() == 2


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """A folder with a word list and a cache that one command has filled, and what it printed."""
    folder = tmp_path_factory.mktemp("filled")
    (folder / "words").write_text("at\ncat\nact")
    return folder, list_plays(folder).stdout


def list_plays(folder, prefix=()):
    command = [*COMMAND, "moves", f"{EMPTY} CAT/", "-l", "en", "--words", "words", "--summary"]
    environment = os.environ | {"LEXICONIA_CACHE": "cache", "HOME": "/nonexistent"}
    done = subprocess.run(
        [*prefix, *command], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done


def test_a_read_only_cache_is_read_and_what_it_lacks_is_compiled(filled, tmp_path):
    folder, printed = shutil.copytree(filled[0], tmp_path / "copy"), filled[1]
    for graph in folder.glob("cache/lexicons/*.gaddag"):
        graph.unlink()
    before = contents(folder)
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    done = list_plays(folder, WITHOUT_PRIVILEGE)
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)
    assert (done.stdout, "Compiling the engine" in done.stderr) == (printed, False)
    assert contents(folder) == before


def test_damaged_compiled_code_is_compiled_again_and_kept(filled, tmp_path):
    folder, printed = shutil.copytree(filled[0], tmp_path / "copy"), filled[1]
    kernels = sorted(folder.glob("cache/kernels/*/*"))
    assert len(kernels) > 5
    for number, path in enumerate(kernels):
        content = path.read_bytes()
        middle = len(content) // 2
        path.write_bytes(
            content[:middle] + bytes(64) + content[middle + 64 :] if number % 2 else b""
        )
    runs = [list_plays(folder) for _ in range(2)]
    assert [done.stdout for done in runs] == [printed] * 2
    assert ["Compiling the engine" in done.stderr for done in runs] == [True, False]


@pytest.fixture
def aged(write, monkeypatch):
    """Put a file into the cache that was last used so many days ago."""
    monkeypatch.setenv("LEXICONIA_CACHE", "cache")

    def aged(name, days, size=1):
        path, used = write(f"cache/{name}", b""), time.time() - days * DAY
        os.truncate(path, size)
        os.utime(path, (used, used))
        return path

    return aged


def test_what_is_long_unused_is_pruned_and_other_peoples_files_stay(aged):
    cached_array("1" * 32 + "-1.use", np.int32, lambda: np.arange(3, dtype=np.int32))
    (used,) = Path("cache/lexicons").iterdir()
    os.utime(used, (0, 0))
    cached_array(used.name, np.int32, None)
    old = aged(f"kernels/{'a' * 16}/games_1234/deal.nbi", days=31)
    staying = [used, aged(f"lexicons/{'b' * 32}-1.use", 29), aged("training/notes.json", 400)]
    cache.keep(f"training/{'c' * 16}.checkpoint", b"new")
    assert not old.parents[1].exists()
    assert all(path.exists() for path in staying)


def test_the_least_recently_used_go_while_the_cache_is_too_large(aged):
    days = (3, 2, 1, 0)
    files = [aged(f"lexicons/{str(n) * 32}-1.use", n, size=cache.MOST_BYTES // 3) for n in days]
    cache.keep(f"training/{'c' * 16}.checkpoint", b"new")
    assert [path.exists() for path in files] == [False, False, True, True]
