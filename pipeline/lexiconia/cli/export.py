"""The command `export`, which writes a language for other engines or for a translator."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.options import Artifacts, Encoding, Force, GameName, Tag
from lexiconia.cli.output.terminal import counted, say, write_files
from lexiconia.cli.published import find_words, home_of, open_game, open_language
from lexiconia.errors import LexiconiaError, WordListError
from lexiconia.files.outputs import Outputs
from lexiconia.files.project import find_project
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.peer_names import magpie_names
from lexiconia.scoring.words.word_list import WordList


class Target(StrEnum):
    """The files that are wanted. `all` means those of both engines."""

    QUACKLE = "quackle"
    MAGPIE = "magpie"
    ALL = "all"
    XLSX = "xlsx"
    CSV = "csv"


def export(
    tag: Tag,
    target: Annotated[
        Target,
        typer.Option(
            "--format", help="One engine's files, all engines', or a sheet: xlsx is best."
        ),
    ] = Target.ALL,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's export/.")
    ] = None,
    word_files: Annotated[
        list[Path] | None,
        typer.Option(
            "--words",
            metavar="FILE",
            help="A word list; repeat it to join lists. Default: the published dictionary.",
        ),
    ] = None,
    encoding: Encoding = None,
    game_name: GameName = "classic",
    artifacts: Artifacts = None,
    force: Force = False,
) -> None:
    """Write a language's files for Quackle and MAGPIE, or a sheet for a translator.

    Example: lexiconia export -l de --format magpie --out export
    """
    from lexiconia.design.import_export import engine_files
    from lexiconia.engine.strategy import find_strategy

    language, out = open_language(tag, artifacts), out or find_project().root / "export"
    outputs = Outputs("exports", force)
    if target in (Target.CSV, Target.XLSX):
        _write_sheet(language, target, out, outputs)
        return
    full_bag(language)  # Both engines need a bag, so a language without one is refused at once.
    strategy, notes = find_strategy(language, home_of(language, artifacts))
    for note in notes:
        say(f"note: {note}")
    for_magpie = target in (Target.MAGPIE, Target.ALL)
    if for_magpie and (obstacle := engine_files.magpie_obstacle(language)):
        if target == Target.MAGPIE:
            raise LexiconiaError(obstacle)
        say(f"warning: MAGPIE's files are left out: {obstacle}")
        for_magpie = False
    found = find_words(word_files, language, artifacts, encoding)
    words = _words_to_write(found, language, open_game(game_name, artifacts))

    files: engine_files.Files = {}
    if target in (Target.QUACKLE, Target.ALL):
        files |= engine_files.quackle_files(language, strategy, words)
        if len(language.playable) > engine_files.QUACKLE_MOST_LETTERS:
            say(
                f"warning: {language.tag} has {len(language.playable)} letters, and Quackle takes "
                f"at most {engine_files.QUACKLE_MOST_LETTERS}; it needs a table with fewer"
            )
    if for_magpie:
        files |= engine_files.magpie_files(language, strategy, words)
    texts = {out / path: "".join(f"{line}\n" for line in lines) for path, lines in files.items()}
    write_files(outputs, texts)
    if target in (Target.QUACKLE, Target.ALL):
        say(f"In Quackle, name the lexicon {language.tag}: it finds a strategy by that name.")
    if for_magpie and words:
        _say_how_magpie_plays(language, out)


def _words_to_write(words: WordList | None, language: Language, game: Game) -> list[str]:
    """The words that fit the board. Say what is left out."""
    from lexiconia.design.import_export.engine_files import board_words

    if not game.premiums:
        raise LexiconiaError(f"the game {game.id} has no board; name one that has, such as classic")
    if words is None:
        say(
            f"note: {language.tag} has no dictionary, so no word list is written; import one with "
            f"`lexiconia dictionary {language.tag}`, or give --words FILE"
        )
        return []
    fitting = board_words(words, game)
    say(words.summary())
    if not fitting:
        raise WordListError(f"no word of {words.origin} can be played in {game.id}; give another")
    if left_out := len(words) - len(fitting):
        say(f"note: left out as too short or long for {game.id}: {counted(left_out, 'word')}")
    return fitting


def _say_how_magpie_plays(language: Language, out: Path) -> None:
    lexicon, tiles = magpie_names(language.tag)
    say(f"Copy what is in {out / 'magpie'} into MAGPIE's data, and run in MAGPIE's folder:")
    say(f"  bin/magpie convert text2kwg {lexicon} {tiles}")
    say(f"  bin/magpie convert csv2klv {lexicon} {tiles}")
    say(f"  bin/magpie autoplay games 100 -lex {lexicon} -leaves {lexicon} -ld {tiles} -wmp false")


def _write_sheet(language: Language, target: Target, out: Path, outputs: Outputs) -> None:
    from lexiconia.design.import_export.translator_sheet import sheet_files
    from lexiconia.design.import_export.translator_workbook import workbook_of

    if target == Target.XLSX:
        write_files(outputs, {out / f"{language.tag}.xlsx": workbook_of(language)})
    else:
        write_files(outputs, {out / name: text for name, text in sheet_files([language]).items()})
    say("Send the sheet. When it comes back, run `lexiconia import FILE`.")
