"""`lexiconia playtest`: measure whether a table makes a fair game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.engine.options import (
    Scheduler,
    Seed,
    Threads,
    engine_progress,
    say_what_is_used,
)
from lexiconia.cli.commands.options import (
    Artifacts,
    GameName,
    Html,
    Json,
    home_of,
    open_game,
    open_language,
    open_words,
)
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import print_json, print_table, write_file
from lexiconia.errors import visible
from lexiconia.scoring.language import Language

if TYPE_CHECKING:
    from lexiconia.design.playtest.comparison import Comparison


def playtest(
    tags: Annotated[
        list[str],
        typer.Option("--language", "-l", metavar="TAG", help="Repeat it to compare languages."),
    ],
    games: Annotated[
        int | None, typer.Option(min=2, help="Default: 100,000 deals, or 10,000 games on a board.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            help="A table that extends the language, on the same seeds.",
        ),
    ] = None,
    suggest: Annotated[bool, typer.Option("--suggest", help="Look for fairer values.")] = False,
    html: Html = None,
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game_name: GameName = "lexiconia",
    word_files: Annotated[
        list[Path] | None,
        typer.Option(
            "--words",
            metavar="FILE",
            help="A word list. For one language, repeat it to join lists; "
            "for several, give one for all or one for each.",
        ),
    ] = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Play a table many times, and say whether its values and bag are fair.

    Example: lexiconia playtest -l en --against kids.yaml --html playtest.html
    """
    languages = [open_language(tag, artifacts) for listed in tags for tag in listed.split(",")]
    if len(languages) > 1 and (against or suggest):
        raise typer.BadParameter("--against and --suggest take one language", param_hint="-l")
    lists = _lists_of_each(len(languages), word_files or [])
    game = open_game(game_name, artifacts)
    variant = _variant_of(languages[0], against) if against else None
    with engine_progress() as progress:
        from lexiconia.design.playtest.comparison import Playtester, Rival, Subject
        from lexiconia.design.playtest.results_json import json_objects
        from lexiconia.design.playtest.results_page import playtest_page
        from lexiconia.engine.workers import Workers

        subjects = [
            Subject(open_words(files, language, artifacts), home_of(language, artifacts))
            for files, language in zip(lists, languages, strict=True)
        ]
        rival = Rival(against.name, variant) if against and variant else None
        with Workers(threads, scheduler, progress) as workers:
            playtester = Playtester(game, games, seed, workers, progress, say_what_is_used)
            comparison = playtester.compare(subjects, rival=rival, suggest=suggest)
    if html:
        write_file(html, playtest_page(comparison))
    if as_json:
        for json_object in json_objects(comparison):
            print_json(json_object)
    else:
        _print_comparison(comparison)


def _lists_of_each(languages: int, word_files: list[Path]) -> list[list[Path]]:
    if languages == 1 or len(word_files) <= 1:
        return [word_files] * languages
    if len(word_files) != languages:
        raise typer.BadParameter("give one list, or one for each language", param_hint="--words")
    return [[file] for file in word_files]


def _variant_of(published: Language, table: Path) -> Language:
    from lexiconia.etl.build import check_variant

    with diagnostics.reporting() as report:
        return Language(check_variant(table, published.document, report))


def _print_comparison(comparison: "Comparison") -> None:
    from lexiconia.design.playtest.grids import overview, tile_grid
    from lexiconia.design.playtest.judging import findings

    print(f"{visible(comparison.title)}. Margins are 95 % confidence intervals.\n")
    print_table(*overview(comparison))
    for result in comparison.results:
        print(f"\n{visible(result.label)}")
        print_table(*tile_grid(result))
        for finding in findings(result):
            print(f"{'fault' if finding.is_fault else 'note'}: {visible(finding.message)}")
    if comparison.suggestion:
        print(f"\n{comparison.suggestion.advice}")
