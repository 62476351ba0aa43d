"""The commands of the scoring module."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.options import (
    Artifacts,
    GameName,
    Json,
    Tag,
    Words,
    artifact_folders,
    open_game,
    open_language,
    open_words,
)
from lexiconia.cli.output.terminal import counted, input_lines, print_json, print_table, say
from lexiconia.errors import NoTileError
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import languages
from lexiconia.scoring.notation import Tile, write_tile
from lexiconia.scoring.rack import Rack

if TYPE_CHECKING:
    from lexiconia.scoring.records.gcg import Record

RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE.gcg", help="A recorded game.", exists=True, dir_okay=False)
]
RecordTag = Annotated[
    str | None,
    typer.Option(
        "--language", "-l", metavar="TAG", help="Default: the one that the file names, else en."
    ),
]
RecordGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="NAME", help="Default: the one that the file names, else classic."
    ),
]


def score(
    language: Tag,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Default: standard input.")
    ] = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Score words. One that cannot be spelt is reported, and the rest go on.

    Example: lexiconia score Chorro niño -l es
    """
    table = open_language(language, artifacts)
    write, failed = sys.stdout.write, False
    for line, word in ((0, word) for word in words) if words else _words_from_input():
        try:
            if as_json:
                print_json({"word": word, "tiles": table.tiles(word), "score": table.score(word)})
            else:
                write(f"{word}\t{table.score(word)}\n")
        except NoTileError as error:
            say(f"error: line {line}: {error}" if line else f"error: {error}")
            failed = True
    if failed:
        raise typer.Exit(1)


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


def acsl(artifacts: Artifacts = None) -> None:
    """Score the ACSL 2013-14 contest format, from standard input.

    Example: printf 'J, A, V, A\\n1, V\\n2, H\\n' | lexiconia acsl
    """
    from lexiconia.scoring.records.acsl import scores

    for points in scores(
        input_lines(), open_game("acsl", artifacts), open_language("en-x-acsl", artifacts)
    ):
        print(points)


def replay(
    file: RecordFile,
    language: RecordTag = None,
    game: RecordGame = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Re-score a recorded game. Exits with 1 if the record disagrees.

    Example: lexiconia replay final.gcg -l pl
    """
    from lexiconia.scoring.records import replay as referee
    from lexiconia.scoring.records.gcg import Kind, read_gcg

    record = read_gcg(file)
    table = record_language(record, language, artifacts)
    turns = list(referee.replay(record, open_game(record_game(record, game), artifacts), table))
    placements = sum(turn.event.kind == Kind.PLACEMENT for turn in turns)
    faults = [{"line": t.event.line, "message": "; ".join(t.faults)} for t in turns if t.faults]
    if as_json:
        print_json({"placements": placements, "mismatches": len(faults), "details": faults})
    else:
        for fault in faults:
            print(f"{record.file}:{fault['line']}: {fault['message']}")
        print(f"{counted(placements, 'placement')}, {counted(len(faults), 'disagreement')}.")
    if faults:
        raise typer.Exit(1)


def record_game(record: "Record", name: str | None) -> str:
    layout = record.pragmas.get("board-layout", "classic")
    return name or {"standard15": "classic", "standard21": "super"}.get(layout, layout)


def record_language(record: "Record", tag: str | None, artifacts: Path | None) -> Language:
    """GCG names a language in words, as in `#tile-distribution polish`."""
    if tag is None and (name := record.pragmas.get("tile-distribution", "").lower()):
        tags = sorted({t for folder in artifact_folders(artifacts) for t in languages(folder)})
        for table in (open_language(known, artifacts) for known in tags):
            if name == table.tag.lower() or name == table.name.lower().partition(" (")[0]:
                return table
    return open_language(tag or "en", artifacts)


def _words_from_input() -> Iterator[tuple[int, str]]:
    for number, line in enumerate(input_lines(), 1):
        for word in line.split():
            yield number, word
