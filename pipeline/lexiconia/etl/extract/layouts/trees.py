"""Tables in the YAML or JSON of other programs: maps, records, wrappers and keys for languages."""

from difflib import get_close_matches
from enum import Enum, auto

from lexiconia.errors import quote, quote_few
from lexiconia.etl.cell_text import could_be_letters, could_be_letters_or_blank, is_number, pieces
from lexiconia.etl.diagnostics import Code, Text, UnreadableError
from lexiconia.etl.extract import declared
from lexiconia.etl.extract.draft import Draft, FileDrafts, Label
from lexiconia.etl.extract.layouts import records
from lexiconia.etl.extract.layouts.headings import (
    LONGEST_TAG,
    heading,
    language_of_key,
    role_of_key,
)
from lexiconia.etl.extract.layouts.sections import divide
from lexiconia.etl.extract.layouts.sheets import read_sections, read_sheet
from lexiconia.etl.extract.nodes import Items, Node, Pair, Pairs, filled, joined, texts_in
from lexiconia.etl.frames import Kind
from lexiconia.etl.reference.alphabets import is_a_digraph
from lexiconia.etl.reference.header_words import Role, as_one_word, means
from lexiconia.etl.reference.language_names import language_named
from lexiconia.etl.settings import KEYS_OF_VALUES, holds_letters, shape_of

_KEYS_NAMED = 5
# At this similarity `speling` and `cuonts` are typos, and `comments` and `cases` are not.
_LIKENESS_OF_A_SLIP = 0.8


class _Use(Enum):
    """What a key of a mapping is for."""

    GROUP = auto()  # 1: [A, E] or A: 1
    RECORD = auto()  # A: {points: 1}
    LANGUAGE = auto()  # en: ...
    WRAPPER = auto()  # scores: ... or letterValues: ...
    SETTING = auto()  # One of our other keys.
    OTHER = auto()


def read_tree(node: Node, drafts: FileDrafts, label: Label | None = None) -> None:
    """Read all that a node holds. `label` is the language of the key that it stands under."""
    node = _as_one_mapping(node)
    if section := records.as_section(node):
        read_sections(divide(section, label.tag if label else drafts.language), drafts, label)
    elif rows := records.as_rows(node):
        read_sheet(rows, drafts, label)
    elif isinstance(node, Pairs):
        _read_mapping(node, drafts, label)
    elif isinstance(node, Items) and node.items and all(map(_stated_label, node.items)):
        for item in node.items:
            read_tree(item, drafts, _stated_label(item))
    else:
        # This raises the error that names the expected shape.
        declared.read_document(node, drafts.of(label))


def _read_mapping(mapping: Pairs, drafts: FileDrafts, label: Label | None) -> None:
    uses = _uses(mapping.pairs)
    has_scores = uses[_Use.GROUP] or any(k.value.lower() == "scores" for k, _ in uses[_Use.WRAPPER])
    is_our_form = bool(has_scores or not (uses[_Use.WRAPPER] or uses[_Use.RECORD]))
    has_a_name = bool(label or drafts.language)
    if stated := _stated_label(mapping):
        # In our own form `language` is not a label. It is a setting, which validation compares with
        # the table's name.
        is_ours = any(value is stated.text for _, value in uses[_Use.SETTING])
        if not (is_ours and is_our_form and has_a_name and stated.text.value == stated.tag):
            label = stated
            uses = _uses([pair for pair in mapping.pairs if pair[1] is not stated.text])
    elif not label and not (is_our_form and has_a_name):
        label = _named_label(mapping)
    draft = drafts.of(label)

    for key, value in uses[_Use.LANGUAGE]:
        read_tree(value, drafts, Label(language_of_key(key.value), key))
    _read_groups(uses[_Use.GROUP], draft)
    if uses[_Use.RECORD]:
        section = records.of_letter_records(uses[_Use.RECORD])
        read_sections(divide(section, label.tag if label else drafts.language), drafts, label)
    counts = _maps_of_counts(uses[_Use.WRAPPER])
    wrappers = [pair for pair in uses[_Use.WRAPPER] if pair not in counts]
    chosen = _holders_of_scores(
        wrappers, draft, has_table=bool(uses[_Use.GROUP] or uses[_Use.RECORD])
    )
    for _, value in chosen:
        _read_scores(value, drafts, label)

    strangers = uses[_Use.OTHER] + [pair for pair in wrappers if pair not in chosen]
    if strangers or not is_our_form:  # Another program may mean something else by one of our keys.
        strangers += [pair for pair in uses[_Use.SETTING] if not _fits_our_key(*pair)]
    settings = [pair for pair in uses[_Use.SETTING] if pair not in strangers]
    settings += [(key._replace(value="counts"), value) for key, value in counts]
    declared.read_document(Pairs(settings, mapping.place), draft)
    _report_strangers(strangers, draft, is_our_form=is_our_form)


