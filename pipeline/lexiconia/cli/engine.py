"""The commands `moves`, `selfplay` and `train`, and what all commands of the engine share."""

import os
import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.options import Artifacts, Encoding, Force, GameName, Json, Tag, Words
from lexiconia.cli.output.terminal import (
    counted,
    input_lines,
    print_json,
    print_position,
    print_table,
    say,
    showing_progress,
    write_files,
)
from lexiconia.cli.published import home_of, open_game, open_language, open_words, stated_language
from lexiconia.errors import NotationError, visible
from lexiconia.files.folders import STRATEGY
from lexiconia.files.outputs import Outputs
from lexiconia.files.project import find_project
from lexiconia.progress import Progress
from lexiconia.scoring.board.position import Position, read_operations
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_list import WordList

if TYPE_CHECKING:
    from lexiconia.engine import Engine, Match

_USUAL_TOP = 15

Cgp = Annotated[
    list[str] | None,
    typer.Argument(metavar="CGP", help="A position. Default: standard input, one a line."),
]
StatedTag = Annotated[
    str | None,
    typer.Option("--language", "-l", metavar="TAG", help="Default: the one that the input names."),
]
Seed = Annotated[
    int, typer.Option(min=0, max=999_999_999, help="The same seed gives the same result.")
]
Threads = Annotated[int | None, typer.Option(min=1, max=1024, help="Default: one for each core.")]
Iterations = Annotated[
    int | None,
    typer.Option(
        min=1, help="Rollouts for each candidate, or hundreds of endgame positions. Reproducible."
    ),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]


def moves(
    cgp: Cgp = None,
    tag: StatedTag = None,
    top: Annotated[
        int | None,
        typer.Option(min=0, help="How many to show; 0 for all. Default: 15, or all with --json."),
    ] = None,
    summary: Annotated[
        bool,
        typer.Option("--summary", help="Only the number of plays, and their total and best score."),
    ] = False,
    game_name: GameName = "classic",
    word_files: Words = None,
    encoding: Encoding = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Show a position and its moves, the best by equity first.

    Example: lexiconia moves "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0" -l en
    """
    if top is None:
        top = 0 if as_json else _USUAL_TOP
    limit = top or None
    language, texts = read_positions(cgp, tag, artifacts)
    with open_engine(
        language, game_name, word_files, artifacts, encoding, notes=not summary
    ) as engine:
        for position in positions(texts, engine):
            if summary:
                _print_summary(engine.play_scores(position), as_json=as_json)
            elif as_json:
                for move in engine.moves(position, limit):
                    print_json(vars(move))
            else:
                ranked = engine.moves(position, limit)
                rows = [
                    (move.play, move.score, move.leave, f"{move.equity:.1f}") for move in ranked
                ]
                print_position(position)
                print_table(["Move", "Score", "Leave", "Equity"], rows)


def _print_summary(scores: list[int], *, as_json: bool) -> None:
    plays, total, best = len(scores), sum(scores), max(scores, default=0)
    if as_json:
        print_json({"plays": plays, "score_sum": total, "best_score": best})
    else:
        print(f"{counted(plays, 'play')}, {total:,} points in all, the best {best}")


def selfplay(
    tag: Tag,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    players: Annotated[
        str,
        typer.Option(
            metavar="A,B", help="greedy, static or search. Different players get the same deals."
        ),
    ] = "static,static",
    gcg: Annotated[Path | None, typer.Option(metavar="DIR", help="Record the games there.")] = None,
    force: Force = False,
    iterations: Iterations = None,
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game_name: GameName = "classic",
    word_files: Words = None,
    encoding: Encoding = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Let two bots play. Margins are 95 % confidence intervals.

    Example: lexiconia selfplay -l en --games 2000 --players static,greedy
    """
    first, second = _read_players(players)
    uses_strategy = {first, second} != {"greedy"}
    language = open_language(tag, artifacts)
    with open_engine(
        language, game_name, word_files, artifacts, encoding, notes=uses_strategy
    ) as engine:
        match = engine.selfplay(
            games,
            (first, second),
            iterations=iterations,
            seed=seed,
            threads=threads,
            scheduler=scheduler,
            gcg=gcg,
            force=force,
        )
    if as_json:
        print_json(_json_object(match))
    else:
        _print_match(match)


def _read_players(text: str) -> tuple[str, str]:
    """Two names, or one that stands for both players."""
    from lexiconia.engine.selfplay.pairing import PLAYERS

    names = [name.strip().lower() for name in text.split(",")]
    if len(names) > 2 or not set(names) <= set(PLAYERS):
        raise typer.BadParameter(f"name two of {', '.join(PLAYERS)}", param_hint="--players")
    return names[0], names[-1]


def _json_object(match: "Match") -> dict[str, object]:
    return {
        "games": match.games,
        "games_per_second": round(match.games_per_second, 2),
        **match.mean_score.json_fields("mean_score"),
        **match.win_rate.json_fields("win_rate"),
        **match.spread.json_fields("spread"),
    }


def _print_match(match: "Match") -> None:
    first, second = match.players
    speed, wins = match.games_per_second, match.win_rate.to_text(percent=True)
    subject = f"The first {first}" if first == second else first
    print(f"{counted(match.games, 'game')}, {first} against {second}, at {speed:,.1f} a second")
    print(f"{subject} wins {wins}, by {match.spread.to_text()} points a game")
    print(f"A player scores {match.mean_score.to_text()} points")


def train(
    tag: Tag,
    games: Annotated[
        int, typer.Option(min=1, help="Games to learn leaves from; trials take more.")
    ] = 40_000,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where to write TAG.yaml. Default: the project's data/strategy."
        ),
    ] = None,
    force: Force = False,
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game_name: GameName = "classic",
    word_files: Words = None,
    encoding: Encoding = None,
    artifacts: Artifacts = None,
) -> None:
    """Learn a language's strategy by self-play. After a kill, the same command resumes.

    Example: lexiconia train -l fr --words /usr/share/dict/french
    """
    language, game = open_language(tag, artifacts), open_game(game_name, artifacts)
    out = out or find_project().data / STRATEGY
    file, outputs = out / f"{language.tag}.yaml", Outputs("strategies", force)
    outputs.check([file])
    with engine_progress() as progress:
        from lexiconia.design.editing.yaml_text import schema_link
        from lexiconia.design.strategy_file import strategy_text
        from lexiconia.engine.compiled_game import CompiledGame
        from lexiconia.engine.learning import training
        from lexiconia.engine.workers import Workers

        words = open_words(word_files, language, artifacts, encoding)
        say(words.summary())
        with Workers(threads, scheduler, progress) as workers:
            compiled = CompiledGame(game, words, progress)
            learnt = training.train(compiled, workers, games=games, seed=seed, on_resume=_resuming)

    command = ["lexiconia", "train", "-l", language.tag]
    for listed in word_files or ():
        command += ["--words", visible(listed.name)]
    command += ["--game", game.id, "--games", str(games), "--seed", str(seed)]
    text = strategy_text(learnt.document, learnt.findings, shlex.join(command))
    write_files(outputs, {file: schema_link("strategy", out) + text})
    for subject, finding in learnt.findings.items():
        print(f"{subject}: {finding}")
    say("Publish it with `make` or `lexiconia build`.")


