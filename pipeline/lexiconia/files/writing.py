"""Writing a file so that a failure or a kill leaves the old one whole."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexiconia.errors import LexiconiaError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft of the same name, which takes the file's place if all goes well."""
    if path.exists() and not path.is_file():
        raise LexiconiaError(
            f"cannot write {path}: it is not an ordinary file; choose another name"
        )
    try:
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
            draft = Path(scratch, path.name)
            yield draft
            draft.replace(target)
    except OSError as error:
        raise LexiconiaError(f"cannot write {path}: {error.strerror}") from error
