"""Choosing a new language's tiles, spelling rules and examples, from the CLDR and a corpus."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from babel import Locale, UnknownLocaleError

from lexiconia.design.corpus import Corpus, CorpusError
from lexiconia.design.derive.conventions import (
    APOSTROPHE,
    Folding,
    KnownLetters,
    case_of,
    conventions,
    known_letters,
    with_plain_apostrophes,
)
from lexiconia.design.derive.letter_roles import (
    NUKTA,
    VIRAMA,
    LetterRole,
    digraphs_of,
    role_of,
    vowel_signs,
    vowels_among,
)
from lexiconia.design.derive.letter_use import Tally, Vocabulary, vocabulary_of
from lexiconia.engine.limits import MAX_LETTERS
from lexiconia.errors import quote
from lexiconia.etl.reference.writing_systems import scripts_of
from lexiconia.spelling import casing, tags
from lexiconia.spelling.spelling import Spelling, SpellingRules

_MOST_HAN = 0.15  # A corpus with a greater share of Han characters is refused.
_LEAST_SHARE_OF_A_MARK = 1.5e-4
_LEAST_SHARE_OMITTED = 1e-5  # A rarer letter without a tile is not listed under `omits`.
_LEAST_WORDS_WITH_APOSTROPHE = 2e-3  # As a share of all. Russian has a few, in foreign names.
_APOSTROPHE_IN_A_WORD = re.compile(r"\w['’ʼ]\w")
_SCRIPTS_WITH_OPTIONAL_MARKS = ("Arab", "Hebr", "Cyrl", "Grek")  # Vowel points and stress marks.
_MARKS_RULE = "A marked letter that has no tile is played without its marks"
_VOWEL_RULE = "A vowel and its sign are one tile, as in the Tamil game Solladukku"
_BLANK_RULE = "Letters that are too rare for a tile are played with a blank"

_FEWEST_EXAMPLES, _MOST_EXAMPLES = 3, 4
_EXAMPLE_LENGTHS = range(3, 11)  # In tiles.
_WORDS_TRIED = 20_000


@dataclass(frozen=True)
class Alphabet:
    """The tiles that a language calls for, and the rules for spelling its words with them."""

    tiles: list[str]
    vowels: list[str]
    rules: SpellingRules
    house_rules: list[str]
    omits: list[str]
    examples: list[str]
    set_aside: dict[str, list[str]]  # Letters by the reason for leaving them out.


def find_alphabet(corpus: Corpus, digraphs: Sequence[str] = ()) -> Alphabet:
    """Choose the tiles of a language that has no table yet. `digraphs` join those of the CLDR."""
    survey = _Survey(corpus, digraphs)
    tiles, blank_only = survey.tiles_and_blank_letters()
    foldings = survey.foldings(tiles + blank_only, own=tiles + blank_only)
    rules = survey.rules(foldings, tiles, blank_only)
    spelling = Spelling(tiles, rules, corpus.tag)

    share, main = survey.tally.share, survey.known.main
    singles = [letter for letter in survey.letters if len(letter) == 1]
    unspelt = [letter for letter in singles if not spelling.try_split(letter)]
    rare = [letter for letter in unspelt if scripts_of(letter) == (survey.script,)]
    omitted = [
        letter
        for letter in rare
        if letter not in spelling.characters
        and (share(letter) >= _LEAST_SHARE_OMITTED or (letter in main and letter.isalpha()))
    ]
    foreign = [letter for letter in unspelt if letter not in rare and letter != APOSTROPHE]
    set_aside = {
        "from another script": foreign,
        "too rare": [letter for letter in rare if share(letter) > 0],
    }
    return Alphabet(
        tiles=tiles,
        vowels=vowels_among(tiles, survey.tally),
        rules=rules,
        house_rules=_house_rules(rules, foldings),
        omits=survey.known.in_order(omitted),
        examples=_example_words(corpus.tag, spelling, survey.vocabulary, survey.known),
        set_aside={reason: letters for reason, letters in set_aside.items() if letters},
    )


class _Survey:
    """The evidence for choosing tiles: the known letters, and their use in the corpus."""

    def __init__(self, corpus: Corpus, digraphs: Sequence[str]) -> None:
        self.tag = corpus.tag
        self.vocabulary = vocabulary_of(corpus)
        plain = SpellingRules(case_of(self.tag), syllables="split")
        self._as_written = Tally(self.vocabulary, Spelling((), plain, self.tag))
        self.script = _main_script(self._as_written, corpus)
        self.known = known_letters(self.tag, self.script)
        # The script was not known above. Only Hangul has syllables to split.
        self._plain = plain if self.script == "Hang" else SpellingRules(plain.case)

        self._given = [with_plain_apostrophes(casing.lower(each, plain.case)) for each in digraphs]
        for digraph in self._given:
            if scripts_of(digraph) not in ((), (self.script,)):
                raise CorpusError(f"the digraph {quote(digraph)} is not in the script of {corpus}")
        self._own = self.known.alphabet or self._with_role(LetterRole.TILE, self._as_written)
        # In Cyrillic the apostrophe does the work of ъ, and Ukrainian has a tile for it.
        if self.script == "Cyrl" and _has_apostrophes(self.vocabulary):
            self._given.append(APOSTROPHE)

        candidates, rules = self._candidates_and_rules()
        self.tally = Tally(self.vocabulary, Spelling(candidates, rules, self.tag))
        met = dict.fromkeys([*self.tally.shares, *candidates])  # The commonest come first.
        self.letters = [letter for letter in met if not self._takes_no_tile(letter)]

    def tiles_and_blank_letters(self) -> tuple[list[str], list[str]]:
        """The tiles, and as many letters for the blank as the engine has room for, in order."""
        tiles = {*self._with_role(LetterRole.TILE, self.tally, self.letters), *self._given}
        for_blank = self._with_role(LetterRole.BLANK_ONLY, self.tally, self.letters)
        for_blank = [letter for letter in for_blank if letter not in tiles]
        room = max(0, MAX_LETTERS - len(tiles))
        return self.known.in_order(tiles), self.known.in_order(for_blank[:room])

    def foldings(self, tiles: list[str], own: list[str]) -> list[Folding]:
        """The foldings whose results these tiles can spell. None rewrites one of `own`."""
        playable = set("".join(tiles))
        used = {*self.known.main, *self._as_written.shares}
        # An Indic vowel is written as a letter at the start of a word, and as a sign elsewhere.
        # They share a tile, since separate ones would often be unplayable.
        signs = vowel_signs(playable)
        found = [
            folding.narrowed({*self._own, *own}, {*playable, *signs}, used).followed_by(signs)
            for folding in conventions().foldings
            if folding.is_for(self.tag, self.script)
        ]
        found.append(Folding(_VOWEL_RULE, replace=signs))
        return [folding for folding in found if folding.replace or folding.ignore]

    def rules(
        self, foldings: list[Folding], tiles: list[str], blank_only: list[str]
    ) -> SpellingRules:
        """The spelling rules of the finished table."""
        rules = replace(_with_foldings(self._plain, foldings), blank_only=blank_only)
        if tags.primary(self.tag) in conventions().capitalised_nouns:
            rules = replace(rules, nouns="capitalised")
        # Without the CLDR, a rare Latin letter cannot be told from a common one with an accent.
        is_known_latin = self.script == "Latn" and bool(self.known.main)
        if is_known_latin or self.script in _SCRIPTS_WITH_OPTIONAL_MARKS:
            return replace(rules, marks="ignored")
        free_marks = [
            mark
            for mark, share in self.tally.shares.items()
            if _is_mark(mark)
            and self._takes_no_tile(mark)
            and (share >= _LEAST_SHARE_OF_A_MARK or scripts_of(mark) == (self.script,))
            and not any(mark in tile for tile in tiles)
        ]
        return replace(rules, ignore=sorted({*rules.ignore, *free_marks}))

    def _candidates_and_rules(self) -> tuple[list[str], SpellingRules]:
        """All that may become a tile, and the rules by which to count how much each is used."""
        singles = [letter for letter in self.known.main if len(letter) == 1]
        singles += [sign for sign in self.known.auxiliary if _is_mark(sign)]
        groups = [*digraphs_of(self.known, self.script), *self._given]
        foldings = self.foldings([*self._own, *singles, *groups], own=self._given)
        rules = _with_foldings(self._plain, foldings)
        folded = [*rules.replace, *rules.ignore]
        candidates = [tile for tile in singles + groups if not any(old in tile for old in folded)]
        return candidates, rules

    def _with_role(self, role: LetterRole, tally: Tally, letters: Sequence[str] = ()) -> list[str]:
        """The `letters` that have this role. By default, all letters of the tally are tried."""
        return [
            letter
            for letter in letters or tally.shares
            if (scripts_of(letter) == (self.script,) or letter == APOSTROPHE)
            and not self._takes_no_tile(letter)
            and role_of(letter, self.known, tally, self.script) == role
        ]

    def _takes_no_tile(self, letter: str) -> bool:
        if len(letter) > 1 or letter == APOSTROPHE:
            return False
        if _is_mark(letter) and self.script in _SCRIPTS_WITH_OPTIONAL_MARKS:
            return True
        return not scripts_of(letter) or unicodedata.combining(letter) in (NUKTA, VIRAMA)


def _has_apostrophes(vocabulary: Vocabulary) -> bool:
    found = _APOSTROPHE_IN_A_WORD.findall("\n".join(vocabulary))
    return len(found) >= _LEAST_WORDS_WITH_APOSTROPHE * len(vocabulary)


def _is_mark(letter: str) -> bool:
    return len(letter) == 1 and unicodedata.category(letter).startswith("M")


def _with_foldings(rules: SpellingRules, foldings: list[Folding]) -> SpellingRules:
    rewrites = {old: new for folding in foldings for old, new in folding.replace.items()}
    ignored = {character for folding in foldings for character in folding.ignore}
    return replace(rules, ignore=sorted(ignored), replace=dict(sorted(rewrites.items())))


def _house_rules(rules: SpellingRules, foldings: list[Folding]) -> list[str]:
    sentences = [folding.rule for folding in foldings]
    if rules.ignores_marks:
        sentences.insert(0, _MARKS_RULE)
    if rules.blank_only:
        sentences.append(_BLANK_RULE)
    return [f"{sentence} (model-written)." for sentence in dict.fromkeys(sentences)]


def _main_script(tally: Tally, corpus: Corpus) -> str:
    shares: dict[str, float] = {}
    for letter, share in tally.shares.items():
        for script in scripts_of(letter):
            shares[script] = shares.get(script, 0) + share
    if not shares:
        raise CorpusError(f"{corpus} has no letters of any script; give some text")
    if shares.get("Hani", 0) > _MOST_HAN:
        raise CorpusError(
            f"{corpus} is largely in the Han script, whose thousands of characters do not suit "
            "tiles; give a corpus in a phonetic script, such as pinyin, zhuyin or kana"
        )
    return max(shares, key=shares.__getitem__)


def _example_words(
    tag: str, spelling: Spelling, vocabulary: Vocabulary, known: KnownLetters
) -> list[str]:
    """Three or four examples, chosen so that each shows a further digraph or spelling rule."""
    native = spelling.characters.union(*known.main, vowel_signs(spelling.tiles), "’ʼ")
    everyday = [casing.compose(word) for word in _everyday_words(tag)]
    from_corpus = map(casing.compose, islice(vocabulary, _WORDS_TRIED))
    chosen: list[str] = []
    plain: list[str] = []
    shown: set[str] = set()
    for word in dict.fromkeys([*everyday, *from_corpus]):
        tiles = spelling.try_split(word) or ()
        written = casing.lower(word, spelling.rules.case)
        if len(tiles) not in _EXAMPLE_LENGTHS or not native.issuperset(written):
            continue
        if not set(tiles).isdisjoint(spelling.rules.blank_only):
            continue
        # A word of the corpus that a rule rewrites may well be a misspelling.
        if word not in everyday and written != "".join(tiles):
            continue
        # Its digraphs, and the characters that are not played as they are written.
        features = {tile for tile in tiles if len(tile) > 1} | set(written).difference(*tiles)
        if features - shown or not chosen:
            chosen.append(word)
            shown |= features
        else:
            plain.append(word)
        if len(chosen) == _MOST_EXAMPLES:
            break
    return chosen + plain[: max(0, _FEWEST_EXAMPLES - len(chosen))]


def _everyday_words(tag: str) -> Iterator[str]:
    """The language's own name, its weekdays and its months. A dictionary's words may be obscure."""
    try:
        locale = Locale.parse(tags.without_edition(tag), sep="-", resolve_likely_subtags=False)
    except (UnknownLocaleError, ValueError):
        return
    if locale.language == tags.primary(tag):
        yield locale.languages.get(locale.language, "")
        stand_ins = Locale("root").days["stand-alone"]["wide"].values()  # Sun, Mon and so on.
        for names in (locale.days, locale.months):
            yield from (n for n in names["stand-alone"]["wide"].values() if n not in stand_ins)
