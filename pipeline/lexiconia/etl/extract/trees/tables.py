"""Reading the tables in a YAML or JSON file, in our own form or in another program's."""

from lexiconia.errors import first_few, quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft, Label
from lexiconia.etl.extract.headings import heading
from lexiconia.etl.extract.nodes import Items, Node, Pair, Pairs, Text, texts_in
from lexiconia.etl.extract.reading import Reading
from lexiconia.etl.extract.sheets.sections import Section, divide
from lexiconia.etl.extract.sheets.tables import read_sections, read_sheet
from lexiconia.etl.extract.trees import records, settings
from lexiconia.etl.extract.trees.groups import holds_only_letters, read_groups, read_scores
from lexiconia.etl.extract.trees.uses import (
    Uses,
    as_one_mapping,
    holds_groups,
    holds_values,
    is_a_letter_map,
    language_of,
    misspelt_key,
    named_label,
    role_of,
    stated_label,
)
from lexiconia.etl.frames import Kind
from lexiconia.etl.keys import holds_letters, shape_of
from lexiconia.etl.reference.words import Role

_KEYS_NAMED = 5
_MOST_STRANGERS = 2  # A file with more unknown keys is another program's, and they are no slips.


def read_tables(node: Node, reading: Reading, label: Label | None = None) -> None:
    """Read all that a node holds. `label` is the language of the key that it stands under."""
    node = as_one_mapping(node)
    if section := records.as_section(node):
        _read_records(section, node.items if isinstance(node, Items) else [node], reading, label)
    elif rows := records.as_rows(node):
        read_sheet(rows, reading, label)
    elif isinstance(node, Pairs):
        _read_mapping(node, reading, label)
    elif isinstance(node, Items) and node.items and all(map(stated_label, node.items)):
        for item in node.items:
            read_tables(item, reading, stated_label(item))
    else:
        raise settings.not_a_mapping(node, shape_of(Kind.TABLE))


def _read_records(
    section: Section, nodes: list[Node], reading: Reading, label: Label | None
) -> None:
    # The section has the names of the fields only once, and a list of letters as one cell.
    for name, value in (pair for node in nodes if isinstance(node, Pairs) for pair in node.named):
        reading.ledger.settle(name)
        if isinstance(value, Items) and records.as_cell(value) is not None:
            reading.ledger.settle(*texts_in(value))
    reading.ledger.enter(cell for row in section.body for cell in row)
    read_sections(divide(section, label.tag if label else reading.language), reading, label)


def _read_mapping(mapping: Pairs, reading: Reading, label: Label | None) -> None:
    uses = Uses.of(mapping.named)
    is_ours = _is_our_form(uses)
    if stated := stated_label(mapping):
        stating_key = next(key for key, value in mapping.named if value is stated.text)
        pair = stating_key, stated.text
        # Our own key `language` is a setting, which validation holds against the table's name.
        is_a_setting = is_ours and pair in uses.settings and (label or reading.language)
        if not is_a_setting or stated.text.value.lower() != stated.tag.lower():
            label, uses = stated, Uses.of([other for other in mapping.named if other != pair])
            reading.ledger.settle(stating_key)
    elif not is_ours and not label:
        label = named_label(mapping)
    draft = reading.draft(label)
    for odd_key, _ in mapping.pairs:
        if not isinstance(odd_key, Text):
            settings.wrong_shape(odd_key, "a score", draft)

    for key, value in uses.languages:
        reading.ledger.settle(key)
        read_tables(value, reading, Label(language_of(key), key))
    read_groups(uses.groups, draft)
    if uses.records:
        fields = [value for _, value in uses.records]
        _read_records(records.of_letter_records(uses.records), fields, reading, label)
    counts = _maps_of_counts(uses.wrappers)
    wrappers = [pair for pair in uses.wrappers if pair not in counts]
    chosen = _read_wrappers(wrappers, reading, label, has_table=bool(uses.groups or uses.records))
    others = uses.others + [pair for pair in wrappers if pair not in chosen]

    ours = [pair for pair in uses.settings if is_ours or _fits_our_key(*pair)]
    ours += [pair for pair in others if is_ours and _is_a_slip(*pair)]
    renamed = [(key._replace(value="counts"), value) for key, value in counts]
    settings.read_settings(Pairs([*ours, *renamed], mapping.place), shape_of(Kind.TABLE), draft)
    read = {key for key, _ in ours}
    strangers = [(key, value) for key, value in uses.settings + others if key not in read]
    _report_strangers(strangers, draft)


