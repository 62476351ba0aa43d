"""Joining the settings of a parent and its child, by the same rule for tables and games.

A single value or a list that the child states takes the place of the parent's. A mapping, such as
the counts, is joined entry by entry. An empty list or mapping says that nothing is inherited.
"""

from collections.abc import Callable
from dataclasses import replace

from lexiconia.etl.diagnostics import Place
from lexiconia.etl.extract.draft import Setting
from lexiconia.etl.extract.inputs import Input
from lexiconia.etl.keys import holds, keys_of

# These speak of the file that they stand in.
_NEVER_INHERITED = ("$schema", "extends", "language", "remove", "totals")
_ADDED_TO = "allow"  # The parent's rows still need the codes that it allows.


def inherit_settings(child: Input, parent: Input, entry: Callable[[str, str], str]) -> Input:
    """The child, with those of the parent's settings that it does not override.

    `entry` takes a key and one of its items, and gives the form in which two items are compared.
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
        whole=child.whole and parent.whole,
    )


def moved_to(place: Place, parent: Input) -> Input:
    """The parent with every value at one place, for a parent whose file the user cannot edit."""
    groups = [
        group._replace(score_place=place, place=[place] * len(group.letter))
        for group in parent.groups
    ]
    settings = [row._replace(place=place, item_place=place) for row in parent.settings]
    sections = dict.fromkeys(parent.sections, place)
    return replace(parent, groups=groups, settings=settings, sections=sections)
