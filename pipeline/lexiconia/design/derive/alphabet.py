"""Finding a language's alphabet in a corpus, and the spelling rules that its script calls for."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexiconia.design.derive.corpus import Corpus, CorpusError
from lexiconia.design.derive.usage import DAMPING, character_totals, require_enough
from lexiconia.errors import quote
from lexiconia.etl.transform.defaults import alphabetical, is_usual_vowel
from lexiconia.etl.writing_systems import scripts_of
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules
from lexiconia.spelling.tags import RIGHT_TO_LEFT

_LEAST_SHARE = 1.5e-4
_LEAST_WORDS = 3  # In a small corpus, one foreign word already gives its letters a fair share.
_MOST_HAN = 0.15
_NUKTA, _VIRAMA = 7, 9  # Combining classes of marks that change a consonant and are no letter.
_JOINERS = "\u200c\u200d"
_VOWEL_NAMES = {*"AEIOU", "AA", "EE", "II", "OO", "UU", "AI", "AU", "AE", "EO", "EU", "OE", "YI"}


@dataclass(frozen=True)
class Alphabet:
    tiles: list[str]
    vowels: list[str]
    rules: SpellingRules
    set_aside: dict[str, list[str]]  # Letters by the reason for leaving them out.


def find_alphabet(corpus: Corpus, digraphs: Sequence[str] = ()) -> Alphabet:
    case = casing.default_case(corpus.tag)
    use, words, letters_seen = _tally(
        corpus, Spelling((), SpellingRules(case, syllables="split"), "")
    )
    require_enough(letters_seen, corpus)
    script, total = _main_script(use, corpus), sum(use.values())
    tiles, ignore, replace = [], [], {}
    set_aside: dict[str, list[str]] = {"from another script": [], "too rare": []}
    for character in sorted(use, key=lambda character: (-use[character], character)):
        common = use[character] / total >= _LEAST_SHARE
        if _takes_no_tile(character):
            ignore += [character] * (common or scripts_of(character) == (script,))
        elif scripts_of(character) != (script,):
            set_aside["from another script"].append(character)
        elif medial := _medial_form(character):
            replace[character] = medial
        elif common and (len(words[character]) >= _LEAST_WORDS or _is_basic(character, script)):
            tiles.append(character)
        else:
            set_aside["too rare"].append(character)
    rules = SpellingRules(
        case=case,
        marks="ignored"
        if script in ("Arab", "Hebr")
        else "significant",  # Vowel points are optional.
        syllables="split" if script == "Hang" else "whole",
        ignore=sorted({*ignore, *(_JOINERS if ignore or script in RIGHT_TO_LEFT else "")}),
        replace={old: new for old, new in sorted(replace.items()) if new in tiles},
    )
    for digraph in (casing.lower(written, case) for written in digraphs):
        if any(scripts_of(character) not in ((), (script,)) for character in digraph):
            raise CorpusError(f"the digraph {quote(digraph)} is not in the script of {corpus}")
        tiles += [digraph] * (digraph not in tiles)
    tiles = alphabetical(tiles)
    found = {reason: letters for reason, letters in set_aside.items() if letters}
    return Alphabet(tiles, list(filter(_is_vowel, tiles)), rules, found)


def _tally(
    corpus: Corpus, spelling: Spelling
) -> tuple[dict[str, float], dict[str, set[str]], float]:
    """Each letter's use, a few of the words that have it, and the number of letters read."""
    use: dict[str, float] = {}
    words: dict[str, set[str]] = {}
    size = 0.0
    for batch in corpus.batches():
        text, counts = spelling.fold(batch.lines), batch.counts
        written = character_totals(text, np.maximum(counts, 1))
        for character, amount in character_totals(text, counts**DAMPING).items():
            if unicodedata.category(character)[0] in "LM":
                use[character] = use.get(character, 0) + amount
                size += written[character]
                _note_words(character, text, words.setdefault(character, set()))
    return use, words, size


def _note_words(letter: str, lines: str, words: set[str]) -> None:
    end = 0
    while len(words) < _LEAST_WORDS and (at := lines.find(letter, end)) >= 0:
        end = lines.find("\n", at) % (len(lines) + 1)
        words.add("".join(filter(str.isalpha, lines[lines.rfind("\n", 0, at) + 1 : end])))


def _main_script(use: dict[str, float], corpus: Corpus) -> str:
    shares: dict[str, float] = {}
    total = sum(use.values())
    for character, amount in use.items():
        for script in scripts_of(character):
            shares[script] = shares.get(script, 0) + amount / total
    if not shares:
        raise CorpusError(f"{corpus} has no letters of any script; give some text")
    if shares.get("Hani", 0) > _MOST_HAN:
        raise CorpusError(
            f"{corpus} is largely in the Han script, whose "
            "thousands of characters do not suit tiles; give a corpus in a phonetic script, such "
            "as pinyin, zhuyin or kana"
        )
    return max(shares, key=shares.__getitem__)


def _takes_no_tile(character: str) -> bool:
    return not scripts_of(character) or unicodedata.combining(character) in (_NUKTA, _VIRAMA)


def _is_basic(letter: str, script: str) -> bool:
    return letter.isascii() or (script != "Latn" and not unicodedata.decomposition(letter))


def _medial_form(letter: str) -> str | None:
    """Hebrew ם is מ at the end of a word."""
    name = unicodedata.name(letter, "")
    return unicodedata.lookup(name.replace("FINAL ", "")) if "HEBREW LETTER FINAL" in name else None


def _is_vowel(tile: str) -> bool:
    if scripts_of(tile) in (("Latn",), ("Grek",), ("Cyrl",)):
        return is_usual_vowel(tile)
    name = unicodedata.name(tile[0], "")
    return " VOWEL " in name or " SARA " in name or name.rpartition(" ")[2] in _VOWEL_NAMES
