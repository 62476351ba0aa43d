"""What a table inherits: its parent's letters, and the settings that still fit its own letters."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Report
from lexiconia.etl.extract.draft import Group, Setting
from lexiconia.etl.extract.extending.settings import inherit_settings
from lexiconia.etl.extract.inputs import Input
from lexiconia.etl.extract.letter_text import is_blank
from lexiconia.etl.transform.defaults import alphabetical, is_usual_vowel
from lexiconia.spelling import casing

Lower = Callable[[str], str]

_FEW_LETTERS = 0.2  # As a share of the parent's.


@dataclass(frozen=True)
class _Change:
    """How a child's tiles differ from its parent's."""

    tiles: set[str]
    added: set[str]
    removed: set[str]
    lower: Lower

    def outdates(self, row: Setting) -> bool:
        """Whether an inherited setting names a tile that is gone, or would hide a new one."""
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


def inherit_table(
    child: Input, parent: Input, report: Report, *, own_letters_only: bool = False
) -> Input:
    """The table that the child and its parent make."""
    case = child.first("spelling.case") or _case_of(parent)
    lower = partial(casing.lower, case=case.value)
    own, parents = set(map(lower, child.letters)), set(map(lower, parent.letters))
    removed = parents - own if own_letters_only else _removed(child, parent, lower, report)
    _note_overlooked_letters(child, parents - own - removed, parent, report)
    change = _Change((parents - removed) | own, own - parents, removed, lower)

    def entry(key: str, item: str) -> str:
        return item if key == "examples" else lower(item)

    table = inherit_settings(child, parent, entry)
    settings = [row for row in table.settings if not (row.inherited and change.outdates(row))]
    if not table.first("spelling.case"):
        settings.append(case)
    settings += [Setting.at(child.place, "omits", tile) for tile in sorted(removed)]
    if removed:  # Whoever removes s knows that ß, which was played as ss, goes with it.
        settings.append(Setting.at(child.place, "allow", Code.UNPLAYABLE_LETTER))
    # The child's groups come first, so that what is said of the whole table is said at its line.
    groups = [*child.groups, *_without(own | removed, parent.groups, lower)]
    table = replace(table, groups=groups, settings=settings)
    if _values(table, lower) != _values(parent, lower):  # Its sources agree on other values.
        kept = [row for row in settings if not row.inherited or row.key != "independent_sources"]
        table = replace(table, settings=kept)
    return _with_new_tiles_listed(table, child, change)


def _values(table: Input, lower: Lower) -> set[tuple[str, str, str]]:
    """Every score and count of a table, in a form in which two tables can be compared."""
    scores = {("score", lower(x), group.score_text) for group in table.groups for x in group.letter}
    bag = table.under("counts") + table.under("blanks")
    return scores | {(row.key, lower(row.item), row.value) for row in bag}


def _case_of(table: Input) -> Setting:
    """The table's `case`. Its default goes by the tag, so a child must be told it outright."""
    default = Setting.at(table.place, "spelling.case", casing.default_case(table.name))
    return table.first("spelling.case") or default


def _removed(child: Input, parent: Input, lower: Lower, report: Report) -> set[str]:
    """The tiles under the child's `remove`. One that cannot be removed is reported."""
    own, parents = set(map(lower, child.letters)), set(map(lower, parent.letters))
    removed = set()
    for row in child.under("remove"):
        letter, width = quote(row.value), len(row.value)
        if lower(row.value) in own:
            message, hint = f"{letter} is removed, but also has a score", "keep one of the two"
            report.error(Code.BAD_RULE, row.place, message, hint, width=width)
        elif lower(row.value) in parents:
            removed.add(lower(row.value))
        elif parent.whole:
            message = f"{letter} cannot be removed, since {parent.name} has no such letter"
            hint = "write 'blanks: 0'" if is_blank(row.value) else "correct it, or leave it out"
            report.error(Code.UNKNOWN_LETTER, row.place, message, hint, width=width)
    return removed


def _note_overlooked_letters(child: Input, taken: set[str], parent: Input, report: Report) -> None:
    """A sheet that lists nearly every letter may have lost a row, or mean to remove one."""
    if taken and len(taken) <= _FEW_LETTERS * len(parent.letters):
        letters = ", ".join(map(quote, alphabetical(taken)))
        message = f"nearly every letter is listed here but {letters}, taken from {parent.name}"
        hint = "list the rest too, or put those that are to go under 'remove'"
        report.note(Code.INHERITED_LETTER, child.place, message, hint, table=child.name)


def _without(tiles: set[str], groups: list[Group], lower: Lower) -> Iterator[Group]:
    for group in groups:
        kept = [lower(letter) not in tiles for letter in group.letter]
        if any(kept):
            yield group._replace(
                letter=list(compress(group.letter, kept)),
                place=list(compress(group.place, kept)),
                lone=list(compress(group.lone, kept)),
            )


def _with_new_tiles_listed(table: Input, child: Input, change: _Change) -> Input:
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