def _resuming(steps_done: int) -> None:
    say(f"Resuming after step {steps_done}.")


@contextmanager
def engine_progress() -> Iterator[Progress]:
    """Show the engine's progress, and say so once if it has to be compiled."""
    from lexiconia.engine.cache import when_compiling

    @cache
    def announce_once() -> None:
        say("Compiling the engine. This is done once, and takes a little while.")

    with when_compiling(announce_once), showing_progress() as progress:
        yield progress


@contextmanager
def open_engine(
    language: Language,
    game_name: str,
    word_files: list[Path] | None,
    artifacts: Path | None,
    encoding: str | None,
    *,
    notes: bool = True,
) -> Iterator["Engine"]:
    """Make the engine that the options ask for. With `notes`, print the notes on its strategy."""
    with engine_progress() as progress:
        from lexiconia.engine import Engine

        game = open_game(game_name, artifacts)
        words = open_words(word_files, language, artifacts, encoding)
        engine = Engine(game, words, home_of(language, artifacts), progress=progress)
        say_what_is_used(words, engine.notes if notes else [])
        yield engine


def say_what_is_used(words: WordList, notes: list[str]) -> None:
    """Describe the word list and the strategy. A cached list is not sifted just for this."""
    if words.is_sifted:
        say(words.summary())
    for note in notes:
        say(f"note: {visible(note)}")


def read_positions(
    cgp: list[str] | None, tag: str | None, artifacts: Path | None
) -> tuple[Language, Iterable[tuple[str, str]]]:
    """The language that `--language` or the first position names, and each one's place and text."""
    texts = _position_texts(cgp)
    if tag:
        return open_language(tag, artifacts), texts
    is_typed = not cgp and os.isatty(0)  # Do not wait in silence if -l was just forgotten.
    first = [] if is_typed else list(islice(texts, 1))
    operations = read_operations(first[0][1]) if first else {}
    distribution, lexicon = operations.get("ld", ""), operations.get("lex", "")
    if not (distribution or lexicon):
        raise typer.BadParameter(
            "a position without 'ld' or 'lex' needs its language, as in -l en", param_hint="-l"
        )
    return stated_language("the position", distribution, lexicon, artifacts), chain(first, texts)


def positions(texts: Iterable[tuple[str, str]], engine: "Engine") -> Iterator[Position]:
    """Yield the sound positions. Each of the others is reported, and makes the exit code 1."""
    failed = False
    for place, text in texts:
        try:
            position = engine.read_position(text)
        except NotationError as error:
            say(f"error: {place}{error}")
            failed = True
        else:
            yield position
    if failed:
        raise typer.Exit(1)


def _position_texts(cgp: list[str] | None) -> Iterator[tuple[str, str]]:
    """The arguments, or else each line of input, with the place that an error in it would name."""
    if cgp:
        yield "", " ".join(cgp).strip().removeprefix("cgp ")
        return
    for number, line in enumerate(input_lines(), 1):
        text = line.strip()
        if text and not text.startswith("#"):
            yield f"line {number}: ", text.removeprefix("cgp ")
