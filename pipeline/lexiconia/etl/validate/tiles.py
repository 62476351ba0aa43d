"""Checking that each letter can be a tile, is in the table's script, and was meant as a tile."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain

import pandas as pd
import regex

from lexiconia.errors import describe, quote, quote_few
from lexiconia.etl.cell_text import LONGEST_TILE
from lexiconia.etl.diagnostics import Code, Report, Text
from lexiconia.etl.frames import by_language, tuples
from lexiconia.etl.reference.alphabets import (
    alphabet_of,
    gaps_in,
    is_a_digraph,
    is_nearly_whole,
    known_tiles,
)
from lexiconia.etl.reference.language_names import word_for_and
from lexiconia.etl.reference.writing_systems import (
    NO_SCRIPT,
    look_alike,
    main_script,
    script_name,
    scripts_of,
    usual_script,
)
from lexiconia.etl.tables import Tables
from lexiconia.spelling import casing, tags

# A hyphen stands alone: A-E is a range, and a spreadsheet would take -A for a formula.
_TILE = regex.compile(
    r"(?V1)-|(?!.*\p{Default_Ignorable_Code_Point})(?!'.*'$)"
    r"([\p{L}'][\p{L}\p{M}']*(·\p{L}\p{M}*)*|[\p{M}--\p{Script=Inherited}]+)"
)
_MOST_MARKS = 2 * LONGEST_TILE
_DIGIT_FOR_LETTER = {"0": "O", "1": "I"}
_OPENING_QUOTE = "\N{LEFT SINGLE QUOTATION MARK}"  # People type it for the ʻokina.
_OKINA = "\N{MODIFIER LETTER TURNED COMMA}"

_Fault = tuple[Code, str, str]  # With its message and its hint.


def check_tiles(tables: Tables, report: Report) -> None:
    """Each letter can be a tile, and all of a table's are in the script that its tag implies."""
    scripts = {tag: main_script(tiles, tag) for tag, tiles in tables.scores.items()}
    for tag, letter, tile, place in tuples(tables.letters, "language", "letter", "tile", "place"):
        if fault := _fault_of(letter, tile, scripts[tag]):
            code, message, hint = fault
            report.about(tag).error(code, Text(letter, place), message, hint)
    for tag, places in by_language(tables.letters, "letter", "place").items():
        script, usual = scripts[tag], usual_script(tag)
        if script == NO_SCRIPT or usual in ("", script):
            continue
        first, tag_of_script = Text(*next(iter(places.items()))), f"{tags.primary(tag)}-{script}"
        found, expected = script_name(script), script_name(usual)
        message = f"the letters are {found}, but {tag} is usually written in {expected}"
        # Text in another script, decoded with a Western code page, becomes nothing but accented
        # Latin letters.
        if script == "Latn" and all("\x80" <= letter[0] <= "ÿ" for letter in places):
            hint = "the file was opened in the wrong code page; go back to the original"
            report.about(tag).error(Code.LOST_LETTER, first, message, hint)
        else:
            is_in_use = not tags.script(tag) and alphabet_of(tag_of_script).main  # As sr-Latn is.
            add = report.about(tag).warning if is_in_use else report.about(tag).doubt
            add(
                Code.UNUSUAL_SCRIPT,
                first,
                message,
                f"name the table by its script: {tag_of_script}",
            )


def check_published_letters(letters: pd.DataFrame, report: Report) -> None:
    """A published letter is a tile in lower case and NFC, unless case tells its tiles apart."""
    for letter, case, place in tuples(letters, "letter", "case", "place"):
        is_lower = letter == casing.lower(letter, case)
        if not (is_lower and _is_tile(letter) and unicodedata.is_normalized("NFC", letter)):
            message = f"{quote(letter)} would be published, but is no tile in lower case and NFC"
            hint = "the table is not at fault; undo the last change to the transform stage"
            report.error(Code.SCHEMA_RULE, place, message, hint)


