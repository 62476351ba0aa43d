"""Reading a YAML or JSON file by walking its JSON Schema.

The schema that gives editors their completion is the one that says which keys are read, so the
two cannot drift apart. Values stay text: judging them is the next stage's work.
"""

import re
from itertools import compress

from lexiconia.errors import quote, suggest
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.nodes import Items, Node, Pairs, Text, is_number, plain_number
from lexiconia.etl.extract.sheets.columns import LETTER, ROLES, SCORE, could_be_letters
from lexiconia.etl.keys import Shape, holds, holds_letters

# YAML takes the A:9 of {A:9} for a key without a value.
_UNSPACED_PAIR = re.compile("(.*?)[:：](.*)", re.DOTALL)


def read_tree(root: Node, shape: Shape, draft: Draft) -> None:
    """Add all that a YAML or JSON file says to the draft."""
    if not isinstance(root, Pairs):
        message = f"expected lines of the form 'key: value', found {_kind(root)}"
        hint = f"write, for example, {shape['examples'][0]}"
        raise UnreadableError(Code.WRONG_SHAPE, root.place, message, hint)
    if "scores" in shape["properties"]:
        # The legacy form has its groups at the top.
        keys = [key.value.lower() if isinstance(key, Text) else "" for key, _ in root.pairs]
        letters_first = any(_is_letter_first(*pair) for pair in _named(root))
        is_group = [
            key not in shape["properties"]
            and (not key[:1].isalpha() or (letters_first and could_be_letters(key)))
            for key in keys
        ]
        _read_groups(Pairs(list(compress(root.pairs, is_group)), root.place), draft)
        root = Pairs(
            [p for p, group in zip(root.pairs, is_group, strict=True) if not group], root.place
        )
    _read(root, shape, "", draft)


def _is_letter_first(key: Text, value: Node) -> bool:
    """`A: 1`, as in a map that is already one-to-one."""
    return could_be_letters(key.value) and isinstance(value, Text) and is_number(value.value)


def _read_groups(groups: Pairs, draft: Draft) -> None:
    letters_first = any(_is_letter_first(*pair) for pair in _named(groups))
    for key, value in groups.pairs:
        if not isinstance(key, Text):
            _wrong_shape(key, "a score", draft)
        elif letters_first and isinstance(value, Text) and not is_number(key.value):
            draft.add_group(value, draft.split_letters(key), repeats_allowed=True)
        else:
            lone = [value.value.strip()] if isinstance(value, Text) else []
            draft.add_group(key, _letters(value, draft), lone)


def _read(node: Node, shape: Shape, key: str, draft: Draft, item: Text | None = None) -> None:
    if isinstance(node, Text) and not node.value and item is None:
        return
    draft.stated.add(key)
    if holds(shape, "object"):
        if not isinstance(node, Pairs):
            _wrong_shape(node, f"'name: value' pairs under '{key}'", draft)
        elif key == "scores":
            _read_groups(node, draft)
        elif "properties" in shape:
            _read_section(node, shape, key, draft)
        else:
            _read_entries(node, shape["additionalProperties"], key, draft)
    elif item is not None and isinstance(node, Items) and holds(shape, "array"):
        joined = " ".join(text.value for text in _texts(node, "a tile", draft))
        draft.add_setting(key, Text(joined, node.place), item)
    elif holds_letters(shape) and item is None:
        for letter in _letters(node, draft):
            draft.add_setting(key, letter)
    elif holds(shape, "array") and item is None:
        for text in _texts(node, f"a text in '{key}'", draft):
            draft.add_setting(key, _trimmed(text, shape["items"]))
    elif not isinstance(node, Text):
        _wrong_shape(node, f"a single value for '{key}'", draft)
    elif key == "counts" and item is not None:
        draft.add_count(draft.mend(item), node)
    elif holds(shape, "integer"):
        draft.add_setting(key, Text(plain_number(node.value), node.place), item)
    else:
        draft.add_setting(key, _trimmed(node, shape), item)


