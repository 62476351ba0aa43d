"""Reading the settings of a YAML or JSON file by walking its JSON Schema.

The schema that gives editors their completion is the one that says which keys are read, so the
two cannot drift apart. Values stay text: judging them is the next stage's work.
"""

import re

from lexiconia.errors import quote, suggest
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.headings import heading
from lexiconia.etl.extract.nodes import Items, Node, Pairs, Text
from lexiconia.etl.keys import Shape, holds, holds_letters

# YAML takes the A:9 of {A:9} for a key without a value.
_UNSPACED_PAIR = re.compile("(.*?)[:：](.*)", re.DOTALL)


def read_settings(root: Node, shape: Shape, draft: Draft) -> None:
    """Add the keys and values of a mapping to the draft."""
    if not isinstance(root, Pairs):
        raise not_a_mapping(root, shape)
    _read_section(root, shape, "", draft)


def not_a_mapping(root: Node, shape: Shape) -> UnreadableError:
    """The error for a file that is a list or a text where keys were expected."""
    message = f"expected lines of the form 'key: value', found {_kind(root)}"
    hint = f"write, for example, {shape['examples'][0]}"
    return UnreadableError(Code.WRONG_SHAPE, root.place, message, hint)


def _read(node: Node, shape: Shape, key: str, draft: Draft, item: Text | None = None) -> None:
    """The value of a key, or with `item` that of one entry in the key's mapping."""
    if isinstance(node, Text) and not node.value and item is None and key != "extends":
        return  # An empty value means nothing, but a forgotten parent would lose all its letters.
    draft.stated.add(key)
    if item is None and _is_empty(node):
        draft.emptied.add(key)
    if holds(shape, "object"):
        if not isinstance(node, Pairs):
            wrong_shape(node, f"'name: value' pairs under '{key}'", draft)
        elif "properties" in shape:
            _read_section(node, shape, key, draft)
        else:
            _read_entries(node, shape["additionalProperties"], key, draft)
    elif item is not None and isinstance(node, Items) and holds(shape, "array"):
        tiles = _texts(node, "a tile", draft)
        draft.ledger.settle(*tiles)
        joined = " ".join(text.value for text in tiles)
        draft.add_setting(key, Text(joined, node.place), item)
    elif holds_letters(shape) and item is None:
        for letter in letters_in(node, draft):
            draft.add_setting(key, letter)
    elif holds(shape, "array") and item is None:
        for text in _texts(node, f"a text in '{key}'", draft):
            draft.add_setting(key, _trimmed(text, shape["items"]))
    elif not isinstance(node, Text):
        wrong_shape(node, f"a single value for '{key}'", draft)
    elif holds(shape, "integer"):
        draft.add_setting(key, draft.read_number(node), item)
    else:
        draft.add_setting(key, _trimmed(node, shape), item)


def _trimmed(text: Text, shape: Shape) -> Text:
    """YAML's block style ends a text with a line end, which is no part of a value of fixed form."""
    has_fixed_form = "pattern" in shape or "enum" in shape
    return text._replace(value=text.value.rstrip("\n")) if has_fixed_form else text


def _read_section(section: Pairs, shape: Shape, path: str, draft: Draft) -> None:
    """A mapping whose keys the schema names."""
    draft.sections[path] = section.place
    known, seen = shape["properties"], dict[str, Text]()
    written = {key.value.lower() for key, _ in section.pairs if isinstance(key, Text)}
    for key, value in section.pairs:
        if not isinstance(key, Text):
            wrong_shape(key, "a key", draft)
            continue
        draft.ledger.settle(key)
        name, width = key.value.lower(), len(key.value)
        if name not in known:
            meant = report_unknown_key(key, shape, draft)
            # Reading on as if it were spelt right keeps one slip from causing other faults.
            if meant not in known or meant in written or not fits(value, known[meant]):
                continue
            name = meant
        if name in seen:
            message, hint = f"the key '{name}' is given twice", "join the two"
            draft.report.error(
                Code.REPEATED_KEY, key.place, message, hint, width=width, other=seen[name].place
            )
            continue
        seen[name] = key
        _read(value, known[name], f"{path}.{name}".lstrip("."), draft)


def meant_key(name: str, section: Shape) -> str | None:
    """The key that an unknown one is likely a slip for; dotted, if it belongs in a subsection."""
    for outer, shape in section["properties"].items():
        if name in shape.get("properties", ()) and heading(name).role is None:
            return f"{outer}.{name}"
    return suggest(name, section["properties"])


def report_unknown_key(key: Text, section: Shape, draft: Draft) -> str:
    """Report the key, and return the one that was meant, or the empty text."""
    meant = meant_key(key.value.lower(), section) or ""
    if "." in meant:
        hint = f"it belongs under '{meant.partition('.')[0]}'"
    elif meant:
        hint = f"did you mean '{meant}'?"
    else:
        hint = f"the keys here are {', '.join(section['properties'])}"
    message = f"unknown key {quote(key.value)}"
    draft.report.error(Code.UNKNOWN_KEY, key.place, message, hint, width=len(key.value))
    return meant


def _read_entries(entries: Pairs, shape: Shape, key: str, draft: Draft) -> None:
    """A mapping whose keys are the author's: letters, or words."""
    for item, value in entries.pairs:
        if isinstance(item, Text):
            draft.check_length(item)
            is_alone = isinstance(value, Text) and not value.value
            if is_alone and (pair := _UNSPACED_PAIR.fullmatch(item.value)):
                name, text = pair.groups()
                value = Text(text, item.place._replace(column=item.place.column + len(name) + 1))
                item = Text(name, item.place)
            if key == "counts" and isinstance(value, Text):
                draft.add_count(draft.mend(item), value)
            else:
                _read(value, shape, key, draft, item)
        else:
            wrong_shape(item, "a key", draft)


def _is_empty(node: Node) -> bool:
    if isinstance(node, Text):
        return not node.value
    return not (node.items if isinstance(node, Items) else node.pairs)


def fits(node: Node, shape: Shape) -> bool:
    """Whether the node is a mapping just where the shape wants one."""
    return isinstance(node, Pairs) == holds(shape, "object")


def letters_in(node: Node, draft: Draft) -> list[Text]:
    """The letters in a text, or in a list of texts."""
    texts = _texts(node, "a letter", draft)
    return [letter for text in texts for letter in draft.read_letters(text)]


def _texts(node: Node, expected: str, draft: Draft) -> list[Text]:
    texts = []
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Text):
            texts.append(item)
        else:
            wrong_shape(item, expected, draft)
    return texts


def wrong_shape(node: Node, expected: str, draft: Draft) -> None:
    """Report a node that is not what its place calls for."""
    hint = "check the brackets, colons and indentation; quote a text that contains ': '"
    draft.report.error(
        Code.WRONG_SHAPE, node.place, f"expected {expected}, found {_kind(node)}", hint
    )


def _kind(node: Node) -> str:
    if isinstance(node, Text):
        return f"the text {quote(node.value)}"
    return "a list" if isinstance(node, Items) else "a mapping"
