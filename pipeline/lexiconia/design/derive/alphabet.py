"""Finding a language's alphabet in a corpus, and the spelling rules that its script calls for."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lexiconia.design.derive.corpus import Corpus, CorpusError
from lexiconia.design.derive.usage import DAMPING, character_totals, require_enough
from lexiconia.errors import quote
from lexiconia.etl.transform.defaults import alphabetical, is_usual_vowel
from lexiconia.etl.writing_systems import scripts_of
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules
from lexiconia.spelling.tags import RIGHT_TO_LEFT

_LEAST_SHARE = 1.5e-4  # Of all use. Below it are mostly the letters of foreign names.
_LEAST_WORDS = 3  # In a small corpus, one foreign word already gives its letters a fair share.
_MOST_HAN = 0.15  # Of all use.
_NUKTA, _VIRAMA = 7, 9  # Combining classes of marks that change a consonant and are no letter.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_SCRIPTS_WITH_OPTIONAL_POINTS = ("Arab", "Hebr")  # Their vowel points are seldom written.
_VOWEL_NAMES = {*"AEIOU", "AA", "EE", "II", "OO", "UU", "AI", "AU", "AE", "EO", "EU", "OE", "YI"}


@dataclass(frozen=True)
class Alphabet:
    """The tiles that a corpus calls for, and the rules for spelling its words with them."""

    tiles: list[str]
    vowels: list[str]
    rules: SpellingRules
    set_aside: dict[str, list[str]]  # Letters by the reason for leaving them out.


@dataclass
class _Tally:
    """The letters and marks of a corpus."""

    use: dict[str, float] = field(default_factory=dict)  # With common words damped.
    words: dict[str, set[str]] = field(default_factory=dict)  # A few that have the letter.
    letters_read: float = 0


def find_alphabet(corpus: Corpus, digraphs: Sequence[str] = ()) -> Alphabet:
    """Choose the tiles of a language that has no table yet. Digraphs are given, never guessed."""
    case = casing.default_case(corpus.tag)
    tally = _tally(corpus, Spelling((), SpellingRules(case, syllables="split"), corpus.tag))
    require_enough(tally.letters_read, corpus)
    script = _main_script(tally.use, corpus)
    total = sum(tally.use.values())

    tiles, ignore, replace, foreign, rare = [], [], {}, [], []
    for character in sorted(tally.use, key=lambda character: (-tally.use[character], character)):
        is_common = tally.use[character] / total >= _LEAST_SHARE
        is_native = scripts_of(character) == (script,)
        is_attested = len(tally.words[character]) >= _LEAST_WORDS or _is_basic(character, script)
        if _takes_no_tile(character):
            if is_common or is_native:
                ignore.append(character)
        elif not is_native:
            foreign.append(character)
        elif medial := _medial_form(character):
            replace[character] = medial
        elif is_common and is_attested:
            tiles.append(character)
        else:
            rare.append(character)

    replace = {final: medial for final, medial in replace.items() if medial in tiles}
    rules = _rules_for(script, case, ignore, replace)
    for digraph in (casing.lower(given, case) for given in digraphs):
        if any(scripts_of(character) not in ((), (script,)) for character in digraph):
            raise CorpusError(f"the digraph {quote(digraph)} is not in the script of {corpus}")
        if digraph not in tiles:
            tiles.append(digraph)
    tiles = alphabetical(tiles)
    set_aside = {"from another script": foreign, "too rare": rare}
    return Alphabet(
        tiles=tiles,
        vowels=list(filter(_is_vowel, tiles)),
        rules=rules,
        set_aside={reason: letters for reason, letters in set_aside.items() if letters},
    )


def _rules_for(script: str, case: str, ignore: list[str], replace: dict[str, str]) -> SpellingRules:
    ignored = set(ignore)
    if ignored or script in RIGHT_TO_LEFT:  # Such scripts use joiners to shape their letters.
        ignored.update(_JOINERS)
    return SpellingRules(
        case=case,
        marks="ignored" if script in _SCRIPTS_WITH_OPTIONAL_POINTS else SpellingRules.marks,
        syllables="split" if script == "Hang" else SpellingRules.syllables,
        ignore=sorted(ignored),
        replace=dict(sorted(replace.items())),
    )


def _tally(corpus: Corpus, spelling: Spelling) -> _Tally:
    tally = _Tally()
    for batch in corpus.batches():
        text = spelling.fold_lines(batch.lines)
        occurrences = character_totals(text, np.maximum(batch.counts, 1))
        for character, amount in character_totals(text, batch.counts**DAMPING).items():
            if unicodedata.category(character).startswith(("L", "M")):
                tally.use[character] = tally.use.get(character, 0) + amount
                tally.letters_read += occurrences[character]
                _note_words(character, text, tally.words.setdefault(character, set()))
    return tally


def _note_words(letter: str, lines: str, words: set[str]) -> None:
    """Add words that have the letter to `words`, until there are enough to attest it."""
    end = 0
    while len(words) < _LEAST_WORDS and (at := lines.find(letter, end)) >= 0:
        start = lines.rfind("\n", 0, at) + 1
        end = lines.find("\n", at)
        if end < 0:
            end = len(lines)
        words.add("".join(filter(str.isalpha, lines[start:end])))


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
            f"{corpus} is largely in the Han script, whose thousands of characters do not suit "
            "tiles; give a corpus in a phonetic script, such as pinyin, zhuyin or kana"
        )
    return max(shares, key=shares.__getitem__)


def _takes_no_tile(character: str) -> bool:
    return not scripts_of(character) or unicodedata.combining(character) in (_NUKTA, _VIRAMA)


def _is_basic(letter: str, script: str) -> bool:
    """Whether it is one of its script's plain letters, as a and ж are, and å and й are not."""
    return letter.isascii() or (script != "Latn" and not unicodedata.decomposition(letter))


def _medial_form(letter: str) -> str | None:
    """The usual form of a letter that only ends words: מ for Hebrew ם. None for any other."""
    name = unicodedata.name(letter, "")
    return unicodedata.lookup(name.replace("FINAL ", "")) if "HEBREW LETTER FINAL" in name else None


def _is_vowel(tile: str) -> bool:
    if scripts_of(tile) in (("Latn",), ("Grek",), ("Cyrl",)):
        return is_usual_vowel(tile)
    name = unicodedata.name(tile[0], "")
    _, _, sound = name.rpartition(" ")
    return " VOWEL " in name or " SARA " in name or sound in _VOWEL_NAMES  # SARA is Thai for vowel.
