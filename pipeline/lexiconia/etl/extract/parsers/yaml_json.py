"""YAML and JSON as nodes.

Built from the parser's events, because PyYAML's loaders turn `no` into False and `010` into 8, let
a repeated key overwrite the first, and expand aliases without bound.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import pandas as pd
import yaml

from lexiconia.errors import describe
from lexiconia.etl.diagnostics import Code, Place, Text, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.extract.nodes import Items, Node, Pair, Pairs

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# People write ? for the blank, but YAML takes it for a key marker. It is swapped for a private
# character during parsing.
_BARE_BLANK = re.compile(r"(?<=[\s\[{,])\?(?=[\s,\]}:]|$)")
_HIDDEN_BLANK = "\ue03f"
_HIDDEN_BACKSLASH = "\ue05c"  # For the escapes of JSON that YAML refuses.
_ODD_SPACES = re.compile("[\t\u00a0\u2007\u202f\u3000\u0085\u2028\u2029]")
_JSON_COMMENT = re.compile(r"^([ \t]*)//", re.MULTILINE)
_NULLS = ("~", "null")
_WIDE_COLON = "\N{FULLWIDTH COLON}"
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})", re.IGNORECASE)


def parse(text: str, file: str) -> Node:
    """The nodes of a file. Raises UnreadableError where its syntax is broken."""
    if file.lower().endswith(".json"):
        text = _JSON_COMMENT.sub(r"\1# ", text)
    mended = _with_plain_punctuation(text)
    if unprintable := yaml.reader.Reader.NON_PRINTABLE.search(mended):
        place = Place.after(text[: unprintable.start()], file)
        message = f"{describe(unprintable[0])} cannot stand in this file"
        raise UnreadableError(Code.SYNTAX, place, message, "delete the character")
    try:
        original = None if mended == text else text.split("\n")
        return _Composer(yaml.parse(mended, _LOADER), file, original).root()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, file) from error


def _with_plain_punctuation(text: str) -> str:
    """Replace what YAML would refuse or misread: unusual spaces, wide colons and a bare `?`.

    Each replacement keeps the length, so positions stay right and the original text can be
    restored.
    """
    text = _ODD_SPACES.sub(" ", text).replace(_WIDE_COLON, ":")
    if "\\" in text:  # Both patterns are slow, so each runs only if it could match.
        text = _SURROGATE_PAIR.sub(lambda pair: pair[0].replace("\\", _HIDDEN_BACKSLASH), text)
    return _BARE_BLANK.sub(_HIDDEN_BLANK, text) if "?" in text else text


def _syntax_error(error: yaml.MarkedYAMLError, file: str) -> UnreadableError:
    if "nesting depth" in (error.problem or ""):  # The parser reads ahead, and may see it first.
        return _too_deep(Place(file))
    is_json = file.lower().endswith(".json")
    # An open bracket or quote is noticed far from where it was left open.
    unclosed = re.search("flow|quoted|simple key", error.context or "")
    mark, opened = error.problem_mark, error.context_mark
    if unclosed and mark and opened and mark.line > opened.line and not is_json:
        mark = opened
    return UnreadableError(
        Code.SYNTAX,
        Place(file, mark.line + 1, mark.column + 1) if mark else Place(file),
        f"not valid {'JSON' if is_json else 'YAML'}: "
        + " ".join(filter(None, [error.problem, error.context])),
        "close every bracket and quote, indent evenly, put a space after each colon, "
        'and quote punctuation, as in "\'"',
    )


def from_python(value: object, place: Place, depth: int = 0) -> Node:
    """Nodes for Python values. A key's index stands for its line, and an item's for its column."""
    if depth > limits.NESTING:
        raise _too_deep(place)
    if isinstance(value, Mapping):
        places = (Place(place.file, line) for line in range(1, len(value) + 1))
        pairs: list[Pair] = [
            (Text(str(key), at), from_python(item, at._replace(column=2), depth + 1))
            for (key, item), at in zip(value.items(), places, strict=True)
        ]
        return Pairs(pairs, place)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        numbered = enumerate(value, place.column)
        items = [from_python(item, place._replace(column=n), depth + 1) for n, item in numbered]
        return Items(items, place)
    is_missing = value is None or value is pd.NA or value != value  # NaN differs from itself.
    return Text("" if is_missing else str(value), place)


class _Composer:
    """Makes nodes of the parser's events. `original` is the file's lines, if it was mended."""

    def __init__(self, events: Iterator[yaml.Event], file: str, original: list[str] | None) -> None:
        self._events, self._file, self._original = events, file, original
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = self._aliases = 0

    def root(self) -> Node:
        """The node of the whole file."""
        found: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if isinstance(node, Text) and not node.value:
                    continue
                if found:
                    message, hint = "a second document starts here", "remove the '---' above it"
                    raise UnreadableError(Code.SYNTAX, node.place, message, hint)
                found.append(node)
        return found[0] if found else Pairs([], Place(self._file))

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark is not None
        place = Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        before = self._values
        self._values += 1
        if depth > limits.NESTING:
            raise _too_deep(place)
        if self._values > limits.VALUES:
            raise _over_limit(place, f"holds more than {limits.VALUES:,} values")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if tag := getattr(event, "tag", None):
            message = f"YAML reads {tag!r} as a type, and would drop it"
            raise UnreadableError(Code.SYNTAX, place, message, "remove it, or quote the text")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            start = place._replace(column=place.column + 1) if event.style in ("'", '"') else place
            is_null = not event.style and event.value in _NULLS
            node = Text("" if is_null else self._as_written(event), start)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(depth), place)
        else:
            node = Pairs(_pairs(self._children(depth)), place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _as_written(self, scalar: yaml.ScalarEvent) -> str:
        """A scalar's text, with the replacements of `_with_plain_punctuation` undone."""
        value: str = scalar.value
        if self._original is None:
            return value
        written = _between(self._original, scalar)
        if scalar.style and _with_plain_punctuation(written) == written:
            return value
        value = value.replace(_HIDDEN_BLANK, "?").replace(_HIDDEN_BACKSLASH, "\\")
        if scalar.style:
            return _read_alone(written) or value
        # In unquoted text an unusual space stays replaced, but a wide colon is restored.
        if _WIDE_COLON in written and len(written) == len(value):
            pairs = zip(written, value, strict=True)
            return "".join(old if old == _WIDE_COLON else new for old, new in pairs)
        return value

    def _children(self, depth: int) -> list[Node]:
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._plain_text(event) or self._node(event, depth + 1))
        return children

    def _plain_text(self, event: yaml.NodeEvent) -> Text | None:
        """A fast path for an unquoted letter, word or number, which nearly every node is."""
        if type(event) is not yaml.ScalarEvent or self._values >= limits.VALUES:
            return None
        if event.style or event.tag or event.anchor or self._original or event.value in _NULLS:
            return None
        self._values += 1
        mark: Any = event.start_mark
        return Text(event.value, Place(self._file, mark.line + 1, mark.column + 1))

    def _alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self._anchors:
            message = f"the alias *{anchor} refers to nothing above it"
            raise UnreadableError(Code.SYNTAX, place, message, "quote it if it is text")
        node, size = self._anchors[anchor]
        self._aliases += 1
        self._values += size
        if self._aliases > limits.ALIASES:
            raise _over_limit(place, f"uses more than {limits.ALIASES} aliases")
        if self._values > limits.VALUES:
            raise _over_limit(place, f"has aliases that expand to over {limits.VALUES:,} values")
        return node


