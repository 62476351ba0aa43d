"""What each key of a mapping is used for: scores, a language, a wrapper, a setting, or nothing."""

from dataclasses import dataclass, field

from lexiconia.etl.extract.draft import Label
from lexiconia.etl.extract.headings import LONGEST_TAG, ROLES_BY_PRECEDENCE, SHORTEST_TAG, heading
from lexiconia.etl.extract.letter_text import LONGEST_TILE, could_be_letters
from lexiconia.etl.extract.nodes import Items, Node, Pair, Pairs, Text
from lexiconia.etl.extract.number_text import is_number
from lexiconia.etl.extract.trees import records
from lexiconia.etl.extract.trees.groups import is_letter_first, is_score_first
from lexiconia.etl.extract.trees.settings import meant_key
from lexiconia.etl.frames import Kind
from lexiconia.etl.keys import shape_of
from lexiconia.etl.reference.names import language_named
from lexiconia.etl.reference.words import Role, as_one_word, means, words_of
from lexiconia.spelling import tags


@dataclass
class Uses:
    """The pairs of one mapping, sorted by what they are."""

    groups: list[Pair] = field(default_factory=list)  # 1: [A, E] or A: 1
    records: list[Pair] = field(default_factory=list)  # A: {points: 1}
    languages: list[Pair] = field(default_factory=list)  # en: ...
    wrappers: list[Pair] = field(default_factory=list)  # scores: ... or letterValues: ...
    settings: list[Pair] = field(default_factory=list)  # One of our other keys.
    others: list[Pair] = field(default_factory=list)

    @classmethod
    def of(cls, pairs: list[Pair]) -> "Uses":
        """Sort these pairs."""
        uses = cls()
        for key, value in pairs:
            uses._list_for(key, value).append((key, value))
        strays = uses._short_keys_that_are_no_letters()
        uses.groups = [(key, value) for key, value in uses.groups if key not in strays]
        uses.others += [(key, value) for key, value in pairs if key in strays]
        return uses

    @property
    def has_more_than_groups(self) -> bool:
        """Whether any key holds records, a language or a wrapped table."""
        return bool(self.records or self.languages or self.wrappers)

    def _list_for(self, key: Text, value: Node) -> list[Pair]:
        name = key.value.lower()
        if name == "scores" or (name == "alphabet" and holds_values(value)):
            return self.wrappers
        if name in shape_of(Kind.TABLE)["properties"]:
            return self.settings
        if is_number(name) or is_letter_first(key, value):
            return self.groups
        if records.is_letter_record(key, value):
            return self.records
        if (holds_values(value) or _holds_settings(value)) and language_of(key):
            return self.languages
        if holds_values(value) and misspelt_key(key, value) in (None, "scores"):
            return self.wrappers
        # A faulty score or letter stays among the groups, where validation will name it.
        is_a_word = any(len(word) > LONGEST_TILE for word in words_of(name))
        could_be_one = could_be_letters(name) or not name[:1].isalpha()
        return self.groups if could_be_one and not is_a_word else self.others

    def _short_keys_that_are_no_letters(self) -> set[Text]:
        """Beside a table `id: 5` is another program's key; in a map of letters, maybe a tile."""
        short = [(key, value) for key, value in self.groups if key.value[:1].isalpha()]
        if not any(is_letter_first(*pair) for pair in short):
            return {key for key, _ in short}
        lower_case = {key for key, _ in short if key.value.islower()}
        if self.has_more_than_groups:
            return lower_case
        if any(is_score_first(*pair) for pair in self.groups):
            return {key for key in lower_case if len(key.value) > 1}
        return set()


def as_one_mapping(node: Node) -> Node:
    """A list such as `- 1: [A, E]`, with one pair in each item, as the mapping that it means."""
    items = node.items if isinstance(node, Items) else []
    pairs = [item.pairs[0] for item in items if isinstance(item, Pairs) and len(item.pairs) == 1]
    return Pairs(pairs, node.place) if items and len(pairs) == len(items) else node


def is_a_letter_map(node: Node) -> bool:
    """Whether most of a mapping is such as `A: 1`."""
    pairs = node.named if isinstance(node, Pairs) else []
    return 2 * sum(is_letter_first(*pair) for pair in pairs) > len(pairs)


def holds_groups(node: Node) -> bool:
    """Whether a mapping is meant as groups and nothing else, however faulty some of them are."""
    if not isinstance(node, Pairs) or not any(_is_a_group(*pair) for pair in node.named):
        return False
    return not any(
        key.value.lower() in shape_of(Kind.TABLE)["properties"]
        or (not is_number(key.value) and holds_values(value))
        or records.is_letter_record(key, value)
        for key, value in node.named
    )


def holds_values(node: Node) -> bool:
    """Whether letters with numbers stand in this node, or anywhere under it."""
    node = as_one_mapping(node)
    if isinstance(node, Text):
        return False
    if is_a_letter_map(node) or records.as_section(node) or records.as_rows(node):
        return True
    if isinstance(node, Items):
        return all(map(stated_label, node.items)) and any(map(holds_values, node.items))
    return any(
        is_score_first(key, value) or records.is_letter_record(key, value) or holds_values(value)
        for key, value in node.named
    )


def role_of(key: Text) -> Role | None:
    """A key is often a phrase, such as `defaultTileValues`, so any one word of it decides."""
    if key.value.lower() == "alphabet":
        return Role.LETTER
    words = words_of(key.value)
    named = (role for role in ROLES_BY_PRECEDENCE if any(means(word, role) for word in words))
    return next(named, None)


def language_of(text: Text) -> str:
    """The tag that a key or value names, or the empty text."""
    tag = tags.from_text(text.value)
    # A tag of two letters, or of an edition, need not be one that is known here.
    may_be_unknown = len(tag) == SHORTEST_TAG or "-x-" in tag
    is_tag = may_be_unknown and tags.is_well_formed(tag) and text.value.islower()
    return heading(text.value).language or language_named(text.value) or (tag if is_tag else "")


def stated_label(node: Node) -> Label | None:
    """The language that a mapping states for itself, as with `locale: hu`."""
    for key, value in node.named if isinstance(node, Pairs) else ():
        names_it = key.value == "code" or means(as_one_word(key.value), Role.LANGUAGE)
        if names_it and isinstance(value, Text) and (tag := language_of(value)):
            return Label(tag, value)
    return None


def named_label(mapping: Pairs) -> Label | None:
    """The language that another program's table is called after, as with `name: English`."""
    for key, value in mapping.named:
        is_the_name = key.value.lower() == "name"
        if is_the_name and isinstance(value, Text) and len(value.value) > LONGEST_TAG:
            tag = language_named(value.value)
            return Label(tag, value) if tag else None
    return None


def misspelt_key(key: Text, value: Node) -> str | None:
    """The key of ours that a key over letters and numbers is a slip for, as `cuonts` is."""
    if role_of(key) or not holds_groups(value):
        return None
    return meant_key(key.value.lower(), shape_of(Kind.TABLE))


def _is_a_group(key: Text, value: Node) -> bool:
    return is_number(key.value) or is_letter_first(key, value)


def _holds_settings(node: Node) -> bool:
    names = {key.value.lower() for key, _ in node.named} if isinstance(node, Pairs) else set()
    return not names.isdisjoint(shape_of(Kind.TABLE)["properties"])
