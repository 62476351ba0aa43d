import numpy as np
import pytest

from lexiconia.engine.cache import cached_array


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
