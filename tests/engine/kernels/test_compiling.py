import re
import shutil
from pathlib import Path

import lexiconia
from lexiconia.engine import kernels
from lexiconia.engine.kernels.compiling import CACHE_KEY, cache_key

KERNELS = Path(kernels.__file__).parent


def test_a_change_to_any_kernel_file_in_any_folder_changes_the_cache_key(tmp_path):
    copy = shutil.copytree(
        KERNELS, tmp_path / "kernels", ignore=shutil.ignore_patterns("__pycache__")
    )
    sources = list(copy.rglob("*.py"))
    assert {source.parent.name for source in sources} >= {"kernels", "movegen", "endgame", "games"}
    keys = [cache_key(copy)]
    assert keys == [CACHE_KEY]
    for source in sources:
        source.write_bytes(source.read_bytes() + b"# Changed.\n")
        keys.append(cache_key(copy))
    assert len(set(keys)) == len(keys)


def test_no_kernel_lives_where_the_cache_key_does_not_look():
    sources = Path(lexiconia.__file__).parent.rglob("*.py")
    decorator = re.compile(r"^@(kernel|inlined)$", re.MULTILINE)
    with_kernels = [source for source in sources if decorator.search(source.read_text("utf-8"))]
    assert with_kernels
    assert [source for source in with_kernels if not source.is_relative_to(KERNELS)] == []
