"""What a change to a language does to some words: their scores, and whether they can be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from lexiconia.design.word_totals import EXAMPLES_KEPT, WordFile, WordTotals, word_totals
from lexiconia.errors import ArtifactError
from lexiconia.etl.diff import Documents
from lexiconia.files.documents import LanguageDocument
from lexiconia.scoring.language import Language
from lexiconia.spelling import casing
from lexiconia.wordlists.word_filter import NAMES, LeftOut

_LEAST_TILES = 2  # As in a word list, a single tile is no word.

_EXAMPLES_KEPT = 10
_DECIDING_KEYS = ("letters", "counts", "blanks")


class WordScores(NamedTuple):
    """Arrays with an item for each word. Ignore the score of a word that is not playable."""

    scores: NDArray[np.int64]
    is_spelt: NDArray[np.bool_]  # In two tiles or more.
    is_playable: NDArray[np.bool_]  # It is spelt, and a full bag has its tiles or blanks for them.
    needs_blank: NDArray[np.bool_]

    def score_at(self, row: int) -> int | None:
        """The score of one of the words, or None if it is not playable."""
        return int(self.scores[row]) if self.is_playable[row] else None


def score_words(words: list[str], language: Language) -> WordScores:
    """Score words at face value, and check whether the bag, if there is one, can make them."""
    spelling = language.spelling
    tiles = sorted(spelling.symbols, key=spelling.symbols.__getitem__)
    symbols = np.array([ord(spelling.symbols[tile]) for tile in tiles])
    packed = spelling.pack(spelling.fold_lines("\n".join(words)))
    codes = np.frombuffer(packed.encode("utf-32-le"), "<u4")

    # For each character: the word that it is in, and which tile it is, if any.
    is_line_end = codes == ord("\n")
    rows, codes = np.cumsum(is_line_end)[~is_line_end], codes[~is_line_end]
    kinds = np.searchsorted(symbols, codes).clip(max=len(tiles) - 1)
    is_tile = symbols[kinds] == codes

    def sums(of_rows: NDArray[np.intp], values: NDArray[np.int64 | np.bool_]) -> NDArray[np.int64]:
        return np.bincount(of_rows, values, minlength=len(words)).astype(np.int64)

    is_spelt = (sums(rows, ~is_tile) == 0) & (sums(rows, is_tile) >= _LEAST_TILES)
    scores = np.zeros(len(words), np.int64)
    scores[is_spelt] = _with_blanks_at_hand(language).score_many(list(compress(words, is_spelt)))
    lacking = np.zeros(len(words), np.int64)
    if counts := language.counts:
        # Each pair of a word and a kind of tile becomes one number, which NumPy can count.
        pairs, needed = np.unique(rows * len(tiles) + kinds, return_counts=True)
        pair_rows, pair_kinds = np.divmod(pairs, len(tiles))
        in_bag = np.array([counts.get(tile, 0) for tile in tiles])[pair_kinds]
        lacking = sums(pair_rows, (needed - in_bag).clip(min=0))
    is_playable = is_spelt & (lacking <= language.blanks)
    return WordScores(scores, is_spelt, is_playable, needs_blank=lacking > 0)


def _with_blanks_at_hand(language: Language) -> Language:
    """The language with a tile of 0 points for each blank-only letter, which scoring refuses."""
    if not language.spelling.rules.blank_only:
        return language
    document = language.document
    document["alphabet"], document["letters"] = list(language.playable), dict(language.values)
    document["spelling"]["blank_only"], document["counts"] = [], None
    return Language(document)


class Versions(NamedTuple):
    """A language before and after a change."""

    old: Language
    new: Language


class Example(NamedTuple):
    """A word with its count. It has no score on a side where it cannot be played."""

    word: str
    times: float
    old: int | None
    new: int | None

    @property
    def change(self) -> int:
        """The points that it gains, or 0 if it cannot be played on both sides."""
        return 0 if self.old is None or self.new is None else self.new - self.old


class _Batch(NamedTuple):
    """Some words with their counts, and how they fare before and after the change."""

    words: list[str]
    counts: NDArray[np.float64]
    old: WordScores
    new: WordScores

    def example(self, row: int) -> Example:
        old, new = self.old.score_at(row), self.new.score_at(row)
        return Example(self.words[row], float(self.counts[row]), old, new)


@dataclass
class Group:
    """Words that are affected alike. Examples are ranked by change of score, then by count."""

    words: int = 0
    count: float = 0
    examples: list[Example] = field(default_factory=list)

    def add(self, batch: _Batch, is_member: NDArray[np.bool_]) -> None:
        """Take in the words of a batch that belong here."""
        rows = np.flatnonzero(is_member)
        self.words += len(rows)
        self.count += float(batch.counts[rows].sum())
        has_scores = batch.old.is_playable[rows] & batch.new.is_playable[rows]
        moves = abs(batch.new.scores[rows] - batch.old.scores[rows]) * has_scores
        best = rows[np.lexsort((-batch.counts[rows], -moves))[:_EXAMPLES_KEPT]]
        self.examples += map(batch.example, best.tolist())
        self.examples.sort(key=lambda example: (-abs(example.change), -example.times))
        del self.examples[_EXAMPLES_KEPT:]


class Figures(NamedTuple):
    """The share of the words that score differently, from 0 to 1, and the mean score of all."""

    share_changed: float
    mean_old: float
    mean_new: float
    mean_change: float


@dataclass
class _Sums:
    """Sums over the words that can be played on both sides, each times its weight."""

    weight: float = 0
    changed: float = 0
    old: float = 0
    new: float = 0

    def add(self, batch: _Batch, weights: NDArray[np.float64]) -> None:
        self.weight += float(weights.sum())
        self.changed += float(weights[batch.old.scores != batch.new.scores].sum())
        self.old += float((weights * batch.old.scores).sum())
        self.new += float((weights * batch.new.scores).sum())

    def figures(self) -> Figures | None:
        if not self.weight:
            return None
        return Figures(
            share_changed=self.changed / self.weight,
            mean_old=self.old / self.weight,
            mean_new=self.new / self.weight,
            mean_change=(self.new - self.old) / self.weight,
        )


@dataclass
class Effect:
    """All that is found for one language. `compared` are the words playable on both sides."""

    tag: str
    files: list[WordFile]
    skipped: dict[str, LeftOut]  # Different words, by reason.
    each_once: Figures | None = None
    weighted: Figures | None = None  # None also where every word has the count 1.
    has_counts: bool = False
    compared: Group = field(default_factory=Group)
    changed: Group = field(default_factory=Group)
    become_playable: Group = field(default_factory=Group)
    become_unplayable: Group = field(default_factory=Group)
    now_need_a_blank: Group = field(default_factory=Group)
    no_longer_need_a_blank: Group = field(default_factory=Group)
    has_spelt_words: bool = False  # If not, the files are of another language, or were misread.


def changed_languages(old: Documents, new: Documents) -> dict[str, Versions]:
    """The languages on both sides whose scores, bag or spelling differ, by tag."""
    changed = {}
    for kind, tag in sorted(old.keys() & new.keys()):
        if kind != "language" or old[kind, tag] == new[kind, tag]:
            continue
        was, now = old[kind, tag], new[kind, tag]
        try:
            before = Language(cast(LanguageDocument, was))
            after = Language(cast(LanguageDocument, now))
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise ArtifactError(f"an artifact of {tag} is damaged ({error}); rebuild it") from error
        has_other_values = any(was[key] != now[key] for key in _DECIDING_KEYS)
        if has_other_values or before.spelling.rules != after.spelling.rules:
            changed[tag] = Versions(before, after)
    return changed


def effects(
    paths: Sequence[Path], languages: Mapping[str, Versions], encoding: str | None = None
) -> list[Effect]:
    """The effect of each language's change on the words of these files, which are read once."""
    first = next(iter(languages.values()))
    with word_totals(sorted({_case(versions) for versions in languages.values()})) as totals:
        for path in paths:
            totals.add(path, first.new, encoding)
        return [_effect(tag, versions, totals) for tag, versions in languages.items()]


