"""The options of a dictionary import, and their record in data/words/TAG.yaml.

The record lets the next import repeat the last one without being given its options again.
"""

import hashlib
import os
import shlex
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml.comments import CommentedMap

from lexiconia.design.dictionary.dictionary_search import Choice, installed_as
from lexiconia.design.editing.yaml_file import YamlFile
from lexiconia.design.editing.yaml_text import schema_link
from lexiconia.errors import WordListError, visible
from lexiconia.files.folders import cache_folder
from lexiconia.files.outputs import content_hash
from lexiconia.wordlists.hunspell.file_pair import holder_of, pair_at
from lexiconia.wordlists.word_budget import MOST_WORDS

INSTALLED = "installed"  # Stands for the path of a dictionary that was found on the machine.

_RECORDED = ("file", "from", "sha256", "licence", "options", "cut", "wrote")
_START = """\
# `lexiconia dictionary` rewrites `source`, and keeps all else in this file.
source:
  file: new

# Your own edits, which the build applies. An entry is a word, or a file of words beside this one.
# add: [emoji, selfie/movie, our-words.txt]
# remove: [abbr]
# remove_with_inflections: [blocked.txt]
# never_suggest: [gross]
# offensive: blocked
"""

MOST_TILES = 15  # The width of the usual board.


class SettingsFile:
    """data/words/TAG.yaml before an import. Raises LexiconiaError if it is not valid YAML."""

    def __init__(self, path: Path, project: Path) -> None:
        self.path, self._project = path, project.resolve()
        self._named: dict[str, Path] = {}
        source = self._open().root.get("source") if path.exists() else None
        items = source.items() if isinstance(source, Mapping) else ()
        self.source = {str(key): str(value) for key, value in items if value is not None}

    def options(self, name: str) -> list[str]:
        """The values that the last import had for an option such as `--max-tiles`."""
        with suppress(ValueError):  # Someone has edited them, and left a quote open.
            words = shlex.split(self.source.get("options", ""))
            return [value for option, value in pairwise(words) if option == name]
        return []

    def is_unchanged(self, path: Path) -> bool:
        """Whether a file is as the last import wrote it. True if the record has no hashes."""
        wrote = self.source.get("wrote")
        return wrote is None or content_hash(path.read_bytes()) in wrote.split()

    def name_of(self, path: Path) -> str:
        """How a file is recorded: by its path in the project, or else by its name alone.

        The project must not have this machine's paths, so the user's cache remembers the others.
        """
        whole = Path(path).absolute()
        real = whole.parent.resolve() / whole.name
        is_inside = real.is_relative_to(self._project)
        name = real.relative_to(self._project).as_posix() if is_inside else path.name
        if self._named.setdefault(name, real) != real:
            raise WordListError(
                f"{self._named[name]} and {real} have the same name, so the next import could "
                "not tell them apart; rename one. Nothing was written"
            )
        with suppress(OSError):
            if is_inside:
                self._memory(name).unlink()  # An earlier import may have had this name outside.
            else:
                self._memory(name).parent.mkdir(parents=True, exist_ok=True)
                self._memory(name).write_bytes(bytes(whole))
        return name

    def find(self, name: str) -> Path | None:
        """The file that was recorded under this name, if it is still there."""
        places = [self._project / name]
        with suppress(OSError):
            places.insert(0, Path(os.fsdecode(self._memory(name).read_bytes())))
        return next((x for x in places if x.exists() or holder_of(x)), None)

    def with_source(self, source: Mapping[str, str], written: Iterable[bytes]) -> bytes:
        """The file's new content, with this `source` and the hashes of the `written` files."""
        file = self._open()
        if not isinstance(file.root.get("source"), CommentedMap):
            file.root["source"] = CommentedMap()
        recorded = file.root["source"]
        source = {**source, "wrote": " ".join(map(content_hash, written))}
        recorded.fa.set_block_style()
        for key in filter(source.__contains__, _RECORDED):
            recorded[key] = visible(source[key])
        for key in set(_RECORDED).intersection(recorded).difference(source):
            del recorded[key]
        return file.content()

    def _open(self) -> YamlFile:
        return YamlFile(self.path, schema_link("words", self.path.parent) + _START)

    def _memory(self, name: str) -> Path:
        key = content_hash(os.fsencode(f"{self.path.resolve()}\n{name}"))
        return cache_folder() / "sources" / key


class Limits(NamedTuple):
    """What decides which words are kept."""

    most_tiles: int
    most_words: int


@dataclass(frozen=True)
class Options:
    """What the command was given. Without a `source`, the machine's best dictionary is taken."""

    source: Path | None = None
    most_tiles: int | None = None
    most_words: int | None = None
    corpus: Sequence[Path] = ()
    encoding: str | None = None
    force: bool = False

    @property
    def limits(self) -> Limits:
        """The limits, with their defaults."""
        return Limits(self.most_tiles or MOST_TILES, self.most_words or MOST_WORDS)

    def completed_by(self, settings: SettingsFile) -> "Options":
        """With no source given, the last import is repeated. Raises WordListError if that fails."""
        if self.source or "file" not in settings.source:
            return self

        def number(option: str) -> int | None:
            return next((int(x) for x in settings.options(option) if x.isdecimal()), None)

        corpus = self.corpus or [
            _found(x, settings, "--corpus") for x in settings.options("--corpus")
        ]
        return replace(
            self,
            source=_recorded_source(settings),
            most_tiles=self.most_tiles or number("--max-tiles"),
            most_words=self.most_words or number("--max-words"),
            corpus=corpus,
            encoding=self.encoding or next(iter(settings.options("--encoding")), None),
        )

    def as_recorded(self, settings: SettingsFile) -> str:
        """The options as a command line, such as `--max-tiles 15 --max-words 5000000`."""
        words = [
            "--max-tiles",
            str(self.limits.most_tiles),
            "--max-words",
            str(self.limits.most_words),
        ]
        words += [word for path in self.corpus for word in ("--corpus", settings.name_of(path))]
        return shlex.join([*words, *(["--encoding", self.encoding] if self.encoding else [])])


def place_of(choice: Choice, settings: SettingsFile) -> str:
    """The value of `source.from`: INSTALLED, or the file's recorded name."""
    is_installed = any(
        path.resolve() == choice.path.resolve() for path in installed_as(choice.name)
    )
    return INSTALLED if is_installed else settings.name_of(choice.path)


def _recorded_source(settings: SettingsFile) -> Path:
    name, place = settings.source["file"], settings.source.get("from")
    for path in installed_as(name) if place in (INSTALLED, None) else ():
        # An older record does not say where its file was, and another may have the same name.
        if place or _hash_of(path) == settings.source.get("sha256"):
            return path
    return _found(place if place and place != INSTALLED else name, settings, "--from")


def _found(name: str, settings: SettingsFile, option: str) -> Path:
    if path := settings.find(name):
        return path
    raise WordListError(
        f"{settings.path} says that the last import read {name}, which cannot be found; give "
        f"its path, or that of another, with {option}. Nothing was written"
    )


def _hash_of(dictionary: Path) -> str | None:
    pair = pair_at(dictionary)
    return hashlib.sha256(pair.dic.content + pair.aff.content).hexdigest() if pair else None