def _trimmed(text: Text, shape: Shape) -> Text:
    """YAML's block style ends a text with a line end, which is no part of a value of fixed form."""
    has_fixed_form = "pattern" in shape or "enum" in shape
    return text._replace(value=text.value.rstrip("\n")) if has_fixed_form else text


def _read_section(section: Pairs, shape: Shape, path: str, draft: Draft) -> None:
    """A mapping whose keys the schema names."""
    known, seen = shape["properties"], dict[str, Text]()
    written = {key.value.lower() for key, _ in section.pairs if isinstance(key, Text)}
    for key, value in section.pairs:
        if not isinstance(key, Text):
            _wrong_shape(key, "a key", draft)
            continue
        name, width = key.value.lower(), len(key.value)
        if name not in known:
            meant, hint = _meant_key(name, known)
            message = f"unknown key {quote(key.value)}"
            draft.report.error(Code.UNKNOWN_KEY, key.place, message, hint, width=width)
            # Reading on as if it were spelt right keeps one slip from causing other faults.
            if meant is None or meant in written or not _fits(value, known[meant]):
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
    empty = {key.value.lower() for key, value in _named(section) if _is_empty(value)}
    for name in shape.get("required", ()):
        if name not in seen or name in empty:
            hint = f"add '{name}': {known[name]['description']}"
            draft.report.error(Code.MISSING_KEY, section.place, f"'{name}' is missing", hint)


def _meant_key(name: str, known: dict[str, Shape]) -> tuple[str | None, str]:
    for section, shape in known.items():
        if name in shape.get("properties", ()) and name not in ROLES:
            return None, f"it belongs under '{section}'"
    meant = (
        "scores"
        if "scores" in known and ROLES.get(name) in (SCORE, LETTER)
        else suggest(name, known)
    )
    return meant, f"did you mean '{meant}'?" if meant else f"the keys here are {', '.join(known)}"


def _read_entries(entries: Pairs, shape: Shape, key: str, draft: Draft) -> None:
    """A mapping whose keys are the author's: letters, or words."""
    for item, value in entries.pairs:
        if isinstance(item, Text):
            draft.check_length(item)
            pair = _UNSPACED_PAIR.fullmatch(item.value)
            if pair and isinstance(value, Text) and not value.value:
                name, text = pair.groups()
                value = Text(text, item.place._replace(column=item.place.column + len(name) + 1))
                item = Text(name, item.place)
            _read(value, shape, key, draft, item)
        else:
            _wrong_shape(item, "a key", draft)


def _named(section: Pairs) -> list[tuple[Text, Node]]:
    return [(key, value) for key, value in section.pairs if isinstance(key, Text)]


def _is_empty(node: Node) -> bool:
    if isinstance(node, Text):
        return not node.value
    return not (node.items if isinstance(node, Items) else node.pairs)


def _fits(node: Node, shape: Shape) -> bool:
    return isinstance(node, Pairs) == holds(shape, "object")


def _letters(node: Node, draft: Draft) -> list[Text]:
    texts = _texts(node, "a letter", draft)
    return [letter for text in texts for letter in draft.split_letters(text)]


def _texts(node: Node, expected: str, draft: Draft) -> list[Text]:
    texts = []
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Text):
            texts.append(item)
        else:
            _wrong_shape(item, expected, draft)
    return texts


def _wrong_shape(node: Node, expected: str, draft: Draft) -> None:
    hint = "check the brackets, colons and indentation; quote a text that contains ': '"
    draft.report.error(
        Code.WRONG_SHAPE, node.place, f"expected {expected}, found {_kind(node)}", hint
    )


def _kind(node: Node) -> str:
    if isinstance(node, Text):
        return f"the text {quote(node.value)}"
    return "a list" if isinstance(node, Items) else "a mapping"
