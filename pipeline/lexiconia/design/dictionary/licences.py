"""Where a dictionary's licence is stated: by its package, in its headers, or beside them."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from lexiconia.design.dictionary.choosing import Choice
from lexiconia.design.dictionary.licence_names import licences_named
from lexiconia.errors import WordListError
from lexiconia.wordlists.hunspell.opening import Archive, holder_of

_MOST_BYTES = 300_000  # Read of any one file.
_MOST_NOTICES = 20
_LONGEST_NAME = 200
_NOTICE = re.compile(r"(?i)(?P<kind>licen[sc]es?|copying|read_?me)(?P<subject>.*?)(\.txt|\.md)?")
_OF_ANOTHER_DICTIONARY = re.compile(r"(?i)hyph|thes|(?<![a-z])th_|^[-_.][a-z]{2,3}([-_][a-z]{2})?$")
_HEADER_LINE = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?[#\t](.*)")
_HEADER_BYTES = 10_000
_DEBIAN_LISTS = Path("/var/lib/dpkg/info")
_DEBIAN_DOCS = Path("/usr/share/doc")
_STANZA = re.compile(r"(?m)^Files:(.*(?:\n[ \t].*)*)(?:\n.+)*?\nLicense:[ \t]*(\S.*)")

_Reader = Callable[[str], bytes]


def licence_of(choice: Choice) -> str | None:
    """The licence as briefly as it is stated, or None. Several that prose names have commas."""
    with suppress(OSError, WordListError):  # A notice that cannot be read states nothing.
        for stated in _statements(choice):
            if stated and len(stated) <= _LONGEST_NAME:
                return " ".join(stated.split())
    return None


def _statements(choice: Choice) -> Iterator[str | None]:
    """What each place says, the most exact first."""
    package = _debian_package(choice.path)
    if package and (copyright_file := _DEBIAN_DOCS / package / "copyright").is_file():
        yield debian_licence(_text(_start_of(copyright_file)), choice.path.resolve().stem)
    if choice.pair:
        names, read = _files_beside(choice.path)
        if choice.path.stem == "index" and "package.json" in names:
            yield _npm_licence(read("package.json"))
        for file in (choice.pair.aff, choice.pair.dic):
            header = b"\n".join(_HEADER_LINE.findall(file.content[:_HEADER_BYTES]))
            yield ", ".join(licences_named(_text(header)))
        notices = _notices(names, choice.pair.name)
        for name in notices:
            yield ", ".join(licences_named(_text(read(name))))
        # A licence of the dictionary's own has no short name.
        yield next((f"see {Path(name).name}" for name in notices if _is_licence(name)), None)
    if package:
        yield f"see the copyright file of Debian's {package}"


def debian_licence(copyright_text: str, name: str) -> str | None:
    """The licence of the dictionary of this name, by a copyright file in Debian's own format."""
    stanzas = [(files.split(), licence) for files, licence in _STANZA.findall(copyright_text)]
    folders = {
        PurePosixPath(pattern).parts[1]
        for patterns, _ in stanzas
        for pattern in patterns
        if re.match(r"dictionaries/\w+/", pattern)
    }
    path = f"{name}.dic"
    if folders:  # LibreOffice's dictionaries share one file, whose `*` speaks for none of them.
        language = name.partition("_")[0]
        own = [name, language, *sorted(f for f in folders if f.startswith(f"{language}_"))]
        if not (folder := next((each for each in own if each in folders), None)):
            return None
        path = f"dictionaries/{folder}/{path}"
    for patterns, licence in reversed(stanzas):  # The last that matches holds.
        telling = [pattern for pattern in patterns if pattern != "*"] if folders else patterns
        if any(fnmatchcase(path, pattern) for pattern in telling):
            return str(licence)
    return None


def _debian_package(path: Path) -> str | None:
    """The package that installed this file, if one did."""
    if not path.resolve().is_relative_to("/usr/share"):
        return None
    line = b"\n" + bytes(path.resolve()) + b"\n"
    owners = (file for file in sorted(_DEBIAN_LISTS.glob("*.list")) if line in file.read_bytes())
    return next((file.stem.partition(":")[0] for file in owners), None)


def _files_beside(path: Path) -> tuple[list[str], _Reader]:
    """The names of the files beside a dictionary, and what reads the start of one."""
    if (holder := holder_of(path)) is None:
        names = sorted(file.name for file in path.parent.iterdir() if file.is_file())
        return names, lambda name: _start_of(path.parent / name)
    archive = Archive(holder, str(holder))
    folders = PurePosixPath(path.relative_to(holder).as_posix()).parents
    names = [name for name in archive.names if PurePosixPath(name).parent in folders]
    return names, lambda name: archive.read(name, _MOST_BYTES)


def _notices(names: list[str], dictionary: str) -> list[str]:
    """The notices that may speak for this dictionary: its own first, and READMEs last."""
    ranked = []
    for name in names:
        if notice := _NOTICE.fullmatch(PurePosixPath(name).name):
            subject = notice["subject"].strip("-_.").replace("-", "_").lower()
            is_own = subject in (dictionary.replace("-", "_").lower(), dictionary[:2].lower())
            if is_own or not _OF_ANOTHER_DICTIONARY.search(notice["subject"]):
                ranked.append((not is_own, not _is_licence(name), name))
    return [name for *_, name in sorted(ranked)[:_MOST_NOTICES]]


def _is_licence(name: str) -> bool:
    return not PurePosixPath(name).name.lower().startswith("read")


def _npm_licence(package: bytes) -> str | None:
    try:
        stated = json.loads(package)["license"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return re.sub(r"^\(([^()]*)\)$", r"\1", stated) if isinstance(stated, str) else None


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES)


def _text(content: bytes) -> str:
    return content.decode(errors="replace")
