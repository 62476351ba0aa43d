"""`lexiconia words`: the best words that a rack makes."""

from typing import Annotated

import typer

from lexiconia.cli.commands.options import (
    Artifacts,
    GameName,
    Json,
    Tag,
    Words,
    open_game,
    open_language,
    open_words,
)
from lexiconia.cli.output.terminal import print_json, print_table, say
from lexiconia.scoring.notation import Tile, write_tile
from lexiconia.scoring.rack import Rack


def words(
    rack: Annotated[
        str, typer.Argument(help="The tiles: ? is a blank, and CH or C H settles a digraph.")
    ],
    language: Tag,
    top: Annotated[int, typer.Option(min=0, help="How many words to show; 0 for all.")] = 10,
    game: GameName = "lexiconia",
    word_file: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Find the best words that a rack makes.

    Example: lexiconia words "QUIZETARNS?LE" -l en --words /usr/share/dict/words
    """
    table = open_language(language, artifacts)
    held = Rack(rack, table, open_game(game, artifacts))
    word_list = open_words(word_file, table)
    say(word_list.summary())
    best = held.best_words(word_list, top or None)
    if not best:
        say(f"{held} makes no word.")
    elif as_json:
        for made in best:
            print_json(vars(made))
    else:
        laid = (
            [Tile(tile, n in made.blanks) for n, tile in enumerate(made.tiles)] for made in best
        )
        written = ("".join(write_tile(tile, table) for tile in tiles) for tiles in laid)
        rows = ((made.word, tiles, made.score) for made, tiles in zip(best, written, strict=True))
        print_table(["Word", "Tiles", "Score"], rows)