def _maps_of_counts(wrappers: list[Pair]) -> list[Pair]:
    """The maps under a key for counts. Beside a key for scores, `tiles` is one."""
    has_scores = any(role_of(key) == Role.SCORE for key, _ in wrappers)
    return [
        (key, value)
        for key, value in wrappers
        if is_a_letter_map(value)
        and (role_of(key) == Role.COUNT or (has_scores and key.value.lower() == "tiles"))
    ]


def _is_our_form(uses: Uses) -> bool:
    """Whether the mapping is written for Lexiconia, so that an unknown key may be a slip."""
    has_scores = bool(uses.groups) or any(key.value.lower() == "scores" for key, _ in uses.wrappers)
    strangers = [pair for pair in uses.others if not _is_a_slip(*pair)]
    is_wrapped = bool(uses.wrappers or uses.records)
    return (has_scores or not is_wrapped) and len(strangers) <= _MOST_STRANGERS


def _is_a_slip(key: Text, value: Node) -> bool:
    """Whether an unknown key is one of ours misspelt, or stands over letters as a score should."""
    if settings.meant_key(key.value.lower(), shape_of(Kind.TABLE)) not in (None, "scores"):
        return True
    is_a_list_of_letters = holds_only_letters(value) and not isinstance(value, Pairs)
    return is_a_list_of_letters and not any(text.value.islower() for text in texts_in(value))


def _fits_our_key(key: Text, value: Node) -> bool:
    """Another program may have a key of the same name as ours, with another kind of value."""
    shape = shape_of(Kind.TABLE)["properties"][key.value.lower()]
    return settings.fits(value, shape) and (holds_only_letters(value) or not holds_letters(shape))


def _read_wrappers(
    wrappers: list[Pair], reading: Reading, label: Label | None, *, has_table: bool
) -> list[Pair]:
    """Read the pair that holds the scores. Return it, with any that repeat its key."""
    draft = reading.draft(label)
    chosen = [(key, value) for key, value in wrappers if key.value.lower() == "scores"]
    if not chosen and not has_table:
        chosen = _likeliest(wrappers, draft)
    if not chosen:
        return []
    (key, value), *repeats = chosen
    reading.ledger.settle(key)
    if holds_groups(value) or not holds_values(value):
        read_scores(value, draft)
    else:
        read_tables(value, reading, label)
    for repeat, _ in repeats:
        message, hint = "the key 'scores' is given twice", "join the two"
        draft.report.error(Code.REPEATED_KEY, repeat.place, message, hint, other=key.place)
    return chosen


def _likeliest(wrappers: list[Pair], draft: Draft) -> list[Pair]:
    """The wrapper that holds the scores, going by its name, or else by its being the only one."""

    def rank(key: Text) -> tuple[bool, bool, bool]:
        role = role_of(key)
        has_role = role is not None
        is_just_that = has_role and heading(key.value).role == role  # letterScores, not bonusScores
        return role == Role.SCORE, has_role, is_just_that

    possible = [
        (key, value)
        for key, value in wrappers
        if not (role_of(key) == Role.OTHER and is_a_letter_map(value))  # Frequencies, say.
    ]
    best = max((rank(key) for key, _ in possible), default=None)
    candidates = [(key, value) for key, value in possible if rank(key) == best]
    if len(candidates) > 1:
        first, second = (key for key, _ in candidates[:2])
        message = f"both {quote(first.value)} and {quote(second.value)} could hold the scores"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, second.place, message, "name one 'scores'")
    for key, value in candidates:
        if misspelt_key(key, value):
            settings.report_unknown_key(key, shape_of(Kind.TABLE), draft)
        elif role_of(key) is None and is_a_letter_map(value):
            message = f"the numbers under {quote(key.value)} are taken as the scores"
            hint, width = "name the key 'scores'", len(key.value)
            draft.report.warning(Code.ASSUMED_COLUMN, key.place, message, hint, width=width)
    return candidates


def _report_strangers(strangers: list[Pair], draft: Draft) -> None:
    """One warning for all the keys of a mapping that are not ours."""
    if not strangers:
        return
    for key, value in strangers:
        draft.ledger.settle(key, *texts_in(value))
    # Those that hold letters with numbers come first, since they matter most.
    ranked = sorted((not holds_values(value), key.place, key) for key, value in strangers)
    keys = [key for _, _, key in ranked]
    names = first_few([quote(key.value) for key in keys], _KEYS_NAMED)
    message = f"the key {names} was" if len(keys) == 1 else f"the keys {names} were"
    hint = f"remove them; or, if another program needs them, add 'allow: [{Code.UNKNOWN_KEY}]'"
    width = len(keys[0].value)
    draft.report.warning(Code.UNKNOWN_KEY, keys[0].place, f"{message} not read", hint, width=width)
