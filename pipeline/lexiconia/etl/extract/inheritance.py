"""How a table or game overrides values from another file, by `extends` and by `amends`.

A single value or a list that the child states takes the place of the parent's. A mapping, such as
the counts, is joined entry by entry. An empty list or mapping says that nothing is inherited.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

from lexiconia.errors import quote
from lexiconia.etl.cell_text import is_blank
from lexiconia.etl.diagnostics import Code
from lexiconia.etl.extract.draft import Draft, Group, Setting
from lexiconia.etl.reference.alphabets import alphabetical, is_usual_vowel
from lexiconia.etl.settings import holds, keys_of
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import SpellingRules

Lower = Callable[[str], str]

_FEW_LETTERS = 0.2  # A child that omits at most this share of its parent's letters gets a note.
# These keys describe the file in which they are written.
_NEVER_INHERITED = ("$schema", "extends", "amends", "encoding", "language", "remove", "totals")
# A child's `allow` adds to its parent's, since the inherited rows still need those codes.
_ADDED_TO = "allow"

AMENDMENT = re.compile(r"\s*(?P<old>[0-9]+)\s*(?:->|→)\s*(?P<new>[0-9]+)\s*")


def inherit_settings(child: Draft, parent: Draft, entry: Callable[[str, str], str]) -> Draft:
    """The child, with those of the parent's settings that it does not override.

    `entry(key, item)` normalises an item for comparison, so that a child's count for `a` overrides
    the parent's for `A`.
    """
    shapes = keys_of(child.kind)
    left_behind = {*_NEVER_INHERITED, *child.emptied}
    if child.name != parent.name:
        left_behind.add("aliases")

    def passes_down(key: str) -> bool:
        return left_behind.isdisjoint([key, key.partition(".")[0]])

    def identity(row: Setting) -> tuple[str, str]:
        return row.key, entry(row.key, row.item) if holds(shapes[row.key], "object") else ""

    overridden = {identity(row) for row in child.settings if row.key != _ADDED_TO}
    inherited = [
        row._replace(inherited=True)
        for row in parent.settings
        if passes_down(row.key) and identity(row) not in overridden
    ]
    return replace(
        child,
        settings=inherited + child.settings,
        stated=child.stated | set(filter(passes_down, parent.stated)),
        emptied=child.emptied | (parent.emptied - child.stated),
        sections=parent.sections | child.sections,
        is_broken=child.is_broken
        or parent.is_broken
        or any(not d.is_doubt for d in parent.report.errors),
    )


@dataclass(frozen=True)
class _Change:
    """How a child's tiles differ from its parent's."""

    tiles: set[str]
    added: set[str]
    removed: set[str]
    lower: Lower

    def outdates(self, row: Setting) -> bool:
        """Whether an inherited setting names a removed tile, or would make a new one unplayable."""
        item, value = self.lower(row.item), self.lower(row.value)
        match row.key:
            case "counts":
                return item in self.removed
            case "alphabet" | "vowels":
                return value in self.removed
            case "omits" | "spelling.blank_only":
                return value in self.added
            case "spelling.ignore" | "spelling.distinct":
                return any(value in tile for tile in self.added)
            case "spelling.replace":
                lost = set("".join(self.removed)) - set("".join(self.tiles))
                return not lost.isdisjoint(value) or any(item in tile for tile in self.added)
        return False


def inherit_table(child: Draft, parent: Draft, *, own_letters_only: bool = False) -> Draft:
    """The child table, completed with the letters and settings of its parent."""
    case = _stated_case(child) or _case_of(parent)
    lower = partial(casing.lower, case=case.value)
    own, parents = set(map(lower, child.letters)), set(map(lower, parent.letters))
    removed = parents - own if own_letters_only else _removed(child, own, parent, lower)
    _note_overlooked_letters(child, parents - own - removed, parent)
    change = _Change((parents - removed) | own, own - parents, removed, lower)

    def entry(key: str, item: str) -> str:
        return item if key == "examples" else lower(item)

    table = inherit_settings(child, parent, entry)
    settings = [row for row in table.settings if not (row.inherited and change.outdates(row))]
    if not table.first("spelling.case"):
        settings.append(case)
    settings += [Setting.at(child.place, "omits", tile) for tile in sorted(removed)]
    # Removing a tile can make other letters unplayable, as removing s does to ß. That is intended,
    # so it gets no note.
    if removed:
        settings.append(
            Setting("allow", "", Code.UNPLAYABLE_LETTER, child.place, child.place, inherited=True)
        )
    # The child's groups come first, so that messages about the whole table point to its file.
    groups = [*child.groups, *_without_tiles(own | removed, parent.groups, lower)]
    table = replace(table, groups=groups, settings=settings)
    # The parent's sources do not confirm the changed values.
    if _values(table, lower) != _values(parent, lower):
        kept = [row for row in settings if not row.inherited or row.key != "independent_sources"]
        table = replace(table, settings=kept)
    return _with_new_tiles_listed(table, child, change)


def _values(table: Draft, lower: Lower) -> set[tuple[str, str, str]]:
    """Every score and count of a table, in a form in which two tables can be compared."""
    scores = {("score", lower(x), group.score_text) for group in table.groups for x in group.letter}
    bag = table.under("counts") + table.under("blanks")
    return scores | {(row.key, lower(row.item), row.value) for row in bag}


def _case_of(table: Draft) -> Setting:
    """The table's `spelling.case`, stated or default.

    The default depends on the tag, so a child with another tag must inherit it explicitly.
    """
    default = Setting.at(table.place, "spelling.case", casing.default_case(table.name))
    return _stated_case(table) or default


def _stated_case(table: Draft) -> Setting | None:
    """The table's own `spelling.case`. An unknown value is skipped, and validation reports it."""
    stated = table.first("spelling.case")
    return stated if stated and stated.value in SpellingRules.choices()["case"] else None


