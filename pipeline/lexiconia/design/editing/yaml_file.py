"""Changing values in a YAML file that a person wrote, and leaving all else as it stands."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, tokens
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from lexiconia.errors import LexiconiaError
from lexiconia.files.text import decode, encoding_of

_LINE_WIDTH = 92
_MOST_BYTES = 20_000_000


class YamlFile:
    """A YAML file to edit: change `root`, then call `content`. A missing file reads as `start`."""

    def __init__(self, path: Path, start: str = "") -> None:
        self.path = path
        if path.exists() and (not path.is_file() or path.stat().st_size > _MOST_BYTES):
            raise self._broken(f"it is not a file of up to {_MOST_BYTES // 10**6} MB")
        self._original = path.read_bytes() if path.exists() else start.encode()
        try:
            self._text = decode(self._original).rstrip("\n") + "\n"
        except LexiconiaError as error:
            raise self._broken("it is not Unicode text") from error
        self._yaml = _reader_for(self._text)
        root = self._load(self._text)
        if not isinstance(root, CommentedMap | None):
            raise self._broken("it must have keys, such as a line `letters:` above a table's rows")
        self.root: Any = CommentedMap() if root is None else root
        self._as_read = self._dump(self.root)

    @property
    def is_changed(self) -> bool:
        """Whether `root` is no longer what was read."""
        return self._dump(self.root) != self._as_read

    def key(self, name: str) -> Any:
        """A top-level key as the file writes it, or `name` if the file lacks it."""
        return written_key(self.root, name) or name

    def content(self) -> bytes:
        """The file with the changes, in its own encoding and with its own line ends."""
        changed = self._dump(self.root)
        text = self._text.lstrip("\n") + changed  # A file of comments alone has no keys to write.
        if self._as_read:
            text = _in_the_authors_layout(self._text, self._as_read, changed)
            if not self._means(text):  # Splicing can break a file with mixed indentation.
                text = changed
            text += "".join(_lost_comments(self._text, text))
        encoding = encoding_of(self._original)
        if "\r" in self._original.decode(encoding, "replace"):
            text = text.replace("\n", "\r\n")
        has_no_mark = encoding == "utf-8-sig" and not self._original.startswith(b"\xef\xbb\xbf")
        return text.encode("utf-8" if has_no_mark else encoding)

    def _means(self, text: str) -> bool:
        try:
            return bool(self._load(text) == self.root)
        except LexiconiaError:
            return False

    def _load(self, text: str) -> Any:
        try:
            with warnings.catch_warnings(action="ignore"):  # The build reports such problems.
                return self._yaml.load(text)
        except (YAMLError, RecursionError, ValueError, TypeError) as error:
            mark = getattr(error, "problem_mark", None)
            line = f"line {mark.line + 1}" if mark else "it"
            raise self._broken(f"{line} is not YAML that can be edited") from error

    def _dump(self, root: CommentedMap) -> str:
        text = io.StringIO()
        if root:
            self._yaml.dump(root, text)
        return text.getvalue()

    def _broken(self, cause: str) -> LexiconiaError:
        return LexiconiaError(
            f"{self.path} cannot be changed: {cause}. Mend it, so that what you wrote there can be "
            "kept. Nothing was written"
        )


def written_key(mapping: Mapping[Any, Any], name: str) -> Any:
    """A key as it is written, since the reader takes any case; None if it is not there."""
    return next((key for key in mapping if str(key).lower() == name), None)


def in_brackets(values: Iterable[Any] | Mapping[Any, Any]) -> Any:
    """A list or mapping that is written on one line, as in `[A, E]`."""
    node = CommentedMap(values) if isinstance(values, Mapping) else CommentedSeq(values)
    node.fa.set_flow_style()
    return node


def _reader_for(text: str) -> YAML:
    """ruamel.yaml, set to indent as this text does."""
    nested = re.search(r"(?m)^( +)[^\s#-].*:", text)
    dashed = re.search(r"(?m)^\S.*:.*\n(?:\s*#.*\n)*( *)- ", text)
    dash = len(dashed[1]) if dashed else 2
    reader = YAML()
    reader.preserve_quotes, reader.allow_duplicate_keys, reader.width = True, True, _LINE_WIDTH
    reader.indent(mapping=len(nested[1]) if nested else 2, sequence=dash + 2, offset=dash)
    return reader


def _in_the_authors_layout(original: str, as_read: str, changed: str) -> str:
    """The changed text, with each entry that has not changed as its author wrote it.

    ruamel.yaml indents, spaces and wraps in its own way, and ties a comment to the entry before it.
    So compare its output before the change (`as_read`) and after it (`changed`), and apply only the
    differences to the `original`.
    """
    old_comments = set(_comments(as_read))
    base = [entry for entry in _entries(as_read) if not _is_filler(entry)]
    ours = [entry for entry in _entries(changed) if entry.strip() not in {"", *old_comments}]
    written, above = _as_written(base, _entries(original))
    result, above[0] = [above[0]], ""  # Nothing goes above the file's own heading.
    for kind, start, end, first, last in _steps(map(_label, base), map(_label, ours)):
        for number in range(start, end):
            entry = ""
            if kind == "equal":
                entry = _with_changes(written[number], base[number], ours[first + number - start])
            indent = " " * _indent(written[number])
            lost = _lost_comments(written[number], entry or changed)
            result += [above[number], entry, *(indent + comment for comment in lost)]
        if start == len(base) and not _indent(ours[first]) and "..." not in above[-1].split():
            result, above[-1] = [*result, above[-1]], ""  # A new last key goes below everything.
        if kind != "equal":
            result += ours[first:last]
    return "".join([*result, above[-1]])


def _as_written(base: list[str], theirs: list[str]) -> tuple[list[str], list[str]]:
    """The author's text for each entry of `base`, and the comments and empty lines above each.

    The second list has one more item, for the lines at the end of the file.
    """
    written, above = list(base), [""] * (len(base) + 1)
    for kind, start, end, first, last in _steps(map(_label, base), map(_label, theirs)):
        if kind == "equal":
            written[start:end] = theirs[first:last]
        elif kind == "insert":  # Comments, and what ruamel.yaml leaves out, such as `---`.
            above[start] += "".join(theirs[first:last])
        else:
            above[start] += "".join(filter(_is_filler, theirs[first:last]))
    return written, above


def _with_changes(written: str, as_read: str, changed: str) -> str:
    """An entry with its changes. Where only values differ, they are put into the author's text."""
    if changed == as_read:
        return written
    old, new = (list(YAML(typ="safe", pure=True).scan(text)) for text in (written, changed))
    if list(map(type, old)) != list(map(type, new)):
        return changed
    for was, now in reversed(list(zip(old, new, strict=True))):
        if getattr(was, "value", None) != getattr(now, "value", None):
            value = changed[now.start_mark.index : now.end_mark.index]
            written = written[: was.start_mark.index] + value + written[was.end_mark.index :]
    return written


