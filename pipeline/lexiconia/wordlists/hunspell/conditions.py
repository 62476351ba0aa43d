"""Finding the affixes of a class whose conditions a word meets, without trying each in turn."""

from collections.abc import Iterable

from lexiconia.wordlists.hunspell.affix_file import Affix

_STEPS_PER_BRANCH = 20  # What a branch itself costs, in time and memory, beside its affixes.


def growth(affix: Affix) -> int:
    """By how many characters an affix lengthens a word."""
    return len(affix.text) - len(affix.strip)


class _Branch(dict[str, "_Branch"]):
    """The affixes that are left for words that end alike. The keys are the next letter inwards."""

    __slots__ = ("fitting", "undecided")

    def __init__(self, fitting: list[Affix], candidates: list[Affix], depth: int) -> None:
        met = [affix for affix in candidates if len(affix.condition) == depth]
        self.fitting = sorted(fitting + met, key=growth) if met else fitting
        self.undecided = [affix for affix in candidates if len(affix.condition) > depth]


class Matcher:
    """The affixes at one end of a word, as a tree for each flag that grows with the words seen.

    `steps` counts the work that growing it has taken.
    """

    def __init__(self, affixes: Iterable[Affix], *, are_prefixes: bool) -> None:
        self.are_prefixes = are_prefixes
        self.steps = 0
        self.classes: dict[str, list[Affix]] = {}
        for affix in affixes:
            self.classes.setdefault(affix.flag, []).append(affix)
        self.least_growth = {flag: min(map(growth, rules)) for flag, rules in self.classes.items()}
        self._roots = {flag: _Branch([], rules, 0) for flag, rules in self.classes.items()}

    def fitting(self, flag: str, word: str) -> list[Affix]:
        """The affixes of this flag that the word can take, those that add least first."""
        branch = self._roots[flag]
        for depth, letter in enumerate(word if self.are_prefixes else reversed(word)):
            if not branch.undecided:
                break
            if letter not in branch:
                branch[letter] = self._grow(branch, letter, depth)
            branch = branch[letter]
        return branch.fitting

    def in_order(self, flags: Iterable[str]) -> str:
        """These flags, with those whose affixes may add least first."""
        return "".join(sorted(flags, key=lambda flag: (self.least_growth[flag], flag)))

    def _grow(self, branch: _Branch, letter: str, depth: int) -> _Branch:
        candidates = [
            affix
            for affix in branch.undecided
            if (letter in affix.condition[depth].letters) == affix.condition[depth].is_among
        ]
        grown = _Branch(branch.fitting, candidates, depth + 1)
        self.steps += _STEPS_PER_BRANCH + len(branch.undecided)
        if grown.fitting is not branch.fitting:
            self.steps += len(grown.fitting)
        return grown
