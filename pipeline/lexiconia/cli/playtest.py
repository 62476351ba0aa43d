"""The command `playtest`, with its options for tuning."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.engine import Scheduler, Seed, Threads, engine_progress, say_what_is_used
from lexiconia.cli.options import (
    Artifacts,
    Encoding,
    Force,
    GameName,
    Html,
    Json,
    pages_for,
    split_commas,
    split_tags,
)
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import print_json, say, write_files
from lexiconia.cli.published import home_of, open_game, open_language, open_words
from lexiconia.errors import LexiconiaError, quote, visible
from lexiconia.files.outputs import Outputs
from lexiconia.files.project import find_project
from lexiconia.scoring.language import Language
from lexiconia.spelling import casing

if TYPE_CHECKING:
    from lexiconia.design.playtest.comparison import Comparison
    from lexiconia.design.playtest.conclusion import Conclusion
    from lexiconia.design.playtest.tuned_table import Destination

_USUAL_GAME = "lexiconia"

_PANEL = "Tuning"
_HIGHEST_VALUE = 100  # As in a table.
_HIGHEST_MEAN = 100_000

Suggest = Annotated[
    bool,
    typer.Option(
        "--suggest",
        help="Look for values with less luck, and for several languages with one mean score.",
        rich_help_panel=_PANEL,
    ),
]
Write = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Save the suggested table. A folder gets TAG.yaml for each language.",
        rich_help_panel=_PANEL,
    ),
]


def _checked_mean(mean: float | None) -> float | None:
    if mean is not None and not 1 <= mean <= _HIGHEST_MEAN:
        advice = f"give a number from 1 to {_HIGHEST_MEAN:,}"
        raise typer.BadParameter(f"{mean:g} is not a mean score; {advice}")
    return mean


TargetMean = Annotated[
    float | None,
    typer.Option(
        metavar="N",
        callback=_checked_mean,
        help="The mean score to reach. Default: the table's own, or the median of the languages'.",
        rich_help_panel=_PANEL,
    ),
]
Pins = Annotated[
    list[str] | None,
    typer.Option(
        "--pin",
        metavar="TILE=N",
        help="Fix a tile at a score, as in Q=10, or at the one that it has. Repeat it for more.",
        rich_help_panel=_PANEL,
    ),
]
MaxChange = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=0,
        max=_HIGHEST_VALUE,
        help="The most by which a score or count may move. Default: 3.",
        rich_help_panel=_PANEL,
    ),
]
TuneBag = Annotated[
    bool,
    typer.Option(
        "--tune-bag", help="Also tune the counts, at the bag's size.", rich_help_panel=_PANEL
    ),
]


def playtest(
    tags: Annotated[
        list[str],
        typer.Option("--language", "-l", metavar="TAG,...", help="Name several to compare them."),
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
    strict: Annotated[
        bool, typer.Option("--strict", help="Exit with 1 on a fault, or without a dictionary.")
    ] = False,
    suggest: Suggest = False,
    write: Write = None,
    force: Force = False,
    target_mean: TargetMean = None,
    pins: Pins = None,
    max_change: MaxChange = None,
    tune_bag: TuneBag = False,
    html: Html = None,
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game_name: GameName = _USUAL_GAME,
    word_files: Annotated[
        list[Path] | None,
        typer.Option(
            "--words",
            metavar="FILE",
            help="A word list. For one language, repeat it to join lists; "
            "for several, give one for all or one for each.",
        ),
    ] = None,
    encoding: Encoding = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Play a table many times, and say whether its values and bag are fair.

    Example: lexiconia playtest -l en,de --suggest --write tuned --html playtest.html
    """
    tuning_options = (write, target_mean, pins, max_change, tune_bag or None)
    if not suggest and any(option is not None for option in tuning_options):
        raise typer.BadParameter("the options under Tuning need it", param_hint="--suggest")
    opened = [open_language(tag, artifacts) for tag in split_tags(tags)]
    languages = list({language.tag: language for language in opened}.values())
    if len(languages) > 1 and against:
        raise typer.BadParameter("--against takes one language", param_hint="-l")
    lists = _lists_of_each(len(languages), word_files or [])
    game = open_game(game_name, artifacts)
    tuned = [_variant_of(languages[0], against, encoding)] if against else languages
    pinned = _pins_of_each(pins or [], tuned)
    pages, tables = pages_for(html, force=force), Outputs("tuned-tables", force)
    destinations = _destinations(write, tuned, tables, encoding) if write else []
    if html and html.resolve() in [place.file.resolve() for place in destinations]:
        raise typer.BadParameter("the table is written to that file", param_hint="--html")

    with engine_progress() as progress:
        from lexiconia.design.playtest.comparison import Playtester, Subject
        from lexiconia.design.playtest.conclusion import conclude
        from lexiconia.design.playtest.next_steps import Invocation
        from lexiconia.design.playtest.suggestion import USUAL_MAX_CHANGE, Wishes
        from lexiconia.engine.workers import Workers

        most = USUAL_MAX_CHANGE if max_change is None else max_change
        wishes = [Wishes(own, most, target_mean, tune_bag) if suggest else None for own in pinned]
        subjects = [
            Subject(
                one.tag,
                open_words(paths, one, artifacts, encoding),
                home_of(one, artifacts),
                wished,
            )
            for one, paths, wished in zip(languages, lists, wishes, strict=True)
        ]
        with Workers(threads, scheduler, progress) as workers:
            playtester = Playtester(game, games, seed, workers, progress, say_what_is_used)
            if against:
                (published,) = subjects
                words = published.words.spelt_in(tuned[0])
                rival = replace(published, label=against.name, words=words)
                comparison = playtester.compare_tables(published, rival)
            else:
                comparison = playtester.compare_languages(subjects)
    invocation = Invocation(
        project=find_project(),
        word_files={one.tag: paths for one, paths in zip(languages, lists, strict=True)},
        against=against,
        games=games,
        options=_given_options(game_name, seed, encoding, artifacts),
        page=html,
        written=[place.file for place in destinations],
    )
    conclusion = conclude(comparison, invocation)
    _present(comparison, conclusion, as_json=as_json)
    if destinations:
        _write_tables(comparison, destinations, tables)
    if html:
        write_files(pages, {html: _page(comparison, conclusion)})
    if strict:
        _require_no_fault(comparison)


