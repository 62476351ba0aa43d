"""Finding the tiles of several letters in a word, and the places where those letters stay apart."""

import re
from collections.abc import Sequence
from itertools import pairwise


def digraph_pattern(digraphs: Sequence[str], breaks: Sequence[str]) -> re.Pattern[str]:
    """A pattern that finds these digraphs, tried in this order, except across a stated break.

    With the break `z|ség`, Hungarian nehézség has the tiles z and s, and not zs.
    """
    sides = [stated.partition("|") for stated in breaks]

    def unless_broken(before: str, after: str) -> str:
        return "".join(
            f"(?!(?<={re.escape(left)}){re.escape(right)})"
            for left, _, right in sides
            if left.endswith(before) and right.startswith(after)
        )

    def pattern_of(digraph: str) -> str:
        pattern = re.escape(digraph[0])
        for before, after in pairwise(digraph):
            pattern += unless_broken(before, after) + re.escape(after)
        return pattern

    return re.compile("|".join(map(pattern_of, digraphs)))
