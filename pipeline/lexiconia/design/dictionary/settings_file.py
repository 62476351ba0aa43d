"""data/words/TAG.yaml, of which an import writes the `source` block and keeps every other byte."""

import codecs
from collections.abc import Mapping
from pathlib import Path

import yaml

from lexiconia.design.yaml_text import exact_scalar, schema_link
from lexiconia.errors import LexiconiaError, quote, visible
from lexiconia.files.text import encoding_of

_MOST_BYTES = 20_000_000
_ABOUT_THE_SOURCE = "# `lexiconia dictionary` rewrites `source`, and keeps all else in this file.\n"
_EXAMPLES = """
# Your own edits, which the build applies. An entry is a word, or a file of words beside this one.
# add: [emoji, selfie/movie, our-words.txt]
# remove: [abbr]
# remove_with_inflections: [blocked.txt]
# never_suggest: [gross]
# offensive: blocked
"""


class SettingsFile:
    """The file as it is before an import. One that is broken raises LexiconiaError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._encoding = "utf-8"
        if path.exists():
            self._text = self._read()
        else:
            link = schema_link("words", path.parent)
            self._text = f"{link}{_ABOUT_THE_SOURCE}source: new\n{_EXAMPLES}"
        self._entries = self._parse(self._text)
        self.has_source = path.exists() and "source" in self._entries
        self.with_source({"file": "a trial"})  # So that a failure comes before the long work.

    def with_source(self, source: Mapping[str, str]) -> bytes:
        """The file's bytes with this in its `source` block."""
        text = self._text
        newline = "\r\n" if "\r\n" in text else "\n"
        keys = [key for key, _ in self._entries.values()]
        indent = " " * (keys[0].start_mark.column if keys else 0)
        lines = [f"{indent}  {key}: {exact_scalar(visible(source[key]))}" for key in source]
        block = newline.join(["source:", *lines])
        if "source" in self._entries:
            key, value = self._entries["source"]
            after_colon = key.end_mark.index + 1
            end = len(text[: max(_end_of(value), after_colon)].rstrip())
            text = text[: key.start_mark.index] + block + text[end:]
        else:
            if text and not text.endswith("\n"):
                text += newline
            text += indent + block + newline
        try:
            is_intact = self._parse(text).keys() == self._entries.keys() | {"source"}
        except LexiconiaError:
            is_intact = False
        if not is_intact:
            raise LexiconiaError(
                f"cannot put the source into {self.path} as it is laid out; "
                "start each key on a line of its own, without braces around them"
            )
        return text.encode(self._encoding)

    def _read(self) -> str:
        if not self.path.is_file() or self.path.stat().st_size > _MOST_BYTES:
            raise LexiconiaError(
                f"{self.path} is not a file of up to {_MOST_BYTES // 10**6} MB; "
                "keep long lists of words in files beside it"
            )
        content = self.path.read_bytes()
        # These encodings leave a byte-order mark in the text, so that it is written back.
        encoding = encoding_of(content).removesuffix("-sig")
        if encoding in ("utf-16", "utf-32"):
            encoding += "-le" if content.startswith(codecs.BOM_UTF16_LE) else "-be"
        self._encoding = encoding
        try:
            return content.decode(encoding)
        except UnicodeError as error:
            raise LexiconiaError(f"{self.path} is not Unicode text; save it as UTF-8") from error

    def _parse(self, text: str) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """The nodes of each key at the top, and of its value."""
        try:
            root = yaml.compose(text, Loader=yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            raise self._broken(line, f"this is not YAML ({error.problem})") from error
        except (yaml.YAMLError, RecursionError, ValueError) as error:
            raise self._broken(0, "it has a control character, or is nested too deeply") from error
        if root is None or root.value == "":
            return {}
        if not isinstance(root, yaml.MappingNode):
            raise self._broken(root.start_mark.line, "it must have keys, such as `add: [word]`")
        entries: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in root.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._broken(key.start_mark.line, "a key must be a word, such as `add`")
            if key.value in entries:
                raise self._broken(key.start_mark.line, f"the key {quote(key.value)} comes twice")
            entries[key.value] = key, value
        return entries

    def _broken(self, line_index: int, cause: str) -> LexiconiaError:
        return LexiconiaError(
            f"{self.path}, line {line_index + 1}: {cause}; mend it, so that your edits can be "
            "kept. Nothing was written"
        )


def _end_of(node: yaml.Node) -> int:
    """Where a value's own text ends. The end of a block is put after the comments below it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        if last.start_mark.index <= node.start_mark.index:  # An alias, which may lead in a circle.
            break
        node = last
    return int(node.end_mark.index)
