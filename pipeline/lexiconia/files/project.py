"""The user's project: the nearest folder, from the working folder up, that has a lexiconia.toml."""

import os
from dataclasses import dataclass
from pathlib import Path

from lexiconia.errors import LexiconiaError, quote, suggest
from lexiconia.files.folders import GAMES, LANGUAGES, STRATEGY, WORDS
from lexiconia.files.text import encoding_of

SETTINGS_FILE = "lexiconia.toml"
_FOLDERS = {"data": "data", "artifacts": "artifacts"}  # Each setting, with its default.
BUILT_FROM = (LANGUAGES, GAMES, STRATEGY, WORDS)  # Folders under the data folder.


@dataclass(frozen=True)
class Project:
    """Where a project's inputs and artifacts are, as paths from the working folder."""

    data: Path
    artifacts: Path
    # The lexiconia.toml. If there is none, the working folder is the project.
    settings: Path | None

    @property
    def root(self) -> Path:
        """Its top folder."""
        return self.settings.parent if self.settings else Path()

    def was_touched_since_the_build(self) -> bool:
        """Whether an input is newer than the artifacts' folder, whose mtime each build sets."""
        folders = [self.data / name for name in BUILT_FROM]
        # A folder's own date is the only sign that a file was removed from it.
        inputs = [*folders, *(path for folder in folders for path in folder.rglob("*"))]
        built = self.artifacts.stat().st_mtime if self.artifacts.is_dir() else 0
        dates = (path.stat() for path in inputs if path.exists())
        # A copied file may keep its old mtime, but gets a new ctime.
        return any(max(date.st_mtime, date.st_ctime) > built for date in dates)


def find_project() -> Project:
    """The project that the working folder is in."""
    roots = (folder for folder in folders_upwards() if (folder / SETTINGS_FILE).is_file())
    return project_at(next(roots, Path()))


def project_at(root: Path) -> Project:
    """The project whose top folder this is."""
    settings = root / SETTINGS_FILE if (root / SETTINGS_FILE).is_file() else None
    paths = _FOLDERS | (_read_settings(settings) if settings else {})
    data, artifacts = (Path(os.path.normpath(root / paths[key])) for key in _FOLDERS)
    return Project(data, artifacts, settings)


def folders_upwards() -> list[Path]:
    """The working folder and each folder above it, as `.`, `..`, `../..` and so on."""
    return [Path(*[os.pardir] * levels) for levels in range(len(Path.cwd().parts))]


def _read_settings(path: Path) -> dict[str, str]:
    import tomllib

    content = path.read_bytes()
    try:
        settings = tomllib.loads(content.decode(encoding_of(content)))
    except (UnicodeError, RecursionError, tomllib.TOMLDecodeError) as error:
        raise LexiconiaError(
            f'{path} is not TOML: {error}; write lines such as data = "data", and save it as UTF-8'
        ) from error
    for key, value in settings.items():
        if key not in _FOLDERS:
            meant = suggest(key, _FOLDERS)
            advice = f"did you mean '{meant}'?" if meant else f"the keys are {', '.join(_FOLDERS)}"
            raise LexiconiaError(f"{path} has the unknown key {quote(key)}; {advice}")
        if not isinstance(value, str) or not value or not value.isprintable():
            raise LexiconiaError(
                f'in {path}, {key} is {value!r}; name a folder, as in {key} = "{_FOLDERS[key]}"'
            )
    return settings
