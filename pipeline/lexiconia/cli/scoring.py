"""The commands `score`, `words`, `replay` and `acsl`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.options import Artifacts, Encoding, GameName, Json, Tag, Words
from lexiconia.cli.output.terminal import (
    counted,
    input_lines,
    print_json,
    print_line,
    print_table,
    say,
    without_controls,
)
from lexiconia.cli.published import (
    open_game,
    open_language,
    open_words,
    stated_language,
)
from lexiconia.errors import NoTileError
from lexiconia.scoring.language import Language

if TYPE_CHECKING:
    from lexiconia.scoring.board.gcg import Record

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
    tag: Tag,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Default: standard input.")
    ] = None,
    fingerprint: Annotated[
        str | None,
        typer.Option(metavar="HASH", help="Score by this version. Default: the current."),
    ] = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Score words. One that cannot be spelt is reported, and the rest go on.

    Example: lexiconia score Chorro niño -l es
    """
    language = open_language(tag, artifacts, fingerprint)
    write = sys.stdout.write  # Much quicker than print, over millions of words.
    failed = False
    for line, word in _numbered(words):
        try:
            points = language.score(word)
        except NoTileError as error:
            say(f"error: line {line}: {error}" if line else f"error: {error}")
            failed = True
            continue
        if as_json:
            print_json({"word": word, "tiles": language.tiles(word), "score": points})
        else:
            shown = word if word.isprintable() else without_controls(word)
            write(f"{shown}\t{points}\n")
    if failed:
        raise typer.Exit(1)


def _numbered(arguments: list[str] | None) -> Iterator[tuple[int | None, str]]:
    """The words given as arguments, or else those of standard input, each with its line."""
    if arguments:
        yield from ((None, word) for word in arguments)
        return
    for number, line in enumerate(input_lines(), start=1):
        for word in line.split():
            yield number, word


def words(
    rack: Annotated[
        str,
        typer.Argument(
            metavar="RACK", help="The tiles: ? is a blank, and CH or C H settles a digraph."
        ),
    ],
    tag: Tag,
    top: Annotated[int, typer.Option(min=0, help="How many words to show; 0 for all.")] = 10,
    common: Annotated[
        bool, typer.Option("--common", help="Only words that an ordinary player knows.")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--everything", help="Also offensive words, and others never suggested.")
    ] = False,
    level: Annotated[
        int | None, typer.Option(min=1, max=5, help="Show the word that a bot of this level plays.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed may give another word of the bot.")] = 0,
    game_name: GameName = "lexiconia",
    word_files: Words = None,
    encoding: Encoding = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Find the best words that a rack makes.

    Example: lexiconia words "QUIZETARNS?LE" -l en --words /usr/share/dict/words
    """
    from lexiconia.scoring.bot import Bot
    from lexiconia.scoring.rack import Rack

    if level and (common or everything):
        raise typer.BadParameter("it takes neither --common nor --everything", param_hint="--level")
    language = open_language(tag, artifacts)
    held = Rack(rack, language, open_game(game_name, artifacts))
    word_list = open_words(word_files, language, artifacts, encoding)
    say(word_list.summary())
    if not (everything or word_list.knows_offensive_words):
        say(f"note: there is no list of offensive words for {language.tag}, so any may be shown")
    if level:
        move = Bot(word_list, level).choose(held, seed)
        best = [move] if move else []
    else:
        best = held.best_words(word_list, top or None, common, everything)
    if not best:
        say(f"{held} makes no {'common ' if common else ''}word.")
    elif as_json:
        for made in best:
            print_json(vars(made))
    else:
        rows = ((made.word, made.to_text(language), made.score) for made in best)
        print_table(["Word", "Tiles", "Score"], rows)


def replay(
    file: RecordFile,
    tag: RecordTag = None,
    game_name: RecordGame = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Re-score a recorded game. Exits with 1 if the record disagrees.

    Example: lexiconia replay final.gcg -l pl
    """
    from lexiconia.scoring.board.gcg import Kind, read_gcg
    from lexiconia.scoring.board.replay import replay as replay_turns

    record = read_gcg(file)
    language = record_language(record, tag, artifacts)
    game = open_game(game_name or record.game_name, artifacts)
    turns = list(replay_turns(record, game, language))
    placements = sum(turn.event.kind == Kind.PLACEMENT for turn in turns)
    faults = [
        {"line": turn.event.line, "message": "; ".join(turn.faults)}
        for turn in turns
        if turn.faults
    ]
    if as_json:
        print_json({"placements": placements, "mismatches": len(faults), "details": faults})
    else:
        for fault in faults:
            print_line(f"{record.file}:{fault['line']}: {fault['message']}")
        print(f"{counted(placements, 'placement')}, {counted(len(faults), 'disagreement')}.")
    if faults:
        raise typer.Exit(1)


def acsl(artifacts: Artifacts = None) -> None:
    """Score the ACSL 2013-14 contest format, from standard input.

    Example: printf 'J, A, V, A\\n1, V\\n2, H\\n' | lexiconia acsl
    """
    from lexiconia.scoring.board.acsl import scores

    game = open_game("acsl", artifacts)
    language = open_language("en-x-acsl", artifacts)
    for points in scores(input_lines(), game, language):
        print(points)


def record_language(record: "Record", tag: str | None, artifacts: Path | None) -> Language:
    """The language that `--language` gives, or else the one that the record states, or English."""
    if tag:
        return open_language(tag, artifacts)
    distribution, lexicon = (record.pragmas.get(x, "") for x in ("tile-distribution", "lexicon"))
    return stated_language(record.file, distribution, lexicon, artifacts)