def _uses(pairs: list[Pair]) -> dict[_Use, list[Pair]]:
    """The pairs of a mapping, grouped by what each key is for."""
    uses: dict[_Use, list[Pair]] = {use: [] for use in _Use}
    for pair in pairs:
        uses[_use_of(*pair)].append(pair)
    # `id: 5` may be a tile in a plain map of letters, but not beside a table of another form.
    words = [(key, value) for key, value in uses[_Use.GROUP] if key.value[:1].isalpha()]
    if any(_is_letter_first(*pair) for pair in words):
        is_wrapped = uses[_Use.RECORD] or uses[_Use.LANGUAGE] or uses[_Use.WRAPPER]
        is_grouped = any(_is_score_first(*pair) for pair in pairs)
        words = [
            (key, value)
            for key, value in words
            if key.value.islower() and (is_wrapped or (is_grouped and len(key.value) > 1))
        ]
    uses[_Use.GROUP] = [pair for pair in uses[_Use.GROUP] if pair not in words]
    uses[_Use.OTHER] += words
    return uses


def _use_of(key: Text, value: Node) -> _Use:
    name, our_keys = key.value.lower(), shape_of(Kind.TABLE)["properties"]
    if name == "scores" or (name == "alphabet" and _holds_values(value)):
        return _Use.WRAPPER
    if name in our_keys:
        return _Use.SETTING
    if is_number(name) or _is_letter_first(key, value):
        return _Use.GROUP
    if records.is_letter_record(key, value):
        return _Use.RECORD
    has_our_keys = any(inner.value.lower() in our_keys for inner, _ in _pairs_of(value))
    if (has_our_keys or _holds_values(value)) and language_of_key(key.value):
        return _Use.LANGUAGE
    if _holds_values(value) and (
        role_of_key(key.value) or _meant_key(key, value) in (None, "scores")
    ):
        return _Use.WRAPPER
    # A faulty score or letter stays among the groups, where validation will name it.
    return _Use.GROUP if could_be_letters(name) or not any(map(str.isalpha, name)) else _Use.OTHER


def _read_groups(pairs: list[Pair], draft: Draft) -> None:
    """Add pairs such as `A: 1`, `1: {A: 9, E: 12}` with counts, or `1: [A, E]`."""
    is_a_map = any(_is_letter_first(*pair) for pair in pairs)
    grouped = []
    for key, value in pairs:
        if is_a_map and isinstance(value, Text) and not is_number(key.value):
            draft.add_group(value, draft.read_letters(key) if key.value.strip() else [key])
        elif isinstance(value, Pairs) and _holds_only_letters(value):
            counted = [(draft.mend(letter), texts_in(count)[0]) for letter, count in value.pairs]
            draft.add_group(key, [letter for letter, _ in counted])
            for letter, count in counted:
                draft.add_count(letter, count)
        else:
            grouped.append((key, value))
    declared.read_groups(grouped, draft)


def _read_scores(node: Node, drafts: FileDrafts, label: Label | None) -> None:
    """Read the value of a wrapper such as `scores`. Among groups, every key is taken as a group."""
    uses = {_use_of(*pair) for pair in _pairs_of(node)}
    is_groups = _Use.GROUP in uses and uses <= {_Use.GROUP, _Use.OTHER}
    if is_groups or (isinstance(node, Pairs) and not _holds_values(node)):
        _read_groups(_pairs_of(node), drafts.of(label))
    elif _holds_values(node):
        read_tree(node, drafts, label)
    else:
        declared.read_document(
            Pairs([(Text("scores", node.place), node)], node.place), drafts.of(label)
        )