def _require_no_fault(comparison: "Comparison") -> None:
    """Fail on a fault. Also fail on a starter list, with which no fault is ever reported."""
    for playtest in (result.playtest for result in comparison.results):
        if playtest.words.is_starter:
            tag = playtest.language.tag
            raise LexiconiaError(
                f"--strict cannot judge {tag} by a starter list; import a dictionary with "
                f"`lexiconia dictionary {tag}`, or give --words"
            )
    if comparison.has_fault:
        raise typer.Exit(1)


def _lists_of_each(languages: int, word_files: list[Path]) -> list[list[Path]]:
    if languages == 1 or len(word_files) <= 1:
        return [word_files] * languages
    if len(word_files) != languages:
        raise typer.BadParameter("give one list, or one for each language", param_hint="--words")
    return [[file] for file in word_files]


def _given_options(
    game: str, seed: int, encoding: str | None, artifacts: Path | None
) -> list[str | Path]:
    """Those of these options that differ from their defaults, as the words of a command."""
    given: dict[str, str | Path | None] = {
        "--game": game if game != _USUAL_GAME else None,
        "--seed": str(seed) if seed else None,
        "--encoding": encoding,
        "--artifacts": artifacts,
    }
    return [word for option, value in given.items() if value for word in (option, value)]


def _variant_of(published: Language, table: Path, encoding: str | None) -> Language:
    from lexiconia.etl.build import check_variant
    from lexiconia.etl.diagnostics import Report

    # Doubts are only warnings here: nothing is published, and an odd value may be the point.
    with diagnostics.reporting(Report(doubts_stop=False)) as report:
        variant = check_variant(table, published.document, report, encoding)
    if variant["name"] == variant["tag"]:  # The file states no name.
        variant["name"] = published.name
    return Language(variant)


def _destinations(
    path: Path, languages: list[Language], tables: Outputs, encoding: str | None
) -> list["Destination"]:
    from lexiconia.design.playtest.tuned_table import destinations

    with diagnostics.reporting(quiet=True):
        return destinations(path, languages, tables, encoding)


def _present(comparison: "Comparison", conclusion: "Conclusion", *, as_json: bool) -> None:
    from lexiconia.cli.output.playtests import print_comparison
    from lexiconia.design.playtest.results_json import json_objects

    if as_json:
        for json_object in json_objects(comparison, conclusion):
            print_json(json_object)
    else:
        print_comparison(comparison, conclusion)


def _page(comparison: "Comparison", conclusion: "Conclusion") -> str:
    from lexiconia.design.playtest.results_page import playtest_page

    with diagnostics.reporting(quiet=True) as report:  # The page's downloads are validated.
        return playtest_page(comparison, conclusion, report)


def _write_tables(comparison: "Comparison", places: list["Destination"], tables: Outputs) -> None:
    suggestions = [result.suggestion for result in comparison.results if result.suggestion]
    with diagnostics.reporting(quiet=True) as report:  # The next build gives the warnings.
        edits = [
            x.edit(suggestion, report) for x, suggestion in zip(places, suggestions, strict=True)
        ]
    tables.write({path: content for edit in edits for path, content in edit.files.items()})
    for place, suggestion, edit in zip(places, suggestions, edits, strict=True):
        state = "unchanged" if suggestion.after is suggestion.before else "tuned"
        if edit.files:
            say(f"Wrote the {state} table to {visible(str(place.file))}. It builds as {place.tag}.")
        else:
            say(f"The table of {place.tag} has these values already.")
        for remark in edit.remarks:
            say(f"note: {remark}")


def _pins_of_each(written: Sequence[str], languages: Sequence[Language]) -> list[dict[str, int]]:
    """The pinned scores of each language. A pin holds in every language that has its tile."""
    pins: list[dict[str, int]] = [{} for _ in languages]
    for pin in split_commas(written):
        letter, score = _letter_and_score(pin)
        tiles = [casing.lower(letter, language.spelling.rules.case) for language in languages]
        if not any(tile in one.alphabet for tile, one in zip(tiles, languages, strict=True)):
            names = " or ".join(language.tag for language in languages)
            raise typer.BadParameter(
                f"{quote(letter)} is not a tile of {names}", param_hint="--pin"
            )
        for own, tile, language in zip(pins, tiles, languages, strict=True):
            if tile in language.alphabet:
                value = language.values[tile] if score is None else score
                if own.setdefault(tile, value) != value:
                    raise typer.BadParameter(f"{quote(letter)} is pinned twice", param_hint="--pin")
    return pins


def _letter_and_score(pin: str) -> tuple[str, int | None]:
    letter, equals, score = (part.strip() for part in pin.partition("="))
    if not equals:
        return letter, None
    if not (score.isdecimal() and len(score) <= 3 and int(score) <= _HIGHEST_VALUE):
        advice = f"write a tile and a score from 0 to {_HIGHEST_VALUE}, as in Q=10"
        raise typer.BadParameter(f"{quote(pin)} is not a pin; {advice}", param_hint="--pin")
    return letter, int(score)
