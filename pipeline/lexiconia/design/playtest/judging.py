"""From a playtest's figures to what is wrong with the table, and to values that would mend it."""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass

from lexiconia.design.playtest.measuring import GAMES_A_TILE, Playtest, TileResult
from lexiconia.engine.selfplay.matches import Estimate
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK

# A tile's worth, as a share of the mean score, from which it is worth remarking on.
_REMARKABLE = {False: 0.08, True: 0.015}  # By whether the game has a board.
_DOMINANT = 0.5  # One letter's share of all the luck between letters.
_VOWEL_GAP = 1.5
_MANY_POOR_RACKS = 0.1
_OFTEN_STUCK = 0.15
_ROUNDS = 5
_BOARD_MULTIPLIER = 2  # What premiums and cross-words make of a point of face value, roughly.


@dataclass(frozen=True)
class Finding:
    """A fault is something that no sound table shows; the others are for the designer to weigh."""

    code: str
    tiles: list[str]
    message: str
    is_fault: bool = False


@dataclass(frozen=True)
class Suggestion:
    """`before` and `after` are a fresh run of both tables, on seeds that the search did not see."""

    changes: dict[str, tuple[int, int]]
    before: Playtest
    after: Playtest

    @property
    def is_confirmed(self) -> bool:
        old, new = self.before.luck, self.after.luck
        return old.value - new.value > math.hypot(old.margin, new.margin)


def findings(result: Playtest) -> list[Finding]:
    if math.isnan(result.luck.value):
        needed = GAMES_A_TILE * len(result.tiles)
        text = f"too few games to judge tiles by; play at least {needed}, and better thousands"
        return [Finding("too-few-games", [], text), *_bag_faults(result)]
    letters = [tile for tile in result.tiles if tile.tile != BLANK]
    bar = _REMARKABLE[result.has_board] * max(float(result.scores.mean()), 1)

    def about(
        code: str, tiles: list[TileResult], text: str, is_fault: bool = False
    ) -> list[Finding]:
        names = " ".join(result.language.face(tile.tile) for tile in tiles)
        return [Finding(code, [t.tile for t in tiles], f"{names}: {text}", is_fault)] * bool(tiles)

    def sure(tile: TileResult) -> float:
        """The least that its worth can be, with its sign."""
        value, margin = tile.worth
        return max(value - margin, 0) + min(value + margin, 0)

    letters.sort(key=lambda tile: -abs(tile.worth.value))
    luck = sum(tile.count * tile.worth.value**2 for tile in letters)
    dominant = [t for t in letters if sure(t) > bar and t.count * sure(t) ** 2 > _DOMINANT * luck]
    stuck = [
        t for t in letters if result.has_board and t.unused.value - t.unused.margin > _OFTEN_STUCK
    ]
    return [
        *_bag_faults(result),
        *about("dominant-tile", dominant, "over-priced; most of the luck lies in drawing it", True),
        *about(
            "over-priced",
            [t for t in letters if sure(t) > bar and t not in dominant],
            "over-priced; worth much more than an average tile",
        ),
        *about(
            "under-priced",
            [t for t in letters if sure(t) < -bar],
            "under-priced; worth much less than an average tile",
        ),
        *about("often-stuck", stuck, "often left on a rack at the end"),
    ]


def _bag_faults(result: Playtest) -> list[Finding]:
    language, found = result.language, []
    letters = [tile for tile in result.tiles if tile.tile != BLANK]
    vowels = sum(tile.count for tile in letters if tile.tile in language.vowels)
    share, needed = vowels / sum(tile.count for tile in letters), result.words_vowels
    if language.vowels and not needed / _VOWEL_GAP < share < needed * _VOWEL_GAP:
        word = "few" if share < needed else "many"
        text = f"too {word} vowels: {share:.0%} of the bag's letters, against {needed:.0%} in words"
        found.append(Finding(f"too-{word}-vowels", list(language.vowels), text, True))
    if not result.has_board:
        poor = Estimate.of(result.samples["poor_rate"] | result.samples["no_word_rate"])
        if poor.value - poor.margin > _MANY_POOR_RACKS:
            text = f"{poor.value:.0%} of racks make no word or only a short one"
            found.append(
                Finding("poor-racks", [], f"{text}; check the bag and the word list", True)
            )
    return found


def differences(base: Playtest, other: Playtest) -> dict[str, Estimate]:
    """Each figure of `other` less that of `base`, deal by deal."""
    return {
        name: Estimate.of(other.samples[name].astype(float) - values)
        for name, values in base.samples.items()
    }


def suggest(first: Playtest, run: Callable[[Language, bool], Playtest]) -> Suggestion:
    """Move each value against its tile's worth, a few times over, and keep the least lucky table.

    `run` playtests a language, on fresh seeds if its second argument is true.
    """
    top, best, latest = max(10, *first.language.letters.values()), first, first
    for _ in range(_ROUNDS):
        letters = latest.language.letters
        # Against the median, so that one wild value does not drag all the others after it.
        usual = statistics.median(t.worth.value for t in latest.tiles for _ in range(t.count))
        for tile in latest.tiles:
            excess = tile.worth.value - usual
            if tile.tile != BLANK and abs(excess) > tile.worth.margin:
                # A point counts only when the tile is played; being played more often adds to it.
                leverage = (
                    _BOARD_MULTIPLIER if latest.has_board else max(1 - tile.unused.value, 0.7)
                )
                letters[tile.tile] = min(max(tile.score - round(excess / leverage), 1), top)
        if letters == latest.language.letters:
            break
        latest = run(first.language.with_values(letters), False)
        best = min(best, latest, key=lambda result: result.luck.value)
    old, new = first.language.letters, best.language.letters
    changes = {
        tile: (old[tile], new[tile]) for tile in first.language.alphabet if old[tile] != new[tile]
    }
    return Suggestion(changes, run(first.language, True), run(best.language, True))
