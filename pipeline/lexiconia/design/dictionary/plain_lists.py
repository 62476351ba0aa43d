"""Importing a plain list. Its maker chose its words, so only names and unplayable ones go."""

from functools import partial
from itertools import groupby

from lexiconia.progress import Progress
from lexiconia.scoring.language import Language
from lexiconia.spelling import casing
from lexiconia.wordlists.hunspell.expansion import Expansion, cut_sentence
from lexiconia.wordlists.sifting import capitals_mark_names
from lexiconia.wordlists.word_budget import Tier, WordBudget
from lexiconia.wordlists.word_files import Source, entries_of
from lexiconia.wordlists.word_filter import NAMES, WordFilter, has_capitals_of_a_name


def read_plain_list(
    source: Source, language: Language, word_filter: WordFilter, most_words: int, progress: Progress
) -> Expansion:
    """The words of a list in any form that a `WordList` reads. Raises WordListError."""
    entries = entries_of(source, language.spelling)
    for reason, texts in entries.dropped.items():
        word_filter.drop(reason, list(texts))
    rules = language.spelling.rules
    is_name = partial(has_capitals_of_a_name, capitalises_nouns=rules.capitalises_nouns)
    has_names = capitals_mark_names(entries, rules)
    budget = WordBudget(most_words)
    for done, piece in enumerate(entries.pieces, start=1):
        words = list(filter(None, casing.compose(piece).split("\n")))
        if has_names:
            words = word_filter.without(is_name, NAMES, words)
        for length, alike in groupby(sorted(word_filter.playable(words), key=len), key=len):
            budget.add(Tier(affixes=0, length=length), list(alike))
        progress("Sifting the words", done, len(entries.pieces))
    budget.settle()
    return Expansion(budget, word_filter.left_out, entries.notes, cut_sentence(budget))