@lru_cache(maxsize=8192)  # Most letters are in many tables.
def _fault_of(letter: str, tile: str, script: str) -> _Fault | None:
    hint = "retype the letter and save as UTF-8 (in Excel: 'CSV UTF-8')"
    if (meant := _ungarbled(letter)) != letter:
        message = f"{quote(letter)} looks like {quote(meant)} garbled by a wrong encoding"
        return Code.LOST_LETTER, message, hint
    if "?" in letter or "\ufffd" in letter:
        message = f"{quote(letter)} stands for a letter that was lost when the file was saved"
        return Code.LOST_LETTER, message, f"{hint}; a blank is worth 0"
    if not _is_tile(tile):
        return _not_a_tile(letter)
    marks = sum(unicodedata.category(character).startswith("M") for character in tile)
    if len(tile) - marks > LONGEST_TILE or marks > _MOST_MARKS:
        message = f"{quote(letter)} is too long for a tile of at most {LONGEST_TILE} letters"
        hint = f"put spaces or commas between letters: {quote(' '.join(letter))}"
        return Code.LONG_TILE, message, hint
    if stray := next((c for c in letter if scripts_of(c) not in ((), (script,))), None):
        own, twin = script_name(scripts_of(stray)[0]), look_alike(stray, script)
        message = (
            f"{describe(stray)} is {own}, but the table is in the {script_name(script)} script"
        )
        hint = f"did you mean {describe(twin)}?" if twin else "give each script a table of its own"
        return Code.MIXED_SCRIPTS, message, hint
    return None


def _not_a_tile(letter: str) -> _Fault:
    if "İ" in letter:
        message = f"{describe('İ')} has no lower case of its own in this language"
        hint = "if I pairs with ı and İ with i, as in Turkish, add 'spelling: {case: dotted-i}'"
        return Code.BAD_TILE, message, hint
    # Each character is tested after an `a`, since a combining mark is only valid after a letter.
    culprit = describe(next((c for c in letter if not _is_tile(f"a{c}")), letter[0]))
    if len(letter) > 1:
        culprit += f" in {quote(letter)}"
    hint = "a tile is letters with their marks, an apostrophe or a hyphen; put spaces between tiles"
    meant = _DIGIT_FOR_LETTER.get(letter) or letter.replace(_OPENING_QUOTE, _OKINA)
    if meant != letter:
        hint = f"did you mean {quote(meant)}?"
    return Code.BAD_TILE, f"{culprit} is not a letter", hint


@lru_cache(maxsize=8192)
def _is_tile(text: str) -> bool:
    return bool(_TILE.fullmatch(text)) and "i\N{COMBINING DOT ABOVE}" not in text


def _ungarbled(letter: str) -> str:
    """What a letter was before its UTF-8 was read as a code page: `Ãœ` was `Ü`."""
    for code_page in ("cp1252", "latin-1"):
        with suppress(UnicodeError):
            return letter.encode(code_page).decode()
    return letter


def check_doubtful_tiles(tables: Tables, report: Report) -> None:
    """Report tiles that are probably letters run together, a word such as "and", or a footer.

    Tiles are compared with the letters of the language. One that the table's own `alphabet` lists
    is always accepted.
    """
    listed = set(tuples(tables.letters.dropna(subset="position"), "language", "tile"))
    in_capitals = tables.in_capitals
    groups = tuples(tables.extracted.groups, "language", "letter", "place", "stands_apart")
    for tag, letters, places, stands_apart in groups:
        if tag not in tables.spellings:
            continue
        is_counted = tag in tables.counts
        for index, letter in enumerate(letters):
            tile = tables.lower(letter, tag)
            if (tag, tile) in listed:
                continue
            is_known = tile in known_tiles(tag)
            # `word_for_and` comes last, since it loads the language's locale.
            is_before_last = 0 < index == len(letters) - 2 and (
                not letter.isupper()
                or (not is_known and len(tile) > 1 and tile == word_for_and(tag))
            )
            if is_known and not is_before_last:
                continue
            at, own = Text(letter, places[index]), report.about(tag)
            is_odd = not is_counted and (
                (is_before_last and _means_and(letters[index - 1 :], tag, tag in in_capitals))
                or (not is_known and _is_unlike_a_tile(letter, tag in in_capitals))
                or (not is_known and stands_apart and not is_a_digraph(tile))
            )
            if is_odd:
                message = f"{quote(letter)} is read as a tile, but is written unlike the others"
                own.doubt(Code.DOUBTFUL_TILE, at, message, "remove it, or write it as they are")
            elif not is_known and len(tile) > 1:
                _check_letters_of(at, tables, tag, own)
            elif not is_known and tile.isalpha():
                _check_foreign_letter(at, tables, tag, own)


