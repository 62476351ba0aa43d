"""Letters with their scores in YAML or JSON: `1: [A, E]`, or the other way round, `A: 1`."""

from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.letter_text import (
    could_be_letters,
    could_be_letters_or_blank,
    without_counts,
)
from lexiconia.etl.extract.nodes import Items, Node, Pair, Pairs, Text
from lexiconia.etl.extract.number_text import is_number
from lexiconia.etl.extract.trees.settings import letters_in, wrong_shape


def is_letter_first(key: Text, value: Node) -> bool:
    """Whether a pair is such as `A: 1`."""
    is_tile = could_be_letters_or_blank(key.value)
    return is_tile and isinstance(value, Text) and is_number(value.value)


def is_score_first(key: Text, value: Node) -> bool:
    """Whether a pair is such as `1: [A, E]`, or `1: {A: 9, E: 12}` with counts."""
    return is_number(key.value) and holds_only_letters(value)


def holds_only_letters(node: Node) -> bool:
    """Whether a value is letters: in one text, in a list, or each with its count."""
    if isinstance(node, Pairs):
        return bool(node.named) and all(is_letter_first(*pair) for pair in node.named)
    items = node.items if isinstance(node, Items) else [node]
    return bool(items) and all(
        isinstance(item, Text) and could_be_letters(without_counts(item.value)) for item in items
    )


def read_groups(pairs: list[Pair], draft: Draft) -> None:
    """Add each pair to the draft as a group."""
    letters_first = any(is_letter_first(*pair) for pair in pairs)
    for key, value in pairs:
        if letters_first and isinstance(value, Text) and not is_number(key.value):
            letters = draft.read_letters(key) if key.value.strip() else [key]
            draft.add_group(value, letters, [key.value.strip()], repeats_allowed=True)
        elif isinstance(value, Pairs) and holds_only_letters(value):
            _read_counted(key, value, draft)
        else:
            lone = [value.value.strip()] if isinstance(value, Text) else []
            draft.add_group(key, letters_in(value, draft), lone)


def read_scores(node: Node, draft: Draft) -> None:
    """Add all that stands under a key for scores, however little it looks like groups."""
    if isinstance(node, Pairs):
        for key, _ in node.pairs:
            if not isinstance(key, Text):
                wrong_shape(key, "a score", draft)
        read_groups(node.named, draft)
    elif not isinstance(node, Text) or node.value:
        wrong_shape(node, "'name: value' pairs under 'scores'", draft)


def _read_counted(score: Text, counts: Pairs, draft: Draft) -> None:
    letters = []
    for letter, count in counts.named:
        assert isinstance(count, Text)  # holds_only_letters has seen to that.
        letters.append(draft.mend(letter))
        draft.add_count(letters[-1], count)
    draft.add_group(score, letters)
