"""`lexiconia playtest`: measure whether a table makes a fair game."""

from itertools import cycle, repeat
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from lexiconia.cli.commands.engine.options import (
    Scheduler,
    Seed,
    Threads,
    engine_progress,
    home_of,
    say_what_is_used,
)
from lexiconia.cli.commands.options import (
    Artifacts,
    GameName,
    Html,
    Json,
    open_game,
    open_language,
    open_words,
)
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import print_json, print_table, write_file
from lexiconia.errors import NoBagError
from lexiconia.files.documents import LanguageDocument
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_list import WordList

if TYPE_CHECKING:
    from lexiconia.design.playtest.judging import Suggestion
    from lexiconia.design.playtest.measuring import Playtest

_FRESH_SEEDS = 2**50


def playtest(
    language: Annotated[
        list[str],
        typer.Option("--language", "-l", metavar="TAG", help="Repeat it to compare languages."),
    ],
    games: Annotated[
        int | None, typer.Option(min=2, help="Default: 100,000 deals, or 10,000 games on a board.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", exists=True, dir_okay=False, help="Another table, on the same seeds."
        ),
    ] = None,
    suggest: Annotated[bool, typer.Option("--suggest", help="Look for fairer values.")] = False,
    html: Html = None,
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game: GameName = "lexiconia",
    word_files: Annotated[
        list[Path] | None,
        typer.Option(
            "--words", metavar="FILE", help="A word list: one for all languages, or one for each."
        ),
    ] = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Play a table many times, and say whether its values and bag are fair.

    Example: lexiconia playtest -l en --against kids.yaml --html playtest.html
    """
    tables = [open_language(tag, artifacts) for tags in language for tag in tags.split(",")]
    if len(tables) > 1 and (against or suggest):
        raise typer.BadParameter("--against and --suggest take one language", param_hint="-l")
    if word_files and len(word_files) not in (1, len(tables)):
        raise typer.BadParameter("give one list, or one for each language", param_hint="--words")
    rules, rival = open_game(game, artifacts), _read_table(against, tables[0]) if against else None
    count = games or (10_000 if rules.premiums else 100_000)
    with engine_progress() as progress:
        from lexiconia.design.playtest import judging, results_page
        from lexiconia.design.playtest.measuring import playtest as play
        from lexiconia.engine.compiled_game import Table
        from lexiconia.engine.strategy import find_strategy
        from lexiconia.engine.workers import Workers

        def run(words: WordList, table: Language, label: str, fresh: bool = False) -> "Playtest":
            # A changed table is played by the strategy of the published one.
            strategy, notes = find_strategy(table, home_of(words.language, artifacts))
            compiled = Table(rules, own := words.spelt_in(table), progress)
            if table is words.language and not fresh:
                say_what_is_used(own, notes if rules.premiums else [])
            return play(compiled, strategy, label, count, seed + _FRESH_SEEDS * fresh, workers)

        files = cycle(word_files) if word_files else repeat(None)
        lists = [open_words(file, table) for file, table in zip(files, tables, strict=False)]
        with Workers(threads, scheduler, progress) as workers:
            results = [run(words, words.language, words.language.tag) for words in lists]
            if against and rival:
                results.append(run(lists[0], rival, against.name))
            suggestion = None
            if suggest:
                suggestion = judging.suggest(
                    results[-1], lambda t, fresh: run(lists[0], t, "trial values", fresh)
                )
    title = f"Playtest of {count:,} {'games' if rules.premiums else 'deals'} of {rules.name}"
    if html:
        write_file(html, results_page.playtest_page(title, results, bool(against), suggestion))
    if as_json:
        _print_documents(results, bool(against), suggestion)
    else:
        _print_text(title, results, bool(against), suggestion)


def _read_table(path: Path, published: Language) -> Language:
    """What the file leaves out, such as the bag and the spelling, is the published table's."""
    from lexiconia.etl.build import check_table
    from lexiconia.etl.frames import Kind

    with diagnostics.reporting() as report:
        tidy = check_table(path, published.tag, report)
    document, stated = tidy.documents_of(Kind.TABLE)[published.tag], tidy.documents["stated"][0]
    kept = [] if "spelling" in stated else ["spelling"]
    if document["letters"].keys() == published.letters.keys():
        kept += [key for key in ("counts", "blanks", "vowels", "alphabet") if key not in stated]
    elif not document["counts"]:
        differing = " ".join(sorted(document["letters"].keys() ^ published.letters.keys()))
        raise NoBagError(
            f"{path} has no counts, and cannot take those of {published.tag} since the two differ "
            f"in the letters {differing}; correct that, or give it counts"
        )
    inherited = {key: value for key, value in published.document.items() if key in kept}
    return Language(cast(LanguageDocument, document | inherited))


def _print_documents(
    results: list["Playtest"], paired: bool, suggestion: "Suggestion | None"
) -> None:
    from lexiconia.design.playtest.judging import differences
    from lexiconia.design.playtest.results_page import as_document, suggestion_document

    documents = [as_document(result) for result in results]
    for name, estimate in differences(*results).items() if paired else ():
        documents[-1].setdefault("difference", {}).update(estimate.fields(name))
    if suggestion:
        documents[-1]["suggestion"] = suggestion_document(suggestion)
    for document in documents:
        print_json(document)


def _print_text(
    title: str, results: list["Playtest"], paired: bool, suggestion: "Suggestion | None"
) -> None:
    from lexiconia.design.playtest.judging import findings
    from lexiconia.design.playtest.results_page import advice, overview, tile_grid

    print(f"{title}. Margins are 95 % confidence intervals.\n")
    print_table(*overview(results, paired))
    for result in results:
        print(f"\n{result.label}")
        print_table(*tile_grid(result))
        for finding in findings(result):
            print(f"{'fault' if finding.is_fault else 'note'}: {finding.message}")
    if suggestion:
        print(f"\n{advice(suggestion)}")
