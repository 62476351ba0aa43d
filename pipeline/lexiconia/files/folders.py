"""Where Lexiconia's own schemas, data and artifacts are, and what its folders are called."""

import os
from pathlib import Path

StrPath = str | os.PathLike[str]

_PACKAGE = Path(__file__).resolve().parents[1]
_HOME = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parents[1]

SCHEMAS = _HOME / "schemas"
DATA = _HOME / "data"
ARTIFACTS = _HOME / "artifacts"

# These have the same names among the inputs and among the artifacts.
LANGUAGES, GAMES, STRATEGY = "languages", "games", "strategy"
WORDS, RELEASES = "words", "releases"

UNRELEASED = "unreleased"  # Versions that were published and then replaced, but never released.
CURRENT = "current.json"  # It names the latest releases.
# While a build replaces a dictionary's files, this holds the languages and words as they were.
PREVIOUS = ".lexiconia-previous"


def cache_folder() -> Path:
    """The user's folder for compiled kernels, checkpoints, and the record of what was written."""
    import platformdirs

    stated = os.environ.get("LEXICONIA_CACHE")
    return Path(stated) if stated else platformdirs.user_cache_path("lexiconia", appauthor=False)