def _pairs(children: list[Node]) -> list[Pair]:
    """The pairs of a mapping. A merge key, `<<`, brings in those that it does not state itself."""
    pairs: list[Pair] = []
    merged: list[Node] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            message = "a list or a mapping stands where a key belongs"
            raise UnreadableError(Code.WRONG_SHAPE, key.place, message, "check the brackets")
        if key.value == "<<":
            merged += value.items if isinstance(value, Items) else [value]
        else:
            pairs.append((key, value))
    for mapping in merged:
        if not isinstance(mapping, Pairs):
            message, hint = "'<<' merges mappings, and this is none", "name one, as in '<<: *base'"
            raise UnreadableError(Code.WRONG_SHAPE, mapping.place, message, hint)
        stated = {key.value for key, _ in pairs}
        pairs += [(key, value) for key, value in mapping.pairs if key.value not in stated]
    return pairs


def _between(lines: list[str], event: yaml.Event) -> str:
    """The text that an event spans."""
    start, end = event.start_mark, event.end_mark
    assert start is not None
    assert end is not None
    if start.line == end.line:
        return lines[start.line][start.column : end.column] if start.line < len(lines) else ""
    last = "".join(lines[end.line : end.line + 1])[: end.column]
    return "\n".join([lines[start.line][start.column :], *lines[start.line + 1 : end.line], last])


def _read_alone(scalar: str) -> str | None:
    """The value of a quoted or block scalar, or None if it parses only when mended."""
    if scalar.startswith('"'):
        scalar = _SURROGATE_PAIR.sub(_join_surrogates, scalar)
    try:
        events = yaml.parse(scalar, _LOADER)
        return next(str(event.value) for event in events if isinstance(event, yaml.ScalarEvent))
    except yaml.YAMLError:
        return None


def _join_surrogates(pair: re.Match[str]) -> str:
    """JSON escapes a character beyond U+FFFF in two halves, which YAML does not know."""
    character = bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
    return f"\\U{ord(character):08x}"


def _too_deep(place: Place) -> UnreadableError:
    return _over_limit(place, f"nests deeper than {limits.NESTING} levels")


def _over_limit(place: Place, fault: str) -> UnreadableError:
    return UnreadableError(Code.OVER_LIMIT, place, f"the file {fault}", "write it out plainly")
