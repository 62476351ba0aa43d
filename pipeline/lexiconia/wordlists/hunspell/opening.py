"""Finding a dictionary's two files, side by side or in a zip archive, and packing them as one.

LibreOffice's .oxt and Firefox's .xpi are zip archives. They are read in place, never extracted.
"""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from lexiconia.errors import ContentError, WordListError, quote, visible
from lexiconia.files.unpacking import require_readable
from lexiconia.wordlists.hunspell.lines import File

MOST_BYTES = 60_000_000  # Of each file. The largest in common use, Greek's .dic, has 20 MB.

_ZIP_START = b"PK\x03\x04"
_UNIX = 3  # The system that a zip says it was made on, which Python sets by the machine.
_NAMES_SHOWN = 8


@dataclass(frozen=True)
class Pair:
    """A dictionary's .dic and .aff. `name` is that of both, less the ending: `en_US`."""

    name: str
    dic: File
    aff: File

    def packed(self, *, compressed: bool = True) -> bytes:
        """Both files as a zip archive, which says nothing of when or where it was made."""
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for ending, file in ((".aff", self.aff), (".dic", self.dic)):
                entry = zipfile.ZipInfo(visible(self.name) + ending)
                entry.create_system = _UNIX
                entry.external_attr = 0o644 << 16
                method = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
                archive.writestr(entry, file.content, method)
        return content.getvalue()


class Archive:
    """A zip archive that may hold dictionaries. Damage raises WordListError."""

    def __init__(self, source: Path | bytes, origin: str) -> None:
        self.origin = origin
        self._source = source
        with self._opened() as archive:
            names = sorted(archive.namelist())
        self.names = [name for name in names if not PurePosixPath(name).name.startswith(".")]
        self._by_lower_case = {name.lower(): name for name in self.names}

    @property
    def dictionaries(self) -> list[str]:
        """Each .dic that has its .aff. One that has none is for hyphenation."""
        return [name for name in self.names if name.lower().endswith(".dic") and self._aff_of(name)]

    def pair(self, name: str | None = None) -> Pair:
        """The dictionary whose .dic has this name, or else the only one."""
        held = self.dictionaries
        found = [dic for dic in held if name in (None, dic, PurePosixPath(dic).name)]
        if not held:
            raise WordListError(f"{self.origin} holds no .dic with its .aff; give one that does")
        if len(found) != 1:
            raise WordListError(
                f"{self.origin} holds {', '.join(map(quote, held[:_NAMES_SHOWN]))}; "
                f"name one of them, as in {self.origin}/{held[0]}"
            )
        dic, aff = found[0], self._aff_of(found[0]) or ""
        files = (File(self._origin_of(member), self.read(member)) for member in (dic, aff))
        return Pair(PurePosixPath(dic).stem, *files)

    def read(self, name: str, most_bytes: int | None = None) -> bytes:
        """One file of the archive, or its start."""
        with self._opened() as archive:
            entry = archive.getinfo(name)
            require_readable(entry)
            with archive.open(entry) as stream:
                content = stream.read(most_bytes or MOST_BYTES + 1)
        return _within_limit(content, self._origin_of(name))

    def _aff_of(self, dic: str) -> str | None:
        return self._by_lower_case.get(dic.lower().removesuffix(".dic") + ".aff")

    def _origin_of(self, name: str) -> str:
        if self.origin.lower().endswith(".dic"):  # It is the packed copy of files side by side.
            return self.origin[: -len(".dic")] + PurePosixPath(name).suffix
        return f"{self.origin}/{visible(name)}"

    @contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        source = io.BytesIO(self._source) if isinstance(self._source, bytes) else self._source
        try:
            with zipfile.ZipFile(source) as archive:
                yield archive
        except ContentError as error:
            raise WordListError(f"{self.origin} {error}") from error
        except (
            OSError,
            EOFError,
            ValueError,
            OverflowError,
            NotImplementedError,
            zlib.error,
            zipfile.BadZipFile,
        ) as error:
            raise WordListError(
                f"{self.origin} is a damaged zip file ({error}); get it again"
            ) from error


def pair_at(path: Path) -> Pair | None:
    """The dictionary that a path names, if it names one.

    That is either file of a pair, an archive with one pair, or a .dic inside an archive, as in
    `dict-en.oxt/en_GB.dic`.
    """
    if holder := holder_of(path):
        archive = archive_at(holder)
        return archive.pair(path.relative_to(holder).as_posix()) if archive else None
    if path.suffix.lower() in (".dic", ".aff"):
        dic, aff = beside(path, ".dic"), beside(path, ".aff")
        if dic and aff:
            return Pair(dic.stem, _read(dic), _read(aff))
        if aff:
            raise WordListError(f"{path} has affixes but no words; put {path.stem}.dic beside it")
    archive = archive_at(path)
    return archive.pair() if archive else None


def pair_in(content: bytes, origin: str) -> Pair | None:
    """The dictionary in these bytes, if they are a zip archive that has one."""
    if not content.startswith(_ZIP_START):
        return None
    archive = Archive(content, origin)
    return archive.pair() if archive.dictionaries else None


def holder_of(path: Path) -> Path | None:
    """The file that a path leads into, if it does: `dict-en.oxt` of `dict-en.oxt/en_GB.dic`."""
    return None if path.exists() else next(filter(Path.is_file, path.parents), None)


def archive_at(path: Path) -> Archive | None:
    """The archive at a path, if it is one that holds dictionaries."""
    if not path.is_file():
        return None
    with path.open("rb", buffering=0) as file:
        start = file.read(len(_ZIP_START))
        file.seek(-len(start), io.SEEK_CUR)  # On macOS, all who open /dev/stdin share one position.
    if start != _ZIP_START:
        return None
    archive = Archive(path, visible(str(path)))
    return archive if archive.dictionaries else None


def beside(path: Path, ending: str) -> Path | None:
    """The file of the same name with this ending, in either case."""
    if path.suffix.lower() == ending:
        return path if path.is_file() else None
    return next(filter(Path.is_file, map(path.with_suffix, (ending, ending.upper()))), None)


def _read(path: Path) -> File:
    origin = visible(str(path))
    try:
        with path.open("rb") as file:
            return File(origin, _within_limit(file.read(MOST_BYTES + 1), origin))
    except OSError as error:
        raise WordListError(f"cannot read {origin}: {error.strerror}; check the file") from error


def _within_limit(content: bytes, origin: str) -> bytes:
    if len(content) > MOST_BYTES:
        raise WordListError(
            f"{origin} has more than {MOST_BYTES // 10**6} MB, which is the limit for a .dic or "
            ".aff; check that it is one, or give the words as a plain list"
        )
    return content