def _maps_of_counts(wrappers: list[Pair]) -> list[Pair]:
    """The wrappers that hold counts. `tiles` is one of them if another key names the scores."""
    has_scores = any(role_of_key(key.value) == Role.SCORE for key, _ in wrappers)
    return [
        (key, value)
        for key, value in wrappers
        if _is_a_letter_map(value)
        and (role_of_key(key.value) == Role.COUNT or (has_scores and key.value.lower() == "tiles"))
    ]


def _holders_of_scores(wrappers: list[Pair], draft: Draft, *, has_table: bool) -> list[Pair]:
    """The wrapper with the scores, chosen by its name or as the only one. A tie is an error."""

    def rank(key: Text) -> tuple[bool, bool, bool]:
        role = role_of_key(key.value)
        # True for letterScores, but not for bonusScores.
        is_just_that = heading(key.value).role == role
        return role == Role.SCORE, role is not None, role is not None and is_just_that

    best = [(key, value) for key, value in wrappers if key.value.lower() == "scores"]
    if not best and not has_table:
        possible = [
            (key, value)
            for key, value in wrappers
            if not (role_of_key(key.value) == Role.OTHER and _is_a_letter_map(value))
        ]
        highest = max((rank(key) for key, _ in possible), default=None)
        best = [(key, value) for key, value in possible if rank(key) == highest]
    if len(best) > 1:
        (first, _), (second, _), *_ = best
        message = f"both {quote(first.value)} and {quote(second.value)} could hold the scores"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, second, message, "keep one, named 'scores'")
    for key, value in best:
        if not role_of_key(key.value) and _meant_key(key, value):
            _report_slip(key, "scores", draft)
        elif not role_of_key(key.value) and _is_a_letter_map(value):
            message = f"the numbers under {quote(key.value)} are taken as the scores"
            draft.report.warning(Code.ASSUMED_COLUMN, key, message, "name the key 'scores'")
    return best


def _report_strangers(strangers: list[Pair], draft: Draft, *, is_our_form: bool) -> None:
    """Report unknown keys: a doubt for each likely typo, and one warning for all the others."""
    keys = []
    for key, value in strangers:
        meant = _meant_key(key, value)
        if meant and (is_our_form or meant.partition(".")[0] in KEYS_OF_VALUES):
            _report_slip(key, meant, draft)
            continue
        changes_a_parent = "extends" in draft.stated and _holds_only_letters(value)
        if changes_a_parent or (is_our_form and _is_a_lost_group(value, draft)):
            message = f"the letters under the unknown key {quote(key.value)} were not read"
            hint = declared.advice_on_key(None, shape_of(Kind.TABLE))
            draft.report.doubt(Code.UNKNOWN_KEY, key, message, hint)
            continue
        keys.append(key)
        if role_of_key(key.value) != Role.OTHER:
            _leave_unread(key, value, draft)
    if keys:
        keys.sort(key=lambda key: key.place)
        names = quote_few((key.value for key in keys), _KEYS_NAMED)
        message = f"the key {names} was" if len(keys) == 1 else f"the keys {names} were"
        hint = f"remove them; or, if another program needs them, add 'allow: [{Code.UNKNOWN_KEY}]'"
        draft.report.warning(Code.UNKNOWN_KEY, keys[0], f"{message} not read", hint)


def _is_a_lost_group(value: Node, draft: Draft) -> bool:
    """Whether a value may hold a tile of several letters that has no score, as `five: [CH]` does.

    Validation finds a lost single letter in the unread text.
    """
    if not (draft.groups and _holds_only_letters(value)):
        return False
    is_a_list, scored = isinstance(value, Items), set(map(str.casefold, draft.letters))

    def may_be_a_tile(text: str) -> bool:
        if text.islower():  # `option: on` and `tags: [new]` are no tiles.
            return is_a_list and is_a_digraph(text)
        return is_a_digraph(text) or (is_a_list and text.isupper() and len(text) > 1)

    written = (text for found in texts_in(value) for text in pieces(found.value))
    return any(may_be_a_tile(text) for text in written if text.casefold() not in scored)


def _leave_unread(key: Text, value: Node, draft: Draft) -> None:
    """Hand on the content of an unknown key as unread text, each letter with its number."""
    for inner, its_value in _pairs_of(value):
        # The key is included, so that `start: {x: 7}` does not look like the row `x 7`.
        if _is_letter_first(inner, its_value):
            draft.leave_unread(joined([key, inner, *texts_in(its_value)]))
        elif _is_score_first(inner, its_value):
            draft.leave_unread(joined([inner, *texts_in(its_value)]))
        else:
            _leave_unread(inner, its_value, draft)
    if not isinstance(value, Pairs) and (texts := filled(texts_in(value))):
        draft.leave_unread(joined(texts if _holds_only_letters(value) else [key, *texts]))