def _is_filler(entry: str) -> bool:
    """Whether this is an empty line or a comment."""
    return entry.strip()[:1] in ("", "#")


def _entries(text: str) -> list[str]:
    """Split YAML into entries: a key or list item with all its lines, or any other line."""
    starts, inside, depth, end = set(), set[int](), 0, 0
    for token in YAML(typ="safe", pure=True).scan(text):
        line = token.start_mark.line
        if depth:
            inside.update(range(end + 1, line + 1))
        if isinstance(token, tokens.FlowMappingStartToken | tokens.FlowSequenceStartToken):
            depth += 1
        elif isinstance(token, tokens.FlowMappingEndToken | tokens.FlowSequenceEndToken):
            depth -= 1
        elif isinstance(token, tokens.KeyToken | tokens.BlockEntryToken) and not depth:
            starts.add(line)
        elif isinstance(token, tokens.ScalarToken):
            inside.update(range(line, token.end_mark.line + 1))
        end = token.end_mark.line
    inside -= starts
    entries: list[str] = []
    for number, line_text in enumerate(re.findall(".*\n", text)):
        if entries and number in inside:
            entries[-1] += line_text
        else:
            entries.append(line_text)
    return entries


def _steps(old: Iterable[str], new: Iterable[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, list(old), list(new), autojunk=False).get_opcodes()


def _label(entry: str) -> str:
    """A name by which to match an entry across layouts: its key, or an item's first word."""
    return " ".join(entry.partition(":")[0].split()[:2])


def _indent(entry: str) -> int:
    return len(entry) - len(entry.lstrip(" "))


def _lost_comments(old: str, new: str) -> list[str]:
    """The comments that went with a removed value, each as a line of its own."""
    lost = Counter(_comments(old)) - Counter(_comments(new))
    return [f"{comment}\n" for comment in lost.elements()]


def _comments(text: str) -> list[str]:
    unquoted = re.sub(r"""(?m)(#.*)|(?<!\w)("[^"\n]*"|'[^'\n]*')""", lambda x: x[1] or "", text)
    return [comment.rstrip() for comment in re.findall(r"(?m)(?:^|\s)(#.*)", unquoted)]
