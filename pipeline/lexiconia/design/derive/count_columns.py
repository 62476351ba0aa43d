"""Which column of a file of word counts has the words, and which the counts.

A header decides. Without one, ranks, lengths and parts of speech are known by what they hold.
"""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from lexiconia.errors import ContentError
from lexiconia.wordlists.columns import LOG_LABELS, Role, is_labelled, role_of

_NEARLY_ALL = 0.9
_ROUNDING = 0.05  # Of a share that is given beside its count.
_MOST_UNLABELLED_TEXTS = 3  # Such as a word, its lemma and its part of speech. More is a sentence.
_COUNTS_OF_PLAYS = re.compile(r"(?i)((total|num)[\W_]*)?(plays|played|uses|used)|total")
_LEAST_TO_TELL_RANKS = 30  # The counts of a shorter log may look like ranks by chance.
_LEAST_WITH_A_TOTAL = 4  # Of fewer numbers, too few would be left to show an order.
_FIRST_TIMESTAMP = 1e9  # In seconds since 1970, this is in 2001.
_PART_OF_SPEECH = re.compile(
    r"(?i)(noun|verb|adj(ective)?|adv(erb)?|pron(oun)?|prep(osition)?|conj(unction)?|det(erminer)?"
    r"|art(icle)?|adp|aux|num|propn|part|intj|[cs]conj|nn\w?|vb\w?|jj|rb|dt|[a-z])\.?"
)


class Column(NamedTuple):
    """The first cells of a column, and their values if they are numbers."""

    texts: Sequence[str]
    numbers: Sequence[float]


def roles_in_log(columns: Sequence[Column], labels: Sequence[str]) -> list[Role]:
    """The roles in a file that may have scores, times and players' numbers beside its words.

    Under a header, a label that is not known is the count only if there is no third column.
    """
    roles = [role_of(label) for label in labels]
    has_header = Role.WORD in roles or Role.LEMMA in roles
    for index, (column, label) in enumerate(zip(columns, labels, strict=True)):
        if roles[index] != Role.UNKNOWN:
            continue
        is_one_of_many = has_header and len(columns) > 2
        if _COUNTS_OF_PLAYS.fullmatch(label):
            roles[index] = Role.COUNT
        elif is_one_of_many or is_labelled(label, LOG_LABELS) or _is_timestamps(column.numbers):
            roles[index] = Role.OTHER
        elif len(columns) == 2 and _is_a_few_plain_numbers(column):
            roles[index] = Role.COUNT
    return roles


def word_column(columns: Sequence[Column], roles: Sequence[Role]) -> int | None:
    """The index of the words; None if no column holds single words, as in numbered sentences."""
    for role in (Role.WORD, Role.LEMMA):
        for index, column in enumerate(columns):
            is_tags = role == Role.LEMMA and _is_parts_of_speech(column)  # "Type" may be either.
            if roles[index] == role and not column.numbers and not is_tags:
                return index
    texts = [n for n, column in enumerate(columns) if not column.numbers and any(column.texts)]
    if len(texts) > _MOST_UNLABELLED_TEXTS and set(roles) == {Role.UNKNOWN}:
        return None
    single = [n for n in texts if _mostly([len(text.split()) == 1 for text in columns[n].texts])]
    if len(texts) == 1:
        words = single
    else:
        not_tags = [index for index in single if not _is_parts_of_speech(columns[index])]
        words = [index for index in not_tags if roles[index] != Role.OTHER]
    # Tags recur, and words hardly do.
    kinds = {index: len(set(columns[index].texts)) for index in words}
    best = next((index for index in words if kinds[index] > max(kinds.values()) / 2), None)
    if best is None:
        return None
    recurs = kinds[best] < len(columns[best].texts) / 2
    has_sentences = len(single) < len(texts)
    return None if recurs and has_sentences else best  # As in `12, eng, The cat sat.`


def count_column(columns: Sequence[Column], roles: Sequence[Role], word: int) -> int | None:
    """The index of the counts; None if the words are only ranked. Raises ContentError."""
    numeric = {index: column.numbers for index, column in enumerate(columns) if column.numbers}
    labelled = [index for index in numeric if roles[index] == Role.COUNT]
    if len(labelled) == 1:
        return labelled[0]
    lengths = [len(text) for text in columns[word].texts]
    candidates = [
        index
        for index in labelled or numeric
        if roles[index] != Role.OTHER
        and numeric[index] != lengths
        and not _is_ranks(numeric[index], is_alone=len(numeric) == 1)
    ]
    varied = [index for index in candidates if len(set(numeric[index])) > 1] or candidates
    # Such a file is usually sorted by its counts, which a share beside them follows.
    falling = [index for index in varied if _falls(numeric[index])] or varied
    if not falling:
        return None
    first, *others = sorted(falling, key=lambda index: not _is_whole(numeric[index]))
    if labelled or all(_follows(numeric[other], numeric[first]) for other in others):
        return first
    which = " and ".join(str(index + 1) for index in falling)
    raise ContentError(
        f"has numbers in columns {which}, and nothing tells which are the counts; "
        "add a header line that calls one column 'word' and one 'count'"
    )


def _mostly(truths: Sequence[bool]) -> bool:
    return sum(truths) > len(truths) / 2


def _is_parts_of_speech(column: Column) -> bool:
    return _mostly([bool(_PART_OF_SPEECH.fullmatch(text)) for text in column.texts])


def _is_a_few_plain_numbers(column: Column) -> bool:
    return len(column.texts) < _LEAST_TO_TELL_RANKS and all(map(str.isdecimal, column.texts))


def _is_timestamps(numbers: Sequence[float]) -> bool:
    """Whether the numbers are huge and close together, as no counts are."""
    return bool(numbers) and max(_FIRST_TIMESTAMP, max(numbers) / 2) < min(numbers)


def _is_whole(numbers: Sequence[float]) -> bool:
    return all(number == int(number) for number in numbers)


def _falls(numbers: Sequence[float]) -> bool:
    """Whether the numbers never rise. The last is left out, since it may be a total."""
    steps = pairwise(numbers[:-1] if len(numbers) >= _LEAST_WITH_A_TOTAL else numbers)
    return all(before >= after for before, after in steps)


def _is_ranks(numbers: Sequence[float], *, is_alone: bool) -> bool:
    """Whether the numbers count the lines off, perhaps with ties, gaps or in another order."""
    size = len(numbers)
    is_dense = max(numbers) - min(numbers) < 2 * size and len(set(numbers)) > size / 2
    if size < 2 or not is_dense or not _is_whole(numbers):
        return False
    if list(numbers) == sorted(numbers):
        return True
    is_each_once = min(numbers) <= 1 and len(set(numbers)) >= _NEARLY_ALL * size
    return is_each_once and not (is_alone and _falls(numbers))


def _follows(other: Sequence[float], counts: Sequence[float]) -> bool:
    """Whether a column is the counts as a share, or a part of them, as a number of texts is."""
    peak = counts.index(max(counts))
    if other[peak] != max(other) or not counts[peak]:
        return False
    scale = other[peak] / counts[peak]
    pairs = list(zip(other, counts, strict=True))
    slack = _ROUNDING * other[peak]
    is_share = all(math.isclose(number, scale * count, abs_tol=slack) for number, count in pairs)
    return is_share or all(number <= count for number, count in pairs)
