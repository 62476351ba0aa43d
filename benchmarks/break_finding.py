"""Finding a short list of breaks that splits a language's false digraphs and no true one."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from benchmarks.digraph_samples import Sample

_LONGEST_SIDE = 6
_SHORTEST_BREAK = 4  # Letters. A shorter one states a whole class, which takes a person to judge.
_USUAL_BREAK = 6  # Of equally good breaks, a shorter one is rash and a longer one narrow.
_HARM_FACTOR = 20  # Splitting a true digraph is so much worse than missing a false one.
_LEAST_GAIN = 1.0  # A break must be worth one word of the dictionary.

Sides = tuple[str, str]


def find_breaks(
    known: Sequence[Sample],
    forms: Sequence[Sample],
    compounds: Sequence[Sample],
    *,
    worth_of_compounds: float,
    given: Iterable[str] = (),
) -> list[str]:
    """The breaks to add to those given, the most useful first.

    Each step takes the break that splits the most false digraphs still left. It may split no true
    digraph of a known word or a form, and hardly any of a new compound.
    """
    false_new = sum(len(sample.false) * sample.weight for sample in compounds)
    scale = worth_of_compounds / (false_new or 1)
    # All the forms together are worth as much as the known words.
    worth_of_a_form = min(_false_count(known) / (_false_count(forms) or 1), 1)
    weighted = [
        *((sample, 1.0) for sample in known),
        *((sample, worth_of_a_form) for sample in forms if sample.false),
        *((sample, scale * sample.weight) for sample in compounds if sample.false),
    ]
    worth: Counter[Sides] = Counter()
    for sample, weight in weighted:
        for middle in sample.false:
            worth[_surroundings(sample.word, middle)] += weight
    splits: dict[Sides, list[Sides]] = defaultdict(list)
    for place in worth:
        for candidate in _candidates(place):
            splits[candidate].append(place)

    harm: Counter[Sides] = Counter()
    for samples, factor in ((compounds, _HARM_FACTOR * scale), ([*known, *forms], float("inf"))):
        for place, weight in _true_digraphs(samples).items():
            for candidate in _candidates(place, among=splits):
                harm[candidate] += factor * weight

    def take(candidate: Sides) -> None:
        for place in splits.get(candidate, ()):
            worth[place] = 0

    def rank(candidate: Sides) -> tuple[float, int, Sides]:
        gain = sum(worth[place] for place in splits[candidate]) - harm[candidate]
        return -round(gain, 3), abs(len("".join(candidate)) - _USUAL_BREAK), candidate

    for stated in given:
        left, right = stated.split("|")
        take((left[-_LONGEST_SIDE:], right[:_LONGEST_SIDE]))
    queue = sorted(rank(sides) for sides in splits if len("".join(sides)) >= _SHORTEST_BREAK)
    found = []
    # Gains only fall, so a candidate whose rank still holds is the best.
    while queue and -queue[0][0] >= _LEAST_GAIN:
        best = heapq.heappop(queue)
        if (now := rank(best[-1])) == best:
            found.append("|".join(best[-1]))
            take(best[-1])
        else:
            heapq.heappush(queue, now)
    return found


def _false_count(samples: Iterable[Sample]) -> int:
    return sum(len(sample.false) for sample in samples)


def _surroundings(word: str, middle: int) -> Sides:
    return word[:middle][-_LONGEST_SIDE:], word[middle:][:_LONGEST_SIDE]


def _true_digraphs(samples: Iterable[Sample]) -> Counter[Sides]:
    weights: Counter[Sides] = Counter()
    for sample in samples:
        for middle in sample.true:
            weights[_surroundings(sample.word, middle)] += sample.weight
    return weights


def _candidates(place: Sides, among: Container[Sides] | None = None) -> Iterator[Sides]:
    """The breaks that would split at a place. `among` must hold the shorter forms of its breaks."""
    before, after = place
    for left_length in range(1, len(before) + 1):
        for right_length in range(1, len(after) + 1):
            candidate = before[-left_length:], after[:right_length]
            if among is not None and candidate not in among:
                break
            yield candidate
