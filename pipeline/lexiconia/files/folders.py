"""Where Lexiconia's own schemas, data and artifacts are: in the wheel, or in the checkout."""

import os
from pathlib import Path

StrPath = str | os.PathLike[str]

_PACKAGE = Path(__file__).resolve().parents[1]
_HOME = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parents[1]

SCHEMAS = _HOME / "schemas"
DATA = _HOME / "data"
ARTIFACTS = _HOME / "artifacts"

WORDS = "words"  # The folder of dictionaries, among the inputs and among the artifacts.
