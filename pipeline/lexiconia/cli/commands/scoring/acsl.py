"""`lexiconia acsl`: the ACSL contest problem."""

from lexiconia.cli.commands.options import (
    Artifacts,
    open_game,
    open_language,
)
from lexiconia.cli.output.terminal import input_lines


def acsl(artifacts: Artifacts = None) -> None:
    """Score the ACSL 2013-14 contest format, from standard input.

    Example: printf 'J, A, V, A\\n1, V\\n2, H\\n' | lexiconia acsl
    """
    from lexiconia.scoring.records.acsl import scores

    game = open_game("acsl", artifacts)
    language = open_language("en-x-acsl", artifacts)
    for points in scores(input_lines(), game, language):
        print(points)