def _means_and(last_three: list[str], tag: str, in_capitals: bool) -> bool:
    """Whether the last but one of a group's letters means "and", as the y of `D, G y M` does."""
    before, word, after = last_three
    if len(word) > 1:
        is_a_tile = word.lower() in known_tiles(tag)
        return not is_a_tile and (not is_a_digraph(word) or word.lower() == word_for_and(tag))
    if in_capitals:
        return word != "ß" and casing.face(word, casing.IGNORED) != word  # ß is used as a capital.
    # Italian e means "and", but in `a e i` it is a letter, as the alphabetical order shows.
    return before < after and not before < word < after and word == word_for_and(tag)


def _is_unlike_a_tile(letter: str, in_capitals: bool) -> bool:
    """Whether it is a dash, both cases of a letter as in `Aa`, or a word among capitals."""
    if letter == "-" or (letter == letter[0] + letter[0].lower() != letter.lower()):
        return True
    is_a_word = (letter.islower() and len(letter) > 1) or (letter[1:].islower() and len(letter) > 2)
    return in_capitals and is_a_word and not is_a_digraph(letter)


def _check_letters_of(at: Text, tables: Tables, tag: str, report: Report) -> None:
    """Report an unknown tile of several letters if those letters have no scores themselves.

    English JX is then probably J and X run together. QU is accepted, since it often replaces Q.
    """
    scores, known, tile = tables.scores[tag], known_tiles(tag), tables.lower(at.value, tag)
    parts = list(_parts_of(tile, known))
    lacking = [part for part in parts if part not in scores and (part in known or not known)]
    if len(lacking) == len(parts) and is_nearly_whole(tables.accounted_for[tag], tag):
        is_doubtful = True
    else:
        is_confirmed = tag in tables.counts or is_a_digraph(tile)
        is_all_strange = scores.keys().isdisjoint(parts)
        is_doubtful = not is_confirmed and (is_all_strange or bool(lacking and known))
    if is_doubtful:
        names = " and ".join(map(quote, dict.fromkeys(lacking or parts)))
        message = f"{quote(at.value)} is read as one tile, while there is no score for {names}"
        hint = "put a space or a comma between separate letters, and leave out words such as 'and'"
        report.doubt(Code.TILE_OR_LETTERS, at, message, hint)


def _parts_of(tile: str, known: frozenset[str]) -> Iterator[str]:
    """The letters of a tile, of which one may be a digraph: Spanish `chq` gives ch and q."""
    if len(tile) > 2 and tile[:2] in known:
        yield from (tile[:2], tile[2:])
    elif len(tile) > 2 and tile[1:] in known:
        yield from (tile[0], tile[1:])
    else:
        yield from tile


def _check_foreign_letter(at: Text, tables: Tables, tag: str, report: Report) -> None:
    """Report a foreign letter in a table that lacks one of its language's own.

    Ð in a Turkish table without Ğ is a typo, or comes from a wrong code page.
    """
    is_foreign = tables.lower(at.value, tag) not in "".join(chain(*alphabet_of(tag)))
    if is_foreign and (gaps := gaps_in(tables.accounted_for[tag], tag)):
        missing = quote_few(gaps)
        message = f"{describe(at.value[0])} is no letter of {tag}, while the table lacks {missing}"
        report.doubt(Code.DOUBTFUL_TILE, at, message, "correct the letter, or the file's encoding")