def _case(versions: Versions) -> str:
    """The case rule by which `Cat` and `cat` are merged. If it has changed, they stay apart."""
    old, new = (language.spelling.rules.case for language in versions)
    return old if old == new else casing.SIGNIFICANT


def _effect(tag: str, versions: Versions, totals: WordTotals) -> Effect:
    case = _case(versions)
    nouns = any(language.spelling.rules.capitalises_nouns for language in versions)
    effect = Effect(tag, totals.files, skipped={})
    each_once, weighted = _Sums(), _Sums()
    unspelt, beyond_the_bag = LeftOut(EXAMPLES_KEPT), LeftOut(EXAMPLES_KEPT)
    for words, counts in totals.batches(case, nouns=nouns):
        old, new = (score_words(words, language) for language in versions)
        batch = _Batch(words, np.array(counts), old, new)
        in_both = old.is_playable & new.is_playable
        each_once.add(batch, in_both.astype(np.float64))
        weighted.add(batch, in_both * batch.counts)
        effect.has_counts |= bool((batch.counts != 1).any())

        effect.compared.add(batch, in_both)
        effect.changed.add(batch, in_both & (old.scores != new.scores))
        effect.become_playable.add(batch, new.is_playable & ~old.is_playable)
        effect.become_unplayable.add(batch, old.is_playable & ~new.is_playable)
        effect.now_need_a_blank.add(batch, in_both & new.needs_blank & ~old.needs_blank)
        effect.no_longer_need_a_blank.add(batch, in_both & old.needs_blank & ~new.needs_blank)

        is_spelt, is_playable = old.is_spelt | new.is_spelt, old.is_playable | new.is_playable
        effect.has_spelt_words |= bool(is_spelt.any())
        unspelt.add([words[row] for row in np.flatnonzero(~is_spelt)])
        beyond_the_bag.add([words[row] for row in np.flatnonzero(is_spelt & ~is_playable)])

    effect.each_once = each_once.figures()
    effect.weighted = weighted.figures() if effect.has_counts else None
    skipped = {
        NAMES: totals.names(case, nouns=nouns),
        "of a single tile, or with a character that has no tile": unspelt,
        "with more of a tile than the bag and its blanks give": beyond_the_bag,
    }
    effect.skipped = {reason: found for reason, found in skipped.items() if found}
    return effect
