"""`lexiconia train`: learn a language's strategy by self-play."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.engine.options import Scheduler, Seed, Threads, engine_progress
from lexiconia.cli.commands.options import (
    Artifacts,
    GameName,
    Tag,
    Words,
    open_game,
    open_language,
    open_words,
)
from lexiconia.cli.output.terminal import say, write_file


def train(
    language: Tag,
    games: Annotated[
        int, typer.Option(min=1, help="Games to learn leaves from; trials take more.")
    ] = 40_000,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write TAG.yaml.")] = Path(
        "data/strategy"
    ),
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game: GameName = "classic",
    word_file: Words = None,
    artifacts: Artifacts = None,
) -> None:
    """Learn a language's strategy by self-play. After a kill, the same command resumes.

    Example: lexiconia train -l fr --words /usr/share/dict/french
    """
    table, rules = open_language(language, artifacts), open_game(game, artifacts)
    with engine_progress() as progress:
        from lexiconia.design.strategy_file import strategy_text
        from lexiconia.engine.compiled_game import Table
        from lexiconia.engine.learning import training
        from lexiconia.engine.workers import Workers

        words = open_words(word_file, table)
        say(words.summary())
        with Workers(threads, scheduler, progress) as workers:
            resumed = lambda steps: say(f"Resuming after step {steps}.")  # noqa: E731
            learnt = training.train(Table(rules, words, progress), games, seed, workers, resumed)
    source = ["--words", word_file.name] if word_file else []
    options = [
        "-l",
        table.tag,
        *source,
        "--game",
        rules.id,
        "--games",
        str(games),
        "--seed",
        str(seed),
    ]
    write_file(
        out / f"{table.tag}.yaml",
        strategy_text(learnt, shlex.join(["lexiconia", "train", *options])),
    )
    for subject, finding in learnt["findings"].items():
        print(f"{subject}: {finding}")
    say("Publish it with `make` or `lexiconia build`.")