def _removed(child: Draft, own: set[str], parent: Draft, lower: Lower) -> set[str]:
    """The tiles under the child's `remove`. One that cannot be removed is reported."""
    parents, removed = set(map(lower, parent.letters)), set()
    for row in child.under("remove"):
        letter = quote(row.value)
        if lower(row.value) in own:
            message, hint = f"{letter} is removed, but also has a score", "keep one of the two"
            child.report.error(Code.BAD_RULE, row.text, message, hint)
        elif lower(row.value) in parents:
            removed.add(lower(row.value))
        elif not parent.is_broken:
            message = f"{letter} cannot be removed, since {parent.name} has no such letter"
            hint = "write 'blanks: 0'" if is_blank(row.value) else "correct it, or leave it out"
            child.report.error(Code.UNKNOWN_LETTER, row.text, message, hint)
    return removed


def _note_overlooked_letters(child: Draft, taken: set[str], parent: Draft) -> None:
    """Add a note if the child lists nearly all of its parent's letters.

    The few that it inherits may be rows that were lost, or letters that its author meant to remove.
    """
    if taken and len(taken) <= _FEW_LETTERS * len(parent.letters):
        letters = ", ".join(map(quote, alphabetical(taken)))
        message = f"nearly every letter is listed here but {letters}, taken from {parent.name}"
        hint = "list the rest too, or put those that are to go under 'remove'"
        child.report.note(Code.INHERITED_LETTER, child.place, message, hint)


def _without_tiles(tiles: set[str], groups: list[Group], lower: Lower) -> Iterator[Group]:
    """The groups without these tiles. A group that has no letter left is dropped."""
    for group in groups:
        kept = [lower(letter) not in tiles for letter in group.letter]
        if any(kept):
            yield group._replace(
                letter=list(compress(group.letter, kept)),
                place=list(compress(group.place, kept)),
            )


def _with_new_tiles_listed(table: Draft, child: Draft, change: _Change) -> Draft:
    """Put each new tile into an inherited alphabet, and a new vowel among inherited vowels."""
    alphabet, vowels = table.under("alphabet"), table.under("vowels")
    usual_order = alphabetical(change.tiles)
    for tile in alphabetical(change.added):
        if alphabet and "alphabet" not in child.stated:
            # It follows the tile that it would follow by default: ç after c, and ch after c.
            listed = [change.lower(row.value) for row in alphabet]
            earlier = [x for x in usual_order[: usual_order.index(tile)] if x in listed]
            position = listed.index(earlier[-1]) + 1 if earlier else 0
            alphabet.insert(position, Setting.at(child.place, "alphabet", tile))
        if vowels and "vowels" not in child.stated and is_usual_vowel(tile):
            vowels.append(Setting.at(child.place, "vowels", tile))
    others = [row for row in table.settings if row.key not in ("alphabet", "vowels")]
    return replace(table, settings=others + alphabet + vowels)


def amended(table: Draft) -> Draft:
    """Apply the table's `amends`, which change values of a sheet that no command may rewrite.

    An entry such as `Q: 10 -> 8` names the value that it replaces. So if someone later edits Q in
    the sheet, the build stops instead of overriding the edit.
    """
    rows = [row for row in table.settings if row.key.startswith("amends.")]
    if not rows or table.is_broken:
        return table
    lower = partial(casing.lower, case=_case_of(table).value)
    groups, settings, unread = table.groups, table.settings, table.unread
    for row in rows:
        key, tile = row.key.removeprefix("amends."), lower(row.item)
        stated = [x for x in settings if x.key == key and lower(x.item) == tile]
        values = [x.value for x in stated]
        if key == "scores":
            values = [group.score_text for group in groups if tile in map(lower, group.letter)]
        if key == "blanks" and not values:
            values = ["0"]  # A table that states no blanks has none.
        if (new := _new_value(row, values, table)) is None:
            continue
        if key == "scores":
            own = Group(new, row.place, [row.item], [row.item_place])
            groups = [*_without_tiles({tile}, groups, lower), own]
        else:
            settings = [x for x in settings if x not in stated] + [row._replace(key=key, value=new)]
        unread = [text for text in unread if lower(text.beside) != tile]
    settings = [x for row in settings if (x := _still_true(row, rows[0].place.file))]
    return replace(table, groups=groups, settings=settings, unread=unread)


def _new_value(row: Setting, stated: list[str], table: Draft) -> str | None:
    """The value to use, or None after an error."""
    what = quote(row.item) if row.item else "the blanks"
    if not (change := AMENDMENT.fullmatch(row.value)):
        hint = "write the value in the other file and the one to use, as in 10 -> 8"
        table.report.error(Code.BAD_VALUE, row.text, f"{quote(row.value)} is no change", hint)
        return None
    if not stated or not set(stated) <= {change["old"], change["new"]}:
        now = f"has {stated[0]}" if stated else "has no value"
        message = f"this changes {change['old']} for {what}, but the table now {now} there"
        hint = "both were changed; delete this entry, or put the table's new value before the arrow"
        table.report.error(Code.CHANGED_TWICE, row.text, message, hint)
        return None
    return change["new"]


def _still_true(row: Setting, file: str) -> Setting | None:
    """Drop totals and examples' scores from other files, which describe the unamended values."""
    if row.place.file == file:
        return row
    if row.key == "examples":
        return row._replace(value=row.value.partition("=")[0])
    return None if row.key.startswith("totals.") else row