def _report_slip(key: Text, meant: str, draft: Draft) -> None:
    shape = shape_of(Kind.TABLE)
    message, hint = f"unknown key {quote(key.value)}", declared.advice_on_key(meant, shape)
    if meant == key.value.lower():
        message = f"the value of {quote(key.value)} is not of the form that is read"
        hint = shape["properties"][meant]["description"].removesuffix(".")
    draft.report.doubt(Code.UNKNOWN_KEY, key, message, hint)


def _meant_key(key: Text, value: Node) -> str | None:
    """The key of ours that this one is probably a typo for, by its name and its type of value."""
    name, shape = key.value.lower(), shape_of(Kind.TABLE)
    if name in shape["properties"] or name in ("sources", "languages", "names"):
        return name if name in KEYS_OF_VALUES else None
    if not heading(name).role and (misplaced := declared.misplaced_key(name, shape)):
        return misplaced
    fitting = [ours for ours, its in shape["properties"].items() if declared.fits(value, its)]
    return next(iter(get_close_matches(name, fitting, 1, _LIKENESS_OF_A_SLIP)), None)


def _fits_our_key(key: Text, value: Node) -> bool:
    shape = shape_of(Kind.TABLE)["properties"][key.value.lower()]
    is_empty = not any(text.value for text in texts_in(value))
    has_letters = _holds_only_letters(value) or not holds_letters(shape)
    return is_empty or (declared.fits(value, shape) and has_letters)


def _stated_label(node: Node) -> Label | None:
    """The language that a mapping states for itself, as with `locale: hu`."""
    for key, value in _pairs_of(node):
        names_it = key.value == "code" or means(as_one_word(key.value), Role.LANGUAGE)
        if names_it and isinstance(value, Text) and (tag := language_of_key(value.value)):
            return Label(tag, value)
    return None


def _named_label(mapping: Pairs) -> Label | None:
    """The language that another program's table is called after, as with `name: English`."""
    for key, value in mapping.pairs:
        is_a_name = isinstance(value, Text) and len(value.value) > LONGEST_TAG
        if key.value.lower() == "name" and is_a_name and isinstance(value, Text):
            return Label(tag, value) if (tag := language_named(value.value)) else None
    return None


def _as_one_mapping(node: Node) -> Node:
    """A list such as `- 1: [A, E]`, with one pair in each item, as the mapping that it means."""
    items = node.items if isinstance(node, Items) else []
    pairs = [pair for item in items for pair in _pairs_of(item) if len(_pairs_of(item)) == 1]
    return Pairs(pairs, node.place) if items and len(pairs) == len(items) else node


def _pairs_of(node: Node) -> list[Pair]:
    return node.pairs if isinstance(node, Pairs) else []


def _is_letter_first(key: Text, value: Node) -> bool:
    return could_be_letters_or_blank(key.value) and records.is_a_number(value)


def _is_score_first(key: Text, value: Node) -> bool:
    return is_number(key.value) and _holds_only_letters(value)


def _is_a_letter_map(node: Node) -> bool:
    return 2 * sum(_is_letter_first(*pair) for pair in _pairs_of(node)) > len(_pairs_of(node))


def _holds_only_letters(node: Node) -> bool:
    """Whether a value is letters: in one text, in a list, or each with its count."""
    if isinstance(node, Pairs):
        return bool(node.pairs) and all(_is_letter_first(*pair) for pair in node.pairs)
    items = node.items if isinstance(node, Items) else [node]
    return bool(items) and all(isinstance(x, Text) and could_be_letters(x.value) for x in items)


def _holds_values(node: Node) -> bool:
    """Whether letters with numbers stand in this node, or anywhere under it."""
    node = _as_one_mapping(node)
    if _is_a_letter_map(node) or records.as_section(node) or records.as_rows(node):
        return True
    if isinstance(node, Items):
        return all(map(_stated_label, node.items)) and any(map(_holds_values, node.items))
    return any(
        _is_score_first(key, value) or records.is_letter_record(key, value) or _holds_values(value)
        for key, value in _pairs_of(node)
    )
